//! A board as sets of squares. Bit `row * width + column` is that square.

use std::sync::Arc;

use ludoteca_core::{Size, Square};

use crate::bitboard::Bitboard;

/// The most squares on a board.
pub const MAX_SQUARES: usize = 121;

/// The shape of a board.
#[derive(Clone, Debug)]
pub struct Board<B = u128> {
    pub size: Size,
    pub all: B,
    left_edge: B,
    right_edge: B,
    /// For each square, itself and its neighbours.
    closed_neighbourhoods: Arc<[B; 128]>,
    /// For each square, its column and row.
    coordinates: Arc<[[u8; 2]; 128]>,
    /// Every hash of a territory depends on it, so that a proof can be repeated with other keys.
    pub key_seed: u64,
}

impl<B: Bitboard> Board<B> {
    /// A square and its neighbours: the squares that a stone there closes to the enemy.
    #[inline(always)]
    pub fn closed_neighbourhood(&self, index: u8) -> B {
        self.closed_neighbourhoods[usize::from(index & 127)]
    }

    /// The column and the row of a square.
    #[inline(always)]
    pub fn coordinates(&self, index: u8) -> [u8; 2] {
        self.coordinates[usize::from(index & 127)]
    }

    /// `set`, moved one square in each of the four directions. A bit may then lie beyond the last row.
    #[inline(always)]
    fn shifts(&self, set: B) -> [B; 4] {
        let width = self.size.width & 15;
        [(set & !self.left_edge) >> 1, (set & !self.right_edge) << 1, set >> width, set << width]
    }

    /// The squares that are orthogonally adjacent to any square of `set`.
    #[inline(always)]
    pub fn neighbours(&self, set: B) -> B {
        let [west, east, south, north] = self.shifts(set);
        (west | east | south | north) & self.all
    }

    /// The squares that are adjacent to at least one, two, three and four squares of `set`.
    #[inline(always)]
    pub fn by_neighbours(&self, set: B) -> [B; 4] {
        let [west, east, south, north] = self.shifts(set);
        let ([across, along], both) = ([west | east, south | north], [west & east, south & north]);
        [
            (across | along) & self.all,
            both[0] | both[1] | across & along,
            both[0] & along | both[1] & across,
            both[0] & both[1],
        ]
    }
}

impl Board {
    pub fn new(size: Size) -> Board {
        let left_edge = (0..size.height).fold(0, |set, row| set | 1 << (row * size.width));
        let right_edge = left_edge << (size.width - 1);
        let coordinates =
            Arc::new(std::array::from_fn(|at| [at as u8 % size.width, at as u8 / size.width]));
        let board: Board = Board {
            size,
            all: (1 << size.area()) - 1,
            left_edge,
            right_edge,
            closed_neighbourhoods: Arc::new([0; 128]),
            coordinates,
            key_seed: 0,
        };
        Board {
            closed_neighbourhoods: Arc::new(std::array::from_fn(|at| {
                1 << at | board.neighbours(1 << at)
            })),
            ..board
        }
    }

    /// The same board in 64 bits, if it fits.
    pub fn narrowed(&self) -> Option<Board<u64>> {
        Some(Board {
            size: self.size,
            all: self.all.try_into().ok()?,
            left_edge: self.left_edge as u64,
            right_edge: self.right_edge as u64,
            closed_neighbourhoods: Arc::new(self.closed_neighbourhoods.map(u64::truncated)),
            coordinates: self.coordinates.clone(),
            key_seed: self.key_seed,
        })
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
#[inline(always)]
pub fn indices<B: Bitboard>(mut set: B) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let index = (!set.is_empty()).then(|| set.first())?;
        set = set.without_first();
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
    fn neighbours_are_counted_as_one_would_square_by_square() {
        let mut rng = ludoteca_core::Seed(1).rng();
        for _ in 0..200 {
            let board = Board::new(Size::new(1 + rng.below(11) as u8, 1 + rng.below(11) as u8));
            let set: u128 = indices(board.all).map(|it| (rng.below(2) as u128) << it).sum();
            for (least, found) in (1..).zip(board.by_neighbours(set)) {
                let has_enough = |it: &u8| (board.neighbours(1 << it) & set).count() >= least;
                assert_eq!(found, indices(board.all).filter(has_enough).map(|it| 1 << it).sum());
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
