//! The colours, and what becomes of a screen on a terminal without them or without Unicode.
//!
//! Text uses the terminal's own colours, and a board paints both its ground and its marks, so the
//! app suits light and dark terminals without knowing which it is on.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().add_modifier(Modifier::BOLD);
pub const FAINT: Style = Style::new().fg(Color::Indexed(244));
pub const ACCENT: Style = STRONG.fg(Color::Indexed(32));
pub const ALERT: Style = STRONG.fg(Color::Indexed(166));
pub const COACH: Style = Style::new().fg(Color::Indexed(30));
pub const CHOSEN: Style = ACCENT.add_modifier(Modifier::REVERSED);

/// Ink and ground, from the 256 colours that terminals agree on.
pub const fn paint(ink: u8, ground: u8) -> Style {
    ink_only(ink).bg(Color::Indexed(ground))
}

/// Ink on whatever ground is there.
pub const fn ink_only(ink: u8) -> Style {
    Style::new().fg(Color::Indexed(ink))
}

/// Every symbol that the app draws beyond ASCII, by what stands in for it.
const STAND_INS: [(&str, char); 32] = [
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
pub fn stand_in(symbol: &str) -> char {
    STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol)).map_or('?', |it| it.1)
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
            |c: char| if self.ascii && !c.is_ascii() { stand_in(&c.to_string()) } else { c };
        text.chars().map(shown).collect()
    }

    /// Takes from a finished screen what the terminal cannot show.
    pub(crate) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if self.monochrome {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char(stand_in(cell.symbol()));
            }
        }
    }
}
