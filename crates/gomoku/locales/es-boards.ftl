### Model-made translation of en-boards.ftl.

gomoku-panel-wrap = Las líneas cruzan los bordes.
gomoku-numbered-choice = { $number }  { $choice }
keys-spectrum =
    1 2 3 4        izquierda, derecha, abajo, arriba; o flechas y hjkl
    5, Intro       poner una ficha; también con un clic

page-gomoku-forbidden = Los puntos tachados están prohibidos para las negras.
page-gomoku-five = en la línea ganadora
