### Lessons, and the tasks of their exercises.

# Lessons

course-gomoku = Del cinco en raya a las amenazas dobles que nadie puede parar.
lesson-gomoku-five-title = Cinco en raya
lesson-gomoku-five = Negras y blancas ponen por turnos una ficha en un punto vacío. Gana el primero que tiene cinco seguidas. La fila puede ser horizontal, vertical o diagonal.
lesson-gomoku-four-title = Bloquear un cuatro
lesson-gomoku-four = Un cuatro es una fila a la que falta una ficha para hacer cinco, quizá en un hueco. Salvo que tú puedas hacer cinco, debes bloquearlo enseguida.
lesson-gomoku-open-four-title = El cuatro abierto
lesson-gomoku-open-four = Cuatro seguidas con los dos extremos libres son un cuatro abierto. El rival solo puede tapar un extremo, así que gana. Incluso se adelanta a un tres suyo.
lesson-gomoku-three-title = Bloquear un tres
lesson-gomoku-three = Un tres abierto es una fila que puede convertirse en cuatro abierto, y puede tener un hueco. Bloquéalo antes. De los puntos que lo bloquean, elige uno que no deje al rival con qué seguir.
lesson-gomoku-building-title = Dos líneas a la vez
lesson-gomoku-building = Las amenazas de una en una se bloquean fácilmente, así que prepara varias. Dos fichas en línea con sitio a ambos lados son un dos abierto. Las mejores jugadas tranquilas forman dos de esos a la vez.
lesson-gomoku-double-three-title = El doble tres
lesson-gomoku-double-three = Donde se cruzan dos de tus doses abiertos, una ficha forma dos treses abiertos. El rival solo puede bloquear uno, y el otro pasa a cuatro abierto. Con las reglas del renju, las negras no pueden hacerlo.
lesson-gomoku-four-three-title = El cuatro-tres
lesson-gomoku-four-three = Una ficha puede formar a la vez un cuatro y un tres abierto. Hay que bloquear el cuatro, así que el rival no tiene tiempo de amenazar. Después, tu tres pasa a cuatro abierto.
lesson-gomoku-fours-title = Una serie de cuatros
lesson-gomoku-fours = Cada cuatro fuerza una respuesta, y te deja una ficha nueva sobre la que construir. Una serie puede acabar en dos amenazas a la vez, planee lo que planee el rival. Ve el final antes de empezar: un cuatro que no lleva a nada se pierde para siempre.
lesson-gomoku-prevent-title = Verlo venir
lesson-gomoku-prevent = Cuando la amenaza doble está en el tablero, ya es tarde. En cada jugada, busca un punto donde se crucen dos líneas del rival. Ocupa ese punto, o corta una de las líneas.
lesson-gomoku-opening-title = Una apertura justa
lesson-gomoku-opening = Con apertura libre ganan las negras, así que en competición uno pone las primeras piedras y el otro elige color. Si eliges tú, quédate con el bando cuyas piedras comparten una línea abierta, y recuerda a quién le toca. Si pones tú las piedras, deja una posición que jugarías con cualquiera de los dos colores.

# Tasks

task-gomoku-five = haz cinco fichas negras en raya
task-gomoku-five-missed = eso no forma cinco en línea
task-gomoku-block-four = las blancas amenazan con hacer cinco: impídelo
task-gomoku-block-four-missed = eso deja a las blancas el punto que forma cinco
task-gomoku-open-four = haz un cuatro abierto con negras, y gana
task-gomoku-block-three = bloquea el tres abierto de las blancas, para que no puedan forzar la victoria
task-gomoku-joins = forma dos doses abiertos con una ficha negra, sin hacer aún un tres
task-gomoku-joins-missed = esa ficha no forma justo dos doses abiertos: busca dónde se cruzan dos de tus líneas
task-gomoku-double-three = forma dos treses abiertos con una ficha negra
task-gomoku-double-three-missed = esa ficha no forma dos treses abiertos a la vez
task-gomoku-four-three = haz un cuatro-tres con negras, y gana
task-gomoku-fours = las blancas tienen un tres: gana con negras haciendo cuatros
task-gomoku-prevent = las blancas están a una jugada de una amenaza doble: impídela
task-gomoku-colour = elige el mejor color
task-gomoku-pick = las negras han ofrecido tres quintas jugadas: con blancas, elige la que menos les ayuda
