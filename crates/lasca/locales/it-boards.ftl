### Model-made translation of en-boards.ftl.

lasca-panel-column = { $square }, dall'alto: { $column }
lasca-capture-forced = Devi prendere
keys-lasca =
    Frecce, hjkl  sposta il cursore
    Invio, clic   scegli una colonna (• può muovere), poi l'arrivo
    Tab, 1-9      scegli dall'elenco; o scrivi la mossa, come c3-d4
    Esc           posa la colonna

page-keys-lasca = Con le frecce ti sposti sul tavoliere. Con Invio scegli una colonna, e poi dove arriva. Con Esc la posi.
page-lasca-w = bianco
page-lasca-b = nero
page-lasca-soldier = un soldato { $side }
page-lasca-soldiers = { $count } soldati di colore { $side }
page-lasca-officer = un ufficiale { $side }
page-lasca-officers = { $count } ufficiali di colore { $side }
page-lasca-over = { $upper } sopra { $lower }
page-lasca-movable = può muovere
page-lasca-held = in mano
page-lasca-target = casella di arrivo
page-lasca-landings = Può arrivare in { $squares }.
page-lasca-stepped = { $who }: mossa da { $from } a { $to }.
page-lasca-jumped = { $who }: salto da { $from } a { $to }.
