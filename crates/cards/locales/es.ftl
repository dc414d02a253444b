### Model-made translation of en.ftl.

brisca-title = Brisca
brisca-summary = El juego español de bazas y triunfos, con tres cartas en la mano
brisca-seat-0 = Sur
brisca-seat-1 = { $seats ->
        [2] Norte
       *[other] Este
    }
brisca-seat-2 = { $seats ->
        [3] Oeste
       *[other] Norte
    }
brisca-seat-3 = Oeste
brisca-move-help = Una carta se escribe con su número y su palo: o (oros), c (copas), e (espadas) o b (bastos), como 1o o 12b. Si se juega con cambio, swap cambia la pinta.
brisca-rules =
    La baraja española tiene cuatro palos (oros, copas, espadas y bastos) de diez cartas: del 1 al 7, la sota (10), el caballo (11) y el rey (12). Se reparten tres a cada jugador. El resto es el mazo. Su última carta, la pinta, queda boca arriba y marca el palo de triunfo.

    Un jugador sale con una carta y el otro responde con la que quiera. Se lleva la baza el triunfo más alto o, si no hay triunfos, la carta más alta del palo de salida. De mayor a menor, el orden es 1, 3, 12, 11, 10, 7, 6, 5, 4, 2.

    Quien gana la baza suma los tantos (puntos) de sus cartas, roba primero y sale en la siguiente. El as (1) vale once tantos; el tres, diez; el rey, cuatro; el caballo, tres; y la sota, dos. Las demás no valen nada.

    La baraja tiene 120 tantos, así que con 61 se gana la ronda. El primero que gana cuatro rondas gana la partida.

    Con las reglas completas, una ronda ganada con 100 tantos vale por dos. Además, si ya has ganado una baza, en tu turno puedes cambiar el 7 de triunfo por una pinta más alta, o el 2 por una pinta del 4 al 7.

    Si juegan tres, cada uno va por su cuenta y se quitan los doses. Si juegan cuatro, van por parejas: los compañeros se sientan enfrente y suman sus tantos.

briscola-title = Briscola
briscola-summary = La Brisca como se juega en Italia, con baraja italiana y a dos rondas
briscola-move-help = Una carta se escribe con su valor (del 1 al 7, F, C o R) y su palo: d (denari), c (coppe), s (spade) o b (bastoni), como 1d o Rb.
briscola-rules =
    La baraja italiana tiene cuatro palos (denari, coppe, spade y bastoni) de diez cartas: del 1 al 7, el fante (F), el cavallo (C) y el re (R). Se reparten tres a cada jugador. El resto es el mazo. Su última carta, la pinta, queda boca arriba y marca el palo de triunfo.

    Se puede jugar cualquier carta. Se lleva la baza el triunfo más alto o, si no hay triunfos, la carta más alta del palo de salida. De mayor a menor, el orden es 1, 3, R, C, F, 7, 6, 5, 4, 2, y las cinco primeras valen 11, 10, 4, 3 y 2 tantos (puntos). Quien gana la baza roba primero y sale en la siguiente.

    Gana la ronda quien suma más tantos, y con dos rondas se gana la partida. Si juegan tres, cada uno va por su cuenta y se quita el 2 de coppe. Si juegan cuatro, van por parejas, con los compañeros enfrente.

bisca-title = Bisca
bisca-summary = La pariente portuguesa de la Brisca, donde el 7 es la segunda mejor carta
bisca-move-help = Una carta se escribe con su valor (A, del 2 al 7, Q, J o K) y su palo: d (diamantes), h (corazones), s (picas) o c (tréboles), como Ah o 7s.
bisca-rules =
    Se usa la baraja francesa, sin ochos, nueves ni dieces. Se reparten tres cartas a cada jugador, o nueve. El resto es el mazo. Su última carta, la pinta, queda boca arriba y marca el palo de triunfo.

    Se lleva la baza el triunfo más alto o, si no hay triunfos, la carta más alta del palo de salida. De mayor a menor, el orden es A, 7, K, J, Q, 6, 5, 4, 3, 2, y las cinco primeras valen 11, 10, 4, 3 y 2 tantos (puntos). Quien gana la baza roba primero y sale en la siguiente.

    Se puede jugar cualquier carta. Pero con manos de nueve, cuando se acaba el mazo debes asistir: echar una carta del palo de salida, si tienes.

    Gana la ronda quien suma más tantos. Con 91 vale por dos, y con los 120, por cuatro. Con cuatro rondas se gana la partida. Si juegan tres, cada uno va por su cuenta y se quitan los doses; si juegan cuatro, van por parejas.

