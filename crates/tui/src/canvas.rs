//! Drawing that is clipped to the screen, and that remembers what can be clicked.

use ludoteca_table::Language;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use crate::input::Target;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub language: Language,
    /// What can be clicked; later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
}

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    Line::raw(text).width().min(u16::MAX.into()) as u16
}

/// `text`, cut to `room` columns and ended with an ellipsis if it is wider.
pub fn fitted(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |symbol: &char| {
        used += width(symbol.encode_utf8(&mut [0; 4]));
        used <= room
    };
    text.chars().take_while(fits).chain((room > 0).then_some('…')).collect()
}

/// A rectangle of this size in the middle of `area`, cut to fit it.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// `text` as lines of at most `room` columns.
pub fn wrap(text: &str, room: u16) -> Vec<String> {
    let options = textwrap::Options::new(room.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

impl Canvas<'_> {
    /// Writes `text`, and returns the column after it.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        if self.buffer.area.contains(Position { x, y }) {
            self.buffer.set_string(x, y, text, style);
        }
        x.saturating_add(width(text))
    }

    /// Writes `text` in the middle of row `y` of `area`.
    pub fn centre(&mut self, area: Rect, y: u16, text: &str, style: Style) {
        let text = fitted(text, area.width);
        self.text(area.x + (area.width - width(&text)) / 2, y, &text, style);
    }

    /// Writes `text` wrapped and centred from the top of `area`.
    pub fn centre_wrapped(&mut self, area: Rect, text: &str, style: Style) {
        for (y, line) in (area.y..area.bottom()).zip(wrap(text, area.width)) {
            self.centre(area, y, &line, style);
        }
    }

    /// Writes each text from a new row of `area`, with an ellipsis if they do not all fit.
    pub fn paragraphs(&mut self, area: Rect, texts: &[String], style: Style) {
        let lines: Vec<String> = texts.iter().flat_map(|text| wrap(text, area.width)).collect();
        for (y, line) in (area.y..area.bottom()).zip(&lines) {
            let is_cut = y + 1 == area.bottom() && lines.len() > area.height.into();
            self.text(
                area.x,
                y,
                &if is_cut { fitted(&format!("{line} …"), area.width) } else { line.clone() },
                style,
            );
        }
    }

    /// Blanks `area` in a style.
    pub fn fill(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.buffer.area);
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, style);
    }

    /// Draws a border just inside `area`.
    pub fn frame(&mut self, area: Rect, kind: BorderType, style: Style) {
        let block = Block::bordered().border_type(kind).border_style(style);
        block.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }
}
