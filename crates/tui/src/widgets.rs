//! The parts that screens share: title, key hints, dialogs, lists and a line of typing.

use std::ops::Range;

use ludoteca_store::Listing;
use ludoteca_table::{Language, printable, say};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::BorderType;

use crate::canvas::{Canvas, centred, fitted, width, wrap};
use crate::input::{Input, Target, yes_key};
use crate::theme::{ACCENT, BOLD, DIM, PLAIN, SELECTED};

/// A key, and what it does.
pub type KeyHint = (KeyCode, String);

fn key_name(key: KeyCode, language: Language) -> String {
    match key {
        KeyCode::Enter => say!(language, "key-enter"),
        KeyCode::Esc => say!(language, "key-escape"),
        KeyCode::Tab => say!(language, "key-tab"),
        KeyCode::Char(' ') => say!(language, "key-space"),
        KeyCode::Home => say!(language, "key-home"),
        KeyCode::End => say!(language, "key-end"),
        KeyCode::Down => "↓".into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        other => other.to_string(),
    }
}

/// The columns that are kept for a typed move, so that the hints after it stand still.
const PROMPT_WIDTH: u16 = 24;

/// Writes as many hints as fit in the last row of `area`. Each can be clicked.
pub fn hints(canvas: &mut Canvas, area: Rect, hints: &[KeyHint]) {
    let language = canvas.language;
    let (mut x, y) = (area.x + 1, area.bottom() - 1);
    for (key, action) in hints {
        let name = key_name(*key, language);
        let room = width(&name) + 1 + width(action);
        if x + room <= area.right() {
            canvas.text(x, y, &name, ACCENT);
            canvas.text(x + width(&name) + 1, y, action, DIM);
            canvas.target(Rect::new(x, y, room, 1), Target::Key(*key));
            x += room + 2;
        }
    }
}

/// Draws a screen's title and hints, and returns the area between them, at most `widest` wide.
pub fn page(canvas: &mut Canvas, title: &str, keys: &[KeyHint], widest: u16) -> Rect {
    let language = canvas.language;
    let area = canvas.buffer.area;
    let x = canvas.text(1, 0, &say!(language, "app-title"), DIM);
    let x = canvas.text(x, 0, " ▸ ", DIM);
    canvas.text(x, 0, title, ACCENT);
    hints(canvas, area, keys);
    centred(Rect::new(1, 2, area.width - 2, area.height - 4), widest, area.height - 4)
}

/// Draws a box over the middle of the screen. Nothing under it can be clicked.
pub fn dialog(canvas: &mut Canvas, title: &str, lines: &[String], keys: &[KeyHint]) {
    let language = canvas.language;
    let screen = canvas.buffer.area;
    let room = screen.width.min(76) - 6;
    let lines: Vec<String> = lines.iter().flat_map(|line| wrap(line, room)).collect();
    let keys_width =
        keys.iter().map(|(key, action)| width(&key_name(*key, language)) + width(action) + 3).sum();
    let inner = lines
        .iter()
        .map(|line| width(line))
        .chain([width(title) + 2, keys_width])
        .max()
        .unwrap_or(0);
    let area = centred(screen, inner + 6, lines.len() as u16 + 5);
    canvas.targets.clear();
    canvas.fill(area, PLAIN);
    canvas.frame(area, BorderType::Rounded, ACCENT);
    canvas.centre(area, area.y, &format!(" {title} "), ACCENT);
    for (y, line) in (area.y + 2..area.bottom() - 2).zip(&lines) {
        canvas.text(area.x + 3, y, line, PLAIN);
    }
    hints(canvas, Rect::new(area.x + 2, area.y, area.width - 3, area.height - 1), keys);
}

/// A dialog that asks for a yes or a no.
pub fn question(canvas: &mut Canvas, title: &str, question: String) {
    let language = canvas.language;
    let keys = [
        (KeyCode::Char(yes_key(language)), say!(language, "hint-yes")),
        (KeyCode::Esc, say!(language, "hint-no")),
    ];
    dialog(canvas, title, &[question], &keys);
}

/// A place in a list that may be longer than the screen.
#[derive(Default)]
pub struct Selection {
    pub at: usize,
    top: usize,
    page: usize,
}

impl Selection {
    /// Moves among `len` rows. Returns whether the input picks the row that is then chosen.
    pub fn input(&mut self, input: Input, len: usize) -> bool {
        let to = match (input, input.direction()) {
            (_, Some((0, up))) => self.at.saturating_add_signed(-up as isize),
            (Input::Key(KeyCode::PageUp), _) => self.at.saturating_sub(self.page),
            (Input::Key(KeyCode::PageDown), _) => self.at + self.page,
            (Input::Key(KeyCode::Home), _) => 0,
            (Input::Key(KeyCode::End), _) => len,
            (Input::Click(Target::Item(row) | Target::Step(row, _), _), _) => row,
            _ => self.at,
        };
        self.at = to.min(len.saturating_sub(1));
        len > 0 && (input.is_confirm() || matches!(input, Input::Click(Target::Item(_), _)))
    }

