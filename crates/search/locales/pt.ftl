### Model-made translation of en.ftl.

bot-mcts = Pesquisa em árvore de Monte Carlo, com partidas ao acaso; sorteia o que não vê
option-ms = Milissegundos por jogada
option-nodes = Posições ou simulações por jogada
option-depth = Jogadas a ver à frente, contando as dos dois lados
option-threads = Threads a usar na pesquisa
option-hash = Megabytes para a tabela de posições analisadas. Com off, cresce com a pesquisa, até 64
weights-damaged = o ficheiro de pesos está danificado, ou não está no formato safetensors
weights-foreign = o ficheiro de pesos não foi feito pelo ludoteca-train
weights-other-kind = os pesos são para { $found }, e não para { $kind }
weights-other-shape = os pesos não têm nenhuma rede '{ $name }' de { $inputs } entradas e { $outputs } saídas
weights-unfit = { $path }: { $why }
option-weights = Pesos do ludoteca-train, em vez dos que vêm incluídos
