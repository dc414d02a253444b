//! Guesses from territory and temperature, in hundredths of a move.

use crate::board::{Board, indices};
use crate::field::Field;

/// A move in hand.
pub const MOVE: i32 = 100;

/// The first side's lead in territory. A square that is one side's alone, but can be spoiled, is worth
/// about half a move.
#[inline(always)]
pub fn territory(board: &Board, field: Field) -> i32 {
    let ([own, other], saved) = (field.0, field.saved(board));
    let lead = |own: u128, other: u128| own.count_ones() as i32 - other.count_ones() as i32;
    let open = crate::knob(3, 55);
    open * lead(own, other) + (MOVE - open) * lead(saved[0], saved[1])
}

/// How good the first side's move on `square` looks, beside its others.
#[inline(always)]
pub fn gain(board: &Board, field: Field, square: u8) -> i32 {
    let next = field.after(board, square);
    let exposed = board.reach(square) & next.0[0] & !field.0[1];
    let stolen = board.reach(square) & field.0[1] & !field.0[0];
    let threats = board.beside(board.reach(square) & next.0[0]) & next.0[1];
    territory(board, next)
        + crate::knob(4, 0) * exposed.count_ones() as i32
        + crate::knob(5, 0) * stolen.count_ones() as i32
        + crate::knob(6, 0) * threats.count_ones() as i32
        + crate::knob(7, 0) * (field.0[1] >> square & 1) as i32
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
