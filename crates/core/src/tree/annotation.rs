//! What an annotator adds to a position: a comment, and markup on the board.

use crate::{Arg, Message, msg};

/// A comment and markup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    /// Plain text, which may have several lines.
    pub comment: String,
    /// In the order of its symbols, as SGF groups it, and then in that in which it was added.
    pub markup: Vec<Markup>,
}

/// Something drawn on a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Markup {
    /// What is drawn.
    pub symbol: Symbol,
    /// The square, as it is written.
    pub place: String,
    /// The square that an arrow points to, or a label's text. It is empty for other symbols.
    pub value: String,
}

/// A kind of [`Markup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs)]
pub enum Symbol {
    Circle,
    Triangle,
    Square,
    Cross,
    Arrow,
    Label,
}

impl Symbol {
    const ALL: [Symbol; 6] = {
        use Symbol::*;
        [Circle, Triangle, Square, Cross, Arrow, Label]
    };
    const NAMES: [&str; 6] = ["circle", "triangle", "square", "cross", "arrow", "label"];

    /// Its name in a record and in JSON.
    pub fn name(self) -> &'static str {
        Symbol::NAMES[self as usize]
    }

    /// The symbol of that name.
    pub fn named(name: &str) -> Result<Symbol, Message> {
        let found = Symbol::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            msg!("tree-unknown-symbol", text = Arg::typed(name), known = Symbol::NAMES.to_vec())
        })
    }
}

impl Markup {
    /// A symbol that needs no value.
    pub fn new(symbol: Symbol, place: impl ToString) -> Markup {
        Markup { symbol, place: place.to_string(), value: String::new() }
    }
}

impl Annotation {
    /// The longest comment, in characters.
    pub const MAX_COMMENT_CHARS: usize = 20_000;
    /// The most markup on one position: more than a symbol and a label on each point of Gomoku's largest board.
    pub const MAX_MARKUP: usize = 2_500;

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.markup.is_empty()
    }

    /// Adds a paragraph to the comment, unless the comment has it already.
    pub fn add_comment(&mut self, text: &str) {
        let text = plain_text(text);
        if !format!("\n{}\n", self.comment).contains(&format!("\n{text}\n")) {
            self.comment = format!("{}\n{text}", self.comment).trim().to_owned();
        }
    }

    /// Adds markup, unless it is there already.
    pub fn add_markup(&mut self, markup: Markup) {
        let value = plain_text(&markup.value).replace('\n', " ");
        let markup = Markup { value, ..markup };
        if !self.markup.contains(&markup) {
            let place = self.markup.partition_point(|it| it.symbol <= markup.symbol);
            self.markup.insert(place, markup);
        }
    }

    /// Adds what `other` says.
    pub fn merge(&mut self, other: Annotation) {
        self.add_comment(&other.comment);
        other.markup.into_iter().for_each(|markup| self.add_markup(markup));
    }

    /// Whether it says all that `other` does. Text that could not be decoded counts as said by any text.
    pub(super) fn includes(&self, other: &Annotation) -> bool {
        let says = |own: &str, other: &str| {
            own.contains(other) || !own.is_empty() && other.contains(char::REPLACEMENT_CHARACTER)
        };
        let has = |other: &Markup| {
            self.markup.iter().any(|own| {
                (own.symbol, &own.place) == (other.symbol, &other.place)
                    && says(&own.value, &other.value)
            })
        };
        says(&self.comment, &other.comment) && other.markup.iter().all(has)
    }

    /// About the bytes that it takes as text.
    pub(super) fn bytes(&self) -> usize {
        let markup = self.markup.iter().map(|it| 12 + it.place.len() + it.value.len());
        self.comment.len() + markup.sum::<usize>()
    }

    pub(super) fn check(&self) -> Result<(), Message> {
        if self.comment.chars().count() > Annotation::MAX_COMMENT_CHARS {
            Err(msg!("tree-comment-too-long", max = Annotation::MAX_COMMENT_CHARS))
        } else if self.markup.len() > Annotation::MAX_MARKUP {
            Err(msg!("tree-too-much-markup", max = Annotation::MAX_MARKUP))
        } else {
            Ok(())
        }
    }
}

/// `text` in lines, with nothing in it that a terminal would obey.
pub fn plain_text(text: &str) -> String {
    let lines = text.trim().lines().flat_map(|line| line.split('\r'));
    lines.map(|line| crate::printable(line.trim_end())).collect::<Vec<_>>().join("\n")
}
