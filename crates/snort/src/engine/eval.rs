//! Static evaluation from territory and temperature, in hundredths of a move.

use crate::board::{Board, indices};
use crate::territory::Territory;

/// The value of one spare move, such as a saved square.
pub const MOVE_VALUE: i32 = 100;
/// The value of a square that only one side may play, but that the other can still spoil.
const UNSAVED_VALUE: i32 = 65;

/// The first side's lead in territory.
#[inline(always)]
pub fn territory_lead(board: &Board, territory: Territory) -> i32 {
    let ([own, other], saved) = (territory.0, territory.saved(board));
    let lead = |own: u128, other: u128| own.count_ones() as i32 - other.count_ones() as i32;
    UNSAVED_VALUE * lead(own, other) + (MOVE_VALUE - UNSAVED_VALUE) * lead(saved[0], saved[1])
}

/// The score of the first side's move on `square`, for move ordering: its lead after that move.
#[inline(always)]
pub fn move_score(board: &Board, territory: Territory, square: u8) -> i32 {
    territory_lead(board, territory.after(board, square))
}

/// The score for the first side, which is to move: its lead, and about half of what its hottest
/// move gains.
#[inline(always)]
pub fn evaluate(board: &Board, territory: Territory) -> i32 {
    let mut hottest = 0;
    for square in indices(territory.0[0]) {
        hottest =
            hottest.max((board.closed_neighbourhood(square) & territory.0[1]).count_ones() as i32);
    }
    territory_lead(board, territory) + hottest * MOVE_VALUE / 4
}
