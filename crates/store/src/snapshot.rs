//! A game at one moment, as the rows that store it.

use jiff::Timestamp;
use ludoteca_core::{Outcome, Seat, Seed};
use ludoteca_table::{Occupant, Pace, Record, Table};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::Slot;

/// All that is stored of a game at one moment, so that another thread can write it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    /// Its record, without the `uuid` line: which UUID it gets is decided when it is written.
    text: String,
    /// The UUID that its record came with.
    pub(crate) uuid: Option<Uuid>,
    spec: String,
    pub(crate) started: Option<i64>,
    players: Vec<Occupant>,
    pub(crate) seats: usize,
    pub(crate) plies: usize,
    pub(crate) hints: u32,
    pub(crate) outcome: Option<Outcome>,
    /// That of a win against the clock.
    pace: Option<Pace>,
    is_assisted: bool,
    is_practice: bool,
    pub(crate) study: Option<String>,
}

impl Snapshot {
    /// The game as it stands.
    pub fn new(table: &Table) -> Snapshot {
        let (record, pace) = (
            table.record(),
            table.record().outcome.and_then(|_| table.pace()).filter(|it| it.is_won),
        );
        let mut text = record.to_string();
        text.truncate(text.len() - record.uuid.map_or(0, |uuid| uuid_line(uuid).len()));
        text.shrink_to_fit();
        Snapshot {
            text,
            uuid: record.uuid,
            spec: record.game.clone(),
            started: record.started.map(Timestamp::as_second),
            players: record.players.clone(),
            seats: table.seats(),
            plies: record.moves.len(),
            hints: record.hints,
            outcome: record.outcome,
            pace,
            is_practice: record.is_practice,
            study: record.study.clone(),
            is_assisted: pace.map_or(record.undos > 0 || record.hints > 0, |pace| pace.assisted),
        }
    }

    /// The game as it stands, if it belongs in the history: it has a person in it, and it has
    /// ended, a person has moved or it is stored already.
    pub fn of(table: &Table, slot: &Slot) -> Option<Snapshot> {
        let has_moved = table.movers().iter().any(|&seat| table.is_person(seat));
        let has_begun = slot.is_used() || has_moved || table.turn().outcome().is_some();
        let has_person = Seat::all(table.seats()).any(|seat| table.is_person(seat));
        (has_begun && has_person).then(|| Snapshot::new(table))
    }

    /// Whether the game is over.
    pub fn is_finished(&self) -> bool {
        self.outcome.is_some()
    }

    /// The length of its record.
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub(crate) fn record(&self) -> Record {
        Record { uuid: self.uuid, ..self.text.parse().expect("a record reads as it was written") }
    }

    /// Its record's text, under this UUID.
    pub(crate) fn text(&self, uuid: Option<Uuid>) -> String {
        self.text.clone() + &uuid.map(uuid_line).unwrap_or_default()
    }

    /// A hash of its record, to tell whether the game has changed.
    pub(crate) fn digest(&self) -> u64 {
        Seed(0).derive(&self.text, 0).0
    }

    /// The same game, with this seed and at least so many hints.
    pub(crate) fn amended(&self, seed: Option<Seed>, hints: u32) -> Snapshot {
        let (record, hints) = (self.record(), self.hints.max(hints));
        let seed = seed.unwrap_or(record.seed);
        let text = Record { seed, hints, uuid: None, ..record }.to_string();
        Snapshot { text, hints, is_assisted: self.is_assisted || hints > 0, ..self.clone() }
    }

    /// Writes it as the game `id`, or with `None` as a new game. Gives its number.
    pub(crate) fn write(
        &self,
        db: &Connection,
        id: Option<u64>,
        uuid: Uuid,
    ) -> rusqlite::Result<u64> {
        let winners = self.outcome.map(|it| it.winners().map(|seat| 1 << seat.0).sum::<i64>());
        let values = params![
            id.map(|id| id as i64),
            uuid.as_bytes(),
            self.spec,
            self.seats as i64,
            self.started,
            self.plies as i64,
            winners,
            self.pace.map(|pace| pace.ms as i64),
            self.pace.map(|pace| pace.par),
            self.pace.map(|pace| pace.clicks),
            self.is_assisted,
            self.hints,
            self.is_practice,
            self.study,
            self.pace.map(|pace| pace.has_flags),
        ];
        db.prepare_cached(
            "INSERT INTO games (id, uuid, spec, seats, started, plies, winners, ms, par, clicks, assisted, hints, practice, study, flags, revision) \
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, 0) ON CONFLICT (id) DO UPDATE \
             SET (spec, seats, started, plies, winners, ms, par, clicks, assisted, hints, study, flags, revision) \
             = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?14, ?15, revision + 1)",
        )?
        .execute(values)?;
        let id = id.unwrap_or_else(|| db.last_insert_rowid() as u64);
        self.write_record(db, id, uuid).map(|()| id)
    }

    /// Writes it over the game `id`, where both are unfinished and began together. Unlike
    /// [`Snapshot::write`], this touches no index.
    pub(crate) fn write_move(&self, db: &Connection, id: u64, uuid: Uuid) -> rusqlite::Result<()> {
        db.prepare_cached(
            "UPDATE games SET (revision, plies, assisted, hints) = (revision + 1, ?2, ?3, ?4) WHERE id = ?1",
        )?
        .execute(params![id as i64, self.plies as i64, self.is_assisted, self.hints])?;
        self.write_record(db, id, uuid)
    }

    fn write_record(&self, db: &Connection, id: u64, uuid: Uuid) -> rusqlite::Result<()> {
        db.prepare_cached(
            "INSERT INTO records VALUES (?1, ?2) ON CONFLICT DO UPDATE SET text = ?2",
        )?
        .execute(params![id as i64, self.text(Some(uuid))])?;
        let mut seat = db.prepare_cached(
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE \
             SET (is_person, name) = (?3, ?4) WHERE is_person != ?3 OR name != ?4 COLLATE BINARY",
        )?;
        for (number, player) in (0..).zip(&self.players) {
            seat.execute(params![id as i64, number, player.is_person(), player.name()])?;
        }
        Ok(())
    }
}

/// The last line of a record that has a UUID.
pub fn uuid_line(uuid: Uuid) -> String {
    format!("uuid: {uuid}\n")
}
