//! Saving and importing games.

use jiff::Timestamp;
use ludoteca_core::{Outcome, Seat, Seed};
use ludoteca_table::{Occupant, Pace, Record, Table};
use rusqlite::{Connection, TransactionBehavior, params};

use crate::games::unreadable;
use crate::{Error, Filter, History, Slot, Visitor};

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The numbers of the games that it stored.
    pub stored: Vec<u64>,
    /// The games that were there already.
    pub known: u64,
}

/// All that is stored of a game at one moment, so that another thread can write it.
#[derive(Clone, Debug)]
pub struct Snapshot {
    text: String,
    spec: String,
    started: Option<i64>,
    players: Vec<Occupant>,
    seats: usize,
    plies: usize,
    outcome: Option<Outcome>,
    pace: Option<Pace>,
    is_assisted: bool,
}

impl Snapshot {
    fn new(table: &Table) -> Snapshot {
        let (record, pace) = (table.record(), table.pace());
        Snapshot {
            text: record.to_string(),
            spec: record.game.clone(),
            started: record.started.map(Timestamp::as_second),
            players: record.players.clone(),
            seats: table.seats(),
            plies: record.moves.len(),
            outcome: record.outcome,
            pace,
            is_assisted: pace.map_or(record.undos > 0 || record.hints > 0, |pace| pace.assisted),
        }
    }

    /// The game as it stands, if it belongs in the history: it has a person in it, and something has
    /// happened in it or it has a slot already.
    pub fn of(table: &Table, slot: Option<Slot>) -> Option<Snapshot> {
        let record = table.record();
        let has_begun = slot.is_some() || !record.moves.is_empty() || record.ending.is_some();
        let has_person = Seat::all(table.seats()).any(|seat| table.is_person(seat));
        (has_begun && has_person).then(|| Snapshot::new(table))
    }

    /// The hash by which a record is found again.
    fn print(&self) -> i64 {
        Seed(0).derive(&self.text, 0).0 as i64
    }

    /// Writes it over the game in `slot` or, if that is finished or another program has changed it,
    /// as a new game.
    pub(crate) fn save(
        &self,
        db: &Connection,
        slot: Option<Slot>,
    ) -> rusqlite::Result<Option<Slot>> {
        let Some(Slot { id, revision }) = slot else { return self.write(db, None).map(Some) };
        // An ordinary move touches no index. The print is left stale, and only a game that is
        // finished or undated is looked for by that.
        let moved = "UPDATE games SET (revision, plies, assisted) = (revision + 1, ?3, ?4) \
            WHERE id = ?1 AND revision = ?2 AND winners IS NULL AND started = ?5";
        let values =
            params![id as i64, revision, self.plies as i64, self.is_assisted, self.started];
        if self.outcome.is_none() && db.prepare_cached(moved)?.execute(values)? == 1 {
            return self.write_record(db, Slot { id, revision: revision + 1 }).map(Some);
        }
        let writable = "SELECT 1 FROM games WHERE id = ?1 AND revision = ?2 AND (winners IS NULL OR print = ?3)";
        match db.prepare_cached(writable)?.exists(params![id as i64, revision, self.print()])? {
            true => self.write(db, slot).map(Some),
            false if self.plies == 0 && self.outcome.is_none() => Ok(None),
            false => self.write(db, None).map(Some),
        }
    }

    fn write(&self, db: &Connection, slot: Option<Slot>) -> rusqlite::Result<Slot> {
        let revision = slot.map_or(0, |slot| slot.revision + 1);
        let id: i64 = db
            .prepare_cached(
                "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) ON CONFLICT DO UPDATE SET \
                 (revision, started, plies, winners, print, ms, par, clicks, assisted) = (?2, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) \
                 RETURNING id",
            )?
            .query_row(
                params![
                    slot.map(|slot| slot.id as i64),
                    revision,
                    self.spec,
                    self.started,
                    self.plies as i64,
                    self.outcome.map(|outcome| outcome.winners().map(|seat| 1 << seat.0).sum::<i64>()),
                    self.print(),
                    self.pace.map(|pace| pace.ms as i64),
                    self.pace.map(|pace| pace.par),
                    self.pace.map(|pace| pace.clicks),
                    self.is_assisted,
                    self.seats as i64,
                ],
                |row| row.get(0),
            )?;
        self.write_record(db, Slot { id: id as u64, revision })
    }

