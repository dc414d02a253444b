//! Gomoku's own bots.

pub mod spectrum;
