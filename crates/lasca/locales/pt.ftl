### Model-made translation of en.ftl.

lasca-title = Lasca
lasca-summary = Damas em que as peças capturadas ficam sob o captor e podem ser libertadas
lasca-seat-0 = Brancas
lasca-seat-1 = Pretas
lasca-move-help = Um passo escreve-se c3-d4, e uma captura e3xc5xa7 ou e3xa7. Os números de Lasker, como 9-13, também servem.
lasca-legend = As colunas leem-se de cima: w (branco) e b (preto) são soldados, W e B oficiais.
lasca-repeated = Esta posição já surgiu { $times } vezes; à terceira é empate.
lasca-quiet = Já vão { $plies } jogadas sem capturar nem mover soldados; às { $limit } é empate.
lasca-ended-no-column = as { $seat } ficaram sem colunas
lasca-ended-blocked = as { $seat } ficaram bloqueadas, sem nenhuma jogada
lasca-ended-repetition = a mesma posição surgiu três vezes
lasca-ended-quiet = houve { $limit } jogadas seguidas sem capturar nem mover soldados
lasca-rules =
    As Brancas e as Pretas têm onze soldados cada, nas 25 casas da cor de a1. Começam as Brancas.

    As peças empilham-se em colunas. Uma coluna é do dono da peça de cima e move-se como essa peça: um soldado anda uma casa para a frente na diagonal, e um oficial anda uma casa em qualquer diagonal. Um soldado que chegue à última linha no cimo de uma coluna passa a oficial, e a jogada acaba aí.

    Uma coluna captura saltando por cima de uma coluna inimiga vizinha para a casa vazia logo atrás. Leva só a peça de cima, que fica prisioneira no fundo da coluna que saltou. O resto fica onde estava, e muda de lado se um prisioneiro ficar por cima. Os prisioneiros mantêm o seu posto.

    Se podes capturar, tens de o fazer, e de continuar a saltar enquanto puderes, mas nunca duas vezes sobre a mesma casa. Quando há escolha, serve qualquer captura completa.

    Quem não tiver jogada perde. Há empate quando uma posição surge pela terceira vez, ou ao fim de 100 jogadas (50 de cada lado) sem capturar nem mover soldados.

lasca-option-captures = Se a captura continua, ou acaba ao fim de um salto
lasca-preset-single = Um salto por jogada
lasca-bot-minimax = Vê três jogadas à frente, ou as de depth, e conta colunas e oficiais
lasca-bot-master = Pesquisa a fundo, com uma avaliação que aprendeu a jogar contra si
lasca-option-eval = O que avalia uma posição: a rede, ou a contagem clássica de colunas

lasca-only-move = é a única jogada
lasca-searched = teve a melhor avaliação numa pesquisa de profundidade { $depth }
lasca-unproven = no tempo dado, não se encontrou vitória forçada para nenhum dos lados

lasca-coach-see-combination = há uma combinação: um sacrifício pode forçar capturas que acabam a teu favor
lasca-coach-see-column = olha para a coluna em { $square }

lasca-not-a-move = '{ $text }' não é uma jogada: escreve as casas por onde a coluna passa, como em c3-d4 ou e3xc5xa7
lasca-no-such-number = as casas de Lasker vão de 1 a 25, e { $text } não é uma delas
lasca-unplayed-square = não se joga em { $square }: as colunas só andam nas casas da cor de a1
lasca-no-column = não há nenhuma coluna em { $square }
lasca-enemy-column = a coluna em { $square } é das { $owner }
lasca-must-capture = é obrigatório capturar: { $moves }
lasca-must-jump-on = a coluna tem de continuar a saltar enquanto puder: { $moves }
lasca-ambiguous = há mais de uma captura assim, por isso indica todas as casas onde a coluna pousa: { $moves }
lasca-occupied = a casa { $square } está ocupada
lasca-soldier-backwards = o soldado em { $square } só pode andar para a frente
lasca-nothing-to-jump = não há nenhum inimigo em { $square } para saltar
lasca-not-one-step = de { $from } a { $to } não é um passo na diagonal
lasca-position-shape = uma posição escreve-se com sete linhas separadas por /, um espaço e o lado que joga, w ou b
lasca-position-rank = a linha { $rank } tem { $expected } casas de jogo, mas a posição indica { $found }
lasca-position-letter = a coluna '{ $text }' em { $square } só pode ter w, W, b e B; uma casa vazia é -
lasca-position-alternates = a coluna '{ $text }' em { $square } alterna as cores: as peças do dono têm de estar todas acima dos prisioneiros
lasca-position-too-many = as { $side } têm mais de { $max } peças

lasca-figure-columns = Colunas a meio de uma partida. Uma estrela e uma faixa dourada marcam um oficial.
lasca-figure-start = O início.
lasca-figure-capture = As Pretas saltaram de e5 para c3 e levam um prisioneiro branco.
lasca-figure-freed = As Brancas saltam essa coluna e levam só a peça de cima. O prisioneiro em c3 volta a ser livre.

lasca-option-captures-label = Capturas
lasca-option-captures-multiple = Saltos seguidos
lasca-option-captures-single = Um só salto
lasca-preset-single-label = Saltos simples
