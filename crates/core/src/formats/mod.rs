//! What a game crate needs in order to read and write other programs' files.

mod move_list;
mod sheet;

pub use self::move_list::{ListedGame, MoveList};
pub use self::sheet::{FileRules, Sheet, StatedResult};
use crate::{Message, Settings, Spec, msg};

/// A file format that belongs to one game.
pub struct FileFormat {
    /// Its name on the command line.
    pub name: &'static str,
    /// How it is told from others, and read.
    pub reader: Reader,
    /// Writes a game, or says what of it the format cannot hold. Some formats are only read.
    pub write: Option<Writer>,
    /// Whether it holds variations and annotations.
    pub holds_tree: bool,
}

type Writer = fn(&Settings, &Sheet) -> Result<Vec<u8>, Message>;

/// Reads a whole text. The spec, if there is one, holds the rules that the user named.
type TextReader = fn(&str, Option<&Spec>) -> Vec<FilePart>;

/// How a format is recognised and read.
pub enum Reader {
    /// Text with a mark of its own, such as a header.
    Text {
        /// The line on which the first game begins, from 1, if the text has one.
        first_line: fn(&str) -> Option<usize>,
        /// The labels of the charsets that the file declares.
        charsets: fn(&[u8]) -> Vec<String>,
        /// Reads the text.
        read: TextReader,
    },
    /// A list of moves. It has no mark of its own, so every other format is tried before it.
    MoveList {
        /// How its moves are written.
        list: &'static MoveList,
        /// Whether it is tried even when the user has not named the game.
        is_guessed: bool,
        /// Reads the text.
        read: TextReader,
    },
    /// A binary file of one game.
    Bytes {
        /// Whether the file is meant to be of this format.
        fits: fn(&[u8]) -> bool,
        /// Reads a file that fits.
        read: BytesReader,
    },
}

/// Reads a binary file, under the rules that the user named, if any.
pub type BytesReader = fn(&[u8], Option<&Spec>, Decoder) -> Result<Sheet, Message>;

/// Decodes a text inside a binary file, in the encoding that the user named.
pub type Decoder<'a> = &'a mut dyn FnMut(&[u8]) -> String;

/// What a reader found in one part of a file. It accounts for every line that says something.
#[derive(Clone, Debug, PartialEq)]
pub enum FilePart {
    /// A game, or why it cannot be read. An error names its line.
    Game(Result<Box<Sheet>, Message>),
    /// The number of a line that belongs to no game.
    Skipped(usize),
}

impl From<Result<Sheet, Message>> for FilePart {
    fn from(game: Result<Sheet, Message>) -> FilePart {
        FilePart::Game(game.map(Box::new))
    }
}

/// The number, from 1, of the first line of `text` that passes the test.
pub fn find_line(text: &str, test: impl Fn(&str) -> bool) -> Option<usize> {
    text.lines().position(test).map(|index| index + 1)
}

impl Message {
    /// This message, as the cause of an error on a line of a file, counted from 1.
    #[must_use]
    #[doc(hidden)]
    pub fn at_line(self, line: usize) -> Message {
        msg!("at-line", line = line, why = self)
    }
}
