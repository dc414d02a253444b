//! Pages of text: a game's rules, About, and the like.

use ludoteca_table::catalog::Entry;
use ludoteca_table::{Language, say};
use ratatui::crossterm::event::KeyCode;

use super::{Context, Screen, Transition};
use crate::canvas::{Canvas, wrap};
use crate::input::Input;
use crate::theme::{ACCENT, PLAIN};
use crate::widgets::{self, Selection};

struct TextPage {
    title: String,
    text: String,
    /// The first line in sight.
    top: Selection,
    /// The number of positions to which the text can scroll.
    scroll_range: usize,
}

pub fn page(title: String, text: String) -> Box<dyn Screen> {
    Box::new(TextPage { title, text, top: Selection::default(), scroll_range: 1 })
}

pub fn rules(game: &Entry, language: Language) -> Box<dyn Screen> {
    page(
        language.say(&game.message("title")),
        ["rules", "move-help"].map(|topic| language.say(&game.message(topic))).join("\n\n"),
    )
}

/// What came of opening the browser: the link, or why there is none.
pub fn browser(opened: Result<String, String>, language: Language) -> Box<dyn Screen> {
    let text = match opened {
        Ok(link) => say!(language, "browser-opened", link = link),
        Err(why) => say!(language, "browser-failed", why = why),
    };
    page(say!(language, "menu-browser"), text)
}

pub fn about(language: Language) -> Box<dyn Screen> {
    page(say!(language, "menu-about"), say!(language, "about", version = env!("CARGO_PKG_VERSION")))
}

impl Screen for TextPage {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let language = canvas.language;
        let area = widgets::page(
            canvas,
            &self.title,
            &[(KeyCode::Char('q'), say!(language, "hint-back"))],
            76,
        );
        let lines = wrap(&self.text, area.width - 2);
        self.scroll_range = lines.len().saturating_sub(area.height.into()) + 1;
        self.top.window(self.scroll_range, area.height);
        for (y, line) in (area.y..area.bottom()).zip(&lines[self.top.at..]) {
            canvas.text(area.x + 1, y, line, PLAIN);
        }
        for (y, arrow, is_more) in [
            (area.y - 1, "▲", self.top.at > 0),
            (area.bottom(), "▼", self.top.at + 1 < self.scroll_range),
        ] {
            canvas.centre(area, y, if is_more { arrow } else { "" }, ACCENT);
        }
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        if input.is_back() || self.top.input(input, self.scroll_range) {
            Transition::Back
        } else {
            Transition::Stay
        }
    }
}
