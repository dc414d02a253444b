//! How the alpha-beta engines learn: rounds of self-play, each followed by fitting new weights from
//! scratch.

use std::path::PathBuf;

use clap::Args;
use ludoteca_core::Seed;
use ludoteca_search::Weights;

use crate::folder::{Round, RunFolder};
use crate::work::{parallel_map, progress};

/// A fit uses this fraction of all games so far, the most recent ones.
pub const REPLAY_WINDOW: f64 = 0.75;
/// One in this many of those games is held out for validation.
const VALIDATION_ONE_IN: usize = 29;

#[derive(Args)]
pub struct Rounds {
    /// The games of each round
    #[arg(long, value_delimiter = ',', required = true, value_parser = clap::value_parser!(u64).range(100..=5_000_000))]
    pub games: Vec<u64>,
    /// The nodes for a move in each round; the last number serves for the rest
    #[arg(long, value_delimiter = ',', default_value = "2000", value_parser = clap::value_parser!(u64).range(300..=10_000_000))]
    nodes: Vec<u64>,
    /// Decides every game and the first weights
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Holds the weights, and each round's games, from which the same command goes on after a kill
    #[arg(long)]
    dir: PathBuf,
    /// The threads to work on, which do not change the result
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: u16,
}

/// A game: its number in its round, and `N` numbers for each move. In a file, a move whose numbers
/// are all `u16::MAX` ends the game.
pub struct SelfPlayGame<const N: usize> {
    pub number: usize,
    pub moves: Vec<[u16; N]>,
}

/// The games and the settings for one fit.
pub struct TrainingSet<'a, const N: usize> {
    pub training: Vec<&'a SelfPlayGame<N>>,
    pub validation: Vec<&'a SelfPlayGame<N>>,
    pub is_last: bool,
    pub threads: usize,
    rounds: &'a Rounds,
    folder: &'a RunFolder,
    round: usize,
    recipe: String,
}

impl<const N: usize> TrainingSet<'_, N> {
    pub fn seed(&self, name: &str) -> Seed {
        Seed(self.rounds.seed).derive(name, self.round as u64)
    }

    pub fn positions(&self) -> usize {
        self.training.iter().map(|game| game.moves.len()).sum()
    }

    /// Saves `weights` under `name`, prints the validation loss, and returns the bytes of the file.
    pub fn save(&self, name: &str, weights: Weights, loss: &str) -> anyhow::Result<Vec<u8>> {
        println!(
            "Round {}, {name}: {} positions; on others, a loss of {loss}",
            self.round,
            self.positions()
        );
        let bytes = Weights { recipe: self.recipe.clone(), ..weights }.write();
        self.folder.save(&format!("{name}.safetensors"), &bytes)?;
        Ok(bytes)
    }
}

impl Rounds {
    pub fn nodes(&self, round: usize) -> u64 {
        self.nodes[round.min(self.nodes.len()) - 1]
    }

    /// The command for a run that ends with this round.
    pub fn recipe(&self, command: &str, round: usize) -> String {
        let list =
            |numbers: &[u64]| numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let nodes: Vec<u64> = (1..=round).map(|round| self.nodes(round)).collect();
        let (games, nodes) = (list(&self.games[..round]), list(&nodes));
        format!("ludoteca-train {command} --games {games} --nodes {nodes} --seed {}", self.seed)
    }

    /// The name of the file that holds a round's games.
    pub fn games_file(&self, command: &str, round: usize) -> String {
        let hash = Seed(0).derive(&self.recipe(command, round), 0).0 as u32;
        format!("games-{round}-{hash:08x}")
    }

    fn training_set<'a, const N: usize>(
        &'a self,
        folder: &'a RunFolder,
        command: &str,
        round: usize,
        games: &'a [SelfPlayGame<N>],
    ) -> TrainingSet<'a, N> {
        let window =
            games[(games.len() as f64 * (1.0 - REPLAY_WINDOW)) as usize..].iter().enumerate();
        let part = |is_validation| {
            window
                .clone()
                .filter(|it| (it.0 % VALIDATION_ONE_IN == 0) == is_validation)
                .map(|it| it.1)
                .collect()
        };
        let (is_last, threads, recipe) =
            (round == self.games.len(), self.threads.into(), self.recipe(command, round));
        TrainingSet {
            training: part(false),
            validation: part(true),
            is_last,
            threads,
            rounds: self,
            folder,
            round,
            recipe,
        }
    }

    /// Opens the folder of a run that makes weights of `kind`.
    pub fn open(&self, command: &str, kind: &str) -> anyhow::Result<RunFolder> {
        let round = |round| Round {
            recipe: self.recipe(command, round),
            data_file: Some(self.games_file(command, round)),
        };
        let rounds: Vec<Round> = (1..=self.games.len()).map(round).collect();
        RunFolder::open(&self.dir, kind, &rounds)
    }

    /// Runs all the rounds, for weights of `kind`. `play` receives the previous round's evaluator,
    /// the nodes for a move, and the game's number and seed.
    pub fn run<const N: usize, Evaluator: Sync>(
        &self,
        command: &str,
        kind: &str,
        play: impl Fn(Option<&Evaluator>, u64, usize, Seed) -> Vec<[u16; N]> + Sync,
        fit: impl Fn(&TrainingSet<N>) -> anyhow::Result<Evaluator>,
    ) -> anyhow::Result<()> {
        let folder = self.open(command, kind)?;
        let (mut all, end) = (Vec::new(), [u16::MAX; N]);
        for (round, &count) in (1..).zip(&self.games) {
            let file = self.games_file(command, round);
            if !folder.has(&file) {
                let evaluator = (round > 1)
                    .then(|| fit(&self.training_set(&folder, command, round - 1, &all)))
                    .transpose()?;
                let one = |(): &mut (), game: u64| {
                    let seed = Seed(self.seed).derive("round", round as u64).derive("game", game);
                    play(evaluator.as_ref(), self.nodes(round), game as usize, seed)
                };
                let bar = progress(&format!("Round {round}"), count);
                let games = parallel_map((&bar, count, self.threads.into()), || (), one);
                let moves = games.into_iter().flat_map(|moves| moves.into_iter().chain([end]));
                folder
                    .save(&file, &moves.flatten().flat_map(u16::to_le_bytes).collect::<Vec<_>>())?;
            }
            let bytes = folder.read(&file)?;
            let numbers: Vec<u16> =
                bytes.as_chunks().0.iter().map(|&it| u16::from_le_bytes(it)).collect();
            let games = numbers.as_chunks().0.split(|&mv| mv == end).take(count as usize);
            all.extend(
                games
                    .enumerate()
                    .map(|(number, moves)| SelfPlayGame { number, moves: moves.to_vec() }),
            );
        }
        fit(&self.training_set(&folder, command, self.games.len(), &all)).map(drop)
    }
}
