//! Which fifth moves are symmetrical. As in renju's practice, it is the shape of the stones that counts,
//! and not its distance from the edges: the axis need not pass through the centre of the board.

use ludoteca_core::{Seat, Square};

use crate::{Gomoku, Position};

/// A point, or an offset: to the right, and up.
pub type Vector = (i32, i32);

pub fn vector(square: Square) -> Vector {
    (square.column.into(), square.row.into())
}

/// A vector under each of the eight rotations and reflections, always in the same order.
pub fn images((x, y): Vector) -> [Vector; 8] {
    [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)]
}

/// The stones of a position, for telling which points are alike in it.
pub struct Shape(Vec<(Vector, Seat)>);

impl Shape {
    pub fn new(game: &Gomoku, position: &Position) -> Shape {
        let stones = game.size.squares().filter_map(|it| Some((vector(it), position.owner(it)?)));
        Shape(stones.collect())
    }

    /// A point's offset from the stones' centre of gravity, which every symmetry of theirs leaves in
    /// place. It is scaled by their number, so that it is whole.
    fn offset(&self, (x, y): Vector) -> Vector {
        self.0.iter().fold((0, 0), |sum, (stone, _)| (sum.0 + x - stone.0, sum.1 + y - stone.1))
    }

    /// Whether a rotation or a reflection that leaves the stones as they are takes `from` to `to`.
    pub fn are_symmetrical(&self, from: Square, to: Square) -> bool {
        let takes =
            |from, to, symmetry: usize| images(self.offset(from))[symmetry] == self.offset(to);
        let keeps_stones = |symmetry| {
            self.0.iter().all(|&(stone, colour)| {
                self.0.iter().any(|&(image, same)| same == colour && takes(stone, image, symmetry))
            })
        };
        (0..8).any(|symmetry| takes(vector(from), vector(to), symmetry) && keeps_stones(symmetry))
    }
}
