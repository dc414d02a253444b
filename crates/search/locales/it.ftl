### Model-made translation of en.ftl.

bot-mcts = Ricerca ad albero Monte Carlo con partite casuali; estrae a sorte ciò che non vede
option-ms = Millisecondi per mossa
option-nodes = Posizioni o simulazioni per mossa
option-depth = Semimosse da calcolare in anticipo
option-threads = Thread da usare per la ricerca
weights-damaged = il file dei pesi è danneggiato, o non è in formato safetensors
weights-foreign = il file dei pesi non è stato creato da ludoteca-train
weights-other-kind = i pesi sono per { $found }, non per { $kind }
weights-other-shape = i pesi non contengono una rete '{ $name }' da { $inputs } ingressi a { $outputs } uscite
weights-unfit = { $path }: { $why }
option-weights = Pesi creati da ludoteca-train, al posto di quelli inclusi

coach-wins-now = vince la partita
coach-wins = vince contro ogni difesa
coach-wins-by = vince in modo forzato, per esempio con { $line }
coach-lost-anyway = contro il gioco migliore, ogni mossa perde
coach-scores-best = l'unico motivo è che ha il punteggio migliore nella ricerca
coach-scores-alike = nella ricerca vale più o meno quanto le migliori
coach-loses-now = perde subito la partita
coach-draws-now = chiude la partita in pareggio
coach-loses-to = dopo questa mossa, { $seat } può forzare la vittoria con { $reply }
coach-loses-by = dopo questa mossa, { $seat } può forzare la vittoria, per esempio con { $line }
coach-misses-win = si lascia sfuggire una vittoria forzata
coach-scores-worse = l'unico motivo è il suo punteggio nella ricerca, che le risponde con { $reply }
