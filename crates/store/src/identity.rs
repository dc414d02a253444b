//! Telling whether two records are of one game.
//!
//! A game that is played here gets a random UUID, of version 4. One that comes without a UUID gets one
//! of version 8, derived from its contents, so that it is found when it comes again.

use std::hash::Hasher;

use ludoteca_core::Seed;
use ludoteca_table::{Occupant, Record, Study, catalog};
use rusqlite::Connection;
use siphasher::sip128::{Hasher128, SipHasher13};
use uuid::{Builder, Uuid, Version};

/// The UUIDs that are derived from one record's contents. They differ in their last 32 bits, which
/// count the games that have those contents.
#[derive(Clone, Copy, Debug)]
pub struct DerivedIds(u128);

impl DerivedIds {
    /// The hash leaves out the result, and names whose letters depend on an encoding. So a game is
    /// found when it comes again with a result, or with its names decoded.
    /// Stored UUIDs were made by this function, so it must not change.
    pub fn of(record: &Record) -> DerivedIds {
        let Record { game, seed, position, started, moves, times, .. } = record;
        let mut hasher = SipHasher13::new();
        let mut add = |text: &str| {
            hasher.write(text.as_bytes());
            hasher.write(&[0]);
        };
        let started = started.map_or(0, |started| started.as_second());
        let Record { undos, hints, wasted_clicks, .. } = record;
        add(&format!("{game} {seed} {started} {undos} {hints} {wasted_clicks}"));
        [position, &record.layout]
            .into_iter()
            .for_each(|it| add(it.as_deref().unwrap_or_default()));
        for text in names_and_note(record) {
            add(if text.is_ascii() { text } else { "" });
        }
        moves.iter().for_each(|text| add(text));
        times.iter().for_each(|ms| hasher.write(&ms.to_le_bytes()));
        let hash = hasher.finish128().as_u128() << 32;
        DerivedIds(Builder::from_custom_bytes(hash.to_be_bytes()).into_uuid().as_u128())
    }

    /// The first and the last, as they are stored.
    pub fn bounds(self) -> [[u8; 16]; 2] {
        [self.0, self.0 | u128::from(u32::MAX)].map(u128::to_be_bytes)
    }

    /// One that no stored game has.
    pub fn unused(self, db: &Connection) -> rusqlite::Result<Uuid> {
        let last: Option<[u8; 16]> = db
            .prepare_cached("SELECT max(uuid) FROM games WHERE uuid BETWEEN ?1 AND ?2")?
            .query_row(self.bounds(), |row| row.get(0))?;
        Ok(match last {
            None => Uuid::from_u128(self.0),
            Some(last) if last == self.bounds()[1] => Uuid::new_v4(),
            Some(last) => Uuid::from_u128(u128::from_be_bytes(last) + 1),
        })
    }
}

fn names_and_note(record: &Record) -> impl Iterator<Item = &str> {
    record.players.iter().map(Occupant::name).chain(record.note.as_deref())
}

/// Whether `decoded` has the names and the note of `garbled`, where some of those could not be decoded.
fn decodes(decoded: &Record, garbled: &Record) -> bool {
    let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    let fits = |(good, bad): (&str, &str)| !is_garbled(good) && (good == bad || is_garbled(bad));
    names_and_note(garbled).any(is_garbled)
        && names_and_note(decoded).count() == names_and_note(garbled).count()
        && names_and_note(decoded).zip(names_and_note(garbled)).all(fits)
}

pub fn is_derived(uuid: Uuid) -> bool {
    uuid.get_version() == Some(Version::Custom)
}

/// Whether `record` may have lost its seed: the server exports an unfinished game that has no secrets
/// with the seed 0, and it may have been played to its end since.
pub fn is_seed_withheld(record: &Record) -> bool {
    record.seed == Seed(0)
        && catalog::resolve(&record.game).is_ok_and(|(game, _)| game.perfect_information)
}

/// How a record relates to a stored record of the same game. The most certain match comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    Same,
    Earlier,
    Later,
}

/// How `record` stands to `stored`, unless they are different games or have gone different ways.
/// `seats` is the number of seats in the game.
pub fn relation(record: &Record, stored: &Record, seats: usize) -> Option<Relation> {
    let has_same_uuid = record.uuid == stored.uuid;
    let has_same_start = (&record.game, &record.position) == (&stored.game, &stored.position)
        && (record.seed == stored.seed || is_seed_withheld(record) || is_seed_withheld(stored))
        && record.layout.iter().zip(&stored.layout).all(|(own, other)| own == other)
        && (has_same_uuid
            || (&record.players, &record.note) == (&stored.players, &stored.note)
            || decodes(record, stored)
            || decodes(stored, record));
    if !has_same_start || record.study.is_some() != stored.study.is_some() {
        return None;
    }
    // Nothing that only one of them has may be lost.
    let (has_all, lacks_none) = (has_tree_of(record, stored), has_tree_of(stored, record));
    if record.study.is_some() {
        return match (has_all, lacks_none) {
            (true, true) => Some(Relation::Same),
            (true, false) => Some(Relation::Later),
            (false, _) => lacks_none.then_some(Relation::Earlier),
        };
    }
    match relation_of_moves(record, stored, seats)? {
        Relation::Later => has_all.then_some(Relation::Later),
        relation if lacks_none => Some(relation),
        Relation::Same if has_all => Some(Relation::Later),
        _ => None,
    }
}

/// Whether `record` has every variation and annotation of `other`, and every move if that is a study.
fn has_tree_of(record: &Record, other: &Record) -> bool {
    let study = |record: &Record| Study::new(record.clone()).ok();
    other.tree.is_none() && other.study.is_none()
        || study(record)
            .zip(study(other))
            .is_some_and(|(own, other)| own.tree().includes(other.tree()))
}

fn relation_of_moves(record: &Record, stored: &Record, seats: usize) -> Option<Relation> {
    let has_same_uuid = record.uuid == stored.uuid;
    // An undo takes back a round of moves at most, and the bots' answers to it. Without a UUID there is
    // no telling an undo from a copy that an undo began, so no move may be missing.
    let moves_per_undo = if has_same_uuid { 2 * seats - 1 } else { 0 };
    let progress = |it: &Record| (it.ending, it.outcome, it.undos);
    if record.moves == stored.moves && progress(record) == progress(stored) {
        let has_more_hints = record.hints > stored.hints && stored.outcome.is_none();
        Some(if has_more_hints || decodes(record, stored) {
            Relation::Later
        } else {
            Relation::Same
        })
    } else if can_become(record, stored, moves_per_undo) {
        Some(Relation::Earlier)
    } else {
        can_become(stored, record, moves_per_undo).then_some(Relation::Later)
    }
}

/// Whether playing on from `earlier` can give `later`. A finished game never changes.
fn can_become(earlier: &Record, later: &Record, moves_per_undo: usize) -> bool {
    let Some(undos) = later.undos.checked_sub(earlier.undos) else { return false };
    let common = earlier.moves.iter().zip(&later.moves).take_while(|(a, b)| a == b).count();
    let taken_back = earlier.moves.len() - common;
    earlier.outcome.is_none() && taken_back <= (undos as usize).saturating_mul(moves_per_undo)
}
