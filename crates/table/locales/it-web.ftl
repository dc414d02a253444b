### Model-made translation of en-web.ftl.

page-theme = Cambia tra tema chiaro e scuro
page-close = Chiudi
page-cancel = Annulla
page-unreachable = Il server non risponde. Controlla la connessione e riprova.
page-fault = Questa pagina ha un difetto; la connessione funziona. Prova a ricaricarla.
page-dead-end = Niente da mostrare
page-missing = Questa pagina non esiste.
page-to-games = Vai ai giochi
page-about = Informazioni su Ludoteca
page-privacy = Non ci sono account. Questo browser conserva un codice casuale, nella sua memoria e in un cookie, con cui tiene i suoi posti e ritrova le sue partite. Chi gestisce questo server può vedere tutte le partite giocate qui.

page-welcome = Cinque giochi classici
page-welcome-more = Sfida un bot, o manda un link a un amico. Non serve registrarsi.
page-with-friend = Con un amico
page-options = Opzioni
page-at-move = mossa { $count }
page-no-move-yet = ancora nessuna mossa
page-solved = Risolto
page-waiting-tables = In attesa di giocatori
page-open-seats = { $count ->
        [one] { $count } posto libero
       *[other] { $count } posti liberi
    }
page-rules-of = Come si gioca a { $game }
page-play-game = Gioca a { $game }
page-new = Nuova partita a { $game }
page-players = Giocatori
page-width = Larghezza
page-height = Altezza
page-out-of-range = { $label }: scrivi un numero intero da { $min } a { $max }.
page-seat-here = Una persona, su questo dispositivo
page-seat-friend = Un amico, con un link
page-clock = Orologio
page-clock-help = Il tempo di ogni giocatore, e quanto ne aggiunge una mossa
page-clock-choice = { $minutes } min + { $seconds } s
page-your-name = Il tuo nome
page-optional = Facoltativo

page-invite = Invita
page-invite-friend = Manda questo link a un amico
page-invite-watch = Chiunque abbia questo link può guardare
page-link = Il link di questo tavolo
page-copy = Copia
page-copied = Link copiato.
page-qr = Il link come codice QR
page-loopback = Solo questo computer può aprire il link. Per far entrare i telefoni della tua rete, avvia il server con:
page-lan = ludoteca serve --lan
page-which-bot = Il bot
page-seat-bot = Fai giocare un bot
page-invited = { $name } ti invita a giocare
page-seat-free = C'è un posto che ti aspetta
page-time-control = Ogni giocatore ha { $minutes ->
        [one] { $minutes } minuto.
       *[other] { $minutes } minuti.
    }
page-increment = Ogni mossa aggiunge { $seconds ->
        [one] { $seconds } secondo.
       *[other] { $seconds } secondi.
    }
page-sit = Gioca come { $seat }
page-sit-with = Gioca come { $seat }, con { $partner }
page-change-seat = Spostati qui
page-stand = Lascia il posto
page-remove-bot = Togli il bot
page-add-person = Aggiungi una persona su questo dispositivo
page-their-name = Il suo nome
page-add-as = Aggiungi come { $seat }
page-cover = Fai giocare un bot
page-covered = intanto gioca un bot

page-connecting = Connessione…
page-connected = Connesso
page-reconnecting = Riconnessione…
page-too-much-waiting = Troppe mosse aspettano il server. Verranno inviate quando risponderà.
page-unsaved = Per ora il server non riesce a salvare questa partita. Si continua a giocare, e verrà salvata quando il problema sarà risolto.
page-watchers = { $count ->
        [one] { $count } spettatore
       *[other] { $count } spettatori
    }
page-watching = Stai guardando.
page-you = Tu
page-bot = { $name ->
        [random] Bot casuale
        [mcts] Bot Monte Carlo
        [master] Bot maestro
        [minimax] Bot calcolatore
        [memory] Bot che conta le carte
        [network] Rete neurale
        [quick] Bot veloce
        [spectrum] Bot dello Spectrum
       *[other] Bot { $name }
    }
page-bot-baralla = Baralla { $version }
page-open-seat = Posto libero
page-away = assente
page-waiting = { $count ->
        [one] In attesa di un giocatore
       *[other] In attesa di { $count } giocatori
    }
page-your-turn = Tocca a te
page-you-won = Hai vinto
page-cleared = Campo sminato
page-ending-resignation = Abbandono: { $who }.
page-ending-time = Tempo scaduto: { $who }.
page-ending-forfeit = Sconfitta a tavolino: { $who }.
page-ending-agreement = I giocatori si sono accordati.
page-ending-adjudication = La partita non è stata giocata fino alla fine.
page-low-time = Restano dieci secondi.
page-played = { $who }: { $move }.
page-new-game = Nuova partita.
page-taken-back = { $count ->
        [one] È stata ritirata una mossa.
       *[other] Sono state ritirate { $count } mosse.
    }
