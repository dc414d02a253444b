### Model-made translation of en.ftl.

status-to-move = Turno: { $seat }
status-wins = Victoria: { $winners }
status-draw = Empate
status-won = Victoria
status-lost = Derrota
status-ended = { $result }, por { $kind ->
        [resignation] abandono
        [time] falta de tiempo
       *[forfeit] descalificación
    } de { $seat }
status-agreed = { $result } de común acuerdo
status-adjudicated = { $result } (sin jugar hasta el final)
status-decisive = Una victoria
player-named = { $name }
player-level = { $name } (nivel { $number })
player-adaptive = { $name } (nivel { $whole },{ $tenths })
player-unnamed = Jugador
player-no-name = Sin nombre
game-over = la partida ha terminado
move-refused = jugada { $number } ({ $text }): { $why }
no-such-ply = no hay posición tras { $ply } jugadas: la partida tiene { $count }
no-such-seat = no existe el puesto { $seat }: { $last ->
        [0] este juego solo tiene el puesto 0
       *[other] los puestos van del 0 al { $last }
    }

in-file = { $path }: { $why }
file-unreadable = no se puede leer { $path }: { $why }
file-is-folder = { $path } es una carpeta; indica los archivos que contiene
file-foreign-too-large = no contiene registros nuestros, y un archivo en otro formato puede tener { $max } MB como máximo
file-too-large = { $path } supera el límite de { $max } MB
file-not-text = { $path } no es texto UTF-8; guárdalo como UTF-8
file-no-text = es un archivo binario de un tipo que no leemos; si es texto, indica su codificación (Opciones de importación en el navegador; --encoding NOMBRE en la línea de órdenes)
file-no-game = no contiene ninguna partida en los formatos que leemos ({ $formats }); un registro necesita una línea como «game: lasca»
file-unread = está en formato { $name }, que no leemos
file-unread-archive = es un archivo comprimido { $name }; descomprímelo y usa los archivos que contiene
file-unread-database = es una base de datos SQLite; si es un historial de Ludoteca, apunta LUDOTECA_HOME a su carpeta y ejecuta «ludoteca export --all»
file-unread-openings = es una lista de aperturas de Gomocup, no de partidas; un match la acepta como --openings
file-encoding-unknown = «{ $text }» no es una codificación que conozcamos; algunas son utf-8, windows-1250, windows-1251, gbk, big5 y shift_jis
file-undecodable = un nombre u otro texto no se ha podido leer como { $encoding }; para leerlo, indica la codificación del archivo, como windows-1250 o gbk (Opciones de importación en el navegador; --encoding NOMBRE en la línea de órdenes)
file-charset-unused = el archivo declara el juego de caracteres «{ $text }», pero se ha leído todo como { $encoding }; si no es así, indica su codificación (Opciones de importación en el navegador; --encoding NOMBRE en la línea de órdenes)
file-line-skipped = «{ $text }» no es de ninguna partida, y se ha omitido
file-mixed-formats = aquí empieza una partida en otro formato ({ $format }); ponla en un archivo aparte
file-first-of-many = esta es la primera de { $count } partidas; importa el archivo para tenerlas todas
file-rules-fitted = el archivo no indica las reglas, y sus jugadas solo encajan con { $rules }
file-foul = derrota de { $seat } por la jugada ilegal { $text }: { $why }
file-result-conflict = el resultado del archivo es «{ $stated }», pero con las reglas { $rules } sus jugadas dan «{ $status }»; si se jugó con otras reglas, indícalas (Opciones de importación en el navegador; JUEGO --file RUTA, o import --game JUEGO en la línea de órdenes)
file-warning-repeated = { $why }; { $count ->
        [one] lo mismo una vez más
       *[other] lo mismo { $count } veces más
    }
