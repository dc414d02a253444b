brisca-title = Brisca
brisca-summary = The Spanish card game of tricks and trumps, with three cards in hand
brisca-seat-0 = South
brisca-seat-1 = North
brisca-move-help = A card is its rank, then its suit: o (oros), c (copas), e (espadas) or b (bastos), as in 1o or 12b.
brisca-rules =
    The Spanish pack has four suits (oros, copas, espadas and bastos) of ten cards: 1 to 7, the sota (10), the caballo (11) and the rey (12). Each player gets three. The rest is the stock, whose last card lies face up and names trumps.

    One player leads a card and the other answers with any card at all. The stronger trump takes the trick or, with no trump, the stronger card of the suit led. From the strongest down, a suit runs 1, 3, 12, 11, 10, 7, 6, 5, 4, 2.

    The winner of the trick scores its cards, draws first and leads next. The 1 is worth eleven points, the 3 ten, the 12 four, the 11 three and the 10 two. The others are worth nothing.

    The pack holds 120 points, so 61 win the deal. The first to win four deals wins the match.

brisca-suit-o = oros
brisca-suit-c = copas
brisca-suit-e = espadas
brisca-suit-b = bastos

## The table

brisca-score = { brisca-seat-0 } { $first }, { brisca-seat-1 } { $second }
brisca-last-trick = Last trick: { $winner } took { $cards } for { $points ->
        [0] no points
       *[other] { $points } points
    }
brisca-last-deal = That deal ended: { $score }
brisca-deals = Deals: { $score } (first to { $goal })
brisca-points = Points: { $score }
brisca-trumps = Trumps: { $suit }{ $stock ->
        [0] ; the stock is gone
       *[other] ; { $card } lies face up, the last of { $stock } cards to draw
    }
brisca-led = { $leader } has led { $card }
brisca-hand = { $seat }'s hand: { $hand }

## Options and bots

brisca-option-match = The deals that win the match; off is one deal, which may be drawn
brisca-option-suits = With 2, only oros and copas: 20 cards and 60 points
brisca-option-double = The points from which a deal counts as two
brisca-option-three = With low, the 3 keeps its points but ranks between the 2 and the 4
brisca-option-tie = Who gets a deal that is level on points
brisca-option-lead = Who leads the next deal: the next seat, or the winner of the last trick
brisca-preset-baralla = The rules of the Baralla project
brisca-bot-v0-10-0 = Baralla: plays at random
brisca-bot-v0-10-1 = Baralla: plays its oldest card
brisca-bot-v0-11-0 = Baralla: overtakes in the suit led, or plays at random
brisca-bot-v0-11-1 = Baralla: overtakes in the suit led, or plays its weakest card
brisca-bot-v0-11-2 = Baralla: overtakes plain suits, trumps their points, and otherwise keeps its trumps
brisca-bot-v0-11-3 = Baralla: as v0.11.2, and overtakes a trump that has points
brisca-tactic-any = it is a card picked at random
brisca-tactic-oldest = it is the oldest card in the hand
brisca-tactic-lowest = it is the weakest card in the hand
brisca-tactic-discard = it is the weakest card, keeping trumps where it can
brisca-tactic-overtake = it is the strongest card of the suit led, and takes the trick
brisca-tactic-ruff = it is the weakest trump, and takes a trick that has points

## Refusals

brisca-not-a-card = '{ $text }' is not a card: write a rank (1 to 7, 10, 11 or 12) and a suit (o, c, e or b), such as 12b
brisca-not-in-hand = { $card } is not in the hand, which holds { $hand }
brisca-position-repeated = { $card } is in the pack twice; a position lists each of the { $cards } cards once
brisca-position-suit = { $card } is not in a pack of two suits, which has only o and c
brisca-position-short = a position lists each of the { $cards } cards once, but this one lacks { $missing }

## Figures

brisca-figure-deal = Three cards each. The card under the stock makes bastos trumps.
brisca-figure-trick = North has taken the caballo of espadas with a trump, and leads the sota of oros.

## Menus

brisca-option-match-label = Deals to win
brisca-option-suits-label = Suits
brisca-option-suits-4 = Four
brisca-option-suits-2 = Two
brisca-option-double-label = Double from
brisca-option-three-label = The 3
brisca-option-three-high = Ranks high
brisca-option-three-low = Ranks low
brisca-option-tie-label = A level deal
brisca-option-tie-nobody = Counts for nobody
brisca-option-tie-seat0 = Counts for South
brisca-option-lead-label = Next deal
brisca-option-lead-next = The other seat leads
brisca-option-lead-last-trick = The last trick leads
brisca-preset-baralla-label = Baralla's rules
