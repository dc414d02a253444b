### What the server says.

serve-address = Ludoteca is at { $address }
serve-owner = Your own link, which also shows the whole history: { $link }
serve-alone = Only this computer can open it; --lan lets phones on your network in. Ctrl-C stops it.
serve-shared = For friends: { $address }

## Refusals of a request

web-other-host = this server does not answer to the name '{ $host }'; its owner can allow that with --public-url
web-other-origin = a page from '{ $origin }' may not use this server; if that is its own address, its owner must name it with --public-url
web-no-such-route = there is no such route; this server has version 1, under /api/v1
web-wrong-method = this route does not take that method
web-malformed = the request cannot be read: { $why }
web-no-token = this needs a token from POST /api/v1/visitors
web-history-failed = the server cannot use its history; its terminal says why
web-unreadable-game = game { $id } is damaged and cannot be read; the server's terminal says how to mend it
web-failed = the server failed at this; try again
web-no-such-table = there is no such table. Check the link, or ask for a new one
web-seat-count = this game has { $seats } seats, not { $found }
web-unknown-bot = there is no bot '{ $text }' here; this game has { $known }
web-custom-bot = A bot of this server's owner
serve-custom-bot = Your bot is in each game's list of opponents, as { $name }.
web-bot-option = a bot here takes only ms, nodes and depth, not '{ $text }'
web-which-exercise = name a stored game's id and a ply, or a lesson and a number, or a game; a seed needs a grade (easy, medium or hard) or a motif
web-which-result = a result is solved, helped or missed
web-still-secret = this game is not over, and its record would give its secrets away

## Limits

web-server-full = the server has its limit of { $max } connections; try again later
web-address-full = your address has its limit of { $max } connections; close some tabs
web-tables-full = the server has its limit of { $max } open tables; try again later
web-table-crowded = this table has its limit of { $max } connections
web-too-fast = that is too many requests at once; wait a few seconds
web-busy = the server is busy with the history; try again in a moment
web-coach-busy = the coach is busy; try again in a moment
web-too-large = that is larger than the limit of { $max } bytes
web-bad-frame = a message is JSON text of at most { $max } bytes
web-fell-behind = this connection fell too far behind; connect again
web-board-too-large = a { $size } board is too large for the browser, whose limit is { $max } a side
web-too-many-moves = a game in the browser has at most { $max } moves
web-bot-too-slow = a bot here may think for at most { $max } ms
web-name-too-long = a name has at most { $max } characters
web-label-too-long = a bot's name or a note has at most { $max } characters
web-over-quota = a visitor's games may take { $mb } MB on this server, and there is no room for more; delete some games, or ask the owner to raise --quota
web-history-full = this server takes no more games from visitors, since its history has reached { $mb } MB; its owner can delete some, or raise --quota
web-bad-clock = a clock has from 1 to { $max } seconds, and gains at most { $increment } a move
web-import-too-long = a file may hold { $max } games and take { $seconds } s to read; split it, or use ludoteca import
web-export-too-large = that is over the limit of { $max } games or { $mb } MB; use ludoteca export --all

## Refusals at a table

web-no-hello = the first message must be a hello
web-not-seated = you have no seat at this table
web-seat-taken = that seat is taken
web-which-seat = you hold several seats; stand up from one before you take another
web-has-begun = the game has begun, so the seats are fixed
web-curtain-down = the hand is hidden; ask to see it first
web-not-begun = the game begins when every seat is taken
web-stale-move = the position has changed since that move was chosen
web-not-away = a bot can cover only for someone who has left a table of three or four
web-not-now = that cannot be asked for now
web-no-offer = that offer no longer stands
