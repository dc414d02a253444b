//! The engine behind `master` and the solver: a board that tracks threats, a learned evaluation and
//! policy, and an alpha-beta search.

mod accumulator;
mod board;
mod evaluator;
mod geometry;
pub mod layout;
mod move_picker;
mod network;
mod search;
pub mod self_play;
mod shapes;
mod tactics;
mod threats;
pub mod tuning;
mod vcf;

pub use board::Board;
pub use evaluator::Evaluator;
pub use geometry::{Geometry, Point, PointSet};
use ludoteca_core::{WeightsFile, weights_file};
pub use move_picker::MovePicker;
pub use search::{Search, search};
pub use tactics::ForcedPlay;
pub use threats::Threat;

/// The built-in weights: the tables alone, and the network with its tables.
pub static WEIGHTS: [WeightsFile; 2] = [weights_file!("tables"), weights_file!("network")];
