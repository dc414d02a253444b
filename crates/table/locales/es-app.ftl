### Model-made translation of en-app.ftl.

app-title = Ludoteca
app-motto = cinco juegos clásicos
sentence = { $text }.
seat-by-order = Jugador { $number }
seat-with-colour = { $seat } ({ $colour })
seat-swapped = se han cambiado los colores. { $seat }: { $colour }
window-too-small = Hace falta una ventana de al menos { $width }x{ $height }.
alert-title = Aviso
list-place = { $place } de { $count }

menu-play = Jugar
menu-play-about = Una partida nueva, contra un bot o un amigo
menu-continue = Continuar
menu-continue-about = Sigue una partida que dejaste a medias
menu-history = Historial
menu-history-about = Repasa tus partidas, tus resultados y tus récords
menu-rules = Reglas
menu-rules-about = Cómo se juega a cada juego
menu-browser = Abrir navegador
menu-browser-about = Los mismos juegos e historial, con tableros dibujados
menu-language = Idioma
menu-about = Acerca de
menu-about-about = Quién inventó estos juegos y qué inspiró el programa
menu-quit = Salir

browser-opened =
    Los juegos están abiertos en tu navegador. Si no ha aparecido ninguna ventana, abre este enlace:

    { $link }

    Funcionan hasta que salgas de esta aplicación, y solo en este ordenador. Para invitar a un amigo de tu red, ejecuta: ludoteca serve --lan
browser-failed = El servidor no ha arrancado: { $why }.

about =
    Ludoteca { $version }: cinco juegos clásicos, sus bots y una arena de torneos. Es software libre, con licencia MIT o Apache 2.0.

    Simon Norton inventó el Snort, y Emanuel Lasker, el Lasca. El Buscaminas, la Brisca y el Gomoku son de todos.

    Cada juego se inspira en el programa de otra persona:

    Snort       un programa en Prolog de la Universidad de Oporto
    Lasca       ptoffy/Lasca
    Buscaminas  un Buscaminas escrito en Haskell
    Brisca      anselmobd/baralla, a cuyos seis bots puedes retar
    Gomoku      DW0RKiN/Gomoku, 244 bytes para el ZX Spectrum

setup-start = Empezar partida
setup-variant = Variante
setup-standard = Habitual
setup-custom = A tu gusto
setup-on = Sí
setup-off = No
setup-person = Una persona
setup-person-about = En cada puesto puede jugar una persona o un bot
setup-bot-about = { $about }. Intro fija sus límites, como en { $name }:ms=100
setup-name = Nombre
setup-no-name = ninguno
setup-name-about = Cada nombre tiene sus resultados en el historial
setup-hints = Pistas
setup-hints-about = Si se puede pedir ayuda al entrenador al jugar entre personas
setup-clock = Reloj
setup-clock-about = El tiempo de cada jugador y lo que le suma cada jugada. Con Intro puedes escribir otro en segundos, como 90+5
setup-clock-minutes = { $minutes } min + { $increment } s
setup-clock-seconds = { $seconds } s + { $increment } s

tab-games = Partidas
tab-results = Resultados
tab-times = Récords

status-laying = Colocando las minas…
status-thinking = { $seat }: pensando…
status-moving = Turno: { $seat }
status-paused = En pausa
status-unsaved = ¡Sin guardar!
replay-status = Jugada { $place } de { $count } · { $status }
not-your-turn = no es tu turno
nothing-to-redo = no hay ninguna jugada que rehacer
prompt-move = Jugada:
resign-title = Rendirse
resign-question = ¿Das la partida por perdida?
resign-question-seat = ¿Abandonar como { $seat }?
rematch-title = Nueva partida
rematch-question = ¿Dejas esta partida para luego y empiezas otra?
pass-title = Pasa el teclado
pass-text = { $player }, te toca jugar como { $seat }. Los demás, no miréis.
pass-text-unnamed = { $seat }, te toca. Los demás, no miréis.
bot-forfeits = descalificación de { $seat }: { $why }
bot-never-started = la partida está en pausa porque el programa de { $seat } no ha arrancado: { $why }
bot-fault = el bot ha fallado ({ $why })
bot-last-lines = { $what }. Sus últimas líneas: { $lines }

panel-clock = { $time }  { $seat }
panel-moves = Jugadas
panel-choices = Puedes jugar
panel-more = y { $count } más (Tab)
panel-assisted = (con ayuda)
panel-risks-small = Cuanto más rojo, más riesgo. Arriba a la derecha está la cifra de la casilla del cursor.

key-enter = Intro
key-escape = Esc
key-home = Inicio
key-end = Fin
key-tab = Tab
key-space = Espacio

keys-title = Teclas
keys-stones =
    Flechas, hjkl  mover el cursor
    Intro, clic    poner una ficha; o escribe su casilla, como d4
keys-alone =
    :              escribir una jugada, como :n4 o :flag n4
    V              competir con un nivel o con tu récord
    P              tras la partida, su ritmo
    H, O           pista (otra vez, la jugada); ver los riesgos
    v, A           analizar una partida terminada; estudiarla
    u, r           deshacer, rehacer
    n              otro tablero; el actual se pierde
    q, Esc         al menú; la partida te espera en Continuar
    Ctrl-C         salir
keys-game =
    :              escribir una jugada
    H              pista (otra vez, la jugada)
    L             ver en el tablero la línea de la pista
    v, A           analizar una partida terminada; estudiarla
    u, r           deshacer, rehacer
    Espacio        hacer que el bot juegue ya
    p              pausar una partida entre bots
    R              rendirse
    N              nueva partida; también n, si ya ha terminado
    q, Esc         al menú; la partida te espera en Continuar
    Ctrl-C         salir

hint-autoplay = seguir
hint-back = volver
hint-board = tablero
hint-cancel = cancelar
hint-change = cambiar
hint-choose = elegir
hint-close = cerrar
hint-continue = continuar
hint-done = listo
hint-first = primera
hint-hint = pista
hint-hurry = juega ya
hint-keys = teclas
hint-last = última
hint-menu = menú
hint-next = siguiente
hint-next-fault = otro error
hint-line = ver la línea
hint-better-line = línea mejor
hint-summary = resumen
hint-lesson = lección
hint-next-level = subir nivel
hint-next-list = otra lista
hint-no = no
hint-options = jugadores y opciones
hint-pause = pausa
hint-previous = anterior
hint-quit = salir
hint-redo = rehacer
hint-rematch = revancha
hint-replay = repasar
hint-resign = rendirse
hint-restart = otro tablero
hint-retry = reintentar
hint-review = analizar
hint-rules = reglas
hint-show-cards = ver mis cartas
hint-start = empezar
hint-try = jugar desde aquí
hint-type = escribir
hint-type-move = teclear jugada
hint-undo = deshacer
hint-yes = sí
