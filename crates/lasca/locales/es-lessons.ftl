### Lessons, and the tasks of their exercises.

# Lessons

course-lasca = Columnas, prisioneros y oficiales, y los sacrificios que los ganan.
lesson-lasca-moves-title = Cómo se mueven las piezas
lesson-lasca-moves = Un soldado avanza una casilla en diagonal, y las blancas van hacia arriba. Un oficial, que lleva una estrella, también puede retroceder. Una columna se mueve como su pieza de arriba, y es del bando de esa pieza.
lesson-lasca-captures-title = Capturar
lesson-lasca-captures = Salta sobre una columna enemiga hasta la casilla vacía de detrás. Solo te llevas su pieza de arriba, que queda prisionera bajo tu columna. Si puedes capturar, debes hacerlo, y sigues saltando mientras puedas.
lesson-lasca-prisoners-title = Liberar prisioneros
lesson-lasca-prisoners = Ninguna pieza sale del tablero. Las piezas de arriba de una columna son su guardia: captura la última, y los prisioneros de debajo vuelven a ser tuyos, en una columna fuerte. Si puedes elegir captura, mira qué hay debajo.
lesson-lasca-officers-title = Hacer un oficial
lesson-lasca-officers = El soldado que encabeza una columna y llega a la última fila se convierte en oficial, y ahí acaba la jugada. Un oficial se mueve y captura en las cuatro direcciones. Conserva su rango aunque caiga prisionero.
lesson-lasca-danger-title = Bajo amenaza
lesson-lasca-danger = Una columna está amenazada si tiene un enemigo al lado y la casilla de detrás está vacía. Puedes apartarla, o cubrirla ocupando esa casilla.
lesson-lasca-guards-title = Guardias fuertes y débiles
lesson-lasca-guards = Una columna con dos o más piezas tuyas arriba puede perder una y seguir siendo tuya, así que puede luchar en el centro. Una con un solo guardia y prisioneros lo pierde todo en un salto. Déjala en el borde, donde no se la puede saltar.
lesson-lasca-shots-title = Golpes
lesson-lasca-shots = El rival también está obligado a capturar: al ofrecerle una pieza, eliges su jugada. Un golpe atrae una columna a una casilla donde puedes saltarla. Así liberas la pieza que diste, y ganas más.
lesson-lasca-blocking-title = Ganar por bloqueo
lesson-lasca-blocking = Quien no tiene jugada pierde, aunque le queden columnas. Una columna en el borde o en una esquina tiene pocas salidas. Cierra cada una con una pieza que no se pueda saltar.
lesson-lasca-tempo-title = Sin jugadas seguras
lesson-lasca-tempo = Nadie puede pasar. Si todas las jugadas que quedan se meten en una captura, la columna está atrapada. En un final, cuenta las jugadas seguras del rival, y quítaselas una a una.

# Tasks

task-lasca-step = avanza el soldado blanco
task-lasca-edge = en el borde solo hay un camino hacia delante: tómalo
task-lasca-blocked = un soldado está bloqueado por los suyos: mueve otro
task-lasca-column = mueve la columna que tiene una pieza blanca arriba
task-lasca-officer-back = retrocede con el oficial
task-lasca-capture = salta sobre el soldado negro
task-lasca-must = tienes tres soldados, pero una sola jugada: encuéntrala
task-lasca-twice = captura dos soldados en una jugada
task-lasca-top = salta la columna negra, y mira qué queda de ella
task-lasca-back = captura hacia atrás con el oficial
task-lasca-frees = libera prisioneros blancos, con una captura a la que las negras no puedan responder con otra
task-lasca-frees-missed = esa captura no libera a nadie, o las negras pueden recapturar
task-lasca-promotes = haz un oficial blanco
task-lasca-promotes-missed = esa jugada no lleva ningún soldado blanco a la última fila
task-lasca-escapes = una columna blanca está amenazada: juega de modo que las negras no tengan nada que capturar
task-lasca-escapes-missed = tras esa jugada, las negras tienen una captura
task-lasca-covers = cubre la columna blanca amenazada
task-lasca-covers-missed = esa jugada no ocupa sin peligro la casilla de detrás de la columna
task-lasca-shelters = lleva al borde una guardia débil con sus prisioneros, sin ofrecer ninguna captura
task-lasca-shelters-missed = esa jugada no lleva sin peligro ninguna guardia débil al borde
task-lasca-centralises = acerca al centro una columna blanca fuerte, sin ofrecer ninguna captura
task-lasca-centralises-missed = esa jugada no acerca sin peligro ninguna columna fuerte al centro
task-lasca-shot = entrega una pieza blanca, y gana la partida
task-lasca-block = gana dejando a las negras sin jugada
task-lasca-trap = atrapa la columna negra, y captúrala
task-lasca-win = quita a las negras sus jugadas seguras, y gana
