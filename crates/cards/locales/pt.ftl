### Model-made translation of en.ftl.

brisca-title = Brisca
brisca-summary = O jogo espanhol de vazas e trunfos, com três cartas na mão
brisca-seat-0 = Sul
brisca-seat-1 = { $seats ->
        [2] Norte
       *[other] Este
    }
brisca-seat-2 = { $seats ->
        [3] Oeste
       *[other] Norte
    }
brisca-seat-3 = Oeste
brisca-move-help = Escreve o número da carta e depois o naipe: o (ouros), c (copas), e (espadas) ou b (bastos), como em 1o ou 12b. Quando se joga com troca, escreve swap para a fazer.
brisca-rules =
    O baralho espanhol tem quatro naipes (ouros, copas, espadas e bastos) de dez cartas: do 1 ao 7, a sota (10), o cavalo (11) e o rei (12). Cada jogador recebe três. O resto é o monte, cuja última carta fica virada para cima e indica o trunfo.

    Um jogador abre a vaza e o outro responde com a carta que quiser. Ganha a vaza o trunfo mais alto ou, se não houver trunfo, a carta mais alta do naipe puxado. Da mais alta para a mais baixa, a ordem é 1, 3, 12, 11, 10, 7, 6, 5, 4, 2.

    Quem ganha a vaza fica com os pontos das cartas, é o primeiro a ir ao monte e abre a vaza seguinte. O 1 vale onze pontos, o 3 vale dez, o 12 quatro, o 11 três e o 10 dois. As outras cartas não valem nada.

    O baralho tem 120 pontos, por isso com 61 ganha-se o jogo. Vence a partida quem ganhar primeiro quatro jogos.

    Com as regras completas, um jogo ganho com 100 pontos vale por dois. E, depois de ganhares uma vaza, podes na tua vez trocar o 7 de trunfo pela carta virada, se ela for mais alta, ou o 2, se ela for do 4 ao 7.

    A três, joga cada um por si, sem os duques. A quatro, joga-se aos pares: os parceiros ficam frente a frente e somam os pontos.

briscola-title = Briscola
briscola-summary = A Brisca à moda de Itália, com o baralho italiano, até dois jogos
briscola-move-help = Escreve a carta (1 a 7, F, C ou R) e depois o naipe: d (denari), c (coppe), s (spade) ou b (bastoni), como em 1d ou Rb.
briscola-rules =
    O baralho italiano tem quatro naipes: denari (ouros), coppe (copas), spade (espadas) e bastoni (paus). Cada um tem dez cartas: do 1 ao 7, o fante (F), o cavalo (C) e o rei (R). Cada jogador recebe três. O resto é o monte, cuja última carta fica virada para cima e indica o trunfo.

    Pode jogar-se qualquer carta. Ganha a vaza o trunfo mais alto ou, se não houver trunfo, a carta mais alta do naipe puxado. Da mais alta para a mais baixa, a ordem é 1, 3, R, C, F, 7, 6, 5, 4, 2, e as cinco primeiras valem 11, 10, 4, 3 e 2 pontos. Quem ganha a vaza é o primeiro a ir ao monte e abre a vaza seguinte.

    Ganha o jogo quem fizer mais pontos, e com dois jogos vence-se a partida. A três, joga cada um por si, sem o 2 de coppe. A quatro, joga-se aos pares, com os parceiros frente a frente.

