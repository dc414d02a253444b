//! Keys and clicks, as screens see them.

use ludoteca_core::Square;
use ludoteca_table::{Language, say};
use ratatui::crossterm::event::{KeyCode, MouseButton};

/// The key for "yes": the first letter of that word in `language`.
pub fn yes_key(language: Language) -> char {
    say!(language, "hint-yes").chars().next().unwrap_or('y')
}

/// Something drawn that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A hint or an arrow that stands for a key.
    Key(KeyCode),
    /// A row of a list, or a card of a hand.
    Item(usize),
    /// An arrow that changes a row's value: the row, and the number of steps forward.
    Step(usize, i32),
    Square(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    Click(Target, MouseButton),
}

impl Input {
    /// The step, right and up, of an arrow key or of `h`, `j`, `k` or `l`.
    pub fn direction(self) -> Option<(i32, i32)> {
        match self {
            Input::Key(KeyCode::Left | KeyCode::Char('h')) => Some((-1, 0)),
            Input::Key(KeyCode::Right | KeyCode::Char('l')) => Some((1, 0)),
            Input::Key(KeyCode::Up | KeyCode::Char('k')) => Some((0, 1)),
            Input::Key(KeyCode::Down | KeyCode::Char('j')) => Some((0, -1)),
            _ => None,
        }
    }

    pub fn letter(self) -> Option<char> {
        if let Input::Key(KeyCode::Char(letter)) = self { Some(letter) } else { None }
    }

    /// The place in a list that the keys 1 to 9 pick.
    pub fn place(self) -> Option<usize> {
        (self.letter()?.to_digit(10)? as usize).checked_sub(1)
    }

    pub fn is_confirm(self) -> bool {
        matches!(self, Input::Key(KeyCode::Enter | KeyCode::Char(' ')))
    }

    pub fn is_yes(self, language: Language) -> bool {
        self.letter() == Some(yes_key(language))
    }

    pub fn is_back(self) -> bool {
        matches!(self, Input::Key(KeyCode::Esc | KeyCode::Char('q')))
    }
}
