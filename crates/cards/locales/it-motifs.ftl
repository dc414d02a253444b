### The motifs of the card games. "It" is the move. An idea is what a first hint says to look for.

brisca-motif-wins-deal = porta la tua parte a { $total } punti, e così vince la mano
brisca-motif-saves-double = porta la tua parte a { $total } punti, così la mano non può più valere doppio contro di te
brisca-motif-draws-face-up = perde questa presa, e così pesca la carta scoperta: { $card }
brisca-motif-rich-trick = punta a una presa ricca, da { $points } punti
brisca-motif-loads-partner = carica la presa del compagno con { $points } punti
brisca-motif-banks-points = vince di sicuro la presa, così i suoi { $points } punti sono in salvo
brisca-motif-wins-in-suit = supera le carte in tavola senza spendere una briscola
brisca-motif-trumps-trick = taglia con la briscola una presa da { $points } punti
brisca-motif-master-card = nessuna carta ancora in gioco può batterla
brisca-motif-draws-trumps = fa cadere le briscole con una piccola, e così i tuoi carichi negli altri semi rischiano meno
brisca-motif-partner-ruffs = esce in un seme che il tuo compagno non ha più, e il tuo compagno può tagliarlo
brisca-motif-drives-out = esce con una carta bassa, per far cadere quella che batte una delle tue: { $card }
brisca-motif-makes-void = è la tua ultima carta di quel seme, quindi d'ora in poi puoi tagliarlo
brisca-motif-top-of-suit = è la carta più alta rimasta del suo seme, quindi batterla costa una briscola
brisca-motif-spent-suit = esce in un seme di cui gli altri non possono avere i carichi, così superarla rende loro poco
brisca-motif-trump-lead = esce con una briscola bassa, così nessun asso di un altro seme può prendere
brisca-motif-safe-lead = è un'uscita sicura: non rischia punti e non spende briscole
brisca-motif-free-discard = non aggiunge punti alla presa, e tiene le carte migliori per dopo
brisca-motif-least-cost = ogni carta giocabile è una briscola o vale punti, e con questa si cede di meno
brisca-motif-loses-deal = lascia arrivare gli avversari a { $total } punti, e così vincono la mano
brisca-motif-gives-face-up = vince questa presa, e così l'avversario pesca la carta scoperta: { $card }
brisca-motif-lets-rich-trick-go = lascia andare { $points } punti in tavola, che un'altra carta poteva contendere
brisca-motif-into-void = esce { $points ->
        [0] in un seme
       *[other] con { $points } punti in un seme
    } che un avversario non ha più, e può tagliarlo
brisca-motif-loads-opponents = mette { $points } punti in una presa che sta vincendo l'avversario
brisca-motif-into-trump = espone { $points } punti a una briscola, e { $count ->
        [one] ne resta ancora una
       *[other] ne restano ancora { $count }
    }
brisca-motif-overtakes-partner = supera il compagno, che stava già vincendo la presa
brisca-motif-wastes-trump = spende una briscola per una presa povera, con { $points } punti in tavola
brisca-motif-wastes-high-trump = spende una briscola alta che più tardi potrebbe vincere una presa ricca, con soli { $points } punti in tavola
brisca-motif-under-higher = esce con { $points } punti quando deve ancora uscire una carta più alta di quel seme
brisca-motif-rich-suit = esce in un seme in cui restano { $points } punti in carichi, e uno di questi può vincere la presa senza briscola
brisca-motif-underleads = esce con una carta bassa in un seme di cui hai la migliore: { $card }
brisca-motif-discards-winner = scarta la carta più alta rimasta del suo seme
brisca-motif-too-high = spende una carta di quel seme più alta del necessario
brisca-motif-lets-trick-go = cede una presa che un'altra carta poteva contendere, con { $points } punti
brisca-motif-lets-others-load = lascia la presa agli avversari, che possono caricarla di punti
brisca-idea-count = conta i punti: questa presa può decidere la mano
brisca-idea-double = conta i punti: questa presa può evitare che la sconfitta valga doppio
brisca-idea-take = questa presa vale la pena
brisca-idea-cheap = cerca la carta che ti costa meno
brisca-idea-partner = il tuo compagno sta vincendo questa presa
brisca-idea-master = una delle tue carte non può essere battuta
brisca-idea-trumps = pensa a far cadere le briscole degli altri
brisca-idea-suits = pensa a quale seme ha già perso le carte alte
brisca-idea-voids = pensa a chi ha finito un seme, o può finirlo presto
brisca-idea-trump-lead = cerca un'uscita che nessun asso fuori briscola possa prendere

# Habits

brisca-habit-count = tieni il conto dei punti di entrambe le parti, e pensa alle ultime prese
brisca-habit-trumps = tieni le briscole e le carte alte per le prese che valgono punti
brisca-habit-points = gioca una carta con punti solo quando è probabile che la presa sia tua
brisca-habit-tricks = conta quanto vale una presa prima di lasciarla andare
brisca-habit-suits = segui ogni seme: qual è la carta più alta rimasta, e chi non ne ha più
