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
status-agreed = { $result } di comune accordo
status-adjudicated = { $result } (senza giocare fino alla fine)
status-decisive = Una vittoria
player-named = { $name }
player-level = { $name } (livello { $number })
player-adaptive = { $name } (livello { $whole },{ $tenths })
player-unnamed = Giocatore
player-no-name = Senza nome
game-over = la partita è finita
move-refused = mossa { $number } ({ $text }): { $why }
no-such-ply = non c'è una posizione dopo { $ply } mosse: la partita ne ha { $count }
no-such-seat = il posto { $seat } non esiste: { $last ->
        [0] questo gioco ha solo il posto 0
       *[other] i posti sono numerati da 0 a { $last }
    }

in-file = { $path }: { $why }
file-unreadable = impossibile leggere { $path }: { $why }
file-is-folder = { $path } è una cartella; indica i file che contiene
file-foreign-too-large = non contiene nostre registrazioni, e un file in un altro formato può avere al massimo { $max } MB
file-too-large = { $path } supera il limite di { $max } MB
file-not-text = { $path } non è un testo UTF-8; salvalo in UTF-8
file-no-text = è un file binario di un tipo che non leggiamo; se è un testo, indica la sua codifica (Opzioni di importazione nel browser; --encoding NOME dalla riga di comando)
file-no-game = non contiene partite in nessuno dei formati che leggiamo ({ $formats }); una registrazione deve avere una riga come 'game: lasca'
file-unread = è in formato { $name }, che non leggiamo
file-unread-archive = è un archivio { $name }; estrailo e usa i file che contiene
file-unread-database = è un database SQLite; se è un archivio di Ludoteca, imposta LUDOTECA_HOME sulla sua cartella ed esegui 'ludoteca export --all'
file-unread-openings = è una lista di aperture di Gomocup, non di partite; un match la accetta come --openings
file-encoding-unknown = '{ $text }' non è una codifica che conosciamo; alcune sono utf-8, windows-1250, windows-1251, gbk, big5 e shift_jis
file-undecodable = un nome o un altro testo non si legge come { $encoding }; per leggerlo, indica la codifica del file, come windows-1250 o gbk (Opzioni di importazione nel browser; --encoding NOME dalla riga di comando)
file-charset-unused = il file dichiara il set di caratteri '{ $text }', ma è stato letto tutto come { $encoding }; se non è così, indica la sua codifica (Opzioni di importazione nel browser; --encoding NOME dalla riga di comando)
file-line-skipped = '{ $text }' non fa parte di nessuna partita, ed è stato tralasciato
file-mixed-formats = qui comincia una partita in un altro formato ({ $format }); mettila in un file a parte
file-first-of-many = questa è la prima di { $count } partite; importa il file per averle tutte
file-rules-fitted = il file non indica le regole, e le sue mosse vanno bene solo con { $rules }
file-foul = sconfitta a tavolino ({ $seat }) per la mossa illegale { $text }: { $why }
file-result-conflict = il risultato del file è '{ $stated }', ma con le regole { $rules } le sue mosse danno '{ $status }'; se si è giocato con altre regole, indicale (Opzioni di importazione nel browser; GIOCO --file PERCORSO, o import --game GIOCO dalla riga di comando)
file-warning-repeated = { $why }; { $count ->
        [one] lo stesso un'altra volta
       *[other] lo stesso altre { $count } volte
    }
file-more-warnings = altri avvisi, non mostrati: { $count }
format-unknown = una partita a { $game } non si può scrivere come '{ $text }'{ $hint }; i suoi formati sono { $known }
record-unknown-field = una registrazione non ha il campo '{ $text }'{ $hint }; i suoi campi sono { $known }
record-no-colon = scrivi i due punti dopo { $key }
record-field-twice = { $key } compare già alla riga { $first }
record-field-unclear = questo è stato preso per parte della partita precedente; se è della prossima, mettilo sotto la sua riga 'game:'
record-bad-value = { $key } deve essere { $expected }, non '{ $text }'
record-expects-number = un numero intero
record-expects-click = le mosse prima del clic, i millisecondi dall'ultima e il clic, come 12/250/chord:c4
record-expects-step = un cambio di tempo e di posizione che resti sul campo, come 20,-3,5
record-wasted-at = i clic devono seguire l'ordine delle mosse, e non essere più di quanti ne conta wasted-clicks
record-expects-switch = true o false
record-expects-time = una data e ora come 2026-03-14T15:09:00Z
record-expects-ending = resignation, time, forfeit o adjudication, e poi il numero del posto che ha perso; o, per un pareggio, solo agreement o adjudication
record-expects-uuid = 32 cifre esadecimali, come le scrive export
record-expects-clock = secondi, o secondi+incremento, come 300+5, fino a 86400
record-time-left = 'time-left' richiede una riga 'clock' e un numero per ogni posto
record-expects-winners = none, oppure numeri di posto a partire da 0
record-version = questa registrazione è della versione { $found }, e questo programma legge le versioni da 1 a { $known }
record-no-game = la registrazione non indica il suo gioco, come in 'game: lasca'
record-players = il numero di giocatori nella registrazione è { $found }, ma quello dei posti nel gioco è { $seats }
too-many-moves = una partita ha al massimo { $max } mosse
record-too-long = una registrazione supera il limite di { $max } MB
record-times = il numero dei tempi ({ $times }) non corrisponde a quello delle mosse ({ $moves })
record-opening-moves = l'apertura non può essere più lunga delle { $moves } mosse della partita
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
plain-plays = Mossa ({ $seat }): { $played }
nothing-to-undo = non hai mosse da annullare
undo-after-time = una sconfitta per tempo non si può annullare
undo-after-secrets = la partita non può continuare, perché la sua analisi mostra le carte di tutti
plain-pass = Passa la tastiera a { $seat }, poi premi Invio.

