//! `master`: perfect play when the solver can finish in time, and a heuristic search before that.

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Rng, Score, Seat, Seed, Verdict,
};
use ludoteca_search::alpha_beta::{
    IterativeDeepening, NodeCounter, SearchResult, TranspositionTable,
};
use ludoteca_search::{SearchOptions, Timer, options};

use super::lines::ProvenLines;
use crate::engine::search::Search;
use crate::explain::Reason;
use crate::solver::{Resources, Solver, expected_nodes};
use crate::{Move, Position, Snort};

pub const LISTING: BotListing<Snort> = BotListing {
    declaration: &Declaration {
        name: "master",
        help: "snort-bot-master",
        options: options::SEARCH,
        presets: &[],
    },
    build: |game, settings| {
        let (solver, tt) = (Solver::new(&game.board, true), TranspositionTable::default());
        Ok(Box::new(Master {
            options: settings.into(),
            game: game.clone(),
            solver,
            tt,
            rng: Seed(0).rng(),
            analysis: Analysis::default(),
        }))
    },
};

/// The nodes for a move when there is no other limit.
const DEFAULT_NODES: u64 = 3_000_000;
/// The fraction of the time and nodes that the solver may use.
const SOLVER_FRACTION: f32 = 0.8;
/// The solver is tried if the contested squares number at most this times log2 of the nodes.
const SQUARES_PER_DOUBLING: f32 = 2.65;
/// Each root move gets a random bonus of up to this many hundredths of a move, so that games vary.
const MAX_ROOT_NOISE: usize = 6;

struct Master {
    options: SearchOptions,
    game: Snort,
    solver: Solver,
    tt: TranspositionTable,
    rng: Rng,
    analysis: Analysis<Move>,
}

impl Master {
    /// Tries to solve the position, and returns the result if it is proven. The first of `moves` is
    /// then a winning move or, in a lost position, the one with the fewest winning replies. If the
    /// solver runs out of time, the moves proven to lose so far are removed.
    fn solve(
        &mut self,
        counter: &mut NodeCounter,
        position: &Position,
        moves: &mut Vec<Move>,
    ) -> Option<Reason> {
        let (game, solver) = (&self.game, &mut self.solver);
        for at in 0..moves.len() {
            let wins = game.is_winning_move(solver, counter, position, moves[at]);
            if wins != Some(false) {
                moves.drain(..at);
                return wins.map(|_| Reason::Wins);
            } else if at == 0 {
                match game.is_lost(solver, counter, position) {
                    Some(true) => break,
                    Some(false) => {}
                    None => {
                        moves.drain(..usize::from(moves.len() > 1));
                        return None;
                    }
                }
            }
        }
        let mut answers = usize::MAX;
        for at in 0..moves.len() {
            let Some(found) =
                game.winning_moves(solver, counter, &game.after(*position, moves[at]), answers)
            else {
                break;
            };
            if found.len() < answers {
                answers = found.len();
                moves.swap(0, at);
            }
        }
        Some(if answers < usize::MAX { Reason::Hardest { answers } } else { Reason::Loses })
    }
}

impl Bot<Snort> for Master {
    fn reset(&mut self, seed: Seed) {
        (self.solver, self.tt, self.rng) =
            (Solver::new(&self.game.board, true), TranspositionTable::default(), seed.rng());
    }

