gomoku-title = Gomoku
gomoku-summary = Five in a row, on a plain board or one that wraps around
gomoku-seat-0 = Black
gomoku-seat-1 = White
gomoku-move-help = A move is a point, such as h8.
gomoku-legend = X is Black and O is White.
gomoku-legend-forbidden = # is forbidden to Black.
gomoku-overline = { $length } in a row do not win: it takes exactly five.
gomoku-closed-five = A five with both ends blocked does not win.
gomoku-row = { $owner }'s row: { $row }
gomoku-last-turn = White has one last move, and a five draws.
gomoku-ended-row = { $seat } made { $count } in a row, from { $first } to { $last }
gomoku-ended-unanswered = Black made five, and White did not make five on the last turn
gomoku-ended-answered = Black made five, and so did White on the last turn
gomoku-ended-full = the board is full
gomoku-ended-forbidden = every empty point is forbidden to Black
gomoku-rules =
    Black and White take turns to put a stone on an empty point, and Black starts. The first to have five stones in a row wins: across, down or along a diagonal. A full board is a draw.

    In freestyle, six or more in a row win too. Under the exact rule they do not. In renju they win for White alone, and Black may not make six or more, two fours or two open threes with one stone, unless it also makes five. Such points are marked. In caro it takes exactly five, and a five with an enemy stone at each end does not win. So a stone just beyond the far end of a row can stop it too. The edge of the board blocks nothing.

    On a board that wraps, a row may leave by one edge and go on from the opposite one. With the last-turn rule, White has one more move after Black's five, and draws by making a five as well.

    As a rule, four in a row with both ends open cannot be stopped, so block an open three at once. Games are won by making two threats with one stone.

    With a free opening Black wins by force, so competitions use an opening rule. In swap2, one player places a black, a white and a black stone. The other takes Black, or takes White and moves, or adds a white and a black stone and hands the choice back. Renju's rules begin on the centre. In Taraguchi-10 the other player may swap colours after each of the first five stones, unless Black offers ten fifth moves instead, and White picks one. In Soosõrv-8 one player places three stones, and the other may swap. White then places the fourth and names a number up to eight, and the other may swap. Black offers that many fifth moves, and White picks one. No two offers may be symmetrical. In renju a player may pass once six stones stand, and two passes in a row draw.

## Options and bots

gomoku-option-size = The board's width and height
gomoku-option-rule = Whether six or more in a row win too. In renju, some moves are forbidden to Black. In caro, a five with both ends blocked does not win
gomoku-option-wrap = Rows run across the edges, as on a torus
gomoku-option-last-turn = After Black's five White moves once more, and a five draws
gomoku-preset-spectrum = The game that DW0RKiN wrote for the ZX Spectrum in 244 bytes
gomoku-bot-spectrum = That program's opponent, for boards that wrap: it scores lines and does not search
gomoku-spectrum-board = the spectrum bot needs a board that wraps, with sides of { $side } or more, such as gomoku:spectrum
gomoku-best-lines = the lines through { $square } score { $score }, and no point scores more
gomoku-bot-master = Searches deeply, with an evaluation that it learned by playing itself
gomoku-option-eval = What judges a position: the network, or the pattern tables alone
gomoku-plan-centre = the centre has the most room around it
gomoku-plan-five = it makes five in a row
gomoku-plan-blocks-five = it takes a point where the other side would make five
gomoku-plan-closes-five = it blocks the far end of a row, so that a five there would not win
gomoku-plan-two-ways = it leaves two points that make five, and only one can be blocked
gomoku-plan-four-three = it makes a four and an open three at once
gomoku-plan-fours = it begins a run of fours that wins
gomoku-plan-four = it makes a four, which must be answered
gomoku-plan-stops-three = it blocks the three that would have become an open four, or two fours
gomoku-plan-double-three = it makes two open threes at once
gomoku-plan-three = it makes an open three
gomoku-plan-searched = it scored best in a search to depth { $depth }
gomoku-unproven = no forced win for either side was found within the limits
gomoku-weights-widths = the network has { $channels } channels and { $hidden } hidden units; it must have 16, 32 or 64 channels, and 32, 64 or 128 units

## The coach. "It" is the move.

gomoku-coach-see-five = you can make five: look along the lit stones
gomoku-coach-see-four = { $seat } threatens to make five with the lit stones
gomoku-coach-see-three = with the lit stones, { $seat } threatens a four that cannot be stopped
gomoku-coach-misses-five = it misses five in a row
gomoku-coach-leaves-five = it leaves { $seat } to make five on { $square }
gomoku-coach-leaves-three = it does not answer the threat on { $square }, where { $seat } gets two ways to make five

## Refusals

gomoku-occupied = { $square } already holds { $owner }'s stone
gomoku-foul-overline = { $square } is forbidden to Black: it would make six or more in a row
gomoku-foul-double-four = { $square } is forbidden to Black: it would make two fours at once
gomoku-foul-double-three = { $square } is forbidden to Black: it would make two open threes at once
gomoku-renju-wraps = renju is not played on a board that wraps
gomoku-caro-last-turn = caro is not played with a last turn
gomoku-position-two-fives = both sides have five in a row, which needs the option Last turn (last-turn=true)

## Files

gomoku-psq-header = a .psq file begins with its size, as in 'Piskvorky 15x15, 11:11, 0'
gomoku-psq-move = '{ $text }' is not x,y or x,y,ms on a { $size } board, counted from 1
gomoku-psq-rules = .psq cannot hold a game with wrap or last-turn; use sgf or our own record
gomoku-sgf-stray = '{ $text }' does not belong here in an SGF file
gomoku-sgf-other-game = GM[{ $text }] is another game; Gomoku is GM[4]
gomoku-sgf-rule = the rule RU[{ $text }] is not one that we play: 0 (freestyle), 1 (exactly five), 4 (renju), 8 or 9 (caro)
gomoku-sgf-point = [{ $text }] is not a point of a { $size } board
gomoku-sgf-order = a side moves twice in a row, or stones are added after play began
gomoku-sgf-go = this is a game of Go; if it is Gomoku after all, name the rules (Import options in the browser; GAME --file PATH, or import --game GAME on the command line)
gomoku-sgf-left-out = these properties were left out: { $names }
gomoku-lib-cut-short = the RenLib library is cut short
gomoku-lib-version = the library is in version { $version } of RenLib's format, which is newer than any that we read
gomoku-lib-point = the RenLib library is damaged after { $moves } moves: the next one is off the board
gomoku-file-rule-assumed = we do not know the rule of '{ $text }', and took it for freestyle; to change that, name the rules (Import options in the browser; GAME --file PATH, or import --game GAME on the command line)
gomoku-list-guessed = the list names no game, and was taken for freestyle Gomoku on 15x15; to change that, name the rules (Import options in the browser; GAME --file PATH, or import --game GAME on the command line)

## Figures

gomoku-figure-five = Black has five in a row.
gomoku-figure-wrap = A row across the edge. The pale margin repeats the far side of the board.
gomoku-figure-double = Black's last stone makes two open threes, and White can block only one.

## Menus

gomoku-option-size-label = Board
gomoku-option-rule-label = Rule
gomoku-option-rule-freestyle = Five or more
gomoku-option-rule-exact = Exactly five
gomoku-option-rule-renju = Renju
gomoku-option-rule-caro = Caro
gomoku-option-rule-freestyle-caro = Caro, five or more
gomoku-option-wrap-label = Edges wrap
gomoku-option-last-turn-label = Last turn
gomoku-preset-spectrum-label = Spectrum Gomoku
