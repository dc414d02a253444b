//! Dealing out the cards that a seat has not seen, in a way that fits all it knows.

use ludoteca_core::{Rng, Seat};

use crate::{Brisca, Card, CardSet, Hand, State, View};

/// What a seat knows of the cards that it cannot see.
pub struct Hidden {
    unseen: CardSet,
    /// For each seat: the cards that it is known to hold, the number of its others, and the unseen cards
    /// that those may be. It has none of a suit that it failed to follow.
    known: [Hand; 4],
    room: [usize; 4],
    allowed: [CardSet; 4],
}

impl Brisca {
    /// For each seat, the suits that it has shown that it lacks.
    pub(crate) fn voids(&self, view: &View) -> [CardSet; 4] {
        let mut voids = [CardSet::default(); 4];
        if self.follows {
            let tricks = (0..).zip(view.plays().chunks(self.seats.into()));
            for (number, trick) in tricks.skip(view.first_without_stock().into()) {
                for (place, _) in
                    (0..).zip(trick).filter(|(_, card)| card.suit() != trick[0].suit())
                {
                    let lacks = &mut voids[view.after(view.leader(number), place).index()];
                    *lacks = *lacks | CardSet::suit(trick[0].suit());
                }
            }
        }
        voids
    }

    /// `None` if no deal fits the view, which can only be so for one that came from outside.
    pub(crate) fn hidden(&self, view: &View) -> Option<Hidden> {
        let unseen = self.all - view.seen();
        let allowed = self.voids(view).map(|lacks| unseen - lacks);
        let mut hidden = Hidden { unseen, known: Default::default(), room: [0; 4], allowed };
        for seat in Seat::all(self.seats.into()) {
            let known =
                if seat == view.seat { view.hand } else { view.shown(seat).iter().collect() };
            hidden.known[seat.index()] = known;
            hidden.room[seat.index()] = view.cards_held(seat).checked_sub(known.len())?;
        }
        let places =
            hidden.room.iter().sum::<usize>() + usize::from(view.stock().saturating_sub(1));
        (places == unseen.len() && hidden.can_fill(unseen, hidden.room)).then_some(hidden)
    }
}

impl Hidden {
    /// Whether the hands can be filled from `cards`: by Hall's theorem, if each set of seats may have
    /// as many cards as it has room for.
    fn can_fill(&self, cards: CardSet, room: [usize; 4]) -> bool {
        !self.has_voids()
            || (1..16).all(|set| {
                let seats = (0..4).filter(|seat| set >> seat & 1 == 1);
                let allowed =
                    seats.clone().fold(CardSet::default(), |all, seat| all | self.allowed[seat]);
                (allowed & cards).len() >= seats.map(|seat| room[seat]).sum()
            })
    }

    fn has_voids(&self) -> bool {
        (0..4).any(|seat| self.room[seat] > 0 && self.allowed[seat] != self.unseen)
    }

    /// A world that fits `view`. Each is as likely as the next where no seat lacks a suit, and
    /// nearly so where one does.
    pub fn deal(&self, view: &View, rng: &mut Rng) -> State {
        let (mut cards, count) = ([Card::BLANK; 40], self.unseen.len());
        cards.iter_mut().zip(self.unseen.iter()).for_each(|(place, card)| *place = card);
        rng.shuffle(&mut cards[..count]);
        let (mut hands, mut room, mut left) = (self.known, self.room, self.unseen);
        let (held, stock) = cards[..count].split_at(room.iter().sum());
        let has_voids = self.has_voids();
        for &card in held {
            left = left.without(card);
            let seat = match has_voids {
                true => self.taker(card, left, room, rng),
                false => room.iter().position(|&room| room > 0).expect("there is room for each"),
            };
            (hands[seat], room[seat]) = (hands[seat].with(hands[seat].len(), card), room[seat] - 1);
        }
        let (mut pack, last) = ([Card::BLANK; 40], usize::from(view.cards) - 1);
        pack[last - stock.len()..last].copy_from_slice(stock);
        pack[last] = view.trump;
        let view = View { seat: view.turn.seat().unwrap_or(Seat::FIRST), ..view.clone() };
        let mut state = State { view, waiting: Default::default(), pack, rng: rng.seed().rng() };
        state.set_hands(hands);
        state
    }

    /// A seat for `card`, by its room, among those that leave a place for every card that is `left`.
    fn taker(&self, card: Card, left: CardSet, room: [usize; 4], rng: &mut Rng) -> usize {
        let mut weights: [usize; 4] =
            std::array::from_fn(|seat| room[seat] * usize::from(self.allowed[seat].contains(card)));
        loop {
            let mut drawn = rng.below(weights.iter().sum());
            let is_drawn =
                |&weight: &usize| drawn.checked_sub(weight).map(|rest| drawn = rest).is_none();
            let seat = weights.iter().position(is_drawn).expect("some seat can take the card");
            let mut after = room;
            after[seat] -= 1;
            if self.can_fill(left, after) {
                return seat;
            }
            weights[seat] = 0;
        }
    }
}
