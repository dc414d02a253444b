//! The opening that the coach does not scold: the one that Lasker's booklet of 1911 teaches.

use crate::board::Board;
use crate::{Move, geometry};

/// As far as the booklet's first two games agree.
const LINE: &str = "c3-d4 e5xc3 b2xd4 f6-e5 d4xf6 g7xe5 e3-d4 c5xe3 f2xd4 b6-c5 d4xb6 a7xc5";

/// Whether a move is one of that line, or of its mirror image.
pub fn holds(board: &Board, mv: Move) -> bool {
    let mut now = Board::start();
    LINE.split(' ').any(|text| {
        let next =
            now.moves(true).into_iter().find(|it| it.to_string() == text).expect("it is legal");
        let is_it =
            geometry::symmetries().any(|it| now.image(it) == *board && next.image(it) == mv);
        now.play(next);
        is_it
    })
}
