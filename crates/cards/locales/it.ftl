### Model-made translation of en.ftl.

brisca-title = Brisca
brisca-summary = Il gioco spagnolo di prese e briscole, con tre carte in mano
brisca-seat-0 = Sud
brisca-seat-1 = { $seats ->
        [2] Nord
       *[other] Est
    }
brisca-seat-2 = { $seats ->
        [3] Ovest
       *[other] Nord
    }
brisca-seat-3 = Ovest
brisca-move-help = Una carta si scrive con il valore e poi il seme: o (oros), c (copas), e (espadas) o b (bastos), come 1o o 12b. Se si gioca con lo scambio, per farlo scrivi swap.
brisca-rules =
    Il mazzo spagnolo ha quattro semi (oros, copas, espadas e bastos, cioè denari, coppe, spade e bastoni) di dieci carte: dall'1 al 7, la sota (10), il caballo (11) e il rey (12). Ogni giocatore ne riceve tre. Le altre formano il tallone, la cui ultima carta è scoperta e indica il seme di briscola.

    Un giocatore apre con una carta e l'altro risponde con una carta qualsiasi. Prende la briscola più alta o, se non ci sono briscole, la carta più alta del seme di uscita. Dalla più alta alla più bassa, l'ordine è 1, 3, 12, 11, 10, 7, 6, 5, 4, 2.

    Chi fa la presa ne guadagna i punti, pesca per primo e apre la presa dopo. L'1 vale undici punti, il 3 dieci, il 12 quattro, l'11 tre e il 10 due. Le altre carte non valgono nulla.

    Nel mazzo ci sono 120 punti, quindi con 61 si vince la smazzata. Vince la partita chi arriva per primo a quattro smazzate.

    Con le regole complete, una smazzata vinta con 100 punti vale doppio. Inoltre, dopo aver fatto una presa, al tuo turno puoi scambiare il 7 di briscola con la carta scoperta, se è più alta, oppure il 2 con una carta scoperta dal 4 al 7.

    In tre ognuno gioca per sé, senza i due. In quattro si gioca a coppie: i compagni siedono uno di fronte all'altro e sommano i loro punti.

briscola-title = Briscola
briscola-summary = La Brisca come si gioca in Italia: carte italiane, due smazzate per vincere
briscola-move-help = Una carta si scrive con il valore (da 1 a 7, F, C o R) e poi il seme: d (denari), c (coppe), s (spade) o b (bastoni), come 1d o Rb.
briscola-rules =
    Il mazzo italiano ha quattro semi (denari, coppe, spade e bastoni) di dieci carte: dall'asso (1) al 7, il fante (F), il cavallo (C) e il re (R). Ogni giocatore ne riceve tre. Le altre formano il tallone, la cui ultima carta è scoperta e indica il seme di briscola.

    Si può giocare qualsiasi carta. Prende la briscola più alta o, se non ci sono briscole, la carta più alta del seme di uscita. Dalla più alta alla più bassa, l'ordine è 1, 3, R, C, F, 7, 6, 5, 4, 2. Le prime cinque valgono 11, 10, 4, 3 e 2 punti: l'asso e il 3 sono i carichi. Chi fa la presa pesca per primo e apre la presa dopo.

    Chi ha più punti vince la smazzata, e con due smazzate si vince la partita. In tre ognuno gioca per sé, senza il 2 di coppe. In quattro si gioca a coppie, con i compagni uno di fronte all'altro.

