//! What `master` and the solver stand on: a board that knows its threats, a learned judgement, and search.

mod board;
mod fours;
mod judge;
mod layout;
mod network;
mod order;
pub mod practice;
mod search;
mod shapes;
mod tactics;
mod threats;
mod tuning;

pub use board::Board;
pub use judge::Judge;
pub use layout::{Layout, Point, Points};
pub use order::Order;
pub use search::{Search, search};
pub use tactics::Duty;
pub use threats::Threat;
