//! Determinization: dealing out the cards that a seat has not seen, in a way that fits all it
//! knows.

use arrayvec::ArrayVec;
use ludoteca_core::{Rng, Seat, Seed};

use crate::{Brisca, Card, CardSet, Hand, State, View};

/// What a seat knows of the cards that it cannot see.
pub struct HiddenCards {
    unseen: CardSet,
    /// For each seat, the cards that it is known to hold.
    known: [Hand; 4],
    /// For each seat, the number of its other cards.
    unknown: [usize; 4],
    /// For each seat, the unseen cards that it may hold: none of a suit that it failed to follow.
    allowed: [CardSet; 4],
}

impl Brisca {
    /// For each seat, the suits in which it has shown a void.
    pub(crate) fn voids(&self, view: &View) -> [CardSet; 4] {
        let mut voids = [CardSet::default(); 4];
        if self.follows {
            let tricks = (0..).zip(view.plays().chunks(self.seats.into()));
            for (number, trick) in tricks.skip(view.first_without_stock().into()) {
                for (place, _) in
                    (0..).zip(trick).filter(|(_, card)| card.suit() != trick[0].suit())
                {
                    let void_suits = &mut voids[view.after(view.leader(number), place).index()];
                    *void_suits = *void_suits | CardSet::suit(trick[0].suit());
                }
            }
        }
        voids
    }

    /// Returns `None` if no deal fits the view. That can only happen for a view that was read from
    /// outside.
    pub(crate) fn hidden_cards(&self, view: &View) -> Option<HiddenCards> {
        let unseen = self.all - view.seen();
        let allowed = self.voids(view).map(|void_suits| unseen - void_suits);
        let mut hidden =
            HiddenCards { unseen, known: Default::default(), unknown: [0; 4], allowed };
        for seat in Seat::all(self.seats.into()) {
            let known =
                if seat == view.seat { view.hand } else { view.shown(seat).iter().collect() };
            hidden.known[seat.index()] = known;
            hidden.unknown[seat.index()] = view.cards_held(seat).checked_sub(known.len())?;
        }
        let slots =
            hidden.unknown.iter().sum::<usize>() + usize::from(view.stock().saturating_sub(1));
        (slots == unseen.len() && hidden.can_fill(unseen, hidden.unknown)).then_some(hidden)
    }
}

/// The state that has these hands, and this stock above the face-up card.
fn world(view: &View, hands: [Hand; 4], stock: &[Card], rng: Rng) -> State {
    let (mut pack, last) = ([Card::BLANK; 40], usize::from(view.cards) - 1);
    pack[last - stock.len()..last].copy_from_slice(stock);
    pack[last] = view.trump;
    let view = View { seat: view.turn.seat().unwrap_or(Seat::FIRST), ..view.clone() };
    let mut state = State { view, other_hands: Default::default(), pack, rng };
    state.set_hands(hands);
    state
}

impl HiddenCards {
    /// Whether the hands can be filled from `cards`. By Hall's theorem they can, if every set of
    /// seats is allowed at least as many cards as it needs.
    fn can_fill(&self, cards: CardSet, unknown: [usize; 4]) -> bool {
        !self.has_voids()
            || (1..16).all(|set| {
                let seats = (0..4).filter(|seat| set >> seat & 1 == 1);
                let allowed =
                    seats.clone().fold(CardSet::default(), |all, seat| all | self.allowed[seat]);
                (allowed & cards).len() >= seats.map(|seat| unknown[seat]).sum()
            })
    }

    fn has_voids(&self) -> bool {
        (0..4).any(|seat| self.unknown[seat] > 0 && self.allowed[seat] != self.unseen)
    }

