### The review of a game's pace, and the files that hold replays.

pace-pattern-1-1 = 1-1
pace-pattern-1-2 = 1-2
pace-pattern-1-2-1 = 1-2-1
pace-pattern-1-2-2-1 = 1-2-2-1
pace-pattern-one-number = One number
pace-pattern-two-numbers = Other pairs
pace-pattern-several-numbers = Several numbers
pace-pattern-mine-count = Mine count
pace-pattern-guess = Not proved
pace-no-stall = there was no stall
pace-stalls = { $count ->
        [one] one stall took { $longest } s, before move { $number }
       *[other] { $count } stalls took { $seconds } s; the longest, { $longest } s, came before move { $number }
    }
pace-slowest = the slowest pattern was “{ $pattern }”, at { $seconds } s a move, against { $usual } s where one number was enough
pace-clicks = it took { $clicks } clicks. A short solution takes { $short } with flags, or { $par } without
pace-clicks-lost = it ended at click { $clicks }. A short solution of the whole board takes { $short } with flags, or { $par } without
pace-waste = { $count ->
        [0] every click gained something
        [one] one click gained nothing: { $kinds }
       *[other] { $count } clicks gained nothing: { $kinds }
    }
pace-no-other-waste = no other click was wasted
pace-count-no-effect = { $count } with no effect
pace-count-unused-flag = { $count ->
        [one] 1 flag that no chord used
       *[other] { $count } flags that no chord used
    }
pace-count-cleared-flag = { $count } to take a flag off
pace-count-no-gain = { $count } on the edge of an opening
pace-waste-no-effect = { $count ->
        [one] the click on { $square } did nothing
       *[other] { $count } clicks on { $square } did nothing
    }
pace-waste-unused-flag = no chord used the flag on { $square }
pace-waste-cleared-flag = the flag on { $square } was taken off again
pace-waste-no-gain = the click on { $square } opened only what a 0 would have opened anyway
pace-stall = { $click ->
        [flag] flagging
        [unflag] taking the flag off
        [chord] chording on
       *[open] opening
    } { $square } took { $seconds } s
pace-stall-provable = the numbers proved it already
pace-stall-forced = no square could be proved safe, so the time went into a guess
pace-stall-missed = the numbers did not call for it, but they proved { $square } safe
pace-stall-easier = there was an easier square meanwhile: single numbers proved { $square } safe
pace-loss-slip = the game was lost by a slip: the numbers proved that { $square } was a mine
pace-loss-needless = the game was lost by a needless guess: { $square } had a risk of { $risk }, and { $safe } was certainly safe
pace-loss-forced = the game was lost by a forced guess: no square was safe; { $square } had a risk of { $risk }, and the least was { $least }

## Files

mines-replay-cut-short = the { $name } replay stops before its end; the file may have been cut short
mines-replay-damaged = it begins as a replay in { $name } format does, but the rest is damaged
mines-replay-version = it is in version { $version } of { $name }, which we do not read
mines-replay-too-long = a replay may have at most { $max } mouse events
mines-replay-other-rules = the replay is of a variant in which clicks do other things than in the classic game
mines-replay-time = the replay's time runs backwards, or beyond ten days
mines-replay-no-click = no click of the replay opens a square
mines-replay-not-won = the replay says that the game was won, but its clicks do not clear the board
mines-replay-not-lost = the replay says that the game was not won, but its clicks clear the board
mines-replay-unfinished = the replay stops before the game is over
mines-rawvf-number = the replay needs a line with { $key }: and a whole number
mines-rawvf-board = the rows under Board: must make a board of { $size }, with * for a mine and 0 for any other square
mines-rawvf-event = '{ $text }' is not a mouse event such as 1.25 lc 3 2 (40 24)
mines-rawvf-position = RAWVF cannot hold a game that began with squares open
mines-rawvf-untimed = RAWVF is a replay in real time, and this game's moves were not timed
mines-save-lacks = the saved game lacks a { $key } line; the file may have been cut short
mines-save-other = it is a saved game of Simon Tatham's { $name }, and of his puzzles we play only Mines
mines-save-move = '{ $text }' is not a move of Simon Tatham's Mines
mines-save-solved = the solution was asked for here, so the game is read only this far
