//! Lasca: its network, and the balanced openings that the network finds.

mod model;

use std::collections::HashSet;
use std::io::Write;

use clap::Args;
use ludoteca_core::{Rng, Seed};
use ludoteca_lasca::practice::{self, Network};
use ludoteca_search::vectorized;
use ludoteca_table::Error;

use self::model::Pass;
use crate::rounds::{Fit, Played, Rounds};
use crate::tied::PARTS;
use crate::work::{in_parallel, progress};

/// One game in so many has single jumps.
const SINGLE: usize = 4;
/// A part of a batch has one position in so many from so many games.
const THINNING: usize = 3;
const PART: usize = 400;
/// The times that a position is seen: by a network, and by the last one.
const EPOCHS: [usize; 2] = [6, 16];
const RATE: f64 = 0.1;

/// Learn how Lasca's `master` judges positions
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train lasca --games 2000,4000 --dir run\n  \
    ludoteca match lasca master:weights=run/network.safetensors master:eval=classic --nodes 5000")]
pub struct Train {
    #[command(flatten)]
    rounds: Rounds,
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        let play = |network: Option<&Network>, nodes, game: usize, seed| {
            practice::play(game.is_multiple_of(SINGLE), network, nodes, seed)
        };
        self.rounds.run("lasca", play, fit)
    }
}

fn pass<'a>(
    weights: &'a [f32],
    games: &[&Played<2>],
    (rng, thinning): (&mut Rng, usize),
) -> Pass<'a> {
    let mut pass = Pass::new(weights);
    for game in games {
        practice::replay(
            (&game.steps, game.number.is_multiple_of(SINGLE)),
            (rng, thinning),
            |lesson| {
                vectorized(
                    #[inline(always)]
                    || pass.add(lesson),
                );
            },
        );
    }
    pass
}

fn fit(fit: &Fit<2>) -> anyhow::Result<Network> {
    let (name, epochs) = ("network", EPOCHS[usize::from(fit.is_last)]);
    let learner = model::ties(&mut fit.seed(name).rng())
        .learner(model::SIZE, 0.5 / fit.positions() as f32)?;
    let steps = (epochs * THINNING * fit.lessons.len() / PART / PARTS as usize).max(150) as u64;
    let part = |weights: &[f32], mut rng: Rng| {
        let games: Vec<_> = (0..PART).map(|_| rng.pick(&fit.lessons)).collect();
        let pass = pass(weights, &games, (&mut rng, THINNING));
        (pass.slopes, pass.count)
    };
    let weights = learner.descend((name, fit.seed(name)), (steps, RATE, fit.threads), part)?;
    let Pass { loss, count, .. } = pass(&weights, &fit.tests, (&mut Seed(0).rng(), 1));
    let loss = format!("{:.4}", loss / count as f64);
    Ok(Network::read(&fit.save(name, model::file(&weights), &loss)?).map_err(Error)?)
}

/// Print the random openings of Lasca that the built-in network finds balanced
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train lasca-openings --tries 1000")]
pub struct Openings {
    /// The openings to try
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    tries: u64,
    /// The nodes that judge each
    #[arg(long, default_value_t = 50_000, value_parser = clap::value_parser!(u64).range(2_000..=100_000_000))]
    nodes: u64,
    /// The threads to work on, which do not change the result
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

impl Openings {
    pub fn run(self) -> anyhow::Result<()> {
        let mut seen = HashSet::new();
        let all = (0..self.tries).filter_map(|seed| practice::random_opening(Seed(seed)));
        let lines: Vec<String> = all.filter(|it| seen.insert(it.0)).map(|it| it.1).collect();
        let (count, network) = (lines.len() as u64, Network::built_in());
        let judge =
            |(): &mut (), at| practice::is_balanced(&lines[at as usize], network, self.nodes);
        let verdicts =
            in_parallel((&progress("Openings", count), count, self.threads.into()), || (), judge);
        let mut balanced = lines.iter().zip(verdicts).filter(|it| it.1);
        Ok(balanced.try_for_each(|(line, _)| writeln!(std::io::stdout(), "{line}"))?)
    }
}
