### Model-made translation of en-boards.ftl.

gomoku-panel-wrap = As linhas cruzam as bordas.
gomoku-numbered-choice = { $number }  { $choice }
keys-spectrum =
    1 2 3 4         esquerda, direita, baixo, cima; ou setas e hjkl
    5, Enter        pôr uma peça; um clique também serve

page-gomoku-forbidden = Os pontos com uma cruz são proibidos às Pretas.
page-gomoku-five = na linha vencedora
