//! The static evaluation and the heuristic search, which the bots and the solver use.

pub mod eval;
pub mod search;
