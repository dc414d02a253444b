### Model-made translation of en.ftl.

mines-title = Campo minato
mines-summary = Apri tutte le caselle sicure: i numeri dicono quante mine hanno intorno
mines-seat-0 = Giocatore
mines-move-help = c4 apre una casella, flag:c4 mette o toglie una bandierina, e chord:c4 apre tutto intorno a un numero che ha le sue bandierine. f c4 e c c4 fanno lo stesso.
mines-move-chord = l'apertura multipla in { $square }
mines-legend = # è coperta e F è una bandierina. Mine: { $mines }, bandierine: { $flags }.
mines-legend-won = + è una mina che non hai toccato.
mines-legend-lost = ! è la mina esplosa, * un'altra mina e X una bandierina sbagliata.
mines-ended-hit = è stata aperta una mina in { $square }
mines-ended-wrong-flag = è stata aperta una mina in { $square }, e la bandierina in { $flag } era sbagliata
mines-rules =
    Alcune delle caselle coperte nascondono una mina. Per vincere, apri tutte le altre. Se apri una mina, perdi.

    Una casella aperta mostra quante mine ci sono nelle otto caselle vicine. Se intorno non ha mine, apre da sola tutte le vicine. Se non scegli diversamente, la prima casella che apri è proprio una di queste.

    Una bandierina segna una casella che secondo te è una mina, e impedisce di aprirla. Le bandierine sono solo promemoria: puoi vincere anche senza.

    Quando un numero ha intorno altrettante bandierine, un'apertura multipla su quel numero apre in un colpo tutte le altre caselle vicine. Se una di quelle bandierine era sbagliata, si apre una mina.

mines-option-size = Il numero di colonne e di righe
mines-option-mines = Le mine, che devono lasciare spazio per cominciare
mines-option-start = La prima casella aperta è uno zero, oppure è sicura, oppure è una qualsiasi
mines-option-guess = Se può servire tirare a indovinare, oppure basta la logica dalla prima casella in poi
mines-preset-beginner = 9x9 con 10 mine
mines-preset-intermediate = 16x16 con 40 mine
mines-preset-expert = 30x16 con 99 mine
mines-too-many = un campo { $size } può avere da 0 a { $max } mine, non { $mines }{ $start ->
        [zero] , se la prima casella apre un'area
       *[other] {""}
    }

mines-not-a-move = '{ $text }' non è una mossa: scrivi c4, flag:c4 o chord:c4
mines-already-open = { $square } è già aperta
mines-flagged = una bandierina protegge { $square }; prima toglila con flag:{ $square }
mines-chord-on-closed = per un'apertura multipla serve un numero, e { $square } non è aperta
mines-chord-flags = il numero { $number } in { $square } ha intorno { $flags ->
        [one] una bandierina
       *[other] { $flags } bandierine
    }, e un'apertura multipla ne richiede esattamente { $number }
mines-chord-opens-nothing = intorno a { $square } non resta nulla da aprire
mines-position-shape = una posizione si scrive con le righe unite da /, poi uno spazio e il numero di mine, come in '1??/???/??? 2'
mines-position-count = il totale delle mine, { $mines }, supera quello delle caselle coperte, { $closed }
mines-position-other-count = il numero di mine è { $found } nella posizione, ma { $mines } nella partita
mines-layout-unfit = la disposizione non è compatibile con i numeri della posizione
mines-position-impossible = nessuna disposizione delle mine è compatibile con i numeri di questa posizione
mines-position-no-room = nessuna disposizione è possibile: { $square } mostra { $number }, ma { $closed ->
        [0] non ha caselle coperte accanto
        [one] ha solo una casella coperta accanto
       *[other] ha solo { $closed } caselle coperte accanto
    }
mines-position-too-few = nessuna disposizione è possibile: i numeri richiedono un totale di mine di almeno { $least }, non { $mines }
mines-position-too-many = nessuna disposizione è possibile: i numeri ammettono un totale di mine di { $most } al massimo, non { $mines }
mines-position-other-total = nessuna disposizione è possibile: i numeri ammettono più mine o meno, ma non esattamente { $mines }
mines-position-contradiction = nessuna disposizione è possibile: il numero { $number } in { $square } contraddice quelli vicini
mines-position-too-hard = i numeri di questa posizione sono troppo intrecciati per contarne le disposizioni in 100 MB
mines-out-of-time = non è stato possibile contare le disposizioni di questa posizione nel tempo concesso
mines-no-board = nel tempo concesso non è stato trovato un campo { $size } con { $mines } mine che si risolva senza indovinare; prova con meno mine

mines-file-size = i lati di un campo vanno da 1 a 255
mines-file-off-board = x = { $x }, y = { $y } è fuori dal campo { $size }
mines-not-laid = le mine di questa partita non sono ancora state piazzate
mines-id-shape = l'ID di una partita è WxH:X,Y,uHEX o WxH:X,Y,mHEX, dove X,Y, può mancare
mines-id-seed = questo è un seme casuale, che solo il generatore di Tatham sa trasformare in un campo; copia invece l'ID della partita (Game > Specific)
mines-id-unlaid = questo ID è stato copiato prima del primo clic, quando il campo non aveva ancora mine; apri una casella e copialo di nuovo
mines-id-length = l'ID di un campo { $size } ha { $wanted } cifre esadecimali, non { $found }
mines-id-first-mine = la prima casella dell'ID, { $square }, è una mina
mines-mbf-length = un file MBF con { $mines } mine ha { $wanted } byte, non { $found }
mines-mbf-twice = il file MBF elenca due volte la mina in x = { $x }, y = { $y }
mines-mine-size = la prima riga dice { $size }, ma le righe formano un campo { $found }

