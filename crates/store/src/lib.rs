//! The history of games, in SQLite.
//!
//! A game is stored as its record, which is written again after every move, beside the few columns
//! that lists and statistics need. This crate is internal: depend on `ludoteca`, whose interface is stable.

mod error;
mod games;
mod home;
mod listing;
mod progress;
mod schema;
mod statistics;
mod tables;
mod writing;

use std::path::PathBuf;

pub use error::Error;
pub use games::{Filter, Slot, Summary};
pub use home::data_folder;
pub use listing::{Listing, statistics_json};
pub use progress::NextLevel;
use rusqlite::{Connection, OptionalExtension};
pub use statistics::{BestTime, Tally};
pub use tables::{EMPTY_TABLE_DAYS, TableSave, Visitor};
pub use writing::{Imported, Snapshot};

/// The history. Its file is opened, or made, when it is first needed.
pub struct History {
    path: Option<PathBuf>,
    connection: Option<Connection>,
    /// Once damage is met, nothing more is read or written.
    damage: Option<Error>,
}

impl History {
    /// The history in the data folder.
    pub fn usual() -> History {
        History {
            path: data_folder().map(|folder| folder.join("history.sqlite")),
            connection: None,
            damage: None,
        }
    }

    /// The history in the file at `path`.
    pub fn at(path: PathBuf) -> History {
        History { path: Some(path), connection: None, damage: None }
    }

    /// Another connection to the same history, for another thread.
    pub fn another(&self) -> History {
        History { path: self.path.clone(), connection: None, damage: None }
    }

    /// Runs `work` on the database.
    fn with<T>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let path = self.path.as_ref().ok_or(Error::NoFolder)?;
        if let Some(damage) = &self.damage {
            return Err(damage.clone());
        }
        let connection = match &mut self.connection {
            Some(connection) => connection,
            closed => closed.insert(schema::open(path)?),
        };
        work(connection).map_err(|cause| Error::of(path, &cause)).inspect_err(|error| {
            self.damage = matches!(error, Error::Damaged { .. }).then(|| error.clone());
        })
    }

    /// Opens the file now, so that the first save is as quick as the rest. That will report any failure.
    pub fn warm_up(&mut self) {
        let _ = self.with(|_| Ok(()));
    }

    /// Something that was remembered under `key`, such as a menu's last choices.
    pub fn recall(&mut self, key: &str) -> Option<String> {
        let query = "SELECT value FROM preferences WHERE key = ?1";
        self.with(|db| db.query_row(query, [key], |row| row.get(0)).optional()).ok()?
    }

    /// Remembers `value` under `key`, if it can: nothing of worth is lost otherwise.
    pub fn remember(&mut self, key: &str, value: &str) {
        let _ = self.with(|db| {
            db.execute("INSERT OR REPLACE INTO preferences VALUES (?1, ?2)", [key, value])
        });
    }
}
