//! Playing line by line: for pipes, screen readers and terminals that can do no more.

mod coach;
mod console;
mod game;
mod pace;

use std::io;

use ludoteca_core::{Message, Seat};
use ludoteca_table::{Language, Table};

pub use self::coach::{remark, review};
pub use self::console::Console;
pub use self::pace::{pace, plot};
use crate::canvas::wrap;

/// The width to which prose is wrapped.
const WIDTH: u16 = 80;

/// A message as paragraphs that fit a terminal.
pub fn wrapped(message: &Message, language: Language) -> String {
    wrap(&language.say(message), WIDTH).join("\n")
}

/// The board as `seat` sees it, with its notes.
pub fn board(table: &Table, seat: Option<Seat>, language: Language) -> String {
    let diagram = table.sight(seat).diagram();
    diagram.notes.iter().fold(diagram.picture, |text, note| text + &wrapped(note, language) + "\n")
}

/// Why a game stopped before its end.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The terminal or pipe failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// An outside engine could not be started.
    #[error(transparent)]
    Engine(#[from] ludoteca_arena::Error),
    /// [`Event::Quit`](crate::Event::Quit) was sent. The game has been put away.
    #[error("interrupted")]
    Interrupted,
}
