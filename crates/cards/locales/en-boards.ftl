## Its board in the terminal

brisca-table-trumps = Trumps: { $suit }
brisca-table-last = Last trick
brisca-table-taken = { $winner } +{ $points }
brisca-table-partner = partner
brisca-table-swap = x exchange
brisca-card-points = { $points } pt
brisca-panel-deals =
    Deals, first to { $goal }:
    { $score }
brisca-panel-last-deal =
    The last deal's points:
    { $score }
keys-cards =
    Arrows, h l   choose a card
    Enter, click  play it; so does its digit
    x             make the exchange, where it is played

## Its board in the browser

page-keys-cards = Left and right choose a card, and Enter plays it. So do the digits, and x makes the exchange.
page-compass-near = South
page-compass-right = East
page-compass-far = North
page-compass-left = West
page-cards-swap = Exchange
page-cards-swapped = { $who } took the { $card } in exchange.
page-cards-follow = You must follow suit.
page-cards-partner = partner
page-cards-hand = Your hand
page-cards-stock = The stock
page-cards-trick = The trick
page-cards-worth = { $card }, { $points } points
page-cards-unit = pt
page-cards-deals = Deals { $won }/{ $goal }
page-cards-left = { $count } to draw
page-cards-took = { $who } took the trick, for { $points } points.
page-cards-crib = From the strongest card down
page-cards-card = Card
page-cards-points = Points
page-cards-pass = Pass the device to { $name }.
page-cards-reveal = Show my cards
