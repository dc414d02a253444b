### Model-made translation of en-web.ftl.

page-theme = Cambiar entre claro y oscuro
page-close = Cerrar
page-cancel = Cancelar
page-unreachable = El servidor no responde. Revisa la conexión y prueba otra vez.
page-fault = Esta página tiene un fallo propio; la conexión funciona. Prueba a recargarla.
page-dead-end = Nada que mostrar
page-missing = Esa página no existe.
page-to-games = Ver los juegos
page-about = Acerca de Ludoteca
page-privacy = No hay cuentas. Este navegador guarda un código al azar, en su almacenamiento y en una cookie, con el que conserva sus puestos y encuentra sus partidas. Quien lleva este servidor puede ver todas las partidas que se juegan en él.

page-welcome = Cinco juegos clásicos
page-welcome-more = Juega contra un bot o envía un enlace a un amigo. No hace falta registrarse.
page-with-friend = Con un amigo
page-options = Opciones
page-at-move = jugada { $count }
page-no-move-yet = aún sin jugadas
page-solved = Resuelto
page-waiting-tables = Esperando jugadores
page-open-seats = { $count ->
        [one] { $count } puesto libre
       *[other] { $count } puestos libres
    }
page-rules-of = { $game }: cómo se juega
page-play-game = Jugar a { $game }
page-new = Nueva partida de { $game }
page-players = Jugadores
page-width = Ancho
page-height = Alto
page-out-of-range = { $label }: escribe un número entero del { $min } al { $max }.
page-seat-here = Una persona, en este dispositivo
page-seat-friend = Un amigo, con un enlace
page-clock = Reloj
page-clock-help = El tiempo de cada jugador y lo que le suma cada jugada
page-clock-choice = { $minutes } min + { $seconds } s
page-your-name = Tu nombre
page-optional = Opcional

page-invite = Invitar
page-invite-friend = Envía este enlace a un amigo
page-invite-watch = Cualquiera que tenga este enlace puede mirar
page-link = El enlace a esta mesa
page-copy = Copiar
page-copied = Enlace copiado.
page-qr = El enlace como código QR
page-loopback = El enlace solo se abre en este ordenador. Para que entren los móviles de tu red, arranca el servidor con:
page-lan = ludoteca serve --lan
page-which-bot = El bot
page-seat-bot = Que juegue un bot
page-invited = Tienes una invitación de { $name }
page-seat-free = Hay un puesto esperándote
page-time-control = Cada jugador tiene { $minutes ->
        [one] { $minutes } minuto.
       *[other] { $minutes } minutos.
    }
page-increment = Cada jugada suma { $seconds ->
        [one] { $seconds } segundo.
       *[other] { $seconds } segundos.
    }
page-sit = Jugar como { $seat }
page-sit-with = Jugar como { $seat }, con { $partner }
page-change-seat = Cambiarme aquí
page-stand = Dejar el puesto
page-remove-bot = Quitar el bot
page-add-person = Añadir a una persona en este dispositivo
page-their-name = Su nombre
page-add-as = Añadir como { $seat }
page-cover = Que juegue un bot
page-covered = mientras tanto juega un bot

page-connecting = Conectando…
page-connected = Conectado
page-reconnecting = Reconectando…
page-too-much-waiting = Hay demasiadas jugadas esperando al servidor. Se enviarán cuando responda.
page-unsaved = El servidor no puede guardar esta partida ahora. La partida sigue, y se guardará cuando se arregle.
page-watchers = { $count ->
        [one] { $count } espectador
       *[other] { $count } espectadores
    }
page-watching = Estás mirando.
page-you = Tú
page-bot = { $name ->
        [random] Bot aleatorio
        [mcts] Bot Montecarlo
        [master] Bot maestro
        [minimax] Bot calculador
        [memory] Bot que cuenta cartas
        [network] Red neuronal
        [quick] Bot rápido
        [spectrum] Bot del Spectrum
       *[other] Bot { $name }
    }
page-bot-baralla = Baralla { $version }
page-open-seat = Puesto libre
page-away = ausente
page-waiting = { $count ->
        [one] Esperando a un jugador
       *[other] Esperando a { $count } jugadores
    }
page-your-turn = Te toca
page-you-won = Has ganado
page-cleared = Completado
page-ending-resignation = { $who }: derrota por abandono.
page-ending-time = { $who }: derrota por tiempo.
page-ending-forfeit = { $who }: derrota por descalificación.
page-ending-agreement = Los jugadores lo acordaron.
page-ending-adjudication = La partida no se jugó hasta el final.
page-low-time = Quedan diez segundos.
page-played = { $who }: { $move }.
page-new-game = Nueva partida.
page-taken-back = { $count ->
        [one] Se ha deshecho una jugada.
       *[other] Se han deshecho { $count } jugadas.
    }
