//! What a connection is told of a table. All that it holds of the game comes from one `Sight`.

use ludoteca_core::Seat;
use ludoteca_table::{Table, catalog, json, say};
use serde_json::{Value, json};

use super::command::Wish;
use super::sitting::{Played, Sender, Sitting};

/// What is new since a connection's last message.
#[derive(Clone, Copy)]
pub enum News<'a> {
    Move(&'a Played),
    /// Something else, or the connection may know nothing: it gets every move.
    All,
}

/// Who sits in each seat, and what that is called.
pub fn seats(table: &Table) -> Vec<Value> {
    let seat = |(seat, player): (Seat, _)| {
        let mut data = json::player(&player);
        data["title"] = say(&table.seat_name(seat)).into();
        data["side"] = (seat.index() % table.sides()).into();
        data
    };
    Seat::all(table.seats()).zip(table.players()).map(seat).collect()
}

/// A position as `viewer` sees it: the part that a table and a replay share.
pub fn step(table: &Table, viewer: Option<Seat>) -> Value {
    let ending = table.record().ending;
    let mut step = json!({
        "ply": table.movers().len(),
        "viewer": viewer,
        "to_move": table.turn().seat(),
        "outcome": json::outcome(table),
        "ending": ending.map(|ending| json!({ "kind": ending.name(), "seat": ending.loser() })),
        "elapsed_ms": table.elapsed().as_millis() as u64,
        "pace": table.pace().map(json::pace),
    });
    step["view"] = table.sight(viewer).scene();
    step
}

fn clocks(sitting: &Sitting) -> Option<Value> {
    let (clocks, running) = (sitting.kept.clocks.as_ref()?, sitting.ticking());
    let left = |seat| {
        let spent = (running == Some(seat)).then(|| sitting.turn_began.elapsed());
        clocks.of(seat).remaining.saturating_sub(spent.unwrap_or_default()).as_millis() as u64
    };
    Some(json!({
        "ms": Seat::all(sitting.table.seats()).map(left).collect::<Value>(),
        "increment_ms": clocks.of(Seat::FIRST).increment.as_millis() as u64,
        "running": running,
    }))
}

/// The message `state`, for `sender`.
pub fn state(sitting: &Sitting, sender: Option<Sender>, news: News, is_saved: bool) -> String {
    let Sitting { table, kept, .. } = sitting;
    let own = sitting.seats_of(sender.map(|sender| sender.visitor));
    let (viewer, to_move) = (sitting.viewer(&own), sitting.to_move());
    let is_their_turn = to_move.is_some_and(|seat| own.contains(&seat));
    let mut seats = seats(table);
    for (seat, data) in Seat::all(table.seats()).zip(&mut seats) {
        data["open"] = sitting.is_open(seat).into();
        data["covered"] = sitting.is_covered(seat).into();
    }
    let (known, frames) = match news {
        News::All => (0, None),
        News::Move(played) => {
            // One who holds several seats sees a move through the eyes of the seat that made it.
            let eyes = Some(played.seat).filter(|seat| own.contains(seat)).or(viewer);
            (
                table.movers().len() - 1,
                Some(&played.frames[eyes.map_or(0, |seat| seat.index() + 1)]),
            )
        }
    };
    let has_list = is_their_turn && table.seats() > 1;

    let mut state = step(table, viewer);
    let fields = [
        ("type", json!("state")),
        ("seq", json!(kept.seq)),
        ("round", json!(kept.round)),
        ("done", json!(sender.and_then(|sender| sitting.receipt(sender)))),
        ("game", json!(table.record().game)),
        ("title", catalog::describe(&table.record().game).into()),
        ("worths", json!(table.worths())),
        ("seats", seats.into()),
        ("you", json!(own)),
        ("to_move", json!(to_move)),
        ("moves", json!(table.record().moves[known..])),
        ("movers", json!(table.movers()[known..])),
        ("frames", json!(frames)),
        ("legal", if has_list { table.sight(viewer).legal().into() } else { json!([]) }),
        ("turn_ms", json!(sitting.turn_began.elapsed().as_millis() as u64)),
        ("clocks", clocks(sitting).into()),
        ("offer", json!(kept.offer)),
        ("can_take_back", sitting.allows(Wish::Takeback, &own).into()),
        ("can_rematch", sitting.allows(Wish::Rematch, &own).into()),
        (
            "can_be_coached",
            (!own.is_empty() && to_move.is_some() && table.may_be_coached().is_ok()).into(),
        ),
        ("id", json!(sitting.slot.id())),
        ("saved", is_saved.into()),
    ];
    fields.into_iter().for_each(|(name, value)| state[name] = value);
    serde_json::to_string(&state).expect("it is plain data")
}
