### Gomoku's motifs. "It" is the move. An idea is what a first hint says to look for.

gomoku-shape-four-three = un quattro-tre
gomoku-shape-fours = una serie vincente di quattro
gomoku-shape-double-three = un doppio tre
gomoku-motif-forbidden-point = porta a un quattro che il Nero non può bloccare, perché il punto è vietato
gomoku-motif-blocks-and-attacks = blocca il tre aperto e ne fa uno proprio, così tocca all'avversario difendersi
gomoku-motif-win-by-threes = dà inizio a una serie di tre e di quattro, a ognuno dei quali bisogna rispondere
gomoku-motif-prevents = ferma il piano dell'avversario: { $shape }, da { $square }
gomoku-motif-prepares = sembra tranquilla, ma minaccia { $shape }, da { $square }
gomoku-motif-takes-four = occupa il punto in cui l'avversario potrebbe fare un quattro
gomoku-motif-blocks-two = occupa il punto in cui l'avversario potrebbe fare un tre aperto
gomoku-motif-cuts = taglia due linee dell'avversario dove si incrociano
gomoku-motif-joins = costruisce su due linee insieme, e questo dà poi minacce in entrambe le direzioni
gomoku-motif-open-two = forma un due aperto, che può diventare un tre aperto in { $count ->
        [one] un punto
       *[other] { $count } punti
    }
gomoku-motif-closed-three = forma un tre chiuso, e così tiene in serbo un quattro
gomoku-motif-stays-close = resta accanto alla pietra dell'avversario, e le chiude una linea
gomoku-motif-centre = prende il centro, dove ogni linea ha più spazio
gomoku-motif-allows-forbidden-point = permette al Bianco un quattro che il Nero non può bloccare, perché il punto è vietato
gomoku-motif-wrong-end = blocca il tre nel punto sbagliato, e l'avversario può continuare ad attaccare
gomoku-motif-allows-win = permette all'avversario { $shape }, da { $square }
gomoku-motif-allows-threes = lascia che l'avversario attacchi con { $reply } e continui con tre e quattro
gomoku-motif-helps-block = la sua minaccia arriva troppo presto: bloccando in { $reply } l'avversario rafforza le proprie linee
gomoku-motif-wasted-four = spreca un quattro che si poteva tenere: { $reply } lo blocca, e quella linea è morta
gomoku-motif-wasted-three = spreca un tre troppo presto: dopo { $reply } non è pronta nessuna doppia minaccia
gomoku-motif-idle = è lontana dalla lotta: non costruisce una linea aperta e non ne blocca nessuna
gomoku-motif-gives-initiative = non minaccia nulla, così l'avversario prende l'iniziativa con { $reply }
gomoku-motif-key-point = lascia { $reply } all'avversario: quel punto è la chiave per entrambi, e costruisce le sue linee
gomoku-motif-allows-two-lines = lascia che l'avversario giochi { $reply }, che costruisce su due linee insieme
gomoku-motif-leaves-threats = lascia all'avversario più modi di fare un tre o un quattro: { $count }, quando potevano essere { $fewer }
gomoku-idea-open-four = cerca un quattro con due modi per fare cinque
gomoku-idea-two-threats = cerca una pietra che faccia due minacce insieme
gomoku-idea-fours = cerca una serie di quattro, in cui ogni risposta è forzata
gomoku-idea-threes = continua a fare tre e quattro, cominciando dalle pietre evidenziate
gomoku-idea-initiative = tieni l'iniziativa: minaccia con le pietre evidenziate
gomoku-idea-forbidden = cerca un quattro che il Nero non possa bloccare
gomoku-idea-block-and-attack = il tre evidenziato va bloccato, e uno dei blocchi minaccia a sua volta
gomoku-idea-prevent = l'avversario è a una mossa da una doppia minaccia: fermala prima
gomoku-idea-prepare = cerca una mossa tranquilla che prepari una doppia minaccia
gomoku-idea-cut = guarda dove vogliono continuare le pietre evidenziate, e arriva prima tu
gomoku-idea-join = cerca un punto che stia su due delle tue linee
gomoku-idea-build = costruisci sulle pietre evidenziate, su una linea che ha spazio per crescere
gomoku-idea-close = resta vicino alle pietre evidenziate, perché non crescano liberamente
gomoku-idea-centre = comincia dove le tue linee hanno più spazio

# Habits

gomoku-habit-threats = dopo ogni pietra avversaria, cerca un tre o un quattro lungo le sue quattro linee
gomoku-habit-crossings = cerca i punti in cui si incrociano due linee avversarie, e arrivaci per primo
gomoku-habit-wins = prima di ogni altra mossa, controlla se i tuoi quattro e i tuoi tre vincono
gomoku-habit-patience = conserva i tuoi tre e i tuoi quattro finché non vedi dove portano
gomoku-habit-building = metti ogni pietra dove lavora con le altre, su due linee se puoi
