//! What alpha-beta engines share: scores, a transposition table, and deepening from the root on
//! several threads. Each game writes its own search below the root, since what pays there differs.

mod deepen;
mod pace;
mod table;
mod task;

use ludoteca_core::Score;

pub use deepen::{Deepening, Found, Line, Searcher};
pub use pace::Pace;
pub use table::{Bound, Entry, Table};
pub use task::{Task, logarithm};

/// The score of a win at the root. One that takes a ply longer scores one less.
pub const WIN: i32 = 30_000;
/// Scores from this one up are wins, and their opposites losses.
pub const WON: i32 = WIN - 1_000;
/// More than any score.
pub const INFINITE: i32 = WIN + 1;
/// The score of a position whose odds of winning are e to 1.
pub const LOGIT: f32 = 200.0;

/// The expected result of a score, from 0 to 1.
pub fn chance(score: i32) -> f32 {
    1.0 / (1.0 + libm::expf(-score as f32 / LOGIT))
}

/// A score as users are told it.
pub fn told(score: i32) -> Score {
    match score.abs() {
        WON.. => Score::Plies(score.signum() * (WIN - score.abs())),
        _ => Score::Chance(chance(score)),
    }
}
