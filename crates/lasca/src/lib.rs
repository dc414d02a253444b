//! Lasca: Emanuel Lasker's draughts, in which captured pieces are stacked instead of removed.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod board;
mod book;
mod bots;
mod coach;
mod column;
mod engine;
mod explain;
mod geometry;
mod motifs;
mod move_list;
mod moves;
mod notation;
mod observed;
mod openings;
mod options;
#[cfg(test)]
mod plain;
mod rules;
mod scene;
mod solver;
#[cfg(test)]
mod testing;

pub use column::Column;
pub use engine::self_play;
pub use moves::Move;
pub use rules::{Lasca, Position};
pub use scene::Scene;
