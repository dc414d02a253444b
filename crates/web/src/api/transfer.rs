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
use ludoteca_store::{History, Imported};
use ludoteca_table::{GameFile, OWN_FORMAT, Record, Table, catalog, export, is_text};
use serde::Deserialize;
use serde_json::json;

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
        history.each_record(&caller.games(), false, None, |_, record| {
            public(record).inspect(|record| _ = writeln!(text, "{record}"));
            if text.len() > most { Err(too_much()) } else { Ok(()) }
        })??;
        Ok(text)
    };
    clerk(&hall, write).await
}

/// Every game in a file, within the limits.
fn games(bytes: &[u8]) -> Result<Vec<Table>, Message> {
    let (file, began) = (GameFile::new(bytes).map_err(|error| error.0)?, Instant::now());
    let check = |(index, table): (usize, Result<Table, ludoteca_table::Error>)| {
        if index == IMPORT_GAMES || began.elapsed() > PATIENCE {
            return Err(msg!(
                "web-import-too-long",
                max = IMPORT_GAMES,
                seconds = PATIENCE.as_secs()
            ));
        }
        let table = table.map_err(|error| error.0)?;
        limits::check_game(&table).map(|()| table)
    };
    file.games().enumerate().map(check).collect()
}

pub async fn import(
    State(hall): State<Arc<Hall>>,
    Extension(pass): Extension<Arc<Pass>>,
    caller: Caller,
    body: Result<Bytes, BytesRejection>,
) -> Answer {
    pass.spend(BULK_COST)?;
    let bytes = body.map_err(|rejection| Refusal::of_body(&rejection, IMPORT_BYTES))?;
    let store = move |history: &mut History| {
        // They are all read first, since no move can be saved while they are being written.
        let games = games(&bytes)?.into_iter().map(Ok::<_, Refusal>);
        let Imported { stored, known } = history.import(caller.games().visitor, games)??;
        Ok(Json(json!({ "stored": stored, "known": known })))
    };
    clerk(&hall, store).await
}
