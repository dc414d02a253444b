//! Exact answers: who wins, by which moves, and the position's value.

mod copying;
mod decomposition;
mod heuristics;
mod parallel;
mod prover;
mod search;
mod table;

use std::cmp::Reverse;

use ludoteca_core::{
    Budget, Game, GameValue, Limits, Listed, Message, Seat, Solution, SolveOptions, Turn, msg,
};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::NodeCounter;

pub use self::copying::Symmetries;
pub use self::heuristics::Weights;
pub use self::parallel::{Resources, Solver};
pub use self::prover::Prover;
use crate::board::indices;
use crate::book::Book;
use crate::territory::Territory;
use crate::values::{self, Values};
use crate::{Move, Position, Snort};

/// The nodes for a search when there is no other limit.
const DEFAULT_NODES: u64 = 30_000_000;
/// The assumed speed of the solver.
const NODES_PER_MS: u64 = 2_500;
/// The most memory for game values, in bytes.
const VALUE_MEMORY: u64 = 220 << 20;
/// A longer value is not written out.
const MAX_VALUE_CHARS: usize = 1_000_000;

/// The number of nodes that a search under `timer` is expected to visit.
pub fn expected_nodes(timer: &Timer) -> u64 {
    let in_time = timer.expected().map(|time| time.as_millis() as u64 * NODES_PER_MS);
    in_time.into_iter().chain(timer.nodes).min().unwrap_or(DEFAULT_NODES)
}

impl Position {
    /// The territory, with the side to move as the first side.
    pub(crate) fn territory(&self) -> Territory {
        Territory([self.open[self.to_move.index()], self.open[self.to_move.other().index()]])
    }
}

impl Snort {
    pub(crate) fn after(&self, mut position: Position, mv: Move) -> Position {
        self.play(&mut position, mv);
        position
    }

    /// Whether the opening rule still forbids some open square to either side.
    pub(crate) fn is_opening_restricted(&self, position: &Position) -> bool {
        self.centre != 0 && position.is_opening()
    }

