### Model-made translation of en.ftl.

spec-open-quote = hay unas comillas sin cerrar en «{ $text }»
spec-unknown-game = no existe el juego «{ $text }»{ $hint }; los juegos son { $known }
spec-other-game = aquí hace falta una especificación de { $name }, no de «{ $text }»
spec-unknown-bot = { $game } no tiene el bot «{ $text }»{ $hint }; sus bots son { $known }, y un programa tuyo se indica con json:ORDEN
spec-unknown-option = { $name } no tiene la opción «{ $text }»{ $hint }; admite { $known }
spec-no-options = { $name } no admite opciones
spec-preset-value = { $preset } es una variante y no lleva valor
spec-no-files = solo un bot indicado en la línea de órdenes puede leer un archivo
spec-no-value = { $option } necesita un valor, como en { $option }={ $default }: { $range }
spec-bad-value = { $option } debe ser { $range }, no «{ $text }»
hint-nearest = { " " }(¿querías decir { $nearest }?)

range-number = un número del { $min } al { $max }
range-number-or-off = off, o un número del { $min } al { $max }
range-size = N o WxH (ancho por alto), con lados de { $min } a { $max }
range-file = la ruta de un archivo
range-word = { $word }
range-words = { $others } o { $last }

not-a-square = «{ $text }» no es una casilla: escribe la letra de la columna y el número de la fila, como { $example }
square-off-board = { $text } está fuera del tablero, que va de a1 a { $last }
position-none = este juego no tiene notación para las posiciones
position-empty = la posición no tiene casillas
position-side = una posición se escribe con sus filas unidas por /, un espacio y el bando al que le toca, «x» u «o»
position-symbol = la fila { $row } desde arriba contiene «{ $text }»; los símbolos son { $known }
position-ragged = la fila { $row } desde arriba mide { $found }, pero la primera mide { $width }
position-too-large = la posición es de { $width }x{ $height }, y ningún tablero tiene un lado mayor de 255
position-other-size = la posición es de { $found }, pero el juego es de { $size }
no-layout = { $game } no tiene distribución inicial
scene-unfit = ninguna partida da esta vista

at-line = línea { $line }: { $why }
format-no-position = { $format } no puede guardar una partida que empezó desde una posición
file-other-game = esta es una partida de { $found }, no de { $named }
file-rules-overruled = las reglas del archivo son { $stated }; se lee como { $named }, según has pedido
file-rules-ignored = el archivo está marcado como otro juego u otra regla; se lee como { $named }, según has pedido
file-result-unknown = no conocemos el resultado «{ $text }», y se ha omitido
file-unclosed = aquí se abre un paréntesis o un corchete que nunca se cierra, así que no se ha leído lo que sigue
list-position = una lista de jugadas no puede partir de una posición FEN; usa nuestro registro, con una línea position
list-two-results = el resultado { $text } no es el que da la línea Result de la partida
list-comments = se han omitido los comentarios y las variantes
list-late-start = esta partida empieza en la jugada { $number }; faltan las primeras

bot-random = Hace cualquier jugada válida
no-solver = { $game } no tiene resolutor
no-generator = { $game } no tiene tableros que generar

bot-level1 = Acaba de aprender las reglas y se le escapan muchas cosas
bot-level1-label = Principiante
bot-level2 = Juega con sensatez, pero no mira muy lejos
bot-level2-label = Aficionado
bot-level3 = Rara vez se le escapa algo sencillo
bot-level3-label = Intermedio
bot-level4 = Juega muy bien, pero se le puede ganar
bot-level4-label = Experto
bot-level5 = Lo más fuerte que sabemos hacer: otro nombre de master
bot-level5-label = Maestro
bot-adaptive = Se hace más fuerte cuando ganas y más débil cuando pierdes, hasta igualar el marcador
bot-adaptive-label = Adaptativo
bot-option-strength = Su nivel, en centésimas
bot-option-step = Cuánto cambia tras esta partida, en centésimas

coach-look-near = busca entre las casillas resaltadas

## A tree of moves

tree-unknown-symbol = no existe la marca «{ $text }»; las marcas son { $known }
tree-comment-too-long = un comentario tiene { $max } caracteres como máximo
tree-too-much-markup = una posición tiene { $max } marcas como máximo
tree-too-many-moves = un estudio tiene { $max } jugadas como máximo, contando las variantes
tree-too-deep = una línea tiene { $max } jugadas como máximo
tree-too-much-text = los comentarios y las marcas de un estudio ocupan { $max } MB como máximo
file-variation-cut = se ha cortado una variante: { $why }
file-markup-left-out = se ha omitido una marca: { $why }
