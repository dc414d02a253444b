### Model-made translation of en-coach.ftl.

coach-title = Allenatore
coach-thinking = l'allenatore sta pensando
coach-play = gioca { $move }
coach-better = era meglio { $move }
coach-unfair = in una partita tra persone non ci sono aiuti, a meno che non siano stati permessi all'inizio
coach-secret = questa partita ha dei segreti, quindi si può analizzare solo quando è finita
coach-no-overlay = questo gioco non ha nulla da mostrare sul tavoliere
coach-no-such-move = la partita arriva solo alla mossa { $count }
coach-lit = in evidenza: { $places }
coach-prefers = la ricerca preferisce { $best }
coach-no-line = qui l'allenatore non ha una linea da mostrare
coach-line-status = Linea dell'allenatore: mossa { $place } di { $count }
coach-end-line = Torna alla posizione
coach-next-level = hai vinto { $wins } delle ultime { $games } partite a questo livello: prova { $level }
coach-rating = { $about }. Forza: { $rating }

judged-forced = { $move } era l'unica mossa
judged-best = { $move } era la mossa migliore
judged-find = { $move } è stata una bella trovata
judged-good = { $move } era una buona mossa
judged-lost = { $move } non poteva salvare la partita
judged-inaccuracy = { $move } era un'imprecisione
judged-mistake = { $move } era un errore
judged-blunder = { $move } era un errore grave
verdict-forced = forzata
verdict-best = migliore
verdict-good = buona
verdict-inaccuracy = imprecisa
verdict-mistake = errore
verdict-blunder = errore grave

review-title = Analisi
review-summary = Riassunto
review-assumes = Le probabilità sono quelle di un maestro al tuo posto.
review-progress = Analisi: mossa { $done } di { $count }
review-no-moves = non c'è nessuna mossa da analizzare
review-graph = Chance di vittoria: { $seat }
review-tally = { $seat }: { $inaccuracies ->
        [one] 1 imprecisione
       *[other] { $inaccuracies } imprecisioni
    }, { $mistakes ->
        [one] 1 errore
       *[other] { $mistakes } errori
    }, { $blunders ->
        [one] 1 errore grave
       *[other] { $blunders } errori gravi
    }
review-move = Mossa { $number }, { $seat }
review-drop = le chance di vittoria sono scese da { $before }% a { $after }%
review-turning-points = Momenti decisivi
review-no-turning-point = Nessuna mossa è stata un chiaro errore.
review-no-faults = non hai errori da correggere
review-try = Gioca da qui
review-retry = Correggi gli errori
review-next-fault = Prossimo errore
review-show-line = Mostra il seguito
review-show-better = Mostra la linea migliore
review-headings =
    N.
    Giocatore
    Mossa
    Chance
    Giudizio
    Migliore

puzzle-title = Rompicapi
puzzle-about = Trova le mosse vincenti, o la casella sicura
puzzle-win = Turno: { $seat }. Trova la mossa che forza la vittoria
puzzle-safe = apri una casella certamente sicura
puzzle-retry = qui la mossa è stata { $played }: trovane una migliore
puzzle-easy = Facile
puzzle-medium = Medio
puzzle-hard = Difficile
puzzle-making = Preparo un rompicapo…
puzzle-number = Rompicapo { $seed }
puzzle-mistake = Errore { $place } di { $count }
puzzle-right = esatto
puzzle-wrong = non è questa
puzzle-answered = la replica è { $reply }
puzzle-none = su questo tavoliere non è stato trovato un rompicapo così; prova un'altra dimensione o difficoltà
puzzle-not-offered = { $game } non ha rompicapi
puzzle-no-notes = una bandierina non è una risposta: apri una casella
puzzle-only-flags = qui non aprire caselle: metti una bandierina su una mina
puzzle-flag = metti una bandierina su { $square }
puzzle-go-on = continua
puzzle-decided = hai vinto: nulla di ciò che resta da giocare può cambiarlo
puzzle-certain = vince comunque siano distribuite le carte degli altri, e comunque giochino
puzzle-not-forced = con quella mossa la vittoria non è certa
puzzle-not-certain = i numeri non provano che lì ci sia una mina
puzzle-not-asked = quella mossa è permessa, ma non fa ciò che è richiesto
puzzle-loses = dopo questa mossa, vince l'avversario
puzzle-scores-worse = la ricerca le dà { $after } probabilità di vittoria su 100, e alla mossa migliore { $best }
puzzle-no-stock = i rompicapi si scelgono per motivo solo sulle tavole abituali, e nei livelli che esse hanno
puzzle-no-motif = nessun rompicapo del genere ha il motivo { $text }; i motivi sono { $known }
puzzle-fitting = Per te
puzzle-fitting-about = Rompicapi che seguono il tuo punteggio
puzzle-daily = Rompicapo del giorno
puzzle-own-rating = Il tuo punteggio: { $rating }
puzzle-theme = Tema
puzzle-any-theme = Qualsiasi tema
puzzle-how = rispondi con { $choice } --answer MOSSA, o guarda la soluzione con { $choice } --solution
puzzle-next = Prossimo

coach-wins-now = vince la partita
coach-wins = vince contro ogni difesa
coach-wins-by = vince qualunque cosa faccia l'avversario, e il gioco può iniziare con { $line }
coach-lost-anyway = contro il gioco migliore, ogni mossa perde
coach-scores-best = l'unico motivo è che ha il punteggio migliore nella ricerca
coach-see-win = qui puoi assicurarti la vittoria
coach-scores-alike = nella ricerca vale più o meno quanto le migliori
coach-loses-now = perde subito la partita
coach-draws-now = chiude la partita in pareggio
coach-loses-to = dopo questa mossa l'avversario può giocare { $reply } e vincere
coach-loses-by = dopo questa mossa l'avversario può forzare la vittoria, iniziando con { $line }
coach-misses-win = si lascia sfuggire una vittoria forzata
coach-leaves-theory = c'era una vittoria nota, e dopo questa mossa non è più sicura
coach-scores-worse = l'unico motivo è il suo punteggio nella ricerca, che le risponde con { $reply }

# The summary of a review

summary-for = { $seat }, questo è per te
summary-lost-by-mistake = la partita si è decisa alla mossa { $number }: con { $move } le tue probabilità sono scese da { $before }% a { $after }%
summary-won-by-mistake = la partita è girata a tuo favore alla mossa { $number }, quando l'avversario ha giocato { $move }, e non te la sei lasciata sfuggire
summary-won-slowly = hai vinto un passo alla volta: nessuna mossa ha deciso da sola la partita
summary-slide = nessun errore ha perso da solo la partita: le tue probabilità sono scivolate da { $high }% a { $low }%, soprattutto dopo la mossa { $number }, { $move }
summary-lost-by-click = la partita è stata persa alla mossa { $number }, { $move }, quando ce n'era una migliore
summary-lost-by-luck = hai perso per sfortuna: la tua ultima mossa era un tentativo sensato
summary-costliest = il tuo errore più costoso è stato la mossa { $number }, { $move }
summary-lost-early = eri in svantaggio fin dall'inizio, e la mossa { $number }, { $move }, ha portato le tue probabilità da { $before }% a { $after }%
summary-no-mistake = non hai commesso nessun errore evidente
summary-find = { $count ->
        [one] la mossa { $number }, { $move }, è stata una bella trovata
       *[other] hai avuto { $count } belle trovate, la prima alla mossa { $number }, { $move }
    }
summary-habit = un'abitudine da allenare: { $habit }
