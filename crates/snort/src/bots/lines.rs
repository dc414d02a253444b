//! The best few lines of a position whose result is proven, for an analysis.

use ludoteca_core::{Budget, Progress, Score, Verdict};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{IterativeDeepening, NodeCounter, TranspositionTable};

use crate::engine::search::Search;
use crate::solver::Solver;
use crate::{Move, Position, Snort};

/// The most moves in a proven line.
const MAX_PLIES: usize = 12;
/// The fraction of the time and nodes after which the solver leaves the rest to the heuristic search.
const SOLVER_FRACTION: f32 = 0.85;

pub struct ProvenLines<'a> {
    pub game: &'a Snort,
    pub position: &'a Position,
    pub solver: &'a mut Solver,
    pub tt: &'a mut TranspositionTable,
    pub budget: &'a Budget,
    /// Whether the solver has been prepared. If not, only copying or the book has proven the result.
    pub is_small_enough: bool,
}

impl ProvenLines<'_> {
    /// So many lines: the proven wins, then the moves that there was no time to solve, then the proven
    /// losses. The first of `moves` has the `verdict`, and any legal move that is missing from them loses.
    pub fn find(
        &mut self,
        moves: &[Move],
        verdict: Verdict,
        wanted: usize,
        timer: &Timer,
    ) -> Progress {
        let mut losses = self.game.ordered_moves(self.solver, self.position);
        losses.retain(|mv| !moves.contains(mv));
        let (mut wins, mut unsolved) = (Vec::new(), Vec::new());
        let (proven, mut nodes) =
            NodeCounter::single_threaded(&timer.portion(SOLVER_FRACTION), |counter| {
                for (index, &mv) in moves.iter().enumerate() {
                    match index {
                        _ if verdict == Verdict::Loss => losses.push(mv),
                        0 => wins.push(mv),
                        _ if wins.len() == wanted => break,
                        _ => match self.wins(counter, self.position, mv) {
                            Some(true) => wins.push(mv),
                            Some(false) => losses.push(mv),
                            None => unsolved.push((mv, 0)),
                        },
                    }
                }
                losses.truncate(wanted.saturating_sub(wins.len() + unsolved.len()));
                [(&wins, Verdict::Win), (&losses, Verdict::Loss)].map(|(moves, verdict)| {
                    let line = |&mv| (Score::Proven(verdict), self.line(counter, mv, verdict));
                    moves.iter().map(line).collect::<Vec<_>>()
                })
            });
        let ([mut lines, losses], mut depth) = (proven, 0);
        if lines.len() < wanted && !unsolved.is_empty() {
            self.tt.prepare(timer, self.budget.memory);
            let deepening = IterativeDeepening {
                timer,
                threads: 1,
                multi_pv: wanted - lines.len(),
                is_analysis: true,
            };
            let searcher =
                || Search { board: &self.game.board, tt: self.tt, root: self.position.territory() };
            let result = deepening.run(&unsolved, searcher, |_| ());
            (depth, nodes) = (result.depth, nodes + result.nodes);
            let searched = result.root_moves.into_iter().filter(|_| depth > 0);
            lines.extend(searched.map(|it| (Score::Lead(it.score), it.pv)));
        }
        let text =
            |line: Vec<Move>| line.into_iter().map(|mv| self.game.square(mv).to_string()).collect();
        Progress::new(
            depth,
            nodes,
            lines.into_iter().chain(losses).map(|it| (it.0, text(it.1))).collect(),
        )
    }

    /// Whether `mv` wins, if that can be told in time.
    fn wins(&mut self, counter: &mut NodeCounter, position: &Position, mv: Move) -> Option<bool> {
        match self.is_small_enough && !counter.is_stopped() {
            true => self.game.is_winning_move(self.solver, counter, position, mv),
            false => self.game.is_known_to_win(self.solver, position, mv),
        }
    }

    /// `first`, and then the loser's most promising move and a winning one in turn, while there is time.
    fn line(&mut self, counter: &mut NodeCounter, first: Move, verdict: Verdict) -> Vec<Move> {
        let (mut line, mut position) = (vec![first], self.game.after(*self.position, first));
        while line.len() < MAX_PLIES {
            let is_winners_turn = (line.len() % 2 == 0) == (verdict == Verdict::Win);
            let mut moves = self.game.ordered_moves(self.solver, &position).into_iter();
            let next = moves
                .find(|&mv| !is_winners_turn || self.wins(counter, &position, mv) == Some(true));
            let Some(mv) = next else { break };
            line.push(mv);
            position = self.game.after(position, mv);
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Mutex};

    use ludoteca_core::{Game, Listed, Notation, Watcher};

    use super::*;
    use crate::testing::{plain_wins, random_position};

    #[test]
    fn each_line_has_the_result_of_a_plain_solver_and_no_win_is_passed_over() {
        let mut checked = 0;
        for (game, position) in (0..60).map(|seed| random_position(seed, 12)) {
            let mut legal = Vec::new();
            game.legal(&position, &mut legal);
            if legal.is_empty() {
                continue;
            }
            let (lines, mut budget) = (Arc::new(Mutex::new(Vec::new())), Budget::default());
            let shared = lines.clone();
            budget.watcher =
                Some(Watcher::new(3, move |it| *shared.lock().unwrap() = it.lines.clone()));
            game.bot("master").unwrap().choose(&game, &position, &budget);
            let wins =
                |at: &Position, mv| !plain_wins(&game.board, game.after(*at, mv).territory(), 0);
            let (lines, winning) =
                (lines.lock().unwrap(), legal.iter().filter(|&&mv| wins(&position, mv)).count());
            assert_eq!(lines.len(), legal.len().min(3));
            for (index, (score, line)) in lines.iter().enumerate() {
                let verdict = if index < winning { Verdict::Win } else { Verdict::Loss };
                assert_eq!(*score, Score::Proven(verdict));
                let mut at = position;
                for (ply, text) in line.iter().enumerate() {
                    let mv = game.parse_move(&at, text).unwrap();
                    assert_eq!(wins(&at, mv), (ply % 2 == 0) == (verdict == Verdict::Win));
                    at = game.after(at, mv);
                    checked += 1;
                }
            }
        }
        assert!(checked > 300, "{checked}");
    }
}
