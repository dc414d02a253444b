//! What one seat knows. Little is stored, since most of it follows from the cards played.

use ludoteca_core::{Seat, Turn};

use crate::{Card, CardSet, Hand, Suit};

/// The cards in a hand.
pub const HAND: u8 = 3;
/// Stands for the seat of a spectator.
pub const NOBODY: Seat = Seat(u8::MAX);

/// How a deal ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealEnd {
    pub points: [u8; 2],
    /// The last trick's leader, cards and winner.
    pub trick: (Seat, [Card; 2], Seat),
}

/// What one seat knows: its own hand, and all that was played in the open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) seat: Seat,
    pub(crate) hand: Hand,
    pub(crate) turn: Turn,
    /// The cards in the pack.
    pub(crate) cards: u8,
    /// The last card of the stock, which lies face up until it is drawn.
    pub(crate) trump: Card,
    /// The cards played in this deal, in order; `played` of them.
    pub(crate) plays: [Card; 40],
    pub(crate) played: u8,
    /// Who led each trick, the latest in the lowest bit. The winner of a trick leads the next.
    pub(crate) leaders: u32,
    pub(crate) points: [u8; 2],
    pub(crate) last_deal: Option<DealEnd>,
    pub(crate) deals: [u8; 2],
}

impl View {
    /// Whose view this is, or `None` for a spectator's.
    pub fn seat(&self) -> Option<Seat> {
        (self.seat != NOBODY).then_some(self.seat)
    }

    /// The seat's own cards. A spectator has none.
    #[inline]
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The suit of trumps.
    #[inline]
    pub fn trumps(&self) -> Suit {
        self.trump.suit()
    }

    /// The card that was led to the trick in progress.
    #[inline]
    pub fn led(&self) -> Option<Card> {
        (self.played % 2 == 1).then(|| self.plays[usize::from(self.played) - 1])
    }

    /// The cards played in this deal, in order.
    #[inline]
    pub fn plays(&self) -> &[Card] {
        &self.plays[..self.played.into()]
    }

    /// Every card that this seat has seen in this deal.
    pub fn seen(&self) -> CardSet {
        let seen = self.plays().iter().copied().chain(self.hand.iter());
        seen.fold(CardSet::default().with(self.trump), CardSet::with)
    }

    /// The points that `seat` has taken in this deal.
    pub fn points(&self, seat: Seat) -> u8 {
        self.points[seat.index()]
    }

    /// The cards left to draw, the face-up one included.
    #[inline]
    pub fn stock(&self) -> u8 {
        (self.cards - 2 * HAND).saturating_sub(self.played & !1)
    }

    /// The number of cards that `seat` holds.
    pub fn cards_held(&self, seat: Seat) -> usize {
        self.full_hand() - usize::from(self.led().is_some() && self.turn != Turn::Seat(seat))
    }

    /// The cards in a hand that has not yet played to this trick.
    #[inline]
    pub(crate) fn full_hand(&self) -> usize {
        (usize::from(self.cards / 2) - usize::from(self.played / 2)).min(HAND.into())
    }

    /// Who led trick `number` of this deal, counted from 0, and so took the one before.
    pub(crate) fn leader(&self, number: u8) -> Seat {
        Seat((self.leaders >> (self.played / 2 - number) & 1) as u8)
    }

    /// Who drew the face-up card: the loser of the trick that emptied the stock.
    pub(crate) fn drew_trump(&self) -> Option<Seat> {
        (self.stock() == 0).then(|| self.leader(self.cards / 2 - HAND).other())
    }

    /// The last finished trick's leader, cards and winner. It may be of the deal before.
    pub(crate) fn last_trick(&self) -> Option<(Seat, [Card; 2], Seat)> {
        let Some(number) = (self.played / 2).checked_sub(1) else {
            return self.last_deal.map(|deal| deal.trick);
        };
        let cards = [0, 1].map(|place| self.plays[usize::from(2 * number + place)]);
        Some((self.leader(number), cards, self.leader(number + 1)))
    }
}
