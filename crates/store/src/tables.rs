//! The server's tables.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};

use crate::{Error, History, Visitor, visitors};

/// A table that has no game in the history is forgotten after so many days.
pub const EMPTY_TABLE_DAYS: u32 = 30;

/// A table, to be stored with its game.
#[derive(Clone, Debug, Default)]
pub struct TableState {
    /// The secret name in its link.
    pub code: String,
    /// Whatever the server must know of it besides its game.
    pub state: String,
    /// Who holds its seats.
    pub visitors: Vec<Visitor>,
    /// Who made it.
    pub host: Option<Visitor>,
    /// Whether that was the server's owner.
    pub is_owners: bool,
    /// When its running clock will run out.
    pub flag_fall: Option<Timestamp>,
    /// Whether this save opens the table. If it fails there is no table, so it is not tried again.
    pub is_new: bool,
}

impl TableState {
    /// Writes it with the number of its game.
    pub(crate) fn write(&self, db: &Connection, game: Option<u64>) -> rusqlite::Result<()> {
        let (id, flag_fall) =
            (game.map(|id| id as i64), self.flag_fall.map(|it| it.as_millisecond()));
        let moved = "UPDATE tables SET (state, flag_fall) = (?2, ?4) WHERE code = ?1 AND game = ?3";
        if db.prepare_cached(moved)?.execute(params![self.code, self.state, id, flag_fall])? > 0 {
            return Ok(());
        }
        db.prepare_cached(
            "INSERT INTO tables VALUES (?1, ?2, ?3, unixepoch(), ?5, ?4) \
             ON CONFLICT (code) DO UPDATE SET (state, game, touched, flag_fall) = (?2, ?3, unixepoch(), ?4)",
        )?
        .execute(params![self.code, self.state, id, flag_fall, self.is_owners])?;
        db.prepare_cached("DELETE FROM table_visitors WHERE code = ?1")?.execute([&self.code])?;
        if let Some(game) = game {
            return self
                .visitors
                .iter()
                .try_for_each(|&visitor| visitors::admit(db, visitor, game));
        }
        let mut add = db.prepare_cached("INSERT OR IGNORE INTO table_visitors VALUES (?1, ?2)")?;
        let mut everyone = self.visitors.iter().chain(&self.host);
        everyone.try_for_each(|visitor| add.execute((visitor.to_string(), &self.code)).map(drop))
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

    /// The codes of up to `count` of a visitor's tables that have no game yet, the newest first.
    pub fn empty_tables(&mut self, visitor: Visitor, count: u32) -> Result<Vec<String>, Error> {
        let query = "SELECT code FROM table_visitors JOIN tables USING (code) WHERE visitor = ?1 \
            ORDER BY touched DESC, tables.rowid DESC LIMIT ?2";
        self.with(|db| {
            db.prepare(query)?.query_map((visitor.to_string(), count), |row| row.get(0))?.collect()
        })
    }

    /// The codes of up to `count` tables whose clocks run, each with when that runs out, the soonest first.
    pub fn running_clocks(&mut self, count: u32) -> Result<Vec<(String, Timestamp)>, Error> {
        let query = "SELECT code, flag_fall FROM tables WHERE flag_fall IS NOT NULL ORDER BY flag_fall LIMIT ?1";
        let time = |ms| Timestamp::from_millisecond(ms).unwrap_or_default();
        self.with(|db| {
            let mut query = db.prepare_cached(query)?;
            query.query_map([count], |row| Ok((row.get(0)?, time(row.get(1)?))))?.collect()
        })
    }

    /// Forgets the tables that have had no game in the history for [`EMPTY_TABLE_DAYS`].
    pub fn forget_empty_tables(&mut self) -> Result<(), Error> {
        let old = "DELETE FROM tables WHERE game IS NULL AND touched < unixepoch() - ?1 * 86400";
        self.with(|db| db.execute(old, [EMPTY_TABLE_DAYS]).map(drop))
    }
}
