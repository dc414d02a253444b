### Model-made translation of en-boards.ftl.

gomoku-panel-wrap = Las líneas cruzan los bordes.
gomoku-numbered-choice = { $number }  { $choice }
gomoku-panel-choose = Pulsa un número
gomoku-panel-pass = Para pasar, :pass
keys-gomoku-choice = 1, 2, …        hacer una elección de la apertura
keys-gomoku-pass = :pass          pasar
keys-spectrum =
    1 2 3 4        izquierda, derecha, abajo, arriba; o flechas y hjkl
    5, Intro       poner una ficha; también con un clic

page-gomoku-forbidden = Los puntos tachados están prohibidos para las negras.
page-gomoku-five = en la línea ganadora
