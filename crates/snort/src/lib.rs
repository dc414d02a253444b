//! Snort: place stones, never beside the enemy's; whoever cannot move loses.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod board;
mod explain;
mod notation;
mod options;
mod rules;
mod scene;

pub use rules::{Move, Position, Snort};
pub use scene::Scene;
