# What only the static site says.

site-secrets-need-server = un enlace no puede ocultar una mano. Para compartir este dispositivo, abre Opciones y pon a una persona en cada puesto. Para jugar a distancia hace falta un servidor: instala Ludoteca en un ordenador y ejecuta «ludoteca serve --lan»
site-clock-needs-server = para jugar con reloj contra un amigo a distancia hace falta un servidor: instala Ludoteca en un ordenador y ejecuta «ludoteca serve --lan»
site-link-needs-you = en una partida por enlace, un asiento debe ser el tuyo
site-device = Para llevarte tus partidas, expórtalas aquí e importa el archivo en el otro dispositivo. Una partida por enlace sigue allí cuando abres el último enlace de tu amigo. Para tener un solo historial en varios dispositivos hace falta un servidor: instala Ludoteca en un ordenador y ejecuta:
site-privacy = No hay cuentas. Tus partidas se quedan en este navegador y no se envía nada a ningún sitio. Un enlace que compartas lleva su partida y los nombres de los jugadores.
site-history = Estas partidas solo están en este navegador, que puede borrarlas para liberar espacio o tras mucho tiempo sin usarlas. Expórtalas para tener una copia.
site-not-stored = El almacenamiento de este navegador está lleno o no está permitido aquí. Puedes seguir jugando, pero las jugadas nuevas se pierden al cerrar o recargar esta página. Para conservarlas, expórtalas desde Historial.
site-unreachable = No se ha podido descargar una parte del juego. Comprueba la conexión y recarga la página.
site-old-browser = Este navegador es demasiado antiguo para Ludoteca. Actualízalo o prueba con otro.
site-other-tab = Esta partida está abierta en otra pestaña. Toca aquí para seguir en esta.
site-share = Compartir
site-share-title = Quien tenga este enlace verá la partida en esta jugada
site-game-link = El enlace a esta partida
site-send = Enviar…
site-send-move = Envía este enlace a tu amigo. Hará su jugada y te enviará un enlace nuevo.
site-send-result = Envía este enlace para que tu amigo vea cómo ha acabado.
site-shared-game = Partida compartida
site-keep = Añadir a mi historial
site-bad-link = Este enlace está incompleto o se ha alterado. Pídelo de nuevo y cópialo entero.
site-move-first = Juegas con un amigo por enlace. Después de cada jugada tuya, obtienes un enlace para enviárselo.
site-link-joined = juegas con { $seat }. Después de tu jugada, tendrás un enlace para enviar de vuelta
site-link-old = ese enlace es antiguo, así que esta es la partida tal como está ahora
site-link-differs = este enlace tiene otras jugadas que tu partida, así que se guarda como una partida aparte. La tuya sigue en el Historial
site-no-such-table = Esta partida no está en este navegador. Para enviar una partida a alguien, usa el enlace de su página y no la barra de direcciones.
