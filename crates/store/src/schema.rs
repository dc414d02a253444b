//! The database's tables and their migrations.

use std::path::{Path, PathBuf};

use ludoteca_table::Record;
use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};
use uuid::Uuid;

use crate::identity::DerivedIds;
use crate::{Error, names};

/// Marks a database as ours: "Ludo".
const APPLICATION_ID: i64 = 0x4c75_646f;

const SCHEMA_1: &str = "PRAGMA application_id = 0x4c75646f;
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
    CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;";

const SCHEMA_2: &str = "CREATE TABLE tables (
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
    ) STRICT, WITHOUT ROWID;";

const SCHEMA_3: &str = "DROP INDEX games_by_print;
    ALTER TABLE games DROP COLUMN print;
    ALTER TABLE games ADD COLUMN uuid BLOB;
    ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;  /* a save never lowers this */
    CREATE UNIQUE INDEX games_by_uuid ON games (uuid);
    ALTER TABLE games ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX visitors_by_game ON visitors (game);
    ALTER TABLE tables ADD COLUMN is_owners INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD COLUMN flag_fall INTEGER;  /* while a clock runs, in ms since 1970 */
    UPDATE tables SET flag_fall = 0 WHERE json_valid(state) AND state ->> 'clocks' IS NOT NULL
        AND game IN (SELECT id FROM games WHERE winners IS NULL);
    CREATE INDEX tables_by_flag_fall ON tables (flag_fall) WHERE flag_fall IS NOT NULL;
    CREATE TABLE table_visitors (  -- who is at each table that has no game yet
        visitor TEXT NOT NULL,
        code TEXT NOT NULL REFERENCES tables (code) ON DELETE CASCADE,
        PRIMARY KEY (visitor, code)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX table_visitors_by_code ON table_visitors (code);";

const SCHEMA_4: &str =
    "ALTER TABLE games ADD COLUMN study TEXT;  /* a study's title; null for a game */";

const SCHEMA_5: &str = "CREATE TABLE attempts (
        visitor TEXT NOT NULL,
        learner TEXT NOT NULL,
        exercise TEXT NOT NULL,
        at INTEGER NOT NULL,        -- seconds since 1970
        success TEXT NOT NULL,
        UNIQUE (at, exercise, learner, success, visitor)
    ) STRICT;
    CREATE INDEX attempts_by_visitor ON attempts (visitor);";

const SCHEMA_6: &str = "ALTER TABLE games ADD COLUMN flags INTEGER;  /* in a win against the clock, whether one was set */
    UPDATE games SET flags = EXISTS (SELECT 1 FROM records WHERE game = id
        AND instr(substr(text, instr(text, char(10) || 'moves:')), 'flag:')) WHERE ms IS NOT NULL;";

/// A released migration never changes. A new schema is one more entry.
fn migrations() -> Vec<M<'static>> {
    vec![
        M::up(SCHEMA_1),
        M::up(SCHEMA_2),
        M::up_with_hook(SCHEMA_3, give_uuids),
        M::up(SCHEMA_4),
        M::up(SCHEMA_5),
        M::up(SCHEMA_6),
    ]
}

/// Gives each game the UUID that importing its record would, so that old backups are recognised.
fn give_uuids(db: &Transaction) -> HookResult {
    let ids: Vec<i64> = db
        .prepare("SELECT id FROM games ORDER BY id")?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let mut text = db.prepare("SELECT (SELECT text FROM records WHERE game = ?1)")?;
    let mut give = db.prepare("UPDATE games SET uuid = ?2 WHERE id = ?1")?;
    for id in ids {
        let record: Option<Record> = text.query_row([id], |row| {
            Ok(row.get_ref(0)?.as_str().ok().and_then(|it| it.parse().ok()))
        })?;
        let uuid =
            record.map_or_else(|| Ok(Uuid::new_v4()), |it| DerivedIds::of(&it).unused(db))?;
        give.execute((id, uuid.as_bytes()))?;
    }
    Ok(())
}

/// Brings a database up to the newest schema, and readies the connection for our queries.
pub fn prepare(db: &mut Connection, path: &Path) -> Result<(), Error> {
    use rusqlite_migration::Error::RusqliteError;

    names::add_collation(db)
        .and_then(|()| crate::Filter::add_function(db))
        .map_err(|cause| Error::of(path, &cause))?;
    db.set_prepared_statement_cache_capacity(32);
    Migrations::new(migrations()).to_latest(db).map_err(|cause| match cause {
        RusqliteError { err, .. } => Error::of(path, &err),
        cause => Error::failed(path, &cause),
    })
}

/// One of the files that SQLite keeps beside a database.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Refuses a database that is neither blank nor a history that this release understands.
/// `is_thorough` has every page checked too.
pub fn check(db: &Connection, path: &Path, is_thorough: bool) -> Result<(), Error> {
    let refused = |cause: rusqlite::Error| Error::of(path, &cause);
    let number = |query: &str| db.query_row(query, [], |row| row.get::<_, i64>(0)).map_err(refused);
    let (owner, version) = (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
    let is_blank = version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if version > migrations().len() as i64 {
        return Err(Error::Newer { path: path.to_owned() });
    }
    let check = || {
        db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0)).map_err(refused)
    };
    if !is_blank && (owner != APPLICATION_ID || version < 1 || is_thorough && check()? != "ok") {
        return Err(Error::Damaged { path: path.to_owned() });
    }
    Ok(())
}
