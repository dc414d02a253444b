//! Adding games from outside, each of which may be in the history already.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use ludoteca_core::{Message, msg};
use ludoteca_protocol::ImportReport;
use ludoteca_table::{Attempt, Language, Record};
use rusqlite::{Connection, Params};
use uuid::Uuid;
use web_time::Instant;

use crate::error::ranges;
use crate::games::StoredRecord;
use crate::identity::{self, DerivedIds, Relation};
use crate::{Error, Filter, History, Snapshot, Visitor, platform, visitors};

/// How long an import holds the write lock at a time.
const BATCH: Duration = Duration::from_millis(200);
/// The most stored games that began in the same second with which one game is compared.
const MAX_CANDIDATES: usize = 64;

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The numbers of the games that it stored.
    pub stored: Vec<u64>,
    /// The numbers of those that are studies.
    pub studies: Vec<u64>,
    /// How many games were there already.
    pub known: u64,
    /// The numbers of those known games that it brought up to date.
    pub updated: Vec<u64>,
    /// How many attempts at exercises were new, if the files had any.
    pub attempts: Option<usize>,
}

impl Imported {
    /// What it did in words, where so many bad games were `skipped`.
    pub fn summary(&self, skipped: usize) -> Message {
        // One file may bring up to date a game that another has just stored.
        let older = self.updated.iter().copied().filter(|id| !self.stored.contains(id));
        let updated: Vec<u64> = older.collect::<BTreeSet<_>>().into_iter().collect();
        let summary = msg!(
            "history-imported",
            stored = self.stored.len(),
            numbers = ranges(&self.stored),
            known = self.known,
            updated = updated.len(),
            ids = ranges(&updated),
            skipped = skipped
        );
        let count = self.studies.len();
        let studies = msg!("history-imported-studies", count = count, ids = ranges(&self.studies));
        let of_games = match count {
            0 => summary,
            _ if self.known == 0 && self.stored.len() + updated.len() + skipped == 0 => studies,
            _ => msg!("history-imported-both", games = summary, studies = studies),
        };
        match self.attempts.map(|count| msg!("history-imported-attempts", count = count)) {
            None => of_games,
            Some(only) if self.known == 0 && self.stored.len() + count + skipped == 0 => only,
            Some(more) => msg!("history-imported-both", games = of_games, studies = more),
        }
    }

    /// What it did, with why each bad game was `skipped`, and the readers' `warnings`.
    pub fn report(
        self,
        skipped: &[Message],
        warnings: &[Message],
        language: Language,
    ) -> ImportReport {
        let sentences =
            |messages: &[Message]| messages.iter().map(|it| language.sentence(it)).collect();
        ImportReport {
            summary: language.say(&self.summary(skipped.len())),
            stored: self.stored,
            studies: self.studies,
            known: self.known,
            updated: self.updated,
            attempts: self.attempts.unwrap_or(0),
            skipped: sentences(skipped),
            warnings: sentences(warnings),
        }
    }
}

struct Import {
    visitor: Option<Visitor>,
    /// Every UUID in the import. A stored game that has one of them is no other record's game.
    uuids: HashSet<Uuid>,
    done: Imported,
}

impl History {
    /// Stores each game that is not there already, and brings up to date each that has gone on.
    /// A visitor's games are compared only with their own, and become their own.
    ///
    /// It writes in short transactions, so that games being played are saved meanwhile. After a failure
    /// some games may have been stored, and the same import again stores the rest.
    pub fn import(
        &mut self,
        visitor: Option<Visitor>,
        games: &[Snapshot],
    ) -> Result<Imported, Error> {
        let uuids = games.iter().filter_map(|game| game.uuid).collect();
        let (mut import, mut games) =
            (Import { visitor, uuids, done: Imported::default() }, games.iter());
        while games.len() > 0 {
            self.write(|db| {
                let began = Instant::now();
                while began.elapsed() < BATCH
                    && let Some(game) = games.next()
                {
                    import.add(db, game)?;
                }
                Ok(())
            })?;
            if games.len() > 0 {
                platform::let_others_write();
            }
        }
        self.wake_background();
        Ok(import.done)
    }

    /// Like [`History::import`], for all that a backup holds.
    pub fn import_backup(
        &mut self,
        visitor: Option<Visitor>,
        games: &[Snapshot],
        attempts: &[Attempt],
    ) -> Result<Imported, Error> {
        let imported = self.import(visitor, games)?;
        let attempts =
            attempts.first().map(|_| self.add_attempts(visitor, attempts)).transpose()?;
        Ok(Imported { attempts, ..imported })
    }

    /// Like [`History::import`], for one game. Returns the number that it has in the history.
    pub fn import_one(&mut self, visitor: Option<Visitor>, game: &Snapshot) -> Result<u64, Error> {
        let uuids = game.uuid.into_iter().collect();
        let mut import = Import { visitor, uuids, done: Imported::default() };
        self.write(|db| import.add(db, game)).inspect(|_| self.wake_background())
    }
}

