//! Estimates of strength from results, with their uncertainty.

mod elo;
mod ratings;
mod sprt;

pub use elo::{Estimate, Pairs, win_rate};
pub use ratings::{Rating, ratings};
pub use sprt::{Decision, Model, Sprt, SprtState};

/// The half-width of a 95% interval, in standard deviations.
const Z_95: f64 = 1.959_963_984_540_054;
