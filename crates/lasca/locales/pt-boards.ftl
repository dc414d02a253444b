### Model-made translation of en-boards.ftl.

lasca-panel-column = { $square }, desde cima: { $column }
lasca-capture-forced = Tens de capturar
keys-lasca =
    Setas, hjkl     mover o cursor
    Enter, clique   escolher uma coluna (• pode mover-se) e o destino
    Tab, 1 a 9      escolher da lista; ou escreve a jogada, como c3-d4
    Esc             pousar a coluna

page-keys-lasca = As setas percorrem o tabuleiro. Enter escolhe uma coluna, e depois o destino. Esc pousa-a.
page-lasca-w = branco
page-lasca-b = preto
page-lasca-soldier = um soldado { $side }
page-lasca-soldiers = { $count } soldados { $side }s
page-lasca-officer = um oficial { $side }
page-lasca-officers = { $count } oficiais { $side }s
page-lasca-over = { $upper } sobre { $lower }
page-lasca-movable = pode mover-se
page-lasca-held = na mão
page-lasca-target = um destino
page-lasca-landings = Pode ir para { $squares }.
page-lasca-stepped = { $who }: passo de { $from } para { $to }.
page-lasca-jumped = { $who }: salto de { $from } para { $to }.