    fn choose(&mut self, game: &Snort, position: &Position, budget: &Budget) -> Move {
        let mut timer = Timer::start(self.options.limits, budget).or_nodes(DEFAULT_NODES);
        let (root, mut moves) = (position.territory(), game.ordered_moves(&self.solver, position));
        let (contested, nodes) =
            (root.contested(&game.board).0.live().count_ones(), expected_nodes(&timer));
        let is_in_book = game.book(&self.solver).is_some_and(|it| it.has(position));
        let mut proof = match game.starts_copying(self.solver.symmetries(), position, moves[0]) {
            true => Some(Reason::Copies),
            false => (is_in_book && position.to_move == Seat::FIRST).then_some(Reason::BookWins),
        };
        let mut spent = 0;
        // A large position is quick to solve if it is one-sided, as it is where the book ends.
        let is_small_enough = contested as f32 <= SQUARES_PER_DOUBLING * (nodes + 1).ilog2() as f32
            || !is_in_book && game.book(&self.solver).is_some_and(|it| it.leads_to(position));
        let must_solve = proof.is_none() && timer.depth.is_none_or(|depth| 2 * depth >= contested);
        if is_small_enough && (must_solve || budget.watcher.is_some()) {
            self.solver.prepare(Resources {
                nodes: nodes.min(1 << (contested * 2 / 5)),
                memory: budget.memory,
                hash: None,
                threads: self.options.threads,
            });
        }
        if is_small_enough && must_solve {
            (proof, spent) =
                NodeCounter::single_threaded(&timer.portion(SOLVER_FRACTION), |counter| {
                    self.solve(counter, position, &mut moves)
                });
        }

        if proof.is_none() && is_in_book && budget.watcher.is_some() {
            proof = Some(Reason::Loses);
        }

        if let Some(reason) = proof {
            let verdict = if matches!(reason, Reason::Wins | Reason::BookWins | Reason::Copies) {
                Verdict::Win
            } else {
                Verdict::Loss
            };
            self.analysis = Analysis::because(reason);
            (self.analysis.proven, self.analysis.line) = (Some(verdict), vec![moves[0]]);
            if let Some(watcher) = &budget.watcher {
                let Master { solver, tt, .. } = self;
                let mut lines = ProvenLines { game, position, solver, tt, budget, is_small_enough };
                watcher.tell(&lines.find(&moves, verdict, watcher.lines(), &timer));
            }
        } else {
            timer.nodes = timer.nodes.map(|max| max.saturating_sub(spent));
            timer.depth = timer.depth.or(Some(contested + 1));
            self.tt.prepare(&timer, budget.memory);
            let max = if budget.analysing { 0 } else { MAX_ROOT_NOISE };
            let moves: Vec<_> =
                moves.into_iter().map(|mv| (mv, self.rng.below(max + 1) as i32)).collect();
            let report = |result: &SearchResult<Move>| {
                result.report(budget, Score::Lead, |mv| game.square(mv).to_string())
            };
            let searcher = || Search { board: &game.board, tt: &self.tt, root };
            let result = IterativeDeepening::new(&timer, self.options.threads, budget)
                .run(&moves, searcher, report);
            self.analysis = result.analysis(Score::Lead);
            self.analysis.reasons.push(Reason::Searched { depth: result.depth }.into());
            // The search has then only chosen the move that gives X the most trouble.
            self.analysis.proven = is_in_book.then_some(Verdict::Loss).or(self.analysis.proven);
        }
        self.analysis.nodes += spent;
        self.analysis.line[0]
    }

    fn analysis(&self) -> Analysis<Move> {
        self.analysis.clone()
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Limits, Listed, Seat, Size, Turn};

    use super::*;
    use crate::testing::{plain_wins, random_position};

    #[test]
    fn it_wins_every_empty_board_from_the_winning_side() {
        for (width, height) in
            (4..=9).flat_map(|width| (width..=9).map(move |height| (width, height)))
        {
            let (game, side) = (
                Snort::new(Size::new(width, height), false),
                Seat((width % 2 + height % 2 == 0).into()),
            );
            let (mut bots, mut position) =
                (["master:nodes=1", "master"].map(|it| game.bot(it).unwrap()), game.start(Seed(0)));
            while let Turn::Seat(seat) = game.turn(&position) {
                let mv = bots[usize::from(seat != side)].choose(
                    &game,
                    &position,
                    &Limits::nodes(2_000).into(),
                );
                game.play(&mut position, mv);
            }
            assert!(game.turn(&position).outcome().unwrap().is_won_by(side), "{width}x{height}");
        }
    }

    #[test]
    fn when_lost_it_leaves_the_fewest_winning_answers() {
        let mut lost = 0;
        for (game, position) in (0..100).map(|seed| random_position(seed, 12)) {
            if game.turn(&position).seat().is_some()
                && !plain_wins(&game.board, position.territory(), 0)
            {
                let moves =
                    |position: &Position| crate::board::indices(game.playable(position)).map(Move);
                let answers = |mv| {
                    let next = game.after(position, mv);
                    moves(&next)
                        .filter(|&it| !plain_wins(&game.board, game.after(next, it).territory(), 0))
                        .count()
                };
                let chosen =
                    game.bot("master").unwrap().choose(&game, &position, &Budget::default());
                assert_eq!(Some(answers(chosen)), moves(&position).map(answers).min());
                lost += 1;
            }
        }
        assert!(lost > 10);
    }
}
