//! Guesses from territory and temperature, in hundredths of a move.

use crate::board::{Board, indices};
use crate::field::Field;

/// A move in hand.
pub const MOVE: i32 = 100;
/// A square that is one side's alone, but can still be spoiled.
const CLAIM: i32 = 65;

/// The first side's lead in territory.
#[inline(always)]
pub fn territory(board: &Board, field: Field) -> i32 {
    let ([own, other], saved) = (field.0, field.saved(board));
    let lead = |own: u128, other: u128| own.count_ones() as i32 - other.count_ones() as i32;
    CLAIM * lead(own, other) + (MOVE - CLAIM) * lead(saved[0], saved[1])
}

/// How good the first side's move on `square` looks, beside its others.
#[inline(always)]
pub fn gain(board: &Board, field: Field, square: u8) -> i32 {
    territory(board, field.after(board, square))
}

/// What the field will come to for the first side, to move: the territory, and half of the hottest move.
#[inline(always)]
pub fn outlook(board: &Board, field: Field) -> i32 {
    let mut hottest = 0;
    for square in indices(field.0[0]) {
        hottest = hottest.max((board.reach(square) & field.0[1]).count_ones() as i32);
    }
    territory(board, field) + hottest * MOVE / 4
}
