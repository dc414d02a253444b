### Lessons, and the tasks of their exercises.

# Lessons

course-mines = Leggi i numeri, impara gli schemi e tira a indovinare solo quando devi.
lesson-mines-numbers-title = Cosa dice un numero
lesson-mines-numbers = Un numero dice quante mine toccano la sua casella, angoli compresi. Se tocca solo altrettante caselle coperte, sono tutte mine. Segna una mina con una bandierina.
lesson-mines-safe-title = Caselle sicure
lesson-mines-safe = Quando hai trovato tutte le mine di un numero, ogni altra casella che tocca è sicura. Aprine una, e ti darà un nuovo numero su cui lavorare.
lesson-mines-clearing-title = Ripulire un campo
lesson-mines-clearing = Vinci aprendo tutte le caselle senza mina. Alterna i due passi: trova una mina, e poi ciò che essa rende sicuro. Le bandierine sono solo appunti, e puoi farne a meno.
lesson-mines-1-1-title = Lo schema 1-1
lesson-mines-1-1 = A volte nessun numero basta da solo, e devi confrontarne due. Se tutte le caselle coperte di un 1 toccano anche un altro 1, la stessa mina vale per entrambi. Quindi le altre caselle del secondo 1 sono sicure.
lesson-mines-1-2-title = Lo schema 1-2
lesson-mines-1-2 = Un 1 e un 2 affiancati lungo un muro hanno al più una mina in comune. Quindi il 2 ha una mina sulla casella che tocca solo lui. E la casella che tocca solo l'1 è sicura.
lesson-mines-walls-title = 1-2-1 e 1-2-2-1
lesson-mines-walls = Sono lo schema 1-2 dai due lati, e conviene riconoscerli a colpo d'occhio. Lungo un muro, 1-2-1 ha le mine accanto ai due 1, e 1-2-2-1 accanto ai due 2. Le altre caselle che toccano sono sicure.
lesson-mines-reduction-title = Ridurre i numeri
lesson-mines-reduction = Togli a ogni numero le mine che già conosci lì accanto. Un 3 con due bandierine funziona come un 1. Così gli schemi che conosci compaiono anche nei numeri più alti.
lesson-mines-count-title = Contare le mine
lesson-mines-count = Anche il totale delle mine del campo è un indizio. Verso la fine, conta quante ne servono ai numeri. Se così finiscono tutte, ogni altra casella è sicura.
lesson-mines-guessing-title = Quando devi indovinare
lesson-mines-guessing = Certi campi non lasciano caselle sicure. Allora conta in quanti modi possono stare le mine, e apri una casella che ha una mina nel minor numero di essi. Un buon tentativo può fallire, e non è un errore.

# Tasks

task-mines-flag = metti una bandierina su una casella che deve essere una mina
task-mines-safe = apri una casella che non può essere una mina
task-mines-clear = apri tutte le caselle sicure, senza indovinare
task-mines-count = conta le mine, e apri una casella sicura
task-mines-guess = nessuna casella è sicura: scegli la meno rischiosa
