//! The networks of the card games: their inputs and outputs, playouts, and self-play.

mod evaluator;
mod features;
mod playout;
pub mod self_play;
mod source;

pub use evaluator::{Evaluator, ExpectedOutcome, Prediction};
pub use playout::Playout;
pub use source::{NetworkSource, WEIGHTS};
