//! Monte Carlo tree search: UCT, with one random playout in each simulation.
//!
//! With perfect information it also backs up proven results (MCTS-Solver). With hidden information
//! it samples a world for each simulation, and keeps one tree for all worlds (information set
//! MCTS).

mod puct;
mod simulation;
mod tree;
mod untried;

use ludoteca_core::{Analysis, Bot, BotListing, Budget, Declaration, Game, Rng, Score, Seed};

pub use self::puct::{Leaves, Puct, PuctOptions};
use self::simulation::Simulator;
use self::tree::Tree;
use crate::{SearchOptions, Timer, in_parallel, options};

/// The simulations for a move when there is no limit on time or nodes.
const DEFAULT_SIMULATIONS: u64 = 10_000;
/// Even when the time is up, every root move is tried once, so that a win in one move is not
/// missed. This caps the simulations spent on that.
const MAX_FORCED_SIMULATIONS: u64 = 400;
/// The most nodes in a tree, about 18 MB. A full tree stops growing, but its statistics still
/// improve.
const MAX_NODES: usize = 500_000;
/// With fewer visits, the mean result of a move is too noisy to report.
const MIN_RATED_VISITS: u32 = 10;
/// The number of simulations between two checks of the time.
const POLL_INTERVAL: u64 = 16;

/// The bot `mcts`. Each thread grows its own tree, and the visits to the root moves are summed
/// (root parallelization).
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

        let unlimited = if timer.is_bounded() { u32::MAX.into() } else { DEFAULT_SIMULATIONS };
        let simulations = timer.nodes.unwrap_or(unlimited);
        let threads = self.options.threads as u64;
        let quota = |thread| ((simulations + thread) / threads, self.rng.seed());
        let game = game.one_round();
        let trees = in_parallel((0..threads).rev().map(quota).collect(), |(quota, seed)| {
            let mut tree = Tree::new(moves[0], MAX_NODES);
            let mut simulator = Simulator::new(&game, seed, timer.depth);
            for done in 1..=quota {
                let may_stop = done % POLL_INTERVAL == 0
                    && done >= (moves.len() as u64).min(MAX_FORCED_SIMULATIONS);
                if !simulator.run(view, &mut tree) || may_stop && timer.is_up() {
                    break;
                }
            }
            tree
        });

        self.analysis.nodes = trees.iter().map(Tree::simulations).sum();
        let Some((best, tree)) = Tree::best_root_move(&trees, &moves, game.seats()) else {
            return moves[0];
        };
        self.analysis.line = tree.principal_variation(best, G::PERFECT_INFORMATION, game.seats());
        self.analysis.depth = self.analysis.line.len() as u32;
        self.analysis.proven =
            tree.root().proof.map(|proof| proof.verdict(best.seat, game.seats()));
        if self.analysis.proven.is_none() {
            self.analysis.score = Some(Score::Chance(best.mean));
        }
        moves.retain(|&mv| mv != best.mv);
        while self.analysis.others.len() < budget.other_lines()
            && let Some((next, _)) = Tree::best_root_move(&trees, &moves, game.seats())
        {
            let proven = next.proof.map(|_| Score::Proven(next.proven_verdict(game.seats())));
            let chance = (next.visits >= MIN_RATED_VISITS).then_some(Score::Chance(next.mean));
            self.analysis.others.push((next.mv, proven.or(chance)));
            moves.retain(|&mv| mv != next.mv);
        }
        best.mv
    }

    fn analysis(&self) -> Analysis<G::Move> {
        self.analysis.clone()
    }
}
