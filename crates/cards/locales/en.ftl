brisca-title = Brisca
brisca-summary = The Spanish card game of tricks and trumps, with three cards in hand
brisca-seat-0 = South
brisca-seat-1 = { $seats ->
        [2] North
       *[other] East
    }
brisca-seat-2 = { $seats ->
        [3] West
       *[other] North
    }
brisca-seat-3 = West
brisca-move-help = A card is its rank, then its suit: o (oros), c (copas), e (espadas) or b (bastos), as in 1o or 12b. Where the exchange is played, swap makes it.
brisca-rules =
    The Spanish pack has four suits (oros, copas, espadas and bastos) of ten cards: 1 to 7, the sota (10), the caballo (11) and the rey (12). Each player gets three. The rest is the stock, whose last card lies face up and names trumps.

    One player leads a card and the other answers with any card at all. The stronger trump takes the trick or, with no trump, the stronger card of the suit led. From the strongest down, a suit runs 1, 3, 12, 11, 10, 7, 6, 5, 4, 2.

    The winner of the trick scores its cards, draws first and leads next. The 1 is worth eleven points, the 3 ten, the 12 four, the 11 three and the 10 two. The others are worth nothing.

    The pack holds 120 points, so 61 win the deal. The first to win four deals wins the match.

    Under the full rules, a deal won with 100 points counts as two. And once you have won a trick, you may on your turn exchange the 7 of trumps for a stronger face-up card, or the 2 for a face-up 4 to 7.

    Three play each for themselves, without the twos. Four play in pairs, with partners opposite, who add up their points.

briscola-title = Briscola
briscola-summary = Brisca as Italy plays it, with the Italian pack, to two deals
briscola-move-help = A card is its rank (1 to 7, F, C or R), then its suit: d (denari), c (coppe), s (spade) or b (bastoni), as in 1d or Rb.
briscola-rules =
    The Italian pack has four suits (denari, coppe, spade and bastoni) of ten cards: 1 to 7, the fante (F), the cavallo (C) and the re (R). Each player gets three. The rest is the stock, whose last card lies face up and names trumps.

    Any card may be played. The strongest trump takes the trick or, with no trump, the strongest card of the suit led. From the strongest down, a suit runs 1, 3, R, C, F, 7, 6, 5, 4, 2, and its first five are worth 11, 10, 4, 3 and 2 points. The winner of the trick draws first and leads next.

    The most points win the deal, and two deals win the match. Three play each for themselves, without the 2 of coppe. Four play in pairs, with partners opposite.

bisca-title = Bisca
bisca-summary = The Portuguese relative of Brisca, in which the 7 is the second-best card
bisca-move-help = A card is its rank (A, 2 to 7, Q, J or K), then its suit: d (diamonds), h (hearts), s (spades) or c (clubs), as in Ah or 7s.
bisca-rules =
    The pack has the French suits, without the 8, 9 and 10. Each player gets three cards, or nine. The rest is the stock, whose last card lies face up and names trumps.

    The strongest trump takes the trick or, with no trump, the strongest card of the suit led. From the strongest down, a suit runs A, 7, K, J, Q, 6, 5, 4, 3, 2, and its first five are worth 11, 10, 4, 3 and 2 points. The winner of the trick draws first and leads next.

    Any card may be played. With hands of nine, though, you must follow suit if you can once the stock is gone.

    The most points win the deal. With 91 it counts as two, and with all 120 as four. Four deals win the match. Three play each for themselves, without the twos, and four in pairs.

sueca-title = Sueca
sueca-summary = Portugal's game for two pairs: ten cards each, and suit must be followed
sueca-move-help = { bisca-move-help }
sueca-rules =
    Four play in pairs, with partners opposite. The pack has the French suits, without the 8, 9 and 10, and each player gets ten cards. The dealer's last card is shown to all, and names trumps. The player after the dealer leads.

    You must follow suit if you can. The strongest trump takes the trick or, with no trump, the strongest card of the suit led, and its player leads next. From the strongest down, a suit runs A, 7, K, J, Q, 6, 5, 4, 3, 2, and its first five are worth 11, 10, 4, 3 and 2 points.

    The pair with more points wins the deal. With 91 it counts as two, and with all 120 as four. Four deals win the match.

