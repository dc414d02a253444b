### Lessons, and the tasks of their exercises.

# Lessons

course-lasca = Columns, prisoners and officers, and the sacrifices that win them.
lesson-lasca-moves-title = How pieces move
lesson-lasca-moves = A soldier steps one square diagonally forward, and White goes up the board. An officer, which has a star, may step backwards too. A column moves as its top piece does, and belongs to that piece's side.
lesson-lasca-captures-title = Capturing
lesson-lasca-captures = Jump over an enemy column to the empty square behind it. You take only its top piece, which goes under your column as a prisoner. If you can capture you must, and you jump on for as long as you can.
lesson-lasca-prisoners-title = Freeing prisoners
lesson-lasca-prisoners = No piece ever leaves the board. The pieces on top of a column are its guard: capture the last of them, and the prisoners below are yours again, as one strong column. Where you have a choice of captures, look at what lies underneath.
lesson-lasca-officers-title = Making an officer
lesson-lasca-officers = A soldier on top of a column that reaches the far rank becomes an officer, and that ends the move. An officer steps and captures in all four directions. It keeps its rank even as a prisoner.
lesson-lasca-danger-title = Under attack
lesson-lasca-danger = A column is under attack if an enemy stands next to it, and the square behind it is empty. You can step away, or you can cover it by filling that square.
lesson-lasca-guards-title = Thick and thin guards
lesson-lasca-guards = A column with two or more of your pieces on top can lose one and still be yours, so it can fight in the centre. A column with one guard and some prisoners loses everything to a single jump. Keep that one on the edge, where it cannot be jumped.
lesson-lasca-shots-title = Shots
lesson-lasca-shots = The other side must capture too, so by offering a piece you choose their move for them. A shot draws a column onto a square where you can jump it. That frees the piece that you gave, and wins more.
lesson-lasca-blocking-title = Winning by a block
lesson-lasca-blocking = A player with no move loses, even with columns on the board. A column on the edge or in a corner has few ways out. Close each of them with a piece that cannot be jumped.
lesson-lasca-tempo-title = Running out of safe moves
lesson-lasca-tempo = Nobody may pass. If every move that is left steps into a capture, the column is trapped. In an ending, count the other side's safe moves, and take them away one by one.

# Tasks

task-lasca-step = move the white soldier forward
task-lasca-edge = on the edge there is only one way forward: take it
task-lasca-blocked = one soldier is blocked by its friends: move another
task-lasca-column = move the column that has a white piece on top
task-lasca-officer-back = step back with the officer
task-lasca-capture = jump over the black soldier
task-lasca-must = you have three soldiers, but only one move: find it
task-lasca-twice = capture two soldiers in one move
task-lasca-top = jump the black column, and see what is left of it
task-lasca-back = capture backwards with the officer
task-lasca-frees = free white prisoners, with a capture that Black cannot answer with another
task-lasca-frees-missed = that capture frees nobody, or Black can capture back
task-lasca-promotes = make a white officer
task-lasca-promotes-missed = that move brings no white soldier to the far rank
task-lasca-escapes = a white column is under attack: play so that Black has nothing to capture
task-lasca-escapes-missed = after that move, Black has a capture
task-lasca-covers = cover the white column that is under attack
task-lasca-covers-missed = that move does not fill the square behind the column safely
task-lasca-shelters = take a thin guard and its prisoners to the edge, and offer no capture
task-lasca-shelters-missed = that move brings no thin guard safely to the edge
task-lasca-centralises = bring a strong white column towards the centre, and offer no capture
task-lasca-centralises-missed = that move brings no strong column safely towards the centre
task-lasca-shot = give up a white piece, and win the game
task-lasca-block = win by leaving Black with no move
task-lasca-trap = trap Black's column, and capture it
task-lasca-win = take Black's safe moves away, and win
