//! Games in any format that we read or write: our own record, or one that a game declares.

use std::path::Path;

use ludoteca_core::{FileFormat, Message, Reader, Seed, Sheet, find_named, msg};

use super::{Occupant, Record, read, read_records};
use crate::files::{decode_text, read_bytes};
use crate::table::Culprit;
use crate::{Error, Table, catalog, printable};

/// The name of our own format.
pub const OWN_FORMAT: &str = "record";

fn formats() -> impl DoubleEndedIterator<Item = &'static FileFormat> {
    catalog::games().iter().flat_map(|game| game.formats)
}

/// The name of every format that can be written.
pub fn format_names() -> Vec<&'static str> {
    let written = formats().filter(|format| format.write.is_some()).map(|format| format.name);
    [OWN_FORMAT].into_iter().chain(written).collect()
}

/// Whether the format of that name is text.
pub fn is_text(name: &str) -> bool {
    let named = formats().find(|format| format.name == plain_name(name));
    !named.is_some_and(|format| matches!(format.reader, Reader::Bytes { .. }))
}

fn plain_name(name: &str) -> String {
    name.trim().trim_start_matches('.').to_lowercase()
}

/// A file of games, in whatever format.
pub enum GameFile {
    /// Our own records, which are read one at a time.
    Records(String),
    /// The games of another format.
    Sheets(Vec<Sheet>),
}

impl GameFile {
    /// The largest file, in megabytes.
    pub const MAX_MB: u64 = 150;
    /// The same for another program's format, all of whose games are read at once.
    const MAX_FOREIGN_MB: usize = 20;

    /// Reads a file.
    pub fn open(path: &Path) -> Result<GameFile, Error> {
        GameFile::new(&read_bytes(path, GameFile::MAX_MB)?).map_err(|error| error.in_file(path))
    }

    /// Tells the format from the contents.
    pub fn new(bytes: &[u8]) -> Result<GameFile, Error> {
        let text = match decode_text(bytes) {
            Some(text) if read::fits(&text) => return Ok(GameFile::Records(text)),
            text => text,
        };
        if bytes.len() > GameFile::MAX_FOREIGN_MB * 1_000_000 {
            return Err(msg!("file-foreign-too-large", max = GameFile::MAX_FOREIGN_MB).into());
        }
        let as_text = |format: &FileFormat| match (&format.reader, &text) {
            (Reader::Text { fits, read }, Some(text)) => fits(text).then(|| read(text)),
            _ => None,
        };
        let as_bytes = |format: &FileFormat| match format.reader {
            Reader::Bytes { fits, read } => fits(bytes).then(|| read(bytes)),
            Reader::Text { .. } => None,
        };
        let unknown = || -> Message {
            let names: Vec<_> =
                [OWN_FORMAT].into_iter().chain(formats().map(|it| it.name)).collect();
            if text.is_some() {
                msg!("file-no-game", formats = names)
            } else {
                msg!("file-no-text")
            }
        };
        // A list of moves has no mark of its own, nor has a binary file, so those are tried last.
        let sheets = formats().rev().find_map(as_text).or_else(|| formats().find_map(as_bytes));
        Ok(GameFile::Sheets(sheets.ok_or_else(unknown)??))
    }

    /// Each game, replayed. There is at least one item.
    pub fn games(&self) -> Box<dyn Iterator<Item = Result<Table, Error>> + '_> {
        match self {
            GameFile::Records(text) => Box::new(read_records(text)),
            GameFile::Sheets(sheets) => Box::new(sheets.iter().map(replay)),
        }
    }
}

/// The sheet's game under the first of its specs that it replays under. An error is the first's.
fn replay(sheet: &Sheet) -> Result<Table, Error> {
    let under = |spec: &String| {
        let record = Record {
            position: sheet.position.clone(),
            players: sheet
                .names
                .iter()
                .map(|name| Occupant::Person(printable(name).trim().to_owned()))
                .collect(),
            note: sheet.note.as_deref().map(printable),
            moves: sheet.moves.iter().map(|(text, _)| text.clone()).collect(),
            times: sheet.times.clone(),
            ..Record::seeded(spec, Seed(0))
        };
        Table::replay(record).map_err(|(culprit, why)| match culprit {
            Culprit::Move(index) => Error::at_line(sheet.moves[index].1, why),
            Culprit::Field(_) => Error::at_line(sheet.line, why),
        })
    };
    let mut tries = sheet.specs.iter().map(under);
    let mut table = tries
        .next()
        .expect("a sheet has a spec")
        .or_else(|first| tries.flatten().next().ok_or(first))?;
    if let Some(ending) = sheet.ending.filter(|_| table.turn().seat().is_some()) {
        table.end(ending)?;
    }
    Ok(table)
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
    let sheet = Sheet {
        position: record.position.clone(),
        layout: record.layout.clone(),
        names: record.players.iter().map(Occupant::label).collect(),
        moves: record.moves.iter().map(|text| (text.clone(), 0)).collect(),
        times: record.times.clone(),
        ending: record.ending,
        outcome: record.outcome,
        ..Sheet::default()
    };
    let write = game.formats.iter().filter_map(|format| format.write).nth(index - 1);
    Ok(write.expect("it has a name")(&settings, &sheet)?)
}
