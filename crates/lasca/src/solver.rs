//! Proofs of forced wins.
//!
//! The engine prunes, so it only suggests the winner's moves; every reply of the loser is tried. A position
//! enters the proof once, and after all that follow it, so no line of a proof repeats itself. One that
//! the game has seen twice never enters, and each remembers how many quiet plies it may need.

use std::collections::HashMap;

use ludoteca_core::{Budget, Game, Limits, Message, Seat, Solution, Turn, msg};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{INFINITE, Pace, Table, Task, WON};

use crate::board::MOST_MOVES;
use crate::engine::{Engine, MAX_PLY, Network, Node, Search, TUNING};
use crate::explain::texts;
use crate::rules::QUIET_LIMIT;
use crate::{Lasca, Move, Position};

/// The most positions that a proof may hold, at 17 bytes each.
const LARGEST: usize = 1_800_000;
/// What the transposition table may assume for the whole program.
const MEMORY: u64 = 64 << 20;
/// The nodes for a search that nothing else limits.
const USUAL_NODES: u64 = 30_000_000;
/// Inside a proof, the engine may search so much deeper than it did to see the win.
const LEEWAY: u32 = 6;

/// A win, and one way that it may go.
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
        let (timer, mut table) =
            (Timer::start(Limits::default(), budget).or_nodes(USUAL_NODES), Table::default());
        table.prepare(&timer, Some(budget.memory.unwrap_or(MEMORY).min(MEMORY)));
        let engine = Engine {
            single: self.single,
            network: Some(Network::built_in()),
            table: &table,
            tuning: TUNING,
        };
        Ok(match Pace::alone(&timer, |pace| prove(engine, position, &timer, pace)).0 {
            Some(Proof { winner, line }) => {
                Solution::by_line(winner, position.board.to_move, texts(&line))
            }
            None => Solution::Unproven(msg!("lasca-unproven")),
        })
    }
}

/// Searches deeper and deeper, and tries to prove each win that the engine sees for either side.
pub fn prove(engine: Engine, position: &Position, timer: &Timer, pace: &mut Pace) -> Option<Proof> {
    let mut prover = Prover::new(engine, position, pace);
    let winner = prover.run(timer.depth.unwrap_or(Limits::MAX_DEPTH))?;
    let (mut node, mut line) = (prover.search.root, Vec::new());
    while let Some(step) = prover.known.get(&node.key) {
        line.push(prover.search.moves(&node)[usize::from(step.best)]);
        node = node.after(line[line.len() - 1]);
    }
    Some(Proof { winner, line })
}

/// A position in a proof.
#[derive(Clone, Copy, Default)]
struct Step {
    /// Whether the side to move wins, and does not lose.
    is_won: bool,
    /// The place of the winning move, or of the most stubborn one.
    best: u8,
    /// The length of the longest line.
    plies: u16,
    /// The most quiet plies with which a line begins, before a position in which the game goes on.
    quiet: u8,
}

struct Prover<'a, 'b, 'c> {
    search: Search<'a>,
    pace: &'b mut Pace<'c>,
    known: HashMap<u64, Step>,
    /// The positions whose next occurrence is their third.
    worn: Vec<u64>,
    deepest: u32,
}

impl<'a, 'b, 'c> Prover<'a, 'b, 'c> {
    fn new(engine: Engine<'a>, position: &Position, pace: &'b mut Pace<'c>) -> Self {
        let search = Search::new(engine, position);
        let is_worn = |key: &u64| {
            *key != search.root.key && search.path.iter().filter(|it| *it == key).count() > 1
        };
        let worn = search.path.iter().copied().filter(is_worn).collect();
        Prover { search, pace, known: HashMap::new(), worn, deepest: 0 }
    }

    fn is_spent(&self) -> bool {
        self.pace.is_over() || self.known.len() >= LARGEST
    }

