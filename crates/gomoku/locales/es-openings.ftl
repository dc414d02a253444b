### Opening rules and passing.

## What the player whose turn it is must do

gomoku-task-place = pon una piedra { $stone ->
        [0] negra
       *[other] blanca
    } { $side ->
        [1] en el centro
        [0] donde quieras
       *[other] dentro del { $side }x{ $side } central
    }{ $left ->
        [1] { "" }
       *[other] ; quedan { $left } piedras antes de que el rival elija color
    }
gomoku-task-choose = elige negras o blancas{ $choice ->
        [add-two] , o añade dos piedras y devuelve la elección
        [offer-10] , o sigue con negras y ofrece diez quintas jugadas
       *[none] { "" }
    }. { $declared ->
        [0] { $stone ->
            [0] La próxima piedra es negra
           *[other] La próxima piedra es blanca
        }
        [1] Las negras ofrecerán una quinta jugada
       *[other] Las negras ofrecerán { $declared } quintas jugadas
    }
gomoku-task-declare = di cuántas quintas jugadas deben ofrecer las negras. Después el rival elige color
gomoku-task-offer = { $declared ->
        [1] ofrece una quinta jugada
       *[other] ofrece { $declared } quintas jugadas, sin que haya dos simétricas (por ofrecer: { $left })
    }
gomoku-task-pick = elige la quinta jugada de las negras entre las ofrecidas
gomoku-task-of = { $who }: { $task }.
gomoku-task-next = Ahora: { $task }.
gomoku-type-choice = Las opciones son { $choices }.
gomoku-opening-name = Apertura: { $name }
gomoku-passed = La última jugada fue pasar; si se pasa otra vez, son tablas.
gomoku-ended-passes = los dos jugadores pasaron
gomoku-legend-offers = ? es una quinta jugada ofrecida.
page-gomoku-offered = ofrecida como quinta jugada
page-gomoku-allowed = permitido

## The moves that are not points

gomoku-move-pass = Pasar
gomoku-move-black = Negras
gomoku-move-white = Blancas
gomoku-move-add-two = Dos piedras más
gomoku-move-offer = { $count ->
        [1] 1 quinta jugada
       *[other] { $count } quintas jugadas
    }
gomoku-choose-pass = pasa
gomoku-choose-fifth = ofrece { $move }
gomoku-choose-pick = elige { $move }
gomoku-choose-black = elige negras
gomoku-choose-white = elige blancas
gomoku-choose-add-two = añade dos piedras
gomoku-choose-offer = { $count ->
        [1] opta por una quinta jugada
       *[other] opta por { $count } quintas jugadas
    }
gomoku-choosing-pass = el pase
gomoku-choosing-black = la opción de negras
gomoku-choosing-white = la opción de blancas
gomoku-choosing-add-two = la opción de dos piedras más
gomoku-choosing-offer = { $count ->
        [1] la opción de una quinta jugada
       *[other] la opción de { $count } quintas jugadas
    }

## Refusals

gomoku-outside-square = { $side ->
        [1] la primera piedra va en el centro, { $centre }
       *[other] { $square } está fuera del { $side }x{ $side } central, donde debe ir esta piedra
    }
gomoku-choice-due = toca elegir, y las opciones son estas: { $choices }
gomoku-no-choice = ahora no hay nada que elegir: la jugada es un punto
gomoku-not-offered = { $square } no se ofreció; las ofrecidas son { $offers }
gomoku-offered-twice = { $square } ya está ofrecida
gomoku-symmetrical = { $square } es simétrica de { $other }, que ya está ofrecida
gomoku-no-passing = solo se puede pasar en el renju, o con la opción Pasar libremente (free-passes=true)
gomoku-pass-in-opening = nadie puede pasar durante la apertura
gomoku-pass-too-early = solo se puede pasar cuando ya hay { $count } piedras
gomoku-needs-centre = esta apertura necesita un tablero con centro: lados impares de { $side } o más, y sin bordes unidos
gomoku-only-stones = el tipo Gomoku solo tiene piedras; para una regla de apertura o para pasar libremente, usa CompetitionGomoku
gomoku-position-part = «{ $text }» no encaja con estas piedras y reglas; tras un punto y coma puede ir «swapped», «passed» o una fase de la apertura, como «choose»
gomoku-psq-pass = .psq no puede guardar que alguien pasa; usa sgf o nuestro propio registro
gomoku-unproven-opening = el resolutor empieza cuando termina la apertura
gomoku-unproven-pass = el bando al que le toca puede hacer tablas pasando, y no se le encontró ninguna victoria

