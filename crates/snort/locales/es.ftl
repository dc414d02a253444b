### Model-made translation of en.ftl.

snort-title = Snort
snort-summary = Pon fichas, nunca junto a las del rival; pierde quien no puede jugar
snort-seat-0 = X
snort-seat-1 = O
snort-pets-0 = Gatos
snort-pets-1 = Perros
snort-move-help = Una jugada es una casilla, como d4.
snort-legend = Puedes jugar en un punto, pero no en un guion.
snort-legend-pets = X es un gato, y O un perro.
snort-opening-pets = El primer gato va en el centro, y el primer perro fuera de él.
snort-ended-no-move = { $seat }: sin casillas donde jugar
snort-rules =
    X y O ponen por turnos una ficha en una casilla vacía, y empieza X. Ninguna ficha puede ir justo encima, debajo, a la izquierda o a la derecha de una ficha rival. Sí pueden tocarse por una esquina.

    Pierde el primer jugador que no tenga dónde jugar.

    Una casilla vacía junto a una ficha tuya queda cerrada para tu rival, así que es una jugada que te reservas para luego. Consigue casillas así, y estropea las de tu rival.

    Gatos y Perros es el Snort en un tablero de 8x8 con una regla más: la primera ficha va en una de las cuatro casillas centrales, y la segunda, fuera de ellas.

snort-option-size = El tablero, de 121 casillas como máximo
snort-option-opening = Si la primera ficha debe ir en el centro, y la segunda fuera de él
snort-preset-cats-and-dogs = Como se juega en los campeonatos escolares de Portugal
snort-too-large = un tablero de { $size } tiene { $area } casillas, y el Snort admite de 1 a { $max }
snort-bot-master = Juega a la perfección en cuanto puede resolver el tablero; hasta entonces, busca territorio

snort-copies = desde aquí, cada jugada del rival se puede responder con la simétrica
snort-wins = gana contra cualquier defensa
snort-book-wins = gana contra cualquier defensa, según el libro de aperturas resueltas
snort-hardest =
    { $answers ->
        [one] todas las jugadas pierden, pero esta solo tiene una respuesta ganadora
       *[other] todas las jugadas pierden, pero esta es la que menos respuestas ganadoras tiene: { $answers }
    }
snort-loses = si el rival no falla, todas las jugadas pierden
snort-searched = sacó la mejor puntuación en una búsqueda de profundidad { $depth }
snort-unproven = no ha dado tiempo a resolver las { $live } casillas en juego
snort-book-only = el libro muestra que ganan los { $seat }, pero el resto de la respuesta no se alcanza dentro de los límites
snort-value-too-slow = no ha dado tiempo a calcular el valor
snort-value-too-large = el valor no cabe en la memoria permitida
snort-value-in-opening = una posición solo tiene valor una vez cumplida la regla de apertura: pon dos fichas o usa opening=free

snort-coach-count = cuenta las casillas que cada una te reservaría y las que le estropearía al rival
snort-overlay = Regiones
snort-region-value = { $name } = { $value }
snort-region-heat = { $name }: media { $mean }, temperatura { $temperature }
snort-region-large = { $name }: { $count } casillas, sin valorar
snort-region-rest = fuera de las regiones: { $first } { $x }, { $second } { $o }. Un valor cuenta las jugadas de ventaja de { $first }

snort-occupied = { $piece ->
        [cat] en { $square } ya hay un gato
        [dog] en { $square } ya hay un perro
       *[stone] en { $square } ya hay una ficha de { $owner }
    }
snort-beside-enemy = { $piece ->
        [cat] { $square } está junto al gato de { $stone }
        [dog] { $square } está junto al perro de { $stone }
       *[stone] { $square } está junto a la ficha de { $owner } en { $stone }
    }
snort-must-take-centre = { $piece ->
        [cat] el primer gato debe ir en el centro: { $centre }
       *[stone] la primera ficha debe ir en el centro: { $centre }
    }
snort-must-avoid-centre = { $piece ->
        [dog] el primer perro no puede ir en el centro: { $centre }
       *[stone] la segunda ficha no puede ir en el centro: { $centre }
    }
snort-position-touching = las fichas rivales no pueden tocarse, pero { $why }

snort-figure-territory = Una casilla coloreada y con una marca pequeña está reservada para ese bando. Una rayada toca a los dos, así que nadie puede jugar en ella.
snort-figure-touching = O puede tocar la ficha de X por una esquina, pero no por un lado.
snort-figure-end = O ya no tiene dónde jugar, y pierde.
snort-figure-pets = El primer gato está en el centro, y el primer perro, fuera.

snort-option-size-label = Tablero
snort-option-opening-label = Apertura
snort-option-opening-free = Libre
snort-option-opening-centre = En el centro
snort-preset-cats-and-dogs-label = Gatos y Perros
