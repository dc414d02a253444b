### Model-made translation of en-boards.ftl.

gomoku-panel-wrap = As linhas cruzam as bordas.
gomoku-numbered-choice = { $number }  { $choice }
gomoku-panel-choose = Carrega num número
gomoku-panel-pass = Para passar, :pass
keys-gomoku-choice = 1, 2, …        fazer uma escolha da abertura
keys-gomoku-pass = :pass          passar
keys-spectrum =
    1 2 3 4         esquerda, direita, baixo, cima; ou setas e hjkl
    5, Enter        pôr uma peça; um clique também serve

page-gomoku-forbidden = Os pontos com uma cruz são proibidos às Pretas.
page-gomoku-five = na linha vencedora
