//! Playing in a terminal: the full-screen app, and line by line.
//!
//! It holds no rule of any game: a board draws a scene, and turns keys and clicks into a move's text.
//! Nor does it hold a rule of seats, clocks or secrets: both front ends are hosts of a game session.
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod app;
mod boards;
mod canvas;
mod held_key;
mod host;
mod input;
mod marks;
mod pace_text;
mod pane;
pub mod plain;
mod review_text;
mod screens;
mod seated;
mod tasks;
mod terminal;
mod theme;
mod time_text;
mod widgets;

pub use app::{App, BrowserLauncher, Event, FirstScreen};
pub use screens::OpenedStudy;
pub use seated::SeatedGame;
pub use terminal::run;
pub use theme::{Theme, ascii_fallback};
