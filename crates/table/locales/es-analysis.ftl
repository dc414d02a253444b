### The analysis board, and the studies that it saves.

## Trees and studies

tree-markup-shape = «{ $text }» no es una marca; se escribe [circle h8], [arrow h8 i9] o [label h8 A]
tree-not-laid = las variantes necesitan un tablero con las minas ya colocadas, así que al registro le falta su distribución (layout)
tree-refused = en la línea { $line }: { $why }
tree-bad-node = una jugada o un comentario pertenece a una posición que no está en el árbol
file-moves-left-out = { $count ->
        [one] se ha omitido una jugada de una variante, porque no se puede jugar
       *[other] se han omitido { $count } jugadas de variantes, porque no se pueden jugar
    }; { $why }
study-label = estudio
study-number = Estudio { $id }
study-title-too-long = un título tiene { $max } caracteres como máximo
study-not-deleted = las jugadas no se han borrado, porque el estudio acaba de cambiar en otro sitio; bórralas otra vez si aún quieres
study-is-no-game = el número { $id } es un estudio, no una partida; ábrelo en el tablero de análisis
study-missing = el estudio { $id } no está en el historial
history-imported-studies = { $count ->
        [one] Guardado como estudio { $ids }.
       *[other] Se han guardado { $count } estudios, con los números { $ids }.
    }
history-imported-both = { $games } { $studies }

## The engine

web-bad-evaluation = una evaluación tiene de 1 a { $lines } líneas, y un esfuerzo de 0 a { $effort }
analysis-chance-game = Opciones de { $seat }
analysis-chance-deal = { $seat }: opciones en esta mano
analysis-risk = El riesgo de mina, de menor a mayor
analysis-at-depth = { $caption } · profundidad { $depth }
analysis-proven-win = gana
analysis-proven-draw = empata
analysis-proven-loss = pierde
analysis-proven-safe = segura

## The board, in the terminal and in a browser

analysis-title = Tablero de análisis
analysis-about = prueba cualquier línea y mira qué opina el motor
analysis-comment = Comentario
analysis-name = Título
analysis-on-main-line = esta ya es la línea principal
analysis-unsaved = Aún sin guardar
analysis-delete-question = { $count ->
        [0] ¿Borrar { $first }?
        [one] ¿Borrar { $first } y la jugada siguiente?
       *[other] ¿Borrar { $first } y las { $count } jugadas siguientes?
    }

## In the terminal

hint-analyse = estudiar
hint-comment = comentar
hint-engine = motor
hint-play-move = jugar
hint-save = guardar
hint-to-tree = a las jugadas
keys-analysis =
    ←, →, Inicio, Fin  recorrer la línea
    ↑, ↓               las otras variantes de esta jugada
    Intro, :           jugar en el tablero; escribir una jugada
    Espacio, 1 a 8     la mejor jugada; añadir una de las líneas
    e, +, -            motor sí o no; más líneas, menos
    p, d               subir la variante; borrar desde aquí
    c, T, m            comentario; título; rodear una casilla
    h8 / i9*           jugadas alternativas; * tiene comentario
    L, B              en una revisión: lo que sigue; la línea mejor
    t                  jugar desde aquí contra un bot
    q, Esc             volver; cada cambio queda guardado

## In a browser

page-analyse = Analizar
page-analyse-about = Prueba cualquier línea y mira qué opina el motor. Allí puedes colocar una posición o abrir un archivo. Tus partidas están en el Historial.
page-puzzles-about = Encuentra la mejor jugada. Los problemas se complican a medida que los resuelves.
tab-studies = Estudios
history-no-studies = Aún no hay estudios. Elige Analizar en cualquier juego, y lo que pruebes se guardará aquí.
page-main-line = { $count ->
        [one] Línea principal de una jugada
       *[other] Línea principal de { $count } jugadas
    }
