//! `snort-tune`: SPSA on the weights that steer the solver.

use std::io::Write;

use clap::Args;
use ludoteca_core::{Game, Limits, Seed};
use ludoteca_snort::{Position, Prover, Snort, Weights};

use crate::spsa::Spsa;
use crate::work::progress;

/// A weight's shift at the end of the run, in hundredths of a move.
const STEP: f64 = 3.0;
/// Added to each count, so that the smallest proofs weigh little.
const BASE_NODES: f64 = 3_000.0;
/// One position may count for no more than this change in the logarithm of its nodes.
const MAX_GAIN: f64 = 0.7;

/// Tune the weights of Snort's solver for the smallest proofs, and print them for heuristics.rs
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train snort-tune --positions 10000")]
pub struct Tune {
    /// The positions, each of which is solved twice
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    positions: u64,
    /// The stones in each. With one fewer, a proof takes about twice as long
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(4..=16))]
    stones: u8,
    /// Decides the positions and the shifts
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The built-in weights, each moved by its number of steps.
fn moved(steps: impl IntoIterator<Item = f64>) -> Weights {
    let mut weights = Weights::TUNED;
    weights.values().zip(steps).for_each(|(it, steps)| *it += (STEP * steps).round() as i32);
    weights
}

impl Tune {
    /// A position in which each stone was one of the dozen most promising.
    fn position(&self, game: &Snort, prover: &Prover, seed: Seed) -> Position {
        let (mut position, mut rng) = (game.start(seed), seed.rng());
        for _ in 0..usize::from(self.stones) + rng.below(2) {
            let moves = prover.ordered_moves(&position);
            game.play(&mut position, rng.pick(&moves[..moves.len().min(12)]));
        }
        position
    }

    pub fn run(self) -> anyhow::Result<()> {
        let (game, seed) = (Snort::cats_and_dogs(), Seed(self.seed));
        let (mut prover, bar) =
            (Prover::new(&game, 100_000, false), progress("Positions", self.positions));
        let spsa = Spsa { iterations: self.positions, last_rate: 0.1, seed };
        let mut steps: Vec<f64> = moved([]).values().map(|_| 0.0).collect();
        for iteration in 0..self.positions {
            let position = self.position(&game, &prover, seed.derive("position", iteration));
            let shifts = spsa.shifts(iteration, steps.len());
            let [shifted, opposite] = [1.0, -1.0].map(|sign| {
                prover.weights =
                    moved(steps.iter().zip(&shifts).map(|(it, shift)| it + sign * shift));
                (prover.prove(&position, 0, Limits::MAX_NODES).nodes as f64 + BASE_NODES).ln()
            });
            let gain = (opposite - shifted).clamp(-MAX_GAIN, MAX_GAIN);
            let changes = spsa.changes(iteration, steps.len(), gain);
            steps.iter_mut().zip(changes).for_each(|(it, change)| *it += change);
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(writeln!(std::io::stdout(), "{:?}", moved(steps))?)
    }
}
