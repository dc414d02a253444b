mines-title = Minesweeper
mines-summary = Open every safe square, guided by the count of mines around each
mines-seat-0 = The player
mines-move-help = c4 opens a square, flag:c4 sets or clears a flag, and chord:c4 opens all around a number that has its flags. f c4 and c c4 do the same.
mines-legend = # is covered and F is a flag. Mines: { $mines }, flags: { $flags }.
mines-legend-won = + is a mine that you left alone.
mines-legend-lost = ! is the mine that was hit, * another mine and X a wrong flag.
mines-rules =
    Some of the covered squares hide mines. Open every other square to win. Open a mine, and you lose.

    An open square shows how many of its eight neighbours are mines. One with no mine around it opens all its neighbours for you. Unless you choose otherwise, the first square that you open is such a square.

    A flag marks a square that you take for a mine, and protects it from being opened. Flags are only notes: you can win without any.

    When a number has that many flags around it, a chord on it opens all its other neighbours at once. If one of those flags was wrong, that opens a mine.

## Options

mines-option-size = The board
mines-option-mines = The mines, which must leave room for the start
mines-option-start = The first square opened is a zero, or safe, or any square
mines-option-guess = A board may need a guess
mines-preset-beginner = 9x9 with 10 mines
mines-preset-intermediate = 16x16 with 40 mines
mines-preset-expert = 30x16 with 99 mines
mines-too-many = a { $size } board with start={ $start } takes from 0 to { $max } mines, not { $mines }

## Refusals

mines-not-a-move = '{ $text }' is not a move: write c4, flag:c4 or chord:c4
mines-already-open = { $square } is already open
mines-flagged = a flag protects { $square }; clear it first with flag:{ $square }
mines-chord-on-closed = a chord needs a number, and { $square } is not open
mines-chord-flags = the { $number } on { $square } has { $flags ->
        [one] one flag
       *[other] { $flags } flags
    } around it, and a chord needs exactly { $number }
mines-chord-opens-nothing = nothing is left to open around { $square }
mines-position-shape = a position is its rows joined by /, then a space and the number of mines, as in '1??/???/??? 2'
mines-position-count = the position's covered squares take from 0 to { $closed } mines, not { $mines }
mines-position-other-count = the position has { $found } mines, but the game has { $mines }
mines-layout-unfit = the layout does not fit the numbers of the position
mines-position-impossible = no layout of the mines fits the numbers of this position
mines-position-too-hard = the numbers of this position are too entangled to find a layout for within 100 MB

## Figures

mines-figure-flags = Each flag stands where a number leaves no other choice.
mines-figure-number = The 1 in the corner of the numbers touches only one covered square, so that is a mine.
mines-figure-chord = With that mine flagged, a chord on the 1 above it has opened the square beside it.

## Menus

mines-option-size-label = Board
mines-option-mines-label = Mines
mines-option-start-label = First square
mines-option-start-zero = Opens an area
mines-option-start-safe = Is safe
mines-option-start-any = May be a mine
mines-option-guess-label = Guessing
mines-option-guess-allowed = May be needed
mines-preset-beginner-label = Beginner
mines-preset-intermediate-label = Intermediate
mines-preset-expert-label = Expert
