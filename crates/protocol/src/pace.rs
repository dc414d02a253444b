//! Games against the clock: their figures, the review of their pace, drills and races.

use ludoteca_table::{Language, Table};
use serde::{Deserialize, Serialize};

use crate::{ExerciseQuery, Remark};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pace {
    pub ms: u64,
    #[serde(rename = "3bv")]
    pub par: u32,
    #[serde(rename = "3bv_done")]
    pub done: u32,
    #[serde(rename = "3bv_per_second")]
    pub speed: Option<f64>,
    pub efficiency: f64,
    pub estimated_ms: Option<u64>,
    pub clicks: u32,
    pub flags: bool,
    pub assisted: bool,
}

impl From<ludoteca_table::Pace> for Pace {
    fn from(pace: ludoteca_table::Pace) -> Pace {
        let ludoteca_table::Pace { ms, par, done, clicks, has_flags: flags, assisted, .. } = pace;
        let (speed, efficiency, estimated_ms) =
            (pace.speed(), pace.efficiency(), pace.estimated_ms());
        Pace { ms, par, done, speed, efficiency, estimated_ms, clicks, flags, assisted }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PaceReview {
    #[serde(flatten)]
    pub pace: Pace,
    pub summary: Vec<String>,
    pub stalls: Vec<PaceNote>,
    pub waste: Vec<PaceNote>,
    pub loss: Option<PaceNote>,
    pub patterns: Vec<PatternTime>,
    /// After each move: the time on the timer, and the 3BV that was done.
    pub timeline: Vec<(u64, u32)>,
    pub solution: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PaceNote {
    pub ply: usize,
    /// The time that the move at `ply` took.
    pub ms: u32,
    pub kind: String,
    #[serde(flatten)]
    pub remark: Remark,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PatternTime {
    pub name: String,
    pub label: String,
    pub moves: u32,
    pub ms: u64,
}

impl PatternTime {
    pub fn new(time: &ludoteca_core::PatternTime, language: Language) -> PatternTime {
        let label = language.say(&time.label());
        PatternTime { name: time.name.clone(), label, moves: time.moves, ms: time.ms }
    }
}

impl PaceReview {
    /// `review` is of `table`.
    pub fn new(
        table: &Table,
        review: ludoteca_core::PaceReview,
        language: Language,
    ) -> Option<PaceReview> {
        let note = |note: &ludoteca_core::PaceNote| PaceNote {
            ply: note.ply,
            ms: table.record().times.get(note.ply).copied().unwrap_or(0),
            kind: note.kind.clone(),
            remark: Remark::new(&note.remark, language),
        };
        Some(PaceReview {
            pace: table.pace()?.into(),
            summary: review.says.iter().map(|it| language.sentence(it)).collect(),
            stalls: review.stalls.iter().map(note).collect(),
            waste: review.waste.iter().map(note).collect(),
            loss: review.loss.as_ref().map(note),
            patterns: review.patterns.iter().map(|it| PatternTime::new(it, language)).collect(),
            timeline: table.timer_at_each_move().zip(review.done).collect(),
            solution: review.solution,
        })
    }
}

/// One person's unassisted wins with one set of options, either with flags or without.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Speed {
    pub game: String,
    pub title: String,
    pub player: String,
    pub flags: bool,
    pub wins: usize,
    pub mean_ms: u64,
    pub recent_mean_ms: u64,
    #[serde(rename = "mean_3bv_per_second")]
    pub mean_speed: Option<f64>,
    pub mean_efficiency: f64,
    pub streak: u32,
    pub best_streak: u32,
    /// The latest wins, the oldest first: each game's number and its milliseconds.
    pub times: Vec<(u64, u64)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct DrillQuery {
    /// Whose games tell what to drill, if not everyone's.
    pub player: Option<String>,
    /// The pattern to drill, if not the slowest ones.
    pub motif: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drill {
    /// The patterns that it drills, with their times in the player's games.
    pub patterns: Vec<PatternTime>,
    /// Each puzzle, after the name of its pattern.
    pub puzzles: Vec<(String, ExerciseQuery)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pacers {
    pub pacers: Vec<Pacer>,
}

/// A rival whose time is `fixed_ms`, and `ms_per_3bv` for each of the board's 3BV.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pacer {
    pub name: &'static str,
    pub label: String,
    pub fixed_ms: u64,
    pub ms_per_3bv: u32,
    /// The share of that time after which each of so many equal parts of the board is done.
    pub splits: Vec<f32>,
}

impl Pacer {
    pub fn new(pacer: ludoteca_table::Pacer, language: Language) -> Pacer {
        let ludoteca_table::Pacer { name, label, fixed_ms, ms_per_3bv, splits } = pacer;
        Pacer { name, label: language.say(&label), fixed_ms, ms_per_3bv, splits }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RacePhase {
    Waiting,
    Countdown,
    Running,
    Over,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Race {
    pub phase: RacePhase,
    pub starts_in_ms: u64,
    /// The board's, once the race has started.
    #[serde(rename = "3bv")]
    pub par: Option<u32>,
    pub racers: Vec<Racer>,
    pub can_join: bool,
    pub can_start: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Racer {
    pub name: String,
    pub is_you: bool,
    pub is_present: bool,
    #[serde(rename = "3bv_done")]
    pub done: u32,
    /// The time of the last move.
    pub ms: u64,
    #[cfg_attr(test, ts(type = r#""won" | "lost" | "resigned" | null"#))]
    pub result: Option<&'static str>,
    /// From 1. Those who clear the board come first, by their time, and then the others by their 3BV.
    pub place: usize,
}
