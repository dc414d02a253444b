//! The history of games and studies, in SQLite.
//!
//! A game is stored as its record, which is written again after every move, beside the few columns
//! that lists and statistics need. This crate is internal: depend on `ludoteca`, whose interface is stable.

mod attempts;
mod deleting;
mod error;
mod filter;
mod games;
mod home;
mod identity;
mod importing;
mod listing;
mod names;
mod ownership;
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod platform;
mod private;
mod progress;
mod rescue;
mod salvage;
mod saving;
mod schema;
mod snapshot;
mod speed;
mod statistics;
mod studies;
mod tables;
mod visitors;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

pub use attempts::ATTEMPT_BYTES;
pub use error::Error;
pub use filter::{Filter, Kind};
pub use games::Summary;
pub use home::data_folder;
pub use importing::Imported;
pub use listing::{Listing, StudyRow, statistics};
pub use ludoteca_protocol::Visitor;
use platform::Background;
pub use progress::NextLevel;
pub use rescue::Rescue;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};
use salvage::Salvage;
pub use saving::{Save, Slot};
pub use snapshot::Snapshot;
pub use speed::Speed;
pub use statistics::{BestTime, Tally};
pub use studies::EditedStudy;
pub use tables::{EMPTY_TABLE_DAYS, TableState};
use tempfile::TempDir;
pub use visitors::ROW_BYTES;

/// The history. Its file is opened, or made, when it is first needed.
pub struct History {
    connection: Option<Connection>,
    /// What could be read of the file, once that is known to be damaged.
    salvage: Option<Salvage>,
    /// What is read in place of a file that cannot be written to.
    copy: Option<Box<(History, TempDir)>>,
    shared: Arc<Shared>,
    /// Started by the first save, and stopped when its last user is dropped.
    background: Arc<OnceLock<Background>>,
}

/// What all of a program's connections to one history have in common.
#[derive(Default)]
struct Shared {
    path: Option<PathBuf>,
    /// Once damage is met, nothing more is written.
    damage: OnceLock<Error>,
    /// The saves that have yet to succeed, the oldest first.
    unsaved: Mutex<Vec<Save>>,
}

/// Locks `mutex`, even after a panic elsewhere: the games in it are still worth saving.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl History {
    /// The history in the data folder.
    pub fn usual() -> History {
        let path = data_folder().map(|folder| folder.join("history.sqlite"));
        History::sharing(Arc::new(Shared { path, ..Shared::default() }))
    }

    /// The history in the file at `path`.
    pub fn at(path: PathBuf) -> History {
        History::sharing(Arc::new(Shared { path: Some(path), ..Shared::default() }))
    }

    /// Another connection to the same history, for another thread.
    pub fn another(&self) -> History {
        History { background: self.background.clone(), ..History::sharing(self.shared.clone()) }
    }

    fn sharing(shared: Arc<Shared>) -> History {
        History { connection: None, salvage: None, copy: None, shared, background: Arc::default() }
    }

    fn path(&self) -> Result<&Path, Error> {
        self.shared.path.as_deref().ok_or(Error::NoFolder)
    }

    /// Runs `work` on the database, unless that is damaged.
    fn with<T>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let Shared { path, damage, .. } = &*self.shared;
        let path = path.as_ref().ok_or(Error::NoFolder)?;
        damage.get().cloned().map_or(Ok(()), Err)?;
        let connection = match &mut self.connection {
            Some(connection) => Ok(connection),
            closed => platform::open(path).map(|connection| closed.insert(connection)),
        };
        let done = connection.and_then(|db| work(db).map_err(|cause| Error::of(path, &cause)));
        if let Err(error @ Error::Damaged { .. }) = &done {
            damage.get_or_init(|| error.clone());
        }
        done
    }

    /// Runs `work` in a transaction that holds the write lock.
    fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        self.with(|db| {
            let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let done = work(&change)?;
            change.commit().map(|()| done)
        })
    }

    /// Runs `query` on the database or, if that is damaged, on the games that can be read from it.
    /// [`History::damage`] then says so.
    fn read<T>(&mut self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        let path = match self.with(|db| query(db)) {
            Err(Error::Damaged { path }) => path,
            Err(Error::ReadOnly { path }) => return self.copy_of(&path)?.read(query),
            done => return done,
        };
        let salvage = match &mut self.salvage {
            Some(salvage) => salvage,
            none => none.insert(Salvage::of(&path)?),
        };
        if salvage.saved == 0 {
            return Err(Error::Lost { path });
        }
        query(&salvage.games).map_err(|cause| Error::failed(&path, &cause))
    }

    /// A private copy of the file. SQLite must write beside a file to read its log, and to migrate it.
    fn copy_of(&mut self, path: &Path) -> Result<&mut History, Error> {
        if self.copy.is_none() {
            let copied = private::copy_database(path).map_err(|cause| Error::failed(path, &cause));
            self.copy = Some(copied.map(|(file, folder)| Box::new((History::at(file), folder)))?);
        }
        Ok(&mut self.copy.as_mut().expect("it has been made").0)
    }

    /// The damage to report, if what has been read was salvaged from a damaged file.
    pub fn damage(&self) -> Option<Error> {
        let read = self.copy.as_ref().map_or(self, |copy| &copy.0);
        let Salvage { saved, lost, .. } = read.salvage.as_ref().filter(|it| it.saved > 0)?;
        let path = self.shared.path.clone()?;
        Some(Error::Salvaged { path, saved: *saved, lost: lost.clone() })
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
