//! Lasca: its network, and the balanced openings that the network finds.

mod model;

use std::collections::HashSet;
use std::io::Write;

use clap::Args;
use ludoteca_core::{Rng, Seed};
use ludoteca_lasca::self_play::{self, Network};
use ludoteca_search::vectorized;
use ludoteca_table::Error;

use self::model::Backprop;
use crate::rounds::{Rounds, SelfPlayGame, TrainingSet};
use crate::tied::MICRO_BATCHES;
use crate::work::{parallel_map, progress};

/// One in this many games is played with single jumps.
const SINGLE_JUMP_ONE_IN: usize = 4;
/// A micro-batch takes one position in this many from each of its games.
const SAMPLE_ONE_IN: usize = 3;
const MICRO_BATCH_GAMES: usize = 400;
/// The epochs for a network, and for the final network.
const EPOCHS: [usize; 2] = [6, 16];
const LEARNING_RATE: f64 = 0.1;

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
            self_play::play(game.is_multiple_of(SINGLE_JUMP_ONE_IN), network, nodes, seed)
        };
        self.rounds.run("lasca", Network::KIND, play, fit)
    }
}

fn backprop<'a>(
    weights: &'a [f32],
    games: &[&SelfPlayGame<2>],
    (rng, one_in): (&mut Rng, usize),
) -> Backprop<'a> {
    let mut backprop = Backprop::new(weights);
    for game in games {
        self_play::replay(
            (&game.moves, game.number.is_multiple_of(SINGLE_JUMP_ONE_IN)),
            (rng, one_in),
            |sample| {
                vectorized(
                    #[inline(always)]
                    || backprop.add(sample),
                );
            },
        );
    }
    backprop
}

fn fit(set: &TrainingSet<2>) -> anyhow::Result<Network> {
    let (name, epochs) = ("network", EPOCHS[usize::from(set.is_last)]);
    let optimizer = model::ties(&mut set.seed(name).rng())
        .into_optimizer(model::SIZE, 0.5 / set.positions() as f32);
    let steps =
        (epochs * SAMPLE_ONE_IN * set.training.len() / MICRO_BATCH_GAMES / MICRO_BATCHES as usize)
            .max(150) as u64;
    let micro_batch = |weights: &[f32], mut rng: Rng| {
        let games: Vec<_> = (0..MICRO_BATCH_GAMES).map(|_| rng.pick(&set.training)).collect();
        let backprop = backprop(weights, &games, (&mut rng, SAMPLE_ONE_IN));
        (backprop.gradients, backprop.count)
    };
    let weights = optimizer.minimize(
        (name, set.seed(name)),
        (steps, LEARNING_RATE, set.threads),
        micro_batch,
    );
    let Backprop { loss, count, .. } = backprop(&weights, &set.validation, (&mut Seed(0).rng(), 1));
    let loss = format!("{:.4}", loss / count as f64);
    Ok(Network::read(&set.save(name, model::to_weights(&weights), &loss)?).map_err(Error)?)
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
        let all = (0..self.tries).filter_map(|seed| self_play::random_opening(Seed(seed)));
        let lines: Vec<String> = all.filter(|it| seen.insert(it.0)).map(|it| it.1).collect();
        let (count, network) = (lines.len() as u64, Network::built_in());
        let check =
            |(): &mut (), at| self_play::is_balanced(&lines[at as usize], network, self.nodes);
        let are_balanced =
            parallel_map((&progress("Openings", count), count, self.threads.into()), || (), check);
        let mut balanced = lines.iter().zip(are_balanced).filter(|it| it.1);
        Ok(balanced.try_for_each(|(line, _)| writeln!(std::io::stdout(), "{line}"))?)
    }
}