cards-name = { $rank } of { $suit }
cards-rank-spanish-10 = sota (10)
cards-rank-spanish-11 = caballo (11)
cards-rank-spanish-12 = rey (12)
cards-rank-italian-F = fante
cards-rank-italian-C = cavallo
cards-rank-italian-R = re
cards-rank-french-A = ace
cards-rank-french-Q = queen
cards-rank-french-J = jack
cards-rank-french-K = king
cards-suit-spanish-o = oros
cards-suit-spanish-c = copas
cards-suit-spanish-e = espadas
cards-suit-spanish-b = bastos
cards-suit-italian-d = denari
cards-suit-italian-c = coppe
cards-suit-italian-s = spade
cards-suit-italian-b = bastoni
cards-suit-french-d = diamonds
cards-suit-french-h = hearts
cards-suit-french-s = spades
cards-suit-french-c = clubs

## The table

brisca-score = { $side } { $number }
brisca-pair = { $first } and { $second }
brisca-last-trick = Last trick: { $winner } took { $cards } for { $points ->
        [0] no points
       *[other] { $points } points
    }
brisca-last-deal = That deal ended: { $score }
brisca-ended-multiple = with { $points } points, the last deal counted as { $deals }
brisca-ended-level = the points were level, and such a deal counts for { $seat }
brisca-deals = Deals: { $score } (first to { $goal })
brisca-points = Points: { $score }
brisca-trumps = Trumps: { $suit }{ $stock ->
        [none] {""}
        [0] ; the stock is gone
       *[other] ; { $card } lies face up, the last of { $stock } cards to draw
    }
brisca-shown = { $seat } was seen to take { $cards }
brisca-led = { $seat } has led { $card }
brisca-followed = { $seat } has played { $card }
brisca-hand = { $seat }'s hand: { $hand }

## Options and bots

brisca-option-match = The deals that win the match. A single deal, with no match, may be drawn
brisca-option-players = Three play each for themselves, and four in pairs
brisca-option-exchange = Whether the 7 or the 2 of trumps may be exchanged for the face-up card
bisca-option-hand = The cards in a hand. With nine, suit must be followed once the stock is gone
brisca-option-suits = With 2, only oros and copas: 20 cards and 60 points
brisca-option-double = The points from which a deal counts as two
brisca-option-three = Where the 3 ranks: high, under the ace; or low, between the 2 and the 4. It keeps its points
brisca-option-tie = Who gets a deal that is level on points
brisca-option-lead = Who leads the next deal: the next seat, or the winner of the last trick
brisca-preset-full = With the exchange, and 100 points count as two deals
brisca-preset-baralla = The rules of the Baralla project
brisca-bot-v0-10-0 = Baralla: plays at random
brisca-bot-v0-10-1 = Baralla: plays its oldest card
brisca-bot-v0-11-0 = Baralla: overtakes in the suit led, or plays at random
brisca-bot-v0-11-1 = Baralla: overtakes in the suit led, or plays its weakest card
brisca-bot-v0-11-2 = Baralla: overtakes plain suits, trumps their points, and otherwise keeps its trumps
brisca-bot-v0-11-3 = Baralla: as v0.11.2, and overtakes a trump that has points
brisca-bot-memory = Counts the cards played, and weighs each trick against keeping its card
brisca-bot-network = A neural network that taught itself, and answers at once
brisca-bot-master = Tries each card in many deals that fit what it has seen, guided by the network
brisca-no-network = no network is built in for these rules: train one with ludoteca-train, and name it as network:weights=FILE
brisca-bot-for-two = { $name } plays only where there are two players, and any card may be played
brisca-plan-swap = the face-up trump is stronger than the one that it costs
brisca-plan-exact = every card is known, and this makes sure of { $points } points in all, the most that can be forced
brisca-plan-take = it makes sure of a trick of { $points } points or more
brisca-plan-try = it stakes { $points } points on the trick, with an estimated chance of { $chance }
brisca-plan-concede = it gives up the trick at the least cost
brisca-plan-learned = the network likes it best, and puts the chance of winning the deal at { $chance }
brisca-plan-searched = tried in { $worlds } deals that fit the cards seen, it did best, with a chance of { $chance } of winning this deal
brisca-tactic-any = it is a card picked at random
brisca-tactic-oldest = it is the oldest card in the hand
brisca-tactic-lowest = it is the weakest card in the hand
brisca-tactic-discard = it is the weakest card, keeping trumps where it can
brisca-tactic-overtake = it is the strongest card of the suit led, and takes the trick
brisca-tactic-ruff = it is the weakest trump, and takes a trick that has points

## The coach. "It" is the card.

