### Minesweeper's motifs. "It" is the move. An idea is what a first hint says to look for.

mines-motif-one-number = one number at a time is enough
mines-motif-1-1 = this is the 1-1 pattern
mines-motif-1-2 = this is the 1-2 pattern
mines-motif-1-2-1 = this is the 1-2-1 pattern
mines-motif-1-2-2-1 = this is the 1-2-2-1 pattern
mines-motif-reduction = it shows once the known mines are subtracted from the numbers
mines-motif-two-numbers = it takes two numbers that share squares
mines-motif-several-numbers = it takes several numbers together
mines-motif-mine-count = here you must count the mines that are left
mines-motif-fifty-fifty = this is a fifty-fifty
mines-motif-wrong-flag = the chord trusts the flag on { $square }, which the numbers do not prove

# Habits

mines-habit-proof = before you guess, go once round the whole edge of the open area, looking for a square that is certain
mines-habit-flags = flag only what the numbers prove, since a chord trusts every flag
mines-habit-odds = when you must guess, compare the risks first: a corner far from the numbers is often safest
