//! One side's stones, stored once for each direction so that every line of the board is one `u32`.

use ludoteca_core::Square;

/// The longest side of a board.
pub const MAX_SIDE: u8 = 32;

/// The four directions in which a row can run.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The 32 rows, 32 columns, 63 rising and 63 falling diagonals, with a bit for each stone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines([u32; 192]);

impl Lines {
    pub const EMPTY: Lines = Lines([0; 192]);

    /// The stones of a row, with column 0 in the lowest bit.
    #[inline]
    pub fn row(&self, row: u8) -> u32 {
        self.0[usize::from(row % MAX_SIDE)]
    }

    #[inline]
    pub fn holds(&self, square: Square) -> bool {
        self.row(square.row) >> square.column & 1 == 1
    }

    /// Adds a stone or takes it away, and returns the four lines through it.
    #[inline]
    pub fn toggle(&mut self, square: Square) -> [u32; 4] {
        places(square).map(|(line, bit)| {
            self.0[line] ^= 1 << bit;
            self.0[line]
        })
    }

    /// For each direction, the eleven points with `square` in their middle.
    #[inline]
    pub fn around(&self, square: Square) -> [u32; 4] {
        places(square).map(|(line, bit)| (u64::from(self.0[line]) << 5 >> bit) as u32 & 0x7ff)
    }
}

/// The line and the bit of `square` in each of the [`DIRECTIONS`].
#[inline]
fn places(square: Square) -> [(usize, usize); 4] {
    let (x, y) = (usize::from(square.column % MAX_SIDE), usize::from(square.row % MAX_SIDE));
    [(y, x), (32 + x, y), (64 + 31 + x - y, x), (128 + x + y, x)]
}

/// Whether `line` has five stones in a row: with `exact`, five that are not part of six.
#[inline]
pub fn has_five(line: u32, exact: bool) -> bool {
    let pairs = line & line >> 1;
    let fives = pairs & pairs >> 2 & line >> 4;
    let longer = if exact { line << 1 | line >> 5 } else { 0 };
    fives & !longer != 0
}
