//! The arguments of an alpha-beta search at one node.

use std::sync::LazyLock;

use super::{Bound, TtEntry};

/// The depth, window and expected type of a node.
#[derive(Clone, Copy, Debug)]
pub struct NodeParams {
    /// The plies left. It is fractional, so that a forcing move can cost less than a ply.
    pub depth: f32,
    /// The lower bound of the window.
    pub alpha: i32,
    /// The upper bound of the window.
    pub beta: i32,
    /// Whether this is an expected cut node: one where some move should reach `beta`.
    pub is_cut_node: bool,
}

impl NodeParams {
    /// A null window search, which only tells whether the score is above `alpha`.
    #[inline]
    pub fn null_window(depth: f32, alpha: i32, is_cut_node: bool) -> NodeParams {
        NodeParams { depth, alpha, beta: alpha + 1, is_cut_node }
    }

    /// Whether this is a principal variation node, which needs an exact score.
    #[inline]
    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The parameters of a child node, after a move that uses `cost` plies of depth.
    #[inline]
    #[must_use]
    pub fn child(self, cost: f32) -> NodeParams {
        let is_cut_node = !self.is_cut_node && !self.is_pv();
        NodeParams { depth: self.depth - cost, alpha: -self.beta, beta: -self.alpha, is_cut_node }
    }

    /// The table entry for this node's result. `best_move` is the move that raised `alpha`, if any
    /// did.
    #[inline]
    pub fn tt_entry(self, score: i32, best_move: Option<u16>, units_per_ply: f32) -> TtEntry {
        let bound = match best_move {
            None => Bound::Upper,
            Some(_) if score >= self.beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        TtEntry { best_move, score, bound, depth: (self.depth * units_per_ply) as u8 }
    }
}

/// The natural logarithm of `count`, clamped to the range 1 to 63. It is for late move reductions.
#[inline]
pub fn ln_lookup(count: usize) -> f32 {
    static TABLE: LazyLock<[f32; 64]> =
        LazyLock::new(|| std::array::from_fn(|n| libm::logf(n.max(1) as f32)));
    TABLE[count.min(63)]
}
