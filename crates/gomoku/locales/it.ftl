### Model-made translation of en.ftl.

gomoku-title = Gomoku
gomoku-summary = Cinque in fila, su un tavoliere normale o con i bordi uniti
gomoku-seat-0 = Nero
gomoku-seat-1 = Bianco
gomoku-move-help = Una mossa è un punto, per esempio h8.
gomoku-legend = X è il Nero e O è il Bianco.
gomoku-legend-forbidden = # è vietato al Nero.
gomoku-overline = Con { $length } in fila non si vince: ne servono esattamente cinque.
gomoku-closed-five = Con un cinque chiuso ai due estremi non si vince.
gomoku-row = Fila del { $owner }: { $row }
gomoku-last-turn = Il Bianco ha un'ultima mossa: se fa cinque, pareggia.
gomoku-ended-row = il { $seat } ha fatto { $count } in fila, da { $first } a { $last }
gomoku-ended-unanswered = il Nero ha fatto cinque, e il Bianco non ci è riuscito con l'ultima mossa
gomoku-ended-answered = il Nero ha fatto cinque, e anche il Bianco con l'ultima mossa
gomoku-ended-full = il tavoliere è pieno
gomoku-ended-forbidden = tutti i punti liberi sono vietati al Nero
gomoku-rules =
    Il Nero e il Bianco mettono a turno una pietra su un punto libero, e comincia il Nero. Vince chi per primo mette cinque pietre in fila: in orizzontale, in verticale o in diagonale. Se il tavoliere si riempie, è pareggio.

    Nel gioco libero si vince anche con sei o più in fila. Con la regola del cinque esatto, no. Nel renju così vince solo il Bianco, e il Nero non può fare con una pietra sei o più in fila, due quattro o due tre aperti, a meno che non faccia anche cinque. Questi punti sono segnati. Nel caro ne servono esattamente cinque, e non valgono se hanno una pietra avversaria a ciascun estremo. Perciò anche una pietra appena oltre l'altro estremo di una fila può fermarla. Il bordo del tavoliere non chiude.

    Su un tavoliere con i bordi uniti, una fila può uscire da un bordo e continuare da quello opposto. Con la regola dell'ultimo turno, dopo il cinque del Nero il Bianco ha ancora una mossa, e pareggia se fa cinque anche lui.

    Di norma, quattro in fila con le due estremità libere non si possono fermare, quindi blocca subito un tre aperto. Le partite si vincono creando due minacce con una sola pietra.

    Con l'apertura libera il Nero vince per forza, perciò le gare usano una regola di apertura. Nello swap2 un giocatore mette una pietra nera, una bianca e una nera. L'altro prende il Nero, oppure prende il Bianco e muove, oppure aggiunge una bianca e una nera e restituisce la scelta. Le regole del renju cominciano dal centro. Nella Taraguchi-10 l'altro giocatore può scambiare i colori dopo ognuna delle prime cinque pietre, a meno che il Nero offra dieci quinte mosse e il Bianco ne scelga una. Nella Soosõrv-8 un giocatore mette tre pietre, e l'altro può scambiare. Il Bianco mette la quarta e dice un numero fino a otto, e l'altro può scambiare. Il Nero offre altrettante quinte mosse, e il Bianco ne sceglie una. Due offerte non possono essere simmetriche. Nel renju si può passare quando ci sono già sei pietre, e due passi di fila sono patta.

gomoku-option-size = Il numero di colonne e di righe
gomoku-option-rule = Se vincono anche sei o più in fila. Nel renju alcune mosse sono vietate al Nero. Nel caro non vince un cinque chiuso ai due estremi
gomoku-option-wrap = Le file continuano oltre i bordi, come su una ciambella
gomoku-option-last-turn = Dopo il cinque del Nero, il Bianco muove ancora: se fa cinque, pareggia
gomoku-preset-spectrum = Il gioco che DW0RKiN ha scritto per lo ZX Spectrum in 244 byte
gomoku-bot-spectrum = L'avversario di quel programma, per i bordi uniti: valuta le linee e non fa ricerche
gomoku-spectrum-board = il bot spectrum richiede un tavoliere con i bordi uniti e lati di almeno { $side }, come gomoku:spectrum
gomoku-best-lines = le linee che passano per { $square } valgono { $score }, e nessun punto vale di più
gomoku-bot-master = Cerca in profondità, con una valutazione imparata giocando contro sé stesso
gomoku-option-eval = Che cosa valuta una posizione: la rete, o solo le tabelle degli schemi
gomoku-plan-centre = il centro è il punto con più spazio intorno
gomoku-plan-five = fa cinque in fila
gomoku-plan-blocks-five = occupa un punto in cui l'avversario farebbe cinque
gomoku-plan-closes-five = chiude l'altro estremo di una fila, così un cinque lì non vincerebbe
gomoku-plan-two-ways = lascia due punti per fare cinque, e se ne può bloccare uno solo
gomoku-plan-four-three = fa insieme un quattro e un tre aperto
gomoku-plan-fours = dà inizio a una serie vincente, un quattro dopo l'altro
gomoku-plan-four = fa un quattro, a cui bisogna rispondere
gomoku-plan-stops-three = blocca il tre che sarebbe diventato un quattro aperto, o due quattro
gomoku-plan-double-three = fa due tre aperti in una volta
gomoku-plan-three = fa un tre aperto
gomoku-plan-searched = è risultata la migliore in una ricerca a profondità { $depth }
gomoku-unproven = entro i limiti non è stata trovata una vittoria forzata per nessuno dei due
gomoku-weights-widths = la rete ha { $channels } canali e { $hidden } unità nascoste; deve avere 16, 32 o 64 canali e 32, 64 o 128 unità

