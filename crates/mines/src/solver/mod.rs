//! What follows from what a player sees: certain squares, exact odds, and the layouts that fit.

mod component;
mod contradiction;
mod count;
mod counter;
mod deduction;
mod frontier;
mod inference;
mod knowledge;
mod limit;
#[cfg(test)]
mod tests;

pub use self::contradiction::why_impossible;
pub use self::counter::{LayoutCounter, Odds, interior};
pub use self::deduction::{
    Deduction, Rule, deductions, deductions_after, proof_ending, proof_of, steps_behind,
};
pub use self::inference::Solver;
pub use self::knowledge::{Knowledge, NEAR_STEPS, SquareInfo, Status, bits, window};
pub use self::limit::{NoLayout, WorkLimit};
