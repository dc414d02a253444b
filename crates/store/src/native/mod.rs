//! The history as a file on a disk, which other programs may be using too.

mod background;

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

pub use background::Background;
use rusqlite::Connection;

use crate::schema::{self, beside, prepare};
use crate::{Error, private};

/// How long to wait for another program's write, and how often to look whether it has ended. An import
/// leaves only short gaps between its writes.
const PATIENCE: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(2);
/// A file up to this size is checked through when it is opened. A larger one would take too long,
/// so damage in it is found when that part is read.
const CHECKED_BYTES: u64 = 8_000_000;
/// How long an import leaves the write lock to others, between two of its transactions.
const PAUSE: Duration = Duration::from_millis(10);

/// Opens or makes the database. Nothing is written before the file is known to be a sound history
/// that this release understands.
pub fn open(path: &Path) -> Result<Connection, Error> {
    let failed = |cause: io::Error| Error::failed(path, &cause);
    let refused = |cause: rusqlite::Error| Error::of(path, &cause);
    private::create_folder(path.parent().unwrap_or(path)).map_err(failed)?;
    // Two programs that start together take turns to make or migrate it, where there are locks.
    let turn =
        File::create(path.with_extension("lock")).and_then(|file| file.lock().map(|()| file));
    private::create_file(path).map_err(failed)?;

    let mut db = Connection::open(path).map_err(refused)?;
    db.busy_handler(Some(wait_for_lock)).map_err(refused)?;
    schema::check(&db, path, fs::metadata(path).map_err(failed)?.len() <= CHECKED_BYTES)?;
    ["", "-wal", "-shm"].into_iter().for_each(|suffix| private::restrict(&beside(path, suffix)));

    // With a write-ahead log, a commit survives the program's death without waiting for the disk. A
    // checkpoint does wait, so the background thread makes them, and a commit only at 128 MB of log.
    // What is deleted is overwritten, so that it is gone from the file and no salvage finds it.
    let pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; \
        PRAGMA wal_autocheckpoint = 32000; PRAGMA secure_delete = ON;";
    db.execute_batch(pragmas).map_err(refused)?;
    prepare(&mut db, path)?;
    drop(turn);
    Ok(db)
}

/// SQLite calls this while another program holds a lock. Returns whether to try again.
fn wait_for_lock(tries: i32) -> bool {
    thread::sleep(POLL);
    POLL * tries.unsigned_abs() < PATIENCE
}

/// Gives other programs a moment in which to write.
pub fn let_others_write() {
    thread::sleep(PAUSE);
}
