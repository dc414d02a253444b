### Model-made translation of en.ftl.

lasca-title = Lasca
lasca-summary = Una dama in cui i pezzi presi stanno sotto chi li prende e si possono liberare
lasca-seat-0 = Bianco
lasca-seat-1 = Nero
lasca-move-help = Un passo si scrive c3-d4, una presa e3xc5xa7 o e3xa7. Vanno bene anche i numeri di Lasker, come 9-13.
lasca-legend = Le colonne si leggono dall'alto: w (bianco) e b (nero) sono soldati, W e B ufficiali.
lasca-repeated = Questa posizione si è presentata { $times } volte; alla terza è patta.
lasca-quiet = Semimosse senza prese né mosse di soldato: { $plies }; a { $limit } è patta.
lasca-ended-no-column = al { $seat } non è rimasta nessuna colonna
lasca-ended-blocked = il { $seat } è rimasto bloccato, senza mosse
lasca-ended-repetition = la stessa posizione si è presentata tre volte
lasca-ended-quiet = ci sono state { $limit } semimosse di fila senza prese né mosse di soldato
lasca-rules =
    Il Bianco e il Nero hanno undici soldati ciascuno, sulle 25 caselle del colore di a1. Comincia il Bianco.

    I pezzi si impilano in colonne. Una colonna appartiene a chi ha il pezzo in cima e si muove come quel pezzo: un soldato di una casella in diagonale in avanti, un ufficiale di una casella lungo qualsiasi diagonale. Un soldato in cima che arriva all'ultima traversa diventa ufficiale, e la mossa finisce lì.

    Una colonna prende saltando una colonna nemica vicina, fino alla casella vuota subito dietro. Prende solo il pezzo in cima, che finisce prigioniero in fondo alla colonna che ha saltato. Il resto rimane dov'era, e cambia padrone se in cima si ritrova un prigioniero. I prigionieri conservano il loro grado.

    Se puoi prendere devi farlo, e devi continuare a saltare finché puoi, ma mai due volte sopra la stessa casella. Se c'è scelta, va bene qualsiasi presa completa.

    Chi non ha mosse perde. La partita è patta quando una posizione si presenta per la terza volta, o dopo 100 semimosse (50 mosse a testa) senza prese né mosse di soldato.

lasca-option-captures = Se una presa continua, oppure finisce dopo un solo salto
lasca-preset-single = Un solo salto per mossa
lasca-bot-minimax = Guarda avanti di tre semimosse, o quanto dice depth, e conta colonne e ufficiali
lasca-bot-master = Cerca in profondità, con una valutazione imparata giocando contro sé stesso
lasca-option-eval = Che cosa valuta una posizione: la rete, o il classico conteggio delle colonne

lasca-only-move = è l'unica mossa
lasca-searched = è risultata la migliore in una ricerca a profondità { $depth }
lasca-unproven = nel tempo concesso non è stata trovata una vittoria forzata per nessuno dei due

lasca-coach-see-combination = c'è una combinazione: un sacrificio può forzare delle prese che finiscono a tuo favore
lasca-coach-see-column = guarda la colonna in { $square }

lasca-not-a-move = '{ $text }' non è una mossa: scrivi le caselle per cui passa la colonna, come in c3-d4 o e3xc5xa7
lasca-no-such-number = le caselle di Lasker sono numerate da 1 a 25, e { $text } non c'è
lasca-unplayed-square = in { $square } non si gioca: le colonne stanno sulle caselle del colore di a1
lasca-no-column = in { $square } non c'è nessuna colonna
lasca-enemy-column = la colonna in { $square } è del { $owner }
lasca-must-capture = la presa è obbligatoria: { $moves }
lasca-must-jump-on = la colonna deve continuare a saltare finché può: { $moves }
lasca-ambiguous = le prese possibili sono più di una, quindi indica ogni casella di arrivo: { $moves }
lasca-occupied = la casella { $square } è occupata
lasca-soldier-backwards = il soldato in { $square } può andare solo avanti
lasca-nothing-to-jump = in { $square } non c'è un nemico da saltare
lasca-not-one-step = da { $from } a { $to } non è un solo passo in diagonale
lasca-position-shape = una posizione si scrive con sette traverse unite da /, poi uno spazio e chi deve muovere, w o b
lasca-position-rank = la traversa { $rank } ha { $expected } caselle di gioco, ma la posizione ne indica { $found }
lasca-position-letter = la colonna '{ $text }' in { $square } può contenere solo w, W, b e B; una casella vuota è -
lasca-position-alternates = la colonna '{ $text }' in { $square } alterna i colori: i pezzi di chi la possiede devono stare tutti sopra i prigionieri
lasca-position-too-many = il { $side } ha più di { $max } pezzi

lasca-figure-columns = Colonne a metà partita. Una stella e una fascia dorata indicano un ufficiale.
lasca-figure-start = La posizione iniziale.
lasca-figure-capture = Il Nero ha saltato da e5 a c3, e porta con sé un prigioniero bianco.
lasca-figure-freed = Il Bianco salta quella colonna e ne prende solo la cima. Il prigioniero in c3 è di nuovo libero.

lasca-option-captures-label = Prese
lasca-option-captures-multiple = Salti multipli
lasca-option-captures-single = Un solo salto
lasca-preset-single-label = Salti singoli
