//! What can go wrong with the history.

use std::fmt;
use std::path::{Path, PathBuf};

use ludoteca_core::{Message, msg};
use ludoteca_table::{Language, printable};
use rusqlite::ErrorCode;

/// Why the history could not be read or written.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// There is no data folder to keep it in.
    NoFolder,
    /// The file is damaged, or is no history.
    Damaged {
        /// The file.
        path: PathBuf,
    },
    /// The file is damaged, or is no history, and no game can be read from it.
    Lost {
        /// The file.
        path: PathBuf,
    },
    /// The file or its folder cannot be written to.
    ReadOnly {
        /// The file.
        path: PathBuf,
    },
    /// The file is damaged, and what was read came from the games that are left in it.
    Salvaged {
        /// The file.
        path: PathBuf,
        /// How many games could be read.
        saved: usize,
        /// The numbers of those that could not, in order.
        lost: Vec<u64>,
    },
    /// One game's record does not replay.
    Unreadable {
        /// The game's number.
        id: u64,
        /// What is wrong with it.
        why: Message,
        /// The record as it is stored.
        text: String,
    },
    /// There is no game in the file, or no file.
    Empty {
        /// The file.
        path: PathBuf,
    },
    /// A later release wrote the file.
    Newer {
        /// The file.
        path: PathBuf,
    },
    /// The system refused: a full disk, say, or another program's lock.
    Failed {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: String,
    },
    /// Another program is playing the game with this number.
    InUse(u64),
    /// The game with this number is being played by several visitors, at a table of the server.
    AtTable(u64),
    /// No game has this number.
    NoSuchGame(u64),
    /// No study has this number.
    NoSuchStudy(u64),
    /// What was asked for cannot be done, for this reason.
    Refused(Message),
}

impl Error {
    pub(crate) fn of(path: &Path, cause: &rusqlite::Error) -> Error {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType,
        };

        let is_unreadable = matches!(
            cause,
            FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..)
        );
        match cause.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Error::Damaged { path: path.to_owned() }
            }
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) if path.is_file() => {
                Error::ReadOnly { path: path.to_owned() }
            }
            _ if is_unreadable => Error::Damaged { path: path.to_owned() },
            _ => Error::failed(path, cause),
        }
    }

    pub(crate) fn failed(path: &Path, cause: &impl fmt::Display) -> Error {
        Error::Failed { path: path.to_owned(), cause: cause.to_string() }
    }

    /// The error as comment lines for a backup, with any record that could not be read. The backup then
    /// loses nothing, and still imports.
    pub fn as_comment(&self, language: Language) -> String {
        let text = if let Error::Unreadable { text, .. } = self { text.as_str() } else { "" };
        let said = language.say(&self.message());
        said.lines().chain(text.lines()).map(|line| format!("# {}\n", printable(line))).collect()
    }

    /// The error as something to tell a player.
    pub fn message(&self) -> Message {
        let shown = |path: &Path| path.display().to_string();
        match self {
            Error::NoSuchStudy(id) => msg!("study-missing", id = *id),
            Error::Refused(why) => why.clone(),
            Error::NoFolder => msg!("history-no-folder"),
            Error::Damaged { path } => msg!("history-damaged", path = shown(path)),
            Error::Lost { path } => msg!("history-lost", path = shown(path)),
            Error::ReadOnly { path } => msg!("history-read-only", path = shown(path)),
            Error::Salvaged { path, saved, lost } => msg!(
                "history-salvaged",
                path = shown(path),
                saved = *saved,
                lost = lost.len(),
                ids = ranges(lost)
            ),
            Error::Unreadable { id, why, .. } => {
                msg!("history-unreadable", id = id.to_string(), why = why.clone())
            }
            Error::Empty { path } => msg!("history-no-games", path = shown(path)),
            Error::Newer { path } => msg!("history-newer", path = shown(path)),
            Error::Failed { path, cause } => {
                msg!("history-failed", path = shown(path), why = cause.as_str())
            }
            Error::InUse(id) => msg!("history-in-use", id = id.to_string()),
            Error::AtTable(id) => msg!("history-at-table", id = id.to_string()),
            Error::NoSuchGame(id) => msg!("history-no-such-game", id = id.to_string()),
        }
    }
}

/// Ascending numbers in the form `3, 7-12`.
pub(crate) fn ranges(numbers: &[u64]) -> String {
    let range = |run: &[u64]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.say(&self.message()))
    }
}

impl std::error::Error for Error {}
