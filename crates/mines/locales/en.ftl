mines-title = Minesweeper
mines-summary = Open every safe square, guided by the count of mines around each
mines-seat-0 = Player
mines-move-help = c4 opens a square, flag:c4 sets or clears a flag, and chord:c4 opens all around a number that has its flags. f c4 and c c4 do the same.
mines-move-chord = the chord on { $square }
mines-legend = # is covered and F is a flag. Mines: { $mines }, flags: { $flags }.
mines-legend-won = + is a mine that you left alone.
mines-legend-lost = ! is the mine that was hit, * another mine and X a wrong flag.
mines-ended-hit = a mine was opened on { $square }
mines-ended-wrong-flag = a mine was opened on { $square }, and the flag on { $flag } was wrong
mines-rules =
    Some of the covered squares hide mines. Open every other square to win. Open a mine, and you lose.

    An open square shows how many of its eight neighbours are mines. One with no mine around it opens all its neighbours for you. Unless you choose otherwise, the first square that you open is such a square.

    A flag marks a square that you take for a mine, and protects it from being opened. Flags are only notes: you can win without any.

    When a number has that many flags around it, a chord on it opens all its other neighbours at once. If one of those flags was wrong, that opens a mine.

## Options

mines-option-size = The board's width and height
mines-option-mines = The mines, which must leave room for the start
mines-option-start = The first square opened is a zero, or safe, or any square
mines-option-guess = Whether a board may need a guess. If never, logic alone clears it from the first square
mines-preset-beginner = 9x9 with 10 mines
mines-preset-intermediate = 16x16 with 40 mines
mines-preset-expert = 30x16 with 99 mines
mines-too-many = a { $size } board takes from 0 to { $max } mines, not { $mines }{ $start ->
        [zero] , when the first square opens an area
       *[other] {""}
    }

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
mines-position-count = the count of mines, { $mines }, is more than that of the covered squares, { $closed }
mines-position-other-count = the position has { $found } mines, but the game has { $mines }
mines-layout-unfit = the layout does not fit the numbers of the position
mines-position-impossible = no layout of the mines fits the numbers of this position
mines-position-no-room = no layout fits: { $square } shows { $number }, but it has { $closed ->
        [0] no covered neighbour
        [one] only one covered neighbour
       *[other] only { $closed } covered neighbours
    }
mines-position-too-few = no layout fits: the numbers need a mine count of at least { $least }, not { $mines }
mines-position-too-many = no layout fits: the numbers allow a mine count of at most { $most }, not { $mines }
mines-position-other-total = no layout fits: the numbers allow more mines or fewer, but not exactly { $mines }
mines-position-contradiction = no layout fits: the { $number } on { $square } contradicts the numbers near it
mines-position-too-hard = the numbers of this position are too entangled to count its layouts within 100 MB
mines-out-of-time = the layouts of this position could not be counted in the time allowed
mines-no-board = no { $size } board of { $mines } mines that needs no guess was found in the time allowed; try fewer mines

## Files

mines-file-size = the sides of a board are from 1 to 255
mines-file-off-board = x = { $x }, y = { $y } is off the { $size } board
mines-not-laid = the mines of this game have not been laid yet
mines-id-shape = a game ID is WxH:X,Y,uHEX or WxH:X,Y,mHEX, where X,Y, may be missing
mines-id-seed = this is a random seed, which only Tatham's own generator can turn into a board; copy the game ID (Game > Specific) instead
mines-id-unlaid = this ID was copied before the first click, when the board had no mines yet; open a square and copy it again
mines-id-length = the ID of a { $size } board has { $wanted } hexadecimal digits, not { $found }
mines-id-first-mine = the ID's first square, { $square }, is a mine
mines-mbf-length = an MBF file of { $mines } mines has { $wanted } bytes, not { $found }
mines-mbf-twice = the MBF file lists the mine at x = { $x }, y = { $y } twice
mines-mine-size = the first line says { $size }, but the rows are { $found }

## Reasons

mines-number-on = the { $number } on { $square }
mines-so-safe = { $squares } { $count ->
        [one] is
       *[other] are
    } safe
mines-so-mines = { $squares } { $count ->
        [one] is a mine
       *[other] are mines
    }
mines-so-both = { $safe } and { $mines }
mines-rule-met = { $numbers } { $count ->
        [0] touches no mine
        [one] already touches its mine on { $squares }
       *[other] already touches its mines on { $squares }
    }, so { $so }
mines-rule-full = { $numbers } has only as many closed squares left as it has mines, so { $so }
mines-rule-overlap = { $first } and { $second } can both be met only with { $shared ->
        [one] one mine
       *[other] { $shared } mines
    } on the squares that they share, so { $so }
mines-rule-group = every way to meet { $numbers } agrees that { $so }
mines-rule-count = { $left ->
        [0] every mine is found, so
        [one] besides those that the numbers prove, one mine is left, and wherever the numbers let it lie,
       *[other] besides those that the numbers prove, { $left } mines are left, and however the numbers let them all lie,
    } { $so }
mines-squares-and-more = { $squares } and { $more } more
mines-why-safe = { $square } is safe in every layout that fits
mines-why-first = nothing is known yet; it begins near a corner, where an area opens most often and is easiest to work from
mines-why-unflag = a flag protects { $square }, and must be cleared before it can be opened
mines-first-is-safe = no square is open yet, and the first that is opened will be safe wherever it lies
mines-why-rough = the layouts could not be counted; by a rough estimate, { $square } is the safest square
mines-why-safest = no square is certainly safe; { $square } is the safest, with a risk of { $risk }
mines-why-unavoidable = no number elsewhere can help here, so { $square } is best guessed now, at a risk of { $risk }
mines-why-promising = no square is certainly safe; { $square } has a risk of { $risk }, and is the guess that the search expects to win most often
mines-why-endgame = no square is certainly safe; { $square } wins in { $wins } of the { $layouts } layouts that fit, and none wins in more

mines-why-hunch = it sees no safe square, and guesses

## The coach

mines-coach-see-numbers = a square near the lit numbers is certainly safe
mines-coach-see-mine = the lit numbers show where a mine must be
mines-fact-count = this board has { $count ->
        [one] one mine
       *[other] { $count } mines
    }
mines-coach-see-count = a square is certainly safe, but to see it you must count the mines that are left
mines-coach-see-guess = no square is certain, so you must guess
mines-coach-given = other numbers show { $count ->
        [one] a mine
       *[other] mines
    } on { $squares }
mines-coach-mine = the numbers show that { $square } is a mine
mines-coach-needless = { $square } was a guess, at a risk of { $risk }, and no guess was needed
mines-coach-guess = a guess was needed, and { $square } had a risk of { $risk }
mines-coach-uncounted = the layouts could not be counted in time, so the move is not judged
mines-overlay = Odds
mines-overlay-legend = the chance of a mine, in percent: 0 is safe, and * a mine

## Bots

mines-bot-quick = Opens the safest square
mines-bot-master = Plays to win: it looks ahead before a guess, and searches the endgame exactly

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
mines-option-guess-never = Never needed
mines-preset-beginner-label = Beginner
mines-preset-intermediate-label = Intermediate
mines-preset-expert-label = Expert
