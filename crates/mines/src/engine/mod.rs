//! The engine behind `master`: exact endgames, and networks with a lookahead for other guesses.

mod endgame;
mod features;
mod fifty_fifty;
pub mod guess;
mod lookahead;
pub mod self_play;
mod summary;
