### Model-made translation of en.ftl.

bot-mcts = Ricerca ad albero Monte Carlo con partite casuali; estrae a sorte ciò che non vede
option-ms = Millisecondi per mossa
option-nodes = Posizioni o simulazioni per mossa
option-depth = Semimosse da calcolare in anticipo
option-threads = Thread da usare per la ricerca
option-hash = Megabyte per la tabella delle posizioni esaminate. Con off, cresce con la ricerca, fino a 64
weights-damaged = il file dei pesi è danneggiato, o non è in formato safetensors
weights-foreign = il file dei pesi non è stato creato da ludoteca-train
weights-other-kind = i pesi sono per { $found }, non per { $kind }
weights-other-shape = i pesi non contengono una rete '{ $name }' da { $inputs } ingressi a { $outputs } uscite
weights-unfit = { $path }: { $why }
option-weights = Pesi creati da ludoteca-train, al posto di quelli inclusi