file-more-warnings = más avisos, que no se muestran: { $count }
format-unknown = una partida de { $game } no se puede escribir como «{ $text }»{ $hint }; sus formatos son { $known }
record-unknown-field = un registro no tiene el campo «{ $text }»{ $hint }; sus campos son { $known }
record-no-colon = escribe dos puntos después de { $key }
record-field-twice = { $key } ya aparece en la línea { $first }
record-field-unclear = esto se ha tomado por parte de la partida anterior; si es de la siguiente, ponlo debajo de su línea «game:»
record-bad-value = { $key } debe ser { $expected }, no «{ $text }»
record-expects-number = un número entero
record-expects-click = las jugadas anteriores al clic, los milisegundos desde la última y el clic, como 12/250/chord:c4
record-expects-step = un cambio de tiempo y de lugar que no salga del tablero, como 20,-3,5
record-wasted-at = los clics deben seguir el orden de las jugadas, y no ser más de los que cuenta wasted-clicks
record-expects-switch = true o false
record-expects-time = una fecha y hora como 2026-03-14T15:09:00Z
record-expects-ending = resignation, time, forfeit o adjudication, y después el número del puesto que perdió; o, si hay empate, solo agreement o adjudication
record-expects-uuid = 32 cifras hexadecimales, como las escribe export
record-expects-clock = segundos, o segundos+incremento, como 300+5, hasta 86400
record-time-left = «time-left» necesita una línea «clock» y un número por puesto
record-expects-winners = none, o números de puesto contados desde 0
record-version = este registro es de la versión { $found }, y este programa lee de la 1 a la { $known }
record-no-game = el registro no dice de qué juego es, como en «game: lasca»
record-players = el número de jugadores del registro es { $found }, pero el de puestos del juego es { $seats }
too-many-moves = una partida tiene { $max } jugadas como máximo
record-too-long = un registro supera el límite de { $max } MB
record-times = el número de tiempos ({ $times }) no coincide con el de jugadas ({ $moves })
record-opening-moves = la apertura no puede ser más larga que las { $moves } jugadas de la partida
record-other-outcome = las jugadas no dan esos ganadores; terminan en «{ $status }»

plain-pick-game = Elige un juego por su número, o escribe uno como gomoku:size=19.
plain-no-such-game = elige un número del 1 al { $count }
seated = { $seat }: { $player }
not-saved = Esta partida no se está guardando: { $why }
plain-welcome = Escribe help para ver las órdenes.
plain-commands =
    hint    te dice dónde mirar y, después, la jugada
    undo    deshace tu última jugada
    resign  da la partida por perdida
    rules   muestra las reglas
    help    muestra esta ayuda
    quit    sale de la partida
plain-review = Para ver dónde se decidió la partida: ludoteca review { $id }
plain-pick-hint = También puedes escribir el número de una jugada de la lista.
plain-no-such-number = elige un número del 1 al { $count }, o escribe una jugada
plain-plays = Jugada de { $seat }: { $played }
nothing-to-undo = no hay ninguna jugada tuya que deshacer
undo-after-time = una derrota por tiempo no se puede deshacer
undo-after-secrets = la partida no puede seguir, porque su análisis muestra las cartas de todos
plain-pass = Pasa el teclado a { $seat } y pulsa Intro.

openings-none = no contiene ninguna apertura
openings-finished = esta apertura termina la partida
openings-odd-offsets = los desplazamientos van por pares, dx,dy, y sobra un número
openings-off-board = el desplazamiento { $offset } se sale de un tablero de { $size }

history-no-folder = no hay ninguna carpeta donde guardar el historial; define LUDOTECA_HOME
history-damaged = { $path } está dañado o no es un historial. No se ha tocado. Para empezar uno nuevo, ejecuta «ludoteca export --all > rescued.txt» para sacar las partidas que queden, aparta el archivo e impórtalas
history-lost = { $path } está dañado o no es un historial, y no se puede leer ninguna partida. No se ha tocado; apártalo para empezar uno nuevo
history-read-only = { $path } o su carpeta es de solo lectura, así que el historial se puede leer pero no cambiar
history-salvaged = { $path } está dañado y no se ha tocado. Partidas que se han podido leer: { $saved }. { $lost ->
        [0] No consta que se haya perdido ninguna.
       *[other] Perdidas, por número: { $ids }.
    } Para recuperarlas, ejecuta «ludoteca export --all > rescued.txt», aparta el archivo dañado y ejecuta «ludoteca import rescued.txt»
