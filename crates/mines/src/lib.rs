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
mod motifs;
mod notation;
mod observed;
mod options;
mod pace;
mod puzzle;
mod rules;
mod scene;
mod solution;
mod solver;
mod three_bv;
mod view;

pub use engine::self_play;
pub use field::Cell;
pub use rules::{Mines, Move, State};
pub use scene::Scene;
pub use view::View;
