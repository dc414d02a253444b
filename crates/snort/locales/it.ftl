### Model-made translation of en.ftl.

snort-title = Snort
snort-summary = Metti pietre, mai accanto a quelle nemiche; chi non può muovere perde
snort-seat-0 = X
snort-seat-1 = O
snort-pets-0 = Gatti
snort-pets-1 = Cani
snort-move-help = Una mossa è una casella, per esempio d4.
snort-legend = Puoi giocare su un puntino, ma non su un trattino.
snort-legend-pets = X è un gatto, e O un cane.
snort-opening-pets = Il primo gatto va al centro, e il primo cane fuori.
snort-ended-no-move = { $seat }: nessuna casella dove giocare
snort-rules =
    X e O mettono a turno una pietra su una casella vuota, e comincia X. Nessuna pietra può stare subito sopra, sotto, a sinistra o a destra di una pietra nemica. Toccarsi in un angolo è permesso.

    Perde il primo che non ha più un posto dove giocare.

    Una casella vuota accanto a una tua pietra è chiusa all'avversario, quindi è una mossa riservata a te per dopo. Conquista queste caselle, e rovina quelle dell'avversario.

    Gatti e Cani è Snort su un tavoliere 8x8 con una regola in più: la prima pietra va in una delle quattro caselle centrali, e la seconda fuori da queste.

snort-option-size = Il tavoliere, di 121 caselle al massimo
snort-option-opening = Se la prima pietra deve andare al centro, e la seconda fuori
snort-preset-cats-and-dogs = La versione che si gioca nelle gare scolastiche del Portogallo
snort-too-large = un tavoliere { $size } ha { $area } caselle, e Snort ne ammette da 1 a { $max }
snort-bot-master = Gioca alla perfezione appena riesce a risolvere la posizione, e prima cerca territorio

snort-copies = da qui in poi, a ogni mossa dell'avversario si può rispondere con quella a specchio
snort-wins = vince contro ogni difesa
snort-book-wins = vince contro ogni difesa, come mostra il libro delle aperture risolte
snort-hardest =
    { $answers ->
        [one] ogni mossa perde, ma contro questa c'è una sola risposta vincente
       *[other] ogni mossa perde, ma questa lascia il minor numero di risposte vincenti: { $answers }
    }
snort-loses = contro il gioco migliore, ogni mossa perde
snort-searched = è risultata la migliore in una ricerca a profondità { $depth }
snort-unproven = non è stato possibile risolvere nel tempo concesso le { $live } caselle ancora in gioco
snort-book-only = il libro mostra che vincono i { $seat }, ma il resto della risposta non si raggiunge entro i limiti
snort-value-too-slow = non è stato possibile calcolare il valore nel tempo concesso
snort-value-too-large = il valore non sta nella memoria concessa
snort-value-in-opening = una posizione ha un valore solo quando la regola di apertura non conta più: gioca due pietre, o usa opening=free

snort-coach-count = conta le caselle che ogni mossa riserverebbe a te, e quelle che toglierebbe all'avversario
snort-overlay = Regioni
snort-region-value = { $name } = { $value }
snort-region-heat = { $name }: media { $mean }, temperatura { $temperature }
snort-region-large = { $name }: { $count } caselle, non valutata
snort-region-rest = fuori dalle regioni: { $first } { $x }, { $second } { $o }. Un valore conta le mosse di vantaggio di { $first }

snort-occupied = { $piece ->
        [cat] in { $square } c'è già un gatto
        [dog] in { $square } c'è già un cane
       *[stone] in { $square } c'è già una pietra di { $owner }
    }
snort-beside-enemy = { $piece ->
        [cat] { $square } è accanto al gatto in { $stone }
        [dog] { $square } è accanto al cane in { $stone }
       *[stone] { $square } è accanto alla pietra di { $owner } in { $stone }
    }
snort-must-take-centre = { $piece ->
        [cat] il primo gatto deve andare al centro: { $centre }
       *[stone] la prima pietra deve andare al centro: { $centre }
    }
snort-must-avoid-centre = { $piece ->
        [dog] il primo cane non può andare al centro: { $centre }
       *[stone] la seconda pietra non può andare al centro: { $centre }
    }
snort-position-touching = le pietre nemiche non possono toccarsi, ma { $why }

snort-figure-territory = Una casella colorata con un piccolo segno è riservata a quel giocatore. Una tratteggiata tocca entrambi, quindi nessuno può giocarci.
snort-figure-touching = O può toccare la pietra di X in un angolo, ma non lungo un lato.
snort-figure-end = O non ha più un posto dove giocare, e perde.
snort-figure-pets = Il primo gatto è al centro, e il primo cane fuori.

snort-option-size-label = Tavoliere
snort-option-opening-label = Apertura
snort-option-opening-free = Libera
snort-option-opening-centre = Al centro
snort-preset-cats-and-dogs-label = Gatti e Cani
