//! The server's tables, and which games each of its visitors may see.

use std::fmt;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use serde::{Deserialize, Serialize};

use crate::{Error, History, Slot, Snapshot};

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
}

/// A table, to be stored.
#[derive(Clone, Debug)]
pub struct TableSave {
    /// The secret name in its link.
    pub code: String,
    /// Whatever the server must know of it besides its game.
    pub state: String,
    /// Where its game is stored, if it is.
    pub slot: Option<Slot>,
    /// Its game, if that belongs in the history.
    pub snapshot: Option<Snapshot>,
    /// Who holds its seats.
    pub visitors: Vec<Visitor>,
}

impl TableSave {
    fn write(&self, db: &Connection) -> rusqlite::Result<Option<Slot>> {
        let saved = self.snapshot.as_ref().map(|snapshot| snapshot.save(db, self.slot));
        let slot = saved.transpose()?.flatten();
        let game = slot.map(|slot| slot.id as i64);
        let moved = "UPDATE tables SET state = ?2 WHERE code = ?1 AND game = ?3";
        if db.prepare_cached(moved)?.execute(params![self.code, self.state, game])? == 0 {
            db.prepare_cached(
                "INSERT INTO tables VALUES (?1, ?2, ?3, unixepoch()) \
                 ON CONFLICT (code) DO UPDATE SET (state, game, touched) = (?2, ?3, unixepoch())",
            )?
            .execute(params![self.code, self.state, game])?;
            for (visitor, slot) in self.visitors.iter().zip(slot.iter().cycle()) {
                visitor.admit(db, slot.id)?;
            }
        }
        Ok(slot)
    }
}

impl History {
    /// Stores all of these tables and their games, or none. Gives each game's slot.
    pub fn save_tables(&mut self, saves: &[TableSave]) -> Result<Vec<Option<Slot>>, Error> {
        self.with(|db| {
            let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let slots = saves.iter().map(|save| save.write(&change)).collect::<Result<_, _>>()?;
            change.commit().map(|()| slots)
        })
    }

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

    /// Puts what has been written safely on the disk, without holding up any other connection.
    pub fn flush(&mut self) -> Result<(), Error> {
        self.with(|db| db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())))
    }
}
