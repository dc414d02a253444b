### Lessons, and the tasks of their exercises.

# Lessons

course-lasca = Colonne, prigionieri e ufficiali, e i sacrifici che li conquistano.
lesson-lasca-moves-title = Come si muovono le pedine
lesson-lasca-moves = Un soldato avanza di una casella in diagonale, e il Bianco va verso l'alto. Un ufficiale, che ha una stella, può anche arretrare. Una colonna si muove come la sua pedina in cima, ed è di chi ha quella pedina.
lesson-lasca-captures-title = La presa
lesson-lasca-captures = Salta una colonna nemica fino alla casella vuota dietro di essa. Prendi solo la pedina in cima, che va sotto la tua colonna come prigioniera. Se puoi prendere devi farlo, e continui a saltare finché puoi.
lesson-lasca-prisoners-title = Liberare i prigionieri
lesson-lasca-prisoners = Nessuna pedina lascia mai la tavola. Le pedine in cima a una colonna sono la sua guardia: prendi l'ultima, e i prigionieri sotto tornano tuoi, in una colonna forte. Se puoi scegliere la presa, guarda cosa c'è sotto.
lesson-lasca-officers-title = Fare un ufficiale
lesson-lasca-officers = Il soldato in cima a una colonna che arriva all'ultima traversa diventa ufficiale, e la mossa finisce lì. Un ufficiale muove e prende in tutte e quattro le direzioni. Conserva il grado anche da prigioniero.
lesson-lasca-danger-title = Sotto attacco
lesson-lasca-danger = Una colonna è sotto attacco se ha un nemico accanto e la casella dietro è vuota. Puoi spostarla, oppure coprirla occupando quella casella.
lesson-lasca-guards-title = Guardie forti e deboli
lesson-lasca-guards = Una colonna con due o più tue pedine in cima può perderne una e restare tua, quindi può lottare al centro. Una con una sola guardia e dei prigionieri perde tutto in un salto. Tienila sul bordo, dove non può essere saltata.
lesson-lasca-shots-title = I tiri
lesson-lasca-shots = Anche l'avversario deve prendere: offrendo una pedina, scegli tu la sua mossa. Un tiro attira una colonna su una casella dove puoi saltarla. Così liberi la pedina che hai dato, e ne vinci altre.
lesson-lasca-blocking-title = Vincere bloccando
lesson-lasca-blocking = Chi non ha mosse perde, anche se ha ancora colonne. Una colonna sul bordo o in un angolo ha poche vie d'uscita. Chiudile tutte con pedine che non si possono saltare.
lesson-lasca-tempo-title = Senza mosse sicure
lesson-lasca-tempo = Nessuno può passare. Se ogni mossa rimasta va incontro a una presa, la colonna è in trappola. In un finale, conta le mosse sicure dell'avversario, e togligliele una a una.

# Tasks

task-lasca-step = fai avanzare il soldato bianco
task-lasca-edge = sul bordo c'è una sola via in avanti: prendila
task-lasca-blocked = un soldato è bloccato dai suoi: muovine un altro
task-lasca-column = muovi la colonna che ha in cima una pedina bianca
task-lasca-officer-back = arretra con l'ufficiale
task-lasca-capture = salta il soldato nero
task-lasca-must = hai tre soldati, ma una sola mossa: trovala
task-lasca-twice = prendi due soldati in una mossa
task-lasca-top = salta la colonna nera, e guarda cosa ne resta
task-lasca-back = prendi all'indietro con l'ufficiale
task-lasca-frees = libera dei prigionieri bianchi, con una presa a cui il Nero non possa rispondere con un'altra
task-lasca-frees-missed = quella presa non libera nessuno, oppure il Nero può riprendere
task-lasca-promotes = fai un ufficiale bianco
task-lasca-promotes-missed = quella mossa non porta nessun soldato bianco all'ultima traversa
task-lasca-escapes = una colonna bianca è sotto attacco: gioca in modo che il Nero non abbia nulla da prendere
task-lasca-escapes-missed = dopo quella mossa il Nero ha una presa
task-lasca-covers = copri la colonna bianca sotto attacco
task-lasca-covers-missed = quella mossa non occupa senza rischi la casella dietro la colonna
task-lasca-shelters = porta sul bordo una guardia debole con i suoi prigionieri, senza offrire prese
task-lasca-shelters-missed = quella mossa non porta al sicuro sul bordo nessuna guardia debole
task-lasca-centralises = porta verso il centro una colonna bianca forte, senza offrire prese
task-lasca-centralises-missed = quella mossa non porta senza rischi una colonna forte verso il centro
task-lasca-shot = cedi una pedina bianca, e vinci la partita
task-lasca-block = vinci lasciando il Nero senza mosse
task-lasca-trap = intrappola la colonna del Nero, e prendila
task-lasca-win = togli al Nero le mosse sicure, e vinci
