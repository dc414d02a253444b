### Model-made translation of en.ftl.

lasca-title = Lasca
lasca-summary = Damas en las que las piezas capturadas se apilan y pueden liberarse
lasca-seat-0 = Blancas
lasca-seat-1 = Negras
lasca-move-help = Un paso se escribe c3-d4, y una captura, e3xc5xa7 o e3xa7. También valen los números de Lasker, como 9-13.
lasca-legend = Las columnas se leen desde arriba: w (blancas) y b (negras) son soldados; W y B, oficiales.
lasca-repeated = Esta posición se ha dado { $times } veces; a la tercera hay empate.
lasca-quiet = Van { $plies } jugadas sin capturar ni mover un soldado; a las { $limit } hay empate.
lasca-ended-no-column = las { $seat } se quedaron sin columnas
lasca-ended-blocked = las { $seat } quedaron bloqueadas, sin ninguna jugada
lasca-ended-repetition = la misma posición se dio tres veces
lasca-ended-quiet = hubo { $limit } jugadas seguidas sin capturar ni mover un soldado
lasca-rules =
    Blancas y negras tienen once soldados cada una, y juegan en las 25 casillas del color de a1. Empiezan las blancas.

    Las piezas se apilan en columnas. Una columna es del bando de su pieza de arriba y se mueve como ella: un soldado, una casilla en diagonal hacia delante; un oficial, una casilla en cualquier diagonal. El soldado de arriba que llega a la última fila asciende a oficial, y ahí acaba la jugada.

    Una columna captura saltando sobre una columna enemiga vecina hasta la casilla vacía de detrás. Solo se lleva la pieza de arriba, que queda prisionera debajo de la columna que salta. El resto se queda donde estaba, y cambia de bando si arriba aparece un prisionero. Los prisioneros conservan su rango.

    Si puedes capturar, debes hacerlo, y seguir saltando mientras puedas, aunque nunca dos veces sobre la misma casilla. Si hay varias opciones, vale cualquier captura completa.

    Pierde quien no puede mover. Hay empate cuando una posición se da por tercera vez, o tras 100 jugadas, sumando las de ambos bandos, sin capturar ni mover un soldado.

lasca-option-captures = Si una captura continúa, o acaba tras un solo salto
lasca-preset-single = Un salto por jugada
lasca-bot-minimax = Prevé tres jugadas, o las que diga depth, y cuenta columnas y oficiales
lasca-bot-master = Busca a fondo, con una evaluación que aprendió jugando contra sí mismo
lasca-option-eval = Qué valora una posición: la red, o el recuento clásico de columnas

lasca-only-move = es la única jugada
lasca-searched = sacó la mejor puntuación en una búsqueda de profundidad { $depth }
lasca-unproven = no se ha encontrado, en el tiempo dado, una victoria forzada de ningún bando

lasca-coach-see-combination = hay una combinación: un sacrificio puede forzar capturas que acaban a tu favor
lasca-coach-see-column = fíjate en la columna de { $square }

lasca-not-a-move = «{ $text }» no es una jugada: escribe las casillas por las que pasa la columna, como c3-d4 o e3xc5xa7
lasca-no-such-number = las casillas de Lasker van del 1 al 25, y { $text } no es una de ellas
lasca-unplayed-square = en { $square } no se juega: las columnas van por las casillas del color de a1
lasca-no-column = no hay ninguna columna en { $square }
lasca-enemy-column = la columna de { $square } es de { $owner }
lasca-must-capture = es obligatorio capturar: { $moves }
lasca-must-jump-on = la columna debe seguir saltando mientras pueda: { $moves }
lasca-ambiguous = encaja más de una captura, así que indica todas las casillas donde cae: { $moves }
lasca-occupied = { $square } está ocupada
lasca-soldier-backwards = el soldado de { $square } solo puede ir hacia delante
lasca-nothing-to-jump = en { $square } no hay ningún enemigo que saltar
lasca-not-one-step = de { $from } a { $to } no se llega con un paso en diagonal
lasca-position-shape = una posición se escribe con siete filas unidas por /, un espacio y el bando al que le toca, w o b
lasca-position-rank = la fila { $rank } tiene { $expected } casillas de juego, pero la posición da { $found }
lasca-position-letter = la columna «{ $text }» de { $square } solo puede llevar w, W, b y B; una casilla vacía es -
lasca-position-alternates = la columna «{ $text }» de { $square } alterna colores: todas las piezas de su dueño deben ir encima de los prisioneros
lasca-position-too-many = hay más de { $max } piezas de { $side }

lasca-figure-columns = Columnas a mitad de partida. Los oficiales llevan una estrella y una franja dorada.
lasca-figure-start = La posición inicial.
lasca-figure-capture = Las negras han saltado de e5 a c3, y llevan un prisionero blanco.
lasca-figure-freed = Las blancas saltan esa columna y se llevan solo la pieza de arriba. El prisionero de c3 vuelve a ser libre.

lasca-option-captures-label = Capturas
lasca-option-captures-multiple = Saltos en cadena
lasca-option-captures-single = Un salto
lasca-preset-single-label = Un solo salto
