//! Gomoku's own bots.

pub mod levels;
pub mod master;
pub mod spectrum;
