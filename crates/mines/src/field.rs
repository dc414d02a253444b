//! The squares of a minefield in one array, with a border so that each has eight neighbours.

use ludoteca_core::{Size, Square};

/// What a player sees on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Not opened.
    Covered,
    /// Not opened, and marked by the player.
    Flag,
    /// Opened, with this many mines around it.
    Number(u8),
    /// After the game: a mine that had no flag.
    Mine,
    /// After a loss: a mine that was opened.
    Hit,
    /// After a loss: a flag on a safe square.
    WrongFlag,
    /// Not a square of the board.
    #[doc(hidden)]
    Border,
}

impl Cell {
    /// Whether the square is closed, with or without a flag, in a game that is not over.
    #[inline]
    pub fn is_closed(self) -> bool {
        matches!(self, Cell::Covered | Cell::Flag)
    }
}

/// The hash of a number on a square. A position's key is the XOR of these.
#[inline]
pub fn key_of(index: usize, number: u8) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(16 * index as u64 + u64::from(number))))
}

/// Maps the squares of a board to indices of the array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Minefield {
    pub size: Size,
}

impl Minefield {
    /// The distance from a square to the one above it.
    #[inline]
    pub fn stride(self) -> usize {
        usize::from(self.size.width) + 2
    }

    /// The length of the array.
    pub fn len(self) -> usize {
        self.stride() * (usize::from(self.size.height) + 2)
    }

    #[inline]
    pub fn index(self, square: Square) -> usize {
        (usize::from(square.row) + 1) * self.stride() + usize::from(square.column) + 1
    }

    /// The square at an index that is on the board.
    #[inline]
    pub fn square(self, index: usize) -> Square {
        Square::new((index % self.stride() - 1) as u8, (index / self.stride() - 1) as u8)
    }

    /// Whether an index is on the board, and not on its border.
    pub fn holds(self, index: usize) -> bool {
        let (column, row) = (index % self.stride(), index / self.stride());
        (1..=self.size.width.into()).contains(&column)
            && (1..=self.size.height.into()).contains(&row)
    }

    /// The index of every square, in reading order.
    pub fn indices(self) -> impl Iterator<Item = usize> {
        self.size.squares().map(move |square| self.index(square))
    }

    #[inline]
    pub fn around(self, index: usize) -> [usize; 8] {
        let (below, above) = (index - self.stride(), index + self.stride());
        [below - 1, below, below + 1, index - 1, index + 1, above - 1, above, above + 1]
    }

    /// The number of mines around a square in `layout`.
    #[inline]
    pub fn count(self, layout: &[bool], index: usize) -> u8 {
        self.around(index).iter().map(|&other| u8::from(layout[other])).sum()
    }

    /// A board with every square covered.
    pub fn covered(self) -> Vec<Cell> {
        let mut cells = vec![Cell::Border; self.len()];
        self.indices().for_each(|index| cells[index] = Cell::Covered);
        cells
    }
}
