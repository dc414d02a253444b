//! A game at one moment, and who plays it.

use ludoteca_core::Seat;
use ludoteca_table::{Language, Occupant, Table};
use serde::Serialize;
use serde_json::Value;

use crate::{Pace, SeatNumber};

/// In a card game, one suit from the strongest card down, each with its points.
pub type CardPoints = Vec<(String, u32)>;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    pub name: String,
    pub bot: bool,
    pub label: String,
}

impl Player {
    pub fn new(player: &Occupant, language: Language) -> Player {
        let (name, label) = (player.name().to_owned(), language.say(&player.public_label()));
        Player { name, bot: !player.is_person(), label }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatInfo {
    #[serde(flatten)]
    pub player: Player,
    pub title: String,
    /// Where the players may exchange colours: a title that holds for the whole game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub fixed_title: Option<String>,
    pub side: usize,
    pub colour: SeatNumber,
}

impl SeatInfo {
    /// Each seat of `table`, with `players` in them.
    pub fn all(table: &Table, players: &[Occupant], language: Language) -> Vec<SeatInfo> {
        let info = |(seat, player): (Seat, _)| SeatInfo {
            player: Player::new(player, language),
            title: language.say(&table.seat_name(seat)),
            fixed_title: table.has_swaps().then(|| language.say(&table.fixed_seat_name(seat))),
            side: seat.index() % table.sides(),
            colour: table.position().colour(seat).0,
        };
        Seat::all(table.seats()).zip(players).map(info).collect()
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    pub winners: Vec<SeatNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub points: Option<Vec<u32>>,
}

impl From<ludoteca_core::Outcome> for Outcome {
    fn from(outcome: ludoteca_core::Outcome) -> Outcome {
        Outcome { winners: outcome.winners().map(|seat| seat.0).collect(), points: None }
    }
}

impl Outcome {
    /// How the game ended, if it has.
    pub fn of(table: &Table) -> Option<Outcome> {
        let outcome = Outcome::from(table.turn().outcome()?);
        Some(Outcome { points: table.position().sight(None).points(), ..outcome })
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ending {
    pub kind: &'static str,
    pub seat: Option<SeatNumber>,
}

/// A position as one viewer sees it: the part that a table and a replay share.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    pub ply: usize,
    pub viewer: Option<SeatNumber>,
    pub to_move: Option<SeatNumber>,
    pub outcome: Option<Outcome>,
    pub ending: Option<Ending>,
    /// Why the rules ended the game, as a sentence.
    pub end_reason: Option<String>,
    pub elapsed_ms: u64,
    /// The figures of a game against the clock that is won.
    pub pace: Option<Pace>,
    /// The same from its first square on, however it ends.
    pub progress: Option<Pace>,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub view: Value,
    #[cfg_attr(test, ts(type = "unknown[] | null"))]
    pub frames: Option<Vec<Value>>,
}

impl Step {
    pub fn new(table: &Table, viewer: Option<Seat>, language: Language) -> Step {
        let number = |seat: Option<Seat>| seat.map(|seat| seat.0);
        let (ending, pace) = (table.record().ending, table.pace());
        Step {
            ply: table.movers().len(),
            viewer: number(viewer),
            to_move: number(table.turn().seat()),
            outcome: Outcome::of(table),
            ending: ending.map(|it| Ending { kind: it.name(), seat: number(it.loser()) }),
            end_reason: table.end_reason().map(|reason| language.sentence(&reason)),
            elapsed_ms: table.elapsed().as_millis() as u64,
            pace: pace.filter(|it| it.is_won).map(Pace::from),
            progress: pace.map(Pace::from),
            view: table.position().sight(viewer).scene(),
            frames: None,
        }
    }
}
