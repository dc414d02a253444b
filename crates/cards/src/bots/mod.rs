//! The family's own bots.

pub mod baralla;
mod endgame;
pub mod levels;
pub mod master;
pub mod memory;
pub mod network;
