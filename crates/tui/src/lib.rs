//! Playing in a terminal: the full-screen app, and line by line.
//!
//! It holds no rule of any game: a board draws a scene, and turns keys and clicks into a move's text.
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod app;
mod boards;
mod canvas;
mod input;
mod marks;
pub mod plain;
mod reviewing;
mod screens;
mod session;
mod stage;
mod terminal;
mod theme;
mod thinking;
mod widgets;

pub use app::{App, Browser, Event};
pub use session::Session;
pub use terminal::run;
pub use theme::{Theme, stand_in};

use ludoteca_core::{Budget, Limits};

/// What a bot that names no limit is given when a person is waiting for it: a second a move.
pub fn usual_budget() -> Budget {
    Limits::ms(1_000).into()
}
