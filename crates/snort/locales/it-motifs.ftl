### Snort's motifs. "It" is the move. An idea is what a first hint says to look for.

snort-motif-equal-regions = lascia regioni che si appaiano, così ogni mossa dell'avversario ha una risposta nella regione gemella
snort-motif-last-shared = non lascia nessuna casella che entrambi possano giocare
snort-motif-most-squares = nessuna mossa guadagna più caselle: { $saved ->
        [0] ne toglie { $taken } all'avversario
       *[other] { $taken ->
            [0] ne riserva { $saved }
           *[other] ne riserva { $saved } e ne toglie { $taken } all'avversario
        }
    }
snort-motif-biggest-region = gioca per prima nella regione aperta più grande, di { $count } caselle
snort-motif-denies = chiude { $square } all'avversario, che lì avrebbe guadagnato { $count ->
        [0] nessuna casella
        [one] una casella
       *[other] { $count } caselle
    }
snort-motif-secures = mette { $count ->
        [0] nessuna casella
        [one] una casella
       *[other] { $count } caselle
    } fuori dalla portata dell'avversario per sempre
snort-motif-takes-squares = toglie { $count ->
        [0] nessuna casella
        [one] una casella
       *[other] { $count } caselle
    } dalla riserva dell'avversario
snort-motif-saves-squares = riserva { $count ->
        [one] una casella
       *[other] { $count } caselle
    } dove potevano giocare entrambi
snort-motif-counting = non resta nulla da contendersi, e contano solo le caselle riservate: dopo di essa, { $own } contro { $other }
snort-motif-own-land = è giocata nel proprio territorio, e consuma una casella riservata mentre ne restano di comuni
snort-motif-gives-last-shared = lascia che l'avversario prenda le ultime caselle comuni, con { $reply }
snort-motif-allows-equal-regions = permette { $reply }, dopo la quale le regioni si appaiano e l'avversario può copiare ogni mossa
snort-motif-allows-copying = permette { $reply }, dopo la quale l'avversario può rispondere a ogni mossa con quella a specchio
snort-motif-fewer-squares = { $count ->
        [0] non guadagna nessuna casella
        [one] guadagna una casella
       *[other] guadagna { $count } caselle
    }, quando si poteva arrivare a { $more }
snort-motif-small-region = gioca { $count ->
        [0] dove non c'è nulla di conteso
        [one] in una regione di una casella
       *[other] in una regione di { $count } caselle
    }, mentre ne resta aperta una di { $more }
snort-motif-leaves-big-move = lascia all'avversario una mossa grande: { $reply } guadagna { $count ->
        [0] nessuna casella
        [one] una casella
       *[other] { $count } caselle
    }
snort-motif-exposed = ciò che riserva non è al sicuro: { $reply } gliene toglie { $count ->
        [0] nessuna casella
        [one] una casella
       *[other] { $count } caselle
    }
snort-idea-copy = cerca una mossa che lasci il tavoliere simmetrico, per poter copiare
snort-idea-split = cerca una mossa che lasci regioni uguali
snort-idea-last = restano poche caselle comuni: cerca una mossa che non ne lasci nessuna
snort-idea-region = gioca per primo nella regione aperta più grande
snort-idea-deny = trova la casella migliore dell'avversario e chiudila
snort-idea-secure = cerca caselle che puoi chiudere per sempre a tuo favore
snort-idea-take = cerca una mossa accanto alle caselle riservate dell'avversario
snort-idea-counting = restano solo caselle riservate: conta le tue e quelle dell'avversario

# Habits

snort-habit-count = prima di muovere, conta le caselle che ogni mossa riserva e toglie
snort-habit-shared = gioca prima le caselle comuni, nella regione più grande, e tieni le tue per la fine
snort-habit-replies = chiediti quale casella vuole di più l'avversario, e se puoi chiudergliela
snort-habit-twins = cerca le regioni uguali: chi le lascia può copiare ogni mossa

# The same in Cats and Dogs, in words for a child

snort-pets-cats = gatti
snort-pets-dogs = cani
snort-pets-fish = pesci
snort-pets-bones = ossi
snort-pets-motif-last-shared = così non resta nessuna casella vuota per i { $others }
snort-pets-motif-equal-regions = lascia giardini gemelli: quando i { $others } si siedono in uno, puoi fare lo stesso nell'altro
snort-pets-motif-most-squares = { $taken ->
        [0] nessun'altra casella mette più { $mine }
       *[other] { $saved ->
            [0] nessun'altra casella toglie più { $theirs }
           *[other] mette nuovi { $mine } e toglie { $theirs }, e nessun'altra casella fa di più
        }
    }
snort-pets-motif-biggest-region = è nel giardino più grande
snort-pets-motif-denies = tiene i { $others } lontani da { $square }, dove volevano sedersi
snort-pets-motif-secures = nasconde { $mine } dove nessuno può rovinarli
snort-pets-motif-takes-squares = porta via { $theirs } ai { $others }
snort-pets-motif-saves-squares = mette nuovi { $mine }
snort-pets-motif-counting = restano solo { $mine } e { $theirs }, quindi contali: { $own } contro { $other }
snort-pets-motif-own-land = consuma uno dei tuoi { $mine }, e non ti dà niente in cambio
snort-pets-motif-gives-last-shared = i { $others } possono sedersi in { $reply }, e non resta più nessuna casella vuota
snort-pets-motif-allows-equal-regions = i { $others } possono sedersi in { $reply }, e poi copiarti in giardini gemelli
snort-pets-motif-fewer-squares = un'altra mossa mette più { $mine }, o toglie più { $theirs }
snort-pets-motif-small-region = c'è un giardino più grande
snort-pets-motif-leaves-big-move = lascia libera { $reply }, che è un'ottima casella per i { $others }
snort-pets-motif-exposed = i { $others } possono rovinare i tuoi { $mine } sedendosi in { $reply }
snort-pets-coach-count = conta quanti { $mine } metterebbe ogni casella
snort-pets-idea-last = restano poche caselle vuote: cerca una mossa che non ne lasci nessuna ai { $others }
snort-pets-idea-split = puoi lasciare due giardini uguali?
snort-pets-idea-region = cerca il giardino più grande
snort-pets-idea-deny = dove vorrebbero sedersi i { $others }? Mettiti in mezzo
snort-pets-idea-secure = cerca un posto dove nascondere { $mine } ai { $others }
snort-pets-idea-take = cerca una casella vicina ai loro { $theirs }
snort-pets-idea-counting = conta i tuoi { $mine } e i loro { $theirs }
