### Opening rules and passing.

## What the player whose turn it is must do

gomoku-task-place = place a { $stone ->
        [0] black stone
       *[other] white stone
    } { $side ->
        [1] on the centre
        [0] anywhere
       *[other] within the central { $side }x{ $side }
    }{ $left ->
        [1] { "" }
       *[other] , with { $left } stones to go before the other player chooses a colour
    }
gomoku-task-choose = choose Black or White{ $choice ->
        [add-two] , or add two stones and hand the choice back
        [offer-10] , or stay Black and offer ten fifth moves
       *[none] { "" }
    }. { $declared ->
        [0] { $stone ->
            [0] The next stone is black
           *[other] The next stone is white
        }
        [1] Black will offer one fifth move
       *[other] Black will offer { $declared } fifth moves
    }
gomoku-task-declare = say how many fifth moves Black must offer. The other player then chooses a colour
gomoku-task-offer = { $declared ->
        [1] offer one fifth move
       *[other] offer { $declared } fifth moves, no two of them symmetrical ({ $left } to go)
    }
gomoku-task-pick = pick Black's fifth move from the offers
gomoku-task-of = { $who }: { $task }.
gomoku-task-next = Next: { $task }.
gomoku-type-choice = The choices are { $choices }.
gomoku-opening-name = Opening: { $name }
gomoku-passed = The last move was a pass, and another would draw the game.
gomoku-ended-passes = both players passed
gomoku-legend-offers = ? is an offered fifth move.
page-gomoku-offered = offered as the fifth move
page-gomoku-allowed = allowed

## The moves that are not points

gomoku-move-pass = Pass
gomoku-move-black = Black
gomoku-move-white = White
gomoku-move-add-two = Two more stones
gomoku-move-offer = { $count ->
        [1] 1 fifth move
       *[other] { $count } fifth moves
    }
gomoku-choose-pass = pass
gomoku-choose-fifth = offer { $move }
gomoku-choose-pick = pick { $move }
gomoku-choose-black = take Black
gomoku-choose-white = take White
gomoku-choose-add-two = add two stones
gomoku-choose-offer = { $count ->
        [1] go for one fifth move
       *[other] go for { $count } fifth moves
    }
gomoku-choosing-pass = passing
gomoku-choosing-black = taking Black
gomoku-choosing-white = taking White
gomoku-choosing-add-two = adding two stones
gomoku-choosing-offer = { $count ->
        [1] going for one fifth move
       *[other] going for { $count } fifth moves
    }

## Refusals

gomoku-outside-square = { $side ->
        [1] the first stone goes on the centre, { $centre }
       *[other] { $square } is outside the central { $side }x{ $side }, where this stone must go
    }
gomoku-choice-due = a choice is due, and it is one of these: { $choices }
gomoku-no-choice = there is nothing to choose now: the move is a point
gomoku-not-offered = { $square } was not offered; the offers are { $offers }
gomoku-offered-twice = { $square } is offered already
gomoku-symmetrical = { $square } is symmetrical to { $other }, which is offered already
gomoku-no-passing = a player may pass only in renju, or with the option Free passes (free-passes=true)
gomoku-pass-in-opening = nobody may pass during the opening
gomoku-pass-too-early = a player may pass only once { $count } stones stand
gomoku-needs-centre = this opening needs a board with a centre: odd sides of { $side } or more, and no wrapping
gomoku-only-stones = the type Gomoku has only stones; for an opening rule or free passes, use CompetitionGomoku
gomoku-position-part = '{ $text }' does not fit these stones and rules; after a semicolon may come 'swapped', 'passed', or a stage of the opening, such as 'choose'
gomoku-psq-pass = .psq cannot hold a pass; use sgf or our own record
gomoku-unproven-opening = the solver begins once the opening is over
gomoku-unproven-pass = the side to move can draw by passing, and no win was found for it

## The coach. "It" is the move.

gomoku-motif-connected-colour = that colour's stones work together: they can become an open three on { $count ->
        [one] one point
       *[other] { $count } points
    }
gomoku-motif-next-colour = that colour moves next, and the other has no open two to attack with
gomoku-motif-stronger-colour = it takes the stronger side, which has a chance of { $percent }%
gomoku-motif-either-colour = neither colour is clearly better yet, so either will do
gomoku-motif-hands-back = it hands the choice back, after two stones that can make the position level
gomoku-motif-ten-offers = Black has ten good fifth moves here, and by offering them keeps that colour
gomoku-motif-early-stone = this early in the opening many stones will do, since a later one can still make the position level
gomoku-motif-level-opening = it keeps the two colours closer to level, so the other player gains less by choosing
gomoku-motif-strong-offer = it is among the strongest fifth moves left, and White will pick the weakest offer
gomoku-motif-weakest-offer = of the offers, it does the least for Black
gomoku-motif-second-pass = it answers a pass with a pass, which draws the game
gomoku-motif-free-move = it gives the other side a move for nothing
gomoku-motif-early-draw = it settles for a draw in the better position
gomoku-motif-gives-up-choice = it hands the choice back, although one colour is clearly better now
gomoku-motif-weak-offer = it puts a weak fifth move among the offers, and White will pick that one
gomoku-motif-weaker-colour = it takes the weaker side, which has a chance of { $percent }%
gomoku-motif-strong-pick = it gives Black a stronger fifth move than another offer would
gomoku-motif-uneven-opening = it leaves { $colour ->
        [0] Black
        [1] White
       *[other] one colour
    } clearly better, and the other player will take that colour
gomoku-idea-colour = see whose stones stand on one open line, and who moves next
gomoku-idea-offers = White will pick the weakest offer, so count Black's good moves
gomoku-idea-early = almost any point will do, since a later stone can make the position level
gomoku-idea-level = the other player will choose, so leave a position that you would play with either colour
gomoku-idea-pick = look for the offer that joins Black's stones least
gomoku-idea-pass = the other side has passed, so you can draw at once
gomoku-habit-opening = before a choice of colour, ask which side you would rather play, and why
gomoku-habit-offers = weigh each fifth move as if it were the one to be played, since the weakest offer will be

## Options and presets

gomoku-option-opening = How the first stones are placed. Under an opening rule the players may exchange colours, which makes the game fair
gomoku-option-opening-label = Opening
gomoku-option-opening-free = Free
gomoku-option-opening-swap2 = Swap2
gomoku-option-opening-taraguchi = Taraguchi-10
gomoku-option-opening-soosyrv = Soosõrv-8
gomoku-option-free-passes = A player may pass under any rule, and before six stones stand
gomoku-option-free-passes-label = Free passes
gomoku-preset-renju = The game of the clubs, in which some moves are forbidden to Black
gomoku-preset-renju-label = Renju
gomoku-preset-swap2 = As in championships: one player places three stones, the other picks a colour, and it takes exactly five
gomoku-preset-swap2-label = Swap2
gomoku-preset-caro = The Vietnamese game, in which a five with both ends blocked does not win
gomoku-preset-caro-label = Caro