openings-none = non contiene nessuna apertura
openings-finished = questa apertura fa finire la partita
openings-odd-offsets = gli spostamenti vanno a coppie, dx,dy, e avanza un numero
openings-off-board = lo spostamento { $offset } esce da un tavoliere { $size }

history-no-folder = non c'è una cartella in cui tenere l'archivio; imposta LUDOTECA_HOME
history-damaged = { $path } è danneggiato o non è un archivio. Non è stato toccato. Per iniziarne uno nuovo, esegui 'ludoteca export --all > rescued.txt' per le partite rimaste, sposta il file e importale
history-lost = { $path } è danneggiato o non è un archivio, e non se ne può leggere nessuna partita. Non è stato toccato; spostalo per iniziarne uno nuovo
history-read-only = { $path } o la sua cartella è di sola lettura, quindi l'archivio si può leggere ma non cambiare
history-salvaged = { $path } è danneggiato e non è stato toccato. Partite che si sono potute leggere: { $saved }. { $lost ->
        [0] Nessuna risulta persa.
       *[other] Perse, per numero: { $ids }.
    } Per recuperarle, esegui 'ludoteca export --all > rescued.txt', sposta il file danneggiato ed esegui 'ludoteca import rescued.txt'
history-unreadable = la partita { $id } non si può leggere ({ $why }). Per ripararla, esegui 'ludoteca export { $id } > game.txt', correggi quel file e importalo; oppure eliminala con 'ludoteca delete { $id }'
history-record-erased = parte della sua registrazione è stata cancellata
history-no-games = non ci sono partite in { $path }; se il tuo archivio è in un'altra cartella, imposta LUDOTECA_HOME
history-not-saved = Non è stato possibile salvare { $count ->
        [one] una partita
       *[other] { $count } partite
    }: { $why }.
history-rescued = Non si è perso nulla. Quando l'archivio funziona di nuovo, esegui 'ludoteca import' su questo file: { $path }
history-rescued-below = Copia le righe qui sotto in un file. Quando l'archivio funziona di nuovo, esegui 'ludoteca import' su quel file.
history-newer = { $path } viene da una versione più recente di Ludoteca. Non è stato toccato; aggiorna il programma per aprirlo
history-failed = { $path }: { $why }
history-no-such-game = nell'archivio non c'è la partita { $id }
history-in-use = la partita { $id } è in corso in un'altra finestra; prima lasciala lì
history-at-table = la partita { $id } è giocata da visitatori nel browser, e può continuare solo al loro tavolo
history-none-unfinished = non ci sono tue partite in sospeso da riprendere
history-finished = la partita { $id } è finita; guardala con 'ludoteca show --id { $id }'
history-foreign-bot = '{ $bot }' non è un bot incluso, e un nome salvato non avvia mai un programma; indica l'avversario con 'ludoteca resume { $id } --vs BOT'
history-empty = Qui non c'è ancora niente.
history-empty-for = Qui non c'è niente per { $game }.
history-no-times = Vinci una partita a Campo minato, e il tuo tempo sarà qui.
history-more = Partite: { $shown } di { $count }; --limit N ne mostra di più.
history-imported = { $stored ->
        [0] Nessuna nuova partita salvata
        [one] Salvata come partita { $numbers }
       *[other] Salvate { $stored } partite, con i numeri { $numbers }
    }{ $known ->
        [0] .
        [one] ; una c'era già.
       *[other] ; { $known } c'erano già.
    }{ $updated ->
        [0] {""}
       *[other] {" "}Aggiornate o riparate, per numero: { $ids }.
    }{ $skipped ->
        [0] {""}
       *[other] {" "}Saltate perché errate: { $skipped }.
    }
import-refused = non è stato salvato nulla{ $good ->
        [0] {""}
       *[other] ; con --skip-bad si salverebbero le partite buone ({ $good })
    }
import-warning-shared = { $why }; lo stesso vale per { $count ->
        [one] un altro file
       *[other] altri { $count } file
    }
delete-title = Elimina
delete-question = { $count ->
        [one] Eliminare per sempre la partita { $id }?
       *[other] Eliminare per sempre queste { $count } partite?
    }
delete-prompt = { $question } (sì/no)
delete-done = { $count ->
        [0] Non è stato eliminato nulla.
        [one] Eliminata la partita { $id }.
       *[other] Eliminate { $count } partite.
    }
hint-delete = elimina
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
history-studies-headings =
    N.
    Data
    Gioco
    Titolo
    Mosse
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
solve-won = Vittoria forzata: { $seat }.
solve-book = Lo dice il libro delle aperture risolte.
solve-line = Contro una difesa ostinata: { $line }
solve-moves =
    { $count ->
        [one] Mossa vincente: { $moves }
       *[other] Mosse vincenti: { $moves }
    }
solve-value = Valore, con { $seat } come Sinistra: { $value }
solve-value-long = Il valore è troppo lungo da scrivere.
solve-heat = Media { $mean }, temperatura { $temperature }.
solve-odds-legend = La probabilità di una mina, in percentuale: o è sicura, * è una mina e . è aperta. Disposizioni possibili: { $layouts }.
