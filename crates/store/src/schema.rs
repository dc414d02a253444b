//! The database's tables, and opening it with care.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::Error;

/// Marks a database as ours: "Ludo".
const APPLICATION_ID: i64 = 0x4c75_646f;
/// How long to wait for another program's write.
const PATIENCE: Duration = Duration::from_secs(3);
/// A file up to this size is checked through when it is opened. A larger one would take too long,
/// so damage in it is found when that part is read.
const CHECKED_BYTES: u64 = 8_000_000;

/// A released migration never changes. A new schema is one more entry.
const MIGRATIONS: &[M] = &[M::up(
    "PRAGMA application_id = 0x4c75646f;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        revision INTEGER NOT NULL,  -- counts the writes, to notice another program's
        spec TEXT NOT NULL,
        started INTEGER,            -- seconds since 1970
        plies INTEGER NOT NULL,
        winners INTEGER,            -- a bit for each seat; null during play
        print INTEGER NOT NULL,     -- a hash of the record, to find a game that is imported again
        ms INTEGER, par INTEGER, clicks INTEGER, assisted INTEGER,  -- the pace of a game against the clock
        seats INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX games_by_print ON games (print);
    CREATE INDEX games_by_start ON games (started) WHERE started IS NOT NULL;
    CREATE INDEX games_in_play ON games (id) WHERE winners IS NULL;
    CREATE INDEX games_by_time ON games (spec, ms) WHERE ms IS NOT NULL;
    CREATE TABLE records (game INTEGER PRIMARY KEY REFERENCES games, text TEXT NOT NULL) STRICT;
    CREATE TABLE players (
        game INTEGER NOT NULL REFERENCES games,
        seat INTEGER NOT NULL,
        is_person INTEGER NOT NULL,
        name TEXT NOT NULL COLLATE NOCASE,
        PRIMARY KEY (game, seat)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;",
), M::up(
    "CREATE TABLE tables (
        code TEXT NOT NULL UNIQUE,
        state TEXT NOT NULL,        -- the server's JSON
        game INTEGER REFERENCES games,
        touched INTEGER NOT NULL    -- when it last had no game, or got one
    ) STRICT;
    CREATE INDEX tables_by_game ON tables (game);
    CREATE TABLE visitors (
        visitor TEXT NOT NULL,
        game INTEGER NOT NULL REFERENCES games,
        PRIMARY KEY (visitor, game)
    ) STRICT, WITHOUT ROWID;",
)];

/// Opens or makes the database. Nothing is written before the file is known to be a sound history
/// that this release understands.
pub fn open(path: &Path) -> Result<Connection, Error> {
    let failed = |cause: std::io::Error| Error::failed(path, &cause);
    let refused = |cause: rusqlite::Error| Error::of(path, &cause);
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(failed)?;
    // Two programs that start together take turns to make or migrate it, where there are locks.
    let turn =
        File::create(path.with_extension("lock")).and_then(|file| file.lock().map(|()| file));

    let mut db = Connection::open(path).map_err(refused)?;
    db.busy_timeout(PATIENCE).map_err(refused)?;
    let number = |query: &str| db.query_row(query, [], |row| row.get::<_, i64>(0)).map_err(refused);
    let (owner, version) = (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
    let is_blank = version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if version > MIGRATIONS.len() as i64 {
        return Err(Error::Newer { path: path.to_owned() });
    }
    let is_small = fs::metadata(path).map_err(failed)?.len() <= CHECKED_BYTES;
    let check = || {
        db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0)).map_err(refused)
    };
    if !is_blank && (owner != APPLICATION_ID || version < 1 || is_small && check()? != "ok") {
        return Err(Error::Damaged { path: path.to_owned() });
    }

    // With a write-ahead log, a commit survives the program's death without waiting for the disk.
    // A checkpoint does wait, so it is put off to the program's end, or to 64 MB of log.
    let pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 16000;";
    db.execute_batch(pragmas).map_err(refused)?;
    Migrations::from_slice(MIGRATIONS)
        .to_latest(&mut db)
        .map_err(|cause| Error::failed(path, &cause))?;
    drop(turn);
    Ok(db)
}
