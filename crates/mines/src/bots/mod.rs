//! The bots. Both open every square that is certainly safe, and differ in how they guess.

mod endgame;
mod features;
mod fifty_fifty;
mod guess;
mod lookahead;
pub mod practice;
mod prospect;
mod sweeper;

pub use self::sweeper::{MASTER, QUICK, level};
