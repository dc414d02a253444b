//! Games as files: import and export.

use std::fmt::Write;
use std::time::Instant;

use ludoteca_core::{Message, Seed, msg};
use ludoteca_protocol::ImportQuery;
use ludoteca_store::{ROW_BYTES, Snapshot};
use ludoteca_table::{GameFile, OWN_FORMAT, ReadOptions, Record, Table, export, is_text};

use crate::limits::{self, EXPORT_GAMES, EXPORT_MB, IMPORT_GAMES, IMPORT_TIME};
use crate::{Body, Caller, Context, Refusal, Response, Task, history};

/// The record as it may leave the server. A game that may go on leaves without its seed, and so not at
/// all if it has secrets.
fn public(table: &Table) -> Option<Record> {
    let record = table.record().clone();
    match record.outcome {
        Some(_) => Some(record),
        None => table.entry().perfect_information.then_some(Record { seed: Seed(0), ..record }),
    }
}

/// The formats in which a game can be exported now.
pub fn formats(table: &Table) -> Vec<&'static str> {
    let Some(record) = public(table) else { return Vec::new() };
    table.entry().format_names().into_iter().filter(|name| export(&record, name).is_ok()).collect()
}

pub fn export_one(context: Context, id: u64, format: Option<String>) -> Task {
    Task::query(move |history| {
        let record = public(&history::load(history, context.caller, id)?);
        let record = record.ok_or_else(|| Refusal::forbidden(msg!("web-still-secret")))?;
        let format = format.as_deref().unwrap_or(OWN_FORMAT);
        let body = if is_text(format) { Body::Text } else { Body::Binary };
        Ok(Task::Done(Response::new(body(export(&record, format)?))))
    })
}

pub fn export_all(Context { caller, language, .. }: Context) -> Task {
    Task::query(move |history| {
        let too_much = || msg!("web-export-too-large", max = EXPORT_GAMES, mb = EXPORT_MB);
        if history.count(&caller.games())? > EXPORT_GAMES {
            return Err(too_much().into());
        }
        let mut text = String::new();
        history.each_game(&caller.games(), false, None, |_, game| {
            match game.map(|table| public(&table)) {
                Ok(Some(record)) => _ = writeln!(text, "{record}"),
                Ok(None) => {}
                // Its text may hold secrets, so it is only named.
                Err(error) => _ = writeln!(text, "# {}\n", language.say(&Refusal::from(error).why)),
            }
            if text.len() > EXPORT_MB * 1_000_000 { Err(too_much()) } else { Ok(()) }
        })??;
        Ok(Task::Done(Response::new(Body::Text(text.into()))))
    })
}

/// Each game in a file or why it is bad, unless the file is past the limits.
fn games(file: &mut GameFile, caller: Caller) -> Result<Vec<Result<Snapshot, Message>>, Message> {
    let began = Instant::now();
    let snapshot = |table: Table| {
        limits::check_game(&table)?;
        if !caller.is_owner {
            limits::check_names(table.record())?;
        }
        Ok(Snapshot::new(&table))
    };
    let check = |(index, table): (usize, Result<Table, ludoteca_table::Error>)| {
        if index == IMPORT_GAMES || began.elapsed() > IMPORT_TIME {
            let seconds = IMPORT_TIME.as_secs();
            return Err(msg!("web-import-too-long", max = IMPORT_GAMES, seconds = seconds));
        }
        Ok(table.map_err(|error| error.0).and_then(snapshot))
    };
    file.games().enumerate().map(check).collect()
}

pub fn import(context: Context, query: ImportQuery, bytes: Vec<u8>) -> Result<Task, Refusal> {
    let options = ReadOptions::new(query.game.as_deref(), query.encoding.as_deref())?;
    // Replaying can be slow, as when mines must be laid, so it is done apart from the history.
    Ok(Task::compute(move |_| {
        let mut file = GameFile::new(&bytes, &options);
        let (mut good, mut skipped) = (Vec::new(), Vec::new());
        for game in games(&mut file, context.caller)? {
            match game {
                Ok(game) => good.push(game),
                Err(why) if query.skip_bad == Some(true) => skipped.push(why),
                Err(why) => return Err(why.into()),
            }
        }
        let warnings = file.warnings();
        Ok(Task::query(move |history| {
            context
                .check_quota(history, good.iter().map(|it| it.bytes() as u64 + ROW_BYTES).sum())?;
            let imported = history.import(context.caller.games().visitor, &good)?;
            Task::json(&imported.report(&skipped, &warnings, context.language))
        }))
    }))
}
