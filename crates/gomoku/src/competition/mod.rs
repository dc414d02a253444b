//! Gomoku as competitions play it: with an opening rule, and with passing.
//!
//! [`Gomoku`] knows only colours and stones. This wraps it, and adds the seats that hold the colours and
//! the moves that are not stones.

mod bots;
mod coach;
mod listing;
mod motifs;
mod names;
mod notation;
mod observed;
mod opening_rule;
pub(crate) mod position_text;
pub(crate) mod scene;
mod symmetry;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use arrayvec::ArrayVec;
use ludoteca_core::{Game, Outcome, Rng, Seat, Seed, Square, Turn};

use self::names::NamedOpening;
pub use self::opening_rule::Stage;
use self::opening_rule::{MAX_OFFERS, OpeningRule};
use crate::rules::Rule;
use crate::{Gomoku, Position};

pub(crate) const BLACK: Seat = Seat::FIRST;
pub(crate) const WHITE: Seat = Seat::SECOND;
/// In renju a player may pass once so many stones stand.
const STONES_BEFORE_PASSING: usize = 6;

/// Gomoku with an opening rule and with passing. The players may exchange colours, so a seat is not a colour.
#[derive(Clone, Debug)]
pub struct CompetitionGomoku {
    gomoku: Gomoku,
    opening: OpeningRule,
    /// Whether a player may pass under any rule, and from the first move after the opening.
    has_free_passes: bool,
}

/// A move of [`CompetitionGomoku`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// A stone, a fifth move that is offered, or the offer that is picked.
    Point(Square),
    /// No stone.
    Pass,
    /// The mover plays Black from here on.
    TakeBlack,
    /// The mover plays White from here on.
    TakeWhite,
    /// In swap2, the mover will add two stones and hand the choice of colour back.
    AddTwo,
    /// Black is to offer so many fifth moves.
    Declare(u8),
}

/// The stones, who has which colour, and how far the opening has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    position: Position,
    stage: Stage,
    /// How many fifth moves are to be offered, from when that is declared until one is picked.
    declared: u8,
    offers: ArrayVec<Square, { MAX_OFFERS as usize }>,
    /// Whether seat 1 has Black.
    is_swapped: bool,
    /// The passes since the last stone.
    passes: u8,
    name: Option<NamedOpening>,
}

impl State {
    /// The stones. There Black is always seat 0.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What is to be done next.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The fifth moves that have been offered, until one is picked.
    pub fn offers(&self) -> &[Square] {
        &self.offers
    }

    /// The colour that `seat` has now: seat 0 stands for Black, and seat 1 for White.
    #[inline]
    pub fn colour(&self, seat: Seat) -> Seat {
        Seat(seat.0 ^ u8::from(self.is_swapped))
    }

    /// The seat that has `colour` now.
    #[inline]
    pub(crate) fn holder(&self, colour: Seat) -> Seat {
        self.colour(colour)
    }
}

impl CompetitionGomoku {
    /// The same board and rule, with a free opening and no passing.
    pub fn gomoku(&self) -> &Gomoku {
        &self.gomoku
    }

    #[inline]
    fn stones(&self, state: &State) -> usize {
        self.gomoku.size.area() - state.position.vacant()
    }

    #[inline]
    fn has_passing(&self) -> bool {
        self.has_free_passes || self.gomoku.rule == Rule::Renju
    }

    #[inline]
    fn may_pass(&self, state: &State) -> bool {
        self.has_passing()
            && state.stage == Stage::Play
            && (self.has_free_passes || self.stones(state) >= STONES_BEFORE_PASSING)
    }

    /// Whether [`Gomoku`] plays these rules too, but for renju's pass. Then the actions are only the
    /// points, and a random move is never a pass, so that a seed gives the same game in both types.
    #[inline]
    fn is_plain(&self) -> bool {
        self.opening == OpeningRule::Free && !self.has_free_passes
    }

    /// The colour of the player who acts next.
    #[inline]
    fn actor(&self, state: &State) -> Seat {
        match state.stage {
            Stage::Play => state.position.to_move,
            stage => self.opening.actor(stage, self.stones(state)),
        }
    }

