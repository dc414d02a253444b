//! Proofs of forced wins.
//!
//! The engine prunes, so it only suggests the winner's moves. Every reply of the loser is tried. A
//! position is added to the proof once, after all its successors, so no line of a proof repeats a
//! position. A position that the game has already seen twice is never added. Each position records
//! how many quiet plies its proof may need.

use std::collections::HashMap;

use ludoteca_core::{Budget, Game, Limits, Message, Seat, Solution, Turn, msg};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{
    INFINITE, NodeCounter, NodeParams, TranspositionTable, WIN_THRESHOLD,
};

use crate::board::MAX_MOVES;
use crate::engine::{Engine, MAX_PLY, Network, Node, Search, TUNING};
use crate::explain::texts;
use crate::rules::QUIET_PLY_LIMIT;
use crate::{Lasca, Move, Position};

/// The most positions that a proof may hold, at 17 bytes each.
const MAX_PROOF_SIZE: usize = 1_800_000;
/// The most memory, in bytes, to assume for the whole program when sizing the transposition table.
const MEMORY: u64 = 64 << 20;
/// The nodes for a search when there is no other limit.
const DEFAULT_NODES: u64 = 30_000_000;
/// Inside a proof, the engine may search this many plies deeper than the depth at which it found
/// the win.
const EXTRA_DEPTH: u32 = 6;

/// A proven win, with one line of play.
pub struct Proof {
    pub winner: Seat,
    pub line: Vec<Move>,
}

impl Lasca {
    pub(crate) fn solution(
        &self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Solution, Message> {
        if let Turn::Over(_) = self.turn(position) {
            return Err(msg!("game-over"));
        }
        let (timer, mut tt) = (
            Timer::start(Limits::default(), budget).or_nodes(DEFAULT_NODES),
            TranspositionTable::default(),
        );
        tt.prepare(&timer, Some(budget.memory.unwrap_or(MEMORY).min(MEMORY)));
        let engine = Engine {
            single_jump: self.single_jump,
            network: Some(Network::built_in()),
            tt: &tt,
            tuning: TUNING,
        };
        Ok(
            match NodeCounter::single_threaded(&timer, |counter| {
                prove(engine, position, &timer, counter)
            })
            .0
            {
                Some(Proof { winner, line }) => {
                    Solution::by_line(winner, position.board.to_move, texts(&line))
                }
                None => Solution::Unproven(msg!("lasca-unproven")),
            },
        )
    }
}

/// Deepens the search, and tries to prove each win that the engine finds for either side.
pub fn prove(
    engine: Engine,
    position: &Position,
    timer: &Timer,
    counter: &mut NodeCounter,
) -> Option<Proof> {
    let mut prover = Prover::new(engine, position, counter);
    let winner = prover.run(timer.depth.unwrap_or(Limits::MAX_DEPTH))?;
    let (mut node, mut line) = (prover.search.root, Vec::new());
    while let Some(proof_node) = prover.proven.get(&node.key) {
        line.push(prover.search.moves(&node)[usize::from(proof_node.best)]);
        node = node.after(line[line.len() - 1]);
    }
    Some(Proof { winner, line })
}

/// A position in a proof.
#[derive(Clone, Copy, Default)]
struct ProofNode {
    /// True if the side to move wins, and false if it loses.
    is_won: bool,
    /// The index of the winning move or, in a lost position, of the longest defence.
    best: u8,
    /// The length of the longest line.
    plies: u16,
    /// The longest run of quiet plies at the start of any line, not counting a move that ends the
    /// game.
    quiet_plies: u8,
}

struct Prover<'a, 'b, 'c> {
    search: Search<'a>,
    counter: &'b mut NodeCounter<'c>,
    proven: HashMap<u64, ProofNode>,
    /// The keys of the positions that would be drawn by repetition if they occurred again.
    seen_twice: Vec<u64>,
    max_depth: u32,
}

