//! The rules of Brisca: the deal, the trick and the match.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::hint::select_unpredictable;

use ludoteca_core::{Game, Outcome, Rng, Seat, Seed, Turn};

use crate::ranking::Ranking;
use crate::view::{DealEnd, HAND, NOBODY};
use crate::{Card, Hand, Suit, View};

/// Brisca under one set of rules.
#[derive(Clone, Debug)]
pub struct Brisca {
    /// The deals that win the match, or `None` for a single deal.
    pub(crate) deals_to_win: Option<u8>,
    /// The cards in the pack.
    pub(crate) cards: u8,
    /// The points from which a deal counts as two.
    pub(crate) double: Option<u8>,
    pub(crate) ranking: &'static Ranking,
    pub(crate) tie_goes_to_first_seat: bool,
    pub(crate) last_trick_leads: bool,
}

/// A match in progress, secrets included.
#[derive(Clone, Debug)]
pub struct State {
    /// The view of the seat to move, kept ready so that showing it to a bot copies nothing.
    pub(crate) view: View,
    /// The hand of the other seat.
    pub(crate) waiting: Hand,
    /// This deal's pack in order. Its last `view.stock()` cards are the stock.
    pub(crate) pack: [Card; 40],
    /// Shuffles the later deals.
    pub(crate) rng: Rng,
}

impl Brisca {
    /// How strong `card` is within its suit, from 0 to 9.
    #[inline]
    pub fn strength(&self, card: Card) -> u8 {
        self.ranking.strength(card)
    }

    /// Whether `reply` takes the trick from `led`.
    #[inline]
    pub fn beats(&self, reply: Card, led: Card, trumps: Suit) -> bool {
        self.ranking.beats(reply, led, trumps)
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
        let hand = |cards: &[Card]| cards[..HAND.into()].iter().copied().collect();
        let view = View {
            seat: leader,
            hand: hand(&pack),
            turn: Turn::Seat(leader),
            cards: self.cards,
            trump: pack[usize::from(self.cards) - 1],
            plays: [Card::BLANK; 40],
            played: 0,
            leaders: leader.0.into(),
            points: [0; 2],
            last_deal: None,
            deals: [0; 2],
        };
        State { view, waiting: hand(&pack[HAND.into()..]), pack, rng }
    }

    /// The public part of playing a card: the trick, its points and the next turn.
    /// The mover's view becomes the next seat's, but for the hand.
    #[inline(always)]
    pub(crate) fn lay_down(&self, view: &mut View, card: Card) {
        let mut next = view.seat.other();
        if let Some(led) = view.led() {
            next.0 ^= u8::from(self.beats(card, led, view.trumps()));
            let points = u16::from(led.points() + card.points()) << (8 * next.0);
            view.points = (u16::from_le_bytes(view.points) + points).to_le_bytes();
            view.leaders = view.leaders << 1 | u32::from(next.0);
        }
        let played = view.played;
        view.plays[usize::from(played)] = card;
        (view.played, view.turn, view.seat) = (played + 1, Turn::Seat(next), next);
    }

    /// Scores the deal, and ends the match or deals again.
    fn finish_deal(&self, state: &mut State) {
        let view = &mut state.view;
        let winner = match view.points[0].cmp(&view.points[1]) {
            Ordering::Greater => Some(Seat::FIRST),
            Ordering::Less => Some(Seat::SECOND),
            Ordering::Equal => self.tie_goes_to_first_seat.then_some(Seat::FIRST),
        };
        view.last_deal = view.last_trick().map(|trick| DealEnd { points: view.points, trick });
        if let Some(seat) = winner {
            let is_double = self.double.is_some_and(|from| view.points(seat) >= from);
            view.deals[seat.index()] += 1 + u8::from(is_double);
        }
        if self.deals_to_win.is_none_or(|goal| view.deals.iter().any(|&deals| deals >= goal)) {
            view.turn = Turn::Over(winner.map_or(Outcome::NO_WINNER, Outcome::win));
            return;
        }
        let leader = if self.last_trick_leads { view.seat } else { view.leader(0).other() };
        let View { last_deal, deals, .. } = *view;
        *state = self.deal(self.shuffled(&mut state.rng), leader, state.rng.clone());
        (state.view.last_deal, state.view.deals) = (last_deal, deals);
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

    #[inline(always)]
    fn play(&self, state: &mut State, card: Card) {
        let View { seat: mover, played, .. } = state.view;
        let (rest, other) = (state.view.hand.without(card), state.waiting);
        self.lay_down(&mut state.view, card);
        if played % 2 == 0 {
            (state.view.hand, state.waiting) = (other, rest);
            return;
        }
        // Who takes a trick is a coin toss to the processor, so this must not be a branch.
        let has_won = state.view.seat == mover;
        let mut winner = select_unpredictable(has_won, rest, other);
        let mut loser = select_unpredictable(has_won, other, rest);
        let top = played - 1 + 2 * HAND;
        if top < self.cards {
            winner = winner.with(HAND as usize - 1, state.pack[usize::from(top)]);
            loser = loser.with(HAND as usize - 1, state.pack[usize::from(top) + 1]);
        }
        (state.view.hand, state.waiting) = (winner, loser);
        if played + 1 == self.cards {
            self.finish_deal(state);
        }
    }

    #[inline]
    fn view<'a>(&self, state: &'a State, seat: Option<Seat>) -> Cow<'a, View> {
        if seat == Some(state.view.seat) {
            return Cow::Borrowed(&state.view);
        }
        let hand = seat.map(|_| state.waiting).unwrap_or_default();
        Cow::Owned(View { seat: seat.unwrap_or(NOBODY), hand, ..state.view.clone() })
    }

    #[inline]
    fn legal(&self, view: &View, out: &mut Vec<Card>) {
        out.clear();
        if view.turn == Turn::Seat(view.seat) {
            out.extend(view.hand.iter());
        }
    }

    #[inline]
    fn random_move(&self, view: &View, rng: &mut Rng, _: &mut Vec<Card>) -> Card {
        view.hand.card(rng.below(view.full_hand()))
    }

    fn sample(&self, view: &View, rng: &mut Rng) -> Option<State> {
        Some(self.redeal(view, rng))
    }

    fn one_round(&self) -> Brisca {
        Brisca { deals_to_win: None, ..self.clone() }
    }
}
