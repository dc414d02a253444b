//! The rules of Brisca: the deal, the trick and the match.

use std::borrow::Cow;

use ludoteca_core::{Game, Outcome, Rng, Seat, Seed, Turn};
use serde::{Deserialize, Serialize};

use crate::{Card, CardSet, Hand, Suit};

/// The cards in a hand.
pub const HAND: usize = 3;

/// Brisca under one set of rules.
#[derive(Clone, Debug)]
pub struct Brisca {
    /// The deals that win the match, or `None` for a single deal.
    pub(crate) deals_to_win: Option<u8>,
    /// The cards in the pack.
    pub(crate) cards: u8,
    /// The points from which a deal counts as two.
    pub(crate) double: Option<u8>,
    /// The strength of each rank.
    pub(crate) strength: [u8; 16],
    pub(crate) tie_goes_to_first_seat: bool,
    pub(crate) last_trick_leads: bool,
}

/// A finished trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trick {
    /// Who led.
    pub leader: Seat,
    /// The cards in the order played.
    pub cards: [Card; 2],
    /// Who took it.
    pub winner: Seat,
}

/// What one seat knows: its own hand, and all that was played in the open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) seat: Option<Seat>,
    pub(crate) hand: Hand,
    pub(crate) turn: Turn,
    /// The last card of the stock, which lies face up until it is drawn.
    pub(crate) trump: Card,
    /// Who drew that card.
    pub(crate) drew_trump: Option<Seat>,
    /// The cards not yet drawn, the face-up one included.
    pub(crate) stock: u8,
    /// The cards played in this deal, in order; `played` of them.
    pub(crate) plays: [Card; 40],
    pub(crate) played: u8,
    pub(crate) last_trick: Option<Trick>,
    /// Who led this deal's first trick.
    pub(crate) opener: Seat,
    pub(crate) points: [u8; 2],
    /// The points of the last deal to be finished.
    pub(crate) last_deal: Option<[u8; 2]>,
    pub(crate) deals: [u8; 2],
}

impl View {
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

    /// The card that waits for a reply.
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
}

/// A match in progress, secrets included.
#[derive(Clone, Debug)]
pub struct State {
    /// The view of the seat to move, kept ready so that showing it to a bot copies nothing.
    pub(crate) view: View,
    pub(crate) hands: [Hand; 2],
    /// This deal's pack in order. Its last `view.stock` cards are the stock.
    pub(crate) pack: [Card; 40],
    /// Shuffles the later deals.
    pub(crate) rng: Rng,
}

impl Brisca {
    /// How strong `card` is within its suit, from 0 to 9.
    #[inline]
    pub fn strength(&self, card: Card) -> u8 {
        self.strength[usize::from(card.rank())]
    }

    /// Whether `reply` takes the trick from `led`.
    #[inline]
    pub fn beats(&self, reply: Card, led: Card, trumps: Suit) -> bool {
        let follows = reply.suit() == led.suit();
        follows & (self.strength(reply) > self.strength(led)) | !follows & (reply.suit() == trumps)
    }

