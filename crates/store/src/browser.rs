//! The history in a browser. One tab at a time has the database open, and there are no threads.

use std::path::Path;

use rusqlite::Connection;

use crate::{Error, History, schema};

/// Nothing runs in the background: each commit waits for the disk, and the host repeats a failed save.
pub struct Background;

/// Opens or makes the database. `path` is a URI that names one of SQLite's file systems.
pub fn open(path: &Path) -> Result<Connection, Error> {
    let refused = |cause: rusqlite::Error| Error::of(path, &cause);
    let mut db = Connection::open(path).map_err(refused)?;
    // It is opened for every save, which is too often to check every page.
    schema::check(&db, path, false)?;
    db.execute_batch("PRAGMA secure_delete = ON").map_err(refused)?;
    schema::prepare(&mut db, path)?;
    Ok(db)
}

pub fn let_others_write() {}

impl History {
    pub(crate) fn wake_background(&self) {}

    /// Copies the database to `uri`, where there must be none.
    pub fn copy_to(&mut self, uri: &str) -> Result<(), Error> {
        self.with(|db| db.execute("VACUUM INTO ?1", [uri]).map(drop))
    }
}
