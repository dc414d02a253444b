### Lessons, and the tasks of their exercises.

# Lessons

course-mines = Lee los números, aprende los patrones y adivina solo cuando no quede otra.
lesson-mines-numbers-title = Qué dice un número
lesson-mines-numbers = Un número dice cuántas minas tocan su casilla, esquinas incluidas. Si solo toca ese número de casillas tapadas, todas son minas. Marca una mina con una bandera.
lesson-mines-safe-title = Casillas seguras
lesson-mines-safe = Cuando has encontrado todas las minas de un número, las demás casillas que toca son seguras. Abre una, y te dará un número nuevo con el que seguir.
lesson-mines-clearing-title = Despejar un tablero
lesson-mines-clearing = Ganas al abrir todas las casillas sin mina. Alterna los dos pasos: encuentra una mina, y luego lo que ella deja seguro. Las banderas son solo apuntes, y puedes no ponerlas.
lesson-mines-1-1-title = El patrón 1-1
lesson-mines-1-1 = A veces ningún número basta por sí solo, y hay que comparar dos. Si todas las casillas tapadas de un 1 tocan también otro 1, la misma mina sirve a ambos. Así que las demás casillas del segundo 1 son seguras.
lesson-mines-1-2-title = El patrón 1-2
lesson-mines-1-2 = Un 1 y un 2 contiguos a lo largo de una pared comparten como mucho una mina. Así que el 2 tiene una mina en la casilla que solo él toca. Y la casilla que solo toca el 1 es segura.
lesson-mines-walls-title = 1-2-1 y 1-2-2-1
lesson-mines-walls = Son el patrón 1-2 por los dos lados, y conviene reconocerlos a simple vista. A lo largo de una pared, 1-2-1 tiene las minas junto a los dos unos, y 1-2-2-1, junto a los dos doses. Las demás casillas que tocan son seguras.
lesson-mines-reduction-title = Reducir números
lesson-mines-reduction = Resta a cada número las minas que ya conoces a su lado. Un 3 con dos banderas funciona como un 1. Así, los patrones que conoces aparecen también en números más altos.
lesson-mines-count-title = Contar las minas
lesson-mines-count = El total de minas del tablero también es una pista. Hacia el final, cuenta cuántas necesitan los números. Si con eso se agotan, las demás casillas son seguras.
lesson-mines-guessing-title = Cuando hay que adivinar
lesson-mines-guessing = Algunos tableros no dejan ninguna casilla segura. Cuenta entonces de cuántas formas pueden estar las minas, y abre una casilla que tenga mina en las menos. Un buen intento puede fallar, y eso no es un error.

# Tasks

task-mines-flag = pon una bandera en una casilla que tenga que ser una mina
task-mines-safe = abre una casilla que no pueda ser una mina
task-mines-clear = abre todas las casillas seguras, sin adivinar
task-mines-count = cuenta las minas, y abre una casilla segura
task-mines-guess = ninguna casilla es segura: elige la menos arriesgada
