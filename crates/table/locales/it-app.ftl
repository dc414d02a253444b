### Model-made translation of en-app.ftl.

app-title = Ludoteca
app-motto = cinque giochi classici
sentence = { $text }.
seat-by-order = Giocatore { $number }
seat-with-colour = { $seat } ({ $colour })
seat-swapped = i colori sono stati scambiati. { $seat }: { $colour }
window-too-small = Serve una finestra di almeno { $width }x{ $height }.
alert-title = Avviso
list-place = { $place } di { $count }

menu-play = Gioca
menu-play-about = Una nuova partita, contro un bot o un amico
menu-continue = Continua
menu-continue-about = Riprendi una partita lasciata a metà
menu-history = Archivio
menu-history-about = Rivedi le tue partite, i risultati e i tempi migliori
menu-rules = Regole
menu-rules-about = Come si gioca a ogni gioco
menu-browser = Apri nel browser
menu-browser-about = Gli stessi giochi e lo stesso archivio, con la grafica
menu-language = Lingua
menu-about = Informazioni
menu-about-about = Chi ha inventato questi giochi, e che cosa ha ispirato il programma
menu-quit = Esci

browser-opened =
    I giochi sono aperti nel tuo browser. Se non è comparsa nessuna finestra, apri questo link:

    { $link }

    Restano disponibili finché non esci da questa app, e solo su questo computer. Per invitare un amico sulla tua rete, esegui: ludoteca serve --lan
browser-failed = Il server non è partito: { $why }.

about =
    Ludoteca { $version }: cinque giochi classici, i loro bot e un'arena. È software libero, con licenza MIT o Apache 2.0.

    Snort è stato inventato da Simon Norton, e Lasca da Emanuel Lasker. Campo minato, Brisca e Gomoku sono di tutti.

    Ogni gioco qui si ispira al programma di qualcuno:

    Snort         un programma Prolog dell'Università di Porto
    Lasca         ptoffy/Lasca
    Campo minato  un Campo minato scritto in Haskell
    Brisca        anselmobd/baralla: puoi sfidare i suoi sei bot
    Gomoku        DW0RKiN/Gomoku, 244 byte per lo ZX Spectrum

setup-start = Inizia la partita
setup-variant = Variante
setup-standard = Solita
setup-custom = Su misura
setup-on = Sì
setup-off = No
setup-person = Una persona
setup-person-about = In ogni posto può sedere una persona o un bot
setup-bot-about = { $about }. Con Invio ne fissi i limiti, come in { $name }:ms=100
setup-name = Nome
setup-no-name = nessuno
setup-name-about = Ogni nome ha i suoi risultati nell'archivio
setup-hints = Aiuti
setup-hints-about = Se si può chiedere aiuto all'allenatore in una partita tra persone
setup-clock = Orologio
setup-clock-about = Il tempo di ogni giocatore, e quanto ne aggiunge una mossa. Con Invio puoi scriverne un altro in secondi, come 90+5
setup-clock-minutes = { $minutes } min + { $increment } s
setup-clock-seconds = { $seconds } s + { $increment } s

tab-games = Partite
tab-results = Risultati
tab-times = Tempi migliori

status-laying = Piazzo le mine…
status-thinking = { $seat }: in riflessione…
status-moving = Turno: { $seat }
status-paused = In pausa
status-unsaved = Non salvata!
replay-status = Mossa { $place } di { $count } · { $status }
not-your-turn = non tocca a te
nothing-to-redo = non c'è nessuna mossa da rifare
prompt-move = Mossa:
resign-title = Abbandona
resign-question = Vuoi abbandonare questa partita?
resign-question-seat = Abbandonare come { $seat }?
rematch-title = Nuova partita
rematch-question = Vuoi lasciare questa partita per dopo e iniziarne una nuova?
pass-title = Passa la tastiera
pass-text = { $player }, tocca a te come { $seat }. Gli altri non guardino.
pass-text-unnamed = { $seat }, tocca a te. Gli altri non guardino.
bot-forfeits = { $seat } perde a tavolino: { $why }
bot-never-started = la partita è in pausa perché il programma di { $seat } non si è avviato: { $why }
bot-fault = ha avuto un problema ({ $why })
bot-last-lines = { $what }. Le sue ultime righe: { $lines }

panel-clock = { $time }  { $seat }
panel-moves = Mosse
panel-choices = Le tue mosse
panel-more = e altre { $count } (Tab)
panel-assisted = (con aiuto)
panel-risks-small = Più è rosso, più è rischioso. In alto a destra c’è il valore sotto il cursore.

key-enter = Invio
key-escape = Esc
key-home = Home
key-end = Fine
key-tab = Tab
key-space = Spazio

keys-title = Tasti
keys-stones =
    Frecce, hjkl  sposta il cursore
    Invio, clic   metti una pietra; o scrivi la casella, come d4
keys-alone =
    :             scrivi una mossa, come :n4 o :flag n4
    V             gareggia con un livello o col tuo record
    P             dopo la partita, il suo ritmo
    H, O          un aiuto (due volte: la mossa); mostra il rischio
    v, A          analizza una partita finita; studiala
    u, r          annulla, rifai
    n             un nuovo campo; quello in corso è perso
    q, Esc        il menu; ritrovi la partita in Continua
    Ctrl-C        esci
keys-game =
    :             scrivi una mossa
    H             un aiuto (due volte: la mossa)
    L             mostra sulla tavola la linea del suggerimento
    v, A          analizza una partita finita; studiala
    u, r          annulla, rifai
    Spazio        fai muovere subito il bot
    p             metti in pausa una partita tra bot
    R             abbandona
    N             una nuova partita; anche n, a partita finita
    q, Esc        il menu; ritrovi la partita in Continua
    Ctrl-C        esci

hint-autoplay = avvia
hint-back = indietro
hint-board = tavoliere
hint-cancel = annulla
hint-change = cambia
hint-choose = scegli
hint-close = chiudi
hint-continue = continua
hint-done = fatto
hint-first = prima
hint-hint = aiuto
hint-hurry = muovi ora
hint-keys = tasti
hint-last = ultima
hint-menu = menu
hint-next = avanti
hint-next-fault = altro errore
hint-line = mostra la linea
hint-better-line = linea migliore
hint-summary = riassunto
hint-lesson = lezione
hint-next-level = sali livello
hint-next-list = altro elenco
hint-no = no
hint-options = giocatori e opzioni
hint-pause = pausa
hint-previous = indietro
hint-quit = esci
hint-redo = rifai
hint-rematch = rivincita
hint-replay = rivedi
hint-resign = abbandona
hint-restart = nuovo campo
hint-retry = riprova
hint-review = analisi
hint-rules = regole
hint-show-cards = mostra le carte
hint-start = inizia
hint-try = gioca da qui
hint-type = scrivi
hint-type-move = scrivi mossa
hint-undo = annulla
hint-yes = sì