page-rematch = Rivincita
page-take-back = Ritira mossa
page-replay = Rivedi
page-zoom = Ingrandisci
page-sound = Suoni
page-offer-takeback = { $who } chiede di ritirare { $count ->
        [one] una mossa.
       *[other] { $count } mosse.
    }
page-offer-rematch = { $who } propone la rivincita.
page-asked-takeback = Hai chiesto di ritirare { $count ->
        [one] una mossa.
       *[other] { $count } mosse.
    }
page-asked-rematch = Hai proposto la rivincita.
page-offer-waiting = { $count ->
        [one] Deve ancora accettare { $names }.
       *[other] Devono ancora accettare { $names }.
    }
page-offer-waiting-too = { $count ->
        [one] Deve accettare anche { $names }.
       *[other] Devono accettare anche { $names }.
    }
page-offer-gone = La tua proposta è stata rifiutata o ritirata.
page-accept = Accetta
page-decline = Rifiuta
page-keyboard = Gioca con la tastiera
page-type-move = Scrivi una mossa

page-hint = Aiuto
page-show-move = Mostra la mossa
page-coach-thinking = L'allenatore sta pensando…
page-next-level = Prossimo livello
page-nothing-judged = Non c'è nessuna mossa da analizzare.
page-mistakes-left = Mossa { $number } · { $count ->
        [0] l'ultimo errore
        [one] resta un altro errore
       *[other] restano altri { $count } errori
    }

page-board = Il tavoliere
page-empty = vuota
page-place-here = Gioca { $square }
page-keys-stones = Con le frecce ti sposti sul tavoliere, e con Invio metti una pietra.

page-history-all = Dato che gestisci questo server, vedi tutte le partite del suo archivio.
page-history-own = Queste sono le partite di questo browser. Il link che il server dà a chi lo gestisce le mostra tutte.
page-which-game = Il gioco
page-all-games = Tutti i giochi
page-moves = { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
page-more = Mostra altre
page-import = Importa
page-import-options = Opzioni di importazione
page-import-as-stated = Come dice il file
page-import-encoding = Codifica dei nomi
page-import-skip = Salta le partite illeggibili
page-encoding-western = Europa occidentale
page-encoding-central = Europa centrale
page-encoding-cyrillic = Cirillico
page-encoding-baltic = Baltico
page-import-nothing = Di questo file non è stato salvato nulla.
page-import-many = { $done } file letti su { $count }. Partite nuove: { $stored }. Già presenti: { $known }.
page-import-options-set = Opzioni di importazione (in uso: { $count })
page-export = Esporta
page-export-all = Esporta tutto
page-exported = Partite esportate, tranne quelle non finite con carte o mine nascoste.
page-game-number = Partita { $id }
page-place = Mossa { $place } di { $count }
page-position = La posizione
page-first = All'inizio
page-previous = Indietro di una mossa
page-autoplay = Riproduci
page-next = Avanti di una mossa
page-last = Alla fine

page-device = Usa su un altro dispositivo
page-device-help = Apri questo link sull'altro dispositivo. Entrambi avranno le stesse partite e gli stessi posti.
page-device-secret = Tieni segreto questo link. Chi lo ha può giocare al posto tuo, vedere le tue carte ed eliminare le tue partite.
page-device-link = Il tuo link segreto
page-device-loopback = Solo questo computer raggiunge il server. Per far entrare altri dispositivi della tua rete, avvialo con:
page-device-question = Condividere le partite con il dispositivo che ha creato questo link?
page-device-caution = Entrambi avranno le stesse partite e gli stessi posti, compresi quelli che questo browser ha ora. Continua solo se il link l'hai creato tu.
page-device-agree = Condividi
page-device-done = { $count ->
        [0] Ora i due dispositivi condividono le partite.
        [one] Ora i due dispositivi condividono le partite, compresa una di questo browser.
       *[other] Ora i due dispositivi condividono le partite, comprese { $count } di questo browser.
    }
page-device-same = Questo browser ha già le partite di quel link.
page-link-failed = Questo link non ha funzionato
page-device-unknown = Il server non ha partite per questo link, che forse è scritto male. Non è cambiato nulla. Crealo di nuovo, sul dispositivo che ha le tue partite.
page-owner-unknown = Non è il link di chi gestisce questo server: è scritto male o non vale più. Non è cambiato nulla. Il server mostra il link giusto all'avvio.
