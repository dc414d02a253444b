//! A capital letter may be a command, as `H` asks for a hint, or the start of a square, as in `H8`. So on a
//! board that has such a column, it waits a moment for a digit.

use std::time::{Duration, Instant};

use ludoteca_table::Table;
use ratatui::crossterm::event::KeyCode;

use crate::input::Input;

const WAIT: Duration = Duration::from_millis(600);

/// The columns of a game's board; none in a card game.
pub fn columns(table: &Table) -> u8 {
    table.settings().board().map_or(0, |size| size.width)
}

#[derive(Default)]
pub struct HeldKey(Option<(char, Instant)>);

impl HeldKey {
    /// When to call [`HeldKey::pass`] if no key comes.
    pub fn wake_at(&self) -> Option<Instant> {
        self.0.map(|(_, until)| until)
    }

    /// The inputs that a screen is to get now, if a square of so many `columns` can be typed on it.
    pub fn pass(&mut self, input: Option<Input>, columns: u8, now: Instant) -> Vec<Input> {
        let key = |letter| Input::Key(KeyCode::Char(letter));
        let is_column = |letter: &char| ('A'..='Z').take(columns.into()).any(|it| it == *letter);
        match (self.0.take_if(|it| input.is_some() || now >= it.1), input.and_then(Input::letter)) {
            (Some((column, _)), Some(digit @ '0'..='9')) => [':', column, digit].map(key).into(),
            (Some((command, _)), _) => [key(command)].into_iter().chain(input).collect(),
            (None, Some(letter)) if is_column(&letter) => {
                self.0 = Some((letter, now + WAIT));
                Vec::new()
            }
            (None, _) => input.into_iter().collect(),
        }
    }
}
