### Opening rules and passing.

## What the player whose turn it is must do

gomoku-task-place = metti una pietra { $stone ->
        [0] nera
       *[other] bianca
    } { $side ->
        [1] al centro
        [0] dove vuoi
       *[other] entro il { $side }x{ $side } centrale
    }{ $left ->
        [1] { "" }
       *[other] ; mancano { $left } pietre prima che l'avversario scelga il colore
    }
gomoku-task-choose = scegli il Nero o il Bianco{ $choice ->
        [add-two] , oppure aggiungi due pietre e restituisci la scelta
        [offer-10] , oppure tieni il Nero e offri dieci quinte mosse
       *[none] { "" }
    }. { $declared ->
        [0] { $stone ->
            [0] La prossima pietra è nera
           *[other] La prossima pietra è bianca
        }
        [1] Il Nero offrirà una quinta mossa
       *[other] Il Nero offrirà { $declared } quinte mosse
    }
gomoku-task-declare = di' quante quinte mosse deve offrire il Nero. Poi l'avversario sceglie il colore
gomoku-task-offer = { $declared ->
        [1] offri una quinta mossa
       *[other] offri { $declared } quinte mosse, mai due simmetriche (ancora da offrire: { $left })
    }
gomoku-task-pick = scegli la quinta mossa del Nero fra quelle offerte
gomoku-task-of = { $who }: { $task }.
gomoku-task-next = Ora: { $task }.
gomoku-type-choice = Le scelte sono { $choices }.
gomoku-opening-name = Apertura: { $name }
gomoku-passed = L'ultima mossa è stata un passo: con un altro la partita è patta.
gomoku-ended-passes = entrambi i giocatori hanno passato
gomoku-legend-offers = ? è una quinta mossa offerta.
page-gomoku-offered = offerta come quinta mossa
page-gomoku-allowed = permesso

## The moves that are not points

gomoku-move-pass = Passo
gomoku-move-black = Nero
gomoku-move-white = Bianco
gomoku-move-add-two = Altre due pietre
gomoku-move-offer = { $count ->
        [1] 1 quinta mossa
       *[other] { $count } quinte mosse
    }
gomoku-choose-pass = passa
gomoku-choose-fifth = offri { $move }
gomoku-choose-pick = scegli { $move }
gomoku-choose-black = prendi il Nero
gomoku-choose-white = prendi il Bianco
gomoku-choose-add-two = aggiungi due pietre
gomoku-choose-offer = { $count ->
        [1] opta per una quinta mossa
       *[other] opta per { $count } quinte mosse
    }
gomoku-choosing-pass = passare
gomoku-choosing-black = prendere il Nero
gomoku-choosing-white = prendere il Bianco
gomoku-choosing-add-two = aggiungere due pietre
gomoku-choosing-offer = { $count ->
        [1] optare per una quinta mossa
       *[other] optare per { $count } quinte mosse
    }

## Refusals

gomoku-outside-square = { $side ->
        [1] la prima pietra va al centro, { $centre }
       *[other] { $square } è fuori dal { $side }x{ $side } centrale, dove deve andare questa pietra
    }
gomoku-choice-due = bisogna fare una scelta, fra queste: { $choices }
gomoku-no-choice = ora non c'è nulla da scegliere: la mossa è un punto
gomoku-not-offered = { $square } non è stata offerta; le offerte sono { $offers }
gomoku-offered-twice = { $square } è già stata offerta
gomoku-symmetrical = { $square } è simmetrica a { $other }, che è già stata offerta
gomoku-no-passing = si può passare solo nel renju, o con l'opzione Passo libero (free-passes=true)
gomoku-pass-in-opening = nessuno può passare durante l'apertura
gomoku-pass-too-early = si può passare solo quando ci sono già { $count } pietre
gomoku-needs-centre = questa apertura richiede una scacchiera con un centro: lati dispari da { $side } in su, e bordi non uniti
gomoku-only-stones = il tipo Gomoku ha solo pietre; per una regola di apertura o per il passo libero, usa CompetitionGomoku
gomoku-position-part = «{ $text }» non si accorda con queste pietre e regole; dopo un punto e virgola può venire «swapped», «passed» o una fase dell'apertura, come «choose»
gomoku-psq-pass = .psq non può contenere un passo; usa sgf o il nostro formato
gomoku-unproven-opening = il risolutore comincia quando l'apertura è finita
gomoku-unproven-pass = chi muove può pattare passando, e non gli è stata trovata una vittoria

