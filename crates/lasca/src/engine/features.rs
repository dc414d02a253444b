//! What the network is told of a position.
//!
//! A column has a row for its guard, by its depth and the ranks of its upper pieces. With prisoners it
//! has another for them, by their number and upper ranks, and by what holds them down.

use crate::Column;
use crate::board::Board;
use crate::geometry::SQUARES;

/// The kinds of guard.
pub const GUARDS: usize = 22;
/// The kinds of prisoners.
pub const PRISONERS: usize = 14;
/// The rows of one side on one square. Prisoners lie under a soldier or an officer, and under one, two or
/// more guards.
pub const KINDS: usize = GUARDS + 6 * PRISONERS;
/// The rows of the network.
pub const ROWS: usize = 2 * SQUARES * KINDS;
/// The values that each sign can have.
pub const SIGN_VALUES: usize = 12;
/// How many signs a position has.
pub const SIGNS: usize = 5;

/// By the number of pieces: the first of their kinds, and the ranks that tell those apart.
const GUARD_KINDS: [(u32, u32); 6] = [(0, 0), (0, 1), (2, 3), (6, 7), (14, 3), (18, 3)];
const PRISONER_KINDS: [(u32, u32); 6] = [(0, 0), (0, 1), (2, 3), (6, 3), (10, 1), (12, 1)];

/// The rows of a column as White sees it: its guard's, and perhaps its prisoners'.
#[inline(always)]
pub fn rows(column: Column, square: u8) -> (usize, Option<usize>) {
    let kind = |kinds: [(u32, u32); 6], pieces: u32, ranks: u32| {
        let (first, mask) = kinds[pieces.min(5) as usize];
        (first + (ranks & mask)) as usize
    };
    let (guard, ranks) = (column.guard(), column.ranks());
    let first = (column.owner().index() * SQUARES + usize::from(square)) * KINDS;
    let lid = (2 * (guard.min(3) - 1) + (ranks & 1)) as usize;
    let prisoners =
        first + GUARDS + lid * PRISONERS + kind(PRISONER_KINDS, column.prisoners(), ranks >> guard);
    (first + kind(GUARD_KINDS, guard, ranks), (column.prisoners() > 0).then_some(prisoners))
}

/// A row as Black sees it: with the board turned, and the colours exchanged.
#[inline]
pub fn turned(row: usize) -> usize {
    (2 * SQUARES - 1 - row / KINDS) * KINDS + row % KINDS
}

/// The steps and the safe steps of the side to move and of the other, and the other's columns that
/// threaten to capture. Each comes as a row of its own.
#[inline(always)]
pub fn signs(board: &Board) -> [usize; SIGNS] {
    let (own, other) = (board.mobility(board.to_move), board.mobility(board.to_move.other()));
    let counts =
        [own[0], own[1], other[0], other[1], board.jumpers(board.to_move.other()).count_ones()];
    let mut rows = [0; SIGNS];
    for sign in 0..SIGNS {
        rows[sign] = sign * SIGN_VALUES + (counts[sign] as usize).min(SIGN_VALUES - 1);
    }
    rows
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
