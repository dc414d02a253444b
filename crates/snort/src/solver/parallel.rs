//! The solver's memory, and its threads.

use std::sync::OnceLock;

use ludoteca_search::alpha_beta::NodeCounter;
use ludoteca_search::in_parallel;

use super::copying::Symmetries;
use super::decomposition::Decomposer;
use super::heuristics::Weights;
use super::search::{MIN_SPLIT_SQUARES, Search, Shared, ThreadData};
use super::table::Table;
use crate::board::Board;
use crate::territory::Territory;

/// The smallest shared table, and the largest unless more is asked for, in bytes.
const TABLE_BYTES: [u64; 2] = [32 << 10, 64 << 20];
/// The most bytes for each thread's own table, and the usual bytes for its values of regions.
const OWN_TABLE_BYTES: u64 = 512 << 10;
const VALUE_BYTES: u64 = 64 << 20;

/// What a solver may use.
#[derive(Clone, Copy, Debug)]
pub struct Resources {
    /// The nodes that a search is expected to take.
    pub nodes: u64,
    /// The most bytes for the whole program.
    pub memory: Option<u64>,
    /// The megabytes of the shared table, if the user chose them.
    pub hash: Option<u64>,
    pub threads: usize,
}

pub struct Solver {
    board: Board,
    narrow_board: Option<Board<u64>>,
    /// Whether it uses the copying strategy and the book, or only searches.
    pub uses_theory: bool,
    shared: Shared,
    threads: Vec<ThreadData>,
}

impl Solver {
    pub fn new(board: &Board, uses_theory: bool) -> Solver {
        let symmetries = if uses_theory { Symmetries::new(board) } else { Symmetries::default() };
        Solver {
            board: board.clone(),
            narrow_board: board.narrowed(),
            uses_theory,
            shared: Shared::new(symmetries),
            threads: Vec::new(),
        }
    }

    /// Grows the tables to suit a search. It must be called before the first.
    pub fn prepare(&mut self, Resources { nodes, memory, hash, threads }: Resources) {
        let quarter = memory.map_or(u64::MAX, |bytes| bytes / 4);
        let usual = nodes.saturating_mul(2).min(quarter).clamp(TABLE_BYTES[0], TABLE_BYTES[1]);
        let bytes = hash.map_or(usual, |megabytes| megabytes << 20);
        if bytes >= 2 * self.shared.table.bytes() {
            self.shared.table = Table::default();
            self.shared.table = Table::new(bytes);
        }
        // Valuing a larger region takes longer, and pays only once it comes up often.
        let max_small_region = match nodes {
            ..150_000 => 8,
            150_000..600_000 => 10,
            600_000..200_000_000 => 12,
            _ => 13,
        };
        let value_bytes =
            bytes.max(VALUE_BYTES).min(quarter / threads as u64).max(1 << 20) as usize;
        let decomposer = || Decomposer::new(&self.board, max_small_region, value_bytes);
        self.threads.resize_with(threads, || ThreadData {
            decomposer: decomposer(),
            table: Table::default(),
        });
        for ThreadData { decomposer, table } in &mut self.threads {
            decomposer.max_small_region = decomposer.max_small_region.max(max_small_region);
            let own_bytes = bytes.saturating_mul(4).min(OWN_TABLE_BYTES);
            if own_bytes >= 2 * table.bytes() {
                *table = Table::new(own_bytes);
            }
        }
    }

    /// The same for a great many searches, which repay the values of more and larger regions.
    pub fn prepare_for_many(&mut self, resources: Resources) {
        self.prepare(resources);
        self.threads[0].decomposer = Decomposer::new(&self.board, 14, 1 << 30);
    }

    /// Forgets every position, and takes these weights. The values of regions are kept.
    pub fn restart(&mut self, weights: Weights) {
        self.shared.weights = weights;
        self.shared.table.clear();
        self.threads.iter_mut().for_each(|it| it.table.clear());
    }

    pub fn symmetries(&self) -> &Symmetries {
        &self.shared.symmetries
    }