bisca-title = Bisca
bisca-summary = La cugina portoghese della Brisca, in cui il 7 è secondo solo all'asso
bisca-move-help = Una carta si scrive con il valore (A, da 2 a 7, Q, J o K) e poi il seme: d (quadri), h (cuori), s (picche) o c (fiori), come Ah o 7s.
bisca-rules =
    Il mazzo ha i semi francesi, senza gli 8, i 9 e i 10. Ogni giocatore riceve tre carte, oppure nove. Le altre formano il tallone, la cui ultima carta è scoperta e indica il seme di briscola.

    Prende la briscola più alta o, se non ci sono briscole, la carta più alta del seme di uscita. Dalla più alta alla più bassa, l'ordine è A, 7, K, J, Q, 6, 5, 4, 3, 2, e le prime cinque valgono 11, 10, 4, 3 e 2 punti. Chi fa la presa pesca per primo e apre la presa dopo.

    Si può giocare qualsiasi carta. Con nove carte in mano, però, quando il tallone è finito devi rispondere al seme, se puoi.

    Chi ha più punti vince la smazzata. Con 91 punti vale doppio, e con tutti i 120 vale quattro. Con quattro smazzate si vince la partita. In tre ognuno gioca per sé, senza i due; in quattro si gioca a coppie.

sueca-title = Sueca
sueca-summary = Il gioco portoghese a coppie: dieci carte a testa, e si risponde al seme
sueca-move-help = { bisca-move-help }
sueca-rules =
    Si gioca in quattro, a coppie, con i compagni uno di fronte all'altro. Il mazzo ha i semi francesi, senza gli 8, i 9 e i 10, e ogni giocatore riceve dieci carte. L'ultima carta del mazziere viene mostrata a tutti e indica il seme di briscola. Apre il giocatore dopo il mazziere.

    Devi rispondere al seme, se puoi. Prende la briscola più alta o, se non ci sono briscole, la carta più alta del seme di uscita, e chi l'ha giocata apre la presa dopo. Dalla più alta alla più bassa, l'ordine è A, 7, K, J, Q, 6, 5, 4, 3, 2, e le prime cinque valgono 11, 10, 4, 3 e 2 punti.

    La coppia con più punti vince la smazzata. Con 91 punti vale doppio, e con tutti i 120 vale quattro. Con quattro smazzate si vince la partita.

cards-name = { $rank } di { $suit }
cards-rank-spanish-10 = sota (10)
cards-rank-spanish-11 = caballo (11)
cards-rank-spanish-12 = rey (12)
cards-rank-italian-F = fante
cards-rank-italian-C = cavallo
cards-rank-italian-R = re
cards-rank-french-A = asso
cards-rank-french-Q = donna
cards-rank-french-J = fante
cards-rank-french-K = re
cards-suit-spanish-o = oros
cards-suit-spanish-c = copas
cards-suit-spanish-e = espadas
cards-suit-spanish-b = bastos
cards-suit-italian-d = denari
cards-suit-italian-c = coppe
cards-suit-italian-s = spade
cards-suit-italian-b = bastoni
cards-suit-french-d = quadri
cards-suit-french-h = cuori
cards-suit-french-s = picche
cards-suit-french-c = fiori

brisca-score = { $side } { $number }
brisca-pair = { $first } e { $second }
brisca-last-trick = Ultima presa: { $winner }, con { $cards } ({ $points ->
        [0] nessun punto
       *[other] { $points } punti
    })
brisca-last-deal = Smazzata finita: { $score }
brisca-ended-multiple = con { $points } punti, l'ultima smazzata è valsa { $deals }
brisca-ended-level = i punti erano pari, e una smazzata così va a { $seat }
brisca-deals = Smazzate: { $score } (si vince a { $goal })
brisca-points = Punti: { $score }
brisca-trumps = Briscola: { $suit }{ $stock ->
        [none] {""}
        [0] ; il tallone è finito
       *[other] ; carte da pescare: { $stock }, e l'ultima, scoperta, è { $card }
    }
brisca-shown = Carte viste in mano a { $seat }: { $cards }
brisca-led = { $seat } ha aperto con { $card }
brisca-followed = { $seat } ha giocato { $card }
brisca-hand = Carte di { $seat }: { $hand }

