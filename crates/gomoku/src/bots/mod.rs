//! Gomoku's own bots.

pub mod master;
pub mod spectrum;
