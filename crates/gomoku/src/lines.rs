//! One side's stones, kept four times over so that every line of the board is one `u32`.

use ludoteca_core::Square;

/// The longest side of a board.
pub const MAX_SIDE: u8 = 32;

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

    /// Adds a stone, and returns the four lines through it.
    #[inline]
    pub fn add(&mut self, square: Square) -> [u32; 4] {
        let (x, y) = (usize::from(square.column % MAX_SIDE), usize::from(square.row % MAX_SIDE));
        let mut mark = |line: usize, bit: usize| {
            self.0[line] |= 1 << bit;
            self.0[line]
        };
        [mark(y, x), mark(32 + x, y), mark(64 + 31 + x - y, x), mark(128 + x + y, x)]
    }
}

/// Whether `line` has five stones in a row: with `exact`, five that are not part of six.
#[inline]
pub fn has_five(line: u32, exact: bool) -> bool {
    let pairs = line & line >> 1;
    let fives = pairs & pairs >> 2 & line >> 4;
    let longer = if exact { line << 1 | line >> 5 } else { 0 };
    fives & !longer != 0
}
