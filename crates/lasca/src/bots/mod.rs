//! Lasca's own bots.

pub mod master;
pub mod minimax;
