//! Saving, listing and loading games.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ludoteca_core::{Arg, Message, Outcome, Seat, Seed, msg};
use ludoteca_table::{Occupant, Record, Table};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};

use crate::{Error, History};

/// A stored game, as this program last read or wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The game's number.
    pub id: u64,
    revision: i64,
}

/// Which games to list.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Only those that are not over, and have a person in them.
    pub unfinished: bool,
    /// Only those of the game with this name.
    pub game: Option<String>,
    /// Only those with a player of this name.
    pub player: Option<String>,
}

impl Filter {
    /// The condition on `games`, which reads the game's name as ?1 and the player's as ?2.
    pub(crate) fn condition(&self) -> String {
        let unfinished = "winners IS NULL AND NOT coalesce((SELECT min(NOT is_person) FROM players WHERE game = id), 0) AND";
        format!(
            "{} (?1 IS NULL OR spec = ?1 OR spec LIKE ?1 || ':%') \
             AND (?2 IS NULL OR EXISTS (SELECT 1 FROM players WHERE game = id AND name = ?2))",
            if self.unfinished { unfinished } else { "" }
        )
    }
}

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
}

impl Summary {
    /// When it began, in local time.
    pub fn date(&self) -> String {
        let local = self.started.map(|started| started.to_zoned(TimeZone::system()));
        local.map_or(String::new(), |local| local.strftime("%Y-%m-%d %H:%M").to_string())
    }

    /// Who played, in a line.
    pub fn names(&self) -> String {
        self.players.iter().map(Occupant::short_label).collect::<Vec<_>>().join(" - ")
    }

    /// Its result in a few words.
    pub fn result(&self) -> Message {
        let seats = self.seats;
        let name = |seat: Seat| match self.players.get(seat.index()) {
            Some(player) if self.players.iter().filter(|&other| other == player).count() == 1 => {
                Arg::from(player.short_label())
            }
            _ => Message::seat(self.game.split(':').next().unwrap_or_default(), seat).into(),
        };
        match self.outcome {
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

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The numbers of the games that it stored.
    pub stored: Vec<u64>,
    /// The games that were there already.
    pub known: u64,
}

/// The hash by which a record is found again.
fn print(text: &str) -> i64 {
    Seed(0).derive(text, 0).0 as i64
}

/// `slot`, if its game may be written over with `text`: no other program has changed it, and no
/// result would be lost.
fn writable(db: &Connection, slot: Option<Slot>, text: &str) -> rusqlite::Result<Option<Slot>> {
    let Some(Slot { id, revision }) = slot else { return Ok(None) };
    let query =
        "SELECT 1 FROM games WHERE id = ?1 AND revision = ?2 AND (winners IS NULL OR print = ?3)";
    Ok(db
        .prepare_cached(query)?
        .exists(params![id as i64, revision, print(text)])?
        .then_some(slot)
        .flatten())
}

/// Whether the history has this very record, or the same game further on.
fn is_known(db: &Connection, record: &Record, text: &str) -> rusqlite::Result<bool> {
    let same = "SELECT 1 FROM games JOIN records ON game = id WHERE print = ?1 AND text = ?2";
    let mut known = db.prepare_cached(same)?.exists(params![print(text), text])?;
    if let (Some(started), None) = (record.started, record.outcome) {
        let mut begun = db.prepare_cached(
            "SELECT text FROM games JOIN records ON game = id WHERE started = ?1",
        )?;
        for stored in begun.query_map([started.as_second()], |row| row.get::<_, String>(0))? {
            let stored: Record = stored?.parse().map_err(unreadable)?;
            let start = |game: &Record| {
                (game.game.clone(), game.seed, game.position.clone(), game.players.clone())
            };
            known |= start(&stored) == start(record) && stored.moves.starts_with(&record.moves);
        }
    }
    Ok(known)
}

/// Writes `table`, whose record is `text`, over the game in `slot` or as a new one.
fn write(db: &Connection, slot: Option<Slot>, table: &Table, text: &str) -> rusqlite::Result<Slot> {
    let (record, pace) = (table.record(), table.pace());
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
                record.game,
                record.started.map(Timestamp::as_second),
                record.moves.len() as i64,
                record.outcome.map(|outcome| outcome.winners().map(|seat| 1 << seat.0).sum::<i64>()),
                print(text),
                pace.map(|pace| pace.ms as i64),
                pace.map(|pace| pace.par),
                pace.map(|pace| pace.clicks),
                pace.map_or(record.undos > 0 || record.hints > 0, |pace| pace.assisted),
                table.seats() as i64,
            ],
            |row| row.get(0),
        )?;
    db.prepare_cached("INSERT OR REPLACE INTO records VALUES (?1, ?2)")?
        .execute(params![id, text])?;
    let mut seat = db.prepare_cached("INSERT OR REPLACE INTO players VALUES (?1, ?2, ?3, ?4)")?;
    for (number, player) in (0..).zip(&record.players) {
        seat.execute(params![id, number, player.is_person(), player.name()])?;
    }
    Ok(Slot { id: id as u64, revision })
}

