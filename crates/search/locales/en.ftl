bot-mcts = Monte Carlo tree search with random playouts; it samples what it cannot see
option-ms = Milliseconds for a move
option-nodes = Positions or simulations for a move
option-depth = Plies to look ahead
option-threads = Threads to search on
weights-damaged = the weights file is damaged, or is not in the safetensors format
weights-foreign = the weights file was not made by ludoteca-train
weights-other-kind = the weights are for { $found }, not for { $kind }
weights-other-shape = the weights hold no network '{ $name }' from { $inputs } inputs to { $outputs } outputs
weights-unfit = { $path }: { $why }
option-weights = Weights from ludoteca-train, in place of the built-in ones

## What the coach says in Snort, Lasca and Gomoku. "It" is the move.

coach-wins-now = it wins the game
coach-wins = it wins against every defence
coach-wins-by = it wins by force, as in { $line }
coach-lost-anyway = against the best play, every move loses
coach-scores-best = the only reason is that it scores best in the search
coach-scores-alike = in the search, it scores about as well as any
coach-loses-now = it loses the game at once
coach-draws-now = it ends the game in a draw
coach-loses-to = after it, { $seat } can force a win with { $reply }
coach-loses-by = after it, { $seat } can force a win, as in { $line }
coach-misses-win = it lets a forced win slip
coach-scores-worse = the only reason is its score in the search, which answers it with { $reply }
