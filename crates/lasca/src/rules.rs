//! A game of Lasca: the board, and when the game is over.

use std::borrow::Cow;

use arrayvec::ArrayVec;
use ludoteca_core::{Game, Outcome, Rng, Seat, Seed, Square, Turn};

use crate::board::Board;
use crate::{Column, Move, geometry, openings};

/// The game is drawn after this many plies with no capture and no soldier move.
pub const QUIET_PLY_LIMIT: usize = 100;
/// The game is drawn when a position occurs this many times.
const REPETITION_LIMIT: u8 = 3;

/// Lasca, under one rule for captures.
#[derive(Clone, Debug)]
pub struct Lasca {
    /// Whether a capture ends after one jump.
    pub(crate) single_jump: bool,
}

/// The board, with the history that the draw rules need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    /// A key for each earlier position since the last capture or soldier move. Only officers have
    /// moved in that time, so the keys are relative to the first of those positions, whose key is
    /// 0.
    past: ArrayVec<u64, QUIET_PLY_LIMIT>,
    key: u64,
    /// How often this position has stood on the board, this time included.
    pub(crate) occurrences: u8,
}

impl Position {
    pub(crate) fn new(board: Board) -> Position {
        Position { board, past: ArrayVec::new(), key: 0, occurrences: 1 }
    }

    /// Whether an earlier position can still come again.
    pub(crate) fn may_repeat(&self) -> bool {
        !self.past.is_empty()
    }

    /// The column on `square`, if there is one.
    pub fn column(&self, square: Square) -> Option<Column> {
        let column = self.board.column(geometry::index(square)?);
        (column != Column::NONE).then_some(column)
    }

    /// The plies since the last capture or soldier move.
    pub(crate) fn quiet_plies(&self) -> usize {
        self.past.len()
    }

    /// For each of those earlier positions, the XOR of its columns' keys with those of this
    /// position.
    pub(crate) fn past(&self) -> impl Iterator<Item = u64> {
        self.past.iter().map(|key| key ^ self.key)
    }

    pub(crate) fn is_threefold_repetition(&self) -> bool {
        self.occurrences >= REPETITION_LIMIT
    }

    #[inline]
    fn is_drawn(&self) -> bool {
        self.is_threefold_repetition() || self.past.is_full()
    }
}

impl Game for Lasca {
    type State = Position;
    type View = Position;
    type Move = Move;

    const PERFECT_INFORMATION: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self, _: Seed) -> Position {
        Position::new(Board::start())
    }

    #[inline]
    fn turn(&self, position: &Position) -> Turn {
        if !position.board.has_move() {
            Turn::Over(Outcome::win(position.board.to_move.other()))
        } else if position.is_drawn() {
            Turn::Over(Outcome::NO_WINNER)
        } else {
            Turn::Seat(position.board.to_move)
        }
    }

    #[inline]
    fn play(&self, position: &mut Position, mv: Move) {
        let column = position.board.column(mv.from());
        position.board.play(mv);
        if mv.jumps() == 0 && column.is_officer() {
            position.past.push(position.key);
            position.key ^= column.key(mv.from()) ^ column.key(mv.to());
            let same_side = position.past.iter().rev().skip(1).step_by(2);
            position.occurrences = 1 + same_side.filter(|&&key| key == position.key).count() as u8;
        } else {
            position.past.clear();
            (position.key, position.occurrences) = (0, 1);
        }
    }

    #[inline]
    fn view<'a>(&self, position: &'a Position, _: Option<Seat>) -> Cow<'a, Position> {
        Cow::Borrowed(position)
    }

    #[inline]
    fn legal(&self, position: &Position, out: &mut Vec<Move>) {
        out.clear();
        if !position.is_drawn() {
            position.board.for_each_move(self.single_jump, &mut |mv| out.push(mv));
        }
    }

    fn sample(&self, position: &Position, _: &mut Rng) -> Option<Position> {
        Some(position.clone())
    }

    fn opening(&self, rng: &mut Rng) -> Vec<Move> {
        openings::pick(rng)
    }

    /// The draw rules are a house rule, so perft ignores them.
    fn perft(&self, position: &Position, depth: usize) -> u64 {
        position.board.perft(self.single_jump, depth)
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::Notation;

    use super::*;
    use crate::testing::{GAME, after};

    #[test]
    fn the_third_occurrence_is_a_draw() {
        let corners = "B,-,-,-/-,-,-/-,-,-,-/-,-,-/-,-,-,-/-,-,-/-,-,-,W w";
        let almost = "g1-f2 a7-b6 f2-g1 b6-a7 g1-f2 a7-b6 f2-g1";
        assert_eq!(GAME.turn(&after(corners, almost)), Turn::Seat(Seat::SECOND));
        let drawn = after(corners, &format!("{almost} b6-a7"));
        assert_eq!(GAME.turn(&drawn), Turn::Over(Outcome::NO_WINNER));
        assert_eq!(GAME.perft(&drawn, 1), 1);
    }

    #[test]
    fn a_loss_comes_before_the_hundredth_quiet_ply() {
        let mut position = after("b,-,-,-/-,-,-/W,w,-,-/-,-,-/-,-,-,-/-,-,-/-,-,-,W w", "");
        position.past.extend(1..QUIET_PLY_LIMIT as u64);
        for (text, outcome) in [("a5-b6", Outcome::win(Seat::FIRST)), ("g1-f2", Outcome::NO_WINNER)]
        {
            let mut next = position.clone();
            GAME.play(&mut next, GAME.parse_move(&position, text).unwrap());
            assert_eq!(GAME.turn(&next), Turn::Over(outcome), "{text}");
        }
    }
}
