### Snort's motifs. "It" is the move. An idea is what a first hint says to look for.

snort-motif-equal-regions = deja regiones que se emparejan, así que cada jugada del rival tiene respuesta en la región gemela
snort-motif-last-shared = no deja ninguna casilla que puedan jugar los dos bandos
snort-motif-most-squares = ninguna jugada gana más casillas: { $saved ->
        [0] quita { $taken } al rival
       *[other] { $taken ->
            [0] reserva { $saved }
           *[other] reserva { $saved } y quita { $taken } al rival
        }
    }
snort-motif-biggest-region = juega primero en la región abierta más grande, de { $count } casillas
snort-motif-denies = cierra { $square } al rival, que allí habría ganado { $count ->
        [0] ninguna casilla
        [one] una casilla
       *[other] { $count } casillas
    }
snort-motif-secures = pone { $count ->
        [0] ninguna casilla
        [one] una casilla
       *[other] { $count } casillas
    } fuera del alcance del rival para siempre
snort-motif-takes-squares = quita { $count ->
        [0] ninguna casilla
        [one] una casilla
       *[other] { $count } casillas
    } de la reserva del rival
snort-motif-saves-squares = reserva { $count ->
        [one] una casilla
       *[other] { $count } casillas
    } donde podían jugar los dos bandos
snort-motif-counting = ya no queda nada en disputa, y solo cuentan las casillas reservadas: tras ella, { $own } contra { $other }
snort-motif-own-land = se juega en terreno propio, y gasta una casilla reservada cuando aún quedan compartidas
snort-motif-gives-last-shared = deja que el rival se lleve las últimas casillas compartidas, con { $reply }
snort-motif-allows-equal-regions = permite { $reply }, tras la cual las regiones se emparejan y el rival puede copiar cada jugada
snort-motif-allows-copying = permite { $reply }, tras la cual el rival puede responder a cada jugada con la simétrica
snort-motif-fewer-squares = { $count ->
        [0] no gana ninguna casilla
        [one] gana una casilla
       *[other] gana { $count } casillas
    }, cuando se podía llegar a { $more }
snort-motif-small-region = juega { $count ->
        [0] donde no hay nada en disputa
        [one] en una región de una casilla
       *[other] en una región de { $count } casillas
    }, cuando sigue abierta una de { $more }
snort-motif-leaves-big-move = deja al rival una jugada grande: { $reply } gana { $count ->
        [0] ninguna casilla
        [one] una casilla
       *[other] { $count } casillas
    }
snort-motif-exposed = lo que reserva no está a salvo: { $reply } le quita { $count ->
        [0] ninguna casilla
        [one] una casilla
       *[other] { $count } casillas
    }
snort-idea-copy = busca una jugada que deje el tablero simétrico, para poder copiar
snort-idea-split = busca una jugada que deje regiones iguales
snort-idea-last = quedan pocas casillas compartidas: busca una jugada que no deje ninguna
snort-idea-region = juega primero en la región abierta más grande
snort-idea-deny = encuentra la mejor casilla del rival y ciérrala
snort-idea-secure = busca casillas que puedas cerrar para siempre a tu favor
snort-idea-take = busca una jugada junto a las casillas reservadas del rival
snort-idea-counting = solo quedan casillas reservadas: cuenta las tuyas y las del rival

# Habits

snort-habit-count = antes de jugar, cuenta las casillas que cada jugada reserva y quita
snort-habit-shared = juega primero las casillas compartidas, en la región mayor, y deja las tuyas para el final
snort-habit-replies = pregúntate qué casilla quiere más el rival y si puedes cerrársela
snort-habit-twins = busca regiones iguales: quien las deja puede copiar cada jugada

# The same in Cats and Dogs, in words for a child

snort-pets-cats = gatos
snort-pets-dogs = perros
snort-pets-fish = peces
snort-pets-bones = huesos
snort-pets-motif-last-shared = así no queda ninguna casilla vacía para los { $others }
snort-pets-motif-equal-regions = deja jardines gemelos: cuando los { $others } se sienten en uno, puedes hacer lo mismo en el otro
snort-pets-motif-most-squares = { $taken ->
        [0] ninguna otra casilla pone más { $mine }
       *[other] { $saved ->
            [0] ninguna otra casilla quita más { $theirs }
           *[other] pone { $mine } nuevos y quita { $theirs }, y ninguna otra casilla hace más
        }
    }
snort-pets-motif-biggest-region = está en el jardín más grande
snort-pets-motif-denies = aleja a los { $others } de { $square }, donde querían sentarse
snort-pets-motif-secures = esconde { $mine } donde nadie puede estropearlos
snort-pets-motif-takes-squares = les quita { $theirs } a los { $others }
snort-pets-motif-saves-squares = pone { $mine } nuevos
snort-pets-motif-counting = solo quedan { $mine } y { $theirs }, así que cuéntalos: { $own } contra { $other }
snort-pets-motif-own-land = gasta uno de tus { $mine }, y no te da nada a cambio
snort-pets-motif-gives-last-shared = los { $others } pueden sentarse en { $reply }, y ya no queda ninguna casilla vacía
snort-pets-motif-allows-equal-regions = los { $others } pueden sentarse en { $reply } y luego copiarte en jardines gemelos
snort-pets-motif-fewer-squares = otra jugada pone más { $mine }, o quita más { $theirs }
snort-pets-motif-small-region = hay un jardín más grande
snort-pets-motif-leaves-big-move = deja libre { $reply }, que es una casilla buenísima para los { $others }
snort-pets-motif-exposed = los { $others } pueden estropear tus { $mine } sentándose en { $reply }
snort-pets-coach-count = cuenta cuántos { $mine } pondría cada casilla
snort-pets-idea-last = quedan pocas casillas vacías: busca una jugada que no les deje ninguna a los { $others }
snort-pets-idea-split = ¿puedes dejar dos jardines iguales?
snort-pets-idea-region = busca el jardín más grande
snort-pets-idea-deny = ¿Dónde querrían sentarse los { $others }? Ponte en medio
snort-pets-idea-secure = busca un sitio donde esconder { $mine } de los { $others }
snort-pets-idea-take = busca una casilla junto a los { $theirs }
snort-pets-idea-counting = cuenta tus { $mine } y sus { $theirs }