## The coach. "It" is the move.

gomoku-motif-connected-colour = le pietre di quel colore collaborano: possono diventare un tre aperto in { $count ->
        [one] un punto
       *[other] { $count } punti
    }
gomoku-motif-next-colour = quel colore muove per primo, e l'altro non ha un due aperto con cui attaccare
gomoku-motif-stronger-colour = prende la parte più forte, che ha il { $percent }% di probabilità
gomoku-motif-either-colour = nessun colore è ancora nettamente migliore, quindi vanno bene entrambi
gomoku-motif-hands-back = restituisce la scelta, dopo due pietre che possono pareggiare la posizione
gomoku-motif-ten-offers = qui il Nero ha dieci buone quinte mosse, e offrendole tiene il suo colore
gomoku-motif-early-stone = così presto nell'apertura vanno bene molte pietre, perché un'altra può ancora pareggiare la posizione
gomoku-motif-level-opening = tiene i due colori più vicini alla parità, quindi l'avversario guadagna meno scegliendo
gomoku-motif-strong-offer = è fra le migliori quinte mosse rimaste, e il Bianco sceglierà l'offerta più debole
gomoku-motif-weakest-offer = fra le offerte, è quella che dà meno al Nero
gomoku-motif-second-pass = risponde a un passo con un passo, e così la partita è patta
gomoku-motif-free-move = regala una mossa all'avversario
gomoku-motif-early-draw = si accontenta della patta nella posizione migliore
gomoku-motif-gives-up-choice = restituisce la scelta, anche se ora un colore è nettamente migliore
gomoku-motif-weak-offer = mette una quinta mossa debole fra le offerte, e il Bianco sceglierà quella
gomoku-motif-weaker-colour = prende la parte più debole, che ha il { $percent }% di probabilità
gomoku-motif-strong-pick = dà al Nero una quinta mossa più forte di un'altra fra quelle offerte
gomoku-motif-uneven-opening = lascia nettamente meglio { $colour ->
        [0] il Nero
        [1] il Bianco
       *[other] un colore
    }, e l'avversario prenderà quel colore
gomoku-idea-colour = guarda quali pietre stanno su una stessa linea aperta, e chi muove per primo
gomoku-idea-offers = il Bianco sceglierà l'offerta più debole, quindi conta le buone mosse del Nero
gomoku-idea-early = va bene quasi ogni punto, perché un'altra pietra potrà poi pareggiare la posizione
gomoku-idea-level = sceglierà l'avversario, quindi lascia una posizione che giocheresti con entrambi i colori
gomoku-idea-pick = cerca l'offerta che unisce meno le pietre nere
gomoku-idea-pass = l'avversario ha passato, quindi puoi pattare subito
gomoku-habit-opening = prima di una scelta di colore, chiediti con quale parte preferiresti giocare, e perché
gomoku-habit-offers = valuta ogni quinta mossa come se fosse quella da giocare, perché si giocherà l'offerta più debole

## Options and presets

gomoku-option-opening = Come si mettono le prime pietre. Con una regola di apertura i giocatori possono scambiarsi i colori, e la partita è equa
gomoku-option-opening-label = Apertura
gomoku-option-opening-free = Libera
gomoku-option-opening-swap2 = Swap2
gomoku-option-opening-taraguchi = Taraguchi-10
gomoku-option-opening-soosyrv = Soosõrv-8
gomoku-option-free-passes = Si può passare con qualsiasi regola, e prima che ci siano sei pietre
gomoku-option-free-passes-label = Passo libero
gomoku-preset-renju = Il gioco dei circoli, in cui alcune mosse sono vietate al Nero
gomoku-preset-renju-label = Renju
gomoku-preset-swap2 = Come nei campionati: uno mette tre pietre, l'altro sceglie il colore, e ne servono esattamente cinque
gomoku-preset-swap2-label = Swap2
gomoku-preset-caro = Il gioco vietnamita, in cui un cinque con le due estremità bloccate non vince
gomoku-preset-caro-label = Caro
