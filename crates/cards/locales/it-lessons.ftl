### Lessons, and the tasks of their exercises.

# Lessons

course-brisca = Prese, briscole e conti, anche in coppia, e ciò che cambia in briscola, bisca e sueca.
lesson-brisca-tricks-title = Fare una presa
lesson-brisca-tricks = Un giocatore esce con una carta, e l'altro risponde con una qualsiasi. La più forte del seme d'uscita le prende entrambe. Dall'alto, un seme va così: 1, 3, 12, 11, 10, 7, 6, 5, 4, 2.
lesson-brisca-trumps-title = Briscole e punti
lesson-brisca-trumps = La carta scoperta indica la briscola, e ogni briscola batte tutte le carte di un altro seme. L'1 vale undici punti, il 3 dieci, e il 12, l'11 e il 10 ne valgono quattro, tre e due. Le briscole servono quando in tavola c'è un 1 o un 3.
lesson-brisca-discards-title = Lasciare una presa
lesson-brisca-discards = La mano si vince con i punti, non con le prese. Se in tavola c'è poco, tieni le briscole e scarta una carta che non vale nulla. Così l'avversario deve uscire di nuovo.
lesson-brisca-leads-title = Con cosa uscire
lesson-brisca-leads = Chi risponde vede prima la tua carta, e la prende se gli conviene. Perciò, finché girano briscole, di solito è meglio uscire con un liscio: una carta senza punti che non sia briscola.
lesson-brisca-face-up-title = La carta scoperta
lesson-brisca-face-up = Chi fa la presa pesca per primo, e la briscola scoperta è l'ultima carta del mazzo. Così, quando restano due carte, va a chi perde la presa. Se è alta, perdere apposta può convenire.
lesson-brisca-counting-title = Contare fino a 61
lesson-brisca-counting = Il mazzo ha 120 punti, quindi con 61 si vince la mano. Tieni il conto, e fai la presa che ti ci porta, a qualunque costo. Finito il mazzo, le carte che non hai visto sono quelle dell'avversario.
lesson-brisca-partners-title = Giocare in coppia
lesson-brisca-partners = In quattro si gioca a coppie: i compagni siedono di fronte e sommano i punti. Se il compagno ha la presa sicura, non superarlo. Caricala con punti che da solo faticheresti a salvare.
lesson-brisca-relatives-title = Briscola e bisca
lesson-brisca-relatives = La briscola è lo stesso gioco con il mazzo italiano: un seme va 1, 3, R, C, F, e poi dal 7 al 2. La bisca portoghese ha i semi francesi, e lì il 7 è la seconda carta e vale dieci: A, 7, K, J, Q, e poi dal 6 al 2. Nota che il fante batte la donna.
lesson-brisca-sueca-title = Sueca
lesson-brisca-sueca = La sueca si gioca a coppie con le carte della bisca, ma se ne danno subito dieci, e bisogna rispondere al seme se si può. Quindi puoi tagliare solo un seme che non hai. Ricorda chi non ha risposto a un seme: può tagliarlo di nuovo.

# Tasks

task-brisca-suit = fai la presa con una carta dello stesso seme
task-brisca-suit-missed = quella carta è di un altro seme, o non è abbastanza forte
task-brisca-trump = questa presa è ricca: falla con una briscola
task-brisca-trump-missed = quella carta non taglia la presa: guarda qual è il seme di briscola
task-brisca-discard = lascia questa presa, senza darle punti né briscole
task-brisca-discard-missed = quella carta vale punti, è una briscola o fa la presa
task-brisca-lead = esci con una carta che non rischi punti né briscole
task-brisca-lead-missed = quella carta vale punti o è una briscola, quindi mette qualcosa a rischio
task-brisca-face-up = gioca in modo da pescare la carta scoperta
task-brisca-face-up-missed = la carta scoperta va a chi perde questa presa, e quella carta la fa
task-brisca-count = conta i tuoi punti, e supera 60 con questa presa
task-brisca-count-missed = così non superi 60: somma i punti della presa ai tuoi
task-brisca-win = vinci la mano, qualunque cosa abbiano e giochino gli altri
task-brisca-load = il tuo compagno sta vincendo la presa: caricala di punti, senza togliergliela
task-brisca-load-missed = quella carta carica troppo poco, o toglie la presa al tuo compagno
task-brisca-briscola = questa è briscola: fai la presa senza usare una briscola
task-brisca-briscola-missed = ci riesce solo una carta più forte del seme di uscita
task-brisca-bisca = questa è bisca: fai la presa senza usare una briscola
task-brisca-bisca-missed = ci riesce solo una carta più forte del seme di uscita
task-brisca-follow = rispondi al seme
task-brisca-ruff = non puoi rispondere al seme: taglia la presa
task-brisca-ruff-missed = quella carta non taglia la presa: guarda qual è il seme di briscola
