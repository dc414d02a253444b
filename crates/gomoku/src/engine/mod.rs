//! The engine behind `master` and the solver: a board that tracks threats, a learned evaluation and
//! policy, and an alpha-beta search.

mod board;
mod evaluator;
mod geometry;
mod move_picker;
mod network;
mod search;
pub mod self_play;
mod shapes;
mod tactics;
mod threats;
mod tuning;
mod vcf;

pub use board::Board;
pub use evaluator::Evaluator;
pub use geometry::{Geometry, Point, PointSet};
pub use move_picker::MovePicker;
pub use search::{Search, search};
pub use tactics::ForcedPlay;
pub use threats::Threat;
