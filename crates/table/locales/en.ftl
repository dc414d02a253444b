## A game in progress

status-to-move = { $seat } to move
status-wins = { $winners } wins
status-draw = A draw
status-won = Won
status-lost = Lost
status-ended = { $result }: { $seat } { $kind ->
        [resignation] resigned
        [time] ran out of time
       *[forfeit] forfeited
    }
player-short = { $name }
player-level = { $name } (level { $number })
player-unnamed = Player
game-over = the game is over
move-refused = move { $number } ({ $text }): { $why }
no-such-seat = there is no seat { $seat }: { $last ->
        [0] this game has only seat 0
       *[other] seats are numbered from 0 to { $last }
    }

## Files and records

in-file = { $path }: { $why }
file-unreadable = cannot read { $path }: { $why }
file-foreign-too-large = it holds none of our records, and a file in another format has at most { $max } MB
file-too-large = { $path } is larger than the limit of { $max } MB
file-not-text = { $path } is not UTF-8 text; save it as UTF-8
file-no-text = it is not UTF-8 text, nor an MBF file; save text as UTF-8
file-no-game = there is no game in it, in any format that we read ({ $formats }); a record needs a line such as 'game: lasca'
format-unknown = a game of { $game } cannot be written as '{ $text }'{ $hint }; its formats are { $known }
record-unknown-field = a record has no field '{ $text }'{ $hint }; its fields are { $known }
record-no-colon = write a colon after { $key }
record-field-twice = { $key } was already given on line { $first }
record-bad-value = { $key } must be { $expected }, not '{ $text }'
record-expects-number = a whole number
record-expects-switch = true or false
record-expects-time = a time such as 2026-03-14T15:09:00Z
record-expects-ending = resignation, time or forfeit, then the number of the seat that lost
record-expects-winners = none, or seat numbers from 0
record-version = this record is of version { $found }, and this release reads versions 1 to { $known }
record-no-game = the record does not name its game, as in 'game: lasca'
record-players = the record names { $found } players, but the game has { $seats } seats
too-many-moves = a game has at most { $max } moves
record-too-long = a record is longer than the limit of { $max } MB
record-times = there are { $times } times for { $moves } moves
record-other-outcome = the moves do not give these winners; they end with '{ $status }'

## Playing line by line

plain-pick-game = Pick a game by its number, or type a spec such as gomoku:size=19.
plain-no-such-game = pick a number from 1 to { $count }
seated = { $seat }: { $player }
not-saved = This game is not being saved: { $why }
plain-welcome = Type help for the commands.
plain-commands =
    hint    says where to look, and then the move
    undo    takes back your last move
    resign  gives the game up
    rules   shows the rules
    help    shows this
    quit    leaves the game
plain-review = To see where it was won and lost: ludoteca review { $id }
plain-pick-hint = You can also type a move's number in the list.
plain-no-such-number = pick a number from 1 to { $count }, or type a move
plain-plays = { $seat } plays { $played }
nothing-to-undo = there is no move of yours to take back
plain-pass = Pass the keyboard to { $seat }, then press Enter.

## Openings for a match

openings-none = there is no opening in it
openings-finished = this opening ends the game
openings-odd-offsets = offsets come in pairs, dx,dy, and one number is left over
openings-off-board = the offset { $offset } is off a { $size } board

## The history

history-no-folder = there is no folder to keep the history in; set LUDOTECA_HOME
history-damaged = { $path } is damaged, or is not a history. It was left untouched; move it away to start a new one
history-newer = { $path } is from a newer release of Ludoteca. It was left untouched; upgrade to open it
history-failed = { $path }: { $why }
history-no-such-game = the history has no game { $id }
history-none-unfinished = there is no unfinished game to go on with
history-finished = game { $id } is over; see it with 'ludoteca show --id { $id }'
history-foreign-bot = '{ $bot }' is not a built-in bot, and a stored name never starts a program; name the opponent with 'ludoteca resume { $id } --vs BOT'
history-empty = There is nothing here yet.
history-more = { $shown } of { $count } games; --limit N shows more.
history-imported = { $stored ->
        [0] Stored no new game
        [one] Stored as game { $last }
       *[other] Stored { $stored } games, numbered { $first } to { $last }
    }{ $known ->
        [0] .
        [one] ; one was there already.
       *[other] ; { $known } were there already.
    }
history-unfinished = Unfinished
history-won-by = { $winners } won
history-assisted = assisted
history-games-headings =
    No.
    Date
    Game
    Players
    Moves
    Result
history-results-headings =
    Player
    Game
    Against
    Won
    Drawn
    Lost
    Assisted
history-times-headings =
    Game
    Player
    Seconds
    3BV
    3BV/s
    Efficiency
    No.
    Note

## Solving

solve-unproven = Not proven: { $why }.
solve-lacks = the solver of { $game } does not take { $flag }
solve-won = { $seat } wins by force.
solve-line = Against a stubborn defence: { $line }
solve-moves =
    { $count ->
        [one] Winning move: { $moves }
       *[other] Winning moves: { $moves }
    }
solve-value = Value, with X as Left: { $value }
solve-value-long = The value is too long to write out.
solve-heat = Mean { $mean }, temperature { $temperature }.
solve-odds-legend = The chance of a mine, in percent: o is safe, * a mine and . open. Layouts that fit: { $layouts }.
