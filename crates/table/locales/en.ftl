## A game in progress

status-to-move = { $seat } to move
# Cats and Dogs are the only sides whose names are plural in English.
status-wins = { $winners } { $winners ->
        [Cats] win
        [Dogs] win
       *[other] wins
    }
status-draw = A draw
status-won = Won
status-lost = Lost
status-ended = { $result }: { $seat } { $kind ->
        [resignation] resigned
        [time] ran out of time
       *[forfeit] forfeited
    }
status-agreed = { $result } by agreement
status-adjudicated = { $result } (not played out)
status-decisive = A win
player-named = { $name }
player-level = { $name } (level { $number })
player-adaptive = { $name } (level { $whole }.{ $tenths })
player-unnamed = Player
player-no-name = No name
game-over = the game is over
move-refused = move { $number } ({ $text }): { $why }
no-such-ply = there is no position after { $ply } moves: the game has { $count }
no-such-seat = there is no seat { $seat }: { $last ->
        [0] this game has only seat 0
       *[other] seats are numbered from 0 to { $last }
    }

## Files and records

in-file = { $path }: { $why }
file-unreadable = cannot read { $path }: { $why }
file-is-folder = { $path } is a folder; name the files in it
file-foreign-too-large = it holds none of our records, and a file in another format has at most { $max } MB
file-too-large = { $path } is larger than the limit of { $max } MB
file-not-text = { $path } is not UTF-8 text; save it as UTF-8
file-no-text = it is a binary file of a kind that we do not read; if it is text, name its encoding (Import options in the browser; --encoding LABEL on the command line)
file-no-game = there is no game in it, in any format that we read ({ $formats }); a record needs a line such as 'game: lasca'
file-unread = it is in { $name } format, which we do not read
file-unread-archive = it is a { $name } archive; unpack it, and use the files inside
file-unread-database = it is an SQLite database; if it is a Ludoteca history, point LUDOTECA_HOME at its folder and run 'ludoteca export --all'
file-unread-openings = it is a list of Gomocup openings, not of games; a match takes it as --openings
file-encoding-unknown = '{ $text }' is not an encoding that we know; some are utf-8, windows-1250, windows-1251, gbk, big5 and shift_jis
file-undecodable = a name or other text could not be decoded as { $encoding }; to read it, name the file's encoding, such as windows-1250 or gbk (Import options in the browser; --encoding LABEL on the command line)
file-charset-unused = the file names the charset '{ $text }', but all of it was read as { $encoding }; if that is wrong, name its encoding (Import options in the browser; --encoding LABEL on the command line)
file-line-skipped = '{ $text }' belongs to no game, and was left out
file-mixed-formats = a game in another format ({ $format }) begins here; put it in a file of its own
file-first-of-many = this is the first of { $count } games; import the file to get them all
file-rules-fitted = the file names no rules, and its moves fit only { $rules }
file-foul = { $seat } forfeits by the illegal move { $text }: { $why }
file-result-conflict = the file's result is '{ $stated }', but under the rules { $rules } its moves give '{ $status }'; if it was played under other rules, name them (Import options in the browser; GAME --file PATH, or import --game GAME on the command line)
file-warning-repeated = { $why }; { $count ->
        [one] the same on one other line
       *[other] the same on { $count } other lines
    }
file-more-warnings = more warnings, not shown: { $count }
format-unknown = a game of { $game } cannot be written as '{ $text }'{ $hint }; its formats are { $known }
record-unknown-field = a record has no field '{ $text }'{ $hint }; its fields are { $known }
record-no-colon = write a colon after { $key }
record-field-twice = { $key } was already given on line { $first }
record-field-unclear = this was taken for the game above; if it belongs to the next, move it below that game's 'game:' line
record-bad-value = { $key } must be { $expected }, not '{ $text }'
record-expects-number = a whole number
record-expects-click = the moves before the click, the milliseconds since the last, and the click, such as 12/250/chord:c4
record-expects-step = a change of the time and of the place that stays on the board, such as 20,-3,5
record-wasted-at = the clicks must be in the order of the moves, and no more than wasted-clicks counts
record-expects-switch = true or false
record-expects-time = a time such as 2026-03-14T15:09:00Z
record-expects-ending = resignation, time, forfeit or adjudication, then the number of the seat that lost; or, for a draw, agreement or adjudication alone
record-expects-uuid = 32 hexadecimal digits, as export writes them
record-expects-clock = seconds, or seconds+increment, such as 300+5, up to 86400
record-time-left = 'time-left' needs a 'clock' line, and one number for each seat
record-expects-winners = none, or seat numbers from 0
record-version = this record is of version { $found }, and this release reads versions 1 to { $known }
record-no-game = the record does not name its game, as in 'game: lasca'
record-players = the record names { $found } players, but the game has { $seats } seats
too-many-moves = a game has at most { $max } moves
record-too-long = a record is longer than the limit of { $max } MB
record-times = there are { $times } times for { $moves } moves
record-opening-moves = the opening cannot be longer than the game's { $moves } moves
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
plain-plays = { $seat } { $seat ->
        [Cats] play
        [Dogs] play
       *[other] plays
    } { $played }
