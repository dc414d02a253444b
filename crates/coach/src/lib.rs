//! The coach: hints, reviews, puzzles, courses and evaluations, and who may have them.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod advisor;
mod appraisal;
mod course;
mod drill;
mod evaluation;
mod exercise;
mod fairness;
mod goal;
mod judging;
mod line;
mod progress;
mod puzzle;
mod refutation;
mod review;
mod stock;
mod summary;

pub use advisor::{Advisor, Hint};
pub use course::{Course, Lesson, courses};
pub use drill::Drill;
pub use evaluation::{EVALUATION_MS, MAX_LINES};
pub use exercise::{Answer, Exercise, practice_game};
pub use fairness::{ask_hint, ask_overlay, may_be_coached, study_of};
pub use goal::Goal;
pub use line::LineStep;
pub use progress::{ExerciseId, Progress};
pub use puzzle::PuzzleId;
pub use review::{
    Judgement, Review, Verdict, graph, own_faults, report, review_pace, reviewed_seat, tally,
};
pub use stock::{puzzle_games, stock_line, themes};
pub use summary::{ScoredMove, Summary};

/// A chance, without the digits that mean nothing.
fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e4).round() / 1e4
}
