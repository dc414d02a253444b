//! Reading the history: each caller's part of it, and no secret of a game that may go on.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use ludoteca_core::Seat;
use ludoteca_store::{Error, Filter, History, Slot, Summary};
use ludoteca_table::{Table, catalog, json, say};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Answer, Checked, clerk};
use crate::identity::Caller;
use crate::limits::{self, PAGE};
use crate::refusal::Refusal;
use crate::{Hall, room};

/// Another's game is refused exactly as one that does not exist.
pub fn summary(history: &mut History, caller: Caller, id: u64) -> Result<Summary, Error> {
    history
        .list(&Filter { id: Some(id), ..caller.games() }, 0, 1)?
        .pop()
        .ok_or(Error::NoSuchGame(id))
}

pub fn load(history: &mut History, caller: Caller, id: u64) -> Result<(Table, Slot), Refusal> {
    summary(history, caller, id)?;
    let (table, slot) = history.load(id)?;
    limits::check_game(&table)?;
    Ok((table, slot))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Listed {
    game: Option<String>,
    unfinished: bool,
    skip: u32,
    count: Option<usize>,
}

fn row(game: &Summary) -> Value {
    json!({
        "id": game.id,
        "game": game.game,
        "title": catalog::describe(&game.game),
        "started": game.started.map(|started| started.to_string()),
        "players": game.players.iter().map(json::player).collect::<Value>(),
        "plies": game.plies,
        "outcome": game.outcome.map(|outcome| json!({ "winners": outcome.winners().collect::<Vec<_>>() })),
        "result": say(&game.result()),
        "table": game.table,
    })
}

pub async fn list(
    State(hall): State<Arc<Hall>>,
    caller: Caller,
    Checked(Query(asked)): Checked<Query<Listed>>,
) -> Answer {
    let game = asked.game.as_deref().map(catalog::resolve).transpose()?;
    let game = game.map(|(entry, _)| entry.name().to_owned());
    let filter = Filter { game, unfinished: asked.unfinished, ..caller.games() };
    let read = move |history: &mut History| {
        let games =
            history.list(&filter, asked.skip as usize, asked.count.unwrap_or(PAGE).min(PAGE))?;
        let games: Value = games.iter().map(row).collect();
        Ok(Json(
            json!({ "owner": caller.is_owner, "count": history.count(&filter)?, "games": games }),
        ))
    };
    clerk(&hall, read).await
}

pub async fn statistics(State(hall): State<Arc<Hall>>, caller: Caller) -> Answer {
    let read = move |history: &mut History| {
        let (tallies, times) =
            (history.tallies(&caller.games())?, history.best_times(&caller.games())?);
        Ok(Json(ludoteca_store::statistics_json(&tallies, &times)))
    };
    clerk(&hall, read).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Steps {
    pub from: usize,
}

/// Whose cards a replay shows at `part`: nobody's while the game may go on, and then those of its
/// one person, or else of whoever is to move.
fn viewer(whole: &Table, part: &Table) -> Option<Seat> {
    whole.turn().outcome()?;
    if let [only] = whole.people()[..] { Some(only) } else { part.turn().seat() }
}

fn steps(whole: &Table, from: usize) -> Vec<Value> {
    let record = whole.record();
    let mut part = whole.at(from.saturating_sub(1));
    let step = |ply: usize| {
        let mut frames = Vec::new();
        if let Some(text) = ply.checked_sub(1).map(|last| &record.moves[last]) {
            frames = part.frames(viewer(whole, &part), text);
            part.play(text).expect("the game was played");
        }
        let mut step =
            room::step(if ply == record.moves.len() { whole } else { &part }, viewer(whole, &part));
        step["elapsed_ms"] =
            record.times.iter().take(ply).skip(1).map(|&ms| u64::from(ms)).sum::<u64>().into();
        step["frames"] = frames.into();
        step
    };
    (from..=record.moves.len()).take(PAGE).map(step).collect()
}

pub async fn replay(
    State(hall): State<Arc<Hall>>,
    caller: Caller,
    Checked(Path(id)): Checked<Path<u64>>,
    Checked(Query(Steps { from })): Checked<Query<Steps>>,
) -> Answer {
    let read = move |history: &mut History| {
        let (mut game, (table, _)) =
            (row(&summary(history, caller, id)?), load(history, caller, id)?);
        game["seats"] = room::seats(&table).into();
        game["moves"] = json!(table.record().moves);
        game["movers"] = json!(table.movers());
        game["worths"] = json!(table.worths());
        game["formats"] = json!(super::transfer::formats(&table));
        game["steps"] = steps(&table, from).into();
        Ok(Json(game))
    };
    clerk(&hall, read).await
}

pub async fn delete(
    State(hall): State<Arc<Hall>>,
    caller: Caller,
    Checked(Path(id)): Checked<Path<u64>>,
) -> Answer {
    let delete = move |history: &mut History| Ok(history.delete(caller.games().visitor, &[id])?);
    clerk(&hall, delete).await?.iter().for_each(|code| hall.rooms.delete(code));
    Ok(Json(json!({ "deleted": [id] })))
}
