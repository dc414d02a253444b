### Model-made translation of en-coach.ftl.

coach-title = Entrenador
coach-thinking = el entrenador está pensando
coach-play = juega { $move }
coach-better = era mejor jugar { $move }
coach-unfair = no hay ayuda en una partida entre personas, salvo que se hayan permitido las pistas al crearla
coach-secret = esta partida tiene secretos, así que solo se puede analizar cuando termine
coach-no-overlay = este juego no tiene nada que mostrar sobre el tablero
coach-no-such-move = la partida solo llega hasta la jugada { $count }
coach-lit = se resalta: { $places }
coach-prefers = la búsqueda prefiere { $best }
coach-no-line = el entrenador no tiene aquí ninguna línea que mostrar
coach-line-status = Línea del entrenador: jugada { $place } de { $count }
coach-end-line = Volver a la posición
coach-next-level = has ganado { $wins } de tus últimas { $games } partidas en este nivel: prueba con { $level }
coach-rating = { $about }. Fuerza: { $rating }

judged-forced = { $move } era la única jugada
judged-best = { $move } fue la mejor jugada
judged-find = { $move } fue un buen hallazgo
judged-good = { $move } fue una buena jugada
judged-lost = { $move } no podía salvar la partida
judged-inaccuracy = { $move } fue una imprecisión
judged-mistake = { $move } fue un error
judged-blunder = { $move } fue un error grave
verdict-forced = forzada
verdict-best = la mejor
verdict-good = buena
verdict-inaccuracy = imprecisión
verdict-mistake = error
verdict-blunder = error grave

review-title = Análisis
review-summary = Resumen
review-assumes = Las opciones son las de un maestro en tu lugar.
review-progress = Analizando: { $done } de { $count } jugadas
review-no-moves = no hay ninguna jugada que analizar
review-graph = Opciones de ganar: { $seat }
review-tally = { $seat }: { $inaccuracies ->
        [one] 1 imprecisión
       *[other] { $inaccuracies } imprecisiones
    }, { $mistakes ->
        [one] 1 error
       *[other] { $mistakes } errores
    }, { $blunders ->
        [one] 1 error grave
       *[other] { $blunders } errores graves
    }
review-move = Jugada { $number }, { $seat }
review-drop = las opciones de ganar bajaron del { $before }% al { $after }%
review-turning-points = Momentos clave
review-no-turning-point = Ninguna jugada fue un error claro.
review-no-faults = no hay ningún error tuyo que corregir
review-try = Jugar desde aquí
review-retry = Corregir mis errores
review-next-fault = Siguiente error
review-show-line = Ver lo que sigue
review-show-better = Ver la línea mejor
review-headings =
    N.º
    Jugador
    Jugada
    Prob.
    Valoración
    Mejor

puzzle-title = Problemas
puzzle-about = Encuentra las jugadas ganadoras, o la casilla segura
puzzle-win = turno de { $seat }: encuentra la jugada que gana seguro
puzzle-safe = abre una casilla que sea segura del todo
puzzle-retry = aquí se jugó { $played }: busca una jugada mejor
puzzle-easy = Fácil
puzzle-medium = Medio
puzzle-hard = Difícil
puzzle-making = Preparando un problema…
puzzle-number = Problema { $seed }
puzzle-mistake = Error { $place } de { $count }
puzzle-right = has acertado
puzzle-wrong = no es esa
puzzle-answered = la réplica es { $reply }
puzzle-none = no se ha encontrado un problema así en este tablero; prueba con otro tamaño u otra dificultad
puzzle-not-offered = no hay problemas de { $game }
puzzle-no-notes = una bandera no vale como respuesta: abre una casilla
puzzle-only-flags = aquí no abras ninguna casilla: pon una bandera sobre una mina
puzzle-flag = pon una bandera en { $square }
puzzle-go-on = sigue
puzzle-decided = has ganado: nada de lo que queda por jugar puede cambiarlo
puzzle-certain = gana estén como estén las cartas de los demás, y jueguen como jueguen
puzzle-not-forced = con esa jugada la victoria no es segura
puzzle-not-certain = los números no demuestran que ahí haya una mina
puzzle-not-asked = esa jugada está permitida, pero no hace lo que se pide
puzzle-loses = después de eso, gana el rival
puzzle-scores-worse = la búsqueda le da un { $after }% de opciones de ganar, y a la mejor jugada un { $best }%
puzzle-no-stock = solo se pueden elegir problemas por motivo en los tableros habituales, y en los niveles que estos tienen
puzzle-no-motif = ningún problema así tiene el motivo { $text }; los motivos son { $known }
puzzle-fitting = Para ti
puzzle-fitting-about = Problemas que siguen tu puntuación
puzzle-daily = Problema del día
puzzle-own-rating = Tu puntuación: { $rating }
puzzle-theme = Tema
puzzle-any-theme = Cualquier tema
puzzle-how = responde con { $choice } --answer JUGADA, o mira la solución con { $choice } --solution
puzzle-next = Siguiente

coach-wins-now = gana la partida
coach-wins = gana contra cualquier defensa
coach-wins-by = gana haga lo que haga el rival, y el juego puede empezar { $line }
coach-lost-anyway = si el rival no falla, todas las jugadas pierden
coach-scores-best = el único motivo es que saca la mejor puntuación en la búsqueda
coach-see-win = aquí puedes asegurarte la victoria
coach-scores-alike = en la búsqueda puntúa casi igual que la mejor
coach-loses-now = pierde la partida en el acto
coach-draws-now = termina la partida en empate
coach-loses-to = tras ella, el rival puede jugar { $reply } y ganar
coach-loses-by = tras ella, el rival puede forzar la victoria, empezando { $line }
coach-misses-win = deja escapar una victoria segura
coach-leaves-theory = había una victoria conocida, y tras esta jugada ya no es segura
coach-scores-worse = el único motivo es su puntuación en la búsqueda, que le responde con { $reply }

# The summary of a review

summary-for = { $seat }, esto es para ti
summary-lost-by-mistake = la partida se decidió en la jugada { $number }: { $move } bajó tus opciones del { $before }% al { $after }%
summary-won-by-mistake = la partida se puso de tu lado en la jugada { $number }, cuando el rival jugó { $move }, y no la dejaste escapar
summary-won-slowly = ganaste poco a poco: ninguna jugada decidió por sí sola la partida
summary-slide = ningún error perdió por sí solo la partida: tus opciones bajaron del { $high }% al { $low }%, sobre todo tras la jugada { $number }, { $move }
summary-lost-by-click = la partida se perdió en la jugada { $number }, { $move }, donde había otra mejor
summary-lost-by-luck = perdiste por mala suerte: tu última jugada fue una apuesta razonable
summary-costliest = tu error más caro fue la jugada { $number }, { $move }
summary-lost-early = ibas por detrás desde el principio, y la jugada { $number }, { $move }, bajó tus opciones del { $before }% al { $after }%
summary-no-mistake = no cometiste ningún error claro
summary-find = { $count ->
        [one] la jugada { $number }, { $move }, fue un buen hallazgo
       *[other] tuviste { $count } buenos hallazgos, el primero en la jugada { $number }, { $move }
    }
summary-habit = un hábito que trabajar: { $habit }
