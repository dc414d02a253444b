### The analysis board, and the studies that it saves.

## Trees and studies

tree-markup-shape = '{ $text }' is not a mark; write it as [circle h8], [arrow h8 i9] or [label h8 A]
tree-not-laid = variations need a board whose mines are laid, so the record needs its layout
tree-refused = in the line { $line }: { $why }
tree-bad-node = a move or a comment belongs to a position that is not in the tree
file-moves-left-out = { $count ->
        [one] one move of a variation was left out, since it cannot be played
       *[other] { $count } moves of variations were left out, since they cannot be played
    }; { $why }
study-label = study
study-number = Study { $id }
study-title-too-long = a title has at most { $max } characters
study-not-deleted = the moves were not deleted, because the study has just been changed somewhere else; delete them again if you still want to
study-is-no-game = number { $id } is a study, not a game; open it on the analysis board
study-missing = the history has no study { $id }
history-imported-studies = { $count ->
        [one] Stored as study { $ids }.
       *[other] Stored { $count } studies, numbered { $ids }.
    }
history-imported-both = { $games } { $studies }

## The engine

web-bad-evaluation = an evaluation has from 1 to { $lines } lines, and an effort from 0 to { $effort }
analysis-chance-game = Chances for { $seat }
analysis-chance-deal = { $seat }: chances in this deal
analysis-risk = The risk of a mine, lowest first
analysis-at-depth = { $caption } · depth { $depth }
analysis-proven-win = wins
analysis-proven-draw = draws
analysis-proven-loss = loses
analysis-proven-safe = safe

## The board, in the terminal and in a browser

analysis-title = Analysis board
analysis-about = try any line, and see what the engine thinks
analysis-comment = Comment
analysis-name = Title
analysis-on-main-line = this is the main line already
analysis-unsaved = Not saved yet
analysis-delete-question = { $count ->
        [0] Delete { $first }?
        [one] Delete { $first } and the move after it?
       *[other] Delete { $first } and the { $count } moves after it?
    }

## In the terminal

hint-analyse = analyse
hint-comment = comment
hint-engine = engine
hint-play-move = play
hint-save = save
hint-to-tree = to the moves
keys-analysis =
    ←, →, Home, End   walk along the line
    ↑, ↓              the other variations of this move
    Enter, :          play a move on the board; type a move
    Space, 1 to 8     play the best move; add one of the lines
    e, +, -           the engine on or off; more lines, fewer
    p, d              promote the variation; delete from here
    c, T, m           a comment; the title; circle a square
    h8 / i9*          alternative moves; * has a comment
    L, B              in a review: what follows; the better line
    t                 play from here against a bot
    q, Esc            back; every change is saved

## In a browser

page-analyse = Analyse
page-analyse-about = Try any line, and see what the engine thinks. You can set up a position there, or open a file. Your own games are in History.
page-puzzles-about = Find the best move. The puzzles get harder as you solve them.
tab-studies = Studies
history-no-studies = No study yet. Choose Analyse on any game, and whatever you try there is saved here.
page-main-line = { $count ->
        [one] Main line of one move
       *[other] Main line of { $count } moves
    }
page-study-untitled = Untitled study
page-study-discard = Delete study
page-study-delete = Delete study { $id }, with all its moves and comments?
page-study-deleted = Deleted study { $id }.
page-saving = Saving…
page-saved = Saved as study { $id }
page-study-unsaved = Your last changes are not saved yet. { $why } Keep this page open: it will try again.
page-tree-empty = Make a move, for whoever is to play.
page-comment-here = Write a comment on this position
page-promote = Promote this variation
page-delete-move = Delete this move and what follows
page-draw-arrows = Draw arrows and circles
page-draw-letters = Put letters on the board
page-erase-marks = Erase this position's marks
page-numbers = Number the stones
page-turn-board = Turn the board
page-previewing = Preview of the engine's line
page-sampled-mines = The mines under the covered squares were laid at random, to fit the numbers. To enter what your own board shows, edit the position.
page-sampled-cards = The cards that nobody has seen were dealt at random. To enter what was really played, edit the position.
page-keys-analysis = ← and → walk along the line, and ↑ and ↓ switch between variations. Space plays the engine's best move. E switches the engine, P promotes, Delete deletes and C comments.
page-keys-turn = F turns the board.
page-keys-drawing = To draw, click or drag with the right button or with Shift.
page-keys-drawing-shift = To draw, click or drag with Shift.
page-keys-to-board = B takes the keys to the board, and Escape takes them back. There:
page-draw-how = Drag for an arrow, or tap for a circle
page-opponent = Opponent
page-study-elsewhere = This browser has no study or game { $id }. If it is someone else's, ask them for the link from Share.
page-share-record = Record (.txt)
editor-undo = Undo
page-engine = Engine
page-engine-lines = Lines to show
page-engine-count = { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
page-engine-proven = { $caption } · proven against any defence
page-engine-proven-result = { $caption } · proven with best play
page-engine-add = Add the line of { $first } to the study
page-engine-preview = Preview the line of { $first }
page-engine-proof = { $count ->
        [one] The proof, in one step
       *[other] The proof, in { $count } steps
    }
page-again = Try again
page-share = Share
page-share-link = Link to a copy of this study, at this position
page-share-line = Link to this line alone: the study is too large for a link
page-share-position = The position as text
page-share-picture = Picture (.png)
page-open = Open
page-open-title = Open on the analysis board
page-open-paste = Paste a game, a list of moves or a position
page-open-file = Choose a file
page-pasted = Pasted text

## The position editor

editor-title = Edit position
editor-brush = What a click puts down
editor-erase = Erase
editor-take-top = take the top piece
editor-to-move = To move
editor-seat = Your seat
editor-clear = Clear
editor-reset = Starting position
editor-read = Set
editor-cards-hand = Hand
editor-cards-trump = Trump
editor-cards-played = Played
editor-cards-order = played as number { $order }
editor-help-board = Choose a piece, and click the squares. The right button empties a square. With the keyboard, the arrows move, Enter puts the piece down and Delete empties.
editor-help-mines = Choose a number, and click or drag over the squares. Or move with the arrows and type: a digit, F for a flag, Delete to cover. The size and the count of mines are under Options.
editor-help-cards = Mark the cards in your hand, the card that shows the trumps, and then every card played in this deal, in order. A second click takes a card back. It is your turn.
