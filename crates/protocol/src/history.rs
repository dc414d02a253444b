//! Stored games and tables.

use serde::Serialize;

use crate::{CardPoints, Outcome, Pace, Player, SeatInfo, SeatNumber, Speed, Step};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableCode {
    pub code: String,
}

/// Where the game from a link is now.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkedGame {
    pub id: u64,
    /// Its table, if it has one.
    pub code: Option<String>,
    /// What the caller should be told of the link, as a sentence.
    pub notice: Option<String>,
}

/// A table that waits for players, or at which other people wait for the first move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lobby {
    pub code: String,
    pub game: String,
    pub title: String,
    /// How many seats are open.
    pub open: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lobbies {
    pub tables: Vec<Lobby>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameList {
    pub owner: bool,
    pub count: usize,
    pub games: Vec<GameRow>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameRow {
    pub id: u64,
    pub game: String,
    pub title: String,
    pub started: Option<String>,
    pub players: Vec<Player>,
    /// What the caller's list calls each of them.
    pub names: Vec<String>,
    pub plies: u32,
    pub outcome: Option<Outcome>,
    pub result: String,
    pub table: Option<String>,
    /// Its title, which may be empty, if it is a study.
    pub study: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    #[serde(flatten)]
    pub row: GameRow,
    pub seats: Vec<SeatInfo>,
    pub moves: Vec<String>,
    pub movers: Vec<SeatNumber>,
    pub worths: CardPoints,
    pub formats: Vec<&'static str>,
    pub steps: Vec<Step>,
    /// In a game against the clock, the time on the timer at each move.
    pub timer_ms: Option<Vec<u64>>,
    /// With the first step, the pointer's path: times, and sixteenths of a square from the left and the top.
    pub pointer: Vec<(u32, u16, u16)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statistics {
    pub results: Vec<Tally>,
    pub best_times: Vec<BestTime>,
    pub speeds: Vec<Speed>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub player: String,
    pub game: String,
    pub title: String,
    pub opponent: Option<Player>,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub assisted: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BestTime {
    pub id: u64,
    pub game: String,
    pub title: String,
    pub player: String,
    #[serde(flatten)]
    pub pace: Pace,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportReport {
    pub stored: Vec<u64>,
    pub studies: Vec<u64>,
    pub known: u64,
    pub updated: Vec<u64>,
    pub attempts: usize,
    pub skipped: Vec<String>,
    pub warnings: Vec<String>,
    pub summary: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Deleted {
    pub deleted: Vec<u64>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Adopted {
    /// How many games changed hands.
    pub games: usize,
}