sueca-title = Sueca
sueca-summary = El juego portugués para dos parejas: diez cartas, y hay que asistir
sueca-move-help = { bisca-move-help }
sueca-rules =
    Juegan cuatro por parejas, con los compañeros enfrente. Se usa la baraja francesa, sin ochos, nueves ni dieces, y se reparten diez cartas a cada jugador. Quien reparte enseña a todos su última carta, que marca el palo de triunfo. Sale el jugador siguiente.

    Debes asistir: echar una carta del palo de salida, si tienes. Se lleva la baza el triunfo más alto o, si no hay triunfos, la carta más alta del palo de salida, y quien la ha echado sale en la siguiente. De mayor a menor, el orden es A, 7, K, J, Q, 6, 5, 4, 3, 2, y las cinco primeras valen 11, 10, 4, 3 y 2 tantos (puntos).

    Gana la ronda la pareja que suma más tantos. Con 91 vale por dos, y con los 120, por cuatro. Con cuatro rondas se gana la partida.

cards-name = { $rank } de { $suit }
cards-rank-spanish-10 = sota
cards-rank-spanish-11 = caballo
cards-rank-spanish-12 = rey
cards-rank-italian-F = fante
cards-rank-italian-C = cavallo
cards-rank-italian-R = re
cards-rank-french-A = as
cards-rank-french-Q = dama
cards-rank-french-J = jota
cards-rank-french-K = rey
cards-suit-spanish-o = oros
cards-suit-spanish-c = copas
cards-suit-spanish-e = espadas
cards-suit-spanish-b = bastos
cards-suit-italian-d = denari
cards-suit-italian-c = coppe
cards-suit-italian-s = spade
cards-suit-italian-b = bastoni
cards-suit-french-d = diamantes
cards-suit-french-h = corazones
cards-suit-french-s = picas
cards-suit-french-c = tréboles

brisca-score = { $side } { $number }
brisca-pair = { $first } y { $second }
brisca-last-trick = Última baza: { $winner } se llevó { $cards }, { $points ->
        [0] sin tantos
       *[other] con { $points } tantos
    }
brisca-last-deal = La ronda acabó así: { $score }
brisca-ended-multiple = con { $points } tantos, la última ronda valió por { $deals }
brisca-ended-level = hubo empate a tantos, y una ronda así cuenta para { $seat }
brisca-deals = Rondas: { $score } (partida a { $goal })
brisca-points = Tantos: { $score }
brisca-trumps = Pintan { $suit }{ $stock ->
        [none] {""}
        [0] ; el mazo se ha acabado
       *[other] ; la pinta es { $card }, la última de { $stock } cartas por robar
    }
brisca-shown = { $seat } se llevó { $cards } a la vista
brisca-led = { $seat } ha salido con { $card }
brisca-followed = { $seat } ha jugado { $card }
brisca-hand = Mano de { $seat }: { $hand }

