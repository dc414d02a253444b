//! Squares and board sizes, and how they are written.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Arg, Message, msg};

/// A square of a board. `a1`, at the bottom left, is column 0 and row 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// From the left.
    pub column: u8,
    /// From the bottom.
    pub row: u8,
}

impl Square {
    /// The square in `column` and `row`, both from 0.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Square {
        Square { column, row }
    }

    /// Reads a square of a board of `size`, such as `c4`, `C4` or `c 4`.
    pub fn parse(text: &str, size: Size) -> Result<Square, Message> {
        let text = text.trim();
        let digits = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let letters = &text[..text.len() - digits.len()];
        let digits = digits.trim_start();
        if letters.is_empty() || digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
            return Err(msg!("not-a-square", text = Arg::typed(text), example = size.centre()));
        }
        let column = letters.bytes().fold(0usize, |number, letter| {
            number.saturating_mul(26).saturating_add(usize::from(letter & 31))
        });
        let row = digits.parse().unwrap_or(usize::MAX);
        if column > size.width.into() || row == 0 || row > size.height.into() {
            let last = Square::new(size.width - 1, size.height - 1);
            return Err(msg!("square-off-board", text = Arg::typed(text), last = last));
        }
        Ok(Square::new((column - 1) as u8, (row - 1) as u8))
    }

    /// Whether a word has the shape of a square on a board of up to 26 columns and 99 rows.
    #[doc(hidden)]
    pub fn is_name(word: &str) -> bool {
        let row = word.strip_prefix(|c: char| c.is_ascii_alphabetic());
        row.is_some_and(|row| matches!(row.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']))
    }

    /// The letters of a column: `a` to `z`, then `aa`, `ab` and so on.
    pub fn column_name(column: u8) -> String {
        let letter = |index: u8| char::from(b'a' + index);
        let first = (column / 26).checked_sub(1).map(letter);
        first.into_iter().chain([letter(column % 26)]).collect()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Square::column_name(self.column), u32::from(self.row) + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        let text = String::deserialize(deserializer)?;
        Square::parse(&text, Size::new(u8::MAX, u8::MAX))
            .map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&text), &"a square"))
    }
}

/// The width and height of a board, each at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
}

impl Size {
    /// A board of `width` columns and `height` rows.
    pub const fn new(width: u8, height: u8) -> Size {
        Size { width, height }
    }

    /// The number of squares.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The central square; on an even side, the one to the right or above.
    pub const fn centre(self) -> Square {
        Square::new(self.width / 2, self.height / 2)
    }

    /// Every square in reading order, from the top left.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let row = move |row| (0..self.width).map(move |column| Square::new(column, row));
        (0..self.height).rev().flat_map(row)
    }

    /// The square so many columns to the right and rows up from `from`, if it is on the board.
    #[inline]
    pub fn step(self, from: Square, (right, up): (i32, i32)) -> Option<Square> {
        let column = u8::try_from(i32::from(from.column) + right).ok()?;
        let row = u8::try_from(i32::from(from.row) + up).ok()?;
        (column < self.width && row < self.height).then_some(Square::new(column, row))
    }

    /// Like [`Size::step`], on a board whose opposite edges are joined.
    #[inline]
    pub fn step_around(self, from: Square, (right, up): (i32, i32)) -> Square {
        let wrap = |at: u8, by: i32, side: u8| (i32::from(at) + by).rem_euclid(side.into()) as u8;
        Square::new(wrap(from.column, right, self.width), wrap(from.row, up, self.height))
    }
}

/// `9` for a square board, otherwise `30x16`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.width == self.height {
            self.width.fmt(f)
        } else {
            write!(f, "{}x{}", self.width, self.height)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LARGEST: Size = Size::new(255, 255);

    #[test]
    fn every_square_reads_back() {
        for square in LARGEST.squares() {
            assert_eq!(Square::parse(&square.to_string(), LARGEST), Ok(square));
        }
    }

    #[test]
    fn columns_run_on_after_z_and_skip_no_letter() {
        assert_eq!([8, 25, 26, 31, 52].map(Square::column_name), ["i", "z", "aa", "af", "ba"]);
    }

    #[test]
    fn a_refusal_tells_nonsense_from_a_square_off_the_board() {
        let id = |text| Square::parse(text, Size::new(9, 9)).unwrap_err().id().to_owned();
        for text in ["", "4", "c", "4c", "c-4", "é4", "c4x"] {
            assert_eq!(id(text), "not-a-square", "{text}");
        }
        for text in ["j1", "a0", "a10", "zzzzzzzzzzzzzzzzzzzz1", "a99999999999999999999999"] {
            assert_eq!(id(text), "square-off-board", "{text}");
        }
    }
}