impl Import {
    /// Returns the number that the game has in the history.
    fn add(&mut self, db: &Connection, game: &Snapshot) -> rusqlite::Result<u64> {
        let mut record = game.record();
        let mut found = None;
        if let Some(uuid) = game.uuid
            && db
                .prepare_cached("SELECT 1 FROM games WHERE uuid = ?1")?
                .exists([uuid.as_bytes()])?
        {
            found = self.find_by_uuid(db, uuid, &record, game.seats)?;
            // If it is not that game, it goes on as a record without a UUID.
            record.uuid = None;
        }
        let derived = DerivedIds::of(&record);
        if found.is_none() {
            found = self.find_by_contents(db, &record, game, derived)?;
        }
        match found {
            Some((Relation::Same | Relation::Earlier, stored)) => {
                self.done.known += 1;
                Ok(stored.id)
            }
            Some((Relation::Later, stored)) => {
                let old = stored.parse().ok();
                let seed = old.as_ref().filter(|_| identity::is_seed_withheld(&record));
                let hints = old.as_ref().map_or(0, |old| old.hints);
                let game = game.amended(seed.map(|old| old.seed), hints);
                game.write(db, Some(stored.id), stored.uuid)?;
                self.done.known += 1;
                self.done.updated.push(stored.id);
                Ok(stored.id)
            }
            None => {
                let uuid = record.uuid.map_or_else(|| derived.unused(db), Ok)?;
                let id = game.write(db, None, uuid)?;
                self.visitor.iter().try_for_each(|&visitor| visitors::admit(db, visitor, id))?;
                match game.study {
                    Some(_) => self.done.studies.push(id),
                    None => self.done.stored.push(id),
                }
                Ok(id)
            }
        }
    }

    /// The game with this UUID, if `record` is a stage of it. Any record is later than one that cannot be read.
    fn find_by_uuid(
        &self,
        db: &Connection,
        uuid: Uuid,
        record: &Record,
        seats: usize,
    ) -> rusqlite::Result<Option<(Relation, StoredRecord)>> {
        let Some(stored) = self.select(db, "uuid = ?1", [uuid.as_bytes()])?.pop() else {
            return Ok(None);
        };
        let relation = stored.parse().ok().and_then(|old| identity::relation(record, &old, seats));
        let relation = relation.or_else(|| stored.replay().is_err().then_some(Relation::Later));
        self.best(db, relation.map(|relation| (relation, stored)))
    }

    /// The game that has the same contents, or that began in the same second and went the same way.
    fn find_by_contents(
        &self,
        db: &Connection,
        record: &Record,
        game: &Snapshot,
        derived: DerivedIds,
    ) -> rusqlite::Result<Option<(Relation, StoredRecord)>> {
        let mut candidates = self.select(db, "uuid BETWEEN ?1 AND ?2", derived.bounds())?;
        if let Some(started) = game.started {
            candidates.extend(self.select(db, "started = ?1", [started])?);
        }
        // Two UUIDs can be one game's only if one of them was derived.
        let may_be_it = |stored: &StoredRecord| {
            record.uuid.is_none_or(|own| {
                !self.uuids.contains(&stored.uuid)
                    && (identity::is_derived(own) || identity::is_derived(stored.uuid))
            })
        };
        let staged = |stored: StoredRecord| {
            Some((identity::relation(record, &stored.parse().ok()?, game.seats)?, stored))
        };
        self.best(db, candidates.into_iter().filter(may_be_it).filter_map(staged))
    }

    /// The surest of some matches. A visitor may not change a game that another visitor played in.
    fn best(
        &self,
        db: &Connection,
        matches: impl IntoIterator<Item = (Relation, StoredRecord)>,
    ) -> rusqlite::Result<Option<(Relation, StoredRecord)>> {
        let mut allowed = Vec::new();
        for (relation, stored) in matches {
            let is_forbidden = match (relation, self.visitor) {
                (Relation::Later, Some(visitor)) => visitors::is_shared(db, visitor, stored.id)?,
                _ => false,
            };
            allowed.extend((!is_forbidden).then_some((relation, stored)));
        }
        Ok(allowed.into_iter().min_by_key(|(relation, _)| *relation))
    }

    /// The games that meet `condition`, among those that the importer may see.
    fn select(
        &self,
        db: &Connection,
        condition: &str,
        values: impl Params,
    ) -> rusqlite::Result<Vec<StoredRecord>> {
        let (select, seen) = (StoredRecord::SELECT, Filter::seen_by(self.visitor));
        db.prepare_cached(&format!("{select} WHERE {condition} AND {seen} LIMIT {MAX_CANDIDATES}"))?
            .query_map(values, StoredRecord::read)?
            .collect()
    }
}