bisca-title = Bisca
bisca-summary = A prima portuguesa da Brisca, em que o 7 é a segunda melhor carta
bisca-move-help = Escreve a carta (A, 2 a 7, Q, J ou K) e depois o naipe: d (ouros), h (copas), s (espadas) ou c (paus), como em Ah ou 7s.
bisca-rules =
    Joga-se com o baralho francês, sem os 8, os 9 e os 10. Cada jogador recebe três cartas, ou nove. O resto é o monte, cuja última carta fica virada para cima e indica o trunfo.

    Ganha a vaza o trunfo mais alto ou, se não houver trunfo, a carta mais alta do naipe puxado. Da mais alta para a mais baixa, a ordem é ás (A), bisca ou manilha (7), rei (K), valete (J), dama (Q), 6, 5, 4, 3, 2, e as cinco primeiras valem 11, 10, 4, 3 e 2 pontos. Quem ganha a vaza é o primeiro a ir ao monte e abre a vaza seguinte.

    Pode jogar-se qualquer carta. Mas na bisca de nove, quando o monte acaba, tens de assistir: jogar o naipe puxado, se o tiveres.

    Ganha o jogo quem fizer mais pontos. Com 91 vale por dois, e com os 120 vale por quatro. Com quatro jogos vence-se a partida. A três, joga cada um por si, sem os duques, e a quatro joga-se aos pares.

sueca-title = Sueca
sueca-summary = O jogo português de dois pares: dez cartas cada, e há que assistir
sueca-move-help = { bisca-move-help }
sueca-rules =
    Jogam quatro, aos pares, com os parceiros frente a frente. Usa-se o baralho francês, sem os 8, os 9 e os 10, e cada jogador recebe dez cartas. Quem dá mostra a todos a sua última carta, que indica o trunfo. Começa o jogador a seguir a quem deu.

    Tens de assistir: jogar o naipe puxado, se o tiveres. Ganha a vaza o trunfo mais alto ou, se não houver trunfo, a carta mais alta do naipe puxado, e quem a ganha abre a seguinte. Da mais alta para a mais baixa, a ordem é ás (A), bisca ou manilha (7), rei (K), valete (J), dama (Q), 6, 5, 4, 3, 2, e as cinco primeiras valem 11, 10, 4, 3 e 2 pontos.

    Ganha o jogo o par que fizer mais pontos. Com 91 vale por dois, e com os 120 vale por quatro. Com quatro jogos vence-se a partida.

cards-name = { $rank } de { $suit }
cards-rank-spanish-10 = sota (10)
cards-rank-spanish-11 = cavalo (11)
cards-rank-spanish-12 = rei (12)
cards-rank-italian-F = fante
cards-rank-italian-C = cavalo
cards-rank-italian-R = rei
cards-rank-french-A = ás
cards-rank-french-Q = dama
cards-rank-french-J = valete
cards-rank-french-K = rei
cards-suit-spanish-o = ouros
cards-suit-spanish-c = copas
cards-suit-spanish-e = espadas
cards-suit-spanish-b = bastos
cards-suit-italian-d = denari
cards-suit-italian-c = coppe
cards-suit-italian-s = spade
cards-suit-italian-b = bastoni
cards-suit-french-d = ouros
cards-suit-french-h = copas
cards-suit-french-s = espadas
cards-suit-french-c = paus

brisca-score = { $side } { $number }
brisca-pair = { $first } e { $second }
brisca-last-trick = Última vaza: { $winner } levou { $cards }, { $points ->
        [0] sem pontos
       *[other] com { $points } pontos
    }
brisca-last-deal = Esse jogo acabou assim: { $score }
brisca-ended-multiple = com { $points } pontos, o último jogo valeu por { $deals }
brisca-ended-level = houve empate em pontos, e um jogo assim conta para { $seat }
brisca-deals = Jogos: { $score } (até { $goal })
brisca-points = Pontos: { $score }
brisca-trumps = Trunfo: { $suit }{ $stock ->
        [none] {""}
        [0] ; o monte acabou
       *[other] ; a carta virada, { $card }, é a última das { $stock } do monte
    }
brisca-shown = { $seat } ficou com { $cards }, à vista
brisca-led = { $seat } abriu com { $card }
brisca-followed = { $seat } jogou { $card }
brisca-hand = Mão de { $seat }: { $hand }

