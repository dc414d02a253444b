//! Pages of text: a game's rules, and About.

use ludoteca_table::catalog::Entry;
use ludoteca_table::say;
use ratatui::crossterm::event::KeyCode;

use super::{Context, Screen, Step};
use crate::canvas::{Canvas, wrap};
use crate::input::Input;
use crate::theme::{ACCENT, PLAIN};
use crate::widgets::{self, Selection};

struct Reading {
    title: String,
    text: String,
    /// The first line in sight, and how many lines could be that.
    top: Selection,
    tops: usize,
}

fn page(title: String, text: String) -> Box<dyn Screen> {
    Box::new(Reading { title, text, top: Selection::default(), tops: 1 })
}

pub fn rules(game: &Entry) -> Box<dyn Screen> {
    page(
        say(&game.message("title")),
        ["rules", "move-help"].map(|topic| say(&game.message(topic))).join("\n\n"),
    )
}

/// What came of opening the browser: the link, or why there is none.
pub fn browser(opened: Result<String, String>) -> Box<dyn Screen> {
    let text = match opened {
        Ok(link) => say!("browser-opened", link = link),
        Err(why) => say!("browser-failed", why = why),
    };
    page(say!("menu-browser"), text)
}

pub fn about() -> Box<dyn Screen> {
    page(say!("menu-about"), say!("about", version = env!("CARGO_PKG_VERSION")))
}

impl Screen for Reading {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let area =
            widgets::page(canvas, &self.title, &[(KeyCode::Char('q'), say!("hint-back"))], 76);
        let lines = wrap(&self.text, area.width - 2);
        self.tops = lines.len().saturating_sub(area.height.into()) + 1;
        self.top.window(self.tops, area.height);
        for (y, line) in (area.y..area.bottom()).zip(&lines[self.top.at..]) {
            canvas.text(area.x + 1, y, line, PLAIN);
        }
        for (y, arrow, is_more) in
            [(area.y - 1, "▲", self.top.at > 0), (area.bottom(), "▼", self.top.at + 1 < self.tops)]
        {
            canvas.centre(area, y, if is_more { arrow } else { "" }, ACCENT);
        }
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Step {
        if input.is_back() || self.top.input(input, self.tops) { Step::Back } else { Step::Stay }
    }
}