brisca-option-match = Las rondas para ganar la partida. Si se juega una sola, puede acabar en empate
brisca-option-players = Tres juegan cada uno por su cuenta; cuatro, por parejas
brisca-option-exchange = Si el 7 o el 2 de triunfo se pueden cambiar por la pinta
bisca-option-hand = Las cartas de la mano. Con nueve, hay que asistir cuando se acaba el mazo
brisca-option-suits = Con 2, solo oros y copas: 20 cartas y 60 tantos
brisca-option-double = Los tantos a partir de los que una ronda vale por dos
brisca-option-three = Dónde va el 3: tras el as, o entre el 2 y el 4. Conserva sus tantos
brisca-option-tie = Quién se lleva una ronda empatada a tantos
brisca-option-lead = Quién sale en la ronda siguiente: el siguiente jugador o quien ganó la última baza
brisca-preset-full = Con cambio de la pinta, y 100 tantos valen por dos rondas
brisca-preset-baralla = Las reglas del proyecto Baralla
brisca-bot-v0-10-0 = Baralla: juega al azar
brisca-bot-v0-10-1 = Baralla: juega su carta más antigua
brisca-bot-v0-11-0 = Baralla: monta en el palo de salida, o juega al azar
brisca-bot-v0-11-1 = Baralla: monta en el palo de salida, o juega su carta más baja
brisca-bot-v0-11-2 = Baralla: monta si no es triunfo, mata los tantos con triunfo y, si no, guarda sus triunfos
brisca-bot-v0-11-3 = Baralla: como v0.11.2, y monta sobre un triunfo que tenga tantos
brisca-bot-memory = Cuenta las cartas jugadas y sopesa si ganar cada baza o guardarse la carta
brisca-bot-network = Una red neuronal que aprendió sola y responde al instante
brisca-bot-master = Prueba cada carta en muchos repartos que encajan con lo que ha visto, con la red como guía
brisca-no-network = no hay ninguna red incluida para estas reglas: entrena una con ludoteca-train e indícala con network:weights=ARCHIVO
brisca-bot-for-two = { $name } solo juega si hay dos jugadores y se puede echar cualquier carta
brisca-plan-swap = la pinta es más alta que el triunfo que hay que dar por ella
brisca-plan-exact = se conocen todas las cartas, y esta asegura { $points } tantos en total, lo máximo que se puede forzar
brisca-plan-take = asegura una baza de { $points } tantos o más
brisca-plan-try = arriesga { $points } tantos en la baza, con una probabilidad estimada de { $chance }
brisca-plan-concede = cede la baza perdiendo lo menos posible
brisca-plan-learned = es la que prefiere la red, que estima en { $chance } la probabilidad de ganar la ronda
brisca-plan-searched = fue la mejor en { $worlds } repartos que encajan con las cartas vistas, con una probabilidad de { $chance } de ganar esta ronda
brisca-tactic-any = es una carta elegida al azar
brisca-tactic-oldest = es la carta más antigua de la mano
brisca-tactic-lowest = es la carta más baja de la mano
brisca-tactic-discard = es la carta más baja, sin gastar triunfos si se puede
brisca-tactic-overtake = es la carta más alta del palo de salida, y se lleva la baza
brisca-tactic-ruff = es el triunfo más bajo, y se lleva una baza con tantos

brisca-coach-trumps = { $count ->
        [0] no quedan triunfos, aparte de los que tengas en la mano
       *[other] triunfos ({ $suit }) por salir: { $ranks }
    }
brisca-coach-points = tu bando lleva { $own } tantos, y quedan { $left } en juego
brisca-coach-see-swap = fíjate en la pinta
brisca-coach-swap = el cambio
brisca-coach-chance = gana esta ronda el { $percent }% de las veces
brisca-coach-saves = evita el doble el { $percent }% de las veces
brisca-coach-doubles = logra el doble el { $percent }% de las veces
brisca-aim-save = la ronda está prácticamente perdida: juega para llegar a { $points } puntos, o valdrá doble
brisca-aim-double = la ronda está prácticamente ganada: juega para llegar a { $points } puntos, que valen doble
brisca-aim-won = la ronda está prácticamente ganada, juegues lo que juegues
brisca-aim-lost = la ronda está prácticamente perdida, juegues lo que juegues
brisca-coach-others = las otras cartas: { $others }
brisca-puzzle = encuentra la carta que gana la mano, tengan y jueguen lo que sea los demás
brisca-fact-unseen = aún no han salido: { $cards }
brisca-fact-holds = { $seat } tiene { $cards }
brisca-fact-void = a { $seat } no le quedan { $suits }
brisca-coach-other = { $card } { $percent }%

