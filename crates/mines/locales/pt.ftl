### Model-made translation of en.ftl.

mines-title = Campo Minado
mines-summary = Abre todas as casas seguras, com a ajuda do número de minas à volta
mines-seat-0 = Jogador
mines-move-help = c4 abre uma casa, flag:c4 põe ou tira uma bandeira, e chord:c4 abre tudo à volta de um número que já tem as suas bandeiras. f c4 e c c4 fazem o mesmo.
mines-move-chord = a abertura à volta de { $square }
mines-legend = # é uma casa tapada e F uma bandeira. Minas: { $mines }, bandeiras: { $flags }.
mines-legend-won = + é uma mina em que não tocaste.
mines-legend-lost = ! é a mina que rebentou, * outra mina e X uma bandeira errada.
mines-ended-hit = abriu-se uma mina em { $square }
mines-ended-wrong-flag = abriu-se uma mina em { $square }, e a bandeira em { $flag } estava errada
mines-rules =
    Algumas das casas tapadas escondem minas. Para ganhar, abre todas as outras. Se abrires uma mina, perdes.

    Uma casa aberta mostra quantas das suas oito vizinhas têm minas. Se não tiver nenhuma mina à volta, abre sozinha todas as vizinhas. A não ser que escolhas outra coisa, a primeira casa que abres é sempre assim.

    Uma bandeira marca uma casa onde achas que há uma mina, e impede que seja aberta. As bandeiras são só apontamentos: podes ganhar sem pôr nenhuma.

    Quando um número já tem esse número de bandeiras à volta, podes abrir de uma vez todas as outras vizinhas (é a jogada chord). Se uma dessas bandeiras estiver errada, abres uma mina.

mines-option-size = A largura e a altura do tabuleiro
mines-option-mines = As minas, que têm de deixar espaço para começar
mines-option-start = A primeira casa aberta é um zero, ou é segura, ou é uma qualquer
mines-option-guess = Se pode ser preciso adivinhar, ou se a lógica basta desde a primeira casa
mines-preset-beginner = 9x9 com 10 minas
mines-preset-intermediate = 16x16 com 40 minas
mines-preset-expert = 30x16 com 99 minas
mines-too-many = um tabuleiro de { $size } leva de 0 a { $max } minas, e não { $mines }{ $start ->
        [zero] , se a primeira casa abrir uma área
       *[other] {""}
    }

mines-not-a-move = '{ $text }' não é uma jogada: escreve c4, flag:c4 ou chord:c4
mines-already-open = a casa { $square } já está aberta
mines-flagged = há uma bandeira a proteger { $square }; tira-a primeiro com flag:{ $square }
mines-chord-on-closed = só se abre à volta de um número, e a casa { $square } não está aberta
mines-chord-flags = o { $number } em { $square } tem { $flags ->
        [one] uma bandeira
       *[other] { $flags } bandeiras
    } ao lado, e para abrir à volta precisa de exatamente { $number }
mines-chord-opens-nothing = já não há nada para abrir à volta de { $square }
mines-position-shape = uma posição escreve-se com as linhas separadas por /, um espaço e o número de minas, como em '1??/???/??? 2'
mines-position-count = o total de minas, { $mines }, excede o das casas tapadas, { $closed }
mines-position-other-count = a posição tem { $found } minas, mas o jogo tem { $mines }
mines-layout-unfit = a disposição das minas não condiz com os números da posição
mines-position-impossible = nenhuma disposição das minas condiz com os números desta posição
mines-position-no-room = nenhuma distribuição condiz: { $square } mostra { $number }, mas { $closed ->
        [0] não tem vizinhas tapadas
        [one] só tem uma vizinha tapada
       *[other] só tem { $closed } vizinhas tapadas
    }
mines-position-too-few = nenhuma distribuição condiz: os números exigem um total de minas de pelo menos { $least }, e não { $mines }
mines-position-too-many = nenhuma distribuição condiz: os números admitem um total de minas de { $most } no máximo, e não { $mines }
mines-position-other-total = nenhuma distribuição condiz: os números admitem mais minas ou menos, mas não exatamente { $mines }
mines-position-contradiction = nenhuma distribuição condiz: o { $number } de { $square } contradiz os números vizinhos
mines-position-too-hard = os números desta posição estão demasiado enredados para contar as disposições com 100 MB
mines-out-of-time = não foi possível contar as disposições desta posição no tempo dado
mines-no-board = no tempo dado, não se encontrou um tabuleiro de { $size } com { $mines } minas que se resolva sem adivinhar; tenta com menos minas

