### The review of a game's pace, and the files that hold replays.

pace-pattern-1-1 = 1-1
pace-pattern-1-2 = 1-2
pace-pattern-1-2-1 = 1-2-1
pace-pattern-1-2-2-1 = 1-2-2-1
pace-pattern-one-number = Un numero
pace-pattern-two-numbers = Altre coppie
pace-pattern-several-numbers = Più numeri
pace-pattern-mine-count = Conto delle mine
pace-pattern-guess = Senza prova
pace-no-stall = non c'è stata nessuna sosta
pace-stalls = { $count ->
        [one] una sosta è durata { $longest } s, prima della mossa { $number }
       *[other] { $count } soste sono durate { $seconds } s; la più lunga, di { $longest } s, è prima della mossa { $number }
    }
pace-slowest = lo schema più lento è stato «{ $pattern }», con { $seconds } s a mossa, contro { $usual } s quando bastava un numero
pace-clicks = ci sono voluti { $clicks } clic. A una soluzione breve ne bastano { $short } con le bandierine, o { $par } senza
pace-clicks-lost = è finita al clic { $clicks }. A una soluzione breve di tutto il campo ne bastano { $short } con le bandierine, o { $par } senza
pace-waste = { $count ->
        [0] ogni clic ha reso qualcosa
        [one] un clic non ha reso nulla: { $kinds }
       *[other] { $count } clic non hanno reso nulla: { $kinds }
    }
pace-no-other-waste = nessun altro clic è andato sprecato
pace-count-no-effect = { $count } senza effetto
pace-count-unused-flag = { $count ->
        [one] 1 bandiera mai usata per aprire
       *[other] { $count } bandiere mai usate per aprire
    }
pace-count-cleared-flag = { $count } per togliere una bandiera
pace-count-no-gain = { $count } sul bordo di una zona vuota
pace-waste-no-effect = { $count ->
        [one] il clic su { $square } non ha fatto nulla
       *[other] { $count } clic su { $square } non hanno fatto nulla
    }
pace-waste-unused-flag = la bandiera su { $square } non è servita ad aprire nulla
pace-waste-cleared-flag = la bandiera su { $square } è stata tolta
pace-waste-no-gain = il clic su { $square } ha aperto solo ciò che uno 0 avrebbe aperto comunque
pace-stall = { $click ->
        [flag] mettere la bandierina su
        [unflag] togliere la bandierina da
        [chord] aprire intorno a
       *[open] aprire
    } { $square } ha richiesto { $seconds } s
pace-stall-provable = i numeri lo dimostravano già
pace-stall-forced = nessuna casella era sicura, quindi il tempo è andato in un azzardo
pace-stall-missed = i numeri non lo richiedevano, ma dimostravano che { $square } era sicura
pace-stall-easier = intanto c'era una casella più facile: bastava un numero alla volta per vedere che { $square } era sicura
pace-loss-slip = la partita è stata persa per una svista: i numeri dimostravano che { $square } era una mina
pace-loss-needless = la partita è stata persa per un azzardo inutile: { $square } aveva un rischio del { $risk }, e { $safe } era sicura
pace-loss-forced = la partita è stata persa per un azzardo obbligato: nessuna casella era sicura; { $square } aveva un rischio del { $risk }, e il minimo era del { $least }

## Files

mines-replay-cut-short = il replay { $name } si interrompe prima della fine; il file potrebbe essere incompleto
mines-replay-damaged = inizia come un replay in formato { $name }, ma il resto è danneggiato
mines-replay-version = è nella versione { $version } di { $name }, che non leggiamo
mines-replay-too-long = un replay può avere al massimo { $max } eventi del mouse
mines-replay-other-rules = il replay è di una variante in cui i clic non fanno ciò che fanno nel gioco classico
mines-replay-time = il tempo del replay torna indietro, o supera i dieci giorni
mines-replay-no-click = nessun clic del replay apre una casella
mines-replay-not-won = il replay dice che la partita è stata vinta, ma i suoi clic non liberano il campo
mines-replay-not-lost = il replay dice che la partita non è stata vinta, ma i suoi clic liberano il campo
mines-replay-unfinished = il replay finisce prima della partita
mines-rawvf-number = al replay serve una riga con { $key }: e un numero intero
mines-rawvf-board = le righe sotto Board: devono formare un campo { $size }, con * per una mina e 0 per le altre caselle
mines-rawvf-event = '{ $text }' non è un evento del mouse come 1.25 lc 3 2 (40 24)
mines-rawvf-position = RAWVF non può contenere una partita iniziata con caselle aperte
mines-rawvf-untimed = RAWVF è un replay in tempo reale, e le mosse di questa partita non sono state cronometrate
mines-save-lacks = alla partita salvata manca una riga { $key }; il file potrebbe essere incompleto
mines-save-other = è una partita salvata di { $name }, di Simon Tatham, e dei suoi giochi abbiamo solo Mines
mines-save-move = '{ $text }' non è una mossa di Mines, di Simon Tatham
mines-save-solved = qui è stata chiesta la soluzione, quindi la partita è letta solo fin qui
