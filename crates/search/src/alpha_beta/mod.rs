//! What the alpha-beta engines share: the scale of scores, a transposition table, and iterative
//! deepening on several threads. Each game has its own search below the root, because different
//! pruning works for each.

mod iterative_deepening;
mod node_counter;
mod node_params;
mod transposition_table;

use ludoteca_core::Score;

pub use iterative_deepening::{IterativeDeepening, RootMove, SearchResult, Searcher};
pub use node_counter::NodeCounter;
pub use node_params::{NodeParams, ln_lookup};
pub use transposition_table::{Bound, MAX_SIZE as MAX_TABLE_SIZE, TranspositionTable, TtEntry};

/// The score of a win at the root. A win that takes n plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// A score of at least this is a forced win. A score of at most its negative is a forced loss.
pub const WIN_THRESHOLD: i32 = WIN - 1_000;
/// Greater than any score.
pub const INFINITE: i32 = WIN + 1;
/// The score of one logit: at this score, the odds of winning are e to 1.
pub const SCORE_PER_LOGIT: f32 = 200.0;

/// The expected result of a score, from 0 to 1.
pub fn win_chance(score: i32) -> f32 {
    1.0 / (1.0 + libm::expf(-score as f32 / SCORE_PER_LOGIT))
}

/// Converts a score to the form that users see: the plies to a forced result, or else a chance of
/// winning.
pub fn to_score(score: i32) -> Score {
    match score.abs() {
        WIN_THRESHOLD.. => Score::Plies(score.signum() * (WIN - score.abs())),
        _ => Score::Chance(win_chance(score)),
    }
}
