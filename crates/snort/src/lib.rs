//! Snort: place stones, never beside the enemy's; whoever cannot move loses.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod bitboard;
mod board;
#[doc(hidden)]
pub mod book;
mod bots;
mod coach;
mod engine;
mod explain;
mod motifs;
mod move_list;
mod notation;
mod observed;
mod openings;
mod options;
mod pets;
mod rules;
mod scene;
mod solver;
mod territory;
#[cfg(test)]
mod testing;
mod values;

pub use rules::{Move, Position, Snort};
pub use scene::Scene;
#[doc(hidden)]
pub use solver::{Prover, Weights};
