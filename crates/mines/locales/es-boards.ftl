### Model-made translation of en-boards.ftl.

mines-counter = Minas por marcar: { $left }
mines-panel-won = ◆ mina
mines-panel-lost =
    ! mina pisada
    ✱ mina
    X mal marcada
keys-mines =
    Flechas, hjkl  mover el cursor; RePág, AvPág, Inicio y Fin saltan
    Intro, clic    abrir una casilla; sobre un número, despejar
    Clic derecho   poner o quitar una bandera; también con f
    Clic central   despejar alrededor de un número con sus banderas

page-keys-mines = Las flechas recorren el tablero. Intro abre una casilla, o despeja alrededor de un número. F pone una bandera.
page-keys-mines-table = Con Bandera activada, Intro también. N empieza otro tablero.
page-mines-covered = tapada
page-mines-flag = bandera
page-mines-mine = mina
page-mines-hit = la mina que ha explotado
page-mines-wrong = bandera equivocada
page-mines-left = Minas por marcar
page-mines-time = Segundos
page-mines-new = Nuevo
page-mines-new-question = ¿Abandonar este tablero?
page-mines-new-cost = Contará como una derrota.
page-mines-new-agree = Otro tablero
page-mines-flagging = Bandera
page-mines-move-flag = Bandera { $square }
page-mines-move-chord = Alrededor de { $square }
page-mines-is = { $square }: { $what }.
page-mines-opened = { $square }: { $what }. Casillas abiertas: { $count }.
page-mines-help = Un clic derecho o una pulsación larga pone una bandera. Pulsa un número que ya tenga sus banderas para abrir el resto a su alrededor.
page-mines-help-flagging = Un clic o un toque pone una bandera, y una pulsación larga abre la casilla. Pulsa un número que ya tenga sus banderas para abrir el resto a su alrededor.