brisca-option-match = Os jogos que dão a vitória. Se houver um só, pode ficar empatado
brisca-option-players = A três, joga cada um por si; a quatro, joga-se aos pares
brisca-option-exchange = Se o 7 ou o 2 de trunfo podem ser trocados pela carta virada
bisca-option-hand = As cartas na mão. Com nove, é preciso assistir quando o monte acaba
brisca-option-suits = Com 2, só ouros e copas: 20 cartas e 60 pontos
brisca-option-double = Os pontos a partir dos quais um jogo vale por dois
brisca-option-three = Onde fica o 3: logo abaixo do ás, ou entre o 2 e o 4. Mantém os pontos
brisca-option-tie = Quem fica com um jogo empatado em pontos
brisca-option-lead = Quem abre o próximo jogo: o lugar seguinte ou quem fez a última vaza
brisca-preset-full = Com troca, e 100 pontos valem dois jogos
brisca-preset-baralla = As regras do projeto Baralla
brisca-bot-v0-10-0 = Baralla: joga ao acaso
brisca-bot-v0-10-1 = Baralla: joga a carta que tem há mais tempo
brisca-bot-v0-11-0 = Baralla: cobre no naipe puxado, ou joga ao acaso
brisca-bot-v0-11-1 = Baralla: cobre no naipe puxado, ou joga a carta mais baixa
brisca-bot-v0-11-2 = Baralla: cobre fora do trunfo, corta se há pontos e, de resto, guarda os trunfos
brisca-bot-v0-11-3 = Baralla: como o v0.11.2, e cobre um trunfo que valha pontos
brisca-bot-memory = Conta as cartas que saíram e vê se cada vaza vale a carta que custa
brisca-bot-network = Uma rede neuronal que aprendeu sozinha e responde logo
brisca-bot-master = Testa cada carta em muitas distribuições que condizem com o que viu, guiado pela rede
brisca-no-network = não há rede incluída para estas regras: treina uma com ludoteca-train e indica-a com network:weights=FILE
brisca-bot-for-two = { $name } só joga quando há dois jogadores e se pode jogar qualquer carta
brisca-plan-swap = o trunfo virado é mais alto do que o que se dá em troca
brisca-plan-exact = já se conhecem todas as cartas, e esta garante { $points } pontos ao todo, o máximo que se pode forçar
brisca-plan-take = garante uma vaza de { $points } pontos ou mais
brisca-plan-try = arrisca { $points } pontos na vaza, com uma probabilidade estimada de { $chance }
brisca-plan-concede = cede a vaza com a menor perda
brisca-plan-learned = é a preferida da rede, que estima em { $chance } a probabilidade de ganhar o jogo
brisca-plan-searched = foi a melhor em { $worlds } distribuições que condizem com as cartas vistas, com uma probabilidade de { $chance } de ganhar este jogo
brisca-tactic-any = é uma carta escolhida ao acaso
brisca-tactic-oldest = é a carta que está há mais tempo na mão
brisca-tactic-lowest = é a carta mais baixa da mão
brisca-tactic-discard = é a carta mais baixa, poupando os trunfos se possível
brisca-tactic-overtake = é a carta mais alta do naipe puxado, e ganha a vaza
brisca-tactic-ruff = é o trunfo mais baixo, e corta uma vaza com pontos

brisca-coach-trumps = { $count ->
        [0] já não há trunfos, além dos que tiveres na mão
       *[other] trunfos ({ $suit }) por sair: { $ranks }
    }
brisca-coach-points = o teu lado tem { $own } pontos, e ainda há { $left } por ganhar
brisca-coach-see-swap = olha para a carta virada
brisca-coach-swap = a troca
brisca-coach-chance = ganha este jogo { $percent }% das vezes
brisca-coach-saves = evita o dobro em { $percent }% das vezes
brisca-coach-doubles = consegue o dobro em { $percent }% das vezes
brisca-aim-save = a ronda está praticamente perdida: joga para chegar aos { $points } pontos, ou vale a dobrar
brisca-aim-double = a ronda está praticamente ganha: joga para chegar aos { $points } pontos, que valem a dobrar
brisca-aim-won = a ronda está praticamente ganha, jogues o que jogares
brisca-aim-lost = a ronda está praticamente perdida, jogues o que jogares
brisca-coach-others = as outras cartas: { $others }
brisca-puzzle = encontra a carta que ganha a mão, tenham e joguem os outros o que for
brisca-fact-unseen = ainda por ver: { $cards }
brisca-fact-holds = { $seat } tem { $cards }
brisca-fact-void = { $seat } já não tem { $suits }
brisca-coach-other = { $card } { $percent }%

