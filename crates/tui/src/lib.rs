//! Playing in a terminal.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

pub mod plain;

use ludoteca_core::{Budget, Limits};
use ludoteca_table::Player;

/// The program in each seat, or `None` for a person.
pub type Seats = Vec<Option<Box<dyn Player>>>;

/// What a bot that names no limit is given when a person is waiting for it: a second a move.
pub fn usual_budget() -> Budget {
    Limits::ms(1_000).into()
}
