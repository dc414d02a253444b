//! Dealing out the cards that a seat has not seen, in a way that fits all it knows.

use ludoteca_core::{Rng, Seat};

use crate::rules::HAND;
use crate::{Brisca, Card, Hand, State, View};

impl View {
    /// The number of cards that `seat` holds.
    pub fn cards_held(&self, game: &Brisca, seat: Seat) -> usize {
        let tricks_left = usize::from(game.cards / 2 - self.played / 2);
        let has_led = self.led().is_some() && self.turn.seat() != Some(seat);
        tricks_left.min(HAND) - usize::from(has_led)
    }
}

impl Brisca {
    pub(crate) fn redeal(&self, view: &View, rng: &mut Rng) -> State {
        let seen = view.seen();
        let (mut unseen, mut count) = ([Card::BLANK; 41], 0);
        for &card in self.pack() {
            unseen[count] = card;
            count += usize::from(!seen.contains(card));
        }
        rng.shuffle(&mut unseen[..count]);
        let mut unseen = unseen[..count].iter().copied();

        let hands = [Seat::FIRST, Seat::SECOND].map(|seat| -> Hand {
            if view.seat == Some(seat) {
                return view.hand;
            }
            let holds_trump = view.drew_trump == Some(seat) && !view.plays().contains(&view.trump);
            let hidden = view.cards_held(self, seat) - usize::from(holds_trump);
            unseen.by_ref().take(hidden).chain(holds_trump.then_some(view.trump)).collect()
        });
        let mut pack = [Card::BLANK; 40];
        let stock = &mut pack[usize::from(self.cards - view.stock)..self.cards.into()];
        for (place, card) in stock.iter_mut().zip(unseen.chain([view.trump])) {
            *place = card;
        }
        let mover = view.turn.seat().unwrap_or(Seat::FIRST);
        let view = View { seat: Some(mover), hand: hands[mover.index()], ..view.clone() };
        State { view, hands, pack, rng: rng.seed().rng() }
    }
}
