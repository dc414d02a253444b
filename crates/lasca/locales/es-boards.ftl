### Model-made translation of en-boards.ftl.

lasca-panel-column = { $square }, desde arriba: { $column }
lasca-capture-forced = Debes capturar
keys-lasca =
    Flechas, hjkl  mover el cursor
    Intro, clic    elegir columna (• puede moverse) y luego destino
    Tab, 1 a 9     elegir de la lista; o escribe la jugada: c3-d4
    Esc            soltar la columna

page-keys-lasca = Las flechas recorren el tablero. Intro elige una columna y, después, su destino. Esc la suelta.
page-lasca-w = de las blancas
page-lasca-b = de las negras
page-lasca-soldier = un soldado { $side }
page-lasca-soldiers = { $count } soldados { $side }
page-lasca-officer = un oficial { $side }
page-lasca-officers = { $count } oficiales { $side }
page-lasca-over = { $upper } sobre { $lower }
page-lasca-movable = puede moverse
page-lasca-held = en la mano
page-lasca-target = un destino
page-lasca-landings = Puede ir a { $squares }.
page-lasca-stepped = { $who }: movimiento de { $from } a { $to }.
page-lasca-jumped = { $who }: salto de { $from } a { $to }.
