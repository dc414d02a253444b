//! The colours, and what becomes of a screen on a terminal without them or without Unicode.
//!
//! Text uses the terminal's own colours, and a board paints both its background and its marks, so the
//! app suits light and dark terminals without knowing which it is on.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const DIM: Style = Style::new().fg(Color::Indexed(244));
pub const ACCENT: Style = BOLD.fg(Color::Indexed(32));
pub const ALERT: Style = BOLD.fg(Color::Indexed(166));
pub const COACH: Style = Style::new().fg(Color::Indexed(30));
pub const SELECTED: Style = ACCENT.add_modifier(Modifier::REVERSED);

/// A foreground and a background, from the 256 colours that terminals agree on.
pub const fn paint(colour: u8, background: u8) -> Style {
    foreground(colour).bg(Color::Indexed(background))
}

/// A foreground on whatever background is there.
pub const fn foreground(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

/// Every symbol that the app draws beyond ASCII, grouped by the character that replaces it.
const ASCII_FALLBACKS: [(&str, char); 32] = [
    ("─━–", '-'),
    ("│┃", '|'),
    ("┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛†", '+'),
    ("●", 'X'),
    ("○", 'O'),
    ("·", '.'),
    ("•★✱♣", '*'),
    ("■░▅▆▇█", '#'),
    ("▁▂▃▄", '_'),
    ("áàâãª", 'a'),
    ("éèê", 'e'),
    ("íì", 'i'),
    ("óòôõº", 'o'),
    ("úùü", 'u'),
    ("ç", 'c'),
    ("ñ", 'n'),
    ("ÁÀ", 'A'),
    ("ÉÈ", 'E'),
    ("Ú", 'U'),
    ("¿¡", ' '),
    ("«»", '"'),
    ("▸►→", '>'),
    ("◂◄←", '<'),
    ("▲↑", '^'),
    ("▼↓", 'v'),
    ("⚑", 'F'),
    ("◆", '@'),
    ("◉", 'O'),
    ("♥", 'Y'),
    ("♦", 'D'),
    ("♠", '^'),
    ("…", '~'),
];

/// What is drawn for a symbol where there is only ASCII.
pub fn ascii_fallback(symbol: &str) -> char {
    ASCII_FALLBACKS.iter().find(|(symbols, _)| symbols.contains(symbol)).map_or('?', |it| it.1)
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    /// No colours.
    pub monochrome: bool,
    /// No symbols beyond ASCII.
    pub ascii: bool,
}

impl Theme {
    /// The theme that `NO_COLOR` and `LUDOTECA_ASCII` ask for.
    pub fn from_environment() -> Theme {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        Theme { monochrome: is_set("NO_COLOR"), ascii: is_set("LUDOTECA_ASCII") }
    }

    /// `text` as the terminal can show it.
    pub(crate) fn text(self, text: &str) -> String {
        let shown =
            |c: char| if self.ascii && !c.is_ascii() { ascii_fallback(&c.to_string()) } else { c };
        text.chars().map(shown).collect()
    }

    /// Removes from a finished screen the colours and symbols that the terminal cannot show.
    pub(crate) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if self.monochrome {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char(ascii_fallback(cell.symbol()));
            }
        }
    }
}