impl<'a, 'b, 'c> Prover<'a, 'b, 'c> {
    fn new(engine: Engine<'a>, position: &Position, counter: &'b mut NodeCounter<'c>) -> Self {
        let search = Search::new(engine, position);
        let is_seen_twice = |key: &u64| {
            *key != search.root.key && search.path.iter().filter(|it| *it == key).count() > 1
        };
        let seen_twice = search.path.iter().copied().filter(is_seen_twice).collect();
        Prover { search, counter, proven: HashMap::new(), seen_twice, max_depth: 0 }
    }

    fn is_exhausted(&self) -> bool {
        self.counter.is_stopped() || self.proven.len() >= MAX_PROOF_SIZE
    }

    fn run(&mut self, depth_limit: u32) -> Option<Seat> {
        let root = self.search.root;
        for depth in 1..=depth_limit {
            let params = NodeParams {
                depth: depth as f32,
                alpha: -INFINITE,
                beta: INFINITE,
                is_cut_node: false,
            };
            let score = self.search.negamax(self.counter, &root, params);
            self.max_depth = depth + EXTRA_DEPTH;
            if self.is_exhausted() {
                break;
            }
            if score.abs() >= WIN_THRESHOLD && self.prove(&root, score > 0).is_some() {
                return Some(if score > 0 {
                    root.board.to_move
                } else {
                    root.board.to_move.other()
                });
            }
        }
        None
    }

    /// Proves that the side to move wins, or that it loses. There must be a move.
    fn prove(&mut self, node: &Node, is_won: bool) -> Option<ProofNode> {
        self.counter.add(1);
        let proof_node = match self.proven.get(&node.key) {
            Some(&proof_node) => proof_node,
            None => {
                let is_on_path =
                    self.search.path[self.search.root.quiet_plies..].contains(&node.key);
                if is_on_path
                    || self.seen_twice.contains(&node.key)
                    || node.quiet_plies >= QUIET_PLY_LIMIT
                {
                    return None;
                }
                if self.is_exhausted() || self.search.ply() >= MAX_PLY {
                    return None;
                }
                let proof_node = if is_won { self.prove_win(node) } else { self.prove_loss(node) }?;
                self.proven.insert(node.key, proof_node);
                proof_node
            }
        };
        (proof_node.is_won == is_won
            && node.quiet_plies + usize::from(proof_node.quiet_plies) < QUIET_PLY_LIMIT)
            .then_some(proof_node)
    }

    /// Proves the result of the move at `index`, if that is possible.
    fn prove_move(&mut self, node: &Node, index: usize, is_won: bool) -> Option<ProofNode> {
        let (child, proof_node) = (
            node.after(self.search.moves(node)[index]),
            ProofNode { is_won, best: index as u8, plies: 1, quiet_plies: 0 },
        );
        if !child.board.has_move() {
            return is_won.then_some(proof_node);
        }
        self.search.path.push(node.key);
        let next = self.prove(&child, !is_won);
        self.search.path.pop();
        next.map(|next| ProofNode {
            plies: next.plies + 1,
            quiet_plies: if child.quiet_plies > 0 { next.quiet_plies + 1 } else { 0 },
            ..proof_node
        })
    }

    fn prove_win(&mut self, node: &Node) -> Option<ProofNode> {
        let moves = self.search.moves(node);
        if moves.len() == 1 {
            return self.prove_move(node, 0, true);
        }
        for depth in 1..=self.max_depth {
            let params = NodeParams {
                depth: depth as f32,
                alpha: WIN_THRESHOLD - 1,
                beta: INFINITE,
                is_cut_node: false,
            };
            let winning_entry = |search: &Search| {
                search.probe(node, &moves).filter(|it| it.is_decisive() && it.score > 0)
            };
            if winning_entry(&self.search).is_none() {
                self.search.negamax(self.counter, node, params);
            }
            if let Some(best) = winning_entry(&self.search).and_then(|it| it.best_move) {
                return self.prove_move(node, best.into(), true);
            }
        }
        None
    }

