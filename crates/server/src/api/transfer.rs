//! Games as files: import and export.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Instant;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use ludoteca_core::{Message, Seed, msg};
use ludoteca_store::{History, Snapshot};
use ludoteca_table::{
    GameFile, OWN_FORMAT, ReadOptions, Record, Table, catalog, export, is_text, say,
};
use serde::Deserialize;

use super::{Answer, Checked, clerk, history};
use crate::Hall;
use crate::gate::Pass;
use crate::identity::Caller;
use crate::limits::{self, BULK_COST, EXPORT_GAMES, IMPORT_BYTES, IMPORT_GAMES, PATIENCE};
use crate::refusal::Refusal;

/// The record as it may leave the server. A game that may go on leaves without its seed, and so not at
/// all if it has secrets.
fn public(record: Record) -> Option<Record> {
    let is_open = catalog::resolve(&record.game).is_ok_and(|(game, _)| game.perfect_information);
    match record.outcome {
        Some(_) => Some(record),
        None => is_open.then_some(Record { seed: Seed(0), ..record }),
    }
}

/// The formats in which a game can be exported now.
pub fn formats(table: &Table) -> Vec<&'static str> {
    let Some(record) = public(table.record().clone()) else { return Vec::new() };
    table.entry().format_names().into_iter().filter(|name| export(&record, name).is_ok()).collect()
}

#[derive(Deserialize)]
pub struct Format {
    format: Option<String>,
}

pub async fn export_one(
    State(hall): State<Arc<Hall>>,
    caller: Caller,
    Checked(Path(id)): Checked<Path<u64>>,
    Checked(Query(Format { format })): Checked<Query<Format>>,
) -> Result<Response, Refusal> {
    let write = move |history: &mut History| {
        let record = public(history::load(history, caller, id)?.0.record().clone());
        let record = record.ok_or_else(|| Refusal::forbidden(msg!("web-still-secret")))?;
        let format = format.as_deref().unwrap_or(OWN_FORMAT);
        let bytes = export(&record, format)?;
        let kind =
            if is_text(format) { "text/plain; charset=utf-8" } else { "application/octet-stream" };
        Ok(([(CONTENT_TYPE, kind)], bytes).into_response())
    };
    clerk(&hall, write).await
}

pub async fn export_all(
    State(hall): State<Arc<Hall>>,
    Extension(pass): Extension<Arc<Pass>>,
    caller: Caller,
) -> Result<String, Refusal> {
    pass.spend(BULK_COST)?;
    let write = move |history: &mut History| {
        let (mut text, most) = (String::new(), EXPORT_GAMES * 1_000);
        let too_much = || msg!("web-export-too-large", max = EXPORT_GAMES, mb = most / 1_000_000);
        if history.count(&caller.games())? > EXPORT_GAMES {
            return Err(too_much().into());
        }
        history.each_game(&caller.games(), false, None, |_, game| {
            match game.map(|table| public(table.record().clone())) {
                Ok(Some(record)) => _ = writeln!(text, "{record}"),
                Ok(None) => {}
                // Its text may hold secrets, so it is only named.
                Err(error) => _ = writeln!(text, "# {}\n", say(&Refusal::from(error).why)),
            }
            if text.len() > most { Err(too_much()) } else { Ok(()) }
        })??;
        Ok(text)
    };
    clerk(&hall, write).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ImportQuery {
    game: Option<String>,
    encoding: Option<String>,
    skip_bad: bool,
}

/// Each game in a file or why it is bad, unless the file is past the limits.
fn games(file: &mut GameFile) -> Result<Vec<Result<Snapshot, Message>>, Message> {
    let began = Instant::now();
    let check = |(index, table): (usize, Result<Table, ludoteca_table::Error>)| {
        if index == IMPORT_GAMES || began.elapsed() > PATIENCE {
            let seconds = PATIENCE.as_secs();
            return Err(msg!("web-import-too-long", max = IMPORT_GAMES, seconds = seconds));
        }
        let snapshot = |table| limits::check_game(&table).map(|()| Snapshot::new(&table));
        Ok(table.map_err(|error| error.0).and_then(snapshot))
    };
    file.games().enumerate().map(check).collect()
}

pub async fn import(
    State(hall): State<Arc<Hall>>,
    Extension(pass): Extension<Arc<Pass>>,
    caller: Caller,
    Checked(Query(query)): Checked<Query<ImportQuery>>,
    body: Result<Bytes, BytesRejection>,
) -> Answer {
    pass.spend(BULK_COST)?;
    let bytes = body.map_err(|rejection| Refusal::of_body(&rejection, IMPORT_BYTES))?;
    let options = ReadOptions::new(query.game.as_deref(), query.encoding.as_deref())?;
    let store = move |history: &mut History| {
        let mut file = GameFile::new(&bytes, &options);
        let (mut good, mut skipped) = (Vec::new(), Vec::new());
        for game in games(&mut file)? {
            match game {
                Ok(game) => good.push(game),
                Err(why) if query.skip_bad => skipped.push(why),
                Err(why) => return Err(why.into()),
            }
        }
        let imported = history.import(caller.games().visitor, &good)?;
        Ok(Json(imported.to_json(&skipped, &file.warnings())))
    };
    clerk(&hall, store).await
}
