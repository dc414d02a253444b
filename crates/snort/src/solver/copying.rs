//! The copying argument: a side that can answer every move with its mirror image never runs out first.

use crate::board::{Board, indices};
use crate::field::Field;

/// The turns and reflections of a board that undo themselves. Each gives a bit for the image of each
/// square, or none where that is the square itself or beside it.
#[derive(Default)]
pub struct Mirrors(Vec<[u128; 128]>);

impl Mirrors {
    pub fn new(board: &Board) -> Mirrors {
        let (right, top) = (board.size.width - 1, board.size.height - 1);
        let mirror = |way: usize| {
            let mut images = [0; 128];
            for square in indices(board.all) {
                let [x, y] = board.place(square);
                let [x, y] = [
                    [right - x, top - y],
                    [right - x, y],
                    [x, top - y],
                    [y, x],
                    [top - y, right - x],
                ][way];
                images[usize::from(square)] =
                    1 << (y * board.size.width + x) & !board.reach(square);
            }
            images
        };
        Mirrors((0..if right == top { 5 } else { 3 }).map(mirror).collect())
    }

    /// Whether the second side can copy every move of the first, now and to the end.
    #[inline]
    pub fn can_copy(&self, Field([own, other]): Field) -> bool {
        self.0
            .iter()
            .any(|images| indices(own).all(|square| images[usize::from(square & 127)] & other != 0))
    }
}
