//! The bots of the card games.

pub mod baralla;
pub mod levels;
pub mod master;
pub mod memory;
pub mod network;
mod open_hands;
