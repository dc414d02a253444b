//! A game as other programs' files hold it, and the formats of those files.

use crate::{Message, Outcome, Seat, Settings, msg};

/// A file format that belongs to one game.
pub struct FileFormat {
    /// Its name on the command line.
    pub name: &'static str,
    /// How it is told from others, and read.
    pub reader: Reader,
    /// Writes a game, or says what of it the format cannot hold. Some formats are only read.
    pub write: Option<Writer>,
}

type Writer = fn(&Settings, &Sheet) -> Result<Vec<u8>, Message>;

/// `fits` says whether a file is meant to be of a format, and `read` gives the games of one that is.
#[expect(missing_docs)]
pub enum Reader {
    /// An error names its line.
    Text {
        fits: fn(&str) -> bool,
        read: fn(&str) -> Result<Vec<Sheet>, Message>,
    },
    Bytes {
        fits: fn(&[u8]) -> bool,
        read: fn(&[u8]) -> Result<Vec<Sheet>, Message>,
    },
}

/// A score sheet: what such files say of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The specs that it may be of, the likeliest first: not every format records the rules.
    pub specs: Vec<String>,
    /// The line on which it begins.
    pub line: usize,
    /// The position that it started from, if not the usual one.
    pub position: Option<String>,
    /// Where the mines lie, when writing.
    pub layout: Option<String>,
    /// The name in each seat; empty if the file gives none.
    pub names: Vec<String>,
    /// What else the file says of it.
    pub note: Option<String>,
    /// Each move, with its line.
    pub moves: Vec<(String, usize)>,
    /// The milliseconds that each move took, if the file says.
    pub times: Vec<u32>,
    /// How it ended, if its moves do not end it.
    pub ending: Option<Ending>,
    /// The outcome, when writing.
    pub outcome: Option<Outcome>,
}

impl Message {
    /// This message, as the cause of an error on a line of a file, counted from 1.
    #[must_use]
    #[doc(hidden)]
    pub fn at_line(self, line: usize) -> Message {
        msg!("at-line", line = line, why = self)
    }
}

/// The end of a game by something other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// What happened.
    pub kind: EndingKind,
    /// The seat that lost by it.
    pub seat: Seat,
}

impl Ending {
    /// A win for every seat that is not on the loser's side.
    pub fn outcome(self, seats: usize, sides: usize) -> Outcome {
        Outcome::shared(
            Seat::all(seats).filter(|seat| seat.index() % sides != self.seat.index() % sides),
        )
    }
}

/// The ways to lose without a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingKind {
    /// The player gave up.
    Resignation,
    /// The clock ran out.
    Time,
    /// A program broke the rules or failed.
    Forfeit,
}

impl EndingKind {
    /// Every kind.
    pub const ALL: [EndingKind; 3] =
        [EndingKind::Resignation, EndingKind::Time, EndingKind::Forfeit];

    /// Its word in a record.
    pub fn name(self) -> &'static str {
        ["resignation", "time", "forfeit"][self as usize]
    }
}
