### The analysis board, and the studies that it saves.

## Trees and studies

tree-markup-shape = '{ $text }' não é uma marca; escreve-se [circle h8], [arrow h8 i9] ou [label h8 A]
tree-not-laid = as variantes precisam de um tabuleiro com as minas já colocadas, por isso falta a distribuição (layout)
tree-refused = na linha { $line }: { $why }
tree-bad-node = uma jogada ou um comentário pertence a uma posição que não está na árvore
file-moves-left-out = { $count ->
        [one] uma jogada de uma variante ficou de fora, porque não se pode jogar
       *[other] { $count } jogadas de variantes ficaram de fora, porque não se podem jogar
    }; { $why }
study-label = estudo
study-number = Estudo { $id }
study-title-too-long = um título tem { $max } caracteres no máximo
study-not-deleted = as jogadas não foram apagadas, porque o estudo acaba de ser alterado noutro sítio; apaga-as de novo se ainda quiseres
study-is-no-game = o número { $id } é um estudo, e não uma partida; abre-o no tabuleiro de análise
study-missing = o histórico não tem o estudo { $id }
history-imported-studies = { $count ->
        [one] Guardado como estudo { $ids }.
       *[other] Foram guardados { $count } estudos, com os números { $ids }.
    }
history-imported-both = { $games } { $studies }

## The engine

web-bad-evaluation = uma avaliação tem de 1 a { $lines } linhas, e um esforço de 0 a { $effort }
analysis-chance-game = Hipóteses de { $seat }
analysis-chance-deal = { $seat }: hipóteses nesta mão
analysis-risk = O risco de mina, do mais baixo
analysis-at-depth = { $caption } · profundidade { $depth }
analysis-proven-win = ganha
analysis-proven-draw = empata
analysis-proven-loss = perde
analysis-proven-safe = segura

## The board, in the terminal and in a browser

analysis-title = Tabuleiro de análise
analysis-about = experimenta qualquer linha e vê o que o motor pensa
analysis-comment = Comentário
analysis-name = Título
analysis-on-main-line = esta já é a linha principal
analysis-unsaved = Ainda por guardar
analysis-delete-question = { $count ->
        [0] Apagar { $first }?
        [one] Apagar { $first } e a jogada seguinte?
       *[other] Apagar { $first } e as { $count } jogadas seguintes?
    }

## In the terminal

hint-analyse = estudar
hint-comment = comentar
hint-engine = motor
hint-play-move = jogar
hint-save = guardar
hint-to-tree = às jogadas
keys-analysis =
    ←, →, Home, End   percorrer a linha
    ↑, ↓              as outras variantes desta jogada
    Enter, :          jogar no tabuleiro; escrever uma jogada
    Espaço, 1 a 8     a melhor jogada; juntar uma das linhas
    e, +, -           motor sim ou não; mais linhas, menos
    p, d              promover a variante; apagar daqui
    c, T, m           comentário; título; marcar uma casa
    h8 / i9*          jogadas alternativas; * tem comentário
    L, B              numa revisão: o que se segue; a linha melhor
    t                 jogar daqui contra um bot
    q, Esc            voltar; cada alteração fica guardada

## In a browser

page-analyse = Analisar
page-analyse-about = Experimenta qualquer linha e vê o que o motor pensa. Lá podes montar uma posição ou abrir um ficheiro. Os teus jogos estão no Histórico.
page-puzzles-about = Encontra a melhor jogada. Os desafios ficam mais difíceis à medida que os resolves.
tab-studies = Estudos
history-no-studies = Ainda não há estudos. Escolhe Analisar em qualquer jogo, e o que experimentares fica guardado aqui.
page-main-line = { $count ->
        [one] Linha principal de uma jogada
       *[other] Linha principal de { $count } jogadas
    }