    fn write_record(&self, db: &Connection, slot: Slot) -> rusqlite::Result<Slot> {
        let id = slot.id as i64;
        db.prepare_cached(
            "INSERT INTO records VALUES (?1, ?2) ON CONFLICT DO UPDATE SET text = ?2",
        )?
        .execute(params![id, self.text])?;
        let mut seat = db.prepare_cached(
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE \
             SET (is_person, name) = (?3, ?4) WHERE is_person != ?3 OR name != ?4 COLLATE BINARY",
        )?;
        for (number, player) in (0..).zip(&self.players) {
            seat.execute(params![id, number, player.is_person(), player.name()])?;
        }
        Ok(slot)
    }
}

/// Whether the games that `visitor` can see hold this very record, or the same game further on.
fn is_known(
    db: &Connection,
    visitor: Option<Visitor>,
    record: &Record,
    snapshot: &Snapshot,
) -> rusqlite::Result<bool> {
    let seen = Filter::seen_by(visitor);
    let texts = format!("SELECT text FROM games JOIN records ON game = id WHERE {seen}");
    let mut known = db
        .prepare_cached(&format!("{texts} AND print = ?1 AND text = ?2"))?
        .exists(params![snapshot.print(), snapshot.text])?;
    if let (Some(started), None) = (snapshot.started, record.outcome) {
        let mut begun = db.prepare_cached(&format!("{texts} AND started = ?1"))?;
        for stored in begun.query_map([started], |row| row.get::<_, String>(0))? {
            let stored: Record = stored?.parse().map_err(unreadable)?;
            let start = |game: &Record| {
                (game.game.clone(), game.seed, game.position.clone(), game.players.clone())
            };
            known |= start(&stored) == start(record) && stored.moves.starts_with(&record.moves);
        }
    }
    Ok(known)
}

impl History {
    /// Stores the game as it stands, in `slot`. It gets a new one the first time, and where the stored
    /// game is finished or another program has changed it.
    ///
    /// Games without a person, and games in which nothing has happened, are not stored. Every call
    /// writes the whole game, so one that succeeds makes up for any that failed.
    pub fn save(&mut self, slot: &mut Option<Slot>, table: &Table) -> Result<(), Error> {
        if let Some(snapshot) = Snapshot::of(table, *slot) {
            *slot = self.with(|db| {
                let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
                let written = snapshot.save(&change, *slot)?;
                change.commit().map(|()| written)
            })?;
        }
        Ok(())
    }

    /// Stores each game that is not there already, or none of them if any is an error.
    /// A visitor's games are compared only with their own, and become their own.
    pub fn import<E>(
        &mut self,
        visitor: Option<Visitor>,
        tables: impl Iterator<Item = Result<Table, E>>,
    ) -> Result<Result<Imported, E>, Error> {
        self.with(|db| {
            let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut imported = Imported::default();
            for table in tables {
                let table = match table {
                    Ok(table) => table,
                    Err(error) => return Ok(Err(error)),
                };
                let snapshot = Snapshot::new(&table);
                if is_known(&change, visitor, table.record(), &snapshot)? {
                    imported.known += 1;
                } else {
                    let id = snapshot.write(&change, None)?.id;
                    visitor.iter().try_for_each(|visitor| visitor.admit(&change, id))?;
                    imported.stored.push(id);
                }
            }
            change.commit().map(|()| Ok(imported))
        })
    }
}
