//! Games in any format that we read or write: our own record, or one that a game declares.

mod decode;
mod file;
mod recognise;
mod replay;
mod unread;
mod warnings;

use ludoteca_core::formats::{Reader, Sheet, StatedResult};
use ludoteca_core::{FileFormat, find_named, msg};

pub use self::file::{GameFile, ReadOptions};
use crate::{Error, Language, Record, catalog};

/// The name of our own format.
pub const OWN_FORMAT: &str = "record";

fn formats() -> impl Iterator<Item = &'static FileFormat> {
    catalog::games().iter().flat_map(|game| game.formats)
}

/// Our format's name, and then that of each format that passes the test, once each.
fn names(test: impl Fn(&FileFormat) -> bool) -> Vec<&'static str> {
    let mut names = vec![OWN_FORMAT];
    for format in formats().filter(|format| test(format)) {
        if !names.contains(&format.name) {
            names.push(format.name);
        }
    }
    names
}

/// The name of every format that can be written.
pub fn format_names() -> Vec<&'static str> {
    names(|format| format.write.is_some())
}

/// Whether the format of that name is text.
pub fn is_text(name: &str) -> bool {
    let named = formats().find(|format| format.name == plain_name(name));
    !named.is_some_and(|format| matches!(format.reader, Reader::Bytes { .. }))
}

fn plain_name(name: &str) -> String {
    name.trim().trim_start_matches('.').to_lowercase()
}

/// A record as a file in the format of that name.
pub fn export(record: &Record, format: &str) -> Result<Vec<u8>, Error> {
    let format = plain_name(format);
    if format == OWN_FORMAT {
        return Ok(record.to_string().into());
    }
    let (game, settings) = catalog::resolve(&record.game)?;
    let names = game.format_names();
    let index = find_named(&format, &names, msg!("format-unknown", game = game.name()))?;
    let mut tree = record.tree.as_deref().cloned().unwrap_or_default();
    let is_game = record.study.is_none();
    let sheet = Sheet {
        tree: tree.lead_with(&record.moves).ok().map(|()| tree),
        study: record.study.clone(),
        position: record.position.clone(),
        layout: record.layout.clone(),
        names: record
            .players
            .iter()
            .map(|player| Language::ENGLISH.say(&player.public_label()))
            .collect(),
        moves: record.moves.iter().map(|text| (text.clone(), 0)).collect(),
        times: record.times.clone(),
        started: record.started,
        is_practice: record.is_practice || record.is_assisted(),
        wasted_clicks: record.wasted_clicks,
        wasted_at: record.wasted_at.clone(),
        pointer: record.pointer.clone(),
        opening_moves: record.opening_moves,
        result: record.ending.map(|ending| (StatedResult::Ending(ending), 0)),
        outcome: record.outcome.filter(|_| is_game),
        ..Sheet::default()
    };
    let write = game.formats.iter().filter_map(|format| format.write).nth(index - 1);
    Ok(write.expect("it has a name")(&settings, &sheet)?)
}
