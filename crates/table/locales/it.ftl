### Model-made translation of en.ftl.

status-to-move = Turno: { $seat }
status-wins = Vittoria: { $winners }
status-draw = Pareggio
status-won = Vinta
status-lost = Persa
status-ended = { $result } ({ $seat }: { $kind ->
        [resignation] abbandono
        [time] tempo scaduto
       *[forfeit] sconfitta a tavolino
    })
player-short = { $name }
player-level = { $name } (livello { $number })
player-unnamed = Giocatore
game-over = la partita è finita
move-refused = mossa { $number } ({ $text }): { $why }
no-such-seat = il posto { $seat } non esiste: { $last ->
        [0] questo gioco ha solo il posto 0
       *[other] i posti sono numerati da 0 a { $last }
    }

in-file = { $path }: { $why }
file-unreadable = impossibile leggere { $path }: { $why }
file-foreign-too-large = non contiene nostre registrazioni, e un file in un altro formato può avere al massimo { $max } MB
file-too-large = { $path } supera il limite di { $max } MB
file-not-text = { $path } non è un testo UTF-8; salvalo in UTF-8
file-no-text = non è un testo UTF-8, né un file MBF; salva il testo in UTF-8
file-no-game = non contiene partite in nessuno dei formati che leggiamo ({ $formats }); una registrazione deve avere una riga come 'game: lasca'
format-unknown = una partita a { $game } non si può scrivere come '{ $text }'{ $hint }; i suoi formati sono { $known }
record-unknown-field = una registrazione non ha il campo '{ $text }'{ $hint }; i suoi campi sono { $known }
record-no-colon = scrivi i due punti dopo { $key }
record-field-twice = { $key } compare già alla riga { $first }
record-bad-value = { $key } deve essere { $expected }, non '{ $text }'
record-expects-number = un numero intero
record-expects-switch = true o false
record-expects-time = una data e ora come 2026-03-14T15:09:00Z
record-expects-ending = resignation, time o forfeit, e poi il numero del posto che ha perso
record-expects-winners = none, oppure numeri di posto a partire da 0
record-version = questa registrazione è della versione { $found }, e questo programma legge le versioni da 1 a { $known }
record-no-game = la registrazione non indica il suo gioco, come in 'game: lasca'
record-players = il numero di giocatori nella registrazione è { $found }, ma quello dei posti nel gioco è { $seats }
too-many-moves = una partita ha al massimo { $max } mosse
record-too-long = una registrazione supera il limite di { $max } MB
record-times = il numero dei tempi ({ $times }) non corrisponde a quello delle mosse ({ $moves })
record-other-outcome = le mosse non danno questi vincitori; finiscono con '{ $status }'

plain-pick-game = Scegli un gioco con il suo numero, o scrivi una specifica come gomoku:size=19.
plain-no-such-game = scegli un numero da 1 a { $count }
seated = { $seat }: { $player }
not-saved = Questa partita non viene salvata: { $why }
plain-welcome = Scrivi help per vedere i comandi.
plain-commands =
    hint    dice dove guardare, e poi la mossa
    undo    annulla la tua ultima mossa
    resign  abbandona la partita
    rules   mostra le regole
    help    mostra questo elenco
    quit    esce dalla partita
plain-review = Per vedere dove si è decisa la partita: ludoteca review { $id }
plain-pick-hint = Puoi anche scrivere il numero che una mossa ha nell'elenco.
plain-no-such-number = scegli un numero da 1 a { $count }, o scrivi una mossa
plain-plays = { $seat } gioca { $played }
nothing-to-undo = non hai mosse da annullare
plain-pass = Passa la tastiera a { $seat }, poi premi Invio.

openings-none = non contiene nessuna apertura
openings-finished = questa apertura fa finire la partita
openings-odd-offsets = gli spostamenti vanno a coppie, dx,dy, e avanza un numero
openings-off-board = lo spostamento { $offset } esce da un tavoliere { $size }

history-no-folder = non c'è una cartella in cui tenere l'archivio; imposta LUDOTECA_HOME
history-damaged = { $path } è danneggiato, o non è un archivio. Non è stato toccato; spostalo altrove per iniziarne uno nuovo
history-newer = { $path } viene da una versione più recente di Ludoteca. Non è stato toccato; aggiorna il programma per aprirlo
history-failed = { $path }: { $why }
history-no-such-game = nell'archivio non c'è la partita { $id }
history-none-unfinished = non ci sono partite in sospeso da riprendere
history-finished = la partita { $id } è finita; guardala con 'ludoteca show --id { $id }'
history-foreign-bot = '{ $bot }' non è un bot incluso, e un nome salvato non avvia mai un programma; indica l'avversario con 'ludoteca resume { $id } --vs BOT'
history-empty = Qui non c'è ancora niente.
history-more = Partite: { $shown } di { $count }; --limit N ne mostra di più.
history-imported = { $stored ->
        [0] Nessuna nuova partita salvata
        [one] Salvata come partita { $last }
       *[other] Salvate { $stored } partite, numerate da { $first } a { $last }
    }{ $known ->
        [0] .
        [one] ; una c'era già.
       *[other] ; { $known } c'erano già.
    }
history-unfinished = In sospeso
history-won-by = Vittoria: { $winners }
history-assisted = con aiuto
history-games-headings =
    N.
    Data
    Gioco
    Giocatori
    Mosse
    Esito
history-results-headings =
    Giocatore
    Gioco
    Contro
    Vinte
    Pari
    Perse
    Con aiuto
history-times-headings =
    Gioco
    Giocatore
    Secondi
    3BV
    3BV/s
    Efficienza
    N.
    Nota

solve-unproven = Non dimostrato: { $why }.
solve-lacks = il risolutore di { $game } non accetta { $flag }
solve-won = { $seat } ha una vittoria forzata.
solve-line = Contro una difesa ostinata: { $line }
solve-moves =
    { $count ->
        [one] Mossa vincente: { $moves }
       *[other] Mosse vincenti: { $moves }
    }
solve-value = Valore, con X come Sinistra: { $value }
solve-value-long = Il valore è troppo lungo da scrivere.
solve-heat = Media { $mean }, temperatura { $temperature }.
solve-odds-legend = La probabilità di una mina, in percentuale: o è sicura, * è una mina e . è aperta. Disposizioni possibili: { $layouts }.