## The coach. "It" is the move.

gomoku-motif-connected-colour = las piedras de ese color colaboran: pueden formar un tres abierto en { $count ->
        [one] un punto
       *[other] { $count } puntos
    }
gomoku-motif-next-colour = ese color juega ahora, y el otro no tiene ningún dos abierto con el que atacar
gomoku-motif-stronger-colour = elige el bando más fuerte, que tiene un { $percent }% de probabilidades
gomoku-motif-either-colour = ningún color es aún claramente mejor, así que vale cualquiera
gomoku-motif-hands-back = devuelve la elección, tras dos piedras que pueden igualar la posición
gomoku-motif-ten-offers = las negras tienen aquí diez buenas quintas jugadas, y al ofrecerlas conservan su color
gomoku-motif-early-stone = tan pronto en la apertura sirven muchas piedras, porque otra puede igualar luego la posición
gomoku-motif-level-opening = mantiene los dos colores más igualados, así que el rival gana menos al elegir
gomoku-motif-strong-offer = está entre las mejores quintas jugadas que quedan, y las blancas elegirán la peor oferta
gomoku-motif-weakest-offer = de las ofrecidas, es la que menos aporta a las negras
gomoku-motif-second-pass = responde pasando a quien ha pasado, y así son tablas
gomoku-motif-free-move = regala una jugada al rival
gomoku-motif-early-draw = se conforma con tablas en la mejor posición
gomoku-motif-gives-up-choice = devuelve la elección, aunque ahora un color es claramente mejor
gomoku-motif-weak-offer = pone una quinta jugada floja entre las ofertas, y las blancas elegirán esa
gomoku-motif-weaker-colour = elige el bando más débil, que tiene un { $percent }% de probabilidades
gomoku-motif-strong-pick = da a las negras una quinta jugada mejor que otra de las ofrecidas
gomoku-motif-uneven-opening = deja claramente mejor { $colour ->
        [0] a las negras
        [1] a las blancas
       *[other] a un color
    }, y el rival elegirá ese color
gomoku-idea-colour = mira qué piedras están en una misma línea abierta, y a quién le toca jugar
gomoku-idea-offers = las blancas elegirán la peor oferta, así que cuenta las buenas jugadas de las negras
gomoku-idea-early = casi cualquier punto vale, porque otra piedra podrá igualar luego la posición
gomoku-idea-level = el rival va a elegir, así que deja una posición que jugarías con cualquiera de los dos colores
gomoku-idea-pick = busca la oferta que menos une las piedras negras
gomoku-idea-pass = el rival ha pasado, así que puedes hacer tablas ya
gomoku-habit-opening = antes de una elección de color, pregúntate con qué bando preferirías jugar, y por qué
gomoku-habit-offers = valora cada quinta jugada como si fuera la que se va a jugar, porque se jugará la oferta más débil

## Options and presets

gomoku-option-opening = Cómo se ponen las primeras piedras. Con una regla de apertura los jugadores pueden cambiar de color, y la partida es justa
gomoku-option-opening-label = Apertura
gomoku-option-opening-free = Libre
gomoku-option-opening-swap2 = Swap2
gomoku-option-opening-taraguchi = Taraguchi-10
gomoku-option-opening-soosyrv = Soosõrv-8
gomoku-option-free-passes = Se puede pasar con cualquier regla, y antes de que haya seis piedras
gomoku-option-free-passes-label = Pasar libremente
gomoku-preset-renju = El juego de los clubes, en el que algunas jugadas están prohibidas a las negras
gomoku-preset-renju-label = Renju
gomoku-preset-swap2 = Como en los campeonatos: uno pone tres piedras, el otro elige color, y hacen falta exactamente cinco
gomoku-preset-swap2-label = Swap2
gomoku-preset-caro = El juego vietnamita, en el que un cinco con los dos extremos bloqueados no gana
gomoku-preset-caro-label = Caro
