### What the browser's pages say. The page formats these itself, and knows only values and selections on them.

page-theme = Switch between light and dark
page-close = Close
page-cancel = Cancel
page-unreachable = The server does not answer. Check the connection, and try again.
page-fault = This page has a fault of its own; the connection is fine. Try reloading it.
page-dead-end = Nothing to show
page-missing = There is no such page.
page-to-games = See the games
page-about = About Ludoteca
page-privacy = There are no accounts. This browser keeps a random token, in its storage and in a cookie, by which it holds its seats and finds its games. Whoever runs this server can see every game played on it.

## Home, and a new game

page-welcome = Five classic games
page-welcome-more = Play a bot, or send a friend a link. There is nothing to sign up for.
page-with-friend = With a friend
page-options = Options
page-at-move = move { $count }
page-no-move-yet = no move yet
page-solved = Solved
page-waiting-tables = Waiting for players
page-open-seats = { $count ->
        [one] { $count } open seat
       *[other] { $count } open seats
    }
page-rules-of = How to play { $game }
page-play-game = Play { $game }
page-new = A new game of { $game }
page-players = Players
page-width = Width
page-height = Height
page-out-of-range = { $label }: enter a whole number from { $min } to { $max }.
page-seat-here = A person, on this device
page-seat-friend = A friend, by a link
page-clock = Clock
page-clock-help = Each player's time, and what a move adds to it
page-clock-choice = { $minutes } min + { $seconds } s
page-your-name = Your name
page-optional = Optional

## Inviting

page-invite = Invite
page-invite-friend = Send this link to a friend
page-invite-watch = Anyone with this link can watch
page-link = The link to this table
page-copy = Copy
page-copied = The link is copied.
page-qr = The link as a QR code
page-loopback = Only this computer can open the link. To let phones on your network in, start the server with:
page-lan = ludoteca serve --lan
page-which-bot = The bot
page-seat-bot = Let a bot play
page-invited = { $name } invites you to play
page-seat-free = A seat is waiting for you
page-time-control = Each player has { $minutes ->
        [one] { $minutes } minute.
       *[other] { $minutes } minutes.
    }
page-increment = Each move adds { $seconds ->
        [one] { $seconds } second.
       *[other] { $seconds } seconds.
    }
page-sit = Play as { $seat }
page-sit-with = Play as { $seat }, with { $partner }
page-change-seat = Move here
page-stand = Stand up
page-remove-bot = Remove the bot
page-add-person = Add a person on this device
page-their-name = Their name
page-add-as = Add as { $seat }
page-cover = Let a bot play
page-covered = a bot plays meanwhile

## At a table

page-connecting = Connecting…
page-connected = Connected
page-reconnecting = Reconnecting…
page-too-much-waiting = Too many moves wait for the server. They will be sent when it answers.
page-unsaved = The server cannot save this game just now. It goes on, and will be saved when that is mended.
page-watchers = { $count ->
        [one] { $count } spectator
       *[other] { $count } spectators
    }
page-watching = You are watching.
page-you = You
page-bot = { $name ->
        [random] Random bot
        [mcts] Monte Carlo bot
        [master] Master bot
        [minimax] Look-ahead bot
        [memory] Card-counting bot
        [network] Neural network
        [quick] Quick bot
        [spectrum] Spectrum bot
       *[other] Bot { $name }
    }
page-bot-baralla = Baralla { $version }
page-open-seat = Open seat
page-away = away
page-waiting = { $count ->
        [one] Waiting for a player
       *[other] Waiting for { $count } players
    }
page-your-turn = Your turn
page-you-won = You won
page-cleared = Cleared
page-ending-resignation = { $who } resigned.
page-ending-time = { $who } ran out of time.
page-ending-forfeit = { $who } forfeited.
page-ending-agreement = The players agreed on it.
page-ending-adjudication = The game was not played out.
page-low-time = Ten seconds left.
page-played = { $who } played { $move }.
page-new-game = A new game.
page-taken-back = { $count ->
        [one] A move was taken back.
       *[other] { $count } moves were taken back.
    }
page-rematch = Rematch
page-take-back = Take back
page-replay = Replay
page-zoom = Enlarge
page-sound = Sound
page-offer-takeback = { $who } asks to take back { $count ->
        [one] one move.
       *[other] { $count } moves.
    }
page-offer-rematch = { $who } offers a rematch.
page-asked-takeback = You have asked to take back { $count ->
        [one] one move.
       *[other] { $count } moves.
    }
page-asked-rematch = You have offered a rematch.
page-offer-waiting = { $count ->
        [one] { $names } has yet to agree.
       *[other] { $names } have yet to agree.
    }
page-offer-waiting-too = { $count ->
        [one] { $names } has yet to agree too.
       *[other] { $names } have yet to agree too.
    }
page-offer-gone = Your offer was declined or withdrawn.
page-accept = Accept
page-decline = Decline
page-keyboard = Play by keyboard
page-type-move = Type a move

## The coach

page-hint = Hint
page-show-move = Show the move
page-coach-thinking = The coach is thinking…
page-next-level = Next level
page-nothing-judged = There is no move to review.
page-mistakes-left = Move { $number } · { $count ->
        [0] the last mistake
        [one] one more mistake after this
       *[other] { $count } more mistakes after this
    }

## Boards

page-board = The board
page-empty = empty
page-place-here = Play { $square }
page-keys-stones = The arrow keys move over the board, and Enter places a stone.

## The history

page-history-all = As this server's owner, you see every game in its history.
page-history-own = These are the games of this browser. The link that the server prints for its owner shows them all.
page-which-game = The game
page-all-games = All games
page-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
page-more = Show more
page-import = Import
page-import-options = Import options
page-import-as-stated = As the file says
page-import-encoding = Encoding of names
page-import-skip = Skip games that cannot be read
page-encoding-western = Western European
page-encoding-central = Central European
page-encoding-cyrillic = Cyrillic
page-encoding-baltic = Baltic
page-import-nothing = Nothing from this file was stored.
page-import-many = { $done } of { $count } files read. New games: { $stored }. Already there: { $known }.
page-import-options-set = Import options ({ $count } set)
page-export = Export
page-export-all = Export all
page-exported = Exported, except for unfinished games that have hidden cards or mines.
page-game-number = Game { $id }
page-place = Move { $place } of { $count }
page-position = The position
page-first = The start
page-previous = Back one move
page-autoplay = Play through
page-next = Forward one move
page-last = The end

## Another device, and the owner's link

page-device = Use on another device
page-device-help = Open this link on your other device. Both will then have the same games and seats.
page-device-secret = Keep this link secret. Anyone who has it can play as you, see your cards and delete your games.
page-device-link = Your secret link
page-device-loopback = Only this computer can reach the server. To let other devices on your network in, start it with:
page-device-question = Share games with the device that made this link?
page-device-caution = Both will have the same games and seats, including those that this browser has now. Go on only if you made the link yourself.
page-device-agree = Share games
page-device-done = { $count ->
        [0] Both devices now share their games.
        [one] Both devices now share their games, including one from this browser.
       *[other] Both devices now share their games, including { $count } from this browser.
    }
page-device-same = This browser already has the games of that link.
page-link-failed = This link did not work
page-device-unknown = The server has no games for it, so it may be mistyped. Nothing has changed. Make the link again, on the device that has your games.
page-owner-unknown = It is not the owner's link of this server: it is mistyped or out of date. Nothing has changed. The server prints the right link when it starts.
