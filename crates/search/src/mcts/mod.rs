//! Monte Carlo tree search: UCT, with one random playout a simulation.
//!
//! With perfect information it also backs up proven results. With secrets it samples a world for
//! each simulation and keeps one tree for them all (information set MCTS).

mod simulation;
mod tree;

use ludoteca_core::{Analysis, Bot, BotListing, Budget, Declaration, Game, Rng, Score, Seed};

use self::simulation::Simulator;
use self::tree::Tree;
use crate::{SearchOptions, Timer, in_parallel, options};

/// Simulations for a move that neither time nor nodes limit.
const USUAL_SIMULATIONS: u64 = 10_000;
/// However short the time, each first move is tried once, up to so many: a win in one is not missed.
const LEAST: u64 = 400;
/// Simulations between two looks at the time.
const PATIENCE: u64 = 16;

/// The bot `mcts`. Each thread grows a tree of its own, and their first moves are pooled.
pub struct Mcts<G: Game> {
    options: SearchOptions,
    rng: Rng,
    analysis: Analysis<G::Move>,
}

impl<G: Game> Mcts<G> {
    /// Its entry in a game's list of bots.
    pub const LISTING: BotListing<G> = BotListing {
        declaration: &Declaration {
            name: "mcts",
            help: "bot-mcts",
            options: options::SEARCH,
            presets: &[],
        },
        build: |_, settings| Ok(Box::new(Mcts::new(settings.into()))),
    };

    /// A search with these limits and threads.
    pub fn new(options: SearchOptions) -> Self {
        Mcts { options, rng: Seed(0).rng(), analysis: Analysis::default() }
    }
}

impl<G: Game> Bot<G> for Mcts<G> {
    fn reset(&mut self, seed: Seed) {
        self.rng = seed.rng();
    }

    fn choose(&mut self, game: &G, view: &G::View, budget: &Budget) -> G::Move {
        let timer = Timer::start(self.options.limits, budget);
        let mut moves = Vec::new();
        game.legal(view, &mut moves);
        self.analysis = Analysis::default();
        if moves.len() == 1 && !budget.analysing {
            return moves[0];
        }

        let unlimited = if timer.is_bounded() { u32::MAX.into() } else { USUAL_SIMULATIONS };
        let simulations = timer.nodes.unwrap_or(unlimited);
        let threads = self.options.threads as u64;
        let share = |thread| ((simulations + thread) / threads, self.rng.seed());
        let game = game.one_round();
        let trees = in_parallel((0..threads).rev().map(share).collect(), |(share, seed)| {
            let mut tree = Tree::new(moves[0]);
            let mut simulator = Simulator::new(&game, seed, timer.depth);
            for done in 1..=share {
                let may_stop = done % PATIENCE == 0 && done >= (moves.len() as u64).min(LEAST);
                if !simulator.run(view, &mut tree) || may_stop && timer.is_up() {
                    break;
                }
            }
            tree
        });

        self.analysis.nodes = trees.iter().map(Tree::simulations).sum();
        let Some((best, tree)) = Tree::best_first_move(&trees, &moves, game.seats()) else {
            return moves[0];
        };
        self.analysis.line = tree.line_from(best, G::PERFECT_INFORMATION, game.seats());
        self.analysis.depth = self.analysis.line.len() as u32;
        self.analysis.proven =
            tree.root().proof.map(|proof| proof.verdict(best.seat, game.seats()));
        if self.analysis.proven.is_none() {
            self.analysis.score = Some(Score::Chance(best.mean));
        }
        best.mv
    }

    fn analysis(&self) -> Analysis<G::Move> {
        self.analysis.clone()
    }
}