    /// The first side's moves are best tried in the order of this, from the highest.
    pub fn move_priority(&self, territory: Territory, square: u8) -> i32 {
        self.shared.weights.move_priority(&self.board, territory, square)
    }

    /// Whether the first side, which is to move, wins with a lead of `lead` spare moves, or `None` if
    /// `counter` stops it first.
    pub fn wins(
        &mut self,
        counter: &mut NodeCounter,
        territory: Territory,
        lead: i32,
    ) -> Option<bool> {
        let Solver { ref board, ref narrow_board, ref shared, ref mut threads, .. } = *self;
        let squares = territory.contested(board).0.live().count_ones() as i32;
        let helpers = if squares > MIN_SPLIT_SQUARES { threads.len() - 1 } else { 0 };
        let mut counters: Vec<_> = (0..helpers).map(|_| counter.for_helper()).collect();
        let (answer, is_alone) = (&OnceLock::new(), helpers == 0);
        let work = threads.iter_mut().zip([counter].into_iter().chain(&mut counters));
        in_parallel(work.collect(), |(own, counter)| match narrow_board {
            Some(board) => {
                Search { board, shared, own, counter, answer, is_alone }.run(territory, lead)
            }
            None => Search { board, shared, own, counter, answer, is_alone }.run(territory, lead),
        });
        answer.get().copied()
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Budget, Limits, Seed};
    use ludoteca_search::Timer;

    use super::*;
    use crate::testing::{plain_wins, random_position};

    /// Weights that merge no moves.
    const CAUTIOUS: Weights = Weights { margin: 1 << 20, ..Weights::TUNED };

    fn solver(board: &Board, weights: Weights, max_small_region: i32, threads: usize) -> Solver {
        let mut solver = Solver::new(board, true);
        solver.prepare(Resources { nodes: 1 << 16, memory: Some(8 << 20), hash: None, threads });
        solver.threads.iter_mut().for_each(|it| it.decomposer.max_small_region = max_small_region);
        solver.restart(weights);
        solver
    }

    fn wins(solver: &mut Solver, territory: Territory, lead: i32) -> (bool, u64) {
        let timer = Timer::start(Limits::default(), &Budget::default());
        NodeCounter::single_threaded(&timer, |it| solver.wins(it, territory, lead).unwrap())
    }

    #[test]
    fn every_cut_agrees_with_a_plain_solver_whatever_the_weights() {
        for seed in 0..120 {
            let ((game, position), mut rng) = (random_position(seed, 18), Seed(seed).rng());
            let (mut board, territory) = (game.board, position.territory());
            board.key_seed = seed;
            let mut wild = Weights::TUNED;
            wild.values().for_each(|it| *it = rng.below(401) as i32 - 200);
            let reckless = Weights { margin: -400, hopeless: 1 << 20, ..Weights::TUNED };
            let mut solvers = [(Weights::TUNED, 12), (CAUTIOUS, 8), (reckless, 0), (wild, 4)]
                .map(|(weights, small)| solver(&board, weights, small, 1));
            for lead in [0, 2, -1, 1, -2] {
                let expected = plain_wins(&board, territory, lead);
                for solver in &mut solvers {
                    assert_eq!(wins(solver, territory, lead).0, expected, "{seed} {lead}");
                }
            }
        }
    }

    #[test]
    fn merging_and_threads_change_the_work_on_a_large_territory_and_not_the_result() {
        let mut nodes = [0; 2];
        for (game, position) in (0..60).map(|seed| random_position(seed, 36)) {
            let (board, territory) = (&game.board, position.territory());
            let mut solvers = [(CAUTIOUS, 1), (Weights::TUNED, 1), (Weights::TUNED, 3)]
                .map(|(weights, threads)| solver(board, weights, 8, threads));
            // This lead makes the game close.
            let lead = -Weights::TUNED.estimate(board, territory) / 100;
            let found = solvers.each_mut().map(|it| wins(it, territory, lead));
            assert!(found.iter().all(|it| it.0 == found[0].0), "{position:?}");
            nodes = [0, 1].map(|at| nodes[at] + found[at].1);
        }
        assert!(nodes[1] < nodes[0] * 3 / 4, "{nodes:?}");
    }
}
