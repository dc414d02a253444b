lasca-title = Lasca
lasca-summary = Draughts in which captured pieces are stacked under their captor, and can be freed
lasca-seat-0 = White
lasca-seat-1 = Black
lasca-move-help = A step is c3-d4, and a capture e3xc5xa7 or e3xa7. Lasker's numbers, such as 9-13, are read too.
lasca-legend = Columns read from the top: w and b are soldiers, W and B officers.
lasca-repeated = This position has occurred { $times } times; three is a draw.
lasca-quiet = { $plies } plies have passed with no capture and no soldier move; { $limit } is a draw.
lasca-ended-no-column = { $seat } had no column left
lasca-ended-blocked = { $seat } was blocked, and had no move left
lasca-ended-repetition = the same position occurred three times
lasca-ended-quiet = there were { $limit } moves in a row with no capture and no soldier move
lasca-rules =
    White and Black each have eleven soldiers on the 25 squares of a1's colour. White starts.

    Pieces stack into columns. A column belongs to its top piece and moves as that piece does: a soldier one square diagonally forward, an officer one square along any diagonal. A soldier on top that reaches the far rank becomes an officer, and that ends the move.

    A column captures by jumping an adjacent enemy column to the empty square behind it. It takes only the top piece, which goes to the bottom of the jumping column as a prisoner. The rest stays where it was, and changes sides if a prisoner comes to the top. Prisoners keep their rank.

    You must capture if you can, and jump on for as long as you can, though never over the same square twice. Where there is a choice, any complete capture will do.

    A player with no move loses. The game is drawn when a position occurs for the third time, or after 100 plies with no capture and no soldier move.

## Options and bots

lasca-option-captures = Whether a capture goes on, or ends after a single jump
lasca-preset-single = One jump a move
lasca-bot-minimax = Looks three plies ahead, or to its depth, and counts columns and officers
lasca-bot-master = Searches deeply, with an evaluation that it learned by playing itself
lasca-option-eval = What judges a position: the network, or the classic count of columns

## Reasons

lasca-only-move = it is the only move
lasca-searched = it scored best in a search { $depth } plies deep
lasca-unproven = no forced win was found for either side in the time allowed

## The coach. "It" is the move.

lasca-coach-see-combination = there is a combination: a sacrifice can force captures that end in your favour
lasca-coach-see-column = look at the column on { $square }

## Refusals

lasca-not-a-move = '{ $text }' is not a move: write the squares that the column passes, as in c3-d4 or e3xc5xa7
lasca-no-such-number = Lasker's squares are numbered from 1 to 25, not { $text }
lasca-unplayed-square = { $square } is not played on: columns keep to the squares of a1's colour
lasca-no-column = there is no column on { $square }
lasca-enemy-column = the column on { $square } is { $owner }'s
lasca-must-capture = a capture is compulsory: { $moves }
lasca-must-jump-on = the column must jump on while it can: { $moves }
lasca-ambiguous = more than one capture fits, so name every landing square: { $moves }
lasca-occupied = { $square } is occupied
lasca-soldier-backwards = the soldier on { $square } may only go forward
lasca-nothing-to-jump = there is no enemy on { $square } to jump
lasca-not-one-step = { $from } to { $to } is not one diagonal step
lasca-position-shape = a position is seven ranks joined by /, then a space and the side to move, w or b
lasca-position-rank = rank { $rank } has { $expected } playing squares, but the position gives { $found }
lasca-position-letter = the column '{ $text }' on { $square } may hold only w, W, b and B; an empty square is -
lasca-position-alternates = the column '{ $text }' on { $square } alternates: its owner's pieces must all lie above the prisoners
lasca-position-too-many = { $side } has more than { $max } pieces

## Figures

lasca-figure-columns = Columns in the middle of a game. A star and a gold band mark an officer.
lasca-figure-start = The start.
lasca-figure-capture = Black has jumped from e5 to c3, and carries a white prisoner.
lasca-figure-freed = White jumps that column and takes only its top. The prisoner on c3 is free again.

## Menus

lasca-option-captures-label = Captures
lasca-option-captures-multiple = Jump on while you can
lasca-option-captures-single = One jump
lasca-preset-single-label = Single jumps
