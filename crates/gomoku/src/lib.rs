//! Gomoku: five in a row, on a plain board or a torus.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod bots;
mod coach;
mod competition;
mod engine;
mod explain;
mod formats;
mod lines;
mod motifs;
mod notation;
mod observed;
mod openings;
mod options;
mod renju;
mod rules;
mod scene;
mod solver;
#[cfg(test)]
mod testing;

pub use competition::scene::Opening;
pub use competition::{CompetitionGomoku, Move, Stage, State};
pub use engine::self_play;
pub use renju::Foul;
pub use rules::{Gomoku, Position};
pub use scene::{Forbidden, Scene};
