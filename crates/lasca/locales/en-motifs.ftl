### Lasca's motifs. "It" is the move. An idea is what a first hint says to look for.

lasca-motif-blocks = in the end the other side is blocked, and has no move
lasca-motif-shot = it is a shot: it offers a piece that must be taken, and after the captures its side is { $count ->
        [one] a column
       *[other] { $count } columns
    } better off
lasca-motif-exchange = it offers a piece and takes back at once, which leaves the other side a column short
lasca-motif-captures = once the captures are over, its side is { $count ->
        [one] a column
       *[other] { $count } columns
    } better off
lasca-motif-traps = it traps the column on { $square }, which can be captured whatever its side does
lasca-motif-promotes = it makes an officer on { $square }
lasca-motif-escapes = it takes the column on { $square } out of attack
lasca-motif-covers = it covers the column on { $square }, which was under attack
lasca-motif-prevents-shot = it stops the other side's shot, { $shot }, which would have given a piece to win more
lasca-motif-prepares-shot = it prepares the shot { $shot }, which gives a piece to win more
lasca-motif-attacks = it attacks the column on { $square }, and cannot be captured itself
lasca-motif-restricts = it takes { $count ->
        [one] one safe move
       *[other] { $count } safe moves
    } away from the other side
lasca-motif-shelters = it takes a thin guard and its prisoners to the edge, where no column can be jumped
lasca-motif-centralises = it brings a strong column towards the centre: that one can lose a piece and still fight
lasca-motif-hunts = it brings an officer nearer to { $square }, where a single piece guards the most prisoners
lasca-motif-makes-room = it gives its own side { $count ->
        [one] one more safe move
       *[other] { $count } more safe moves
    }
lasca-motif-safe-move = most moves here offer a capture, and it is { $count ->
        [one] the only one that does not
       *[other] one of { $count } that do not
    }
lasca-motif-squeezes = it leaves the other side { $count ->
        [0] no move
        [one] only one move
       *[other] { $count } moves
    } that does not offer a capture
lasca-motif-frees = in the play that follows, it frees { $count ->
        [one] one prisoner
       *[other] { $count } prisoners
    }
lasca-motif-buries-officer = in the play that follows, it captures an officer and buries it under a column
lasca-motif-wins-column = the play that follows leaves its side { $count ->
        [one] a column
       *[other] { $count } columns
    } better off
lasca-motif-forces-promotion = in the play that follows, a soldier gets through and becomes an officer
lasca-motif-stronger-columns = the exchanges that follow leave its columns with thicker guards, against the other side's
lasca-motif-gets-blocked = after { $reply }, its side ends with every column blocked
lasca-motif-loses-exchange = it allows { $reply }, and once the captures are over its side is { $count ->
        [one] a column
       *[other] { $count } columns
    } worse off
lasca-motif-allows-shot = it allows the shot { $reply }: that piece must be taken, and after the captures its side is { $count ->
        [one] a column
       *[other] { $count } columns
    } worse off
lasca-motif-allows-exchange = it allows { $reply }: that piece must be taken, and the other side takes back and is a column better off
lasca-motif-loses-piece = it allows { $reply }, with nothing to take back
lasca-motif-gets-trapped = it allows { $reply }, which traps a column: no move can keep that from capture
lasca-motif-thin-guard = after { $reply }, a thin guard falls, and one capture frees { $count } of the other side's prisoners
lasca-motif-few-safe-moves = after { $reply }, its side runs out of safe moves: { $count ->
        [0] every move offers
        [one] all but one offer
       *[other] all but { $count } offer
    } a capture
lasca-motif-loses-officer = in the play after { $reply }, an officer is captured and buried under an enemy column
lasca-motif-loses-column = the play after { $reply } leaves its side { $count ->
        [one] a column
       *[other] { $count } columns
    } worse off
lasca-motif-loses-prisoners = in the play after { $reply }, the other side frees { $count ->
        [one] one prisoner
       *[other] { $count } prisoners
    }
lasca-motif-allows-promotion = in the play after { $reply }, an enemy soldier gets through and becomes an officer
lasca-motif-weaker-columns = the exchanges after { $reply } leave its columns with thinner guards, against the other side's
lasca-idea-capture = follow each capture to its end, and count the columns
lasca-idea-later = prepare an exchange that ends in your favour
lasca-idea-moves = take the other side's safe moves away
lasca-idea-trap = look for a column that has nowhere to run
lasca-idea-officer = look for a way to make an officer
lasca-idea-danger = one of your columns is under attack
lasca-idea-prevent = the other side has a shot ready: stop it
lasca-idea-attack = look for a safe way to attack a column
lasca-idea-place = strong columns belong in the centre, and thin guards on the edge
lasca-idea-hunt = go after the other side's thinnest guard
lasca-idea-room = make room, so that you do not run out of safe moves
lasca-idea-safe = look for a move that offers no capture
lasca-idea-prisoners = look for a way to free prisoners
lasca-idea-guards = look for exchanges that wear the other side's guards down, or thicken yours
lasca-motif-book = it is a book move, from the games with which Lasker taught Lasca

# Habits

lasca-habit-captures = before you move, play out in your head every capture that you would offer
lasca-habit-shots = captures are forced, so at each move try giving a piece away, and see what you would take back
lasca-habit-guards = keep a column with one guard and many prisoners out of reach
lasca-habit-moves = count the safe moves that each side has left, and keep some in hand
lasca-habit-officers = watch the soldiers that are near the far rank, yours and the other side's