    /// The book, if it is for this board and the solver may use it.
    pub(crate) fn book(&self, solver: &Solver) -> Option<&'static Book> {
        (solver.uses_theory && self.has_book()).then(Book::built_in)
    }

    /// Whether `mv` wins, if the copying strategy or the book tells.
    pub(crate) fn is_known_to_win(
        &self,
        solver: &Solver,
        position: &Position,
        mv: Move,
    ) -> Option<bool> {
        if self.starts_copying(solver.symmetries(), position, mv) {
            return Some(true);
        }
        let is_won_by_x = self.book(solver)?.has(&self.after(*position, mv));
        is_won_by_x.then_some(position.to_move == Seat::FIRST)
    }

    /// The legal moves, the most promising first. A move that wins by copying or by the book comes
    /// before all others.
    pub(crate) fn ordered_moves(&self, solver: &Solver, position: &Position) -> Vec<Move> {
        let mut moves: Vec<Move> = indices(self.playable(position)).map(Move).collect();
        let book_move = self.book(solver).and_then(|it| it.answer(position));
        moves.sort_by_cached_key(|&mv| {
            Reverse((
                self.starts_copying(solver.symmetries(), position, mv),
                book_move == Some(mv),
                solver.move_priority(position.territory(), mv.0),
            ))
        });
        moves
    }

    /// Whether, after `mv`, every move of the other side can be answered by its mirror image.
    pub(crate) fn starts_copying(
        &self,
        symmetries: &Symmetries,
        position: &Position,
        mv: Move,
    ) -> bool {
        let next = self.after(*position, mv);
        symmetries.can_copy(next.territory())
            && (!self.is_opening_restricted(&next) || next.stones != [0; 2] && next.to_move.0 == 1)
    }

    /// Whether `mv` wins, or `None` if the search was stopped.
    pub(crate) fn is_winning_move(
        &self,
        solver: &mut Solver,
        counter: &mut NodeCounter,
        position: &Position,
        mv: Move,
    ) -> Option<bool> {
        let next = self.after(*position, mv);
        if let Some(wins) = self.is_known_to_win(solver, position, mv) {
            return Some(wins);
        }
        if self.is_opening_restricted(&next) {
            return Some(self.winning_moves(solver, counter, &next, 1)?.is_empty());
        }
        Some(!solver.wins(counter, next.territory(), 0)?)
    }

    /// Whether a search of the whole position finds it lost. That refutes several moves at once, and so is
    /// quicker than asking about each. It does not know the opening rule, and under that it finds nothing.
    pub(crate) fn is_lost(
        &self,
        solver: &mut Solver,
        counter: &mut NodeCounter,
        position: &Position,
    ) -> Option<bool> {
        Some(
            !self.is_opening_restricted(position)
                && !solver.wins(counter, position.territory(), 0)?,
        )
    }

    /// Up to `max_moves` winning moves, or `None` if the search was stopped.
    pub(crate) fn winning_moves(
        &self,
        solver: &mut Solver,
        counter: &mut NodeCounter,
        position: &Position,
        max_moves: usize,
    ) -> Option<Vec<Move>> {
        let mut winning = Vec::new();
        let is_copied = !self.is_opening_restricted(position)
            && solver.symmetries().can_copy(position.territory());
        let is_in_book = self.book(solver).is_some_and(|it| it.has(position));
        if is_copied || is_in_book && position.to_move == Seat::SECOND {
            return Some(winning);
        }
        for (tried, mv) in self.ordered_moves(solver, position).into_iter().enumerate() {
            if winning.len() == max_moves {
                break;
            } else if self.is_winning_move(solver, counter, position, mv)? {
                winning.push(mv);
            } else if tried == 0 && self.is_lost(solver, counter, position)? {
                break;
            }
        }
        Some(winning)
    }

    fn game_value(
        &self,
        position: &Position,
        budget: &Budget,
        timer: &Timer,
    ) -> Result<GameValue, Message> {
        let mut values =
            Values::new(budget.memory.map_or(VALUE_MEMORY, |it| VALUE_MEMORY.min(it / 2)) as usize);
        match values.of(&self.board, Territory(position.open), Some(timer)) {
            Some(value) => Ok(GameValue {
                value: values.forms.text(value, MAX_VALUE_CHARS),
                temperature: values::number(values.forms.temperature(value)),
                mean: values::number(value.mean),
            }),
            None if values.forms.is_full() => Err(msg!("snort-value-too-large")),
            None => Err(msg!("snort-value-too-slow")),
        }
    }

    pub(crate) fn solution(
        &self,
        position: &Position,
        wanted: SolveOptions,
        budget: &Budget,
    ) -> Result<Solution, Message> {
        if wanted.value && self.is_opening_restricted(position) {
            return Err(msg!("snort-value-in-opening"));
        }
        let timer = Timer::start(Limits::default(), budget).or_nodes(DEFAULT_NODES);
        let mut solver = Solver::new(&self.board, !wanted.by_search_alone);
        let is_from_book = self.book(&solver).is_some_and(|it| it.has(position));
        let unproven = |why| {
            let known = msg!("snort-book-only", seat = self.seat_name(Seat::FIRST));
            Ok(Solution::Unproven(if is_from_book { known } else { why }))
        };
        let worth =
            match wanted.value.then(|| self.game_value(position, budget, &timer)).transpose() {
                Ok(worth) => worth,
                Err(why) => return unproven(why),
            };
        let live = position.territory().live().count_ones();
        solver.prepare(Resources {
            nodes: expected_nodes(&timer).min(1 << (live * 2 / 5)),
            memory: budget.memory,
            hash: wanted.hash,
            threads: 1 + wanted.helpers,
        });
        let max_moves = if wanted.all_moves { usize::MAX } else { 1 };
        let (winning, _) = NodeCounter::single_threaded(&timer, |counter| {
            self.winning_moves(&mut solver, counter, position, max_moves)
        });
        let Some(winning) = winning else {
            return unproven(msg!("snort-unproven", live = live));
        };
        let winner = match self.turn(position) {
            Turn::Seat(seat) if !winning.is_empty() => seat,
            _ => position.to_move.other(),
        };
        let moves = winning.iter().map(|&mv| self.square(mv).to_string()).collect();
        Ok(Solution::Won { winner, moves, line: Vec::new(), worth, is_from_book })
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Seed, Size};

    use super::*;
    use crate::testing::{plain_wins, random_position};

    fn solved(game: &Snort, position: &Position, wanted: SolveOptions) -> (Seat, Vec<String>) {
        let Ok(Solution::Won { winner, mut moves, .. }) =
            game.solution(position, wanted, &Budget::default())
        else {
            panic!()
        };
        moves.sort();
        (winner, moves)
    }

    fn plain_winning_moves(game: &Snort, position: &Position) -> Vec<String> {
        let wins = |next: Position| match game.is_opening_restricted(&next) {
            true => !plain_winning_moves(game, &next).is_empty(),
            false => plain_wins(&game.board, next.territory(), 0),
        };
        let moves = indices(game.playable(position))
            .map(Move)
            .filter(|&mv| !wins(game.after(*position, mv)));
        let mut moves: Vec<_> = moves.map(|mv| game.square(mv).to_string()).collect();
        moves.sort();
        moves
    }

    #[test]
    fn the_winning_moves_are_those_of_a_plain_solver() {
        let openings = (1..=4).flat_map(|width| {
            (1..=4).map(move |height| Snort::new(Size::new(width, height), true))
        });
        let starts = openings.map(|game| (game.clone(), game.start(Seed(0))));
        for (game, position) in (0..150).map(|seed| random_position(seed, 17)).chain(starts) {
            let found = solved(
                &game,
                &position,
                SolveOptions { all_moves: true, ..SolveOptions::default() },
            );
            assert_eq!(found.1, plain_winning_moves(&game, &position), "{position:?}");
            assert_eq!(found.0 == position.to_move, !found.1.is_empty());
        }
    }

    #[test]
    fn an_empty_board_goes_to_the_side_that_can_copy_as_search_alone_confirms() {
        for (width, height) in [(4, 4), (5, 4), (2, 8), (5, 5), (11, 11), (12, 10)] {
            let game = Snort::new(Size::new(width, height), false);
            for by_search_alone in [false, width * height <= 25] {
                let winner = solved(
                    &game,
                    &game.start(Seed(0)),
                    SolveOptions { by_search_alone, ..SolveOptions::default() },
                )
                .0;
                assert_eq!(winner, Seat((width % 2 + height % 2 == 0).into()));
            }
        }
    }

    #[test]
    fn out_of_time_or_memory_nothing_is_proven() {
        let game = Snort::new(Size::new(8, 8), true);
        let unproven = |position, wanted, budget| {
            matches!(game.solution(&position, wanted, &budget), Ok(Solution::Unproven(_)))
        };
        assert!(unproven(
            game.start(Seed(0)),
            SolveOptions { by_search_alone: true, ..SolveOptions::default() },
            Limits::nodes(1_000).into()
        ));
        let mut small = Budget::default();
        small.memory = Some(1 << 20);
        let begun = game.after(game.after(game.start(Seed(0)), Move(27)), Move(0));
        assert!(unproven(begun, SolveOptions { value: true, ..SolveOptions::default() }, small));
    }
}
