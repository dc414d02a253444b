### Model-made translation of en.ftl.

bot-mcts = Pesquisa em árvore de Monte Carlo, com partidas ao acaso; sorteia o que não vê
option-ms = Milissegundos por jogada
option-nodes = Posições ou simulações por jogada
option-depth = Jogadas a ver à frente, contando as dos dois lados
option-threads = Threads a usar na pesquisa
weights-damaged = o ficheiro de pesos está danificado, ou não está no formato safetensors
weights-foreign = o ficheiro de pesos não foi feito pelo ludoteca-train
weights-other-kind = os pesos são para { $found }, e não para { $kind }
weights-other-shape = os pesos não têm nenhuma rede '{ $name }' de { $inputs } entradas e { $outputs } saídas
weights-unfit = { $path }: { $why }
option-weights = Pesos do ludoteca-train, em vez dos que vêm incluídos

coach-wins-now = ganha a partida
coach-wins = ganha contra qualquer defesa
coach-wins-by = força a vitória, como em { $line }
coach-lost-anyway = contra o melhor jogo, todas as jogadas perdem
coach-scores-best = a única razão é ter a melhor avaliação na pesquisa
coach-scores-alike = na pesquisa, vale quase tanto como a melhor
coach-loses-now = perde logo a partida
coach-draws-now = acaba a partida com um empate
coach-loses-to = depois dela, o outro lado ({ $seat }) pode forçar a vitória com { $reply }
coach-loses-by = depois dela, o outro lado ({ $seat }) pode forçar a vitória, como em { $line }
coach-misses-win = deixa escapar uma vitória forçada
coach-scores-worse = a única razão é a avaliação na pesquisa, que lhe responde com { $reply }
