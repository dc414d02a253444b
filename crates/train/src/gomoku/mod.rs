//! Gomoku: its pattern tables, and a network on top of them.

mod model;
mod ties;

use clap::Args;
use ludoteca_core::{Listed, Rng};
use ludoteca_gomoku::Gomoku;
use ludoteca_gomoku::self_play::{Evaluator, SelfPlay};
use ludoteca_search::vectorized;
use ludoteca_table::{Error, catalog};

use self::model::Backprop;
use crate::rounds::{Rounds, SelfPlayGame, TrainingSet};
use crate::tied::MICRO_BATCHES;

/// The boards of self-play, and how many of every sixteen games are played on each.
const BOARDS: [(&str, usize); 4] =
    [("gomoku", 12), ("gomoku:rule=exact", 2), ("gomoku:size=20", 1), ("gomoku:wrap=true", 1)];
/// With fewer training games than this, a network is worse than the tables alone.
const NETWORK_GAMES: usize = 10_000;
/// A micro-batch takes one position in this many from each of its games.
const SAMPLE_ONE_IN: usize = 3;
const MICRO_BATCH_GAMES: usize = 96;
/// The epochs for tables, for a network, and for the final network.
const EPOCHS: [usize; 3] = [3, 6, 14];
const LEARNING_RATE: f64 = 0.1;

/// Learn how Gomoku's `master` judges positions and moves
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train gomoku --games 300,300,600,2000 --dir run\n  \
    ludoteca match gomoku master:weights=run/tables.safetensors master --nodes 5000")]
pub struct Train {
    #[command(flatten)]
    rounds: Rounds,
}

struct Trainer {
    boards: Vec<SelfPlay>,
    /// An evaluator whose weights are all zero.
    untrained: Evaluator,
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        let board = |(spec, _)| Ok(SelfPlay::new(&Gomoku::configure(&catalog::resolve(spec)?.1)?));
        let boards = BOARDS.into_iter().map(board).collect::<Result<_, Error>>()?;
        let untrained =
            Evaluator::new(&model::to_weights(&vec![0.0; model::size(false)])).map_err(Error)?;
        let trainer = Trainer { boards, untrained };
        self.rounds.run(
            "gomoku",
            Evaluator::KIND,
            |evaluator, nodes, game, seed| {
                trainer.board(game).play(evaluator.unwrap_or(&trainer.untrained), nodes, seed)
            },
            |set| {
                if set.is_last {
                    trainer.fit(set, false)?;
                }
                trainer.fit(set, set.is_last || set.training.len() >= NETWORK_GAMES)
            },
        )
    }
}

impl Trainer {
    fn board(&self, game: usize) -> &SelfPlay {
        let schedule =
            self.boards.iter().zip(BOARDS).flat_map(|(board, it)| std::iter::repeat_n(board, it.1));
        schedule.cycle().nth(game % 16).expect("it has no end")
    }

    fn backprop<'a>(
        &self,
        weights: &'a [f32],
        games: &[&SelfPlayGame<3>],
        mut is_wanted: impl FnMut() -> bool,
    ) -> Backprop<'a> {
        let mut backprop = Backprop::new(weights);
        for game in games {
            self.board(game.number).replay(
                (&game.moves, &self.untrained),
                &mut is_wanted,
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

    /// Fits the tables and, with `has_network`, a network together with them.
    fn fit(&self, set: &TrainingSet<3>, has_network: bool) -> anyhow::Result<Evaluator> {
        let name = if has_network { "network" } else { "tables" };
        let ties = ties::ties(has_network, &mut set.seed(name).rng());
        let optimizer =
            ties.into_optimizer(model::size(has_network), 1.0 / set.positions() as f32)?;
        let epochs = EPOCHS[usize::from(has_network) + usize::from(has_network && set.is_last)];
        let steps = (epochs * SAMPLE_ONE_IN * set.training.len()
            / MICRO_BATCH_GAMES
            / MICRO_BATCHES as usize)
            .max(200) as u64;
        let micro_batch = |weights: &[f32], mut rng: Rng| {
            let games: Vec<_> = (0..MICRO_BATCH_GAMES).map(|_| rng.pick(&set.training)).collect();
            let backprop = self.backprop(weights, &games, || rng.below(SAMPLE_ONE_IN) == 0);
            (backprop.gradients, backprop.counts[0])
        };
        let weights = optimizer.minimize(
            (name, set.seed(name)),
            (steps, LEARNING_RATE, set.threads),
            micro_batch,
        )?;

        let Backprop { losses, counts, .. } = self.backprop(&weights, &set.validation, || true);
        let [value, moves] = [0, 1].map(|it| losses[it] / counts[it] as f64);
        let loss = format!("{value:.4} for the value and {moves:.4} for the move");
        Ok(Evaluator::read(&set.save(name, model::to_weights(&weights), &loss)?).map_err(Error)?)
    }
}
