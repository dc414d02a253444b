//! The input features of the network.
//!
//! Each column has a feature for its guard: its size, and which of its upper pieces are officers. A
//! column with prisoners has a second feature: their number, which of the upper ones are officers,
//! and the class of the guard above them.

use crate::Column;
use crate::board::Board;
use crate::geometry::SQUARES;

/// The number of kinds of guard. A kind is a number of pieces, together with which of the upper
/// ones are officers.
pub const GUARD_KINDS: usize = 22;
/// The number of kinds of prisoners, which are classified in the same way.
pub const PRISONER_KINDS: usize = 14;
/// The number of features for one owner on one square. Each kind of prisoners has six, one for each
/// class of the guard above: one, two or more pieces, with a soldier or an officer on top.
pub const KINDS: usize = GUARD_KINDS + 6 * PRISONER_KINDS;
/// The number of column features.
pub const COLUMN_FEATURES: usize = 2 * SQUARES * KINDS;
/// The number of values of a mobility feature. Larger counts are clamped.
pub const MOBILITY_VALUES: usize = 12;
/// The number of mobility features that a position has.
pub const MOBILITY_FEATURES: usize = 5;

/// Indexed by the number of pieces: the first kind with that number, and a mask of the officer bits
/// that select among those kinds.
const GUARD_ENCODING: [(u32, u32); 6] = [(0, 0), (0, 1), (2, 3), (6, 7), (14, 3), (18, 3)];
const PRISONER_ENCODING: [(u32, u32); 6] = [(0, 0), (0, 1), (2, 3), (6, 3), (10, 1), (12, 1)];

/// The features of a column from White's point of view: one for its guard, and one for its
/// prisoners if it has any.
#[inline(always)]
pub fn column_features(column: Column, square: u8) -> (usize, Option<usize>) {
    let kind = |kinds: [(u32, u32); 6], pieces: u32, officers: u32| {
        let (first, mask) = kinds[pieces.min(5) as usize];
        (first + (officers & mask)) as usize
    };
    let (guard, officers) = (column.guard(), column.officers());
    let first = (column.owner().index() * SQUARES + usize::from(square)) * KINDS;
    let guard_class = (2 * (guard.min(3) - 1) + (officers & 1)) as usize;
    let prisoners = first
        + GUARD_KINDS
        + guard_class * PRISONER_KINDS
        + kind(PRISONER_ENCODING, column.prisoners(), officers >> guard);
    (first + kind(GUARD_ENCODING, guard, officers), (column.prisoners() > 0).then_some(prisoners))
}

/// The same feature from Black's point of view: the board is rotated, and the colours are
/// exchanged.
#[inline]
pub fn flipped(feature: usize) -> usize {
    (2 * SQUARES - 1 - feature / KINDS) * KINDS + feature % KINDS
}

/// One-hot features for five counts: the steps and the safe steps of the side to move, the same for
/// the other side, and the other side's columns that threaten to capture.
#[inline(always)]
pub fn mobility_features(board: &Board) -> [usize; MOBILITY_FEATURES] {
    let (own, other) = (board.mobility(board.to_move), board.mobility(board.to_move.other()));
    let counts =
        [own[0], own[1], other[0], other[1], board.jumpers(board.to_move.other()).count_ones()];
    let mut features = [0; MOBILITY_FEATURES];
    for feature in 0..MOBILITY_FEATURES {
        features[feature] =
            feature * MOBILITY_VALUES + (counts[feature] as usize).min(MOBILITY_VALUES - 1);
    }
    features
}

#[cfg(test)]
mod tests {
    use crate::testing::random_game;

    #[test]
    fn a_step_is_safe_if_no_reply_jumps_the_column_that_made_it() {
        let positions = (0..20).flat_map(|seed| random_game(seed).1);
        for board in positions.map(|it| it.board).filter(|it| it.jumpers(it.to_move) == 0) {
            let steps = board.moves(true);
            let safe = steps.iter().filter(|&&step| {
                let mut next = board;
                next.play(step);
                next.moves(true)
                    .iter()
                    .flat_map(|reply| reply.path())
                    .all(|[over, _]| over != step.to())
            });
            assert_eq!(board.mobility(board.to_move), [steps.len() as u32, safe.count() as u32]);
        }
    }
}
