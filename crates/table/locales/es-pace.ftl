### Games against the clock: their figures, statistics, drills and races.

pace-seconds = { $seconds } s
pace-3bv = 3BV { $par }
pace-3bv-done = 3BV { $done } de { $par }
pace-speed = { $speed } 3BV/s
pace-efficiency = eficiencia { $percent }%
pace-estimate = estimado { $seconds } s
pace-title = Ritmo
pace-untimed = solo una partida de Buscaminas con los tiempos de sus jugadas tiene un ritmo que repasar
pace-stalled = llegó tras un parón de { $seconds } s
verdict-stall = parón { $seconds } s
summary-stall = el parón más largo duró { $seconds } s, antes de la jugada { $number }
pace-before-move = Antes de la jugada { $number }
pace-stall-chip = Jugada { $number }: { $seconds } s
pace-loss-chip = El clic que perdió
pace-chart = 3BV hecho a lo largo del tiempo. Los parones más largos van sombreados.
pace-waste-title = Clics que no ganaron nada
pace-kind-no-effect = Sin efecto
pace-kind-unused-flag = Banderas que ningún despeje usó
pace-kind-cleared-flag = Banderas quitadas
pace-kind-no-gain = Casillas que un 0 habría abierto
pace-pattern-headings =
    Patrón
    Jugadas
    Segundos
    Media
page-replay-pace = Repetición y ritmo
page-replay-speed = Velocidad de la repetición
hint-pace = ritmo
hint-next-stall = otro parón
hint-next-waste = clic perdido
hint-drill = práctica
hint-faster = más rápido
hint-slower = más lento
hint-rival = rival

## Statistics

tab-speed = Velocidad
speed-headings =
    Victorias
    Media
    Últimas 10
    3BV/s
    Eficiencia
    Racha/mejor
speed-short-headings =
    Tablero
    Jugador
    Band.
    Vict.
    Media
    Últ. 10
    3BV/s
    Efic.
    Racha
speed-flags = con banderas
speed-no-flags = sin banderas
speed-with = sí
speed-without = no
speed-none = Gana una partida de Buscaminas sin ayuda, o importa tus repeticiones, y aquí verás tus medias.
speed-plot = { $game }, { $player }, { $flags }: el tiempo de cada victoria, desde la más antigua
speed-plot-about = Las últimas { $count } victorias, desde la más antigua. La línea es la media de diez.

## Drills

drill-title = Práctica
drill-about = Problemas cronometrados de los patrones que más te cuestan en tus partidas
drill-slowest = Practicar los patrones más lentos
drill-how = En cada uno de los { $count } problemas, abre una casilla segura lo antes posible. Hacen falta estos patrones:
drill-pattern = { $count ->
        [0] { $pattern }
       *[other] { $pattern }: { $seconds } s por jugada en las últimas partidas
    }
drill-place = Práctica { $place }/{ $count }
drill-result = { $right ->
        [0] { $pattern }: ninguno de { $count } a la primera
       *[other] { $pattern }: { $right } de { $count } a la primera, en { $seconds } s de media
    }
drill-again = Otra práctica
drill-start = Empezar
drill-unknown = «{ $text }» no es un patrón que se pueda practicar{ $hint }; los que hay son { $known }

## Races

race-against = Competir contra
race-nobody = Nadie
race-level = { $name }, { $speed } 3BV/s
race-best = Tu récord ({ $seconds } s)
race-ahead = Ganaste la carrera por { $seconds } s
race-behind = Perdiste la carrera por { $seconds } s
race-friends = Carrera con amigos
race-title = Carrera: { $game }
race-invite = Invita a tus amigos a la carrera
race-invited = Te invitan a una carrera
race-about = Todos despejan el mismo tablero desde la misma casilla, y de los demás solo ven cuánto llevan.
race-join = Unirse a la carrera
race-leave = Dejar la carrera
race-start = Empezar la carrera
race-wait = Podrá empezar cuando se una alguien más
race-get-ready = La carrera empieza en tres segundos.
race-go = ¡Ya!
race-you-won = Ganaste la carrera
race-no-winner = Nadie despejó el tablero
race-result-lost = pisó mina
race-result-resigned = abandonó
race-hit = ese clic dio en una mina; el tablero se mostrará cuando todos hayan terminado
race-not-solo = solo el Buscaminas tiene carreras
race-needs-server = una carrera con amigos necesita un servidor
race-needs-two = una carrera necesita al menos dos jugadores
race-full = una carrera tiene como máximo { $max } jugadores
race-has-begun = la carrera ya ha empezado
race-not-begun = la carrera no ha empezado
race-no-board = en este tablero la primera casilla termina la partida; elige otras opciones
