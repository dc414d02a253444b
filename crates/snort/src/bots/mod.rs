//! Snort's own bots.

pub mod levels;
mod lookahead;
pub mod master;
