### Lessons, and the tasks of their exercises.

# Lessons

course-gomoku = Dal cinque in fila alle doppie minacce che nessuno può fermare.
lesson-gomoku-five-title = Cinque in fila
lesson-gomoku-five = Nero e Bianco mettono a turno una pietra su un punto vuoto. Vince chi per primo ne ha cinque di seguito. La fila può essere orizzontale, verticale o diagonale.
lesson-gomoku-four-title = Bloccare un quattro
lesson-gomoku-four = Un quattro è una fila a cui manca una pietra per fare cinque, magari in un buco. A meno che tu possa fare cinque, devi bloccarlo subito.
lesson-gomoku-open-four-title = Il quattro aperto
lesson-gomoku-open-four = Quattro di seguito con entrambe le estremità libere sono un quattro aperto. L'avversario può chiuderne una sola, quindi vince. Arriva perfino prima di un suo tre.
lesson-gomoku-three-title = Bloccare un tre
lesson-gomoku-three = Un tre aperto è una fila che può diventare un quattro aperto, e può avere un buco. Bloccalo prima. Tra i punti che lo bloccano, scegline uno che non lasci all'avversario come proseguire.
lesson-gomoku-building-title = Due linee insieme
lesson-gomoku-building = Una minaccia alla volta si blocca facilmente, quindi preparane diverse. Due pietre in linea con spazio ai due lati sono un due aperto. Le migliori mosse tranquille ne formano due insieme.
lesson-gomoku-double-three-title = Il doppio tre
lesson-gomoku-double-three = Dove si incrociano due tuoi due aperti, una pietra forma due tre aperti. L'avversario può bloccarne uno solo, e l'altro diventa un quattro aperto. Con le regole del renju, il Nero non può farlo.
lesson-gomoku-four-three-title = Il quattro-tre
lesson-gomoku-four-three = Una pietra può formare insieme un quattro e un tre aperto. Il quattro va bloccato, quindi l'avversario non ha tempo per minacciare. Poi il tuo tre diventa un quattro aperto.
lesson-gomoku-fours-title = Una serie di quattro
lesson-gomoku-fours = Ogni quattro forza una risposta, e ti lascia una pietra nuova su cui costruire. Una serie può finire in due minacce insieme, qualunque piano abbia l'avversario. Vedi la fine prima di cominciare: un quattro che non porta a nulla è perso per sempre.
lesson-gomoku-prevent-title = Vederlo arrivare
lesson-gomoku-prevent = Quando la doppia minaccia è sulla tavola, è troppo tardi. A ogni mossa, cerca un punto dove si incrociano due linee dell'avversario. Occupa quel punto, o taglia una delle linee.
lesson-gomoku-opening-title = Un'apertura equa
lesson-gomoku-opening = Con l'apertura libera vince il Nero, perciò in gara uno mette le prime pietre e l'altro sceglie il colore. Quando scegli, prendi la parte le cui pietre stanno su una stessa linea aperta, e ricorda a chi tocca. Quando metti le pietre, crea una posizione che giocheresti con entrambi i colori.

# Tasks

task-gomoku-five = fai cinque pietre nere in fila
task-gomoku-five-missed = così non fai cinque in fila
task-gomoku-block-four = il Bianco minaccia di fare cinque: impediscilo
task-gomoku-block-four-missed = così al Bianco resta il punto che fa cinque
task-gomoku-open-four = fai un quattro aperto con il Nero, e vinci
task-gomoku-block-three = blocca il tre aperto del Bianco, in modo che non possa vincere per forza
task-gomoku-joins = forma due due aperti con una pietra nera, senza fare ancora un tre
task-gomoku-joins-missed = quella pietra non forma solo due due aperti: cerca dove si incrociano due tue linee
task-gomoku-double-three = forma due tre aperti con una pietra nera
task-gomoku-double-three-missed = quella pietra non forma due tre aperti insieme
task-gomoku-four-three = fai un quattro-tre con il Nero, e vinci
task-gomoku-fours = il Bianco ha un tre: vinci con il Nero facendo dei quattro
task-gomoku-prevent = il Bianco è a una mossa da una doppia minaccia: impediscila
task-gomoku-colour = prendi il colore migliore
task-gomoku-pick = il Nero ha offerto tre quinte mosse: con il Bianco, scegli quella che lo aiuta meno