    fn run(&mut self, depths: u32) -> Option<Seat> {
        let root = self.search.root;
        for depth in 1..=depths {
            let task =
                Task { depth: depth as f32, alpha: -INFINITE, beta: INFINITE, is_cut: false };
            let score = self.search.node(self.pace, &root, task);
            self.deepest = depth + LEEWAY;
            if self.is_spent() {
                break;
            }
            if score.abs() >= WON && self.prove(&root, score > 0).is_some() {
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
    fn prove(&mut self, node: &Node, is_won: bool) -> Option<Step> {
        self.pace.count(1);
        let step = match self.known.get(&node.key) {
            Some(&step) => step,
            None => {
                let is_on_the_way = self.search.path[self.search.root.quiet..].contains(&node.key);
                if is_on_the_way || self.worn.contains(&node.key) || node.quiet >= QUIET_LIMIT {
                    return None;
                }
                if self.is_spent() || self.search.ply() >= MAX_PLY {
                    return None;
                }
                let step = if is_won { self.attack(node) } else { self.defend(node) }?;
                self.known.insert(node.key, step);
                step
            }
        };
        (step.is_won == is_won && node.quiet + usize::from(step.quiet) < QUIET_LIMIT)
            .then_some(step)
    }

    /// What the move in the place `at` leads to, if that can be proven.
    fn follow(&mut self, node: &Node, at: usize, is_won: bool) -> Option<Step> {
        let (child, step) = (
            node.after(self.search.moves(node)[at]),
            Step { is_won, best: at as u8, plies: 1, quiet: 0 },
        );
        if !child.board.has_move() {
            return is_won.then_some(step);
        }
        self.search.path.push(node.key);
        let next = self.prove(&child, !is_won);
        self.search.path.pop();
        next.map(|next| Step {
            plies: next.plies + 1,
            quiet: if child.quiet > 0 { next.quiet + 1 } else { 0 },
            ..step
        })
    }

    fn attack(&mut self, node: &Node) -> Option<Step> {
        let moves = self.search.moves(node);
        if moves.len() == 1 {
            return self.follow(node, 0, true);
        }
        for depth in 1..=self.deepest {
            let task = Task { depth: depth as f32, alpha: WON - 1, beta: INFINITE, is_cut: false };
            let is_seen = |search: &Search| {
                search.entry(node, &moves).filter(|it| it.is_decisive() && it.score > 0)
            };
            if is_seen(&self.search).is_none() {
                self.search.node(self.pace, node, task);
            }
            if let Some(best) = is_seen(&self.search).and_then(|it| it.best) {
                return self.follow(node, best.into(), true);
            }
        }
        None
    }

    fn defend(&mut self, node: &Node) -> Option<Step> {
        // A full list may have left moves out.
        let (moves, mut longest) =
            (Some(self.search.moves(node).len()).filter(|&it| it < MOST_MOVES)?, Step::default());
        for at in 0..moves {
            let step = self.follow(node, at, false)?;
            longest = Step {
                quiet: longest.quiet.max(step.quiet),
                ..if step.plies > longest.plies { step } else { longest }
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

    /// Whether `winner` wins in so many plies under the real rules: by any moves, or by those of a proof.
    fn wins(
        game: &Lasca,
        position: &Position,
        (winner, plies): (Seat, u32),
        proof: Option<&HashMap<u64, Step>>,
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
        let (timer, mut table) =
            (Timer::start(Limits::nodes(20_000), &Budget::default()), Table::default());
        table.prepare(&timer, None);
        let engine = Engine {
            single: game.single,
            network: Some(Network::built_in()),
            table: &table,
            tuning: TUNING,
        };
        let check = |pace: &mut Pace| {
            let mut prover = Prover::new(engine, position, pace);
            let winner = prover.run(40)?;
            let plies = prover.known[&prover.search.root.key].plies.into();
            assert!(wins(game, position, (winner, plies), Some(&prover.known)), "{position:?}");
            Some(winner)
        };
        Pace::alone(&timer, check).0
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
        let (fresh, worn) = (
            after(start, "g1-f2 a7-b6 f2-g1"),
            after(start, "g1-f2 a7-b6 f2-g1 b6-a7 g1-f2 a7-b6 f2-g1"),
        );
        assert_eq!(fresh.board, worn.board);
        assert_eq!((checked(&GAME, &fresh), checked(&GAME, &worn)), (Some(Seat::FIRST), None));
    }
}