page-study-untitled = Estudio sin título
page-study-discard = Borrar estudio
page-study-delete = ¿Borrar el estudio { $id }, con todas sus jugadas y comentarios?
page-study-deleted = Se ha borrado el estudio { $id }.
page-saving = Guardando…
page-saved = Guardado como estudio { $id }
page-study-unsaved = Tus últimos cambios aún no se han guardado. { $why } Deja esta página abierta: lo volverá a intentar.
page-tree-empty = Haz una jugada por quien tenga el turno.
page-comment-here = Escribe un comentario sobre esta posición
page-promote = Subir esta variante
page-delete-move = Borrar esta jugada y las siguientes
page-draw-arrows = Dibujar flechas y círculos
page-draw-letters = Poner letras en el tablero
page-erase-marks = Borrar las marcas de esta posición
page-numbers = Numerar las piezas
page-turn-board = Girar el tablero
page-previewing = Vista previa de la línea del motor
page-sampled-mines = Las minas de las casillas tapadas se han colocado al azar, de acuerdo con los números. Para poner lo que muestra tu tablero, edita la posición.
page-sampled-cards = Las cartas que nadie ha visto se han repartido al azar. Para poner lo que se jugó de verdad, edita la posición.
page-keys-analysis = ← y → recorren la línea, y ↑ y ↓ cambian de variante. Espacio hace la mejor jugada del motor. E enciende o apaga el motor, P sube la variante, Supr borra y C comenta.
page-keys-turn = F gira el tablero.
page-keys-drawing = Para dibujar, haz clic o arrastra con el botón derecho o con Mayús.
page-keys-drawing-shift = Para dibujar, haz clic o arrastra con Mayús.
page-keys-to-board = B lleva el teclado al tablero, y Escape lo devuelve. Allí:
page-draw-how = Arrastra para una flecha; toca para un círculo
page-opponent = Rival
page-study-elsewhere = Este navegador no tiene el estudio ni la partida { $id }. Si es de otra persona, pídele el enlace de Compartir.
page-share-record = Registro (.txt)
editor-undo = Deshacer
page-engine = Motor
page-engine-lines = Líneas que se muestran
page-engine-count = { $count ->
        [one] 1 línea
       *[other] { $count } líneas
    }
page-engine-proven = { $caption } · demostrado contra cualquier defensa
page-engine-proven-result = { $caption } · demostrado con el mejor juego
page-engine-add = Añadir al estudio la línea de { $first }
page-engine-preview = Ver la línea de { $first } en el tablero
page-engine-proof = { $count ->
        [one] La demostración, en un paso
       *[other] La demostración, en { $count } pasos
    }
page-again = Reintentar
page-share = Compartir
page-share-link = Enlace a una copia de este estudio, en esta posición
page-share-line = Enlace solo a esta línea: el estudio no cabe en un enlace
page-share-position = La posición en texto
page-share-picture = Imagen (.png)
page-open = Abrir
page-open-title = Abrir en el tablero de análisis
page-open-paste = Pega una partida, una lista de jugadas o una posición
page-open-file = Elegir un archivo
page-pasted = Texto pegado

## The position editor

editor-title = Editar posición
editor-brush = Lo que pone un clic
editor-erase = Borrar
editor-take-top = quitar la pieza de arriba
editor-to-move = Juega
editor-seat = Tu asiento
editor-clear = Vaciar
editor-reset = Posición inicial
editor-read = Poner
editor-cards-hand = Mano
editor-cards-trump = Triunfo
editor-cards-played = Jugadas
editor-cards-order = jugada en el lugar { $order }
editor-help-board = Elige una pieza y haz clic en las casillas. El botón derecho vacía una casilla. Con el teclado, las flechas mueven, Intro pone la pieza y Supr vacía.
editor-help-mines = Elige un número y haz clic o arrastra sobre las casillas. O muévete con las flechas y escribe: una cifra, F para una bandera, Supr para tapar. El tamaño y el número de minas están en Opciones.
editor-help-cards = Marca las cartas de tu mano, la que señala el triunfo y después todas las jugadas en esta mano, por orden. Un segundo clic quita una carta. Te toca a ti.
