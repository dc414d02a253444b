//! Minesweeper: open every square that hides no mine.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod bots;
mod coach;
mod engine;
mod explain;
mod field;
mod formats;
mod generator;
mod notation;
mod observed;
mod options;
mod rules;
mod scene;
mod solver;

pub use engine::practice;
pub use field::Cell;
pub use rules::{Mines, Move, State, View};
pub use scene::Scene;