pub(crate) fn occupant(row: &Row, first: usize) -> rusqlite::Result<Occupant> {
    let name = row.get(first + 1)?;
    Ok(if row.get(first)? { Occupant::Person(name) } else { Occupant::Bot(name) })
}

fn unreadable(error: ludoteca_table::Error) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(0, Type::Text, error.into())
}

impl History {
    /// Stores the game as it stands, in `slot`. It gets a new one the first time, and where the stored
    /// game is finished or another program has changed it.
    ///
    /// Games without a person, and games in which nothing has happened, are not stored. Every call
    /// writes the whole game, so one that succeeds makes up for any that failed.
    pub fn save(&mut self, slot: &mut Option<Slot>, table: &Table) -> Result<(), Error> {
        let record = table.record();
        let has_begun = !record.moves.is_empty() || record.ending.is_some();
        if (has_begun || slot.is_some())
            && Seat::all(table.seats()).any(|seat| table.is_person(seat))
        {
            *slot = self.with(|db| {
                let (change, text) = (
                    db.transaction_with_behavior(TransactionBehavior::Immediate)?,
                    record.to_string(),
                );
                let place = writable(&change, *slot, &text)?;
                let written = (has_begun || place.is_some())
                    .then(|| write(&change, place, table, &text))
                    .transpose()?;
                change.commit().map(|()| written)
            })?;
        }
        Ok(())
    }

    /// Stores each game that is not there already, or none of them if any is an error.
    pub fn import<E>(
        &mut self,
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
                let text = table.record().to_string();
                if is_known(&change, table.record(), &text)? {
                    imported.known += 1;
                } else {
                    imported.stored.push(write(&change, None, &table, &text)?.id);
                }
            }
            change.commit().map(|()| Ok(imported))
        })
    }

    /// The game with this number, replayed.
    pub fn load(&mut self, id: u64) -> Result<(Table, Slot), Error> {
        let read = |row: &Row| {
            let table =
                row.get::<_, String>(0)?.parse().and_then(Table::open).map_err(unreadable)?;
            Ok((table, Slot { id, revision: row.get(1)? }))
        };
        let query = "SELECT text, revision FROM games JOIN records ON game = id WHERE id = ?1";
        self.with(|db| db.query_row(query, [id as i64], read).optional())?
            .ok_or(Error::NoSuchGame(id))
    }

    /// Hands `take` each record with its game's number, the oldest or the newest first, until it fails.
    pub fn each_record<E>(
        &mut self,
        filter: &Filter,
        newest_first: bool,
        limit: Option<u64>,
        mut take: impl FnMut(u64, Record) -> Result<(), E>,
    ) -> Result<Result<(), E>, Error> {
        let (condition, order) = (filter.condition(), if newest_first { "DESC" } else { "ASC" });
        let query = format!(
            "SELECT id, (SELECT text FROM records WHERE game = id) FROM games WHERE {condition} ORDER BY id {order} LIMIT ?3"
        );
        self.with(|db| {
            let mut query = db.prepare(&query)?;
            let mut rows = query.query(params![
                filter.game,
                filter.player,
                limit.map_or(-1, |limit| limit as i64)
            ])?;
            while let Some(row) = rows.next()? {
                let record = row.get::<_, String>(1)?.parse().map_err(unreadable)?;
                if let Err(error) = take(row.get::<_, i64>(0)? as u64, record) {
                    return Ok(Err(error));
                }
            }
            Ok(Ok(()))
        })
    }

    /// The number of games.
    pub fn count(&mut self, filter: &Filter) -> Result<usize, Error> {
        let query = format!("SELECT count(*) FROM games WHERE {}", filter.condition());
        self.with(|db| {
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
            "SELECT id, spec, started, plies, winners, seats FROM games WHERE {} ORDER BY id DESC LIMIT ?3 OFFSET ?4",
            filter.condition()
        );
        self.with(|db| {
            let mut players =
                db.prepare("SELECT is_person, name FROM players WHERE game = ?1 ORDER BY seat")?;
            let summary = |row: &Row| {
                let (id, winners): (i64, Option<u8>) = (row.get(0)?, row.get(4)?);
                Ok(Summary {
                    id: id as u64,
                    game: row.get(1)?,
                    started: row
                        .get::<_, Option<i64>>(2)?
                        .and_then(|second| Timestamp::from_second(second).ok()),
                    players: players
                        .query_map([id], |row| occupant(row, 0))?
                        .collect::<Result<_, _>>()?,
                    seats: row.get(5)?,
                    plies: row.get(3)?,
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
