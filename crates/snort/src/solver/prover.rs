//! The solver as the maker of the book, its checker and the tuner use it.

use ludoteca_core::{Budget, Limits, Seat};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::NodeCounter;

use super::{Resources, Solver, Weights};
use crate::board::{Board, indices};
use crate::territory::mix;
use crate::{Move, Position, Snort};

/// A solver that only searches, and begins each search with empty tables. So the nodes that it counts
/// depend on nothing but the position.
pub struct Prover {
    game: Snort,
    solver: Solver,
    /// The weights of its next search.
    pub weights: Weights,
}

/// What a search found.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    /// The winner, unless the nodes ran out.
    pub winner: Option<Seat>,
    /// The nodes that it took.
    pub nodes: u64,
}

impl Prover {
    /// One for searches of about so many nodes. With `other_keys`, none of its hashes are the usual ones.
    pub fn new(game: &Snort, nodes: u64, other_keys: bool) -> Prover {
        let key_seed = if other_keys { mix(1) | 1 } else { 0 };
        let mut board: Board = game.board.clone();
        board.key_seed = key_seed;
        let mut solver = Solver::new(&board, false);
        solver.prepare_for_many(Resources { nodes, memory: None, hash: None, threads: 1 });
        Prover { game: game.clone(), solver, weights: Weights::TUNED }
    }

    /// The legal moves, the most promising first.
    pub fn ordered_moves(&self, position: &Position) -> Vec<Move> {
        let mut moves: Vec<_> = indices(self.game.playable(position)).map(Move).collect();
        moves.sort_by_cached_key(|mv| -self.solver.move_priority(position.territory(), mv.0));
        moves
    }

    /// Solves a position past the opening rule, in which X is given `handicap` spare moves.
    pub fn prove(&mut self, position: &Position, handicap: i32, max_nodes: u64) -> Proof {
        assert!(!self.game.is_opening_restricted(position));
        self.solver.restart(self.weights);
        let (timer, mover) =
            (Timer::start(Limits::nodes(max_nodes), &Budget::default()), position.to_move);
        let lead = if mover == Seat::FIRST { handicap } else { -handicap };
        let (wins, nodes) = NodeCounter::single_threaded(&timer, |counter| {
            self.solver.wins(counter, position.territory(), lead)
        });
        Proof { winner: wins.map(|wins| if wins { mover } else { mover.other() }), nodes }
    }
}
