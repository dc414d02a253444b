//! What the bots and the solver stand on: a rough judgement, and search.

pub mod estimate;
pub mod lookahead;
