//! Lasca's own bots.

pub mod minimax;
