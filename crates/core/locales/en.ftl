## Specs

spec-open-quote = a quote is not closed in '{ $text }'
spec-unknown-game = there is no game '{ $text }'{ $hint }; the games are { $known }
spec-other-game = a spec of { $name } is needed here, not one of '{ $text }'
spec-unknown-bot = { $game } has no bot '{ $text }'{ $hint }; its bots are { $known }, and a program of your own is named json:COMMAND
spec-unknown-option = { $name } has no option '{ $text }'{ $hint }; it takes { $known }
spec-no-options = { $name } takes no options
spec-preset-value = { $preset } is a preset and takes no value
spec-no-files = only a bot that is named on the command line may read a file
spec-no-value = { $option } needs a value, as in { $option }={ $default }: { $range }
spec-bad-value = { $option } must be { $range }, not '{ $text }'
hint-nearest = { " " }(did you mean { $nearest }?)

range-number = a number from { $min } to { $max }
range-number-or-off = off, or a number from { $min } to { $max }
range-size = N or WxH, with sides from { $min } to { $max }
range-file = the path of a file
range-word = { $word }
range-words = { $others } or { $last }

## Squares and positions

not-a-square = '{ $text }' is not a square: write a column letter and a row number, such as { $example }
square-off-board = { $text } is off the board, which runs from a1 to { $last }
position-none = this game has no notation for positions
position-empty = the position has no squares
position-side = a position is its rows joined by /, then a space and the side to move, x or o
position-symbol = row { $row } from the top holds '{ $text }'; the symbols are { $known }
position-ragged = row { $row } from the top has { $found } squares, but the first has { $width }
position-too-large = the position is { $width }x{ $height }, and no board has a side over 255
position-other-size = the position is { $found }, but the game is { $size }
no-layout = { $game } has no layout
scene-unfit = no game gives this view

## Files

at-line = line { $line }: { $why }
format-no-position = { $format } cannot hold a game that began from a position
file-other-game = this is a game of { $found }, not of { $named }
file-rules-overruled = the file's rules are { $stated }; it is read as { $named }, as you asked
file-rules-ignored = the file is marked as another game or rule; it is read as { $named }, as you asked
file-result-unknown = the result '{ $text }' is not one that we know, and was left out
file-unclosed = a bracket that opens here is never closed, so nothing after it was read
list-position = a list of moves cannot begin from a FEN position; use our record, with a position line
list-two-results = the result { $text } is not the one that the game's Result line gives
list-comments = comments and variations were left out
list-late-start = this game begins at move { $number }; its first moves are missing

## Bots

bot-random = Plays any legal move
no-solver = { $game } has no solver
no-generator = { $game } has no boards to generate

## Levels

bot-level1 = Has just learned the rules, and overlooks much
bot-level1-label = Beginner
bot-level2 = Plays sensibly, but does not look far
bot-level2-label = Casual
bot-level3 = Seldom overlooks anything simple
bot-level3-label = Regular
bot-level4 = A strong player, who can still be outplayed
bot-level4-label = Expert
bot-level5 = As strong as we can make it: another name for master
bot-level5-label = Master
bot-adaptive = Grows stronger when you win and weaker when you lose, until the score is even
bot-adaptive-label = Adaptive
bot-option-strength = Its level, in hundredths
bot-option-step = How far that moves after this game, in hundredths

coach-look-near = look among the lit squares

## A tree of moves

tree-unknown-symbol = there is no mark '{ $text }'; the marks are { $known }
tree-comment-too-long = a comment has at most { $max } characters
tree-too-much-markup = a position has at most { $max } marks
tree-too-many-moves = a study has at most { $max } moves, counting its variations
tree-too-deep = a line of play has at most { $max } moves
tree-too-much-text = the comments and marks of a study take at most { $max } MB
file-variation-cut = a variation was cut short: { $why }
file-markup-left-out = a mark was left out: { $why }
