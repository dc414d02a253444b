//! The messages between a connection and its table.

use serde::{Deserialize, Serialize};

use crate::{CardPoints, Hint, Race, Remark, SeatInfo, SeatNumber, Step};

/// The first message of a connection.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Greeting {
    Hello {
        token: Option<String>,
        #[serde(default)]
        client: String,
    },
}

/// Any later message of a connection. It may also have a number, `n`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ClientMessage {
    Ping,
    Sync,
    Hint,
    Overlay,
    Sit {
        seat: usize,
        #[serde(default)]
        name: String,
        #[cfg_attr(test, ts(optional))]
        also: Option<bool>,
    },
    Stand {
        seat: usize,
    },
    Bot {
        seat: usize,
        bot: String,
    },
    Reveal {
        seat: usize,
    },
    Move {
        #[serde(rename = "move")]
        text: String,
        #[cfg_attr(test, ts(optional))]
        round: Option<u32>,
        #[cfg_attr(test, ts(optional))]
        ply: Option<usize>,
    },
    Cover {
        seat: usize,
    },
    Resign,
    /// Begins the countdown of a race.
    Start,
    Offer {
        what: OfferKind,
    },
    Accept {
        what: OfferKind,
    },
    Decline,
}

/// Something that needs the consent of everyone seated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Takeback,
    Rematch,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ServerMessage {
    State(Box<State>),
    Presence(Presence),
    Race(Race),
    Refused {
        n: Option<u64>,
        error: Failure,
    },
    Hint {
        seq: u64,
        #[serde(flatten)]
        hint: Hint,
    },
    Overlay {
        seq: u64,
        #[serde(flatten)]
        remark: Remark,
    },
    Pong {
        seq: u64,
    },
    Closed {
        error: Failure,
    },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Presence {
    pub present: Vec<SeatNumber>,
    pub watchers: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Failure {
    pub status: u16,
    pub code: String,
    pub message: String,
}

/// The body of a refused request.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refused {
    pub error: Failure,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    #[serde(flatten)]
    pub step: Step,
    pub seq: u64,
    pub round: u32,
    pub id: Option<u64>,
    pub done: Option<u64>,
    pub game: String,
    pub title: String,
    pub worths: CardPoints,
    pub seats: Vec<TableSeat>,
    pub you: Vec<SeatNumber>,
    pub is_host: bool,
    pub curtain: Option<SeatNumber>,
    pub moves: Vec<String>,
    pub movers: Vec<SeatNumber>,
    pub legal: Vec<String>,
    pub turn_ms: u64,
    pub timer_running: bool,
    pub clocks: Option<Clocks>,
    pub offer: Option<Offer>,
    pub can_take_back: bool,
    pub can_rematch: bool,
    pub can_be_coached: bool,
    pub saved: bool,
    /// Whether the game is stored, and has no secret left.
    pub can_export: bool,
    /// Whether a friend's moves come in links.
    pub is_by_link: bool,
    /// In a game by link, the record to send, while the friend has yet to see how it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub to_send: Option<String>,
    /// At a race's table, the standings. The rest is then of the connection's own game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub race: Option<Race>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableSeat {
    #[serde(flatten)]
    pub info: SeatInfo,
    pub open: bool,
    pub covered: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clocks {
    pub ms: Vec<u64>,
    pub increment_ms: u64,
    pub running: Option<SeatNumber>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub what: OfferKind,
    pub by: SeatNumber,
    pub agreed: Vec<SeatNumber>,
    pub waiting: Vec<SeatNumber>,
    pub moves: usize,
}
