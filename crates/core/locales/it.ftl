### Model-made translation of en.ftl.

spec-open-quote = ci sono virgolette non chiuse in '{ $text }'
spec-unknown-game = il gioco '{ $text }' non esiste{ $hint }; i giochi sono { $known }
spec-other-game = qui serve una specifica di { $name }, non di '{ $text }'
spec-unknown-bot = { $game } non ha il bot '{ $text }'{ $hint }; i suoi bot sono { $known }, e un tuo programma si indica con json:COMMAND
spec-unknown-option = { $name } non ha l'opzione '{ $text }'{ $hint }; accetta { $known }
spec-no-options = { $name } non accetta opzioni
spec-preset-value = { $preset } è una variante predefinita e non accetta valori
spec-no-files = solo un bot indicato sulla riga di comando può leggere un file
spec-no-value = { $option } richiede un valore, come in { $option }={ $default }: { $range }
spec-bad-value = { $option } deve essere { $range }, non '{ $text }'
hint-nearest = { " " }(intendevi { $nearest }?)

range-number = un numero da { $min } a { $max }
range-number-or-off = off, oppure un numero da { $min } a { $max }
range-size = N o WxH, con lati da { $min } a { $max }
range-file = il percorso di un file
range-word = { $word }
range-words = { $others } o { $last }

not-a-square = '{ $text }' non è una casella: scrivi la lettera della colonna e il numero della riga, per esempio { $example }
square-off-board = { $text } è fuori dal tavoliere, che va da a1 a { $last }
position-none = questo gioco non ha una notazione per le posizioni
position-empty = la posizione non ha caselle
position-side = una posizione si scrive con le righe unite da /, poi uno spazio e chi deve muovere, x oppure o
position-symbol = la riga { $row } dall'alto contiene '{ $text }'; i simboli sono { $known }
position-ragged = la riga { $row } dall'alto è lunga { $found }, ma la prima è lunga { $width }
position-too-large = la posizione è { $width }x{ $height }, e nessun tavoliere ha un lato oltre 255
position-other-size = la posizione è { $found }, ma il gioco è { $size }
no-layout = { $game } non ha una disposizione
scene-unfit = nessuna partita porta a questa situazione

at-line = riga { $line }: { $why }
format-no-position = { $format } non può contenere una partita iniziata da una posizione
file-other-game = questa è una partita di { $found }, non di { $named }
file-rules-overruled = le regole del file sono { $stated }; viene letto come { $named }, come hai chiesto
file-rules-ignored = il file è marcato come un altro gioco o un'altra regola; viene letto come { $named }, come hai chiesto
file-result-unknown = non conosciamo il risultato '{ $text }', che è stato tralasciato
file-unclosed = qui si apre una parentesi che non viene mai chiusa, quindi il resto non è stato letto
list-position = una lista di mosse non può partire da una posizione FEN; usa la nostra registrazione, con una riga position
list-two-results = il risultato { $text } non è quello della riga Result della partita
list-comments = commenti e varianti sono stati tralasciati
list-late-start = questa partita comincia dalla mossa { $number }; mancano le prime

bot-random = Gioca una mossa valida qualsiasi
no-solver = { $game } non ha un risolutore
no-generator = { $game } non ha schemi da generare

bot-level1 = Ha appena imparato le regole, e molte cose gli sfuggono
bot-level1-label = Principiante
bot-level2 = Gioca con buon senso, ma non guarda lontano
bot-level2-label = Dilettante
bot-level3 = Di rado gli sfugge qualcosa di semplice
bot-level3-label = Abile
bot-level4 = Un giocatore forte, ma che si può ancora battere
bot-level4-label = Esperto
bot-level5 = Il più forte che sappiamo fare: è un altro nome di master
bot-level5-label = Maestro
bot-adaptive = Diventa più forte quando vinci e più debole quando perdi, finché i risultati sono pari
bot-adaptive-label = Adattivo
bot-option-strength = Il suo livello, in centesimi
bot-option-step = Di quanto cambia dopo questa partita, in centesimi

coach-look-near = cerca tra le caselle evidenziate

## A tree of moves

tree-unknown-symbol = non esiste il segno '{ $text }'; i segni sono { $known }
tree-comment-too-long = un commento ha al massimo { $max } caratteri
tree-too-much-markup = una posizione ha al massimo { $max } segni
tree-too-many-moves = uno studio ha al massimo { $max } mosse, varianti comprese
tree-too-deep = una linea ha al massimo { $max } mosse
tree-too-much-text = i commenti e i segni di uno studio occupano al massimo { $max } MB
file-variation-cut = una variante è stata troncata: { $why }
file-markup-left-out = un segno è stato tralasciato: { $why }
