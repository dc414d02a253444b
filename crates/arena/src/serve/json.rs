//! The bot's side of our JSON protocol.

use std::time::Duration;

use ludoteca_core::{Budget, Clock, Limits, Seed};
use ludoteca_table::{Record, Seating, Table, printable};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{SearchThread, tell, within};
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
    seat: usize,
    #[serde(default)]
    view: Value,
    start: Option<String>,
    moves: Vec<String>,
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

pub fn serve(
    mut table: Table,
    mut search_thread: SearchThread,
    lines: impl Iterator<Item = Result<String, Error>>,
) -> Result<(), Error> {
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
                search_thread.renew(&table)?;
                let _ = search_thread
                    .wait()
                    .begin(&Seating { seed, ..table.seating(table.seat(seat)?) });
            }
            Line::Turn(turn) => {
                tell(&json!({ "move": choose(&table, &mut search_thread, turn)? }).to_string())
            }
            Line::Other => {}
        }
    }
    Ok(())
}

fn choose(table: &Table, search_thread: &mut SearchThread, turn: Turn) -> Result<String, Error> {
    let seat = table.seat(turn.seat)?;
    let sight = if table.entry().perfect_information {
        let record = Record { position: turn.start, moves: turn.moves, ..table.record().clone() };
        Table::open(record)?.sight(Some(seat))
    } else {
        table.read_sight(seat, turn.view)?
    };
    if sight.legal().is_empty() {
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
    Ok(search_thread.wait().choose(&sight, &budget).expect("a built-in bot does not fail").best)
}
