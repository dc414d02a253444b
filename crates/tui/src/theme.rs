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
const STAND_INS: [(&str, char); 19] = [
    ("─━–", '-'),
    ("│┃", '|'),
    ("┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛†", '+'),
    ("●", 'X'),
    ("○", 'O'),
    ("·", '.'),
    ("•★✱♣", '*'),
    ("■░", '#'),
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

    /// Takes from a finished screen what the terminal cannot show.
    pub(crate) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if self.monochrome {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if self.ascii && !cell.symbol().is_ascii() {
                let stand_in =
                    STAND_INS.iter().find(|(symbols, _)| symbols.contains(cell.symbol()));
                cell.set_char(stand_in.map_or('?', |&(_, stand_in)| stand_in));
            }
        }
    }
}