nothing-to-undo = there is no move of yours to take back
undo-after-time = a loss on time cannot be taken back
undo-after-secrets = the game cannot go on, since its review shows everyone's cards
plain-pass = Pass the keyboard to { $seat }, then press Enter.

## Openings for a match

openings-none = there is no opening in it
openings-finished = this opening ends the game
openings-odd-offsets = offsets come in pairs, dx,dy, and one number is left over
openings-off-board = the offset { $offset } is off a { $size } board

## The history

history-no-folder = there is no folder to keep the history in; set LUDOTECA_HOME
history-damaged = { $path } is damaged, or is not a history. It was left untouched. To start a new one, run 'ludoteca export --all > rescued.txt' for any games that are left, move the file away, and import them
history-lost = { $path } is damaged, or is not a history, and no game can be read from it. It was left untouched; move it away to start a new one
history-read-only = { $path } or its folder is read-only, so the history can be read but not changed
history-salvaged = { $path } is damaged, and was left untouched. Games that could be read: { $saved }. { $lost ->
        [0] None is known to be lost.
       *[other] Lost, by number: { $ids }.
    } To recover, run 'ludoteca export --all > rescued.txt', move the damaged file away, and run 'ludoteca import rescued.txt'
history-unreadable = game { $id } cannot be read ({ $why }). To mend it, run 'ludoteca export { $id } > game.txt', correct that file and import it; or remove it with 'ludoteca delete { $id }'
history-record-erased = part of its record has been erased
history-no-games = there are no games in { $path }; if your history is in another folder, set LUDOTECA_HOME
history-not-saved = { $count ->
        [one] One game
       *[other] { $count } games
    } could not be saved: { $why }.
history-rescued = Nothing is lost. When the history works again, run 'ludoteca import' on this file: { $path }
history-rescued-below = Copy the lines below into a file. When the history works again, run 'ludoteca import' on it.
history-newer = { $path } is from a newer release of Ludoteca. It was left untouched; upgrade to open it
history-failed = { $path }: { $why }
history-no-such-game = the history has no game { $id }
history-in-use = game { $id } is being played in another window; leave it there first
history-at-table = game { $id } is being played by visitors in the browser, and can go on only at their table
history-none-unfinished = there is no unfinished game of yours to go on with
history-finished = game { $id } is over; see it with 'ludoteca show --id { $id }'
history-foreign-bot = '{ $bot }' is not a built-in bot, and a stored name never starts a program; name the opponent with 'ludoteca resume { $id } --vs BOT'
history-empty = There is nothing here yet.
history-empty-for = There is nothing here for { $game }.
history-no-times = Win a game of Minesweeper, and its time will be here.
history-more = { $shown } of { $count } games; --limit N shows more.
history-imported = { $stored ->
        [0] Stored no new game
        [one] Stored as game { $numbers }
       *[other] Stored { $stored } games, numbered { $numbers }
    }{ $known ->
        [0] .
        [one] ; one was there already.
       *[other] ; { $known } were there already.
    }{ $updated ->
        [0] {""}
       *[other] {" "}Updated or mended, by number: { $ids }.
    }{ $skipped ->
        [0] {""}
       *[other] {" "}Skipped as bad: { $skipped }.
    }
import-refused = nothing was stored{ $good ->
        [0] {""}
       *[other] ; with --skip-bad, the good games ({ $good }) would be
    }
import-warning-shared = { $why }; the same holds for { $count ->
        [one] one more file
       *[other] { $count } more files
    }
delete-title = Delete
delete-question = { $count ->
        [one] Delete game { $id } for good?
       *[other] Delete these { $count } games for good?
    }
delete-prompt = { $question } (yes/no)
delete-done = { $count ->
        [0] Nothing was deleted.
        [one] Deleted game { $id }.
       *[other] Deleted { $count } games.
    }
hint-delete = delete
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
history-studies-headings =
    No.
    Date
    Game
    Title
    Moves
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
solve-won = { $seat } { $seat ->
        [Cats] win
        [Dogs] win
       *[other] wins
    } by force.
solve-book = That is from the book of solved openings.
solve-line = Against a stubborn defence: { $line }
solve-moves =
    { $count ->
        [one] Winning move: { $moves }
       *[other] Winning moves: { $moves }
    }
solve-value = Value, with { $seat } as Left: { $value }
solve-value-long = The value is too long to write out.
solve-heat = Mean { $mean }, temperature { $temperature }.
solve-odds-legend = The chance of a mine, in percent: o is safe, * a mine and . open. Layouts that fit: { $layouts }.
