### What the coach says in every game. A move's reasons follow the sentence that names it.

coach-title = Coach
coach-thinking = the coach is thinking
coach-play = play { $move }
coach-better = better was { $move }
coach-unfair = there is no help during a game between people, unless it was set up to allow hints
coach-secret = this game has secrets, so it can be reviewed only once it is over
coach-no-overlay = this game has nothing to show over its board
coach-no-such-move = the game has only { $count } moves
coach-lit = lit: { $places }
coach-prefers = the search prefers { $best }
coach-no-line = the coach has no line to show here
coach-line-status = The coach's line: move { $place } of { $count }
coach-end-line = Back to the position
coach-next-level = you have won { $wins } of your last { $games } games at this level: try { $level }
coach-rating = { $about }. Rating: { $rating }

judged-forced = { $move } was the only move
judged-best = { $move } was the best move
judged-find = { $move } was a good find
judged-good = { $move } was good
judged-lost = { $move } could not save the game
judged-inaccuracy = { $move } was an inaccuracy
judged-mistake = { $move } was a mistake
judged-blunder = { $move } was a blunder
verdict-forced = forced
verdict-best = best
verdict-good = good
verdict-inaccuracy = inaccuracy
verdict-mistake = mistake
verdict-blunder = blunder

## A review

review-title = Review
review-summary = Summary
review-assumes = The chances are those of a master in your place.
review-progress = Reviewing: { $done } of { $count } moves
review-no-moves = there is no move to review
review-graph = Winning chances: { $seat }
review-tally = { $seat }: { $inaccuracies ->
        [one] 1 inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }, { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }, { $blunders ->
        [one] 1 blunder
       *[other] { $blunders } blunders
    }
review-move = Move { $number }, { $seat }
review-drop = winning chances fell from { $before }% to { $after }%
review-turning-points = Turning points
review-no-turning-point = No move was a clear mistake.
review-no-faults = there is no mistake of yours to try again
review-try = Play from here
review-retry = Retry my mistakes
review-next-fault = Next mistake
review-show-line = Show what follows
review-show-better = Show the better line
review-headings =
    No.
    Player
    Move
    Chance
    Verdict
    Best

## Puzzles

puzzle-title = Puzzles
puzzle-about = Find the winning moves, or the safe square
puzzle-win = { $seat } to move: find the move that wins by force
puzzle-safe = open a square that is certainly safe
puzzle-retry = { $played } was played here: find a better move
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-making = Making a puzzle…
puzzle-number = Puzzle { $seed }
puzzle-mistake = Mistake { $place } of { $count }
puzzle-right = that is right
puzzle-wrong = that is not it
puzzle-answered = the reply is { $reply }
puzzle-none = no such puzzle was found on this board; try another size or grade
puzzle-not-offered = { $game } has no puzzles
puzzle-no-notes = a flag is no answer: open a square
puzzle-only-flags = do not open a square here: put a flag on a mine
puzzle-flag = put a flag on { $square }
puzzle-go-on = go on
puzzle-decided = you have won: nothing that is left to play can change it
puzzle-certain = it wins however the others' cards lie, and however they play
puzzle-not-forced = with that move the win is not certain
puzzle-not-certain = the numbers do not prove that there is a mine there
puzzle-not-asked = that move is allowed, but it does not do what is asked
puzzle-loses = after that, the other side wins
puzzle-scores-worse = the search gives it winning chances of { $after }%, and the best move { $best }%
puzzle-no-stock = puzzles can be picked by motif only on the usual boards, and in the grades that those have
puzzle-no-motif = no such puzzle has the motif { $text }; the motifs are { $known }
puzzle-fitting = For you
puzzle-fitting-about = Puzzles that follow your rating
puzzle-daily = Puzzle of the day
puzzle-own-rating = Your rating: { $rating }
puzzle-theme = Theme
puzzle-any-theme = Any theme
puzzle-how = answer with { $choice } --answer MOVE, or see it with { $choice } --solution
puzzle-next = Next

## What the coach says in Snort, Lasca and Gomoku. "It" is the move.

coach-wins-now = it wins the game
coach-wins = it wins against every defence
coach-wins-by = it wins whatever the other side does, and the play may begin { $line }
coach-lost-anyway = against the best play, every move loses
coach-scores-best = the only reason is that it scores best in the search
coach-see-win = you can make sure of the win here
coach-scores-alike = in the search, it scores about as well as any
coach-loses-now = it loses the game at once
coach-draws-now = it ends the game in a draw
coach-loses-to = after it, the other side can play { $reply } and win
coach-loses-by = after it, the other side can win by force, beginning { $line }
coach-misses-win = it lets a forced win slip
coach-leaves-theory = there was a known win, and after this move it is no longer certain
coach-scores-worse = the only reason is its score in the search, which answers it with { $reply }

# The summary of a review

summary-for = { $seat }, this is for you
summary-lost-by-mistake = the game turned at move { $number }: { $move } took your chances from { $before }% to { $after }%
summary-won-by-mistake = the game turned your way at move { $number }, when the other side played { $move }, and you did not let it slip
summary-won-slowly = you won step by step: no single move decided the game
summary-slide = no single mistake lost the game: your chances slid from { $high }% to { $low }%, and fell most after move { $number }, { $move }
summary-lost-by-click = the game was lost at move { $number }, { $move }, where there was a better move
summary-lost-by-luck = you lost to bad luck: your last move was a sound guess
summary-costliest = your costliest mistake was move { $number }, { $move }
summary-lost-early = you were behind from the start, and move { $number }, { $move }, took your chances from { $before }% to { $after }%
summary-no-mistake = you made no clear mistake
summary-find = { $count ->
        [one] move { $number }, { $move }, was a good find
       *[other] you made { $count } good finds, the first at move { $number }, { $move }
    }
summary-habit = a habit to work on: { $habit }
