### Model-made translation of en.ftl.

snort-title = Snort
snort-summary = Põe peças, nunca ao lado das inimigas; perde quem não puder jogar
snort-seat-0 = X
snort-seat-1 = O
snort-pets-0 = Gatos
snort-pets-1 = Cães
snort-move-help = Uma jogada é uma casa, como d4.
snort-legend = Podes jogar num ponto, mas não num traço.
snort-legend-pets = X é um gato, e O um cão.
snort-opening-pets = O primeiro gato vai para o centro, e o primeiro cão para fora dele.
snort-ended-no-move = { $seat }: sem casas onde jogar
snort-rules =
    X e O põem, à vez, uma peça numa casa vazia, e começa X. Nenhuma peça pode ficar logo acima, abaixo, à esquerda ou à direita de uma peça inimiga. Tocar só num canto é permitido.

    Perde o primeiro jogador que não tiver onde jogar.

    Uma casa vazia ao lado de uma peça tua fica fechada ao adversário, por isso é uma jogada reservada para mais tarde. Ganha casas dessas e estraga as do adversário.

    Gatos e Cães é o Snort num tabuleiro de 8x8, com mais uma regra: a primeira peça vai para uma das quatro casas centrais, e a segunda para fora delas.

snort-option-size = O tabuleiro, com 121 casas no máximo
snort-option-opening = Se a primeira peça tem de ir para o centro, e a segunda para fora dele
snort-preset-cats-and-dogs = A versão que se joga nos campeonatos escolares portugueses
snort-too-large = um tabuleiro de { $size } tem { $area } casas, e o Snort permite de 1 a { $max }
snort-bot-master = Joga na perfeição assim que resolve o tabuleiro; até lá, procura território

snort-copies = daqui em diante, pode responder-se em espelho a cada jogada do outro lado
snort-wins = ganha contra qualquer defesa
snort-book-wins = ganha contra qualquer defesa, como mostra o livro de aberturas resolvidas
snort-hardest =
    { $answers ->
        [one] todas as jogadas perdem, mas esta só tem uma resposta vencedora
       *[other] todas as jogadas perdem, mas esta é a que tem menos respostas vencedoras: { $answers }
    }
snort-loses = contra o melhor jogo, todas as jogadas perdem
snort-searched = teve a melhor avaliação numa pesquisa de profundidade { $depth }
snort-unproven = não foi possível resolver no tempo dado as { $live } casas ainda em jogo
snort-book-only = o livro mostra que ganham os { $seat }, mas o resto da resposta não se alcança dentro dos limites
snort-value-too-slow = não foi possível calcular o valor no tempo dado
snort-value-too-large = o valor não cabe na memória permitida
snort-value-in-opening = uma posição só tem valor depois de cumprida a regra de abertura: joga duas peças, ou usa opening=free

snort-coach-count = conta as casas que cada jogada te reservaria e as que estragaria ao outro lado
snort-overlay = Regiões
snort-region-value = { $name } = { $value }
snort-region-heat = { $name }: média { $mean }, temperatura { $temperature }
snort-region-large = { $name }: { $count } casas, por avaliar
snort-region-rest = fora das regiões: { $first } { $x }, { $second } { $o }. Um valor conta as jogadas de vantagem de { $first }

snort-occupied = { $piece ->
        [cat] { $square } já tem um gato
        [dog] { $square } já tem um cão
       *[stone] { $square } já tem uma peça de { $owner }
    }
snort-beside-enemy = { $piece ->
        [cat] { $square } fica ao lado do gato em { $stone }
        [dog] { $square } fica ao lado do cão em { $stone }
       *[stone] { $square } fica ao lado da peça de { $owner } em { $stone }
    }
snort-must-take-centre = { $piece ->
        [cat] o primeiro gato tem de ir para o centro: { $centre }
       *[stone] a primeira peça tem de ir para o centro: { $centre }
    }
snort-must-avoid-centre = { $piece ->
        [dog] o primeiro cão não pode ir para o centro: { $centre }
       *[stone] a segunda peça não pode ir para o centro: { $centre }
    }
snort-position-touching = peças inimigas não se podem tocar, mas { $why }

snort-figure-territory = Uma casa colorida com uma pequena marca está reservada para esse lado. Uma casa às riscas toca nos dois, por isso ninguém pode lá jogar.
snort-figure-touching = A peça de O pode tocar na de X por um canto, mas não por um lado.
snort-figure-end = O jogador O já não tem onde jogar, e perde.
snort-figure-pets = O primeiro gato está no centro, e o primeiro cão fora dele.

snort-option-size-label = Tabuleiro
snort-option-opening-label = Abertura
snort-option-opening-free = Livre
snort-option-opening-centre = No centro
snort-preset-cats-and-dogs-label = Gatos e Cães
