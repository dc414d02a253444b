//! Games in any format that we read or write: our own record, or one that a game declares.

use ludoteca_core::{Seed, Sheet, find_named, msg};

use super::{Occupant, Record, read, read_records};
use crate::table::Culprit;
use crate::{Error, Table, catalog, printable};

/// The name of our own format.
pub const OWN_FORMAT: &str = "record";

/// The name of every format.
pub fn format_names() -> Vec<&'static str> {
    let declared = catalog::games().iter().flat_map(|game| game.formats).map(|format| format.name);
    [OWN_FORMAT].into_iter().chain(declared).collect()
}

/// Each game in `text`, replayed, whatever its format. There is at least one item.
pub fn read_games(text: &str) -> Box<dyn Iterator<Item = Result<Table, Error>> + '_> {
    if read::fits(text) {
        return Box::new(read_records(text));
    }
    // A list of moves has no mark of its own, so the formats that have one are tried first.
    let mut formats = catalog::games().iter().rev().flat_map(|game| game.formats);
    let unknown = || msg!("file-no-game", formats = format_names());
    match formats
        .find(|format| (format.fits)(text))
        .ok_or_else(unknown)
        .and_then(|format| (format.read)(text))
    {
        Ok(sheets) => Box::new(sheets.into_iter().map(|sheet| replay(&sheet))),
        Err(why) => Box::new(std::iter::once(Err(why.into()))),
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

/// A record as text in the format of that name.
pub fn export(record: &Record, format: &str) -> Result<String, Error> {
    let format = format.trim().trim_start_matches('.').to_lowercase();
    if format == OWN_FORMAT {
        return Ok(record.to_string());
    }
    let (game, settings) = catalog::resolve(&record.game)?;
    let names = game.format_names();
    let index = find_named(&format, &names, msg!("format-unknown", game = game.name()))?;
    let sheet = Sheet {
        position: record.position.clone(),
        names: record.players.iter().map(Occupant::label).collect(),
        moves: record.moves.iter().map(|text| (text.clone(), 0)).collect(),
        times: record.times.clone(),
        ending: record.ending,
        outcome: record.outcome,
        ..Sheet::default()
    };
    Ok((game.formats[index - 1].write)(&settings, &sheet)?)
}
