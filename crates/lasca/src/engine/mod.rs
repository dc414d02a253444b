//! The engine behind `master` and the solver: an NNUE evaluation and an alpha-beta search.

mod features;
mod network;
mod node;
mod search;
pub mod self_play;
mod tuning;

use ludoteca_core::{WeightsFile, weights_file};
pub use network::Network;
pub use node::Node;
pub use search::{Engine, MAX_PLY, Search};
pub use tuning::TUNING;

/// The built-in weights of the network.
pub static WEIGHTS: [WeightsFile; 1] = [weights_file!("network")];