brisca-not-a-card = «{ $text }» no es una carta: escribe un valor ({ $ranks }) y un palo ({ $suits }), como { $example }
brisca-not-in-hand = { $card } no está en la mano, que tiene { $hand }
brisca-must-follow = se ha salido de { $suit }, y debes asistir al palo
brisca-swap-off = esta partida se juega sin cambiar la pinta
brisca-swap-no-stock = el mazo se ha acabado, así que no hay pinta que cambiar
brisca-swap-no-trick = tienes que ganar una baza antes de cambiar la pinta
brisca-swap-nothing = ningún triunfo se puede cambiar por { $card }
brisca-swap-needs = para llevarte { $card } tienes que dar { $price }, que no está en la mano
brisca-position-repeated = { $card } está dos veces en la baraja; una posición lleva una vez cada una de las { $cards } cartas
brisca-position-stranger = { $card } no está entre las { $cards } cartas de este juego
brisca-position-short = una posición lleva una vez cada una de las { $cards } cartas, pero esta no tiene { $missing }
brisca-position-shape = lo que ve un jugador se escribe como en «hand 1o 3c 7e; trump 4b; played 2c 5c»
brisca-position-part = una posición no tiene la parte «{ $text }»{ $hint }; sus partes son { $known }
brisca-position-no-trump = a la posición le falta la carta que marca el triunfo
brisca-position-twice = { $card } está dos veces en la posición
brisca-position-hand = a estas alturas un jugador tiene { $count ->
        [one] una carta
       *[other] { $count } cartas
    }, no { $found }
brisca-position-swap = { $card } no puede haberse cambiado por la carta que ahora es la pinta
brisca-position-face-up = { $card } es la pinta y se roba la última, así que nadie puede tenerla ni jugarla tan pronto
brisca-position-revoke = { $card } no puede estar en la mano, porque su jugador no asistió antes a ese palo
brisca-position-holder = todos vieron que { $card } fue a { $seat }, que debe tenerla o haberla jugado
brisca-position-no-deal = ningún reparto encaja: los demás no pueden tener las cartas no vistas, por los palos a los que no asistieron

brisca-figure-deal = Tres cartas cada uno. La carta que hay bajo el mazo dice que pintan bastos.
brisca-figure-trick = Norte se ha llevado el caballo de espadas con un triunfo, y sale con la sota de oros.
briscola-figure-deal = Tres cartas cada uno, y la carta que hay bajo el mazo marca el triunfo.
bisca-figure-deal = Tres cartas cada uno, y la carta que hay bajo el mazo marca el triunfo.
sueca-figure-deal = Diez cartas cada uno, y sin mazo.

brisca-option-players-label = Jugadores
brisca-option-players-2 = Dos
brisca-option-players-3 = Tres
brisca-option-players-4 = Dos parejas
brisca-option-exchange-label = Cambiar la pinta
bisca-option-hand-label = Mano
bisca-option-hand-3 = Tres cartas
bisca-option-hand-9 = Nueve cartas
brisca-preset-full-label = Reglas completas
brisca-option-match-label = Rondas a ganar
brisca-option-match-off = Una sola ronda
brisca-option-suits-label = Palos
brisca-option-suits-4 = Cuatro
brisca-option-suits-2 = Dos
brisca-option-double-label = Doble desde
brisca-option-double-off = Nunca
brisca-option-three-label = El 3
brisca-option-three-high = Es carta alta
brisca-option-three-low = Es carta baja
brisca-option-tie-label = Ronda empatada
brisca-option-tie-nobody = Para nadie
brisca-option-tie-seat0 = Para Sur
brisca-option-lead-label = Nueva ronda
brisca-option-lead-next = Sale el próximo
brisca-option-lead-last-trick = Por última baza
brisca-preset-baralla-label = Como en Baralla
