//! What a position is searched for.

use std::sync::LazyLock;

use super::{Bound, Entry};

/// A depth, which comes in fractions of a ply so that forcing moves can cost less, and a window.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    /// The plies left.
    pub depth: f32,
    /// Scores up to this one need not be told apart.
    pub alpha: i32,
    /// Nor need those from this one up.
    pub beta: i32,
    /// Whether some move is expected to reach `beta`.
    pub is_cut: bool,
}

impl Task {
    /// Only to learn whether the score is above `alpha`.
    #[inline]
    pub fn test(depth: f32, alpha: i32, is_cut: bool) -> Task {
        Task { depth, alpha, beta: alpha + 1, is_cut }
    }

    /// Whether a true score is wanted, and not only a bound.
    #[inline]
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same task as the other side sees it, after a move that takes so much depth.
    #[inline]
    #[must_use]
    pub fn reply(self, cost: f32) -> Task {
        let is_cut = !self.is_cut && !self.is_principal();
        Task { depth: self.depth - cost, alpha: -self.beta, beta: -self.alpha, is_cut }
    }

    /// What to keep of its result, with the depth in so many parts of a ply. `best` is the move that beat `alpha`.
    #[inline]
    pub fn entry(self, score: i32, best: Option<u16>, parts: f32) -> Entry {
        let bound = match best {
            None => Bound::Upper,
            Some(_) if score >= self.beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        Entry { best, score, bound, depth: (self.depth * parts) as u8 }
    }
}

/// The natural logarithm of a small count, by which reductions grow.
#[inline]
pub fn logarithm(count: usize) -> f32 {
    static TABLE: LazyLock<[f32; 64]> =
        LazyLock::new(|| std::array::from_fn(|n| libm::logf(n.max(1) as f32)));
    TABLE[count.min(63)]
}
