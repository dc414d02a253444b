//! A running game has one owner: a table of the server, or one terminal.
//!
//! Two owners would give the game two lines with one seed, and the end of either would give away the
//! secrets of the other. A table owns its game by its row. A terminal owns one by a lock on a file, which
//! the system lets go however the program ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use ludoteca_core::msg;
use ludoteca_table::Table;
use rusqlite::Connection;

use crate::{Error, History, Slot};

/// A terminal's ownership of a game, until this is dropped.
#[derive(Debug)]
pub(crate) struct GameLock {
    path: PathBuf,
    _file: File,
}

impl GameLock {
    /// Where the system has no locks, a game goes on without one.
    pub fn take(history: &Path, id: u64) -> Result<Option<GameLock>, Error> {
        let path = history.with_extension(format!("{id}.lock"));
        let Ok(file) = File::create(&path) else { return Ok(None) };
        match file.try_lock() {
            // The last owner may have removed the file meanwhile.
            Ok(()) if !path.exists() => GameLock::take(history, id),
            Ok(()) => Ok(Some(GameLock { path, _file: file })),
            Err(TryLockError::WouldBlock) => Err(Error::InUse(id)),
            Err(TryLockError::Error(_)) => Ok(None),
        }
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// How many visitors play the game at a table, if it is at one.
fn visitors_at_table(db: &Connection, id: u64) -> rusqlite::Result<Option<u32>> {
    let query =
        "SELECT max((SELECT count(*) FROM visitors WHERE game = ?1)) FROM tables WHERE game = ?1";
    db.query_row(query, [id as i64], |row| row.get(0))
}

impl History {
    /// The game with this number, to play on with. Nobody else can until its slot is dropped.
    ///
    /// A game that one visitor plays at a table moves here, and the table closes.
    pub fn claim(&mut self, id: u64) -> Result<(Table, Slot), Error> {
        let (table, slot) = self.load(id)?;
        if table.record().study.is_some() {
            return Err(Error::Refused(msg!("study-is-no-game", id = id)));
        } else if table.turn().seat().is_none() {
            return Ok((table, slot));
        }
        let lock = GameLock::take(self.path()?, id)?;
        let is_shared = self.write(|db| match visitors_at_table(db, id)? {
            None => Ok(false),
            Some(2..) => Ok(true),
            Some(_) => {
                db.execute("DELETE FROM tables WHERE game = ?1", [id as i64])?;
                db.execute("UPDATE games SET revision = revision + 1 WHERE id = ?1", [id as i64])?;
                Ok(false)
            }
        })?;
        if is_shared {
            return Err(Error::AtTable(id));
        }
        let (table, slot) = self.load(id)?;
        slot.hold(lock);
        Ok((table, slot))
    }

    /// Refuses an unfinished game that a terminal or a table owns.
    pub fn require_unowned(&mut self, id: u64) -> Result<(), Error> {
        GameLock::take(self.path()?, id)?;
        self.read(|db| visitors_at_table(db, id))?.map_or(Ok(()), |_| Err(Error::InUse(id)))
    }
}
