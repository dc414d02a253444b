//! Rounds of games against itself, each followed by fitting the weights afresh: how the engines learn.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use ludoteca_core::Seed;
use ludoteca_search::Weights;

use crate::work::{in_parallel, progress, save};

/// A fit learns from this share of all games so far, the latest. One in so many is kept back to test it.
const WINDOW: f64 = 0.75;
const KEPT_BACK: usize = 29;

#[derive(Args)]
pub struct Rounds {
    /// The games of each round
    #[arg(long, value_delimiter = ',', required = true, value_parser = clap::value_parser!(u64).range(100..=5_000_000))]
    games: Vec<u64>,
    /// The nodes for a move in each round; the last number serves for the rest
    #[arg(long, value_delimiter = ',', default_value = "2000", value_parser = clap::value_parser!(u64).range(300..=10_000_000))]
    nodes: Vec<u64>,
    /// Decides every game and the first weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Holds the weights, and each round's games, from which the same command goes on after a kill
    #[arg(long)]
    dir: PathBuf,
    /// The threads to work on, which do not change the result
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

/// A game: its number in its round, and so many numbers for each move. A move of all ones ends it in a file.
pub struct Played<const N: usize> {
    pub number: usize,
    pub steps: Vec<[u16; N]>,
}

/// What one fit has to go by.
pub struct Fit<'a, const N: usize> {
    pub lessons: Vec<&'a Played<N>>,
    pub tests: Vec<&'a Played<N>>,
    pub is_last: bool,
    pub threads: usize,
    rounds: &'a Rounds,
    round: usize,
    recipe: String,
}

impl<const N: usize> Fit<'_, N> {
    pub fn seed(&self, name: &str) -> Seed {
        Seed(self.rounds.seed).derive(name, self.round as u64)
    }

    pub fn positions(&self) -> usize {
        self.lessons.iter().map(|game| game.steps.len()).sum()
    }

    /// Saves weights under `name`, says how they did in the tests, and returns the file.
    pub fn save(&self, name: &str, weights: Weights, loss: &str) -> anyhow::Result<Vec<u8>> {
        println!(
            "Round {}, {name}: {} positions; on others, a loss of {loss}",
            self.round,
            self.positions()
        );
        let bytes = Weights { recipe: self.recipe.clone(), ..weights }.write();
        save(&self.rounds.dir.join(format!("{name}.safetensors")), &bytes)?;
        Ok(bytes)
    }
}

impl Rounds {
    fn nodes(&self, round: usize) -> u64 {
        self.nodes[round.min(self.nodes.len()) - 1]
    }

    /// The command that ends with this round.
    fn recipe(&self, command: &str, round: usize) -> String {
        let list =
            |numbers: &[u64]| numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let nodes: Vec<u64> = (1..=round).map(|round| self.nodes(round)).collect();
        let (games, nodes) = (list(&self.games[..round]), list(&nodes));
        format!("ludoteca-train {command} --games {games} --nodes {nodes} --seed {}", self.seed)
    }

    fn fit<'a, const N: usize>(
        &'a self,
        command: &str,
        round: usize,
        games: &'a [Played<N>],
    ) -> Fit<'a, N> {
        let window = games[(games.len() as f64 * (1.0 - WINDOW)) as usize..].iter().enumerate();
        let part = |is_test| {
            window.clone().filter(|it| (it.0 % KEPT_BACK == 0) == is_test).map(|it| it.1).collect()
        };
        let (is_last, threads, recipe) =
            (round == self.games.len(), self.threads.into(), self.recipe(command, round));
        Fit {
            lessons: part(false),
            tests: part(true),
            is_last,
            threads,
            rounds: self,
            round,
            recipe,
        }
    }

    /// `play` is given the last round's judge, the nodes for a move, and the game's number and seed.
    pub fn run<const N: usize, Judge: Sync>(
        &self,
        command: &str,
        play: impl Fn(Option<&Judge>, u64, usize, Seed) -> Vec<[u16; N]> + Sync,
        fit: impl Fn(&Fit<N>) -> anyhow::Result<Judge>,
    ) -> anyhow::Result<()> {
        fs::create_dir_all(&self.dir)
            .with_context(|| format!("cannot make {}", self.dir.display()))?;
        let (mut all, end) = (Vec::new(), [u16::MAX; N]);
        for (round, &count) in (1..).zip(&self.games) {
            let name = Seed(0).derive(&self.recipe(command, round), 0).0 as u32;
            let path = self.dir.join(format!("games-{round}-{name:08x}"));
            if !path.exists() {
                let judge =
                    (round > 1).then(|| fit(&self.fit(command, round - 1, &all))).transpose()?;
                let one = |(): &mut (), game: u64| {
                    let seed = Seed(self.seed).derive("round", round as u64).derive("game", game);
                    play(judge.as_ref(), self.nodes(round), game as usize, seed)
                };
                let bar = progress(&format!("Round {round}"), count);
                let games = in_parallel((&bar, count, self.threads.into()), || (), one);
                let steps = games.into_iter().flat_map(|steps| steps.into_iter().chain([end]));
                save(&path, &steps.flatten().flat_map(u16::to_le_bytes).collect::<Vec<_>>())?;
            }
            let bytes =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            let numbers: Vec<u16> =
                bytes.as_chunks().0.iter().map(|&it| u16::from_le_bytes(it)).collect();
            let games = numbers.as_chunks().0.split(|&step| step == end).take(count as usize);
            all.extend(
                games.enumerate().map(|(number, steps)| Played { number, steps: steps.to_vec() }),
            );
        }
        fit(&self.fit(command, self.games.len(), &all)).map(drop)
    }
}
