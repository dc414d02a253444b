# What only the static site says.

site-secrets-need-server = a link cannot hide a hand. To share this device, open Options and put a person in each seat. A distant friend needs a server: install Ludoteca on a computer, and run “ludoteca serve --lan”
site-clock-needs-server = a clock against a distant friend needs a server: install Ludoteca on a computer, and run “ludoteca serve --lan”
site-link-needs-you = in a game by link, one seat must be yours
site-device = To move your games, export them here and import the file on the other device. A game by link goes on there when you open your friend's last link. One history for several devices needs a server: install Ludoteca on a computer, and run:
site-privacy = There are no accounts. Your games stay in this browser, and nothing is sent anywhere. A link that you share holds its game and the players' names.
site-history = These games are only in this browser, which may erase them to free space or after a long time away. Export them to keep a copy.
site-not-stored = This browser's storage is full, or it is not allowed here. You can play on, but new moves are lost when you close or reload this page. To keep them, export them from History.
site-unreachable = A part of the game could not be downloaded. Check the connection, and reload the page.
site-old-browser = This browser is too old for Ludoteca. Update it, or try another.
site-other-tab = This game is open in another tab. Tap here to go on in this one.
site-share = Share
site-share-title = Anyone with this link sees the game at this move
site-game-link = The link to this game
site-send = Send…
site-send-move = Send this link to your friend. They make their move, and send you a new link.
site-send-result = Send this link to show your friend how it ended.
site-shared-game = A shared game
site-keep = Add to my history
site-bad-link = This link is incomplete or has been changed. Ask for it again, and copy all of it.
site-move-first = You are playing a friend by link. After each of your moves, you get a link to send them.
site-link-joined = you play { $seat }. After your move, you get a link to send back
site-link-old = that link is old, so this is the game as it is now
site-link-differs = this link has other moves than your game, so it is kept as a separate game. Yours is still in History
site-no-such-table = This game is not in this browser. To send a game to someone, use the link on its page, and not the address bar.
