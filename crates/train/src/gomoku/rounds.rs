//! `gomoku`: learning from nothing, in rounds of self-play and fitting.

use clap::Args;
use ludoteca_core::Seed;
use ludoteca_gomoku::self_play::Evaluator;
use ludoteca_gomoku::self_play::layout::{KIND, Widths};
use ludoteca_search::Weights;
use ludoteca_table::Error;

use super::dataset::Dataset;
use super::fitting::Fitting;
use super::model::Model;
use super::shards::{Boards, Order};
use super::{LEARNING_RATE, WIDTHS};
use crate::folder::RunFolder;
use crate::rounds::{REPLAY_WINDOW, Rounds};
use crate::work::progress;

const COMMAND: &str = "gomoku";
/// With fewer games than this, a network is no better than the tables alone.
const NETWORK_GAMES: usize = 3_000;
/// The epochs for tables, and for a network.
const EPOCHS: [f64; 2] = [3.0, 4.0];
/// The tables can take larger steps than a network.
const TABLES_LEARNING_RATE: f64 = 0.1;

/// Learn from nothing how Gomoku's `master` judges positions and moves
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train gomoku --games 300,300,600,2000 --dir run\n  \
    ludoteca match gomoku master:weights=run/tables.safetensors master --nodes 5000")]
pub struct Train {
    #[command(flatten)]
    rounds: Rounds,
}

struct Run {
    rounds: Rounds,
    folder: RunFolder,
    boards: Boards,
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        let Train { rounds } = self;
        let run = Run { folder: rounds.open(COMMAND, KIND)?, rounds, boards: Boards::new()? };
        let last = run.rounds.games.len();
        (1..=last).try_for_each(|round| run.play(round))?;
        let dataset = run.dataset(last)?;
        [None, Some(WIDTHS)].into_iter().try_for_each(|it| run.fit(last, &dataset, it).map(drop))
    }
}

impl Run {
    /// Plays a round with weights that are fitted to the earlier ones, unless its games are there.
    fn play(&self, round: usize) -> anyhow::Result<()> {
        let (rounds, file) = (&self.rounds, self.rounds.games_file(COMMAND, round));
        if self.folder.has(&file) {
            return Ok(());
        }
        let weights = if round == 1 {
            let tables = Model::new(None);
            tables.to_weights(&vec![0.0; tables.size()]).write()
        } else {
            let dataset = self.dataset(round - 1)?;
            self.fit(round - 1, &dataset, (dataset.games >= NETWORK_GAMES).then_some(WIDTHS))?
        };
        let order = Order {
            recipe: rounds.recipe(COMMAND, round),
            evaluator: &Evaluator::read(&weights).map_err(Error)?,
            games: rounds.games[round - 1],
            nodes: rounds.nodes(round),
            seed: Seed(rounds.seed).derive("round", round as u64),
        };
        let bar = progress(&format!("Round {round}"), order.games);
        self.folder.save(&file, &self.boards.play(order, &bar, rounds.threads.into()))
    }

    /// The fewest rounds, up to `last`, that hold the replay window.
    fn dataset(&self, last: usize) -> anyhow::Result<Dataset<'_>> {
        let games_from =
            |first: usize| self.rounds.games[first - 1..last].iter().sum::<u64>() as f64;
        let first = (1..=last).rfind(|&it| games_from(it) >= REPLAY_WINDOW * games_from(1));
        let file = |round| self.folder.file(&self.rounds.games_file(COMMAND, round));
        Dataset::open(&self.boards, (first.unwrap_or(1)..=last).map(file).collect())
    }

    /// Fits and saves the tables, and with `widths` a network too. Returns the bytes of the file.
    fn fit(
        &self,
        round: usize,
        dataset: &Dataset,
        widths: Option<Widths>,
    ) -> anyhow::Result<Vec<u8>> {
        let (name, epochs, learning_rate) = match widths {
            None => ("tables", EPOCHS[0], TABLES_LEARNING_RATE),
            Some(_) => ("network", EPOCHS[1], LEARNING_RATE),
        };
        let fitting = Fitting {
            model: Model::new(widths),
            start: None,
            epochs,
            learning_rate,
            seed: Seed(self.rounds.seed).derive(name, round as u64),
            threads: self.rounds.threads.into(),
        };
        let (weights, validation) = fitting.run(dataset)?;
        println!(
            "Round {round}, {name}: {} positions; on held-out games, {validation}",
            dataset.positions
        );
        let bytes = Weights { recipe: self.rounds.recipe(COMMAND, round), ..weights }.write();
        self.folder.save(&format!("{name}.safetensors"), &bytes)?;
        Ok(bytes)
    }
}
