### Lessons, and the tasks of their exercises.

# Lessons

course-brisca = Tricks, trumps and counting, with a partner too, and what differs in Briscola, Bisca and Sueca.
lesson-brisca-tricks-title = Taking a trick
lesson-brisca-tricks = One player leads a card, and the other answers with any card at all. The stronger card of the suit that was led takes both. From the top, a suit runs 1, 3, 12, 11, 10, 7, 6, 5, 4, 2.
lesson-brisca-trumps-title = Trumps and points
lesson-brisca-trumps = The face-up card names trumps, and any trump beats every card of another suit. The 1 is worth eleven points, the 3 ten, and the 12, 11 and 10 are worth four, three and two. A 1 or a 3 on the table is what trumps are for.
lesson-brisca-discards-title = Letting a trick go
lesson-brisca-discards = Points win the deal, and tricks do not. If there is little on the table, keep your trumps, and throw a card that is worth nothing. Then the other side has to lead again.
lesson-brisca-leads-title = What to lead
lesson-brisca-leads = The player who answers sees your card first, and takes it if it is worth taking. So while trumps are out, it is usually best to lead a plain card with no points.
lesson-brisca-face-up-title = The face-up card
lesson-brisca-face-up = The winner of a trick draws first, and the face-up trump is the last card of the stock. So when two cards are left, the loser of the trick gets it. If it is a high one, losing on purpose can pay.
lesson-brisca-counting-title = Counting to 61
lesson-brisca-counting = The pack has 120 points, so 61 win the deal. Keep count, and take the trick that gets you there, whatever it costs. Once the stock is gone, the cards that you have not seen are the other hand.
lesson-brisca-partners-title = Playing with a partner
lesson-brisca-partners = Four play in pairs, and partners sit opposite and add up their points. When your partner is sure to take the trick, do not overtake. Load it with points that would be hard to save by yourself.
lesson-brisca-relatives-title = Briscola and Bisca
lesson-brisca-relatives = Italy's Briscola is the same game with another pack: a suit runs 1, 3, R, C, F, and then 7 down to 2. Portugal's Bisca has the French suits, and there the 7 is the second card, worth ten: A, 7, K, J, Q, and then 6 down to 2. Note that the jack beats the queen.
lesson-brisca-sueca-title = Sueca
lesson-brisca-sueca = Sueca is played in pairs with Bisca's cards, but all ten are dealt at once, and you must follow suit if you can. So you may trump only a suit that you lack. Remember who has failed to follow a suit: they can trump it again.

# Tasks

task-brisca-suit = take the trick with a card of the same suit
task-brisca-suit-missed = that card is of another suit, or is not strong enough
task-brisca-trump = this trick is rich: trump it
task-brisca-trump-missed = that card does not trump the trick: look at which suit is trumps
task-brisca-discard = let this trick go, and give it no points and no trump
task-brisca-discard-missed = that card is worth points, is a trump or takes the trick
task-brisca-lead = lead a card that risks no points and no trump
task-brisca-lead-missed = that card is worth points or is a trump, so it puts something at risk
task-brisca-face-up = play so that you draw the face-up card
task-brisca-face-up-missed = the face-up card goes to whoever loses this trick, and that card takes it
task-brisca-count = count your points, and pass 60 with this trick
task-brisca-count-missed = that does not bring you past 60: add the trick's points to your own
task-brisca-win = win the deal, whatever the others hold and play
task-brisca-load = your partner is winning the trick: add points to it, and leave it to them
task-brisca-load-missed = that card adds too little, or takes the trick from your partner
task-brisca-briscola = this is Briscola: take the trick without a trump
task-brisca-briscola-missed = only a stronger card of the suit that was led does that
task-brisca-bisca = this is Bisca: take the trick without a trump
task-brisca-bisca-missed = only a stronger card of the suit that was led does that
task-brisca-follow = follow suit
task-brisca-ruff = you cannot follow suit: trump the trick
task-brisca-ruff-missed = that card does not trump the trick: look at which suit is trumps
