### Lasca's motifs. "It" is the move. An idea is what a first hint says to look for.

lasca-motif-blocks = alla fine l'avversario è bloccato, senza mosse
lasca-motif-shot = è un tiro: offre una pedina che va presa, e dopo le prese il guadagno netto è di { $count ->
        [one] una colonna
       *[other] { $count } colonne
    }
lasca-motif-exchange = offre una pedina e riprende subito, così l'avversario resta con una colonna in meno
lasca-motif-captures = finite le prese, il guadagno netto è di { $count ->
        [one] una colonna
       *[other] { $count } colonne
    }
lasca-motif-traps = intrappola la colonna in { $square }, che potrà essere presa comunque si risponda
lasca-motif-promotes = promuove un soldato a ufficiale in { $square }
lasca-motif-escapes = sottrae all'attacco la colonna in { $square }
lasca-motif-covers = copre la colonna in { $square }, che era sotto attacco
lasca-motif-prevents-shot = sventa il tiro dell'avversario, { $shot }, che offriva una pedina per prenderne di più
lasca-motif-prepares-shot = prepara il tiro { $shot }, che offre una pedina per prenderne di più
lasca-motif-attacks = attacca la colonna in { $square }, senza farsi prendere
lasca-motif-restricts = toglie all'avversario { $count ->
        [one] una mossa sicura
       *[other] { $count } mosse sicure
    }
lasca-motif-shelters = porta una guardia debole e i suoi prigionieri sul bordo, dove nessuna colonna può essere saltata
lasca-motif-centralises = porta verso il centro una colonna forte, che può perdere una pedina e lottare ancora
lasca-motif-hunts = avvicina un ufficiale a { $square }, dove una sola pedina custodisce più prigionieri
lasca-motif-makes-room = dà alla sua parte { $count ->
        [one] una mossa sicura in più
       *[other] { $count } mosse sicure in più
    }
lasca-motif-safe-move = qui la maggior parte delle mosse offre una presa, e questa è { $count ->
        [one] l'unica che non lo fa
       *[other] una delle { $count } che non lo fanno
    }
lasca-motif-squeezes = { $count ->
        [0] non lascia all'avversario nessuna mossa
        [one] lascia all'avversario una sola mossa
       *[other] lascia all'avversario { $count } mosse
    } che non offra una presa
lasca-motif-frees = nel seguito libera { $count ->
        [one] un prigioniero
       *[other] { $count } prigionieri
    }
lasca-motif-buries-officer = nel seguito cattura un ufficiale e lo seppellisce sotto una colonna
lasca-motif-wins-column = nel seguito il guadagno netto è di { $count ->
        [one] una colonna
       *[other] { $count } colonne
    }
lasca-motif-forces-promotion = nel seguito un soldato passa e diventa ufficiale
lasca-motif-stronger-columns = i cambi che seguono lasciano le sue colonne con guardie più forti rispetto a quelle avversarie
lasca-motif-gets-blocked = dopo { $reply } finisce con tutte le colonne bloccate
lasca-motif-loses-exchange = permette { $reply }, e finite le prese la perdita netta è di { $count ->
        [one] una colonna
       *[other] { $count } colonne
    }
lasca-motif-allows-shot = permette il tiro { $reply }: bisogna prendere, e dopo le prese la perdita netta è di { $count ->
        [one] una colonna
       *[other] { $count } colonne
    }
lasca-motif-allows-exchange = permette { $reply }: quella pedina va presa, e l'avversario riprende e guadagna una colonna
lasca-motif-loses-piece = permette { $reply }, senza nulla da riprendere
lasca-motif-gets-trapped = permette { $reply }, che intrappola una colonna: nessuna mossa ne evita la presa
lasca-motif-thin-guard = dopo { $reply } cade una guardia debole, e una sola presa libera { $count } prigionieri dell'avversario
lasca-motif-few-safe-moves = dopo { $reply } le mosse sicure finiscono: { $count ->
        [0] tutte
        [one] tutte tranne una
       *[other] tutte tranne { $count }
    } offrono una presa
lasca-motif-loses-officer = nel seguito di { $reply } un ufficiale è catturato e finisce sotto una colonna avversaria
lasca-motif-loses-column = nel seguito di { $reply } la perdita netta è di { $count ->
        [one] una colonna
       *[other] { $count } colonne
    }
lasca-motif-loses-prisoners = nel seguito di { $reply } l'avversario libera { $count ->
        [one] un prigioniero
       *[other] { $count } prigionieri
    }
lasca-motif-allows-promotion = nel seguito di { $reply } un soldato avversario passa e diventa ufficiale
lasca-motif-weaker-columns = i cambi dopo { $reply } lasciano le sue colonne con guardie più deboli rispetto a quelle avversarie
lasca-idea-capture = segui ogni presa fino in fondo e conta le colonne
lasca-idea-later = prepara un cambio che finisca a tuo favore
lasca-idea-moves = togli all'avversario le mosse sicure
lasca-idea-trap = cerca una colonna che non abbia scampo
lasca-idea-officer = cerca il modo di fare un ufficiale
lasca-idea-danger = una delle tue colonne è sotto attacco
lasca-idea-prevent = l'avversario ha pronto un tiro: sventalo
lasca-idea-attack = cerca un modo sicuro di attaccare una colonna
lasca-idea-place = le colonne forti stanno al centro, le guardie deboli sul bordo
lasca-idea-hunt = punta alla guardia più debole dell'avversario
lasca-idea-room = fai spazio, per non restare senza mosse sicure
lasca-idea-safe = cerca una mossa che non offra prese
lasca-idea-prisoners = cerca il modo di liberare dei prigionieri
lasca-idea-guards = cerca cambi che logorino le guardie avversarie o rafforzino le tue
lasca-motif-book = è una mossa di libro, dalle partite con cui Lasker insegnava il gioco

# Habits

lasca-habit-captures = prima di muovere, calcola fino in fondo ogni cattura che offriresti
lasca-habit-shots = catturare è obbligatorio: a ogni turno prova a cedere una pedina e guarda che cosa riprenderesti
lasca-habit-guards = tieni al riparo le colonne con una sola guardia e molti prigionieri
lasca-habit-moves = conta le mosse sicure che restano a ciascuno, e tienine qualcuna di riserva
lasca-habit-officers = tieni d'occhio i soldati vicini all'ultima traversa, i tuoi e quelli dell'avversario
