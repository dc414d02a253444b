### Model-made translation of en-coach.ftl.

coach-title = Treinador
coach-thinking = o treinador está a pensar
coach-play = joga { $move }
coach-better = era melhor { $move }
coach-unfair = não há ajuda numa partida entre pessoas, a não ser que tenha sido criada com dicas
coach-secret = esta partida tem segredos, por isso só pode ser analisada depois de acabar
coach-no-overlay = este jogo não tem nada para mostrar sobre o tabuleiro
coach-no-such-move = a partida só vai até à jogada { $count }
coach-lit = em destaque: { $places }
coach-prefers = a pesquisa prefere { $best }
coach-no-line = o treinador não tem aqui nenhuma linha para mostrar
coach-line-status = Linha do treinador: jogada { $place } de { $count }
coach-end-line = Voltar à posição
coach-next-level = ganhaste { $wins } das tuas últimas { $games } partidas neste nível: experimenta { $level }
coach-rating = { $about }. Força: { $rating }

judged-forced = { $move } era a única jogada
judged-best = { $move } foi a melhor jogada
judged-find = { $move } foi um bom achado
judged-good = { $move } foi uma boa jogada
judged-lost = { $move } não podia salvar a partida
judged-inaccuracy = { $move } foi uma imprecisão
judged-mistake = { $move } foi um erro
judged-blunder = { $move } foi um erro grave
verdict-forced = forçada
verdict-best = a melhor
verdict-good = boa
verdict-inaccuracy = imprecisão
verdict-mistake = erro
verdict-blunder = erro grave

review-title = Análise
review-summary = Resumo
review-assumes = As hipóteses são as de um mestre no teu lugar.
review-progress = A analisar: { $done } de { $count } jogadas
review-no-moves = não há nenhuma jogada para analisar
review-graph = Hipóteses de ganhar: { $seat }
review-tally = { $seat }: { $inaccuracies ->
        [one] 1 imprecisão
       *[other] { $inaccuracies } imprecisões
    }, { $mistakes ->
        [one] 1 erro
       *[other] { $mistakes } erros
    }, { $blunders ->
        [one] 1 erro grave
       *[other] { $blunders } erros graves
    }
review-move = Jogada { $number }, { $seat }
review-drop = as hipóteses de ganhar caíram de { $before }% para { $after }%
review-turning-points = Momentos decisivos
review-no-turning-point = Nenhuma jogada foi um erro claro.
review-no-faults = não há nenhum erro teu para corrigir
review-try = Jogar daqui
review-retry = Corrigir os meus erros
review-next-fault = Próximo erro
review-show-line = Ver o que se segue
review-show-better = Ver a linha melhor
review-headings =
    N.º
    Jogador
    Jogada
    Prob.
    Avaliação
    Melhor

puzzle-title = Desafios
puzzle-about = Encontra as jogadas que ganham, ou a casa segura
puzzle-win = Vez: { $seat }. Descobre a jogada que força a vitória
puzzle-safe = abre uma casa que seja de certeza segura
puzzle-retry = aqui jogou-se { $played }: descobre uma jogada melhor
puzzle-easy = Fácil
puzzle-medium = Médio
puzzle-hard = Difícil
puzzle-making = A criar um desafio…
puzzle-number = Desafio { $seed }
puzzle-mistake = Erro { $place } de { $count }
puzzle-right = acertaste
puzzle-wrong = não é essa
puzzle-answered = a réplica é { $reply }
puzzle-none = não se encontrou um desafio assim neste tabuleiro; tenta outro tamanho ou outra dificuldade
puzzle-not-offered = { $game } não tem desafios
puzzle-no-notes = uma bandeira não é resposta: abre uma casa
puzzle-only-flags = aqui não abras nenhuma casa: põe uma bandeira numa mina
puzzle-flag = põe uma bandeira em { $square }
puzzle-go-on = continua
puzzle-decided = ganhaste: nada do que falta jogar pode mudar isso
puzzle-certain = ganha estejam como estiverem as cartas dos outros, e joguem como jogarem
puzzle-not-forced = com essa jogada a vitória não é certa
puzzle-not-certain = os números não provam que haja aí uma mina
puzzle-not-asked = essa jogada é permitida, mas não faz o que é pedido
puzzle-loses = depois disso, ganha o outro lado
puzzle-scores-worse = a pesquisa dá-lhe { $after }% de hipóteses de ganhar, e à melhor jogada { $best }%
puzzle-no-stock = só se podem escolher desafios por motivo nos tabuleiros habituais, e nos níveis que estes têm
puzzle-no-motif = nenhum desafio assim tem o motivo { $text }; os motivos são { $known }
puzzle-fitting = Para ti
puzzle-fitting-about = Desafios que acompanham a tua pontuação
puzzle-daily = Desafio do dia
puzzle-own-rating = A tua pontuação: { $rating }
puzzle-theme = Tema
puzzle-any-theme = Qualquer tema
puzzle-how = responde com { $choice } --answer JOGADA, ou vê a solução com { $choice } --solution
puzzle-next = Seguinte

coach-wins-now = ganha a partida
coach-wins = ganha contra qualquer defesa
coach-wins-by = ganha faça o outro lado o que fizer, e o jogo pode começar por { $line }
coach-lost-anyway = contra o melhor jogo, todas as jogadas perdem
coach-scores-best = a única razão é ter a melhor avaliação na pesquisa
coach-see-win = aqui podes garantir a vitória
coach-scores-alike = na pesquisa, vale quase tanto como a melhor
coach-loses-now = perde logo a partida
coach-draws-now = acaba a partida com um empate
coach-loses-to = depois dela, o outro lado pode jogar { $reply } e ganhar
coach-loses-by = depois dela, o outro lado pode forçar a vitória, começando por { $line }
coach-misses-win = deixa escapar uma vitória forçada
coach-leaves-theory = havia uma vitória conhecida, e depois desta jogada já não é certa
coach-scores-worse = a única razão é a avaliação na pesquisa, que lhe responde com { $reply }

# The summary of a review

summary-for = { $seat }, isto é para ti
summary-lost-by-mistake = o jogo decidiu-se na jogada { $number }: { $move } baixou as tuas hipóteses de { $before }% para { $after }%
summary-won-by-mistake = o jogo virou a teu favor na jogada { $number }, quando o outro lado jogou { $move }, e não o deixaste fugir
summary-won-slowly = ganhaste passo a passo: nenhuma jogada decidiu o jogo sozinha
summary-slide = nenhum erro perdeu o jogo sozinho: as tuas hipóteses desceram de { $high }% para { $low }%, sobretudo após a jogada { $number }, { $move }
summary-lost-by-click = o jogo perdeu-se na jogada { $number }, { $move }, quando havia outra melhor
summary-lost-by-luck = perdeste por azar: a tua última jogada foi um palpite sensato
summary-costliest = o teu erro mais caro foi a jogada { $number }, { $move }
summary-lost-early = estavas em desvantagem desde o início, e a jogada { $number }, { $move }, baixou as tuas hipóteses de { $before }% para { $after }%
summary-no-mistake = não cometeste nenhum erro claro
summary-find = { $count ->
        [one] a jogada { $number }, { $move }, foi um bom achado
       *[other] tiveste { $count } bons achados, o primeiro na jogada { $number }, { $move }
    }
summary-habit = um hábito a treinar: { $habit }
