//! The card games as arrays of numbers. Seats are counted from the observer.

use ludoteca_core::{Game, Observed, Seat};

use crate::{Brisca, Card, CardSet, Move, Suit, View};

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
}
