### Minesweeper's motifs. "It" is the move. An idea is what a first hint says to look for.

mines-motif-one-number = basta olhar para um número de cada vez
mines-motif-1-1 = é o padrão 1-1
mines-motif-1-2 = é o padrão 1-2
mines-motif-1-2-1 = é o padrão 1-2-1
mines-motif-1-2-2-1 = é o padrão 1-2-2-1
mines-motif-reduction = vê-se ao subtrair dos números as minas já conhecidas
mines-motif-two-numbers = são precisos dois números que partilham casas
mines-motif-several-numbers = são precisos vários números em conjunto
mines-motif-mine-count = é preciso contar as minas que faltam
mines-motif-fifty-fifty = é um cara ou coroa
mines-motif-wrong-flag = abrir à volta confia na bandeira em { $square }, que os números não provam

# Habits

mines-habit-proof = antes de adivinhares, percorre toda a orla da zona aberta à procura de uma casa segura
mines-habit-flags = põe bandeira só onde os números o provam, porque abrir à volta confia em todas
mines-habit-odds = quando tiveres de adivinhar, compara primeiro os riscos: um canto longe dos números é muitas vezes o mais seguro
