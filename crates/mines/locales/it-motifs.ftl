### Minesweeper's motifs. "It" is the move. An idea is what a first hint says to look for.

mines-motif-one-number = basta guardare un numero alla volta
mines-motif-1-1 = è lo schema 1-1
mines-motif-1-2 = è lo schema 1-2
mines-motif-1-2-1 = è lo schema 1-2-1
mines-motif-1-2-2-1 = è lo schema 1-2-2-1
mines-motif-reduction = si vede sottraendo dai numeri le mine già note
mines-motif-two-numbers = servono due numeri che hanno caselle in comune
mines-motif-several-numbers = servono più numeri insieme
mines-motif-mine-count = serve contare le mine che restano
mines-motif-fifty-fifty = è un testa o croce
mines-motif-wrong-flag = l'apertura multipla si fida della bandierina in { $square }, che i numeri non dimostrano

# Habits

mines-habit-proof = prima di tirare a indovinare, percorri tutto il bordo della zona aperta in cerca di una casella sicura
mines-habit-flags = metti una bandiera solo dove i numeri lo dimostrano, perché aprire intorno si fida di tutte
mines-habit-odds = quando devi indovinare, confronta prima i rischi: un angolo lontano dai numeri è spesso il più sicuro