    /// The points that may be named in the opening, in reading order.
    fn opening_points(&self, state: &State) -> Vec<Square> {
        let is_allowed = |&square: &Square| self.check_point(state, square).is_ok();
        self.gomoku.size.squares().filter(is_allowed).collect()
    }

    fn state_of(&self, position: Position, stage: Stage) -> State {
        let (offers, name) = (ArrayVec::new(), self.opening_name(&position));
        State { position, stage, declared: 0, offers, is_swapped: false, passes: 0, name }
    }

    #[inline]
    fn place(&self, state: &mut State, square: Square) {
        self.gomoku.play(&mut state.position, square);
        state.passes = 0;
        if self.stones(state) == names::STONES {
            state.name = self.opening_name(&state.position);
        }
    }

    fn play_opening(&self, state: &mut State, mv: Move) {
        match (state.stage, mv) {
            (Stage::Offer, Move::Point(square)) => {
                state.offers.push(square);
                if state.offers.len() < state.declared.into() {
                    return;
                }
            }
            (_, Move::Point(square)) => {
                self.place(state, square);
                (state.declared, state.offers) = (0, ArrayVec::new());
            }
            (_, Move::TakeBlack) => state.is_swapped ^= self.actor(state) != BLACK,
            (_, Move::TakeWhite) => state.is_swapped ^= self.actor(state) != WHITE,
            (_, Move::Declare(count)) => state.declared = count,
            (_, Move::AddTwo | Move::Pass) => {}
        }
        state.stage = self.opening.stage_after(state.stage, mv, self.stones(state));
    }
}

impl Game for CompetitionGomoku {
    type State = State;
    type View = State;
    type Move = Move;

    const PERFECT_INFORMATION: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self, seed: Seed) -> State {
        self.state_of(self.gomoku.start(seed), self.opening.first_stage())
    }

    #[inline]
    fn turn(&self, state: &State) -> Turn {
        match self.gomoku.turn(&state.position) {
            Turn::Seat(_) if state.passes < 2 => Turn::Seat(state.holder(self.actor(state))),
            Turn::Seat(_) | Turn::Over(Outcome::NO_WINNER) => Turn::Over(Outcome::NO_WINNER),
            Turn::Over(outcome) => {
                let winner = if outcome.is_won_by(BLACK) { BLACK } else { WHITE };
                Turn::Over(Outcome::win(state.holder(winner)))
            }
        }
    }

    #[inline]
    fn play(&self, state: &mut State, mv: Move) {
        match (state.stage, mv) {
            (Stage::Play, Move::Point(square)) => self.place(state, square),
            (Stage::Play, _) => {
                self.gomoku.pass(&mut state.position);
                state.passes += 1;
            }
            _ => self.play_opening(state, mv),
        }
    }

    #[inline]
    fn view<'a>(&self, state: &'a State, _: Option<Seat>) -> Cow<'a, State> {
        Cow::Borrowed(state)
    }

    fn legal(&self, state: &State, out: &mut Vec<Move>) {
        out.clear();
        if self.turn(state).seat().is_none() {
            return;
        }
        let mut points = Vec::new();
        match state.stage {
            Stage::Play => self.gomoku.legal(&state.position, &mut points),
            _ => points = self.opening_points(state),
        }
        out.extend(points.into_iter().map(Move::Point));
        out.extend(self.opening.choices(state.stage, self.stones(state)));
        out.extend(self.may_pass(state).then_some(Move::Pass));
    }

    fn sample(&self, state: &State, _: &mut Rng) -> Option<State> {
        Some(state.clone())
    }

    #[inline]
    fn random_move(&self, state: &State, rng: &mut Rng, scratch: &mut Vec<Move>) -> Move {
        if self.is_plain() {
            return Move::Point(self.gomoku.random_move(&state.position, rng, &mut Vec::new()));
        }
        self.legal(state, scratch);
        rng.pick(scratch)
    }

    /// Under an opening rule the players make the opening themselves.
    fn opening(&self, rng: &mut Rng) -> Vec<Move> {
        match self.opening {
            OpeningRule::Free => self.gomoku.opening(rng).into_iter().map(Move::Point).collect(),
            _ => Vec::new(),
        }
    }
}
