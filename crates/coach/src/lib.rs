//! The coach: hints, reviews, puzzles and evaluations, and who may have them.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod advisor;
mod appraisal;
mod evaluation;
mod exercise;
mod fairness;
mod judging;
mod line;
mod refutation;
mod review;
mod summary;

pub use advisor::{Advisor, Hint};
pub use evaluation::{EVALUATION_MS, MAX_LINES};
pub use exercise::{Answer, Exercise, practice_game};
pub use fairness::{ask_hint, ask_overlay, may_be_coached, study_of};
pub use line::LineStep;
pub use review::{Judgement, Review, Verdict, graph, own_faults, report, reviewed_seat, tally};
pub use summary::{ScoredMove, Summary};

/// A chance, without the digits that mean nothing.
fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e4).round() / 1e4
}
