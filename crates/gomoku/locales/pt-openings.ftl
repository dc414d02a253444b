### Opening rules and passing.

## What the player whose turn it is must do

gomoku-task-place = põe uma pedra { $stone ->
        [0] preta
       *[other] branca
    } { $side ->
        [1] no centro
        [0] onde quiseres
       *[other] dentro do { $side }x{ $side } central
    }{ $left ->
        [1] { "" }
       *[other] ; faltam { $left } pedras para o adversário escolher a cor
    }
gomoku-task-choose = escolhe as pretas ou as brancas{ $choice ->
        [add-two] , ou junta duas pedras e devolve a escolha
        [offer-10] , ou fica com as pretas e oferece dez quintas jogadas
       *[none] { "" }
    }. { $declared ->
        [0] { $stone ->
            [0] A próxima pedra é preta
           *[other] A próxima pedra é branca
        }
        [1] As pretas vão oferecer uma quinta jogada
       *[other] As pretas vão oferecer { $declared } quintas jogadas
    }
gomoku-task-declare = diz quantas quintas jogadas as pretas têm de oferecer. Depois o adversário escolhe a cor
gomoku-task-offer = { $declared ->
        [1] oferece uma quinta jogada
       *[other] oferece { $declared } quintas jogadas, sem duas simétricas (por oferecer: { $left })
    }
gomoku-task-pick = escolhe a quinta jogada das pretas entre as oferecidas
gomoku-task-of = { $who }: { $task }.
gomoku-task-next = Agora: { $task }.
gomoku-type-choice = As opções são { $choices }.
gomoku-opening-name = Abertura: { $name }
gomoku-passed = Na última jogada passou-se; se se passar outra vez, é empate.
gomoku-ended-passes = os dois jogadores passaram
gomoku-legend-offers = ? é uma quinta jogada oferecida.
page-gomoku-offered = oferecida como quinta jogada
page-gomoku-allowed = permitido

## The moves that are not points

gomoku-move-pass = Passar
gomoku-move-black = Pretas
gomoku-move-white = Brancas
gomoku-move-add-two = Mais duas pedras
gomoku-move-offer = { $count ->
        [1] 1 quinta jogada
       *[other] { $count } quintas jogadas
    }
gomoku-choose-pass = passa
gomoku-choose-fifth = oferece { $move }
gomoku-choose-pick = escolhe { $move }
gomoku-choose-black = escolhe as pretas
gomoku-choose-white = escolhe as brancas
gomoku-choose-add-two = junta duas pedras
gomoku-choose-offer = { $count ->
        [1] opta por uma quinta jogada
       *[other] opta por { $count } quintas jogadas
    }
gomoku-choosing-pass = passar
gomoku-choosing-black = escolher as pretas
gomoku-choosing-white = escolher as brancas
gomoku-choosing-add-two = juntar duas pedras
gomoku-choosing-offer = { $count ->
        [1] optar por uma quinta jogada
       *[other] optar por { $count } quintas jogadas
    }

## Refusals

gomoku-outside-square = { $side ->
        [1] a primeira pedra vai para o centro, { $centre }
       *[other] { $square } está fora do { $side }x{ $side } central, onde esta pedra tem de ficar
    }
gomoku-choice-due = é preciso escolher, e as opções são estas: { $choices }
gomoku-no-choice = agora não há nada para escolher: a jogada é um ponto
gomoku-not-offered = { $square } não foi oferecida; as oferecidas são { $offers }
gomoku-offered-twice = { $square } já foi oferecida
gomoku-symmetrical = { $square } é simétrica de { $other }, que já foi oferecida
gomoku-no-passing = só se pode passar no renju, ou com a opção Passar livremente (free-passes=true)
gomoku-pass-in-opening = ninguém pode passar durante a abertura
gomoku-pass-too-early = só se pode passar quando já há { $count } pedras
gomoku-needs-centre = esta abertura precisa de um tabuleiro com centro: lados ímpares de { $side } ou mais, e sem bordas ligadas
gomoku-only-stones = o tipo Gomoku só tem pedras; para uma regra de abertura ou para passar livremente, usa CompetitionGomoku
gomoku-position-part = «{ $text }» não condiz com estas pedras e regras; depois de um ponto e vírgula pode vir «swapped», «passed» ou uma fase da abertura, como «choose»
gomoku-psq-pass = .psq não pode guardar que alguém passa; usa sgf ou o nosso próprio registo
gomoku-unproven-opening = o resolvedor só começa quando a abertura termina
gomoku-unproven-pass = quem joga pode empatar passando, e não se lhe encontrou nenhuma vitória

