//! The card games as arrays of numbers. Seats are counted from the observer.

use std::hash::{Hash, Hasher};

use ludoteca_core::{Game, Observed, Permutation, Seat};

use crate::{Brisca, Card, CardSet, Move, State, Suit, View};

const CARDS: usize = Card::PACK.len();
const SUITS: usize = 4;

/// A card's index, from 0 to 39.
#[inline]
fn card_index(card: Card) -> usize {
    usize::from(10 * card.suit().0 + card.rank() - if card.rank() > 7 { 3 } else { 1 })
}

impl Brisca {
    /// The number of rows of forty cards. There is one each for the hand, the trumps and the
    /// face-up card; one for each card of the trick; one for each seat's earlier plays; and one for
    /// the cards that each other seat is known to hold.
    fn rows(&self) -> usize {
        3 + (self.seats() - 1) + self.seats() + (self.seats() - 1)
    }
}

impl Observed for Brisca {
    const HIGHEST: u8 = 120;

    fn shape(&self) -> Vec<usize> {
        vec![self.rows() * CARDS + (self.seats() - 1) * SUITS + 2 * self.seats() + 1]
    }

    fn actions(&self) -> usize {
        CARDS + 1
    }

    #[inline]
    fn action(&self, mv: Move) -> Option<usize> {
        Some(if let Move::Play(card) = mv { card_index(card) } else { CARDS })
    }

    #[inline]
    fn move_of(&self, action: usize) -> Move {
        Card::PACK.get(action).map_or(Move::Swap, |&card| Move::Play(card))
    }

    fn observe(&self, view: &View, seat: Seat, out: &mut [u8]) {
        let (seats, (rows, rest)) = (self.seats(), out.split_at_mut(self.rows() * CARDS));
        let rows = rows.as_chunks_mut::<CARDS>().0;
        view.hand.iter().for_each(|card| rows[0][card_index(card)] = 1);
        rows[1][10 * usize::from(view.trumps().0)..][..10].fill(1);
        rows[2][card_index(view.trump)] = (view.stock() > 0).into();
        view.trick().iter().zip(3..).for_each(|(&card, row)| rows[row][card_index(card)] = 1);
        let mut leaders = view.leaders;
        for trick in view.plays()[..usize::from(view.played - view.on_table)].rchunks_exact(seats) {
            leaders >>= 2;
            let first = view.after(Seat(leaders as u8 & 3), view.seats - seat.0);
            for (&card, turn) in trick.iter().zip(0..) {
                rows[2 + seats + view.after(first, turn).index()][card_index(card)] = 1;
            }
        }

        let ((void_flags, counts), voids) =
            (rest.split_at_mut((seats - 1) * SUITS), self.voids(view));
        for ahead in 0..seats {
            let other = view.after(seat, ahead as u8);
            (counts[ahead], counts[seats + ahead]) =
                (view.points(other), view.deals[other.index()]);
            let Some(at) = ahead.checked_sub(1) else { continue };
            view.shown(other)
                .iter()
                .for_each(|card| rows[2 + 2 * seats + at][card_index(card)] = 1);
            for suit in 0..SUITS {
                void_flags[at * SUITS + suit] =
                    (!(voids[other.index()] & CardSet::suit(Suit(suit as u8))).is_empty()).into();
            }
        }
        counts[2 * seats] = view.stock();
    }

    /// The ways to rename the suits, among those that have the same cards in play.
    fn symmetries(&self) -> Vec<Permutation> {
        let ranks = |suit: usize| {
            let cards = (self.all & CardSet::suit(Suit(suit as u8))).iter();
            cards.map(Card::rank).collect::<Vec<_>>()
        };
        let is_symmetry = |from: &[usize; SUITS]| {
            let fits = |suit: usize| match ranks(suit) {
                own if own.is_empty() => from[suit] == suit,
                own => own == ranks(from[suit]),
            };
            (0..SUITS).all(|suit| from.contains(&suit) && fits(suit))
        };
        let permutation = |from: [usize; SUITS]| {
            let card = move |index: usize| 10 * from[index / 10] + index % 10;
            let rows = (0..self.rows() * CARDS).map(|it| it - it % CARDS + card(it % CARDS));
            let voids = (0..(self.seats() - 1) * SUITS)
                .map(|it| self.rows() * CARDS + it - it % SUITS + from[it % SUITS]);
            let mut cells: Vec<usize> = rows.chain(voids).collect();
            cells.extend(cells.len()..self.shape()[0]);
            Permutation { cells, actions: (0..CARDS).map(card).chain([CARDS]).collect() }
        };
        let renamings = (0..256).map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3));
        renamings.filter(is_symmetry).map(permutation).collect()
    }

    fn hash_unobserved(&self, state: &State, hasher: &mut impl Hasher) {
        let (view, cards) = (&state.view, usize::from(self.cards));
        let stock = &state.pack[cards - usize::from(view.stock())..cards];
        let may_exchange = [0, 1, 2, 3].map(|it| self.exchange && view.has_won_a_trick(Seat(it)));
        (stock, view.leader(0), may_exchange).hash(hasher);
    }
}
