//! The Smart Game Format.

mod moves;
mod read;
mod syntax;
mod write;

use ludoteca_core::formats::{FileFormat, Reader};
use ludoteca_core::tree::Symbol;

pub const FORMAT: FileFormat = FileFormat {
    name: "sgf",
    holds_tree: true,
    reader: Reader::Text {
        first_line: syntax::first_line,
        charsets: syntax::charsets,
        read: read::read,
    },
    write: Some(|settings, sheet| {
        write::write(settings, &super::by_colour(settings, sheet)?).map(String::into_bytes)
    }),
};

/// The coordinates, from 0.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEF";
/// Each seat's letter.
const COLOURS: [&str; 2] = ["B", "W"];
/// The properties that hold markup. Of those with one symbol, the first is written.
const MARKUP: [(&str, Symbol); 7] = [
    ("CR", Symbol::Circle),
    ("TR", Symbol::Triangle),
    ("SQ", Symbol::Square),
    ("MA", Symbol::Cross),
    ("AR", Symbol::Arrow),
    ("LB", Symbol::Label),
    ("M", Symbol::Cross),
];
/// The comment by which c-gomoku-cli marks each move of a set opening.
const OPENING_COMMENT: &str = "opening move";
