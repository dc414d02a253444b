//! `gomoku-play`: self-play in shards.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use ludoteca_core::Seed;
use ludoteca_gomoku::self_play::{Evaluator, built_in_weights};
use ludoteca_table::Error;

use super::read_weights;
use super::shards::{Boards, EXTENSION, Order, Shard};
use crate::folder::save_new;
use crate::work::progress;

/// Play games of Gomoku for gomoku-fit to learn from, in shards
///
/// A shard depends only on its number and these options. Give each machine a seed
/// of its own, and gather the files. The same command goes on after a kill.
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train gomoku-play --shards 100 --seed 7 --dir games")]
pub struct Play {
    /// The number of shards
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..1_000_000))]
    shards: u64,
    /// The games in a shard, at least 32
    #[arg(long, default_value_t = 512, value_parser = clap::value_parser!(u64).range(32..=100_000))]
    games: u64,
    /// The nodes for a move, at least 300
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(300..=10_000_000))]
    nodes: u64,
    /// The weights that play, in place of the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Decides every game, and names the files
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Holds the shards. Several commands may share it
    #[arg(long)]
    dir: PathBuf,
    /// The threads to work on, which do not change the result
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

impl Play {
    pub fn run(self) -> anyhow::Result<()> {
        let Play { shards, games, nodes, seed, ref dir, .. } = self;
        let weights =
            self.weights.as_deref().map_or_else(|| Ok(built_in_weights()), read_weights)?;
        let evaluator = &Evaluator::read(&weights.write()).map_err(Error)?;
        let recipe =
            format!("--games {games} --nodes {nodes} and the weights {}", weights.checksum());
        fs::create_dir_all(dir).with_context(|| format!("cannot make {}", dir.display()))?;

        let mut missing = Vec::new();
        for number in 0..shards {
            let path = dir.join(format!("{seed}-{number:06}.{EXTENSION}"));
            if path.exists() {
                let found = Shard::read(&path)?.recipe;
                ensure!(
                    found == recipe,
                    "{} was played with {found}: choose another --seed",
                    path.display()
                );
            } else {
                missing.push((number, path));
            }
        }
        let (boards, bar) = (Boards::new()?, progress("Games", missing.len() as u64 * games));
        for (number, path) in &missing {
            let (recipe, seed) = (recipe.clone(), Seed(seed).derive("shard", *number));
            let order = Order { recipe, evaluator, games, nodes, seed };
            save_new(path, &boards.play(order, &bar, self.threads.into()))?;
        }
        bar.finish_and_clear();
        println!(
            "Shards of seed {seed} in {}: {shards}, {} of them new",
            dir.display(),
            missing.len()
        );
        Ok(())
    }
}
