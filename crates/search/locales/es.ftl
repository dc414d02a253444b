### Model-made translation of en.ftl.

bot-mcts = Búsqueda en árbol de Montecarlo con partidas al azar; sortea lo que no puede ver
option-ms = Milisegundos por jugada
option-nodes = Posiciones o simulaciones por jugada
option-depth = Jugadas que prevé, sumando las de ambos bandos
option-threads = Hilos para la búsqueda
weights-damaged = el archivo de pesos está dañado o no tiene el formato safetensors
weights-foreign = el archivo de pesos no se hizo con ludoteca-train
weights-other-kind = los pesos son para { $found }, no para { $kind }
weights-other-shape = los pesos no contienen una red «{ $name }» de { $inputs } entradas y { $outputs } salidas
weights-unfit = { $path }: { $why }
option-weights = Pesos de ludoteca-train, en lugar de los incluidos

coach-wins-now = gana la partida
coach-wins = gana contra cualquier defensa
coach-wins-by = fuerza la victoria, por ejemplo con { $line }
coach-lost-anyway = si el rival no falla, todas las jugadas pierden
coach-scores-best = el único motivo es que saca la mejor puntuación en la búsqueda
coach-scores-alike = en la búsqueda puntúa casi igual que la mejor
coach-loses-now = pierde la partida en el acto
coach-draws-now = termina la partida en empate
coach-loses-to = permite a { $seat } forzar la victoria con { $reply }
coach-loses-by = permite a { $seat } forzar la victoria, por ejemplo con { $line }
coach-misses-win = deja escapar una victoria segura
coach-scores-worse = el único motivo es su puntuación en la búsqueda, que le responde con { $reply }
