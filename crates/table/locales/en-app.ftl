### What the full-screen app says.

app-title = Ludoteca
app-motto = five classic games
sentence = { $text }.
seat-by-order = Player { $number }
seat-with-colour = { $seat } ({ $colour })
seat-swapped = the colours were swapped. { $seat }: { $colour }
window-too-small = This needs a window of at least { $width }x{ $height }.
alert-title = Note
list-place = { $place } of { $count }

## Menus

menu-play = Play
menu-play-about = A new game, against a bot or a friend
menu-continue = Continue
menu-continue-about = Go on with a game that you left
menu-history = History
menu-history-about = Replay your games, and see your results and best times
menu-rules = Rules
menu-rules-about = How each game is played
menu-browser = Open in browser
menu-browser-about = The same games and history, with drawn boards
menu-language = Language
menu-about = About
menu-about-about = Who invented these games, and what inspired this program
menu-quit = Quit

browser-opened =
    The games are open in your browser. If no window came up, open this link:

    { $link }

    They are served until you quit this app, and to this computer alone. To invite a friend on your network, run: ludoteca serve --lan
browser-failed = The server did not start: { $why }.

about =
    Ludoteca { $version }: five classic games, their bots and an arena. It is free software, under the MIT or the Apache 2.0 licence.

    Snort was invented by Simon Norton, and Lasca by Emanuel Lasker. Minesweeper, Brisca and Gomoku belong to everyone.

    Each game here was inspired by someone's program:

    Snort        a Prolog program from the University of Porto
    Lasca        ptoffy/Lasca
    Minesweeper  a Minesweeper written in Haskell
    Brisca       anselmobd/baralla, whose six bots you can play
    Gomoku       DW0RKiN/Gomoku, 244 bytes for the ZX Spectrum

setup-start = Start the game
setup-variant = Variant
setup-standard = Usual
setup-custom = Your own
setup-on = On
setup-off = Off
setup-person = A person
setup-person-about = A person or a bot can sit in any seat
setup-bot-about = { $about }. Enter sets its limits, as in { $name }:ms=100
setup-name = Name
setup-no-name = none
setup-name-about = Each name has its own results in the history
setup-hints = Hints
setup-hints-about = Whether people may ask the coach for help against each other
setup-clock = Clock
setup-clock-about = Each player's time, and what a move adds to it. Enter sets any other in seconds, as in 90+5
setup-clock-minutes = { $minutes } min + { $increment } s
setup-clock-seconds = { $seconds } s + { $increment } s

tab-games = Games
tab-results = Results
tab-times = Best times

## A game

status-laying = Laying the mines…
status-thinking = { $seat } { $seat ->
        [Cats] are
        [Dogs] are
       *[other] is
    } thinking…
status-moving = { $seat } { $seat ->
        [Cats] move
        [Dogs] move
       *[other] moves
    }
status-paused = Paused
status-unsaved = Not saved!
replay-status = Move { $place } of { $count } · { $status }
not-your-turn = it is not your turn
nothing-to-redo = there is no move to play again
prompt-move = Move:
resign-title = Resign
resign-question = Give this game up?
resign-question-seat = Resign as { $seat }?
rematch-title = New game
rematch-question = Leave this game for later, and start a new one?
pass-title = Pass the keyboard
pass-text = { $player }, it is your turn as { $seat }. Everyone else, look away.
pass-text-unnamed = { $seat }, it is your turn. Everyone else, look away.
bot-forfeits = { $seat } forfeits: { $why }
bot-never-started = the game is paused, because the program for { $seat } did not start: { $why }
bot-fault = it { $why }
bot-last-lines = { $what }. Its last lines: { $lines }

panel-clock = { $time }  { $seat }
panel-moves = Moves
panel-choices = Your moves
panel-more = and { $count } more (Tab)
panel-assisted = (assisted)
panel-risks-small = Redder is riskier. The top right corner has the figure under the cursor.

## Keys

key-enter = Enter
key-escape = Esc
key-home = Home
key-end = End
key-tab = Tab
key-space = Space

keys-title = Keys
keys-stones =
    Arrows, hjkl  move the cursor
    Enter, click  place a stone; or type its square, as in d4
keys-alone =
    :             type a move, as in :n4 or :flag n4
    V             race a level, or your best time
    P             after the game, its pace
    H, O          a hint, and again for the move; show the odds
    v, A          review a game that is over; analyse it
    u, r          undo, redo
    n             a new board; the one in hand is lost
    q, Esc        the menu; the game waits under Continue
    Ctrl-C        quit
keys-game =
    :             type a move
    H             a hint, and again for the move
    L             play the hint's line on the board
    v, A          review a game that is over; analyse it
    u, r          undo, redo
    Space         make the bot move now
    p             pause a game between bots
    R             resign
    N             a new game; so is n, once a game is over
    q, Esc        the menu; the game waits under Continue
    Ctrl-C        quit

hint-autoplay = play
hint-back = back
hint-board = board
hint-cancel = cancel
hint-change = change
hint-choose = choose
hint-close = close
hint-continue = continue
hint-done = done
hint-first = first
hint-hint = hint
hint-hurry = move now
hint-keys = keys
hint-last = last
hint-menu = menu
hint-next = next
hint-next-fault = next mistake
hint-line = show the line
hint-better-line = better line
hint-summary = summary
hint-lesson = lesson
hint-next-level = next level
hint-next-list = next list
hint-no = no
hint-options = players and options
hint-pause = pause
hint-previous = previous
hint-quit = quit
hint-redo = redo
hint-rematch = rematch
hint-replay = replay
hint-resign = resign
hint-restart = new board
hint-retry = retry mine
hint-review = review
hint-rules = rules
hint-show-cards = show my cards
hint-start = start
hint-try = play from here
hint-type = type
hint-type-move = type a move
hint-undo = undo
hint-yes = yes
