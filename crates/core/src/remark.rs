//! What a coach says of a position, and what it points at.

use serde::{Deserialize, Serialize};

use crate::{Arg, Message, Size, Square};

/// The side of the block of squares that a first hint lights.
const BLOCK: u8 = 3;

/// How a place is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    /// Look here.
    Lit,
    /// The move to make.
    Best,
    /// A move that was worse.
    Worse,
    /// Part of the region with this number.
    Region(u8),
    /// A chance of a mine, in percent. It is 0 or 100 only where that is certain.
    Risk(u8),
}

/// A mark on a square or a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// The square or the card, as it is written.
    pub place: String,
    /// How it is marked.
    pub tone: Tone,
    /// What to write on it: up to two characters on a square.
    pub label: String,
}

/// Sentences, and marks on the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// Each stands alone.
    pub says: Vec<Message>,
    /// One for each place at most.
    pub marks: Vec<Mark>,
}

impl Remark {
    /// One sentence, with the squares that it names lit.
    pub fn new(message: impl Into<Message>) -> Remark {
        Remark::default().and(message)
    }

    /// One sentence more.
    #[must_use]
    pub fn and(mut self, message: impl Into<Message>) -> Remark {
        fn squares(arg: &Arg) -> Vec<Square> {
            match arg {
                Arg::Square(square) => vec![*square],
                Arg::List(items) => items.iter().flat_map(squares).collect(),
                Arg::Message(inner) => inner.args().iter().flat_map(|it| squares(&it.1)).collect(),
                Arg::Number(_) | Arg::Text(_) => Vec::new(),
            }
        }
        let message = message.into();
        self.says.push(message.clone());
        self.marking(Tone::Lit, squares(&message.into()))
    }

    /// This and then another.
    #[must_use]
    pub fn then(mut self, other: Remark) -> Remark {
        self.says.extend(other.says);
        other.marks.into_iter().for_each(|mark| self.mark(mark));
        self
    }

    /// Adds a mark. A plain highlight does not replace another mark on the same place.
    pub fn mark(&mut self, mark: Mark) {
        match self.marks.iter_mut().find(|old| old.place == mark.place) {
            Some(_) if mark.tone == Tone::Lit => {}
            Some(old) if mark.label.is_empty() => old.tone = mark.tone,
            Some(old) => *old = mark,
            None => self.marks.push(mark),
        }
    }

    /// The same with these places marked.
    #[must_use]
    pub fn marking(mut self, tone: Tone, places: impl IntoIterator<Item: ToString>) -> Remark {
        for place in places {
            self.mark(Mark { place: place.to_string(), tone, label: String::new() });
        }
        self
    }

    /// A hint for `square`: marks those squares of a block around it for which `is_open` holds.
    pub fn near(square: Square, size: Size, is_open: impl Fn(Square) -> bool) -> Remark {
        let spans = |at: u8, other: u8, side: u8| {
            let first = (at - at % BLOCK).min(side.saturating_sub(BLOCK));
            (first..=first + (BLOCK - 1)).contains(&other)
        };
        let block = size.squares().filter(|it| {
            spans(square.column, it.column, size.width) && spans(square.row, it.row, size.height)
        });
        Remark::new(crate::msg!("coach-look-near"))
            .marking(Tone::Lit, block.filter(|&it| is_open(it)))
    }
}

/// A chance as a whole percentage, which is never rounded to a certainty.
pub fn percent(chance: f64) -> u8 {
    let is_certain = chance <= 0.0 || chance >= 1.0;
    (100.0 * if is_certain { chance.clamp(0.0, 1.0) } else { chance.clamp(0.01, 0.99) }).round()
        as u8
}
