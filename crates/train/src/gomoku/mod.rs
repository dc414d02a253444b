//! Gomoku: rounds of games against itself, each followed by fitting the weights afresh.

mod model;
mod ties;

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use indicatif::ProgressBar;
use ludoteca_core::{Listed, Seed};
use ludoteca_gomoku::Gomoku;
use ludoteca_gomoku::practice::{Judge, Practice, Step};
use ludoteca_search::{Weights, vectorized};
use ludoteca_table::{Error, catalog};

use self::model::Pass;
use crate::knob;
use crate::work::{in_parallel, progress, save};

/// The boards that it practises on, and how many of every sixteen games are on each.
const BOARDS: [(&str, usize); 4] =
    [("gomoku", 12), ("gomoku:rule=exact", 2), ("gomoku:size=20", 1), ("gomoku:wrap=true", 1)];
/// A fit learns from this share of all games so far, the latest. One in so many is kept back to test it.
const WINDOW: f64 = 0.75;
const KEPT_BACK: usize = 29;
/// With fewer games to learn from, a network is worse than the tables alone.
const NETWORK_GAMES: usize = 10_000;
/// A batch is in so many parts, each of one position in so many from so many games.
const PARTS: u64 = 2;
const THINNING: usize = 3;
const PART: usize = 96;
/// Ends a game in a file of them.
const GAME_END: Step = [u16::MAX; 3];

/// Learn how Gomoku's `master` judges positions and moves
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train gomoku --games 300,300,600,2000 --dir run\n  \
    ludoteca match gomoku master:weights=run/tables.safetensors master --nodes 5000")]
pub struct Train {
    /// The games of each round
    #[arg(long, value_delimiter = ',', required = true, value_parser = clap::value_parser!(u64).range(100..=5_000_000))]
    games: Vec<u64>,
    /// The nodes for a move in each round; the last number serves for the rest
    #[arg(long, value_delimiter = ',', default_value = "2000", value_parser = clap::value_parser!(u64).range(300..=10_000_000))]
    nodes: Vec<u64>,
    /// Decides every game and the first weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Holds tables.safetensors, network.safetensors, and each round's games, from which the same command goes on after a kill
    #[arg(long)]
    dir: PathBuf,
    /// The threads to work on, which do not change the result
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

struct Run {
    train: Train,
    boards: Vec<Practice>,
    /// Every game so far, with the number of its board.
    games: Vec<(usize, Vec<Step>)>,
    /// The judge that knows nothing.
    blank: Judge,
}

fn board_of(game: usize) -> usize {
    let turns = BOARDS.iter().enumerate().flat_map(|(board, it)| std::iter::repeat_n(board, it.1));
    turns.cycle().nth(game % 16).expect("it has no end")
}

fn file(recipe: String, weights: &[f32]) -> Weights {
    Weights { kind: Judge::KIND.into(), recipe, matrices: model::matrices(weights) }
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        fs::create_dir_all(&self.dir).with_context(|| format!("cannot make {}", self.dir.display()))?;
        let board = |(spec, _)| Ok(Practice::new(&Gomoku::configure(&catalog::resolve(spec)?.1)?));
        let boards = BOARDS.into_iter().map(board).collect::<Result<_, Error>>()?;
        let blank = Judge::new(&file(String::new(), &vec![0.0; model::size(false)])).map_err(Error)?;
        Run { train: self, boards, games: Vec::new(), blank }.run()
    }

    fn nodes(&self, round: usize) -> u64 {
        self.nodes[round.min(self.nodes.len()) - 1]
    }

    /// The command that ends with this round.
    fn recipe(&self, round: usize) -> String {
        let list = |numbers: &[u64]| numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let nodes: Vec<u64> = (1..=round).map(|round| self.nodes(round)).collect();
        let (games, nodes) = (list(&self.games[..round]), list(&nodes));
        format!("ludoteca-train gomoku --games {games} --nodes {nodes} --seed {}", self.seed)
    }
}

impl Run {
    fn run(mut self) -> anyhow::Result<()> {
        let rounds = self.train.games.len();
        for round in 1..=rounds {
            let name = Seed(0).derive(&self.train.recipe(round), 0).0 as u32;
            let path = self.train.dir.join(format!("games-{round}-{name:08x}"));
            if !path.exists() {
                let has_network = self.window().len() >= NETWORK_GAMES;
                let judge = (round > 1).then(|| self.fit(round - 1, has_network)).transpose()?;
                save(&path, &self.play(round, judge.as_ref().unwrap_or(&self.blank)))?;
            }
            let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            let numbers: Vec<u16> = bytes.as_chunks().0.iter().map(|&it| u16::from_le_bytes(it)).collect();
            let games = numbers.as_chunks().0.split(|&step| step == GAME_END).enumerate();
            let games = games.take(self.train.games[round - 1] as usize);
            self.games.extend(games.map(|(game, steps)| (board_of(game), steps.to_vec())));
        }
        if knob(9, 0.0) != 1.0 { self.fit(rounds, false)?; }
        if knob(9, 0.0) != 2.0 { self.fit(rounds, true)?; }
        Ok(())
    }

