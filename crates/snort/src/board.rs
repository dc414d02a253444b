//! Sets of squares as bits of a `u128`. Bit `row * width + column` is that square.

use std::sync::Arc;

use ludoteca_core::{Size, Square};

/// The most squares on a board.
pub const MAX_SQUARES: usize = 121;

/// The shape of a board.
#[derive(Clone, Debug)]
pub struct Board {
    pub size: Size,
    pub all: u128,
    left_edge: u128,
    right_edge: u128,
    /// For each square, itself and its neighbours.
    closed_neighbourhoods: Arc<[u128; 128]>,
    /// For each square, its column and row.
    coordinates: Arc<[[u8; 2]; 128]>,
}

impl Board {
    pub fn new(size: Size) -> Board {
        let left_edge = (0..size.height).fold(0, |set, row| set | 1 << (row * size.width));
        let right_edge = left_edge << (size.width - 1);
        let coordinates =
            Arc::new(std::array::from_fn(|at| [at as u8 % size.width, at as u8 / size.width]));
        let board = Board {
            size,
            all: (1 << size.area()) - 1,
            left_edge,
            right_edge,
            closed_neighbourhoods: Arc::new([0; 128]),
            coordinates,
        };
        Board {
            closed_neighbourhoods: Arc::new(std::array::from_fn(|at| {
                1 << at | board.neighbours(1 << at)
            })),
            ..board
        }
    }

    /// A square and its neighbours: the squares that a stone there closes to the enemy.
    #[inline(always)]
    pub fn closed_neighbourhood(&self, index: u8) -> u128 {
        self.closed_neighbourhoods[usize::from(index & 127)]
    }

    /// The column and the row of a square.
    #[inline(always)]
    pub fn coordinates(&self, index: u8) -> [u8; 2] {
        self.coordinates[usize::from(index & 127)]
    }

    #[inline]
    pub fn index(&self, square: Square) -> u8 {
        square.row * self.size.width + square.column
    }

    #[inline]
    pub fn bit(&self, square: Square) -> u128 {
        1 << self.index(square)
    }

    pub fn square(&self, index: u8) -> Square {
        Square::new(index % self.size.width, index / self.size.width)
    }

    pub fn squares(&self, set: u128) -> Vec<Square> {
        indices(set).map(|index| self.square(index)).collect()
    }

    /// The squares that are orthogonally adjacent to any square of `set`.
    #[inline(always)]
    pub fn neighbours(&self, set: u128) -> u128 {
        let across = (set & !self.left_edge) >> 1 | (set & !self.right_edge) << 1;
        (across | set >> (self.size.width & 15) | set << (self.size.width & 15)) & self.all
    }

    /// The one, two or four central squares.
    pub fn centre(&self) -> u128 {
        let middle = |at: u8, side: u8| at == side / 2 || at == (side - 1) / 2;
        let Size { width, height } = self.size;
        let central =
            self.size.squares().filter(|s| middle(s.column, width) && middle(s.row, height));
        central.fold(0, |set, square| set | self.bit(square))
    }
}

/// The bits of `set`, lowest first.
#[inline]
pub fn indices(mut set: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(index)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_by_shifting_are_the_plain_ones_on_every_board() {
        let sizes = (1..=12).flat_map(|width| (1..=12).map(move |height| Size::new(width, height)));
        for size in sizes.filter(|size| size.area() <= MAX_SQUARES) {
            let board = Board::new(size);
            for square in size.squares() {
                let steps = [(0, -1), (-1, 0), (1, 0), (0, 1)];
                let plain: Vec<_> = steps.iter().filter_map(|&by| size.step(square, by)).collect();
                assert_eq!(board.squares(board.neighbours(board.bit(square))), plain);
            }
        }
    }

    #[test]
    fn a_board_has_one_two_or_four_central_squares() {
        let centre = |width, height| {
            let board = Board::new(Size::new(width, height));
            format!("{:?}", board.squares(board.centre()))
        };
        assert_eq!(
            [centre(7, 7), centre(4, 3), centre(8, 8)],
            ["[d4]", "[b2, c2]", "[d4, e4, d5, e5]"]
        );
    }
}
