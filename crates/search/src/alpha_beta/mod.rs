//! What alpha-beta engines share: scores, a transposition table, and deepening from the root on
//! several threads. Each game writes its own search below the root, since what pays there differs.

mod deepen;
mod pace;
mod table;

pub use deepen::{Deepening, Found, Line, Searcher};
pub use pace::Pace;
pub use table::{Bound, Entry, Table};

/// The score of a win at the root. One that takes a ply longer scores one less.
pub const WIN: i32 = 30_000;
/// Scores from this one up are wins, and their opposites losses.
pub const WON: i32 = WIN - 1_000;
/// More than any score.
pub const INFINITE: i32 = WIN + 1;
