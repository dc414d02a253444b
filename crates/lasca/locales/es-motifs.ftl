### Lasca's motifs. "It" is the move. An idea is what a first hint says to look for.

lasca-motif-blocks = al final el rival queda bloqueado, sin jugadas
lasca-motif-shot = es un golpe: ofrece una pieza que hay que capturar, y tras las capturas su bando sale ganando { $count ->
        [one] una columna
       *[other] { $count } columnas
    }
lasca-motif-exchange = ofrece una pieza y recaptura enseguida, con lo que el rival se queda con una columna menos
lasca-motif-captures = cuando acaban las capturas, su bando sale ganando { $count ->
        [one] una columna
       *[other] { $count } columnas
    }
lasca-motif-traps = atrapa la columna de { $square }, que podrá capturarse haga lo que haga su bando
lasca-motif-promotes = consigue un oficial en { $square }
lasca-motif-escapes = pone a salvo la columna de { $square }
lasca-motif-covers = cubre la columna de { $square }, que estaba amenazada
lasca-motif-prevents-shot = evita el golpe del rival, { $shot }, que entregaba una pieza para ganar más
lasca-motif-prepares-shot = prepara el golpe { $shot }, que entrega una pieza para ganar más
lasca-motif-attacks = amenaza la columna de { $square }, sin dejarse capturar
lasca-motif-restricts = le quita al rival { $count ->
        [one] una jugada segura
       *[other] { $count } jugadas seguras
    }
lasca-motif-shelters = lleva una guardia débil y sus prisioneros al borde, donde no se puede saltar ninguna columna
lasca-motif-centralises = acerca al centro una columna fuerte, que puede perder una pieza y seguir luchando
lasca-motif-hunts = acerca un oficial a { $square }, donde una sola pieza guarda el mayor número de prisioneros
lasca-motif-makes-room = da a su bando { $count ->
        [one] una jugada segura más
       *[other] { $count } jugadas seguras más
    }
lasca-motif-safe-move = aquí la mayoría de las jugadas entregan una pieza, y esta es { $count ->
        [one] la única que no
       *[other] una de las { $count } que no
    }
lasca-motif-squeezes = { $count ->
        [0] no deja al rival ninguna jugada
        [one] deja al rival una sola jugada
       *[other] deja al rival { $count } jugadas
    } que no entregue una pieza
lasca-motif-frees = en el juego que sigue, libera { $count ->
        [one] un prisionero
       *[other] { $count } prisioneros
    }
lasca-motif-buries-officer = en el juego que sigue, captura un oficial y lo entierra bajo una columna
lasca-motif-wins-column = en el juego que sigue, su bando sale ganando { $count ->
        [one] una columna
       *[other] { $count } columnas
    }
lasca-motif-forces-promotion = en el juego que sigue, un soldado pasa y se hace oficial
lasca-motif-stronger-columns = los cambios que siguen dejan sus columnas con guardias más fuertes frente a las del rival
lasca-motif-gets-blocked = tras { $reply }, acaba con todas las columnas bloqueadas
lasca-motif-loses-exchange = permite { $reply }, y cuando acaban las capturas su bando sale perdiendo { $count ->
        [one] una columna
       *[other] { $count } columnas
    }
lasca-motif-allows-shot = permite el golpe { $reply }: hay que capturar, y tras las capturas su bando sale perdiendo { $count ->
        [one] una columna
       *[other] { $count } columnas
    }
lasca-motif-allows-exchange = permite { $reply }: hay que capturar esa pieza, y el rival recaptura y gana una columna
lasca-motif-loses-piece = permite { $reply }, sin nada que recapturar
lasca-motif-gets-trapped = permite { $reply }, que atrapa una columna: ninguna jugada evita su captura
lasca-motif-thin-guard = tras { $reply }, cae una guardia débil, y una sola captura libera a { $count } prisioneros del rival
lasca-motif-few-safe-moves = tras { $reply }, se queda sin jugadas seguras: { $count ->
        [0] todas
        [one] todas menos una
       *[other] todas menos { $count }
    } entregan una pieza
lasca-motif-loses-officer = en el juego que sigue a { $reply }, un oficial cae y queda enterrado bajo una columna rival
lasca-motif-loses-column = en el juego que sigue a { $reply }, su bando sale perdiendo { $count ->
        [one] una columna
       *[other] { $count } columnas
    }
lasca-motif-loses-prisoners = en el juego que sigue a { $reply }, el rival libera { $count ->
        [one] un prisionero
       *[other] { $count } prisioneros
    }
lasca-motif-allows-promotion = en el juego que sigue a { $reply }, un soldado rival pasa y se hace oficial
lasca-motif-weaker-columns = los cambios tras { $reply } dejan sus columnas con guardias más débiles frente a las del rival
lasca-idea-capture = sigue cada captura hasta el final y cuenta las columnas
lasca-idea-later = prepara un cambio que acabe a tu favor
lasca-idea-moves = quítale al rival sus jugadas seguras
lasca-idea-trap = busca una columna que no tenga escapatoria
lasca-idea-officer = busca la forma de conseguir un oficial
lasca-idea-danger = una de tus columnas está atacada
lasca-idea-prevent = el rival tiene listo un golpe: evítalo
lasca-idea-attack = busca una forma segura de amenazar una columna
lasca-idea-place = las columnas fuertes van al centro, y las guardias débiles al borde
lasca-idea-hunt = ve a por la guardia más débil del rival
lasca-idea-room = haz sitio, para no quedarte sin jugadas seguras
lasca-idea-safe = busca una jugada que no entregue ninguna pieza
lasca-idea-prisoners = busca la forma de liberar prisioneros
lasca-idea-guards = busca cambios que desgasten las guardias del rival o refuercen las tuyas
lasca-motif-book = es una jugada de libro, de las partidas con las que Lasker enseñó el juego

# Habits

lasca-habit-captures = antes de mover, repasa mentalmente cada captura que ofrecerías
lasca-habit-shots = capturar es obligatorio: en cada turno prueba a entregar una pieza y mira qué recuperarías
lasca-habit-guards = aleja del peligro las columnas con un solo guardia y muchos prisioneros
lasca-habit-moves = cuenta las jugadas seguras que le quedan a cada bando y guarda alguna en reserva
lasca-habit-officers = vigila los soldados cercanos a la última fila, los tuyos y los del rival