## The coach. "It" is the move.

gomoku-motif-connected-colour = as pedras dessa cor ajudam-se: podem formar um três aberto em { $count ->
        [one] um ponto
       *[other] { $count } pontos
    }
gomoku-motif-next-colour = essa cor joga a seguir, e a outra não tem nenhum dois aberto com que atacar
gomoku-motif-stronger-colour = escolhe o lado mais forte, que tem { $percent }% de hipóteses
gomoku-motif-either-colour = nenhuma cor é ainda claramente melhor, por isso qualquer uma serve
gomoku-motif-hands-back = devolve a escolha, depois de duas pedras que podem equilibrar a posição
gomoku-motif-ten-offers = as pretas têm aqui dez boas quintas jogadas, e ao oferecê-las mantêm a sua cor
gomoku-motif-early-stone = tão cedo na abertura servem muitas pedras, porque outra ainda pode equilibrar a posição
gomoku-motif-level-opening = mantém as duas cores mais equilibradas, por isso o adversário ganha menos ao escolher
gomoku-motif-strong-offer = está entre as melhores quintas jogadas que restam, e as brancas vão escolher a pior oferta
gomoku-motif-weakest-offer = das oferecidas, é a que menos dá às pretas
gomoku-motif-second-pass = responde passando a quem passou, e assim é empate
gomoku-motif-free-move = oferece uma jogada ao outro lado
gomoku-motif-early-draw = contenta-se com o empate na melhor posição
gomoku-motif-gives-up-choice = devolve a escolha, embora agora uma cor seja claramente melhor
gomoku-motif-weak-offer = põe uma quinta jogada fraca entre as ofertas, e as brancas vão escolher essa
gomoku-motif-weaker-colour = escolhe o lado mais fraco, que tem { $percent }% de hipóteses
gomoku-motif-strong-pick = dá às pretas uma quinta jogada melhor do que outra das oferecidas
gomoku-motif-uneven-opening = deixa claramente melhor { $colour ->
        [0] as pretas
        [1] as brancas
       *[other] uma das cores
    }, e o adversário vai escolher essa cor
gomoku-idea-colour = vê que pedras estão numa mesma linha aberta, e quem joga a seguir
gomoku-idea-offers = as brancas vão escolher a pior oferta, por isso conta as boas jogadas das pretas
gomoku-idea-early = quase qualquer ponto serve, porque outra pedra poderá equilibrar depois a posição
gomoku-idea-level = o adversário vai escolher, por isso deixa uma posição que jogarias com qualquer das cores
gomoku-idea-pick = procura a oferta que menos liga as pedras pretas
gomoku-idea-pass = o outro lado passou, por isso podes empatar já
gomoku-habit-opening = antes de uma escolha de cor, pergunta-te com que lado preferias jogar, e porquê
gomoku-habit-offers = pesa cada quinta jogada como se fosse a que vai ser jogada, porque será a oferta mais fraca

## Options and presets

gomoku-option-opening = Como se põem as primeiras pedras. Com uma regra de abertura os jogadores podem trocar de cor, e o jogo fica justo
gomoku-option-opening-label = Abertura
gomoku-option-opening-free = Livre
gomoku-option-opening-swap2 = Swap2
gomoku-option-opening-taraguchi = Taraguchi-10
gomoku-option-opening-soosyrv = Soosõrv-8
gomoku-option-free-passes = Pode-se passar com qualquer regra, e antes de haver seis pedras
gomoku-option-free-passes-label = Passar livremente
gomoku-preset-renju = O jogo dos clubes, em que algumas jogadas são proibidas às pretas
gomoku-preset-renju-label = Renju
gomoku-preset-swap2 = Como nos campeonatos: um põe três pedras, o outro escolhe a cor, e são precisas exatamente cinco
gomoku-preset-swap2-label = Swap2
gomoku-preset-caro = O jogo vietnamita, em que um cinco com as duas pontas bloqueadas não ganha
gomoku-preset-caro-label = Caro
