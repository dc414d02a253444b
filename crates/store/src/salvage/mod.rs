//! Reading the games that are left in a damaged file, without changing it.

mod pages;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rusqlite::{Connection, OpenFlags, OptionalExtension};

use crate::identity::DerivedIds;
use crate::{Error, Snapshot, attempts, games, schema};

/// The games of a damaged file.
pub struct Salvage {
    /// A sound history in memory, in which they have their old numbers.
    pub games: Connection,
    /// How many there are.
    pub saved: usize,
    /// The numbers of the games that could not be read, in order.
    pub lost: Vec<u64>,
}

impl Salvage {
    pub fn of(path: &Path) -> Result<Salvage, Error> {
        let bytes = fs::read(path).map_err(|cause| Error::failed(path, &cause))?;
        let failed = |cause: rusqlite::Error| Error::failed(path, &cause);
        let mut games = Connection::open_in_memory().map_err(failed)?;
        schema::prepare(&mut games, path)?;
        let mut salvage = Salvage { games, saved: 0, lost: Vec::new() };
        let damaged = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
        salvage.fill(&damaged.map_err(failed)?, &bytes).map_err(failed)?;
        Ok(salvage)
    }

    /// Asks SQLite for each record, since it also reads the write-ahead log. Where it finds no way to a
    /// record, the file's pages may still hold it.
    fn fill(&mut self, damaged: &Connection, bytes: &[u8]) -> rusqlite::Result<()> {
        let mut found = records_in_pages(bytes);
        let query = |sql| damaged.prepare(sql).ok();
        let mut texts = query("SELECT CAST(text AS BLOB) FROM records WHERE game = ?1");
        let mut listed = query("SELECT 1 FROM games WHERE id = ?1");
        self.games.execute_batch("BEGIN")?;
        for id in 1..=last_id(damaged, &found, bytes.len()) {
            let key = [id as i64];
            let text = texts.as_mut().and_then(|texts| {
                texts.query_row(key, |row| row.get::<_, Vec<u8>>(0)).optional().ok()
            });
            let is_listed = listed.as_mut().and_then(|listed| listed.exists(key).ok());
            let was_deleted = is_listed.map_or(text == Some(None), |is_listed| !is_listed);
            let mut copies = text.flatten().into_iter().chain(found.remove(&id));
            match copies.find_map(|text| snapshot(&text)).filter(|_| !was_deleted) {
                Some(game) => self.add(id, &game)?,
                None if was_deleted => {}
                None => self.lost.push(id),
            }
        }
        attempts::salvage(damaged, &self.games)?;
        self.games.execute_batch("COMMIT")
    }

    fn add(&mut self, id: u64, game: &Snapshot) -> rusqlite::Result<()> {
        let mut is_taken = self.games.prepare_cached("SELECT 1 FROM games WHERE uuid = ?1")?;
        let uuid = match game.uuid {
            Some(uuid) if !is_taken.exists([uuid.as_bytes()])? => uuid,
            _ => DerivedIds::of(&game.record()).unused(&self.games)?,
        };
        self.saved += 1;
        game.write(&self.games, Some(id), uuid).map(drop)
    }
}

fn snapshot(text: &[u8]) -> Option<Snapshot> {
    Some(Snapshot::new(&games::replay(&String::from_utf8_lossy(text)).ok()?))
}

/// Each game's record. Where a freed page holds an old copy too, the longer is taken for the later.
fn records_in_pages(bytes: &[u8]) -> BTreeMap<u64, Vec<u8>> {
    let mut records = BTreeMap::<u64, Vec<u8>>::new();
    for (id, text) in pages::texts(bytes).filter(|(_, text)| text.starts_with(b"ludoteca:")) {
        let kept = records.entry(id).or_default();
        if text.len() > kept.len() {
            *kept = text;
        }
    }
    records
}

/// The highest number that a game may have had.
fn last_id(damaged: &Connection, found: &BTreeMap<u64, Vec<u8>>, file_bytes: usize) -> u64 {
    let number = |query| damaged.query_row(query, [], |row| row.get::<_, i64>(0)).unwrap_or(0);
    let stated =
        ["SELECT seq FROM sqlite_sequence WHERE name = 'games'", "SELECT max(id) FROM games"];
    // A damaged number can be huge. No history has had as many games as its file has bytes.
    let numbers = stated.map(|query| number(query) as u64).into_iter().chain(found.keys().copied());
    numbers.filter(|&id| id <= file_bytes as u64).max().unwrap_or(0)
}
