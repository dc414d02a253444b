//! What `master` stands on: a learned judgement of guesses, and search.

mod endgame;
mod features;
mod fifty_fifty;
pub mod guess;
mod lookahead;
pub mod practice;
mod prospect;
