### The motifs of the card games. "It" is the move. An idea is what a first hint says to look for.

brisca-motif-wins-deal = it takes your side to { $total } points, which wins the deal
brisca-motif-saves-double = it takes your side to { $total } points, so the deal cannot count double against you
brisca-motif-draws-face-up = it loses this trick, and so draws the face-up card: { $card }
brisca-motif-rich-trick = it goes for a rich trick, of { $points } points
brisca-motif-loads-partner = it loads your partner's trick with { $points } points
brisca-motif-banks-points = it is sure to win the trick, so its own { $points } points are safe
brisca-motif-wins-in-suit = it beats the cards on the table without spending a trump
brisca-motif-trumps-trick = it trumps a trick of { $points } points
brisca-motif-master-card = no card that is still out can beat it
brisca-motif-draws-trumps = it draws trumps with a small one, which makes your rich cards in the other suits safer
brisca-motif-partner-ruffs = it leads a suit that your partner is known to lack, so your partner may trump it
brisca-motif-drives-out = it leads low, to bring out the card that beats one of yours: { $card }
brisca-motif-makes-void = it is your last card of that suit, so you can trump the suit from now on
brisca-motif-top-of-suit = it is the highest card left in its suit, so it costs a trump to beat it
brisca-motif-spent-suit = it leads a suit whose rich cards the others cannot hold, so they can win little by beating it
brisca-motif-trump-lead = it leads a small trump, so no ace of another suit can take the trick
brisca-motif-safe-lead = it is a safe lead: it risks no points, and spends no trump
brisca-motif-free-discard = it adds no points to the trick, and keeps the better cards for later
brisca-motif-least-cost = every card that can be played is a trump or is worth points, and this one gives up the least
brisca-motif-loses-deal = it lets the other side reach { $total } points, which wins them the deal
brisca-motif-gives-face-up = it wins this trick, so the other side draws the face-up card: { $card }
brisca-motif-lets-rich-trick-go = it lets { $points } points on the table go, which another card could have fought for
brisca-motif-into-void = it leads { $points ->
        [0] a suit
       *[other] { $points } points in a suit
    } that an opponent is known to lack, so they may trump it
brisca-motif-loads-opponents = it puts { $points } points into a trick that the other side is winning
brisca-motif-into-trump = it puts { $points } points where a trump can take them, and { $count ->
        [one] one trump is
       *[other] { $count } trumps are
    } still out
brisca-motif-overtakes-partner = it overtakes your partner, who was winning the trick already
brisca-motif-wastes-trump = it spends a trump on a poor trick, with { $points } points on the table
brisca-motif-wastes-high-trump = it spends a high trump that could win a rich trick later, with only { $points } points on the table
brisca-motif-under-higher = it leads { $points } points while a higher card of that suit is still out
brisca-motif-rich-suit = it leads a suit with { $points } points in rich cards still out, and one of them can win the trick without a trump
brisca-motif-underleads = it leads low in a suit whose best card you hold: { $card }
brisca-motif-discards-winner = it throws away the highest card left in its suit
brisca-motif-too-high = it spends a higher card of that suit than it needs to
brisca-motif-lets-trick-go = it gives up a trick that another card could have fought for, with { $points } points
brisca-motif-lets-others-load = it leaves the other side winning the trick, so they can add points to it
brisca-idea-count = count the points: this trick can settle the deal
brisca-idea-double = count the points: this trick can save your side from a double loss
brisca-idea-take = this trick is worth taking
brisca-idea-cheap = look for the card that costs you least
brisca-idea-partner = your partner is winning this trick
brisca-idea-master = one of your cards cannot be beaten
brisca-idea-trumps = think of drawing the others' trumps
brisca-idea-suits = think which suit's high cards are gone
brisca-idea-voids = think who has run out of a suit, or soon could
brisca-idea-trump-lead = look for a lead that no ace of a plain suit can take

# Habits

brisca-habit-count = keep count of both sides' points, and think ahead to the last tricks
brisca-habit-trumps = keep your trumps and high cards for tricks that hold points
brisca-habit-points = play a card with points only where your side is likely to win the trick
brisca-habit-tricks = count what a trick is worth before you let it go
brisca-habit-suits = follow each suit: which card is the highest left, and who has run out
