//! Gomoku: its pattern tables, and a network on top of them.

mod model;
mod ties;

use clap::Args;
use ludoteca_core::{Listed, Rng};
use ludoteca_gomoku::Gomoku;
use ludoteca_gomoku::practice::{Judge, Practice};
use ludoteca_search::vectorized;
use ludoteca_table::{Error, catalog};

use self::model::Pass;
use crate::rounds::{Fit, Played, Rounds};
use crate::tied::PARTS;

/// The boards that it practises on, and how many of every sixteen games are on each.
const BOARDS: [(&str, usize); 4] =
    [("gomoku", 12), ("gomoku:rule=exact", 2), ("gomoku:size=20", 1), ("gomoku:wrap=true", 1)];
/// With fewer games to learn from, a network is worse than the tables alone.
const NETWORK_GAMES: usize = 10_000;
/// A part of a batch has one position in so many from so many games.
const THINNING: usize = 3;
const PART: usize = 96;
/// The times that a position is seen: by the tables, by a network, and by the last network.
const EPOCHS: [usize; 3] = [3, 6, 14];
const RATE: f64 = 0.1;

/// Learn how Gomoku's `master` judges positions and moves
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train gomoku --games 300,300,600,2000 --dir run\n  \
    ludoteca match gomoku master:weights=run/tables.safetensors master --nodes 5000")]
pub struct Train {
    #[command(flatten)]
    rounds: Rounds,
}

struct Course {
    boards: Vec<Practice>,
    /// The judge that knows nothing.
    blank: Judge,
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        let board = |(spec, _)| Ok(Practice::new(&Gomoku::configure(&catalog::resolve(spec)?.1)?));
        let boards = BOARDS.into_iter().map(board).collect::<Result<_, Error>>()?;
        let blank = Judge::new(&model::file(&vec![0.0; model::size(false)])).map_err(Error)?;
        let course = Course { boards, blank };
        self.rounds.run(
            "gomoku",
            |judge, nodes, game, seed| {
                course.board(game).play(judge.unwrap_or(&course.blank), nodes, seed)
            },
            |fit| {
                if fit.is_last {
                    course.fit(fit, false)?;
                }
                course.fit(fit, fit.is_last || fit.lessons.len() >= NETWORK_GAMES)
            },
        )
    }
}

impl Course {
    fn board(&self, game: usize) -> &Practice {
        let turns =
            self.boards.iter().zip(BOARDS).flat_map(|(board, it)| std::iter::repeat_n(board, it.1));
        turns.cycle().nth(game % 16).expect("it has no end")
    }

    fn pass<'a>(
        &self,
        weights: &'a [f32],
        games: &[&Played<3>],
        mut is_wanted: impl FnMut() -> bool,
    ) -> Pass<'a> {
        let mut pass = Pass::new(weights);
        for game in games {
            self.board(game.number).replay((&game.steps, &self.blank), &mut is_wanted, |lesson| {
                vectorized(
                    #[inline(always)]
                    || pass.add(lesson),
                );
            });
        }
        pass
    }

    /// Fits the tables, and perhaps a network with them.
    fn fit(&self, fit: &Fit<3>, has_network: bool) -> anyhow::Result<Judge> {
        let name = if has_network { "network" } else { "tables" };
        let ties = ties::ties(has_network, &mut fit.seed(name).rng());
        let learner = ties.learner(model::size(has_network), 1.0 / fit.positions() as f32)?;
        let epochs = EPOCHS[usize::from(has_network) + usize::from(has_network && fit.is_last)];
        let steps = (epochs * THINNING * fit.lessons.len() / PART / PARTS as usize).max(200) as u64;
        let part = |weights: &[f32], mut rng: Rng| {
            let games: Vec<_> = (0..PART).map(|_| rng.pick(&fit.lessons)).collect();
            let pass = self.pass(weights, &games, || rng.below(THINNING) == 0);
            (pass.slopes, pass.counts[0])
        };
        let weights = learner.descend((name, fit.seed(name)), (steps, RATE, fit.threads), part)?;

        let Pass { losses, counts, .. } = self.pass(&weights, &fit.tests, || true);
        let [value, moves] = [0, 1].map(|it| losses[it] / counts[it] as f64);
        let loss = format!("{value:.4} for the value and {moves:.4} for the move");
        Ok(Judge::read(&fit.save(name, model::file(&weights), &loss)?).map_err(Error)?)
    }
}