history-unreadable = la partida { $id } no se puede leer ({ $why }). Para arreglarla, ejecuta «ludoteca export { $id } > game.txt», corrige ese archivo e impórtalo; o bórrala con «ludoteca delete { $id }»
history-record-erased = parte de su registro se ha borrado
history-no-games = no hay partidas en { $path }; si tu historial está en otra carpeta, define LUDOTECA_HOME
history-not-saved = { $count ->
        [one] No se ha podido guardar una partida
       *[other] No se han podido guardar { $count } partidas
    }: { $why }.
history-rescued = No se ha perdido nada. Cuando el historial vuelva a funcionar, ejecuta «ludoteca import» con este archivo: { $path }
history-rescued-below = Copia las líneas siguientes en un archivo. Cuando el historial vuelva a funcionar, ejecuta «ludoteca import» con él.
history-newer = { $path } es de una versión más nueva de Ludoteca. No se ha tocado; actualiza el programa para abrirlo
history-failed = { $path }: { $why }
history-no-such-game = la partida { $id } no está en el historial
history-in-use = la partida { $id } se está jugando en otra ventana; sal de ella allí primero
history-at-table = la partida { $id } la están jugando unos visitantes en el navegador, y solo puede seguir en su mesa
history-none-unfinished = no hay ninguna partida tuya a medias que continuar
history-finished = la partida { $id } ha terminado; puedes verla con «ludoteca show --id { $id }»
history-foreign-bot = «{ $bot }» no es un bot incluido, y un nombre guardado nunca arranca un programa; indica el rival con «ludoteca resume { $id } --vs BOT»
history-empty = Aquí todavía no hay nada.
history-empty-for = Aquí no hay nada de { $game }.
history-no-times = Gana una partida de Buscaminas y tu tiempo aparecerá aquí.
history-more = { $shown } de { $count } partidas; --limit N muestra más.
history-imported = { $stored ->
        [0] No se ha guardado ninguna partida nueva
        [one] Guardada como partida { $numbers }
       *[other] Se han guardado { $stored } partidas, con los números { $numbers }
    }{ $known ->
        [0] .
        [one] ; una ya estaba.
       *[other] ; { $known } ya estaban.
    }{ $updated ->
        [0] {""}
       *[other] {" "}Puestas al día o arregladas, por número: { $ids }.
    }{ $skipped ->
        [0] {""}
       *[other] {" "}Omitidas por errores: { $skipped }.
    }
import-refused = no se ha guardado nada{ $good ->
        [0] {""}
       *[other] ; con --skip-bad se guardarían las partidas buenas ({ $good })
    }
import-warning-shared = { $why }; lo mismo ocurre con { $count ->
        [one] otro archivo
       *[other] otros { $count } archivos
    }
delete-title = Borrar
delete-question = { $count ->
        [one] ¿Borrar para siempre la partida { $id }?
       *[other] ¿Borrar para siempre estas { $count } partidas?
    }
delete-prompt = { $question } (sí/no)
delete-done = { $count ->
        [0] No se ha borrado nada.
        [one] Se ha borrado la partida { $id }.
       *[other] Se han borrado { $count } partidas.
    }
hint-delete = borrar
history-unfinished = A medias
history-won-by = Victoria: { $winners }
history-assisted = con ayuda
history-games-headings =
    N.º
    Fecha
    Juego
    Jugadores
    Jugadas
    Resultado
history-studies-headings =
    N.º
    Fecha
    Juego
    Título
    Jugadas
history-results-headings =
    Jugador
    Juego
    Rival
    Ganadas
    Empates
    Perdidas
    Con ayuda
history-times-headings =
    Juego
    Jugador
    Segundos
    3BV
    3BV/s
    Eficiencia
    N.º
    Nota

solve-unproven = Sin demostrar: { $why }.
solve-lacks = el resolutor de { $game } no admite { $flag }
solve-won = Victoria forzada de { $seat }.
solve-book = Lo dice el libro de aperturas resueltas.
solve-line = Contra una defensa tenaz: { $line }
solve-moves =
    { $count ->
        [one] Jugada ganadora: { $moves }
       *[other] Jugadas ganadoras: { $moves }
    }
solve-value = Valor, con { $seat } como Izquierda: { $value }
solve-value-long = El valor es demasiado largo para escribirlo.
solve-heat = Media { $mean }, temperatura { $temperature }.
solve-odds-legend = Probabilidad de mina, en porcentaje: o es segura, * una mina y . abierta. Distribuciones posibles: { $layouts }.
