### Model-made translation of en-boards.ftl.

gomoku-panel-wrap = Le file passano i bordi.
gomoku-numbered-choice = { $number }  { $choice }
gomoku-panel-choose = Premi un numero
gomoku-panel-pass = Per passare, :pass
keys-gomoku-choice = 1, 2, …        fare una scelta dell'apertura
keys-gomoku-pass = :pass          passare
keys-spectrum =
    1 2 3 4       sinistra, destra, giù, su; anche frecce e hjkl
    5, Invio      metti una pietra; anche con un clic

page-gomoku-forbidden = I punti con la croce sono vietati al Nero.
page-gomoku-five = nella fila vincente