mines-number-on = il numero { $number } in { $square }
mines-so-safe = { $squares } { $count ->
        [one] è sicura
       *[other] sono sicure
    }
mines-so-mines = { $squares } { $count ->
        [one] è una mina
       *[other] sono mine
    }
mines-so-both = { $safe } e { $mines }
mines-rule-met = { $numbers } { $count ->
        [0] non tocca nessuna mina
        [one] tocca già la sua mina in { $squares }
       *[other] tocca già le sue mine in { $squares }
    }, quindi { $so }
mines-rule-full = { $numbers } tocca solo tante caselle chiuse quante mine, quindi { $so }
mines-rule-overlap = { $first } e { $second } tornano entrambi solo con { $shared ->
        [one] una mina
       *[other] { $shared } mine
    } nelle caselle che hanno in comune, quindi { $so }
mines-rule-group = in tutti i modi di far tornare { $numbers }, risulta che { $so }
mines-rule-count = { $left ->
        [0] tutte le mine sono state trovate, quindi
        [one] oltre a quelle provate dai numeri resta una mina, e ovunque i numeri le permettano di stare,
       *[other] oltre a quelle provate dai numeri restano { $left } mine, e ovunque i numeri permettano loro di stare,
    } { $so }
mines-squares-and-more = { $squares } e altre { $more }
mines-why-safe = { $square } è sicura in ogni disposizione possibile
mines-why-first = non si sa ancora nulla; si parte vicino a un angolo, dove un'area si apre più spesso ed è più facile proseguire
mines-why-unflag = una bandierina protegge { $square }, e va tolta prima di aprire la casella
mines-first-is-safe = nessuna casella è ancora aperta, e la prima sarà sicura ovunque si trovi
mines-why-rough = non è stato possibile contare le disposizioni; a occhio, { $square } è la casella meno rischiosa
mines-why-safest = nessuna casella è del tutto sicura; { $square } ha il rischio più basso, pari a { $risk }
mines-why-unavoidable = nessun altro numero può aiutare qui, quindi conviene tentare subito { $square }, con un rischio pari a { $risk }
mines-why-promising = nessuna casella è del tutto sicura; { $square } ha un rischio pari a { $risk } ed è il tentativo con cui la ricerca prevede di vincere più spesso
mines-why-endgame = nessuna casella è del tutto sicura; { $square } vince in { $wins } delle { $layouts } disposizioni possibili, e nessuna fa meglio

mines-why-hunch = non vede caselle sicure, e tira a indovinare

mines-coach-see-numbers = vicino ai numeri evidenziati c'è una casella certamente sicura
mines-coach-see-mine = i numeri evidenziati mostrano dove deve esserci una mina
mines-fact-count = questo campo ha { $count ->
        [one] una mina
       *[other] { $count } mine
    }
mines-coach-see-count = c'è una casella certamente sicura, ma per vederla devi contare le mine che restano
mines-coach-see-guess = nessuna casella è certa, quindi devi tirare a indovinare
mines-coach-given = altri numeri indicano { $count ->
        [one] una mina
       *[other] delle mine
    } in { $squares }
mines-coach-mine = i numeri mostrano che { $square } è una mina
mines-coach-needless = { $square } era un azzardo, con un rischio pari a { $risk }, e non serviva tirare a indovinare
mines-coach-guess = bisognava tirare a indovinare, e { $square } aveva un rischio pari a { $risk }
mines-coach-uncounted = non è stato possibile contare in tempo le disposizioni, quindi la mossa non viene giudicata
mines-overlay = Rischio
mines-overlay-legend = la probabilità di una mina, in percentuale: 0 è sicura, * è una mina

mines-bot-quick = Apre la casella meno rischiosa
mines-bot-master = Gioca per vincere: guarda avanti prima di rischiare, e calcola il finale in modo esatto

mines-figure-flags = Ogni bandierina sta dove un numero non lascia altra scelta.
mines-figure-number = L'1 nell'angolo formato dai numeri tocca una sola casella coperta, che quindi è una mina.
mines-figure-chord = Segnata quella mina, un'apertura multipla sull'1 che sta sopra ha aperto la casella accanto.

mines-option-size-label = Campo
mines-option-mines-label = Mine
mines-option-start-label = Prima casella
mines-option-start-zero = Apre un'area
mines-option-start-safe = È sicura
mines-option-start-any = Può esplodere
mines-option-guess-label = Indovinare
mines-option-guess-allowed = Può servire
mines-option-guess-never = Non serve mai
mines-preset-beginner-label = Principiante
mines-preset-intermediate-label = Intermedio
mines-preset-expert-label = Esperto
