//! The bot's side of our JSON protocol.

use std::time::Duration;

use ludoteca_core::{Budget, Clock, Limits, Seed};
use ludoteca_table::{Fault, Player, Record, Seating, SightData, Table, printable};
use serde::Deserialize;
use serde_json::json;

use super::{tell, within};
use crate::Error;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Line {
    Start {
        game: String,
        seat: usize,
        seed: Seed,
    },
    Turn(Turn),
    /// The end of a game, or a kind of line that a later version of the protocol adds.
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Turn {
    #[serde(flatten)]
    sight: SightData,
    ms: Option<u64>,
    nodes: Option<u64>,
    depth: Option<u32>,
    clock: Option<ClockLeft>,
}

#[derive(Deserialize)]
struct ClockLeft {
    ms: u64,
    increment_ms: u64,
}

/// Answers each turn with the player that `make` gives for its game. `table` has the game until a
/// line names another.
pub fn serve(
    mut table: Table,
    make: impl Fn(&Table) -> Result<Box<dyn Player>, Error>,
    lines: impl Iterator<Item = Result<String, Error>>,
) -> Result<(), Error> {
    let seated = |table: &Table, seat, seed| {
        let mut player = make(table)?;
        player.begin(&Seating { seed, ..table.seating(table.seat(seat)?) }).map_err(failed)?;
        Ok::<_, Error>(player)
    };
    let mut player = seated(&table, 0, Seed::fresh())?;
    for line in lines {
        let refused = |error: serde_json::Error| {
            Error::Input(format!(
                "a line is not of the JSON protocol: {}",
                printable(&error.to_string())
            ))
        };
        match serde_json::from_str(&line?).map_err(refused)? {
            Line::Start { game, seat, seed } => {
                table = Table::open(Record::new(&game))?;
                player = seated(&table, seat, seed)?;
            }
            Line::Turn(turn) => {
                tell(&json!({ "move": choose(&table, &mut *player, turn)? }).to_string())
            }
            Line::Other => {}
        }
    }
    Ok(())
}

fn failed(fault: Fault) -> Error {
    Error::Input(format!("the bot {fault}"))
}

fn choose(table: &Table, player: &mut dyn Player, turn: Turn) -> Result<String, Error> {
    let sight = table.read_sight(turn.sight)?;
    if sight.seat.is_none() || sight.legal().is_empty() {
        return Err(Error::Input("there is no move to make in this turn".into()));
    }
    // Beside a depth, `ms` is only the referee's deadline, and not a time to fill.
    let ms = turn.ms.map(within).filter(|_| turn.depth.is_none());
    let depth = turn.depth.map(|depth| depth.clamp(1, Limits::MAX_DEPTH));
    let nodes = turn.nodes.map(|nodes| nodes.clamp(1, Limits::MAX_NODES));
    let mut budget = Budget::from(Limits::new(ms, nodes, depth));
    budget.clock = turn.clock.map(|clock| Clock {
        remaining: Duration::from_millis(clock.ms),
        increment: Duration::from_millis(clock.increment_ms),
    });
    Ok(player.choose(&sight, &budget).map_err(failed)?.best)
}
