### Model-made translation of en-server.ftl.

serve-address = Ludoteca está en { $address }
serve-owner = Tu enlace propio, que además muestra todo el historial: { $link }
serve-alone = Solo se abre en este ordenador; --lan deja entrar a los móviles de tu red. Ctrl-C lo detiene.
serve-shared = Para tus amigos: { $address }

web-other-host = este servidor no responde al nombre «{ $host }»; su dueño puede permitirlo con --public-url
web-other-origin = una página de «{ $origin }» no puede usar este servidor; si esa es su propia dirección, su dueño debe indicarla con --public-url
web-no-such-route = esa ruta no existe; este servidor tiene la versión 1, en /api/v1
web-wrong-method = esta ruta no admite ese método
web-malformed = no se puede leer la petición: { $why }
web-no-token = hace falta un token de POST /api/v1/visitors
web-history-failed = el servidor no puede usar su historial; su terminal dice por qué
web-unreadable-game = la partida { $id } está dañada y no se puede leer; el terminal del servidor dice cómo arreglarla
web-failed = el servidor ha fallado; prueba otra vez
web-no-such-table = esa mesa no existe. Revisa el enlace o pide uno nuevo
web-seat-count = el número de puestos de este juego es { $seats }, no { $found }
web-unknown-bot = aquí no hay ningún bot «{ $text }»; este juego tiene { $known }
web-custom-bot = Un bot de quien administra este servidor
serve-custom-bot = Tu bot está en la lista de rivales de cada juego, como { $name }.
web-bot-option = aquí un bot solo admite ms, nodes y depth, no «{ $text }»
web-which-exercise = indica el id de una partida guardada y un ply, o una lesson y un number, o un game; una seed necesita un grade (easy, medium o hard) o un motif
web-which-result = un result es solved, helped o missed
web-still-secret = esta partida no ha terminado, y su registro desvelaría sus secretos

web-server-full = el servidor ha llegado a su límite de { $max } conexiones; prueba más tarde
web-address-full = tu dirección ha llegado a su límite de { $max } conexiones; cierra algunas pestañas
web-tables-full = el servidor ha llegado a su límite de { $max } mesas abiertas; prueba más tarde
web-table-crowded = esta mesa ha llegado a su límite de { $max } conexiones
web-too-fast = son demasiadas peticiones a la vez; espera unos segundos
web-busy = el servidor está ocupado con el historial; prueba dentro de un momento
web-coach-busy = el entrenador está ocupado; prueba dentro de un momento
web-too-large = eso supera el límite de { $max } bytes
web-bad-frame = un mensaje es texto JSON de { $max } bytes como máximo
web-fell-behind = esta conexión se ha quedado muy atrás; vuelve a conectarte
web-board-too-large = un tablero de { $size } es demasiado grande para el navegador, cuyo límite es de { $max } por lado
web-too-many-moves = una partida en el navegador tiene { $max } jugadas como máximo
web-bot-too-slow = aquí un bot puede pensar { $max } ms como máximo
web-name-too-long = un nombre tiene { $max } caracteres como máximo
web-label-too-long = el nombre de un bot o una nota tiene como máximo { $max } caracteres
web-over-quota = las partidas de un visitante pueden ocupar { $mb } MB en este servidor, y no caben más; borra algunas o pide al dueño que aumente --quota
web-history-full = este servidor no admite más partidas de visitantes, porque su historial ha llegado a { $mb } MB; su dueño puede borrar algunas o aumentar --quota
web-bad-clock = un reloj tiene de 1 a { $max } segundos, y suma como máximo { $increment } por jugada
web-import-too-long = un archivo puede tener hasta { $max } partidas y tardar hasta { $seconds } s en leerse; divídelo o usa ludoteca import
web-export-too-large = eso supera el límite de { $max } partidas o { $mb } MB; usa ludoteca export --all

web-no-hello = el primer mensaje debe ser un hello
web-not-seated = no tienes puesto en esta mesa
web-seat-taken = ese puesto está ocupado
web-which-seat = ocupas varios puestos; levántate de uno antes de tomar otro
web-has-begun = la partida ha empezado, así que los puestos no cambian
web-curtain-down = la mano está oculta; pide verla primero
web-not-begun = la partida empieza cuando todos los puestos estén ocupados
web-stale-move = la posición ha cambiado desde que se eligió esa jugada
web-not-away = un bot solo puede sustituir a quien se haya ido de una mesa de tres o cuatro
web-not-now = eso no se puede pedir ahora
web-no-offer = esa propuesta ya no sigue en pie