    fn prove_loss(&mut self, node: &Node) -> Option<ProofNode> {
        // A full list may be missing some moves.
        let (moves, mut longest) = (
            Some(self.search.moves(node).len()).filter(|&it| it < MAX_MOVES)?,
            ProofNode::default(),
        );
        for index in 0..moves {
            let proof_node = self.prove_move(node, index, false)?;
            longest = ProofNode {
                quiet_plies: longest.quiet_plies.max(proof_node.quiet_plies),
                ..if proof_node.plies > longest.plies { proof_node } else { longest }
            };
        }
        Some(longest)
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::Outcome;

    use super::*;
    use crate::testing::{GAME, after, random_game};

    fn children(game: &Lasca, position: &Position) -> Vec<Position> {
        let mut moves = Vec::new();
        game.legal(position, &mut moves);
        let child = |mv| {
            let mut next = position.clone();
            game.play(&mut next, mv);
            next
        };
        moves.into_iter().map(child).collect()
    }

    /// Whether `winner` wins within `plies` under the real rules: by the moves of `proof`, or by
    /// any moves if there is none.
    fn wins(
        game: &Lasca,
        position: &Position,
        (winner, plies): (Seat, u32),
        proof: Option<&HashMap<u64, ProofNode>>,
    ) -> bool {
        let wins = |next: &Position| wins(game, next, (winner, plies - 1), proof);
        match (game.turn(position), proof) {
            (Turn::Over(outcome), _) => outcome == Outcome::win(winner),
            _ if plies == 0 => false,
            (Turn::Seat(seat), _) if seat != winner => children(game, position).iter().all(wins),
            (_, Some(proof)) => {
                wins(&children(game, position)[usize::from(proof[&Node::new(position).key].best)])
            }
            (_, None) => children(game, position).iter().any(wins),
        }
    }

    /// The winner, if one is proven. The proof is checked.
    fn checked(game: &Lasca, position: &Position) -> Option<Seat> {
        let (timer, mut tt) = (
            Timer::start(Limits::nodes(20_000), &Budget::default()),
            TranspositionTable::default(),
        );
        tt.prepare(&timer, None);
        let engine = Engine {
            single_jump: game.single_jump,
            network: Some(Network::built_in()),
            tt: &tt,
            tuning: TUNING,
        };
        let check = |counter: &mut NodeCounter| {
            let mut prover = Prover::new(engine, position, counter);
            let winner = prover.run(40)?;
            let plies = prover.proven[&prover.search.root.key].plies.into();
            assert!(wins(game, position, (winner, plies), Some(&prover.proven)), "{position:?}");
            Some(winner)
        };
        NodeCounter::single_threaded(&timer, check).0
    }

    #[test]
    fn proofs_hold_under_the_real_rules_and_no_short_win_is_missed() {
        let mut proofs = 0;
        for (game, positions) in (0..30).map(random_game) {
            for position in positions.iter().rev().take(16).step_by(3) {
                let (proven, plain) = (
                    checked(&game, position),
                    Seat::all(2).find(|&it| wins(&game, position, (it, 5), None)),
                );
                assert!(plain.is_none() || plain == proven, "{position:?}");
                proofs += usize::from(proven.is_some() && plain.is_none());
            }
        }
        assert!(proofs > 10, "{proofs}");
    }

    #[test]
    fn a_loss_is_not_proven_where_a_move_repeats_a_position_for_the_third_time() {
        let start = "B,-,-,-/-,-,-/-,-,-,-/-,WW,-/-,-,-,-/-,-,-/-,-,-,W w";
        let (fresh, seen_twice) = (
            after(start, "g1-f2 a7-b6 f2-g1"),
            after(start, "g1-f2 a7-b6 f2-g1 b6-a7 g1-f2 a7-b6 f2-g1"),
        );
        assert_eq!(fresh.board, seen_twice.board);
        assert_eq!(
            (checked(&GAME, &fresh), checked(&GAME, &seen_twice)),
            (Some(Seat::FIRST), None)
        );
    }
}
