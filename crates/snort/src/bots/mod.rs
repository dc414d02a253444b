//! Snort's own bots.

pub mod levels;
pub mod master;
