//! What the player sees.

use ludoteca_core::{Outcome, Size, Square};

use crate::Move;
use crate::field::{Cell, Minefield, key_of};

/// What the player sees. Mines appear in it only once the game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) field: Minefield,
    pub(crate) cells: Vec<Cell>,
    /// The safe squares still to open.
    pub(crate) safe_left: usize,
    pub(crate) outcome: Option<Outcome>,
    /// A hash of the numbers shown. A bot uses it to check that its own knowledge is up to date.
    pub(crate) key: u64,
}

impl View {
    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.field.size
    }

    /// What `square` shows.
    pub fn cell(&self, square: Square) -> Cell {
        self.cells[self.field.index(square)]
    }

    /// Whether no square is open, on a board with `mines` mines.
    pub(crate) fn is_blank(&self, mines: usize) -> bool {
        self.safe_left + mines == self.size().area()
    }

    /// Shows the number of a safe square.
    #[inline]
    pub(crate) fn show(&mut self, index: usize, number: u8) {
        self.cells[index] = Cell::Number(number);
        self.safe_left -= 1;
        self.key ^= key_of(index, number);
    }

    /// The closed squares that a move opens, before any zero among them opens more.
    pub(crate) fn opened_by(&self, mv: Move) -> Vec<Square> {
        match mv {
            Move::Open(square) => vec![square],
            Move::Flag(_) => Vec::new(),
            Move::Chord(square) => {
                let around = self.field.around(self.field.index(square)).into_iter();
                let covered = around.filter(|&at| self.cells[at] == Cell::Covered);
                covered.map(|at| self.field.square(at)).collect()
            }
        }
    }

    /// How many of the squares around `square` show `cell`.
    pub(crate) fn count_around(&self, square: Square, cell: Cell) -> usize {
        let around = self.field.around(self.field.index(square));
        around.iter().filter(|&&index| self.cells[index] == cell).count()
    }
}
