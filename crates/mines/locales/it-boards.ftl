### Model-made translation of en-boards.ftl.

mines-counter = Mine rimaste: { $left }
mines-panel-won = ◆ mina
mines-panel-lost =
    ! esplosa
    ✱ mina
    X non era mina
keys-mines =
    Frecce, hjkl  sposta il cursore; PagSu, PagGiù, Home, Fine: salta
    Invio, clic   apri una casella; su un numero, apertura multipla
    Clic destro   metti o togli una bandierina; anche con f
    Clic rotella  apri intorno a un numero che ha le sue bandierine

page-keys-mines = Con le frecce ti sposti sul campo. Invio apre una casella, o fa un'apertura multipla su un numero. F mette una bandierina.
page-keys-mines-table = Con Segna attivo, lo fa anche Invio. N inizia un nuovo campo.
page-mines-covered = coperta
page-mines-flag = bandierina
page-mines-mine = mina
page-mines-hit = la mina esplosa
page-mines-wrong = bandierina sbagliata
page-mines-left = Mine rimaste
page-mines-time = Secondi
page-mines-new = Nuovo
page-mines-new-question = Abbandonare questo campo?
page-mines-new-cost = Conterà come una sconfitta.
page-mines-new-agree = Nuovo campo
page-mines-flagging = Segna
page-mines-move-flag = Bandierina { $square }
page-mines-move-chord = Intorno a { $square }
page-mines-is = { $square }: { $what }.
page-mines-opened = { $square }: { $what }. Caselle aperte: { $count }.
page-mines-help = Con un clic destro o tenendo premuto metti una bandierina. Fai clic su un numero che ha le sue bandierine per aprire le altre caselle intorno.
page-mines-help-flagging = Con un clic o un tocco metti una bandierina, e tenendo premuto apri la casella. Fai clic su un numero che ha le sue bandierine per aprire le altre caselle intorno.
