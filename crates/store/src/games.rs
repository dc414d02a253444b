//! Listing and loading games.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ludoteca_core::{Arg, Message, Outcome, Seat, msg};
use ludoteca_table::{Language, Occupant, Record, Table, catalog, read_records};
use rusqlite::{OptionalExtension, Row, params};
use uuid::Uuid;

use crate::saving::Stored;
use crate::snapshot::uuid_line;
use crate::{Error, Filter, History, Slot, Snapshot};

/// How many records are read at a time. No lock is held between two such reads.
const PAGE: u64 = 500;

/// A line of the history.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// The game's number.
    pub id: u64,
    /// Its spec.
    pub game: String,
    /// When it began.
    pub started: Option<Timestamp>,
    /// Who played; empty if that is not known.
    pub players: Vec<Occupant>,
    /// The number of seats.
    pub seats: u8,
    /// The number of moves.
    pub plies: u32,
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// The code of the server's table at which it is being played, or was last.
    pub table: Option<String>,
    /// Its title, which may be empty, if it is a study.
    pub study: Option<String>,
    /// False for a visitor's game in the owner's list.
    pub is_own: bool,
}

impl Summary {
    /// When it began, in local time.
    pub fn date(&self) -> String {
        let local = self.started.map(|started| started.to_zoned(TimeZone::system()));
        local.map_or(String::new(), |local| local.strftime("%Y-%m-%d %H:%M").to_string())
    }

    /// A study's title, or else who played, in a line.
    pub fn names(&self, language: Language) -> String {
        if let Some(title) = self.study.clone().filter(|title| !title.is_empty()) {
            return title;
        }
        self.player_labels(language).join(" - ")
    }

    /// What to call each player.
    pub fn player_labels(&self, language: Language) -> Vec<String> {
        let label = |(seat, player): (Seat, &Occupant)| match self.goes_by_seat(player) {
            true => self.seat_name(seat),
            false => player.short_label(),
        };
        Seat::all(self.seats.into()).zip(&self.players).map(|it| language.say(&label(it))).collect()
    }

    /// A person without a name is "You" only as the one person in a game of the reader's own.
    fn goes_by_seat(&self, player: &Occupant) -> bool {
        let people = self.players.iter().filter(|it| it.is_person()).count();
        player.name().is_empty() && (people > 1 || !self.is_own)
    }

    fn seat_name(&self, seat: Seat) -> Message {
        catalog::seat_name(&self.game, seat, self.seats.into())
    }

    /// Its result in a few words.
    pub fn result(&self) -> Message {
        let seats = self.seats;
        let is_unique = |player| self.players.iter().filter(|&other| other == player).count() == 1;
        let name = |seat: Seat| match self.players.get(seat.index()) {
            Some(player) if is_unique(player) && !self.goes_by_seat(player) => {
                Arg::from(player.short_label())
            }
            _ => self.seat_name(seat).into(),
        };
        match self.outcome {
            _ if self.study.is_some() => msg!("study-label"),
            None => msg!("history-unfinished"),
            Some(Outcome::NO_WINNER) if seats == 1 => msg!("status-lost"),
            Some(Outcome::NO_WINNER) => msg!("status-draw"),
            Some(_) if seats == 1 => msg!("status-won"),
            Some(outcome) => {
                msg!("history-won-by", winners = Arg::list(outcome.winners().map(name)))
            }
        }
    }
}

pub(crate) fn occupant(row: &Row, first: usize) -> rusqlite::Result<Occupant> {
    let name = row.get(first + 1)?;
    Ok(if row.get(first)? { Occupant::Person(name) } else { Occupant::Bot(name) })
}

/// A game's record as it is stored, which may not be readable.
pub(crate) struct StoredRecord {
    pub id: u64,
    pub uuid: Uuid,
    pub revision: i64,
    text: String,
}

impl StoredRecord {
    /// The start of a query for [`StoredRecord::read`].
    pub const SELECT: &str =
        "SELECT id, uuid, revision, (SELECT text FROM records WHERE game = id) FROM games";

    pub fn read(row: &Row) -> rusqlite::Result<StoredRecord> {
        let bytes = row.get_ref(3)?.as_bytes().unwrap_or_default();
        Ok(StoredRecord {
            id: row.get::<_, i64>(0)? as u64,
            uuid: Uuid::from_bytes(row.get(1)?),
            revision: row.get(2)?,
            text: String::from_utf8_lossy(bytes).into_owned(),
        })
    }

    /// The record, without replaying it.
    pub fn parse(&self) -> Result<Record, ludoteca_table::Error> {
        Ok(Record { uuid: Some(self.uuid), ..self.text.parse()? })
    }

    pub fn replay(&self) -> Result<Table, Error> {
        // The text of a game that schema 2 stored has no UUID until the game is next written.
        let has_uuid = self.text.contains("\nuuid:");
        let text = self.text.clone() + &if has_uuid { String::new() } else { uuid_line(self.uuid) };
        replay(&text).map_err(|why| Error::Unreadable { id: self.id, why, text })
    }
}