brisca-coach-trumps = { $count ->
        [0] no trump is left, beside any in your hand
       *[other] trumps ({ $suit }) still out: { $ranks }
    }
brisca-coach-points = your side has { $own } points, and { $left } are still to be won
brisca-coach-see-swap = look at the face-up card
brisca-coach-swap = the exchange
brisca-coach-chance = it wins this deal { $percent }% of the time
brisca-coach-saves = it saves the double { $percent }% of the time
brisca-coach-doubles = it makes the double { $percent }% of the time
brisca-aim-save = the deal is as good as lost, so play to reach { $points } points, or it counts double
brisca-aim-double = the deal is as good as won, so play to reach { $points } points, which count double
brisca-aim-won = the deal is as good as won, whatever you play
brisca-aim-lost = the deal is as good as lost, whatever you play
brisca-coach-others = the other cards: { $others }
brisca-puzzle = find the card that wins the deal, whatever the others hold and play
brisca-fact-unseen = not seen yet: { $cards }
brisca-fact-holds = { $seat } holds { $cards }
brisca-fact-void = { $seat } has no more { $suits }
brisca-coach-other = { $card } { $percent }%

## Refusals

brisca-not-a-card = '{ $text }' is not a card: write a rank ({ $ranks }) and a suit ({ $suits }), such as { $example }
brisca-not-in-hand = { $card } is not in the hand, which holds { $hand }
brisca-must-follow = { $suit } were led, and you must follow suit
brisca-swap-off = this game is played without the exchange
brisca-swap-no-stock = the stock is gone, so there is no card to exchange for
brisca-swap-no-trick = you must win a trick before you may exchange
brisca-swap-nothing = no trump can be exchanged for { $card }
brisca-swap-needs = to take { $card } you must give { $price }, which is not in the hand
brisca-position-repeated = { $card } is in the pack twice; a position lists each of the { $cards } cards once
brisca-position-stranger = { $card } is not among the { $cards } cards of this game
brisca-position-short = a position lists each of the { $cards } cards once, but this one lacks { $missing }
brisca-position-shape = what a player sees is written as in 'hand 1o 3c 7e; trump 4b; played 2c 5c'
brisca-position-part = a position has no part '{ $text }'{ $hint }; its parts are { $known }
brisca-position-no-trump = the position needs the card that shows the trumps
brisca-position-twice = { $card } is in the position twice
brisca-position-hand = at this point of the deal a hand has { $count ->
        [one] one card
       *[other] { $count } cards
    }, not { $found }
brisca-position-swap = { $card } cannot have been taken in exchange for the card that now shows the trumps
brisca-position-face-up = { $card } shows the trumps and is drawn last, so nobody can hold it or play it so early
brisca-position-revoke = the hand cannot hold { $card }, since its player did not follow that suit earlier
brisca-position-holder = everyone saw { $card } go to { $seat }, who must hold it or have played it
brisca-position-no-deal = no deal fits: the other players cannot hold the unseen cards, given the suits that they did not follow

## Figures

brisca-figure-deal = Three cards each. The card under the stock makes bastos trumps.
brisca-figure-trick = North has taken the caballo of espadas with a trump, and leads the sota of oros.
briscola-figure-deal = Three cards each, and the card under the stock names trumps.
bisca-figure-deal = Three cards each, and the card under the stock names trumps.
sueca-figure-deal = Ten cards each, and no stock.

## Menus

brisca-option-players-label = Players
brisca-option-players-2 = Two
brisca-option-players-3 = Three
brisca-option-players-4 = Four, in pairs
brisca-option-exchange-label = The exchange
bisca-option-hand-label = Hand
bisca-option-hand-3 = Three cards
bisca-option-hand-9 = Nine cards
brisca-preset-full-label = Full rules
brisca-option-match-label = Deals to win
brisca-option-match-off = A single deal
brisca-option-suits-label = Suits
brisca-option-suits-4 = Four
brisca-option-suits-2 = Two
brisca-option-double-label = Double from
brisca-option-double-off = Never
brisca-option-three-label = The 3
brisca-option-three-high = Ranks high
brisca-option-three-low = Ranks low
brisca-option-tie-label = A level deal
brisca-option-tie-nobody = Counts for nobody
brisca-option-tie-seat0 = Counts for South
brisca-option-lead-label = Next deal
brisca-option-lead-next = The next seat leads
brisca-option-lead-last-trick = The last trick leads
brisca-preset-baralla-label = Baralla's rules
