### Model-made translation of en-server.ftl.

serve-address = Ludoteca è all'indirizzo { $address }
serve-owner = Il tuo link personale, che mostra anche tutto l'archivio: { $link }
serve-alone = Si apre solo da questo computer; --lan fa entrare i telefoni della tua rete. Ctrl-C ferma il server.
serve-shared = Per gli amici: { $address }

web-other-host = questo server non risponde al nome '{ $host }'; chi lo gestisce può permetterlo con --public-url
web-other-origin = una pagina di '{ $origin }' non può usare questo server; se è l'indirizzo del server, chi lo gestisce deve indicarlo con --public-url
web-no-such-route = questo percorso non esiste; il server ha la versione 1, sotto /api/v1
web-wrong-method = questo percorso non accetta quel metodo
web-malformed = impossibile leggere la richiesta: { $why }
web-no-token = serve un token ottenuto da POST /api/v1/visitors
web-history-failed = il server non riesce a usare il suo archivio; il motivo è scritto nel suo terminale
web-unreadable-game = la partita { $id } è danneggiata e non si può leggere; il terminale del server dice come ripararla
web-failed = il server non ci è riuscito; riprova
web-no-such-table = questo tavolo non esiste. Controlla il link, o chiedine uno nuovo
web-seat-count = il numero di posti di questo gioco è { $seats }, non { $found }
web-unknown-bot = qui non c'è il bot '{ $text }'; questo gioco ha { $known }
web-custom-bot = Un bot di chi gestisce questo server
serve-custom-bot = Il tuo bot è nell'elenco degli avversari di ogni gioco, come { $name }.
web-bot-option = qui un bot accetta solo ms, nodes e depth, non '{ $text }'
web-which-exercise = indica l'id di una partita salvata e un ply, o una lesson e un number, o un game; un seed richiede un grade (easy, medium o hard) o un motif
web-which-result = un result è solved, helped o missed
web-still-secret = questa partita non è finita, e la sua registrazione ne svelerebbe i segreti

web-server-full = il server ha raggiunto il limite di { $max } connessioni; riprova più tardi
web-address-full = il tuo indirizzo ha raggiunto il limite di { $max } connessioni; chiudi qualche scheda
web-tables-full = il server ha raggiunto il limite di { $max } tavoli aperti; riprova più tardi
web-table-crowded = questo tavolo ha raggiunto il limite di { $max } connessioni
web-too-fast = troppe richieste tutte insieme; aspetta qualche secondo
web-busy = il server è occupato con l'archivio; riprova tra un momento
web-coach-busy = l'allenatore è occupato; riprova tra un momento
web-too-large = la dimensione supera il limite di { $max } byte
web-bad-frame = un messaggio è un testo JSON di { $max } byte al massimo
web-fell-behind = questa connessione è rimasta troppo indietro; connettiti di nuovo
web-board-too-large = un tavoliere { $size } è troppo grande per il browser, dove il limite è { $max } per lato
web-too-many-moves = una partita nel browser ha al massimo { $max } mosse
web-bot-too-slow = qui un bot può pensare al massimo per { $max } ms
web-name-too-long = un nome ha al massimo { $max } caratteri
web-label-too-long = il nome di un bot o una nota ha al massimo { $max } caratteri
web-over-quota = le partite di un visitatore possono occupare { $mb } MB su questo server, e non c'è altro spazio; eliminane qualcuna, o chiedi al proprietario di aumentare --quota
web-history-full = questo server non accetta altre partite dai visitatori, perché il suo archivio ha raggiunto { $mb } MB; il proprietario può eliminarne o aumentare --quota
web-bad-clock = un orologio ha da 1 a { $max } secondi, e ne guadagna al massimo { $increment } a mossa
web-import-too-long = un file può contenere { $max } partite e richiedere { $seconds } s di lettura; dividilo, o usa ludoteca import
web-export-too-large = si supera il limite di { $max } partite o { $mb } MB; usa ludoteca export --all

web-no-hello = il primo messaggio deve essere un hello
web-not-seated = non hai un posto a questo tavolo
web-seat-taken = quel posto è occupato
web-which-seat = occupi più posti; alzati da uno prima di prenderne un altro
web-has-begun = la partita è iniziata, quindi i posti non cambiano
web-curtain-down = la mano è nascosta; chiedi prima di vederla
web-not-begun = la partita comincia quando tutti i posti sono occupati
web-stale-move = la posizione è cambiata da quando quella mossa è stata scelta
web-not-away = un bot può sostituire solo chi ha lasciato un tavolo da tre o da quattro
web-not-now = adesso non si può chiedere
web-no-offer = quella proposta non vale più