brisca-option-match = Le smazzate per vincere la partita. Se se ne gioca una sola, può finire pari
brisca-option-players = In tre ognuno gioca per sé, in quattro si gioca a coppie
brisca-option-exchange = Se il 7 o il 2 di briscola si possono scambiare con la carta scoperta
bisca-option-hand = Le carte in mano. Con nove, finito il tallone si deve rispondere al seme
brisca-option-suits = Con 2, solo oros e copas: 20 carte e 60 punti
brisca-option-double = I punti che servono perché una smazzata valga doppio
brisca-option-three = Dove sta il 3 nella presa: dopo l'asso, oppure tra il 2 e il 4. Conserva i suoi punti
brisca-option-tie = A chi va una smazzata finita a pari punti
brisca-option-lead = Chi apre la smazzata dopo: il giocatore seguente, o chi ha fatto l'ultima presa
brisca-preset-full = Con lo scambio, e 100 punti valgono due smazzate
brisca-preset-baralla = Le regole del progetto Baralla
brisca-bot-v0-10-0 = Baralla: gioca a caso
brisca-bot-v0-10-1 = Baralla: gioca la carta che ha in mano da più tempo
brisca-bot-v0-11-0 = Baralla: supera nel seme di uscita, o gioca a caso
brisca-bot-v0-11-1 = Baralla: supera nel seme di uscita, o gioca la carta più bassa
brisca-bot-v0-11-2 = Baralla: supera negli altri semi, taglia se ci sono punti, e altrimenti tiene le briscole
brisca-bot-v0-11-3 = Baralla: come v0.11.2, e supera anche una briscola che vale punti
brisca-bot-memory = Conta le carte uscite, e a ogni presa valuta se prendere o tenersi la carta
brisca-bot-network = Una rete neurale che ha imparato da sola, e risponde subito
brisca-bot-master = Prova ogni carta in molte smazzate compatibili con ciò che ha visto, guidato dalla rete
brisca-no-network = non c'è una rete già pronta per queste regole: addestrane una con ludoteca-train e indicala con network:weights=FILE
brisca-bot-for-two = { $name } gioca solo quando si è in due e si può giocare qualsiasi carta
brisca-plan-swap = la briscola scoperta è più alta di quella da dare in cambio
brisca-plan-exact = tutte le carte sono note, e questa assicura { $points } punti in tutto, il massimo che si può garantire
brisca-plan-take = assicura una presa di almeno { $points } punti
brisca-plan-try = rischia { $points } punti su questa presa, con una probabilità stimata pari a { $chance }
brisca-plan-concede = lascia la presa perdendo il meno possibile
brisca-plan-learned = è la preferita della rete, che stima una probabilità di vincere la smazzata pari a { $chance }
brisca-plan-searched = provata in { $worlds } smazzate compatibili con le carte viste, è risultata la migliore, con una probabilità di vincere questa smazzata pari a { $chance }
brisca-tactic-any = è una carta scelta a caso
brisca-tactic-oldest = è la carta in mano da più tempo
brisca-tactic-lowest = è la carta più bassa in mano
brisca-tactic-discard = è la carta più bassa, tenendo le briscole se possibile
brisca-tactic-overtake = è la carta più alta del seme di uscita, e fa la presa
brisca-tactic-ruff = è la briscola più bassa, e fa una presa che vale punti

brisca-coach-trumps = { $count ->
        [0] non restano briscole, a parte quelle che puoi avere in mano
       *[other] briscole ({ $suit }) ancora in giro: { $ranks }
    }
brisca-coach-points = la tua parte ha { $own } punti, e ne restano in gioco { $left }
brisca-coach-see-swap = guarda la carta scoperta
brisca-coach-swap = lo scambio
brisca-coach-chance = vince questa smazzata in { $percent } casi su 100
brisca-coach-saves = evita il doppio in { $percent } casi su 100
brisca-coach-doubles = ottiene il doppio in { $percent } casi su 100
brisca-aim-save = la smazzata è ormai persa: gioca per arrivare a { $points } punti, o varrà doppio
brisca-aim-double = la smazzata è ormai vinta: gioca per arrivare a { $points } punti, che valgono doppio
brisca-aim-won = la smazzata è ormai vinta, qualunque carta giochi
brisca-aim-lost = la smazzata è ormai persa, qualunque carta giochi
brisca-coach-others = le altre carte: { $others }
brisca-puzzle = trova la carta che vince la mano, qualunque cosa abbiano e giochino gli altri
brisca-fact-unseen = non ancora viste: { $cards }
brisca-fact-holds = { $seat } ha { $cards }
brisca-fact-void = { $seat } non ha più { $suits }
brisca-coach-other = { $card } { $percent }%

