//! The bots of the card games.

pub mod baralla;
mod endgame;
pub mod levels;
pub mod master;
pub mod memory;
pub mod network;
