//! The copying strategy: a side that can answer every move with its mirror image never runs out of
//! moves first.

use crate::board::{Board, indices};
use crate::territory::Territory;

/// The rotations and reflections of the board that are their own inverse. Each maps a square to the
/// bit of its image, or to 0 if the image is the square itself or next to it.
#[derive(Default)]
pub struct Symmetries(Vec<[u128; 128]>);

impl Symmetries {
    pub fn new(board: &Board) -> Symmetries {
        let (right, top) = (board.size.width - 1, board.size.height - 1);
        let symmetry = |index: usize| {
            let mut images = [0; 128];
            for square in indices(board.all) {
                let [x, y] = board.coordinates(square);
                let [x, y] = [
                    [right - x, top - y],
                    [right - x, y],
                    [x, top - y],
                    [y, x],
                    [top - y, right - x],
                ][index];
                images[usize::from(square)] =
                    1 << (y * board.size.width + x) & !board.closed_neighbourhood(square);
            }
            images
        };
        Symmetries((0..if right == top { 5 } else { 3 }).map(symmetry).collect())
    }

    /// Whether the second side can copy every move of the first, until the end of the game.
    #[inline]
    pub fn can_copy(&self, Territory([own, other]): Territory) -> bool {
        self.0
            .iter()
            .any(|images| indices(own).all(|square| images[usize::from(square & 127)] & other != 0))
    }
}