    /// A random world that fits `view`. It is uniform if no seat has a void, and nearly uniform
    /// otherwise. Stored games that began from what a seat sees depend on the world that a seed gives.
    pub fn deal(&self, view: &View, rng: &mut Rng) -> State {
        let (mut cards, count) = ([Card::BLANK; 40], self.unseen.len());
        cards.iter_mut().zip(self.unseen.iter()).for_each(|(place, card)| *place = card);
        rng.shuffle(&mut cards[..count]);
        let (mut hands, mut unknown, mut left) = (self.known, self.unknown, self.unseen);
        let (held, stock) = cards[..count].split_at(unknown.iter().sum());
        let has_voids = self.has_voids();
        for &card in held {
            left = left.without(card);
            let seat = match has_voids {
                true => self.pick_seat(card, left, unknown, rng),
                false => {
                    unknown.iter().position(|&unknown| unknown > 0).expect("there is room for each")
                }
            };
            (hands[seat], unknown[seat]) =
                (hands[seat].with(hands[seat].len(), card), unknown[seat] - 1);
        }
        world(view, hands, stock, rng.seed().rng())
    }

    /// `hands`, after two seats have shuffled up to `most` each of their unseen cards together and dealt them
    /// again. The way back is as likely as the way there.
    pub fn exchanged(&self, mut hands: [Hand; 4], most: usize, rng: &mut Rng) -> [Hand; 4] {
        let mut seats: ArrayVec<usize, 4> = (0..4).filter(|&it| self.unknown[it] > 0).collect();
        rng.shuffle(&mut seats);
        let [a, b, ..] = seats[..] else { return hands };
        let shared = self.allowed[a] & self.allowed[b];
        for _ in 0..=rng.below(most) {
            let [of_a, of_b]: [ArrayVec<Card, 10>; 2] =
                [a, b].map(|seat| hands[seat].iter().filter(|&it| shared.contains(it)).collect());
            if !of_a.is_empty() && !of_b.is_empty() {
                let (given, taken) = (rng.pick(&of_a), rng.pick(&of_b));
                hands[a] = hands[a].without(given).with(hands[a].len() - 1, taken);
                hands[b] = hands[b].without(taken).with(hands[b].len() - 1, given);
            }
        }
        hands
    }

    /// Every world that fits `view`, unless there are more than `max`.
    pub fn every_deal(&self, view: &View, max: usize) -> Option<Vec<State>> {
        let stock = vec![Card::BLANK; view.stock().saturating_sub(1).into()];
        let (mut deals, mut left) = (vec![(self.known, self.unknown, stock)], self.unseen);
        for card in self.unseen.iter() {
            left = left.without(card);
            let mut next = Vec::new();
            for (hands, unknown, stock) in deals {
                for seat in (0..4).filter(|&it| unknown[it] > 0 && self.allowed[it].contains(card))
                {
                    let (mut hands, mut unknown) = (hands, unknown);
                    hands[seat] = hands[seat].with(hands[seat].len(), card);
                    unknown[seat] -= 1;
                    next.push((hands, unknown, stock.clone()));
                }
                for place in (0..stock.len()).filter(|&it| stock[it] == Card::BLANK) {
                    let mut stock = stock.clone();
                    stock[place] = card;
                    next.push((hands, unknown, stock));
                }
            }
            next.retain(|it| self.can_fill(left, it.1));
            deals = (next.len() <= max).then_some(next)?;
        }
        Some(
            deals
                .iter()
                .map(|(hands, _, stock)| world(view, *hands, stock, Seed(0).rng()))
                .collect(),
        )
    }

    /// Picks a seat for `card`, weighted by how many cards each still needs. It skips a seat if the
    /// hands could then not be filled from `left`.
    fn pick_seat(&self, card: Card, left: CardSet, unknown: [usize; 4], rng: &mut Rng) -> usize {
        let mut weights: [usize; 4] = std::array::from_fn(|seat| {
            unknown[seat] * usize::from(self.allowed[seat].contains(card))
        });
        loop {
            let mut drawn = rng.below(weights.iter().sum());
            let is_drawn =
                |&weight: &usize| drawn.checked_sub(weight).map(|rest| drawn = rest).is_none();
            let seat = weights.iter().position(is_drawn).expect("some seat can take the card");
            let mut after = unknown;
            after[seat] -= 1;
            if self.can_fill(left, after) {
                return seat;
            }
            weights[seat] = 0;
        }
    }
}