page-study-untitled = Estudo sem título
page-study-discard = Apagar estudo
page-study-delete = Apagar o estudo { $id }, com todas as jogadas e comentários?
page-study-deleted = O estudo { $id } foi apagado.
page-saving = A guardar…
page-saved = Guardado como estudo { $id }
page-study-unsaved = As tuas últimas alterações ainda não foram guardadas. { $why } Deixa esta página aberta: vai tentar de novo.
page-tree-empty = Faz uma jogada por quem tem a vez.
page-comment-here = Escreve um comentário sobre esta posição
page-promote = Promover esta variante
page-delete-move = Apagar esta jogada e as seguintes
page-draw-arrows = Desenhar setas e círculos
page-draw-letters = Pôr letras no tabuleiro
page-erase-marks = Apagar as marcas desta posição
page-numbers = Numerar as peças
page-turn-board = Rodar o tabuleiro
page-previewing = Antevisão da linha do motor
page-sampled-mines = As minas das casas tapadas foram postas ao acaso, de acordo com os números. Para indicar o que o teu tabuleiro mostra, edita a posição.
page-sampled-cards = As cartas que ninguém viu foram dadas ao acaso. Para indicar o que foi mesmo jogado, edita a posição.
page-keys-analysis = ← e → percorrem a linha, e ↑ e ↓ mudam de variante. Espaço faz a melhor jogada do motor. E liga ou desliga o motor, P promove, Delete apaga e C comenta.
page-keys-turn = F roda o tabuleiro.
page-keys-drawing = Para desenhar, clica ou arrasta com o botão direito ou com Shift.
page-keys-drawing-shift = Para desenhar, clica ou arrasta com Shift.
page-keys-to-board = B leva o teclado para o tabuleiro, e Escape trá-lo de volta. Aí:
page-draw-how = Arrasta para uma seta; toca para um círculo
page-opponent = Adversário
page-study-elsewhere = Este navegador não tem o estudo nem a partida { $id }. Se é de outra pessoa, pede-lhe o link de Partilhar.
page-share-record = Registo (.txt)
editor-undo = Anular
page-engine = Motor
page-engine-lines = Linhas a mostrar
page-engine-count = { $count ->
        [one] 1 linha
       *[other] { $count } linhas
    }
page-engine-proven = { $caption } · provado contra qualquer defesa
page-engine-proven-result = { $caption } · provado com o melhor jogo
page-engine-add = Juntar ao estudo a linha de { $first }
page-engine-preview = Ver a linha de { $first } no tabuleiro
page-engine-proof = { $count ->
        [one] A prova, num passo
       *[other] A prova, em { $count } passos
    }
page-again = Tentar de novo
page-share = Partilhar
page-share-link = Link para uma cópia deste estudo, nesta posição
page-share-line = Link só para esta linha: o estudo não cabe num link
page-share-position = A posição em texto
page-share-picture = Imagem (.png)
page-open = Abrir
page-open-title = Abrir no tabuleiro de análise
page-open-paste = Cola uma partida, uma lista de jogadas ou uma posição
page-open-file = Escolher um ficheiro
page-pasted = Texto colado

## The position editor

editor-title = Editar posição
editor-brush = O que um clique põe
editor-erase = Apagar
editor-take-top = tirar a peça de cima
editor-to-move = Joga
editor-seat = O teu lugar
editor-clear = Limpar
editor-reset = Posição inicial
editor-read = Aplicar
editor-cards-hand = Mão
editor-cards-trump = Trunfo
editor-cards-played = Jogadas
editor-cards-order = jogada em { $order }.º lugar
editor-help-board = Escolhe uma peça e clica nas casas. O botão direito esvazia uma casa. Com o teclado, as setas movem, Enter põe a peça e Delete esvazia.
editor-help-mines = Escolhe um número e clica ou arrasta sobre as casas. Ou move-te com as setas e escreve: um algarismo, F para uma bandeira, Delete para tapar. O tamanho e o número de minas estão em Opções.
editor-help-cards = Marca as cartas da tua mão, a que indica o trunfo e depois todas as jogadas nesta mão, por ordem. Um segundo clique retira uma carta. É a tua vez.
