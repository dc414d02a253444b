### The review of a game's pace, and the files that hold replays.

pace-pattern-1-1 = 1-1
pace-pattern-1-2 = 1-2
pace-pattern-1-2-1 = 1-2-1
pace-pattern-1-2-2-1 = 1-2-2-1
pace-pattern-one-number = Um número
pace-pattern-two-numbers = Outros pares
pace-pattern-several-numbers = Vários números
pace-pattern-mine-count = Contagem de minas
pace-pattern-guess = Sem prova
pace-no-stall = não houve nenhuma paragem
pace-stalls = { $count ->
        [one] uma paragem durou { $longest } s, antes da jogada { $number }
       *[other] { $count } paragens somaram { $seconds } s; a mais longa, de { $longest } s, foi antes da jogada { $number }
    }
pace-slowest = o padrão mais lento foi «{ $pattern }», com { $seconds } s por jogada, contra { $usual } s quando bastava um número
pace-clicks = foram precisos { $clicks } cliques. Uma solução curta leva { $short } com bandeiras, ou { $par } sem elas
pace-clicks-lost = acabou no clique { $clicks }. Uma solução curta de todo o tabuleiro leva { $short } com bandeiras, ou { $par } sem elas
pace-waste = { $count ->
        [0] todos os cliques renderam algo
        [one] um clique não rendeu nada: { $kinds }
       *[other] { $count } cliques não renderam nada: { $kinds }
    }
pace-no-other-waste = nenhum outro clique foi desperdiçado
pace-count-no-effect = { $count } sem efeito
pace-count-unused-flag = { $count ->
        [one] 1 bandeira que não serviu para abrir
       *[other] { $count } bandeiras que não serviram para abrir
    }
pace-count-cleared-flag = { $count } para tirar uma bandeira
pace-count-no-gain = { $count } na borda de uma zona vazia
pace-waste-no-effect = { $count ->
        [one] o clique em { $square } não fez nada
       *[other] { $count } cliques em { $square } não fizeram nada
    }
pace-waste-unused-flag = a bandeira em { $square } não serviu para abrir nada
pace-waste-cleared-flag = a bandeira em { $square } voltou a ser tirada
pace-waste-no-gain = o clique em { $square } só abriu o que um 0 abriria de qualquer forma
pace-stall = { $click ->
        [flag] pôr a bandeira em
        [unflag] tirar a bandeira de
        [chord] abrir à volta de
       *[open] abrir
    } { $square } demorou { $seconds } s
pace-stall-provable = os números já o provavam
pace-stall-forced = nenhuma casa era segura, por isso o tempo foi gasto num palpite
pace-stall-missed = os números não o pediam, mas provavam que { $square } era segura
pace-stall-easier = entretanto havia uma casa mais fácil: bastava um número de cada vez para ver que { $square } era segura
pace-loss-slip = o jogo perdeu-se por um descuido: os números provavam que { $square } era uma mina
pace-loss-needless = o jogo perdeu-se por um palpite desnecessário: { $square } tinha um risco de { $risk }, e { $safe } era segura
pace-loss-forced = o jogo perdeu-se por um palpite forçado: nenhuma casa era segura; { $square } tinha um risco de { $risk }, e o menor era de { $least }

## Files

mines-replay-cut-short = a repetição { $name } para antes do fim; o ficheiro pode estar incompleto
mines-replay-damaged = começa como uma repetição no formato { $name }, mas o resto está danificado
mines-replay-version = está na versão { $version } de { $name }, que não lemos
mines-replay-too-long = uma repetição pode ter no máximo { $max } eventos do rato
mines-replay-other-rules = a repetição é de uma variante em que os cliques não fazem o mesmo que no jogo clássico
mines-replay-time = o tempo da repetição anda para trás, ou passa de dez dias
mines-replay-no-click = nenhum clique da repetição abre uma casa
mines-replay-not-won = a repetição diz que o jogo foi ganho, mas os seus cliques não limpam o tabuleiro
mines-replay-not-lost = a repetição diz que o jogo não foi ganho, mas os seus cliques limpam o tabuleiro
mines-replay-unfinished = a repetição acaba antes do jogo
mines-rawvf-number = a repetição precisa de uma linha com { $key }: e um número inteiro
mines-rawvf-board = as linhas sob Board: têm de formar um tabuleiro de { $size }, com * para uma mina e 0 para as outras casas
mines-rawvf-event = «{ $text }» não é um evento do rato como 1.25 lc 3 2 (40 24)
mines-rawvf-position = RAWVF não pode guardar um jogo que começou com casas abertas
mines-rawvf-untimed = RAWVF é uma repetição em tempo real, e as jogadas deste jogo não foram cronometradas
mines-save-lacks = falta uma linha { $key } ao jogo guardado; o ficheiro pode estar incompleto
mines-save-other = é um jogo guardado de { $name }, de Simon Tatham, e dos seus jogos só temos o Mines
mines-save-move = «{ $text }» não é uma jogada do Mines, de Simon Tatham
mines-save-solved = aqui foi pedida a solução, por isso o jogo só é lido até este ponto
