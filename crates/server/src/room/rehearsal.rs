//! A table with no server around it, for the fuzzer.

use std::time::{Duration, Instant};

use ludoteca_core::{Budget, Limits};
use ludoteca_store::Visitor;
use ludoteca_table::Table;

use super::command::{Change, Request};
use super::sitting::{Sender, Sitting};
use super::view::{News, state};

/// Deals with each message as from the socket of the visitor with that number, and makes what they are told.
/// Visitor 0 holds the first seat, and the others are open.
pub fn rehearse<'a>(table: Table, messages: impl Iterator<Item = (u8, &'a str)>) -> Table {
    let holders = (0..table.seats()).map(|seat| (seat == 0).then_some(Visitor(0))).collect();
    let (mut sitting, now) = (Sitting::new(table, holders, None), Instant::now);
    for (visitor, text) in messages {
        let (visitor, Ok(command)) = (Visitor(visitor.into()), Request::read(text).command) else {
            continue;
        };
        let mut change = sitting.obey(visitor, command, |_| false, now());
        if let Ok(Change::Laying(seat, text, laying)) = change {
            change = laying(&Budget::from(Limits::ms(10)))
                .and_then(|layout| sitting.table.lay(&layout).map_err(|error| error.0))
                .and_then(|()| sitting.play(seat, &text, Duration::ZERO, now()).map(Change::Move));
        }
        if let Ok(Change::Rematch) = change {
            sitting.rematch(now());
        }
        let news =
            if let Ok(Change::Move(played)) = &change { News::Move(played) } else { News::All };
        state(&sitting, Some(Sender::new(visitor, "")), news, true);
    }
    sitting.table
}