brisca-not-a-card = '{ $text }' non è una carta: scrivi un valore ({ $ranks }) e un seme ({ $suits }), per esempio { $example }
brisca-not-in-hand = { $card } non è tra le carte in mano: { $hand }
brisca-must-follow = il seme di uscita è { $suit }, e devi rispondere al seme
brisca-swap-off = questa partita si gioca senza lo scambio
brisca-swap-no-stock = il tallone è finito, quindi non c'è una carta da prendere in cambio
brisca-swap-no-trick = prima di scambiare devi fare una presa
brisca-swap-nothing = nessuna briscola si può scambiare con { $card }
brisca-swap-needs = per prendere { $card } devi dare { $price }, che non hai in mano
brisca-position-repeated = { $card } compare due volte nel mazzo; una posizione elenca una volta ognuna delle { $cards } carte
brisca-position-stranger = { $card } non è tra le { $cards } carte di questo gioco
brisca-position-short = una posizione elenca una volta ognuna delle { $cards } carte, ma questa è senza { $missing }
brisca-position-shape = ciò che vede un giocatore si scrive come in 'hand 1o 3c 7e; trump 4b; played 2c 5c'
brisca-position-part = una posizione non ha la parte '{ $text }'{ $hint }; le sue parti sono { $known }
brisca-position-no-trump = alla posizione manca la carta che indica la briscola
brisca-position-twice = { $card } compare due volte nella posizione
brisca-position-hand = a questo punto un giocatore ha { $count ->
        [one] una carta
       *[other] { $count } carte
    }, non { $found }
brisca-position-swap = { $card } non può essere stata scambiata con la carta che ora indica la briscola
brisca-position-face-up = { $card } indica la briscola e si pesca per ultima, quindi nessuno può averla o giocarla così presto
brisca-position-revoke = { $card } non può essere in mano, perché prima il giocatore non ha risposto a quel seme
brisca-position-holder = tutti hanno visto { $card } andare a { $seat }, che deve averla o averla giocata
brisca-position-no-deal = nessuna distribuzione è possibile: gli altri non possono avere le carte non viste, dati i semi a cui non hanno risposto

brisca-figure-deal = Tre carte a testa. La carta sotto il tallone dice che la briscola è bastos.
brisca-figure-trick = Nord ha preso il caballo di espadas con una briscola, e apre con la sota di oros.
briscola-figure-deal = Tre carte a testa, e la carta sotto il tallone indica la briscola.
bisca-figure-deal = Tre carte a testa, e la carta sotto il tallone indica la briscola.
sueca-figure-deal = Dieci carte a testa, e niente tallone.

brisca-option-players-label = Giocatori
brisca-option-players-2 = Due
brisca-option-players-3 = Tre
brisca-option-players-4 = Due coppie
brisca-option-exchange-label = Scambio
bisca-option-hand-label = In mano
bisca-option-hand-3 = Tre carte
bisca-option-hand-9 = Nove carte
brisca-preset-full-label = Regole complete
brisca-option-match-label = Si vince a
brisca-option-match-off = Una sola smazzata
brisca-option-suits-label = Semi
brisca-option-suits-4 = Quattro
brisca-option-suits-2 = Due
brisca-option-double-label = Vale doppio da
brisca-option-double-off = Mai
brisca-option-three-label = Il 3
brisca-option-three-high = Carta alta
brisca-option-three-low = Carta bassa
brisca-option-tie-label = Smazzata pari
brisca-option-tie-nobody = Non va a nessuno
brisca-option-tie-seat0 = Va a Sud
brisca-option-lead-label = Nuova smazzata
brisca-option-lead-next = Si apre a turno
brisca-option-lead-last-trick = Apre chi prende
brisca-preset-baralla-label = Regole Baralla
