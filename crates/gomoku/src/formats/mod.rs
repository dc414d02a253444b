//! The files of other Gomoku programs.

pub mod psq;
pub mod sgf;

use ludoteca_core::{Size, Square};

/// The point at `x` and `y`, counted from 0 and from the top left, if it is on the board.
fn square(x: u8, y: u8, size: Size) -> Option<Square> {
    size.step(Square::new(0, size.height - 1), (x.into(), -i32::from(y)))
}

/// The `x` and `y` of a move that was played on a board of `size`.
fn point(text: &str, size: Size) -> [u8; 2] {
    let square = Square::parse(text, size).expect("a move that was played is a square");
    [square.column, size.height - 1 - square.row]
}
