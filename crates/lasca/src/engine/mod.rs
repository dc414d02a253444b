//! What `master` and the solver stand on: a learned judgement, and search.

mod features;
mod network;
mod node;
pub mod practice;
mod search;
mod tuning;

pub use network::Network;
pub use node::Node;
pub use search::{Engine, MAX_PLY, Search};
pub use tuning::TUNING;
