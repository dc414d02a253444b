//! What one seat knows. Little is stored, since most of it follows from the cards played.

use ludoteca_core::{Seat, Turn};

use crate::{Card, CardSet, Hand, Suit};

/// Stands for the seat of a spectator.
pub const NOBODY: Seat = Seat(u8::MAX);

/// A finished trick. It has a card for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinishedTrick {
    pub leader: Seat,
    pub cards: [Card; 4],
    pub winner: Seat,
}

/// How a deal ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealEnd {
    pub points: [u8; 4],
    pub trick: FinishedTrick,
}

/// What one seat knows: its own hand, and all that was done in the open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) seat: Seat,
    pub(crate) hand: Hand,
    pub(crate) turn: Turn,
    pub(crate) seats: u8,
    /// The cards in the pack, and in a hand as it is dealt.
    pub(crate) cards: u8,
    pub(crate) dealt: u8,
    /// The last card of the pack, which lies face up until it is drawn.
    pub(crate) trump: Card,
    /// The cards played in this deal, in order. There are `played` of them, and the last `on_table`
    /// are the current trick.
    pub(crate) plays: [Card; 40],
    pub(crate) played: u8,
    pub(crate) on_table: u8,
    /// The leader of each trick in two bits, with the latest in the lowest bits. The winner of a
    /// trick leads the next.
    pub(crate) leaders: u64,
    pub(crate) points: [u8; 4],
    /// Who took which face-up card in exchange. That can happen twice: for the 7, and for the 2.
    pub(crate) swaps: [(Seat, Card); 2],
    pub(crate) last_deal: Option<DealEnd>,
    pub(crate) deals: [u8; 4],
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

    /// The cards of the trick in progress.
    #[inline]
    pub fn trick(&self) -> &[Card] {
        &self.plays[usize::from(self.played - self.on_table)..self.played.into()]
    }

    /// The card that was led to the trick in progress.
    #[inline]
    pub fn led(&self) -> Option<Card> {
        (self.on_table > 0).then(|| self.plays[usize::from(self.played - self.on_table)])
    }

    /// The cards played in this deal, in order.
    #[inline]
    pub fn plays(&self) -> &[Card] {
        &self.plays[..self.played.into()]
    }

    /// Every card that this seat has seen in this deal.
    pub fn seen(&self) -> CardSet {
        let swapped = self.swaps().map(|(_, card)| card);
        self.plays()
            .iter()
            .copied()
            .chain(self.hand.iter())
            .chain(swapped)
            .chain([self.trump])
            .collect()
    }

    /// The cards that everyone saw `seat` take, and that it has not played.
    pub fn shown(&self, seat: Seat) -> CardSet {
        let swapped = self.swaps().filter(|&(by, _)| by == seat).map(|(_, card)| card);
        let taken: CardSet =
            swapped.chain((self.drew_trump() == Some(seat)).then_some(self.trump)).collect();
        if taken.is_empty() { taken } else { taken - self.plays().iter().copied().collect() }
    }

    /// The points of the tricks that `seat` has taken in this deal.
    pub fn points(&self, seat: Seat) -> u8 {
        self.points[seat.index()]
    }

    /// The cards left to draw, the face-up one included.
    #[inline]
    pub fn stock(&self) -> u8 {
        (self.cards - self.seats * self.dealt).saturating_sub(self.played - self.on_table)
    }

    /// The number of cards that `seat` holds.
    pub fn cards_held(&self, seat: Seat) -> usize {
        let place = (seat.0 + self.seats - self.leader(self.tricks()).0) % self.seats;
        self.full_hand() - usize::from(place < self.on_table)
    }

    /// The cards in a hand that has not yet played to this trick.
    #[inline]
    pub(crate) fn full_hand(&self) -> usize {
        (self.cards / self.seats - self.tricks()).min(self.dealt).into()
    }

    /// The tricks finished in this deal.
    #[inline]
    pub(crate) fn tricks(&self) -> u8 {
        self.played / self.seats
    }

    /// The seat that is `places` after `seat`. `places` must not exceed the number of seats.
    #[inline]
    pub(crate) fn after(&self, seat: Seat, places: u8) -> Seat {
        let place = seat.0 + places;
        Seat(if place >= self.seats { place - self.seats } else { place })
    }

    pub(crate) fn swaps(&self) -> impl Iterator<Item = (Seat, Card)> + use<> {
        self.swaps.into_iter().filter(|&(_, card)| card != Card::BLANK)
    }

    /// The leader of trick `number` of this deal, counted from 0. That seat took the trick before.
    #[inline]
    pub(crate) fn leader(&self, number: u8) -> Seat {
        Seat((self.leaders >> (2 * (self.tricks() - number)) & 3) as u8)
    }

    pub(crate) fn has_won_a_trick(&self, seat: Seat) -> bool {
        (1..=self.tricks()).any(|number| self.leader(number) == seat)
    }

    /// The number of the first trick that is played with no stock.
    pub(crate) fn first_without_stock(&self) -> u8 {
        self.cards / self.seats - self.dealt
    }

    /// The seat that got the last card of the pack: the last to draw or, in a game with no stock,
    /// the dealer.
    pub(crate) fn drew_trump(&self) -> Option<Seat> {
        (self.stock() == 0)
            .then(|| self.after(self.leader(self.first_without_stock()), self.seats - 1))
    }

    /// The last finished trick. It may belong to the previous deal.
    pub(crate) fn last_trick(&self) -> Option<FinishedTrick> {
        let Some(number) = self.tricks().checked_sub(1) else {
            return self.last_deal.map(|deal| deal.trick);
        };
        let (mut cards, seats) = ([Card::BLANK; 4], usize::from(self.seats));
        cards[..seats].copy_from_slice(&self.plays[seats * usize::from(number)..][..seats]);
        Some(FinishedTrick { leader: self.leader(number), cards, winner: self.leader(number + 1) })
    }
}