page-rematch = Revancha
page-take-back = Deshacer
page-replay = Repasar
page-zoom = Ampliar
page-sound = Sonido
page-offer-takeback = { $who } pide deshacer { $count ->
        [one] una jugada.
       *[other] { $count } jugadas.
    }
page-offer-rematch = { $who } propone la revancha.
page-asked-takeback = Has pedido deshacer { $count ->
        [one] una jugada.
       *[other] { $count } jugadas.
    }
page-asked-rematch = Has propuesto la revancha.
page-offer-waiting = { $count ->
        [one] Falta que acepte { $names }.
       *[other] Falta que acepten { $names }.
    }
page-offer-waiting-too = { $count ->
        [one] También falta que acepte { $names }.
       *[other] También falta que acepten { $names }.
    }
page-offer-gone = Tu propuesta se ha rechazado o retirado.
page-accept = Aceptar
page-decline = Rechazar
page-keyboard = Jugar con el teclado
page-type-move = Escribe una jugada

page-hint = Pista
page-show-move = Ver la jugada
page-coach-thinking = El entrenador está pensando…
page-next-level = Subir de nivel
page-nothing-judged = No hay ninguna jugada que analizar.
page-mistakes-left = Jugada { $number } · { $count ->
        [0] el último error
        [one] queda un error más
       *[other] quedan { $count } errores más
    }

page-board = El tablero
page-empty = vacía
page-place-here = Jugar { $square }
page-keys-stones = Las flechas recorren el tablero, e Intro pone una ficha.

page-history-all = Como este servidor es tuyo, ves todas las partidas de su historial.
page-history-own = Estas son las partidas de este navegador. Con el enlace que el servidor da a su dueño se ven todas.
page-which-game = El juego
page-all-games = Todos los juegos
page-moves = { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
page-more = Ver más
page-import = Importar
page-import-options = Opciones de importación
page-import-as-stated = Como diga el archivo
page-import-encoding = Codificación de los nombres
page-import-skip = Omitir las partidas que no se puedan leer
page-encoding-western = Europa occidental
page-encoding-central = Europa central
page-encoding-cyrillic = Cirílico
page-encoding-baltic = Báltico
page-import-nothing = No se ha guardado nada de este archivo.
page-import-many = { $done } de { $count } archivos leídos. Partidas nuevas: { $stored }. Ya estaban: { $known }.
page-import-options-set = Opciones de importación (en uso: { $count })
page-export = Exportar
page-export-all = Exportar todo
page-exported = Se ha exportado todo, salvo las partidas sin terminar que tienen cartas o minas ocultas.
page-game-number = Partida { $id }
page-place = Jugada { $place } de { $count }
page-position = La posición
page-first = El principio
page-previous = Jugada anterior
page-autoplay = Reproducir
page-next = Jugada siguiente
page-last = El final

page-device = Usar en otro dispositivo
page-device-help = Abre este enlace en tu otro dispositivo. Los dos tendrán las mismas partidas y los mismos puestos.
page-device-secret = No compartas este enlace. Quien lo tenga puede jugar por ti, ver tus cartas y borrar tus partidas.
page-device-link = Tu enlace secreto
page-device-loopback = Solo este ordenador llega al servidor. Para que entren otros dispositivos de tu red, arráncalo con:
page-device-question = ¿Compartir las partidas con el dispositivo que creó este enlace?
page-device-caution = Los dos tendrán las mismas partidas y los mismos puestos, también los que este navegador tiene ahora. Sigue solo si el enlace lo has creado tú.
page-device-agree = Compartir
page-device-done = { $count ->
        [0] Los dos dispositivos ya comparten sus partidas.
        [one] Los dos dispositivos ya comparten sus partidas, incluida una de este navegador.
       *[other] Los dos dispositivos ya comparten sus partidas, incluidas { $count } de este navegador.
    }
page-device-same = Este navegador ya tiene las partidas de ese enlace.
page-link-failed = Este enlace no ha funcionado
page-device-unknown = El servidor no tiene partidas para él, así que puede estar mal escrito. No ha cambiado nada. Crea el enlace otra vez, en el dispositivo que tiene tus partidas.
page-owner-unknown = No es el enlace del dueño de este servidor: está mal escrito o ha caducado. No ha cambiado nada. El servidor muestra el enlace correcto al arrancar.
