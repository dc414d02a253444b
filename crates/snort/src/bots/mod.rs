//! Snort's own bots.

pub mod levels;
mod lines;
pub mod master;
