//! Learners' attempts at exercises.
//!
//! An attempt belongs to a visitor. Those of the owner and of the terminal belong to [`Visitor::LOCAL`],
//! and with no visitor named, everyone's are meant.

use ludoteca_table::{Attempt, Record, Success};
use rusqlite::{Connection, OptionalExtension, Params, Row};
use uuid::Uuid;

use crate::{Error, Filter, History, Visitor, names};

/// What an attempt takes in the file, with its index.
pub const ATTEMPT_BYTES: u64 = 250;

fn read(row: &Row) -> rusqlite::Result<Attempt> {
    let success = Success::named(row.get_ref("success")?.as_str()?).unwrap_or(Success::Missed);
    Ok(Attempt {
        at: row.get("at")?,
        success,
        exercise: row.get("exercise")?,
        learner: row.get("learner")?,
    })
}

fn select(db: &Connection, condition: &str, values: impl Params) -> rusqlite::Result<Vec<Attempt>> {
    db.prepare_cached(&format!("SELECT * FROM attempts WHERE {condition} ORDER BY at, rowid"))?
        .query_map(values, read)?
        .collect()
}

/// Adds an attempt unless the visitor, or with none anyone, has it. Returns how many rows it added.
fn insert(db: &Connection, visitor: Option<Visitor>, attempt: &Attempt) -> rusqlite::Result<usize> {
    let Attempt { at, success, exercise, learner } = attempt;
    let (holder, success) = (visitor.unwrap_or(Visitor::LOCAL).to_string(), success.name());
    db.prepare_cached(
        "INSERT OR IGNORE INTO attempts SELECT ?1, ?2, ?3, ?4, ?5 WHERE ?6 OR NOT EXISTS \
         (SELECT 1 FROM attempts WHERE (learner, exercise, at, success) = (?2, ?3, ?4, ?5))",
    )?
    .execute((holder, learner, exercise, at, success, visitor.is_some()))
}

/// Copies the attempts that can still be read from a damaged file.
pub(crate) fn salvage(damaged: &Connection, sound: &Connection) -> rusqlite::Result<()> {
    let Ok(mut query) = damaged.prepare("SELECT * FROM attempts") else { return Ok(()) };
    let mut readable = query.query_map([], read).into_iter().flatten().map_while(Result::ok);
    readable.try_for_each(|it| insert(sound, None, &it).map(drop))
}

impl History {
    /// Stores each of these attempts that is not there already. Returns how many that was.
    pub fn add_attempts(
        &mut self,
        visitor: Option<Visitor>,
        attempts: &[Attempt],
    ) -> Result<usize, Error> {
        if attempts.is_empty() {
            return Ok(0);
        }
        let added = self.write(|db| attempts.iter().map(|it| insert(db, visitor, it)).sum());
        self.wake_background();
        added
    }

    /// One learner's attempts, the oldest first. The owner's include those made before they gave the key.
    pub fn attempts_of(
        &mut self,
        visitors: [Visitor; 2],
        learner: &str,
    ) -> Result<Vec<Attempt>, Error> {
        let [first, second] = visitors.map(|it| it.to_string());
        let condition = "visitor IN (?1, ?2) AND learner = ?3 COLLATE caseless";
        self.read(|db| select(db, condition, (&first, &second, learner)))
    }

    /// Every attempt, the oldest first.
    pub fn attempts(&mut self, visitor: Option<Visitor>) -> Result<Vec<Attempt>, Error> {
        let visitor = visitor.map(|it| it.to_string());
        self.read(|db| select(db, "?1 IS NULL OR visitor = ?1", [&visitor]))
    }

    /// The attempts of each learner, in the order of their names.
    pub fn attempts_by_learner(
        &mut self,
        visitor: Option<Visitor>,
    ) -> Result<Vec<Vec<Attempt>>, Error> {
        let mut all = self.attempts(visitor)?;
        all.sort_by(|a, b| names::compare(&a.learner, &b.learner));
        Ok(all
            .chunk_by(|a, b| names::compare(&a.learner, &b.learner).is_eq())
            .map(<[_]>::to_vec)
            .collect())
    }

    /// Removes a learner's attempts. Their games stay.
    pub fn delete_learner(&mut self, visitor: Option<Visitor>, learner: &str) -> Result<(), Error> {
        let query = "DELETE FROM attempts WHERE (?1 IS NULL OR visitor = ?1) AND learner = ?2 COLLATE caseless";
        self.write(|db| db.execute(query, (visitor.map(|it| it.to_string()), learner)).map(drop))
    }

    /// The number of the game with this UUID, if it is still there and the visitor may see it.
    pub fn id_of(&mut self, visitor: Option<Visitor>, uuid: Uuid) -> Option<u64> {
        let query =
            format!("SELECT id FROM games WHERE uuid = ?1 AND {}", Filter::seen_by(visitor));
        self.read(|db| db.query_row(&query, [uuid.as_bytes()], |row| row.get::<_, i64>(0)))
            .ok()
            .map(|id| id as u64)
    }

    /// The UUID of a stored game. A record has none while the game has yet to be loaded again.
    pub fn uuid_of(&mut self, record: &Record) -> Option<Uuid> {
        let query =
            "SELECT uuid FROM games WHERE (started, spec, plies) = (?1, ?2, ?3) ORDER BY id DESC";
        let values =
            (record.started.map(|it| it.as_second()), &record.game, record.moves.len() as i64);
        let mut stored =
            || self.read(|db| db.query_row(query, values, |row| row.get(0)).optional());
        record.uuid.or_else(|| stored().ok()?.map(Uuid::from_bytes))
    }
}
