//! Turning a score into a chance of winning.

use ludoteca_core::Score;

/// Corrects a network's chance of winning to fit the results of `master` against itself.
///
/// The networks learned from faster games, in which a lead was less safe, so the logit is
/// multiplied by `logit_scale`. A fraction `upset_rate` of won games is still lost. Each game fits
/// both numbers to the output of `bench/coach.py`.
pub fn calibrate(score: Score, logit_scale: f32, upset_rate: f32) -> f32 {
    let Score::Chance(chance) = score else { return 0.5 };
    upset_rate + (1.0 - 2.0 * upset_rate) / (1.0 + libm::powf(1.0 / chance - 1.0, logit_scale))
}
