### Minesweeper's motifs. "It" is the move. An idea is what a first hint says to look for.

mines-motif-one-number = basta con mirar los números de uno en uno
mines-motif-1-1 = es el patrón 1-1
mines-motif-1-2 = es el patrón 1-2
mines-motif-1-2-1 = es el patrón 1-2-1
mines-motif-1-2-2-1 = es el patrón 1-2-2-1
mines-motif-reduction = se ve al restar de los números las minas ya conocidas
mines-motif-two-numbers = hacen falta dos números que comparten casillas
mines-motif-several-numbers = hacen falta varios números a la vez
mines-motif-mine-count = hace falta contar las minas que quedan
mines-motif-fifty-fifty = es un cara o cruz
mines-motif-wrong-flag = el despeje se fía de la bandera de { $square }, que los números no demuestran

# Habits

mines-habit-proof = antes de adivinar, recorre todo el borde de la zona abierta en busca de una casilla segura
mines-habit-flags = pon bandera solo donde los números lo demuestren, porque abrir alrededor se fía de todas
mines-habit-odds = cuando tengas que adivinar, compara antes los riesgos: una esquina lejos de los números suele ser lo más seguro
