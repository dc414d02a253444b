//! Who is asking.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One who holds seats and games: a hash of a browser's token, so that the history gives no seat away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Visitor(pub u128);

impl Visitor {
    /// Whoever is at the keyboard of a terminal.
    pub const LOCAL: Visitor = Visitor(0);
    /// A distant friend, whose moves come in links.
    pub const BY_LINK: Visitor = Visitor(u128::MAX);
}

impl fmt::Display for Visitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Token {
    pub token: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Identity {
    pub token: String,
    /// Whether the request had the owner's key.
    pub owner: bool,
}
