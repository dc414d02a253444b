//! What `ludoteca-train` needs of the engine: self-play, training samples, the layout of a weights
//! file, and the search's parameters.

mod duels;
mod games;
mod samples;

use ludoteca_search::Weights;

pub use duels::Player;
pub use games::{Ply, SelfPlayGame};
pub use samples::{ForcingPoint, PointFeatures, Replay, Sample};

pub use super::evaluator::Evaluator;
use super::geometry::Geometry;
use super::shapes;
pub use super::shapes::{HALF_KEYS, KEYS, Shape, digits, has_no_stones};
pub use super::threats::{CODES, Threat, all_codes};
pub use super::{layout, tuning};
use crate::Gomoku;
pub use crate::openings::{BOOK_SIDES, Opening, reflect};
use crate::rules::Rule;

/// The shapes of a line key under freestyle: Black's, and White's.
pub fn shapes_of(key: usize) -> [u8; 2] {
    let shapes = shapes::line_table(Rule::Freestyle)[key].shapes;
    [shapes & 15, shapes >> 4]
}

/// The built-in network, with its tables.
pub fn built_in_weights() -> Weights {
    layout::read(super::WEIGHTS[1].bytes()).expect("the built-in weights fit")
}

/// Self-play on one kind of board.
pub struct SelfPlay {
    geometry: Geometry,
    swapped_keys: Vec<u16>,
    /// The `layout::shape_pair` of each pattern code.
    shape_pairs: Vec<u16>,
}

impl SelfPlay {
    /// Self-play under the rules of `game`.
    pub fn new(game: &Gomoku) -> SelfPlay {
        SelfPlay {
            geometry: Geometry::new(game),
            swapped_keys: shapes::swapped_keys(),
            shape_pairs: all_codes().map(|code| layout::shape_pair(code) as u16).collect(),
        }
    }
}
