//! Reasons as data. The sentence is made at the edge, in the reader's language.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{Seat, Size, Square};

/// Something to tell a person: the name of a sentence, and its values. The library's `Error::from`
/// makes the sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    id: String,
    args: Vec<(Cow<'static, str>, Arg)>,
}

impl Message {
    /// The message called `id`. One that names no built-in sentence is shown as it is, so a bot or a
    /// game of your own can pass its whole text.
    pub fn new(id: impl Into<String>) -> Message {
        Message { id: id.into(), args: Vec::new() }
    }

    /// What people call `seat` in the game named `game`.
    #[doc(hidden)]
    pub fn seat(game: &str, seat: Seat) -> Message {
        Message::new(format!("{game}-seat-{}", seat.0))
    }

    /// The same, in a game where that depends on the number of seats.
    #[doc(hidden)]
    pub fn seat_among(game: &str, seat: Seat, seats: usize) -> Message {
        Message::seat(game, seat).with("seats", seats)
    }

    /// Adds a value.
    #[must_use]
    #[doc(hidden)]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Message {
        self.args.push((name.into(), value.into()));
        self
    }

    /// The name of the sentence.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The values, by name.
    #[doc(hidden)]
    pub fn args(&self) -> &[(Cow<'static, str>, Arg)] {
        &self.args
    }

    /// The message inside one that only says where something happened.
    pub fn cause(&self) -> Option<&Message> {
        self.args.iter().find_map(|(name, arg)| match arg {
            Arg::Message(why) if name == "why" => Some::<&Message>(why),
            _ => None,
        })
    }
}

/// A value in a [`Message`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arg {
    /// A count, which may select a plural.
    Number(u64),
    /// Text that is the same in every language.
    Text(String),
    /// A square, which a board can light up.
    Square(Square),
    /// A phrase to translate in its turn.
    Message(Message),
    /// Several values, to be set apart by commas.
    List(Vec<Arg>),
}

impl Arg {
    /// Something that a person typed, cut short enough to quote back.
    pub fn typed(text: &str) -> Arg {
        const LONGEST: usize = 40;
        match text.char_indices().nth(LONGEST) {
            Some((end, _)) => Arg::Text(format!("{}...", &text[..end])),
            None => Arg::Text(text.to_owned()),
        }
    }

    /// A list of values.
    pub fn list<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Arg {
        Arg::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! arg_from {
    ($($source:ty => |$value:ident| $arg:expr,)*) => {$(
        impl From<$source> for Arg {
            fn from($value: $source) -> Arg {
                $arg
            }
        }
    )*};
}

arg_from! {
    u8 => |number| Arg::Number(number.into()),
    u32 => |number| Arg::Number(number.into()),
    u64 => |number| Arg::Number(number),
    usize => |number| Arg::Number(number as u64),
    &str => |text| Arg::Text(text.to_owned()),
    String => |text| Arg::Text(text),
    Size => |size| Arg::Text(format!("{}x{}", size.width, size.height)),
    Square => |square| Arg::Square(square),
    Message => |message| Arg::Message(message),
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Arg {
        Arg::list(items)
    }
}

/// `text` on one line, with nothing in it that a terminal would obey: white space becomes a
/// space, and any other control character, or one that turns the writing around, becomes `\u{fffd}`.
pub fn printable(text: &str) -> String {
    let turns_writing = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let tame = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() || turns_writing(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(tame).collect()
}

/// Makes a [`Message`]: `msg!("square-off-board", size = size)`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// Declares an enum of reasons, each with its fields and the name of its [`Message`].
#[macro_export]
macro_rules! reasons {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {
            $($variant:ident $({ $($field:ident: $type:ty),* })? => $id:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $vis enum $name {
            $($variant $({ $($field: $type),* })?,)*
        }

        impl From<$name> for $crate::Message {
            fn from(reason: $name) -> Self {
                match reason {
                    $($name::$variant $({ $($field),* })? => {
                        $crate::msg!($id $($(, $field = $field)*)?)
                    })*
                }
            }
        }
    };
}
