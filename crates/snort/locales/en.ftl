snort-title = Snort
snort-summary = Place stones, never beside the enemy's; whoever cannot move loses
snort-seat-0 = X
snort-seat-1 = O
snort-pets-0 = Cats
snort-pets-1 = Dogs
snort-move-help = A move is a square, such as d4.
snort-legend = You may play on a dot, but not on a dash.
snort-legend-pets = X is a cat, and O a dog.
snort-opening-pets = The first cat goes in the centre, and the first dog outside it.
snort-ended-no-move = { $seat } had nowhere left to play
snort-rules =
    X and O take turns to put a stone on an empty square, and X starts. No stone may go directly above, below, left or right of an enemy stone. Touching at a corner is allowed.

    The first player who has nowhere to play loses.

    An empty square beside your stone is closed to your opponent, so it is a move saved for later. Win such squares, and spoil your opponent's.

    Cats and Dogs is Snort on an 8x8 board with one more rule: the first stone goes on one of the four central squares, and the second on none of them.

## Options

snort-option-size = The board, of at most 121 squares
snort-option-opening = Whether the first stone must go in the centre, and the second outside it
snort-preset-cats-and-dogs = The form played in Portugal's school competitions
snort-too-large = a { $size } board has { $area } squares, and Snort allows 1 to { $max }
snort-bot-master = Plays perfectly as soon as it can solve the board, and searches for territory before that

## Reasons

snort-copies = from here, every move of the other side can be answered by its mirror image
snort-wins = it wins against every defence
snort-book-wins = it wins against every defence, as the book of solved openings shows
snort-hardest =
    { $answers ->
        [one] every move loses, but this one has only one winning answer
       *[other] every move loses, but this one has the fewest winning answers: { $answers }
    }
snort-loses = every move loses against the best play
snort-searched = it scored best in a search { $depth } plies deep
snort-unproven = the { $live } live squares could not be solved in the time allowed
snort-book-only = the book shows that { $seat } win, but the rest of the answer is out of reach within the limits
snort-value-too-slow = the value could not be worked out in the time allowed
snort-value-too-large = the value does not fit in the memory allowed
snort-value-in-opening = a position has a value only once the opening rule is spent: play two stones, or use opening=free

## The coach. "It" is the move. A saved square is one that only one side may still play.

snort-coach-count = count the squares that each would save for you, and those that it would spoil for the other side
snort-overlay = Regions
snort-region-value = { $name } = { $value }
snort-region-heat = { $name }: mean { $mean }, temperature { $temperature }
snort-region-large = { $name }: { $count } squares, not valued
snort-region-rest = outside the regions: { $first } { $x }, { $second } { $o }. A value counts spare moves for { $first }

## Refusals

snort-occupied = { $piece ->
        [cat] { $square } already holds a cat
        [dog] { $square } already holds a dog
       *[stone] { $square } already holds { $owner }'s stone
    }
snort-beside-enemy = { $piece ->
        [cat] { $square } is next to the cat on { $stone }
        [dog] { $square } is next to the dog on { $stone }
       *[stone] { $square } is next to { $owner }'s stone on { $stone }
    }
snort-must-take-centre = { $piece ->
        [cat] the first cat must go in the centre: { $centre }
       *[stone] the first stone must go in the centre: { $centre }
    }
snort-must-avoid-centre = { $piece ->
        [dog] the first dog may not go in the centre: { $centre }
       *[stone] the second stone may not go in the centre: { $centre }
    }
snort-position-touching = enemy stones may not touch, but { $why }

## Figures

snort-figure-territory = A tinted square with a small mark is saved for that side. A hatched one touches both, so nobody may play there.
snort-figure-touching = O may touch X's stone at a corner, but not along a side.
snort-figure-end = O has nowhere left to play, and loses.
snort-figure-pets = The first cat is in the centre, and the first dog outside it.

## Menus

snort-option-size-label = Board
snort-option-opening-label = Opening
snort-option-opening-free = Free
snort-option-opening-centre = In the centre
snort-preset-cats-and-dogs-label = Cats and Dogs
