### The review of a game's pace, and the files that hold replays.

pace-pattern-1-1 = 1-1
pace-pattern-1-2 = 1-2
pace-pattern-1-2-1 = 1-2-1
pace-pattern-1-2-2-1 = 1-2-2-1
pace-pattern-one-number = Un número
pace-pattern-two-numbers = Otras parejas
pace-pattern-several-numbers = Varios números
pace-pattern-mine-count = Recuento de minas
pace-pattern-guess = Sin demostrar
pace-no-stall = no hubo ningún parón
pace-stalls = { $count ->
        [one] un parón duró { $longest } s, antes de la jugada { $number }
       *[other] { $count } parones sumaron { $seconds } s; el más largo, de { $longest } s, fue antes de la jugada { $number }
    }
pace-slowest = el patrón más lento fue «{ $pattern }», con { $seconds } s por jugada, frente a { $usual } s cuando bastaba un número
pace-clicks = hicieron falta { $clicks } clics. Una solución corta lleva { $short } con banderas, o { $par } sin ellas
pace-clicks-lost = terminó en el clic { $clicks }. Una solución corta de todo el tablero lleva { $short } con banderas, o { $par } sin ellas
pace-waste = { $count ->
        [0] todos los clics ganaron algo
        [one] un clic no ganó nada: { $kinds }
       *[other] { $count } clics no ganaron nada: { $kinds }
    }
pace-no-other-waste = no se desperdició ningún otro clic
pace-count-no-effect = { $count } sin efecto
pace-count-unused-flag = { $count ->
        [one] 1 bandera que no sirvió para despejar
       *[other] { $count } banderas que no sirvieron para despejar
    }
pace-count-cleared-flag = { $count } para quitar una bandera
pace-count-no-gain = { $count } en el borde de una zona vacía
pace-waste-no-effect = { $count ->
        [one] el clic en { $square } no hizo nada
       *[other] { $count } clics en { $square } no hicieron nada
    }
pace-waste-unused-flag = la bandera de { $square } no sirvió para despejar nada
pace-waste-cleared-flag = la bandera de { $square } se volvió a quitar
pace-waste-no-gain = el clic en { $square } solo abrió lo que un 0 habría abierto de todos modos
pace-stall = { $click ->
        [flag] poner la bandera en
        [unflag] quitar la bandera de
        [chord] despejar alrededor de
       *[open] abrir
    } { $square } llevó { $seconds } s
pace-stall-provable = los números ya lo demostraban
pace-stall-forced = ninguna casilla era segura, así que el tiempo se fue en elegir al azar
pace-stall-missed = los números no lo pedían, pero demostraban que { $square } era segura
pace-stall-easier = mientras tanto había una casilla más fácil: bastaba un número cada vez para ver que { $square } era segura
pace-loss-slip = la partida se perdió por un descuido: los números demostraban que { $square } era una mina
pace-loss-needless = la partida se perdió por un riesgo innecesario: { $square } tenía un { $risk }, y { $safe } era segura
pace-loss-forced = la partida se perdió por un riesgo forzoso: ninguna casilla era segura; { $square } tenía un { $risk }, y el mínimo era un { $least }

## Files

mines-replay-cut-short = la repetición { $name } se corta antes del final; puede que el archivo esté incompleto
mines-replay-damaged = empieza como una repetición en formato { $name }, pero el resto está dañado
mines-replay-version = está en la versión { $version } de { $name }, que no leemos
mines-replay-too-long = una repetición puede tener como máximo { $max } eventos del ratón
mines-replay-other-rules = la repetición es de una variante en la que los clics no hacen lo mismo que en el juego clásico
mines-replay-time = el tiempo de la repetición retrocede, o pasa de diez días
mines-replay-no-click = ningún clic de la repetición abre una casilla
mines-replay-not-won = la repetición dice que la partida se ganó, pero sus clics no despejan el tablero
mines-replay-not-lost = la repetición dice que la partida no se ganó, pero sus clics despejan el tablero
mines-replay-unfinished = la repetición termina antes que la partida
mines-rawvf-number = la repetición necesita una línea con { $key }: y un número entero
mines-rawvf-board = las filas bajo Board: deben formar un tablero de { $size }, con * para una mina y 0 para las demás casillas
mines-rawvf-event = «{ $text }» no es un evento del ratón como 1.25 lc 3 2 (40 24)
mines-rawvf-position = RAWVF no puede guardar una partida que empezó con casillas abiertas
mines-rawvf-untimed = RAWVF es una repetición en tiempo real, y las jugadas de esta partida no se cronometraron
mines-save-lacks = a la partida guardada le falta una línea { $key }; puede que el archivo esté incompleto
mines-save-other = es una partida guardada de { $name }, de Simon Tatham, y de sus juegos solo tenemos Mines
mines-save-move = «{ $text }» no es una jugada de Mines, de Simon Tatham
mines-save-solved = aquí se pidió la solución, así que la partida solo se lee hasta este punto
