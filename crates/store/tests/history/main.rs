//! Storing, importing and deleting games, and what is done with a file that cannot be trusted.

mod backups;
mod damage;
mod deleting;
mod ownership;
mod saving;
mod statistics;

use std::path::PathBuf;

use ludoteca_store::{Error, Filter, History, Imported, Snapshot, Visitor};
use ludoteca_table::{Table, read_records};
use tempfile::TempDir;

fn place() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/history.sqlite");
    (folder, path)
}

fn table(text: &str) -> Table {
    read_records(text).next().unwrap().unwrap()
}

fn import_as(history: &mut History, visitor: Option<Visitor>, text: &str) -> Imported {
    let games: Vec<_> = read_records(text).map(|game| Snapshot::new(&game.unwrap())).collect();
    history.import(visitor, &games).unwrap()
}

fn import(history: &mut History, text: &str) -> Imported {
    import_as(history, None, text)
}

/// Each game's number, and its record or why there is none.
fn records(history: &mut History) -> Vec<(u64, Result<String, Error>)> {
    let mut records = Vec::new();
    let take = |id, game: Result<Table, Error>| {
        records.push((id, game.map(|game| game.record().to_string())));
        Ok::<_, ()>(())
    };
    history.each_game(&Filter::default(), false, None, take).unwrap().unwrap();
    records
}

fn export(history: &mut History) -> String {
    records(history).into_iter().map(|(_, record)| record.unwrap()).collect()
}

/// Each game's moves.
fn lines(history: &mut History) -> Vec<String> {
    read_records(&export(history)).map(|game| game.unwrap().record().moves.join(" ")).collect()
}
