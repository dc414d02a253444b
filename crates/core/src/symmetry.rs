//! The reflections and rotations of a board.

use crate::{Size, Square};

/// A way to turn or mirror a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    size: Size,
    flips_columns: bool,
    flips_rows: bool,
    /// Whether columns and rows then change places.
    transposes: bool,
}

impl Symmetry {
    /// Those of a board: eight if it is square, and otherwise four. The identity comes first, and the
    /// exchange of left and right second.
    pub fn all(size: Size) -> impl Iterator<Item = Symmetry> {
        (0..if size.width == size.height { 8 } else { 4 }).map(move |bits| Symmetry {
            size,
            flips_columns: bits & 1 != 0,
            flips_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Where it takes `square`.
    pub fn apply(self, Square { column, row }: Square) -> Square {
        let column = if self.flips_columns { self.size.width - 1 - column } else { column };
        let row = if self.flips_rows { self.size.height - 1 - row } else { row };
        if self.transposes { Square::new(row, column) } else { Square::new(column, row) }
    }

    /// The symmetry that undoes it.
    #[must_use]
    pub fn inverse(self) -> Symmetry {
        match self.transposes {
            true => {
                Symmetry { flips_columns: self.flips_rows, flips_rows: self.flips_columns, ..self }
            }
            false => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_inverse_takes_every_square_back() {
        for size in [Size::new(4, 4), Size::new(5, 3)] {
            for (symmetry, square) in
                Symmetry::all(size).flat_map(|it| size.squares().map(move |at| (it, at)))
            {
                assert_eq!(symmetry.inverse().apply(symmetry.apply(square)), square);
            }
        }
    }
}