gomoku-coach-see-five = puoi fare cinque: guarda la fila delle pietre evidenziate
gomoku-coach-see-four = il { $seat } minaccia di fare cinque con le pietre evidenziate
gomoku-coach-see-three = con le pietre evidenziate, il { $seat } minaccia un quattro che non si può fermare
gomoku-coach-misses-five = si lascia sfuggire il cinque in fila
gomoku-coach-leaves-five = permette al { $seat } di fare cinque in { $square }
gomoku-coach-leaves-three = non para la minaccia in { $square }, dove il { $seat } ottiene due modi per fare cinque

gomoku-occupied = in { $square } c'è già una pietra del { $owner }
gomoku-foul-overline = { $square } è vietato al Nero: farebbe sei o più in fila
gomoku-foul-double-four = { $square } è vietato al Nero: farebbe due quattro in una volta
gomoku-foul-double-three = { $square } è vietato al Nero: farebbe due tre aperti in una volta
gomoku-renju-wraps = il renju non si gioca su un tavoliere con i bordi uniti
gomoku-caro-last-turn = il caro non si gioca con l'ultimo turno
gomoku-position-two-fives = tutti e due hanno cinque in fila, e questo richiede l'opzione Ultimo turno (last-turn=true)

gomoku-psq-header = un file .psq comincia con le dimensioni, come in 'Piskvorky 15x15, 11:11, 0'
gomoku-psq-move = '{ $text }' non è x,y o x,y,ms su un tavoliere { $size }, contando da 1
gomoku-psq-rules = .psq non può contenere una partita con wrap o last-turn; usa sgf o il nostro formato, record
gomoku-sgf-stray = '{ $text }' non può stare in questo punto di un file SGF
gomoku-sgf-other-game = GM[{ $text }] è un altro gioco; Gomoku è GM[4]
gomoku-sgf-rule = la regola RU[{ $text }] non è tra quelle previste: 0 (gioco libero), 1 (cinque esatto), 4 (renju), 8 o 9 (caro)
gomoku-sgf-point = [{ $text }] non è un punto di un tavoliere { $size }
gomoku-sgf-order = un giocatore muove due volte di seguito, o vengono aggiunte pietre a partita iniziata
gomoku-sgf-go = questa è una partita di Go; se invece è di Gomoku, indica le regole (Opzioni di importazione nel browser; GIOCO --file PERCORSO, o import --game GIOCO dalla riga di comando)
gomoku-sgf-left-out = queste proprietà sono state tralasciate: { $names }
gomoku-lib-cut-short = la libreria di RenLib è troncata
gomoku-lib-version = la libreria usa la versione { $version } del formato di RenLib, più recente di quelle che leggiamo
gomoku-lib-point = la libreria di RenLib è danneggiata dopo { $moves } mosse: la successiva è fuori dal tavoliere
gomoku-file-rule-assumed = non conosciamo la regola di '{ $text }', e l'abbiamo presa per stile libero; per cambiarla, indica le regole (Opzioni di importazione nel browser; GIOCO --file PERCORSO, o import --game GIOCO dalla riga di comando)
gomoku-list-guessed = la lista non dice di che gioco è, ed è stata presa per Gomoku a stile libero su 15x15; per cambiarlo, indica le regole (Opzioni di importazione nel browser; GIOCO --file PERCORSO, o import --game GIOCO dalla riga di comando)

gomoku-figure-five = Il Nero ha cinque in fila.
gomoku-figure-wrap = Una fila che attraversa il bordo. Il margine chiaro ripete il lato opposto del tavoliere.
gomoku-figure-double = L'ultima pietra del Nero fa due tre aperti, e il Bianco può bloccarne uno solo.

gomoku-option-size-label = Tavoliere
gomoku-option-rule-label = Regola
gomoku-option-rule-freestyle = Cinque o più
gomoku-option-rule-exact = Cinque esatto
gomoku-option-rule-renju = Renju
gomoku-option-rule-caro = Caro
gomoku-option-rule-freestyle-caro = Caro, cinque o più
gomoku-option-wrap-label = Bordi uniti
gomoku-option-last-turn-label = Ultimo turno
gomoku-preset-spectrum-label = Gomoku Spectrum
