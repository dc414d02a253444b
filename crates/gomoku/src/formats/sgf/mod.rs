//! The Smart Game Format. Of a game with variations, the main line is read.

mod read;
mod syntax;
mod write;

use ludoteca_core::formats::{FileFormat, Reader};

pub const FORMAT: FileFormat = FileFormat {
    name: "sgf",
    reader: Reader::Text {
        first_line: syntax::first_line,
        charsets: syntax::charsets,
        read: read::read,
    },
    write: Some(|settings, sheet| write::write(settings, sheet).map(String::into_bytes)),
};

/// The coordinates, from 0.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEF";
/// Each seat's letter.
const COLOURS: [&str; 2] = ["B", "W"];
/// The comment by which c-gomoku-cli marks each move of a set opening.
const OPENING_COMMENT: &str = "opening move";
