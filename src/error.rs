//! The library's one error.

use std::fmt;

use crate::Message;

/// A spec, move or position that cannot be used, or a match that could not be run. It prints as
/// its cause, in English.
#[derive(Debug)]
pub struct Error(pub(crate) ludoteca_arena::Error);

impl From<Message> for Error {
    fn from(message: Message) -> Error {
        Error(message.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