brisca-not-a-card = '{ $text }' não é uma carta: escreve um valor ({ $ranks }) e um naipe ({ $suits }), como { $example }
brisca-not-in-hand = { $card } não está na mão, que tem { $hand }
brisca-must-follow = o naipe puxado é { $suit }, e tens de assistir
brisca-swap-off = esta partida joga-se sem troca
brisca-swap-no-stock = o monte acabou, por isso já não há carta para trocar
brisca-swap-no-trick = tens de ganhar uma vaza antes de poderes trocar
brisca-swap-nothing = nenhum trunfo pode ser trocado por { $card }
brisca-swap-needs = para ficares com { $card } tens de dar { $price }, que não está na mão
brisca-position-repeated = { $card } está duas vezes no baralho; uma posição indica cada uma das { $cards } cartas uma só vez
brisca-position-stranger = { $card } não é uma das { $cards } cartas deste jogo
brisca-position-short = uma posição indica cada uma das { $cards } cartas uma só vez, mas esta não tem { $missing }
brisca-position-shape = o que um jogador vê escreve-se como em 'hand 1o 3c 7e; trump 4b; played 2c 5c'
brisca-position-part = uma posição não tem a parte '{ $text }'{ $hint }; as suas partes são { $known }
brisca-position-no-trump = falta à posição a carta que indica o trunfo
brisca-position-twice = { $card } está duas vezes na posição
brisca-position-hand = nesta altura um jogador tem { $count ->
        [one] uma carta
       *[other] { $count } cartas
    }, e não { $found }
brisca-position-swap = { $card } não pode ter sido trocada pela carta que agora indica o trunfo
brisca-position-face-up = { $card } indica o trunfo e é a última a sair do monte, por isso ninguém a pode ter nem jogar tão cedo
brisca-position-revoke = { $card } não pode estar na mão, porque o jogador não assistiu antes a esse naipe
brisca-position-holder = todos viram { $card } ir para { $seat }, que tem de a ter ou de a ter jogado
brisca-position-no-deal = nenhuma distribuição condiz: os outros não podem ter as cartas não vistas, dados os naipes a que não assistiram

brisca-figure-deal = Três cartas para cada um. A carta debaixo do monte indica o trunfo: bastos.
brisca-figure-trick = Norte cortou o cavalo de espadas com um trunfo, e abre com a sota de ouros.
briscola-figure-deal = Três cartas para cada um, e a carta debaixo do monte indica o trunfo.
bisca-figure-deal = Três cartas para cada um, e a carta debaixo do monte indica o trunfo.
sueca-figure-deal = Dez cartas para cada um, e não há monte.

brisca-option-players-label = Jogadores
brisca-option-players-2 = Dois
brisca-option-players-3 = Três
brisca-option-players-4 = Quatro, a pares
brisca-option-exchange-label = Troca do trunfo
bisca-option-hand-label = Mão
bisca-option-hand-3 = Três cartas
bisca-option-hand-9 = Nove cartas
brisca-preset-full-label = Regras completas
brisca-option-match-label = Jogos a ganhar
brisca-option-match-off = Um só jogo
brisca-option-suits-label = Naipes
brisca-option-suits-4 = Quatro
brisca-option-suits-2 = Dois
brisca-option-double-label = Vale dois com
brisca-option-double-off = Nunca
brisca-option-three-label = O 3
brisca-option-three-high = É carta alta
brisca-option-three-low = É carta baixa
brisca-option-tie-label = Jogo empatado
brisca-option-tie-nobody = Não conta
brisca-option-tie-seat0 = Conta para Sul
brisca-option-lead-label = Quem abre depois
brisca-option-lead-next = O lugar seguinte
brisca-option-lead-last-trick = Quem fez a vaza final
brisca-preset-baralla-label = Regras Baralla
