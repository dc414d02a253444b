//! What can be played here.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use ludoteca_core::Seed;
use ludoteca_table::{Record, Table, catalog, json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Answer, Checked};
use crate::{Hall, limits, room};

pub async fn server(State(hall): State<Arc<Hall>>) -> Json<Value> {
    Json(json!({ "version": env!("CARGO_PKG_VERSION"), "shared_address": hall.addresses.shared }))
}

pub async fn list() -> Json<Value> {
    Json(catalog::games().iter().map(json::game).collect())
}

#[derive(Deserialize)]
pub struct Setup {
    game: String,
}

/// Checks a spec, and says who can sit at such a game.
pub async fn setup(Checked(Query(Setup { game })): Checked<Query<Setup>>) -> Answer {
    let table = Table::open(Record::seeded(&game, Seed(0)))?;
    limits::check_game(&table)?;
    let bots = table.entry().bots.iter().map(|bot| bot.name).filter(|bot| table.bot(bot).is_ok());
    Ok(Json(json!({
        "game": table.record().game,
        "title": catalog::describe(&table.record().game),
        "seats": room::seats(&table).iter().map(|seat| seat["title"].clone()).collect::<Value>(),
        "usual_seat": table.usual_seat(),
        "bots": bots.collect::<Value>(),
        "default_bot": table.usual_bot(),
    })))
}
