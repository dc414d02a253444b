### Lessons, and the tasks of their exercises.

# Lessons

course-mines = Read the numbers, learn the patterns, and guess only when you must.
lesson-mines-numbers-title = What a number means
lesson-mines-numbers = A number tells how many mines touch its square, corners included. If it touches only that many covered squares, all of them are mines. Mark a mine with a flag.
lesson-mines-safe-title = Safe squares
lesson-mines-safe = Once you have found all the mines of a number, every other square that it touches is safe. Open one, and it gives you a new number to work with.
lesson-mines-clearing-title = Clearing a board
lesson-mines-clearing = You win by opening every square that has no mine. Go back and forth between the two steps: find a mine, and then find what it makes safe. Flags are only notes, and you may leave them out.
lesson-mines-1-1-title = The 1-1 pattern
lesson-mines-1-1 = Sometimes no number is enough alone, and you must compare two. If all the covered squares of one 1 also touch a second 1, the same mine serves both. So the second 1's other squares are safe.
lesson-mines-1-2-title = The 1-2 pattern
lesson-mines-1-2 = A 1 and a 2 that stand side by side along a wall share at most one mine. So the 2 has a mine on the square that only it touches. And the square that only the 1 touches is safe.
lesson-mines-walls-title = 1-2-1 and 1-2-2-1
lesson-mines-walls = These are the 1-2 pattern from both ends, and are worth knowing by sight. Along a wall, 1-2-1 has its mines beside the two 1s, and 1-2-2-1 has them beside the two 2s. The other squares that they touch are safe.
lesson-mines-reduction-title = Reducing numbers
lesson-mines-reduction = Take from each number the mines that you already know beside it. A 3 with two flags works like a 1. Then the patterns that you know appear in bigger numbers too.
lesson-mines-count-title = Counting the mines
lesson-mines-count = The number of mines on the whole board is a clue too. Near the end, count how many the numbers need. If that uses them all, every other square is safe.
lesson-mines-guessing-title = When you must guess
lesson-mines-guessing = Some boards leave no safe square. Then count the ways in which the mines could lie, and open a square that has a mine in the fewest of them. A good guess can still lose, and that is no mistake.

# Tasks

task-mines-flag = put a flag on a square that must be a mine
task-mines-safe = open a square that cannot be a mine
task-mines-clear = open every safe square, without a guess
task-mines-count = count the mines, and open a safe square
task-mines-guess = no square is safe: make the best guess