/// The game in a stored record. One that ends in zeros might still replay, as a shorter game.
pub(crate) fn replay(text: &str) -> Result<Table, Message> {
    if text.contains('\0') {
        return Err(msg!("history-record-erased"));
    }
    read_records(text).next().ok_or(msg!("record-no-game"))?.map_err(|error| error.0)
}

impl History {
    /// The game with this number, replayed. To play on with it, [claim](History::claim) it.
    pub fn load(&mut self, id: u64) -> Result<(Table, Slot), Error> {
        let query = format!("{} WHERE id = ?1", StoredRecord::SELECT);
        let record =
            self.read(|db| db.query_row(&query, [id as i64], StoredRecord::read).optional())?;
        let record = record.ok_or_else(|| self.damage().unwrap_or(Error::NoSuchGame(id)))?;
        let (table, StoredRecord { uuid, revision, .. }) = (record.replay()?, record);
        let digest = Snapshot::new(&table).digest();
        Ok((table, Slot::holding(Stored { id, uuid, revision, digest })))
    }

    /// Hands `take` each game with its number, the oldest or the newest first, until it fails. A game
    /// whose record does not replay is handed over as [`Error::Unreadable`].
    pub fn each_game<E>(
        &mut self,
        filter: &Filter,
        newest_first: bool,
        limit: Option<u64>,
        mut take: impl FnMut(u64, Result<Table, Error>) -> Result<(), E>,
    ) -> Result<Result<(), E>, Error> {
        let (beyond, order, mut last) =
            if newest_first { ("<", "DESC", i64::MAX) } else { (">", "ASC", 0) };
        let (select, condition) = (StoredRecord::SELECT, filter.condition());
        let query =
            format!("{select} WHERE id {beyond} ?3 AND {condition} ORDER BY id {order} LIMIT ?4");
        let mut left = limit.unwrap_or(u64::MAX);
        loop {
            let values = params![filter.game, filter.player, last, left.min(PAGE) as i64];
            let page: Vec<StoredRecord> = self
                .read(|db| db.prepare(&query)?.query_map(values, StoredRecord::read)?.collect())?;
            let Some(end) = page.last() else { return Ok(Ok(())) };
            (last, left) = (end.id as i64, left - page.len() as u64);
            if let Err(error) = page.iter().try_for_each(|record| take(record.id, record.replay()))
            {
                return Ok(Err(error));
            }
        }
    }

    /// Refuses a history that has no games. Unlike other calls, this makes no file.
    pub fn require_games(&mut self) -> Result<(), Error> {
        let path = self.path()?.to_owned();
        let exists = path.try_exists().map_err(|cause| Error::failed(&path, &cause))?;
        if exists && (self.count(&Filter::default())? > 0 || !self.attempts(None)?.is_empty()) {
            Ok(())
        } else {
            Err(Error::Empty { path })
        }
    }

    /// The number of games.
    pub fn count(&mut self, filter: &Filter) -> Result<usize, Error> {
        let query = format!("SELECT count(*) FROM games WHERE {}", filter.condition());
        self.read(|db| {
            db.query_row(&query, params![filter.game, filter.player], |row| {
                Ok(row.get::<_, i64>(0)? as usize)
            })
        })
    }

    /// Up to `count` games, the newest first, after skipping `skip`.
    pub fn list(
        &mut self,
        filter: &Filter,
        skip: usize,
        count: usize,
    ) -> Result<Vec<Summary>, Error> {
        let query = format!(
            "SELECT id, spec, started, plies, winners, seats, (SELECT code FROM tables WHERE game = id), study, \
             NOT EXISTS (SELECT 1 FROM tables WHERE game = id AND NOT is_owners) \
             FROM games WHERE {} ORDER BY id DESC LIMIT ?3 OFFSET ?4",
            filter.condition()
        );
        self.read(|db| {
            let mut players =
                db.prepare("SELECT is_person, name FROM players WHERE game = ?1 ORDER BY seat")?;
            let summary = |row: &Row| {
                let (id, winners): (i64, Option<u8>) = (row.get(0)?, row.get(4)?);
                Ok(Summary {
                    id: id as u64,
                    game: row.get(1)?,
                    is_own: filter.visitor.is_some() || row.get(8)?,
                    started: row
                        .get::<_, Option<i64>>(2)?
                        .and_then(|second| Timestamp::from_second(second).ok()),
                    players: players
                        .query_map([id], |row| occupant(row, 0))?
                        .collect::<Result<_, _>>()?,
                    seats: row.get(5)?,
                    plies: row.get(3)?,
                    table: row.get(6)?,
                    study: row.get(7)?,
                    outcome: winners.map(|bits| {
                        Outcome::shared(Seat::all(4).filter(|seat| bits >> seat.0 & 1 == 1))
                    }),
                })
            };
            let values = params![filter.game, filter.player, count as i64, skip as i64];
            db.prepare(&query)?.query_map(values, summary)?.collect()
        })
    }
}
