//! Dealing out the cards that a seat has not seen, in a way that fits all it knows.

use ludoteca_core::{Rng, Seat};

use crate::{Brisca, Card, Hand, State, View};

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
            if view.seat == seat {
                return view.hand;
            }
            let holds_trump =
                view.drew_trump() == Some(seat) && !view.plays().contains(&view.trump);
            let hidden = view.cards_held(seat) - usize::from(holds_trump);
            unseen.by_ref().take(hidden).chain(holds_trump.then_some(view.trump)).collect()
        });
        let mut pack = [Card::BLANK; 40];
        let stock = &mut pack[usize::from(self.cards - view.stock())..self.cards.into()];
        for (place, card) in stock.iter_mut().zip(unseen.chain([view.trump])) {
            *place = card;
        }
        let mover = view.turn.seat().unwrap_or(Seat::FIRST);
        let view = View { seat: mover, hand: hands[mover.index()], ..view.clone() };
        State { view, waiting: hands[mover.other().index()], pack, rng: rng.seed().rng() }
    }
}
