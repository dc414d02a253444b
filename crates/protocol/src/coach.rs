//! What the coach says.

use ludoteca_core::Tone;
use ludoteca_table::Language;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{CardPoints, Puzzle, SeatInfo, SeatNumber};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Remark {
    pub says: Vec<String>,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mark {
    pub place: String,
    #[cfg_attr(test, ts(type = r#""lit" | "best" | "worse" | "region" | "risk""#))]
    pub tone: &'static str,
    pub number: Option<u8>,
    pub label: String,
}

impl Remark {
    pub fn new(remark: &ludoteca_core::Remark, language: Language) -> Remark {
        let says = remark.says.iter().map(|it| language.sentence(it)).collect();
        Remark { says, marks: remark.marks.iter().map(Mark::from).collect() }
    }
}

impl From<&ludoteca_core::Mark> for Mark {
    fn from(mark: &ludoteca_core::Mark) -> Mark {
        let (tone, number) = match mark.tone {
            Tone::Lit => ("lit", None),
            Tone::Best => ("best", None),
            Tone::Worse => ("worse", None),
            Tone::Region(number) => ("region", Some(number)),
            Tone::Risk(percent) => ("risk", Some(percent)),
        };
        Mark { place: mark.place.clone(), tone, number, label: mark.label.clone() }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub best: String,
    pub chance: f64,
    pub nudge: Remark,
    pub answer: Remark,
    pub motifs: Vec<String>,
    pub line: Vec<String>,
    /// That line on the board, where the game has no secrets. The command line leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub steps: Option<Vec<LineStep>>,
}

/// The position after one move of a line.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineStep {
    #[serde(rename = "move")]
    pub played: String,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub view: Value,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JudgedMove {
    pub ply: usize,
    pub seat: SeatNumber,
    #[serde(rename = "move")]
    pub played: String,
    pub best: String,
    pub chance: f64,
    pub loss: f64,
    pub standing: Option<f64>,
    pub verdict: &'static str,
    pub sign: &'static str,
    pub is_find: bool,
    pub reason: String,
    pub marks: Vec<Mark>,
    pub motifs: Vec<String>,
    pub line: Vec<String>,
    pub best_line: Vec<String>,
    pub lesson: Option<&'static str>,
    /// In a game against the clock, the time that it took if that was a stall.
    pub stall_ms: Option<u32>,
}

/// A whole review, as the command line prints it.
#[derive(Clone, Debug, Serialize)]
pub struct Review {
    pub moves: Vec<JudgedMove>,
    pub seat: SeatNumber,
    #[serde(flatten)]
    pub summary: Summary,
    pub pace: Option<crate::PaceReview>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub summary: Vec<String>,
    pub turning_points: Vec<usize>,
    /// The ply that decided the game, or that cost most.
    pub decisive: Option<usize>,
}

/// As much of a judged move as a summary needs.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoredMove {
    pub ply: usize,
    pub chance: f32,
    pub loss: f32,
    pub verdict: String,
    pub is_find: bool,
    /// The first of its motifs.
    pub motif: Option<String>,
}

/// As much of a review as there was time for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewPage {
    pub seat: SeatNumber,
    pub moves: Vec<ReviewedMove>,
    pub next: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedMove {
    #[serde(flatten)]
    pub judged: JudgedMove,
    pub says: Vec<String>,
    pub better: Option<usize>,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub view: Value,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NextLevel {
    pub bot: Option<String>,
    pub why: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exercise {
    pub game: String,
    pub title: String,
    pub seats: Vec<SeatInfo>,
    pub worths: CardPoints,
    pub seat: SeatNumber,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub view: Value,
    pub last: Option<String>,
    pub legal: Vec<String>,
    pub task: String,
    pub facts: Vec<String>,
    pub marks: Vec<Mark>,
    /// The names of the right moves, as far as they are known. It is empty if every move is right.
    pub answers: Vec<String>,
    pub puzzle: Option<Puzzle>,
    pub hint: Hint,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExerciseAnswer {
    #[serde(flatten)]
    pub remark: Remark,
    pub right: bool,
    pub solved: bool,
    /// The moves so far, for the next request.
    pub moves: String,
    /// The exercise after them, if the answer is right and there is more to find.
    pub next: Option<Exercise>,
    /// The answer and what follows it, which for a wrong one is its refutation.
    pub steps: Vec<LineStep>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "unknown"))]
    pub view: Option<Value>,
    /// Present with `view`, and then null before any move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub last: Option<Option<String>>,
}
