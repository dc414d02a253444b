bot-mcts = Monte Carlo tree search with random playouts; it samples what it cannot see
option-ms = Milliseconds for a move
option-nodes = Positions or simulations for a move
option-depth = Plies to look ahead
option-threads = Threads to search on
