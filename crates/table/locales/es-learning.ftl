### Courses, progress and worksheets.

# Courses

learn-title = Aprender
learn-about = Cursos desde la primera jugada, y las reglas de cada juego
learn-learner = Aprende: { $name }
learn-learner-about = Cada nombre tiene su propio progreso
learn-who = ¿Quién aprende?
learn-new-name = Un nombre nuevo
learn-add = Añadir
learn-done = { $done } de { $count } hechos
learn-signs = {"*"} resuelto a la primera, + resuelto con ayuda, · por hacer
learn-solved = resuelto a la primera
learn-helped = resuelto con ayuda
learn-to-do = por hacer
learn-begin = Empezar
learn-due = Otra vez
learn-due-count = { $count ->
        [one] Un error que repasar
       *[other] { $count } errores que repasar
    }
learn-due-about = Un error vuelve al cabo de un día, y otra vez al cabo de una semana
learn-none-due = Hoy no queda nada que repasar
lesson-exercises = { $count ->
        [one] 1 ejercicio
       *[other] { $count } ejercicios
    }
lesson-exercise = Ejercicio { $number }
lesson-done = aquí termina la lección
lesson-play = ahora pruébalo en una partida contra { $bot }
lesson-play-alone = ahora pruébalo en un tablero entero
lesson-next = Siguiente lección
lesson-link = Lección: { $title }
lesson-teaches = esto se aprende en la lección «{ $title }»
lesson-unknown = ninguna lección se llama { $text }
lesson-no-such-exercise = los ejercicios de esta lección van del 1 al { $count }
lesson-unknown-goal = { $text } no es el objetivo de un ejercicio

# Backups

record-bad-attempt = { $text } no es un intento: este lleva una hora, luego solved, helped o missed, luego un ejercicio y un nombre
history-imported-attempts = { $count ->
        [0] El progreso ya estaba guardado.
        [one] Se añadió 1 intento de ejercicio.
       *[other] Se añadieron { $count } intentos de ejercicios.
    }

# For teachers

learners-title = Quién ha hecho qué
learners-about = Cada número indica cuántos ejercicios de esa lección están hechos.
learners-none = Nadie ha hecho todavía un ejercicio.
learners-name = Nombre
learners-course = Curso
learners-lesson = Lección
learners-exercises = Ejercicios
learners-done = Hechos
learners-first-try = A la primera
learners-rating = Puntuación en problemas
learners-tried = Problemas intentados
learners-csv = Descargar en CSV
learners-delete = ¿Borrar el progreso de { $name }?
learners-delete-own = ¿Borrar tu propio progreso?
worksheet-title = Ficha
worksheet-print = Imprimir
worksheet-answer = Tu respuesta
worksheet-answers = Soluciones: { $title }
worksheet-any = Cualquier jugada que permitan las reglas, como { $move }
worksheet-line = La línea entera: { $line }
