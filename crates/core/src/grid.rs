//! Boards of one character a square, as position text and as a labelled picture.

use std::fmt::Write;

use crate::{Arg, Message, Seat, Size, Square, msg};

/// A rectangle of symbols, read from a position.
pub struct Grid {
    /// Its width and height.
    pub size: Size,
    symbols: Vec<char>,
}

impl Grid {
    /// Reads a position: rows from the top, then one last word, which is returned beside them.
    ///
    /// Rows are joined by `/` or stand on lines of their own. Letters come back in lower case, and
    /// `symbols` lists the characters allowed. `shape` is the message for a missing last word.
    pub fn parse<'a>(
        text: &'a str,
        symbols: &str,
        shape: Message,
    ) -> Result<(Grid, &'a str), Message> {
        let (rows, last_word) = text.trim().rsplit_once(char::is_whitespace).ok_or(shape)?;
        Ok((Grid::parse_rows(rows, symbols)?, last_word))
    }

    /// Reads the rows of a position alone.
    pub fn parse_rows(text: &str, symbols: &str) -> Result<Grid, Message> {
        let rows: Vec<Vec<char>> = text
            .split(['/', '\n'])
            .map(|row| row.split_whitespace().flat_map(str::chars).map(|c| c.to_ascii_lowercase()))
            .map(Iterator::collect)
            .filter(|row: &Vec<char>| !row.is_empty())
            .collect();
        let width = rows.first().ok_or_else(|| msg!("position-empty"))?.len();
        for (index, row) in rows.iter().enumerate() {
            if let Some(stranger) = row.iter().find(|&&symbol| !symbols.contains(symbol)) {
                let (text, known) = (stranger.to_string(), symbols.chars().map(String::from));
                let known = Arg::list(known);
                return Err(msg!("position-symbol", row = index + 1, text = text, known = known));
            }
            if row.len() != width {
                let found = row.len();
                return Err(msg!("position-ragged", row = index + 1, found = found, width = width));
            }
        }
        match (u8::try_from(width), u8::try_from(rows.len())) {
            (Ok(width), Ok(height)) => {
                Ok(Grid { size: Size::new(width, height), symbols: rows.concat() })
            }
            _ => Err(msg!("position-too-large", width = width, height = rows.len())),
        }
    }

    /// Each square with its symbol, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Square, char)> {
        self.size.squares().zip(self.symbols.iter().copied())
    }

    /// Refuses a grid that is not of the game's `size`.
    pub fn expect(&self, size: Size) -> Result<(), Message> {
        if self.size == size {
            Ok(())
        } else {
            Err(msg!("position-other-size", found = self.size, size = size))
        }
    }
}

/// A position in a game of stones: rows in `.`, `x` and `o`, then the side to move.
pub struct Stones {
    /// The rows.
    pub grid: Grid,
    /// Seat 0 for `x`, seat 1 for `o`.
    pub to_move: Seat,
}

impl Stones {
    /// Reads the position.
    pub fn parse(text: &str) -> Result<Stones, Message> {
        let (grid, side) = Grid::parse(text, ".xo", msg!("position-side"))?;
        let to_move = match side {
            "x" | "X" => Seat::FIRST,
            "o" | "O" => Seat::SECOND,
            _ => return Err(msg!("position-side")),
        };
        Ok(Stones { grid, to_move })
    }

    /// Each stone with its owner.
    pub fn stones(&self) -> impl Iterator<Item = (Square, Seat)> {
        let stones = self.grid.cells().filter(|&(_, symbol)| symbol != '.');
        stones.map(|(square, symbol)| (square, Seat((symbol == 'o').into())))
    }

    /// The symbol of a square that holds `owner`'s stone, or none.
    pub fn symbol(owner: Option<Seat>) -> char {
        owner.map_or('.', |seat| ['x', 'o'][seat.index()])
    }

    /// Writes a position.
    pub fn write(size: Size, to_move: Seat, owner: impl Fn(Square) -> Option<Seat>) -> String {
        let rows = rows(size, |square| Stones::symbol(owner(square)));
        format!("{} {}", rows.join("/"), Stones::symbol(Some(to_move)))
    }
}

/// The rows of a board from the top, one symbol a square.
pub fn rows(size: Size, symbol: impl Fn(Square) -> char) -> Vec<String> {
    let row = |row| (0..size.width).map(|column| symbol(Square::new(column, row))).collect();
    (0..size.height).rev().map(row).collect()
}

/// A board with its column letters and row numbers, and `marked` in brackets.
pub fn picture(size: Size, marked: Option<Square>, symbol: impl Fn(Square) -> char) -> String {
    let margin = size.height.to_string().len();
    let names: Vec<String> = (0..size.width).map(Square::column_name).collect();
    // A column of two letters has them one above the other, so the squares stay close together.
    let letters = |from_end: usize| {
        let letter = |name: &String| name.chars().rev().nth(from_end).unwrap_or(' ');
        let line: String = names.iter().flat_map(|name| [' ', letter(name)]).collect();
        format!("{:margin$} {line}\n", "")
    };
    let heading: String = (0..if size.width > 26 { 2 } else { 1 }).rev().map(letters).collect();

    let mut text = heading.clone();
    for row in (0..size.height).rev() {
        let number = u32::from(row) + 1;
        let mut line: Vec<char> = vec![' '; 2 * usize::from(size.width) + 1];
        for square in (0..size.width).map(|column| Square::new(column, row)) {
            let at = 2 * usize::from(square.column) + 1;
            line[at] = symbol(square);
            if marked == Some(square) {
                (line[at - 1], line[at + 1]) = ('[', ']');
            }
        }
        let _ = writeln!(text, "{number:>margin$} {} {number}", String::from_iter(line));
    }
    text + &heading
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_reads_the_same_however_it_was_typed() {
        for text in ["x../..o o", " X../..O  O ", "x . .\r\n\r\n. . o\r\no\r\n", "x.. / ..o/ o"] {
            let position = Stones::parse(text).unwrap();
            let stones: Vec<_> = position.stones().collect();
            assert_eq!(stones, [(Square::new(0, 1), Seat(0)), (Square::new(2, 0), Seat(1))]);
            assert_eq!((position.grid.size, position.to_move), (Size::new(3, 2), Seat(1)));
        }
    }

    #[test]
    fn each_fault_in_a_position_has_its_own_message() {
        let id = |text: &str| Stones::parse(text).err().unwrap().id().to_owned();
        assert_eq!(id("../.."), "position-side");
        assert_eq!(id("../.. y"), "position-side");
        assert_eq!(id("../... x"), "position-ragged");
        assert_eq!(id("../.w x"), "position-symbol");
        assert_eq!(id("// x"), "position-empty");
        assert_eq!(id(&format!("{} x", ".".repeat(256))), "position-too-large");
    }
}
