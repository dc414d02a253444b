//! Gomoku: five in a row, on a plain board or a torus.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod bots;
mod explain;
mod formats;
mod lines;
mod notation;
mod options;
mod rules;
mod scene;

pub use rules::{Gomoku, Position};
pub use scene::Scene;
