//! SPSA: simultaneous perturbation stochastic approximation. Each iteration shifts every parameter
//! up or down at random, plays that setting against its opposite, and moves towards the winner.

use ludoteca_core::Seed;

/// Spall's exponents, for the decay of the gain and of the shifts.
const GAIN_DECAY: f64 = 0.602;
const SHIFT_DECAY: f64 = 0.101;
/// The gain decays as if this fraction of the run had passed before its start.
const STABILITY: f64 = 0.1;

/// The schedule of a run, in the form that fishtest and OpenBench use.
pub struct Spsa {
    pub iterations: u64,
    /// How far one game's lead moves a parameter at the end of the run, in steps.
    pub last_rate: f64,
    pub seed: Seed,
}

impl Spsa {
    /// The shift of each of `count` parameters at an iteration, in steps. At the end it is 1 or -1.
    pub fn shifts(&self, iteration: u64, count: usize) -> Vec<f64> {
        let size = (self.iterations as f64 / (iteration + 1) as f64).powf(SHIFT_DECAY);
        let mut rng = self.seed.derive("shifts", iteration).rng();
        (0..count).map(|_| rng.pick(&[-size, size])).collect()
    }

    /// How far each parameter moves, in steps, if the shifted setting won `lead` more games than its
    /// opposite.
    pub fn changes(&self, iteration: u64, count: usize, lead: f64) -> Vec<f64> {
        let (total, done) = (self.iterations as f64, (iteration + 1) as f64);
        let gain = self.last_rate
            * ((1.0 + STABILITY) * total / (STABILITY * total + done)).powf(GAIN_DECAY);
        self.shifts(iteration, count).into_iter().map(|shift| gain * lead / shift).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_best_setting_from_noisy_games() {
        let (spsa, mut rng) =
            (Spsa { iterations: 20_000, last_rate: 0.004, seed: Seed(1) }, Seed(2).rng());
        let (best, mut values) = ([2.0, -3.0, 0.0, 1.0], [0.0; 4]);
        for iteration in 0..spsa.iterations {
            let shifts = spsa.shifts(iteration, 4);
            let strength = |sign: f64| -> f64 {
                (0..4).map(|at| -0.03 * (values[at] + sign * shifts[at] - best[at]).powi(2)).sum()
            };
            let chance = 1.0 / (1.0 + (strength(-1.0) - strength(1.0)).exp());
            let lead = (0..2).map(|_| if rng.fraction() < chance { 1.0 } else { -1.0 }).sum();
            let changes = spsa.changes(iteration, 4, lead);
            values.iter_mut().zip(changes).for_each(|(value, change)| *value += change);
        }
        assert!((0..4).all(|at| (values[at] - best[at]).abs() < 0.6), "{values:?}");
    }
}