    fn window(&self) -> &[(usize, Vec<Step>)] {
        &self.games[(self.games.len() as f64 * (1.0 - WINDOW)) as usize..]
    }

    /// The bytes of a round's games.
    fn play(&self, round: usize, judge: &Judge) -> Vec<u8> {
        let Train { ref games, seed, threads, .. } = self.train;
        let bar = progress(&format!("Round {round}"), games[round - 1]);
        let play = |(): &mut (), game: u64| {
            let seed = Seed(seed).derive("round", round as u64).derive("game", game);
            self.boards[board_of(game as usize)].play(judge, self.train.nodes(round), seed)
        };
        let games = in_parallel((&bar, games[round - 1], threads.into()), || (), play);
        let steps = games.into_iter().flat_map(|steps| steps.into_iter().chain([GAME_END]));
        steps.flatten().flat_map(u16::to_le_bytes).collect()
    }

    fn pass<'a, 'b>(
        &self,
        weights: &'a [f32],
        games: impl Iterator<Item = &'b (usize, Vec<Step>)>,
        mut is_wanted: impl FnMut() -> bool,
    ) -> Pass<'a> {
        let mut pass = Pass::new(weights);
        for (board, steps) in games {
            self.boards[*board].replay((steps, &self.blank), &mut is_wanted, |lesson| {
                vectorized(#[inline(always)] || pass.add(lesson));
            });
        }
        pass
    }

    /// Fits the tables, and perhaps a network with them, to the games up to `round`, and saves them.
    fn fit(&self, round: usize, has_network: bool) -> anyhow::Result<Judge> {
        let name = if has_network { "network" } else { "tables" };
        let (tests, lessons): (Vec<_>, Vec<_>) =
            self.window().iter().enumerate().partition(|(game, _)| game % KEPT_BACK == 0);
        let positions: usize = lessons.iter().map(|(_, (_, steps))| steps.len()).sum();
        let seed = Seed(self.train.seed).derive(name, round as u64);
        let ties = ties::ties(has_network, &mut seed.rng());
        let mut learner = ties.learner(model::size(has_network), knob(1, 1.0) / positions as f32)?;
        let epochs = knob(4, if has_network { 6.0 } else { 3.0 }) as usize;
        let steps = (epochs * THINNING * lessons.len() / PART / PARTS as usize).max(200) as u64;
        let bar = progress(name, steps);
        for step in 0..steps {
            let weights = learner.weights()?;
            let part = |(): &mut (), part| {
                let mut rng = seed.derive("part", step * PARTS + part).rng();
                let games: Vec<_> = (0..PART).map(|_| rng.pick(&lessons).1).collect();
                self.pass(&weights, games.into_iter(), || rng.below(THINNING) == 0)
            };
            let parts = in_parallel((&ProgressBar::hidden(), PARTS, self.train.threads.into()), || (), part);
            let share = 1.0 / parts.iter().map(|part| part.counts[0]).sum::<u64>().max(1) as f32;
            let mut slopes = vec![0.0; weights.len()];
            for part in parts {
                slopes.iter_mut().zip(part.slopes).for_each(|(sum, slope)| *sum += share * slope);
            }
            let rate = f64::min((step + 1) as f64 / 20.0, 1.0 - step as f64 / steps as f64);
            learner.step(&slopes, f64::from(knob(0, 0.1)) * rate)?;
            bar.inc(1);
        }
        bar.finish_and_clear();

        let weights = learner.weights()?;
        let Pass { losses, counts, .. } = self.pass(&weights, tests.iter().map(|it| it.1), || true);
        let [value, moves] = [0, 1].map(|it| losses[it] / counts[it] as f64);
        println!(
            "Round {round}, {name}: {positions} positions; on others, a loss of {value:.4} for the value \
            and {moves:.4} for the move"
        );
        let bytes = file(self.train.recipe(round), &weights).write();
        save(&self.train.dir.join(format!("{name}.safetensors")), &bytes)?;
        Ok(Judge::read(&bytes).map_err(Error)?)
    }
}
