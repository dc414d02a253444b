### What the browser's pages say. The page fills the values in, so no message here may select on one.

page-theme = Switch between light and dark
page-close = Close
page-cancel = Cancel
page-unreachable = The server does not answer. Check the connection, and try again.
page-fault = This page has a fault of its own; the connection is fine. Try reloading it.
page-dead-end = Nothing to show
page-missing = There is no such page.
page-to-games = See the games
page-about = About Ludoteca
page-privacy = There are no accounts. This browser keeps a random token, by which it holds its seats and finds its games. Whoever runs this server can see every game played on it.

## Home, and a new game

page-welcome = Five classic games
page-welcome-more = Play a bot, or send a friend a link. There is nothing to sign up for.
page-with-friend = With a friend
page-options = Options
page-at-move = move { $count }
page-rules-of = How to play { $game }
page-play-game = Play { $game }
page-new = A new game of { $game }
page-players = Players
page-width = Width
page-height = Height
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
page-time-control = Each player has { $minutes } min, and gains { $seconds } s a move.
page-sit = Play as { $seat }
page-sit-with = Play as { $seat }, with { $partner }
page-seat-bot-as = Seat it as { $seat }
page-cover = Let a bot play
page-covered = a bot plays meanwhile

## At a table

page-connecting = Connecting…
page-connected = Connected
page-reconnecting = Reconnecting…
page-too-much-waiting = Too many moves wait for the server. They will be sent when it answers.
page-unsaved = The server cannot save this game just now. It goes on, and will be saved when that is mended.
page-watchers = { $count } watching
page-watching = You are watching.
page-you = You
page-bot = Bot { $name }
page-open-seat = Open seat
page-away = away
page-waiting = Waiting for a player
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
page-taken-back = A move was taken back.
page-rematch = Rematch
page-take-back = Take back
page-replay = Replay
page-zoom = Enlarge
page-offer-takeback = { $who } asks to take a move back.
page-offer-rematch = { $who } offers a rematch.
page-asked-takeback = You have asked to take your move back.
page-asked-rematch = You have offered a rematch.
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
page-mistakes-left = Move { $number } · mistakes after this one: { $count }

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
page-moves = moves: { $count }
page-more = Show more
page-import = Import
page-import-options = Import options
page-import-as-stated = As the file says
page-import-encoding = Encoding of names
page-import-skip = Skip games that cannot be read
page-delete-question = Delete game { $id } for good?
page-deleted = Deleted game { $id }.
page-export = Export
page-export-all = Export all
page-exported = Exported, except for unfinished games that have hidden cards or mines.
page-game-number = Game { $id }
page-place = Move { $place } of { $count }
page-position = The position
page-first = The start
page-previous = Back one move
page-autoplay = Play through
page-next = On one move
page-last = The end