    pub(crate) fn pack(&self) -> &'static [Card] {
        &Card::PACK[..self.cards.into()]
    }

    #[inline]
    fn shuffled(&self, rng: &mut Rng) -> [Card; 40] {
        let mut pack = Card::PACK;
        rng.shuffle(&mut pack[..self.cards.into()]);
        pack
    }

    /// The first deal of a match, from `pack`.
    #[inline]
    pub(crate) fn deal(&self, pack: [Card; 40], leader: Seat, rng: Rng) -> State {
        let hand = |turn: usize| pack[turn * HAND..][..HAND].iter().copied().collect();
        let view = View {
            seat: Some(leader),
            hand: hand(0),
            turn: Turn::Seat(leader),
            trump: pack[usize::from(self.cards) - 1],
            drew_trump: None,
            stock: self.cards - 2 * HAND as u8,
            plays: [Card::BLANK; 40],
            played: 0,
            last_trick: None,
            opener: leader,
            points: [0; 2],
            last_deal: None,
            deals: [0; 2],
        };
        State { view, hands: [hand(leader.index()), hand(leader.other().index())], pack, rng }
    }

    /// The public part of playing a card: the trick, its points and the next turn.
    /// Returns the seat that is to move, and whether both seats now draw.
    #[inline]
    pub(crate) fn lay_down(&self, view: &mut View, card: Card) -> (Seat, bool) {
        let mut next = view.seat.unwrap_or(Seat::FIRST).other();
        let mut draws = false;
        if let Some(led) = view.led() {
            let winner = Seat(next.0 ^ u8::from(self.beats(card, led, view.trumps())));
            view.points[winner.index() & 1] += led.points() + card.points();
            view.last_trick = Some(Trick { leader: next, cards: [led, card], winner });
            (next, draws) = (winner, view.stock > 0);
            if draws {
                view.stock -= 2;
                view.drew_trump = (view.stock == 0).then_some(winner.other());
            }
        }
        view.plays[usize::from(view.played)] = card;
        view.played += 1;
        (view.turn, view.seat) = (Turn::Seat(next), Some(next));
        (next, draws)
    }

    /// Scores the deal, and ends the match or deals again.
    fn finish_deal(&self, state: &mut State, last_trick: Seat) {
        let view = &mut state.view;
        let winner = match view.points[0].cmp(&view.points[1]) {
            std::cmp::Ordering::Greater => Some(Seat::FIRST),
            std::cmp::Ordering::Less => Some(Seat::SECOND),
            std::cmp::Ordering::Equal => self.tie_goes_to_first_seat.then_some(Seat::FIRST),
        };
        view.last_deal = Some(view.points);
        if let Some(seat) = winner {
            let is_double = self.double.is_some_and(|from| view.points(seat) >= from);
            view.deals[seat.index()] += 1 + u8::from(is_double);
        }
        if self.deals_to_win.is_none_or(|goal| view.deals.iter().any(|&deals| deals >= goal)) {
            view.turn = Turn::Over(winner.map_or(Outcome::NO_WINNER, Outcome::win));
            return;
        }
        let leader = if self.last_trick_leads { last_trick } else { view.opener.other() };
        let View { last_trick, last_deal, deals, .. } = *view;
        *state = self.deal(self.shuffled(&mut state.rng), leader, state.rng.clone());
        (state.view.last_trick, state.view.last_deal) = (last_trick, last_deal);
        state.view.deals = deals;
    }
}

impl Game for Brisca {
    type State = State;
    type View = View;
    type Move = Card;

    const PERFECT_INFORMATION: bool = false;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self, seed: Seed) -> State {
        let mut rng = seed.rng();
        let leader = Seat(rng.below(2) as u8);
        self.deal(self.shuffled(&mut rng), leader, rng)
    }

    #[inline]
    fn turn(&self, state: &State) -> Turn {
        state.view.turn
    }

    #[inline]
    fn play(&self, state: &mut State, card: Card) {
        let Turn::Seat(seat) = state.view.turn else { return };
        state.hands[seat.index() & 1] = state.view.hand.without(card);
        let top = usize::from(self.cards - state.view.stock);
        let (next, draws) = self.lay_down(&mut state.view, card);
        if draws {
            for (seat, hand) in state.hands.iter_mut().enumerate() {
                *hand = hand.with(HAND - 1, state.pack[top + (seat ^ next.index())]);
            }
        }
        state.view.hand = state.hands[next.index() & 1];
        if state.view.played == self.cards {
            self.finish_deal(state, next);
        }
    }

    #[inline]
    fn view<'a>(&self, state: &'a State, seat: Option<Seat>) -> Cow<'a, View> {
        if seat == state.view.seat {
            return Cow::Borrowed(&state.view);
        }
        let hand = seat.map(|seat| state.hands[seat.index()]).unwrap_or_default();
        Cow::Owned(View { seat, hand, ..state.view.clone() })
    }

    #[inline]
    fn legal(&self, view: &View, out: &mut Vec<Card>) {
        out.clear();
        if view.turn.seat() == view.seat {
            out.extend([0, 1, 2].map(|place| view.hand.card(place)));
            out.truncate(view.hand.len());
        }
    }

    fn sample(&self, view: &View, rng: &mut Rng) -> Option<State> {
        Some(self.redeal(view, rng))
    }

    fn one_round(&self) -> Brisca {
        Brisca { deals_to_win: None, ..self.clone() }
    }
}