mines-file-size = os lados de um tabuleiro vão de 1 a 255
mines-file-off-board = x = { $x }, y = { $y } fica fora do tabuleiro de { $size }
mines-not-laid = as minas desta partida ainda não foram postas
mines-id-shape = um ID de jogo é WxH:X,Y,uHEX ou WxH:X,Y,mHEX, em que X,Y, pode faltar
mines-id-seed = isto é uma semente aleatória, que só o gerador de Tatham transforma num tabuleiro; copia antes o ID do jogo (Game > Specific)
mines-id-unlaid = este ID foi copiado antes do primeiro clique, quando o tabuleiro ainda não tinha minas; abre uma casa e copia-o outra vez
mines-id-length = o ID de um tabuleiro de { $size } tem { $wanted } dígitos hexadecimais, e não { $found }
mines-id-first-mine = a primeira casa do ID, { $square }, tem uma mina
mines-mbf-length = um ficheiro MBF de { $mines } minas tem { $wanted } bytes, e não { $found }
mines-mbf-twice = o ficheiro MBF indica duas vezes a mina em x = { $x }, y = { $y }
mines-mine-size = a primeira linha diz { $size }, mas as outras dão { $found }

mines-number-on = o { $number } em { $square }
mines-so-safe = { $squares } { $count ->
        [one] é uma casa segura
       *[other] são casas seguras
    }
mines-so-mines = { $squares } { $count ->
        [one] tem uma mina
       *[other] têm minas
    }
mines-so-both = { $safe } e { $mines }
mines-rule-met = { $numbers } { $count ->
        [0] não toca em nenhuma mina
        [one] já tem a sua mina em { $squares }
       *[other] já tem as suas minas em { $squares }
    }, por isso { $so }
mines-rule-full = { $numbers } só tem tantas casas fechadas quantas minas, por isso { $so }
mines-rule-overlap = { $first } e { $second } só batem certo com { $shared ->
        [one] uma mina
       *[other] { $shared } minas
    } nas casas que partilham, por isso { $so }
mines-rule-group = em todas as maneiras de satisfazer { $numbers }, conclui-se que { $so }
mines-rule-count = { $left ->
        [0] já se encontraram todas as minas, por isso
        [one] além das que os números provam, falta uma mina e, onde quer que os números a deixem ficar,
       *[other] além das que os números provam, faltam { $left } minas e, onde quer que os números as deixem ficar,
    } { $so }
mines-squares-and-more = { $squares } e mais { $more }
mines-why-safe = a casa { $square } é segura em todas as disposições possíveis
mines-why-first = ainda não se sabe nada; começa perto de um canto, onde é mais comum abrir-se uma área e é mais fácil continuar
mines-why-unflag = há uma bandeira a proteger { $square }, e é preciso tirá-la para abrir a casa
mines-first-is-safe = ainda não há casas abertas, e a primeira será segura, seja ela qual for
mines-why-rough = não foi possível contar as disposições; por alto, { $square } é a casa mais segura
mines-why-safest = nenhuma casa é de certeza segura; { $square } é a mais segura, com um risco de { $risk }
mines-why-unavoidable = nenhum outro número pode ajudar aqui, por isso mais vale arriscar já { $square }, com um risco de { $risk }
mines-why-promising = nenhuma casa é de certeza segura; { $square } tem um risco de { $risk } e é o palpite com que a pesquisa espera ganhar mais vezes
mines-why-endgame = nenhuma casa é de certeza segura; { $square } ganha em { $wins } das { $layouts } disposições possíveis, e nenhuma ganha em mais

mines-why-hunch = não vê nenhuma casa segura, e arrisca

mines-coach-see-numbers = perto dos números destacados há uma casa que é de certeza segura
mines-coach-see-mine = os números destacados mostram onde tem de haver uma mina
mines-fact-count = este tabuleiro tem { $count ->
        [one] uma mina
       *[other] { $count } minas
    }
mines-coach-see-count = há uma casa que é de certeza segura, mas para a veres tens de contar as minas que faltam
mines-coach-see-guess = nenhuma casa é certa, por isso tens de adivinhar
mines-coach-given = outros números mostram { $count ->
        [one] uma mina
       *[other] minas
    } em { $squares }
mines-coach-mine = os números mostram que { $square } tem uma mina
mines-coach-needless = { $square } foi um palpite, com um risco de { $risk }, e não era preciso adivinhar
mines-coach-guess = era preciso adivinhar, e { $square } tinha um risco de { $risk }
mines-coach-uncounted = não foi possível contar as disposições a tempo, por isso a jogada não é avaliada
mines-overlay = Risco
mines-overlay-legend = a probabilidade de mina, em percentagem: 0 é seguro e * é mina

mines-bot-quick = Abre a casa mais segura
mines-bot-master = Joga para ganhar: pensa antes de arriscar e calcula o final com exatidão

mines-figure-flags = Cada bandeira está onde um número não deixa outra hipótese.
mines-figure-number = O 1 no canto dos números só toca numa casa tapada, por isso essa casa tem uma mina.
mines-figure-chord = Com essa mina marcada, abrir à volta do 1 que está por cima destapou a casa ao lado.

mines-option-size-label = Tabuleiro
mines-option-mines-label = Minas
mines-option-start-label = Primeira casa
mines-option-start-zero = Abre uma área
mines-option-start-safe = É segura
mines-option-start-any = Pode ter mina
mines-option-guess-label = Adivinhar
mines-option-guess-allowed = Pode ser preciso
mines-option-guess-never = Nunca é preciso
mines-preset-beginner-label = Principiante
mines-preset-intermediate-label = Intermédio
mines-preset-expert-label = Perito
