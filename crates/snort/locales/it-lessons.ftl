### Lessons, and the tasks of their exercises.

# Snort

course-snort = Riserva caselle, rovina quelle dell'avversario e impara il trucco che vince la tavola vuota.
lesson-snort-first-title = Dove può andare una pedina
lesson-snort-first = X e O mettono a turno una pedina su una casella vuota. Una pedina non può stare accanto a una nemica: né sopra, né sotto, né ai lati. Toccarsi in un angolo è permesso.
lesson-snort-last-title = Vince l'ultima mossa
lesson-snort-last = Perde il primo che non ha dove giocare. Cerca quindi la mossa che lascia l'avversario senza caselle.
lesson-snort-saving-title = Riservare caselle
lesson-snort-saving = Una casella vuota accanto alla tua pedina è chiusa all'avversario: è una mossa riservata per dopo. Una pedina in campo aperto ne riserva quattro. Conta ciò che ogni mossa riserva o toglie, e preferisci quella che rende di più.
lesson-snort-taking-title = Togliere caselle
lesson-snort-taking = Una casella con accanto pedine di entrambi è chiusa a tutti. Così una pedina accanto a una casella riservata dell'avversario gliela toglie. Vale quanto riservarne una tua.
lesson-snort-shared-title = Prima le caselle comuni
lesson-snort-shared = Le tue caselle riservate ti aspettano, ma una dove possono giocare entrambi no. Lotta prima per quelle comuni, e riempi le tue alla fine.
lesson-snort-denying-title = La sua casella migliore
lesson-snort-denying = Prima di muovere, chiediti dove l'avversario guadagnerebbe di più. Una pedina su quella casella o accanto gliela chiude, e spesso rende anche a te.
lesson-snort-regions-title = La regione più grande
lesson-snort-regions = Man mano che la tavola si riempie, pedine e caselle chiuse la dividono in regioni, e una mossa in una non cambia nulla nelle altre. Di solito c'è più da guadagnare nella più grande: giocaci per primo.
lesson-snort-twins-title = Regioni uguali
lesson-snort-twins = Due regioni sono gemelle se una è per te ciò che l'altra è per l'avversario. Lascia solo gemelle, senza essere indietro nelle caselle riservate. Così potrai rispondere a ogni mossa nella regione gemella, e non resterai mai senza mosse per primo.
lesson-snort-copying-title = Copiare
lesson-snort-copying = Se puoi sempre rispondere sulla casella opposta rispetto al centro, non resti mai senza mosse per primo. Su una tavola dai lati pari, così vince il secondo. Sulla solita 7x7, il primo prende il centro e poi copia, e non si può battere.
task-snort-place = metti una X su una casella qualsiasi
task-snort-not-beside = metti una X dove non sia accanto alla O
task-snort-corner = metti una X dove tocchi la O solo in un angolo
task-snort-only = a X resta una sola casella: trovala
task-snort-last = gioca in modo che O resti senza mosse
task-snort-saving = trova la mossa di X che guadagna più caselle
task-snort-taking = togli a O una casella riservata
task-snort-shared = vinci con X, e tieni le tue caselle per la fine
task-snort-deny = chiudi la casella su cui O guadagnerebbe di più
task-snort-regions = gioca nella regione più grande ancora aperta
task-snort-twins = trova la mossa di X che lascia solo regioni gemelle
task-snort-copy = hai le O: copia ogni mossa di X
task-snort-centre = prendi il centro, e poi copia ogni mossa di O

# Cats and Dogs, for a child of seven

course-cats-and-dogs = Per bambini dai sette anni: dal tuo primo gatto al campionato scolastico.
lesson-cats-first-title = Il tuo primo gatto
lesson-cats-first = Tu hai i gatti! Un gatto non si siede mai accanto a un cane: né sopra, né sotto, né di fianco. Angolo contro angolo va bene.
lesson-cats-last-title = Gioca per ultimo
lesson-cats-last = Gatti e cani giocano a turno. Se i cani non hanno dove sedersi, vinci tu!
lesson-cats-saving-title = Raccogli pesci
lesson-cats-saving = Un pesce segna una casella dove può sedersi solo un gatto. Ogni nuovo gatto mette pesci sulle caselle libere accanto. Più pesci hai, più a lungo puoi giocare.
lesson-cats-taking-title = Porta via gli ossi
lesson-cats-taking = Un osso segna una casella dove può sedersi solo un cane. Metti un gatto accanto a un osso, e l'osso sparisce. Ora lì non può sedersi nessuno!
lesson-cats-shared-title = I pesci per ultimi
lesson-cats-shared = I cani non possono sedersi sui tuoi pesci, quindi non c'è fretta di mangiarli. Ma un cane può prendere una casella vuota quando vuole. Vai prima su quelle vuote!
lesson-cats-safe-title = Nascondi un pesce
lesson-cats-safe = Un cane può rovinare un pesce sedendosi accanto. Ma se nessun cane potrà mai sedersi lì accanto, il pesce è tuo per sempre. Angoli e bordi sono buoni nascondigli.
lesson-cats-regions-title = Il giardino più grande
lesson-cats-regions = Gatti e cani dividono la tavola in piccoli giardini. In un giardino grande c'è posto per più pesci. Arrivaci prima dei cani!
lesson-cats-ahead-title = Pensa prima
lesson-cats-ahead = Prima di mettere un gatto, fai finta di essere i cani. Dove vorrebbero sedersi adesso? Forse puoi metterti in mezzo.
lesson-cats-championship-title = La tavola del campionato
lesson-cats-championship = La tavola vera ha otto file di otto caselle. Il primo gatto si siede su una delle quattro caselle al centro, e il primo cane fuori da quelle. E ora conosci tutte le regole!
task-cats-place = metti un gatto sulla tavola
task-cats-not-beside = metti un gatto dove non sia accanto al cane
task-cats-corner = metti un gatto angolo contro angolo con il cane
task-cats-only = c'è un solo posto per un gatto: trovalo
task-cats-last = metti un gatto in modo che nessun cane possa sedersi
task-cats-saving = metti più pesci che puoi; conta anche ogni osso che togli
task-cats-taking = porta via un osso ai cani
task-cats-shared = vinci la partita, e tieni i pesci per ultimi
task-cats-safe = ottieni un pesce che nessun cane potrà rovinare
task-cats-regions = metti un gatto nel giardino più grande
task-cats-win = aiuta i gatti a vincere
task-cats-centre = metti il primo gatto al centro
task-cats-outside = ora hai i cani: metti il primo fuori dal centro