    /// The rows to show in `room` lines. They include the chosen one.
    pub fn window(&mut self, len: usize, room: u16) -> Range<usize> {
        self.page = usize::from(room.max(1));
        self.at = self.at.min(len.saturating_sub(1));
        self.top = self
            .top
            .min(len.saturating_sub(self.page))
            .clamp((self.at + 1).saturating_sub(self.page), self.at);
        self.top..len.min(self.top + self.page)
    }

    /// Makes `area` the clickable row `index`, marks it if it is chosen, and returns its text's style.
    pub fn row(&self, canvas: &mut Canvas, area: Rect, index: usize) -> Style {
        canvas.target(area, Target::Item(index));
        if index != self.at {
            return PLAIN;
        }
        canvas.fill(area, SELECTED);
        canvas.text(area.x, area.y, "▸", SELECTED);
        SELECTED
    }
}

/// Draws headings and `rows`, of which the first is number `first` of its list.
/// If the columns do not fit, the widest that hold words are cut first. Then optional ones are left out,
/// and those of figures are cut last.
pub fn table<T: Listing>(
    canvas: &mut Canvas,
    area: Rect,
    rows: &[T],
    first: usize,
    selection: &Selection,
) {
    let language = canvas.language;
    const SHORTEST_WORDS: u16 = 8;
    let mut rows: Vec<Vec<String>> = [T::headings(language)]
        .into_iter()
        .chain(rows.iter().map(|row| row.cells(language)))
        .collect();
    let widest = |rows: &[Vec<String>], column: usize| {
        rows.iter().map(|row| width(&row[column])).max().unwrap_or(0).min(area.width)
    };
    let has_words =
        |column: usize| rows[1..].iter().any(|row| row[column].contains(char::is_alphabetic));
    let are_words: Vec<bool> = (0..T::NUMBERS.len()).map(has_words).collect();
    let mut shown: Vec<usize> = (0..T::NUMBERS.len()).collect();
    let overflows = |shown: &[usize], width: &dyn Fn(usize) -> u16| {
        shown.iter().map(|&column| width(column) + 2).sum::<u16>() > area.width
    };
    if overflows(&shown, &|column| widest(&rows, column)) {
        rows[1..].iter_mut().for_each(|row| T::shorten(row));
    }
    let mut widths: Vec<u16> = shown.iter().map(|&column| widest(&rows, column)).collect();
    let least = |column: usize| match are_words[column] {
        true => widths[column].min(SHORTEST_WORDS),
        false => widths[column],
    };
    for optional in T::OPTIONAL {
        if overflows(&shown, &least) {
            shown.retain(|column| column != optional);
        }
    }
    while overflows(&shown, &|column| widths[column]) {
        let cut = shown.iter().copied().max_by_key(|&column| {
            let width = widths[column];
            (are_words[column] && width > SHORTEST_WORDS, width, !T::NUMBERS[column])
        });
        widths[cut.unwrap_or(0)] -= 1;
    }
    for (offset, row) in rows.iter().enumerate() {
        let line = Rect::new(area.x, area.y + offset as u16, area.width, 1);
        let style = if offset == 0 { DIM } else { selection.row(canvas, line, first + offset - 1) };
        let mut x = area.x + 2;
        for &column in &shown {
            let (cell, room) = (fitted(&row[column], widths[column]), widths[column]);
            let indent = if T::NUMBERS[column] { room - width(&cell) } else { 0 };
            canvas.text(x + indent, line.y, &cell, style);
            x += room + 2;
        }
    }
}

/// A line of text that is being typed.
#[derive(Default)]
pub struct TextInput(pub String);

pub enum TextEvent {
    More,
    Done(String),
    Cancelled,
}

impl TextInput {
    /// The most characters in a move or a name.
    const LONGEST: usize = 60;

    pub fn input(&mut self, input: Input) -> TextEvent {
        self.input_up_to(input, TextInput::LONGEST)
    }

    /// The same, for a text of up to so many characters.
    pub fn input_up_to(&mut self, input: Input, longest: usize) -> TextEvent {
        match input {
            Input::Key(KeyCode::Enter) => return TextEvent::Done(self.0.trim().to_owned()),
            Input::Key(KeyCode::Esc) | Input::Click(..) => return TextEvent::Cancelled,
            Input::Key(KeyCode::Backspace) => _ = self.0.pop(),
            Input::Key(KeyCode::Char(letter)) if self.0.chars().count() < longest => {
                self.0 += &printable(&letter.to_string());
            }
            Input::Key(_) => {}
        }
        TextEvent::More
    }

    /// Draws it as a move, on the last row of the screen.
    pub fn prompt(&self, canvas: &mut Canvas) {
        let language = canvas.language;
        let y = canvas.buffer.area.height - 1;
        let x = canvas.text(1, y, &say!(language, "prompt-move"), ACCENT);
        let x = self.draw(canvas, x + 1, y).max(PROMPT_WIDTH);
        let keys = [
            (KeyCode::Enter, say!(language, "hint-play-move")),
            (KeyCode::Esc, say!(language, "hint-cancel")),
        ];
        hints(canvas, Rect::new(x, y, canvas.buffer.area.width.saturating_sub(x), 1), &keys);
    }

    /// Draws it with its caret, and returns the column after that.
    pub fn draw(&self, canvas: &mut Canvas, x: u16, y: u16) -> u16 {
        let x = canvas.text(x, y, &self.0, BOLD);
        canvas.text(x, y, "_", ACCENT)
    }
}
