//! The server's tables, and which games each of its visitors may see.

use std::fmt;

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::{Error, History};

/// A table that has no game in the history is forgotten after so many days.
pub const EMPTY_TABLE_DAYS: u32 = 30;

/// One who came by the browser: a hash of their token, so that the file gives no seat away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Visitor(pub u128);

impl fmt::Display for Visitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl Visitor {
    /// Lets them see a game.
    pub(crate) fn admit(self, db: &Connection, game: u64) -> rusqlite::Result<()> {
        db.prepare_cached("INSERT OR IGNORE INTO visitors VALUES (?1, ?2)")?
            .execute(params![self.to_string(), game as i64])
            .map(drop)
    }

    /// Takes a game out of their sight.
    pub(crate) fn dismiss(self, db: &Connection, game: u64) -> rusqlite::Result<()> {
        db.prepare_cached("DELETE FROM visitors WHERE visitor = ?1 AND game = ?2")?
            .execute(params![self.to_string(), game as i64])
            .map(drop)
    }

    /// Whether another visitor sees this game too.
    pub(crate) fn shares(self, db: &Connection, game: u64) -> rusqlite::Result<bool> {
        db.prepare_cached("SELECT 1 FROM visitors WHERE visitor != ?1 AND game = ?2")?
            .exists(params![self.to_string(), game as i64])
    }
}

/// A table, to be stored with its game.
#[derive(Clone, Debug)]
pub struct TableState {
    /// The secret name in its link.
    pub code: String,
    /// Whatever the server must know of it besides its game.
    pub state: String,
    /// Who holds its seats.
    pub visitors: Vec<Visitor>,
    /// Whether this save opens the table. If it fails there is no table, so it is not tried again.
    pub is_new: bool,
}

impl TableState {
    /// Writes it with the number of its game, unless that game has been deleted.
    pub(crate) fn write(&self, db: &Connection, game: Option<u64>) -> rusqlite::Result<()> {
        let values = params![self.code, self.state, game.map(|id| id as i64)];
        let moved = "UPDATE tables SET state = ?2 WHERE code = ?1 AND game = ?3";
        if db.prepare_cached(moved)?.execute(values)? > 0 {
            return Ok(());
        }
        let seated = "INSERT INTO tables SELECT ?1, ?2, ?3, unixepoch() \
            WHERE ?3 IS NULL OR EXISTS (SELECT 1 FROM games WHERE id = ?3) \
            ON CONFLICT (code) DO UPDATE SET (state, game, touched) = (?2, ?3, unixepoch())";
        match (db.prepare_cached(seated)?.execute(values)?, game) {
            (1, Some(id)) => self.visitors.iter().try_for_each(|visitor| visitor.admit(db, id)),
            _ => Ok(()),
        }
    }
}

impl History {
    /// The state of the table with this code, and the number of its game if that is in the history.
    pub fn table(&mut self, code: &str) -> Result<Option<(String, Option<u64>)>, Error> {
        self.with(|db| {
            db.prepare_cached("SELECT state, game FROM tables WHERE code = ?1")?
                .query_row([code], |row| {
                    Ok((row.get(0)?, row.get::<_, Option<i64>>(1)?.map(|id| id as u64)))
                })
                .optional()
        })
    }

    /// Forgets the tables that have had no game in the history for [`EMPTY_TABLE_DAYS`].
    pub fn forget_empty_tables(&mut self) -> Result<(), Error> {
        let old = "DELETE FROM tables WHERE game IS NULL AND touched < unixepoch() - ?1 * 86400";
        self.with(|db| db.execute(old, [EMPTY_TABLE_DAYS]).map(drop))
    }
}
