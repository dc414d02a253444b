//! One card, face up or face down, in any pack.

use ludoteca_core::Message;
use ludoteca_table::say;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::BorderType;

use crate::canvas::{Canvas, width};
use crate::theme::{BOLD, PLAIN, foreground, paint};

pub const BACK: Style = paint(217, 88);

/// How a card in a hand is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum CardState {
    Plain,
    Chosen,
    /// It may not be played now.
    Illegal,
}

pub struct Pack {
    /// `spanish`, `italian` or `french`.
    pub name: String,
    /// The cards of one suit, with their points.
    pub worths: Vec<(String, u32)>,
}

/// A card's rank, and its suit's letter.
fn parts(card: &str) -> (&str, &str) {
    card.split_at(card.len() - 1)
}

impl Pack {
    pub fn suit_name(&self, card: &str) -> Message {
        Message::new(format!("cards-suit-{}-{}", self.name, parts(card).1))
    }

    /// Sorts a hand by suit, and from the strongest down.
    pub fn sort(&self, hand: &mut [String]) {
        hand.sort_by_key(|card| {
            let (rank, suit) = parts(card);
            ("shcd".find(suit), self.worths.iter().position(|(known, _)| parts(known).0 == rank))
        });
    }

    /// A card's rank with its suit's sign, and its colour.
    pub fn index(&self, card: &str) -> (String, u8) {
        let (rank, suit) = parts(card);
        let (sign, colour) = match (self.name == "french", suit) {
            (true, "d") => ("♦", 166),
            (true, "s") => ("♠", 16),
            (true, "c") | (false, "b") => ("♣", 28),
            (true, _) | (false, "c") => ("♥", 160),
            (false, "e" | "s") => ("†", 25),
            (false, _) => ("◉", 130),
        };
        (format!("{rank}{sign}"), colour)
    }

    /// Draws a card. One that will be half covered shows only its corner, and not half of each word.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        card: &str,
        state: CardState,
        is_covered: bool,
    ) {
        let language = canvas.language;
        let (index, colour) = self.index(card);
        let (face, border) = match state {
            CardState::Plain => (paint(colour, 231), BorderType::Rounded),
            CardState::Chosen => (paint(colour, 229), BorderType::Thick),
            CardState::Illegal => (paint(colour, 249), BorderType::Rounded),
        };
        canvas.fill(area, face);
        canvas.frame(area, border, face);
        canvas.text(area.x + 1, area.y + 1, &index, BOLD);
        if is_covered {
            return;
        }
        let suit = language.say(&self.suit_name(card));
        if width(&suit) + 2 <= area.width {
            canvas.centre(area, area.y + area.height / 2, &suit, PLAIN);
        }
        let worth = self.worths.iter().find(|(known, _)| parts(known).0 == parts(card).0);
        if let Some(&(_, points @ 1..)) = worth {
            let points = say!(language, "brisca-card-points", points = points);
            canvas.text(
                area.right().saturating_sub(1 + width(&points)),
                area.bottom() - 2,
                &points,
                foreground(242),
            );
        }
    }
}

pub fn draw_back(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, BACK);
    canvas.frame(area, BorderType::Rounded, BACK);
    for y in area.y + 1..area.bottom() - 1 {
        canvas.text(area.x + 1, y, &"░".repeat(usize::from(area.width) - 2), foreground(131));
    }
}
