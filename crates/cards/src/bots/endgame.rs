//! Exact play for two players once the stock is empty, when each knows the other's cards.

use arrayvec::ArrayVec;

use crate::{Brisca, Card, CardSet, Suit, View};

/// An alpha-beta search of the rest of a deal.
pub struct Endgame<'a> {
    game: &'a Brisca,
    trumps: Suit,
    pub nodes: u64,
}

impl<'a> Endgame<'a> {
    /// The endgame of `view`, if it has begun.
    pub fn of(game: &'a Brisca, view: &View) -> Option<Endgame<'a>> {
        (game.seats == 2 && view.stock() == 0).then(|| Endgame {
            game,
            trumps: view.trumps(),
            nodes: 0,
        })
    }

    /// The card that takes the most points against the best defence, and those points. On a tie,
    /// the weakest card.
    pub fn best(&mut self, view: &View) -> (Card, u8) {
        let own: CardSet = view.hand.iter().collect();
        let other = self.game.all - own - view.plays().iter().copied().collect();
        let left =
            self.points(own | other) + view.led().map_or(0, |led| self.game.worth(led).into());
        let mut cards: ArrayVec<Card, 10> = self.game.playable(view).collect();
        cards.sort_by_key(|&card| (card.suit() == self.trumps, self.game.strength(card)));
        let mut best = (cards[0], -1);
        for card in cards {
            let points = self.search_card([own, other], view.led(), card, left, [best.1, left]);
            if points > best.1 {
                best = (card, points);
            }
        }
        (best.0, best.1 as u8)
    }

    fn points(&self, cards: CardSet) -> i32 {
        cards.iter().map(|card| i32::from(self.game.worth(card))).sum()
    }

    /// How many of the `left` points the mover takes if it plays `card`. A result outside the
    /// window from `alpha` to `beta` is only a bound.
    fn search_card(
        &mut self,
        [own, other]: [CardSet; 2],
        led: Option<Card>,
        card: Card,
        left: i32,
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        let own = own.without(card);
        let Some(led) = led else {
            return left - self.search([other, own], Some(card), left, [left - beta, left - alpha]);
        };
        let trick = i32::from(self.game.worth(led) + self.game.worth(card));
        let left = left - trick;
        if self.game.beats(card, led, self.trumps) {
            trick + self.search([own, other], None, left, [alpha - trick, beta - trick])
        } else {
            left - self.search([other, own], None, left, [left - beta, left - alpha])
        }
    }

    fn search(
        &mut self,
        hands: [CardSet; 2],
        led: Option<Card>,
        left: i32,
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        self.nodes += 1;
        if left <= alpha.max(0) || beta <= 0 {
            return if beta <= 0 { 0 } else { left };
        }
        let led_suit =
            led.filter(|_| self.game.follows).map(|led| hands[0] & CardSet::suit(led.suit()));
        let playable = led_suit.filter(|led_suit| !led_suit.is_empty()).unwrap_or(hands[0]);
        let mut cards: ArrayVec<Card, 10> = playable.iter().collect();
        // Move ordering: cards that take the trick come first, strongest first. The others follow,
        // weakest first.
        cards.sort_unstable_by_key(|&card| {
            let takes = match led {
                Some(led) => self.game.beats(card, led, self.trumps),
                None => (self.game.ranking.takers(card, self.trumps)
                    & hands[1]
                    & CardSet::suit(card.suit()))
                .is_empty(),
            };
            if takes { 9 - self.game.strength(card) } else { 10 + self.game.strength(card) }
        });
        let mut best = 0;
        for card in cards {
            best = best.max(self.search_card(hands, led, card, left, [alpha.max(best), beta]));
            if best >= beta {
                break;
            }
        }
        best
    }
}
