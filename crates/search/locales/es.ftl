### Model-made translation of en.ftl.

bot-mcts = Búsqueda en árbol de Montecarlo con partidas al azar; sortea lo que no puede ver
option-ms = Milisegundos por jugada
option-nodes = Posiciones o simulaciones por jugada
option-depth = Jugadas que prevé, sumando las de ambos bandos
option-threads = Hilos para la búsqueda
option-hash = Megabytes para la tabla de posiciones analizadas. Con off, crece con la búsqueda, hasta 64
weights-damaged = el archivo de pesos está dañado o no tiene el formato safetensors
weights-foreign = el archivo de pesos no se hizo con ludoteca-train
weights-other-kind = los pesos son para { $found }, no para { $kind }
weights-other-shape = los pesos no contienen una red «{ $name }» de { $inputs } entradas y { $outputs } salidas
weights-unfit = { $path }: { $why }
option-weights = Pesos de ludoteca-train, en lugar de los incluidos
