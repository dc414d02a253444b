//! The rules of Minesweeper.

use std::borrow::Cow;

use ludoteca_core::{Budget, Game, Limits, Message, Outcome, Rng, Seat, Seed, Square, Turn, msg};
use ludoteca_search::Timer;

use crate::field::{Cell, Minefield};
use crate::generator::Generator;
use crate::solver::{Solver, WorkLimit};
use crate::view::View;

/// The time limit for laying a board, if the budget has none.
const LAYING_MS: u64 = 5_000;

/// What is guaranteed about the first square opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Zero,
    Safe,
    Any,
}

/// Minesweeper with one size of board and one number of mines.
#[derive(Clone, Debug)]
pub struct Mines {
    pub(crate) field: Minefield,
    pub(crate) mines: usize,
    pub(crate) start: Start,
    pub(crate) never_guess: bool,
}

/// A click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Opens a covered square.
    Open(Square),
    /// Sets or clears a flag.
    Flag(Square),
    /// Opens the unflagged neighbours of a number that has that many flags around it.
    Chord(Square),
}

impl Move {
    pub(crate) fn square(self) -> Square {
        let (Move::Open(square) | Move::Flag(square) | Move::Chord(square)) = self;
        square
    }
}

/// A game in progress, mines included.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) view: View,
    /// Whether each square of the field hides a mine. Empty until the mines are laid.
    pub(crate) layout: Vec<bool>,
    /// Decides the layout.
    seed: Seed,
}

impl State {
    /// A game with this view and these mines.
    pub(crate) fn with_layout(view: View, layout: Vec<bool>) -> State {
        State { view, layout, seed: Seed(0) }
    }

    /// Opens a covered square and, around each 0, its covered neighbours.
    pub(crate) fn open(&mut self, index: usize) {
        let (view, layout) = (&mut self.view, &self.layout);
        if layout[index] {
            view.cells[index] = Cell::Hit;
            view.outcome = Some(Outcome::NO_WINNER);
            return;
        }
        let field = view.field;
        let mut uncover = |index: usize| {
            if view.cells[index] != Cell::Covered {
                return false;
            }
            let mines = field.count(layout, index);
            view.show(index, mines);
            mines == 0
        };
        let mut zeros = Vec::from_iter(uncover(index).then_some(index));
        while let Some(zero) = zeros.pop() {
            zeros.extend(field.around(zero).into_iter().filter(|&other| uncover(other)));
        }
    }

    /// Ends the game if every safe square is open, and shows the mines of a game that is over.
    pub(crate) fn finish_if_over(&mut self) {
        if self.view.safe_left == 0 && self.view.outcome.is_none() {
            self.view.outcome = Some(Outcome::win(Seat::FIRST));
        }
        if self.view.outcome.is_some() {
            for (cell, &is_mine) in self.view.cells.iter_mut().zip(&self.layout) {
                match (*cell, is_mine) {
                    (Cell::Covered, true) => *cell = Cell::Mine,
                    (Cell::Flag, false) => *cell = Cell::WrongFlag,
                    _ => {}
                }
            }
        }
    }
}

impl Mines {
    /// The number of mines.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The generator for a game whose first click is on the index `first`.
    pub(crate) fn generator(&self, first: usize) -> Generator {
        Generator { field: self.field, mines: self.mines, first, safe_zone: self.safe_zone(first) }
    }

    /// The squares on which no mine may lie.
    fn safe_zone(&self, first: usize) -> Vec<usize> {
        let block = self.field.around(first).into_iter().chain([first]);
        let block: Vec<usize> = block.filter(|&index| self.field.holds(index)).collect();
        // Logic can rarely start from anything but a 0, so a no-guess board starts with one if
        // there is space.
        let has_room = self.mines + block.len() <= self.field.size.area();
        match (self.start, self.never_guess) {
            (Start::Zero, _) => block,
            (_, true) if has_room => block,
            (Start::Any, false) => vec![],
            _ => vec![first],
        }
    }
}

impl Game for Mines {
    type State = State;
    type View = View;
    type Move = Move;

    const PERFECT_INFORMATION: bool = false;

    fn seats(&self) -> usize {
        1
    }

    fn start(&self, seed: Seed) -> State {
        let safe_left = self.field.size.area() - self.mines;
        let view = View {
            field: self.field,
            cells: self.field.covered(),
            safe_left,
            outcome: None,
            key: 0,
        };
        State { view, layout: Vec::new(), seed }
    }

    #[inline]
    fn turn(&self, state: &State) -> Turn {
        state.view.outcome.map_or(Turn::Seat(Seat::FIRST), Turn::Over)
    }

    /// Lays the mines at the first click. For a position that was too hard to lay when it was read,
    /// that is the first click after it.
    #[inline]
    fn prepare(&self, state: &mut State, mv: Move, budget: &Budget) -> Result<(), Message> {
        if let (Move::Open(square) | Move::Chord(square), true) = (mv, state.layout.is_empty()) {
            let (first, limits) =
                (self.field.index(square), budget.limits.time.map(|_| budget.limits));
            let timer = || Timer::start(limits.unwrap_or(Limits::ms(LAYING_MS)), budget);
            state.layout = if !state.view.is_blank(self.mines) {
                Solver::counted(&state.view, self.mines, WorkLimit::FULL.until(&timer()))?
                    .draw(&mut state.seed.rng())
            } else if self.never_guess {
                let none = || msg!("mines-no-board", size = self.field.size, mines = self.mines);
                self.generator(first).no_guess_layout(state.seed, &timer()).ok_or_else(none)?
            } else {
                self.generator(first).random_layout(state.seed)
            };
        }
        Ok(())
    }

    fn play(&self, state: &mut State, mv: Move) {
        if state.layout.is_empty() && self.prepare(state, mv, &Budget::default()).is_err() {
            state.view.outcome = Some(Outcome::NO_WINNER);
            return;
        }
        match mv {
            Move::Open(square) => state.open(self.field.index(square)),
            Move::Flag(square) => {
                let cell = &mut state.view.cells[self.field.index(square)];
                *cell = if *cell == Cell::Flag { Cell::Covered } else { Cell::Flag };
            }
            Move::Chord(square) => {
                for index in self.field.around(self.field.index(square)) {
                    if state.view.cells[index] == Cell::Covered {
                        state.open(index);
                    }
                }
            }
        }
        state.finish_if_over();
    }

    #[inline]
    fn view<'a>(&self, state: &'a State, _: Option<Seat>) -> Cow<'a, View> {
        Cow::Borrowed(&state.view)
    }

    /// The squares that can be opened. Clearing a flag is listed only if every closed square has
    /// one.
    fn legal(&self, view: &View, out: &mut Vec<Move>) {
        out.clear();
        let showing = |cell| view.size().squares().filter(move |&square| view.cell(square) == cell);
        if view.outcome.is_none() {
            showing(Cell::Covered).for_each(|square| out.push(Move::Open(square)));
            if out.is_empty() {
                out.extend(showing(Cell::Flag).map(Move::Flag));
            }
        }
    }

    fn sample(&self, view: &View, rng: &mut Rng) -> Option<State> {
        let layout = if view.outcome.is_some() {
            view.cells
                .iter()
                .map(|cell| matches!(cell, Cell::Mine | Cell::Hit | Cell::Flag))
                .collect()
        } else if view.is_blank(self.mines) {
            Vec::new()
        } else {
            Solver::counted(view, self.mines, WorkLimit::FULL).ok()?.draw(rng)
        };
        Some(State { view: view.clone(), layout, seed: rng.seed() })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use ludoteca_core::{Notation, Size};

    use super::*;

    fn game(width: u8, height: u8, mines: usize, start: Start) -> Mines {
        Mines {
            field: Minefield { size: Size::new(width, height) },
            mines,
            start,
            never_guess: false,
        }
    }

    /// The rows shown after `moves` on a 4x3 board with mines on a3 and d3.
    fn after(moves: &str) -> (String, Turn) {
        let game = game(4, 3, 2, Start::Any);
        let mut state = game.start(Seed(0));
        state.layout = vec![false; game.field.len()];
        for column in [0, 3] {
            state.layout[game.field.index(Square::new(column, 2))] = true;
        }
        for text in moves.split(' ') {
            let mv = game.parse_move(&state.view, text).unwrap();
            game.play(&mut state, mv);
        }
        (game.scene(&state.view).rows.join("/"), game.turn(&state))
    }

    #[test]
    fn a_zero_opens_its_neighbours_but_not_a_flag() {
        assert_eq!(after("a1").0, "????/1111/0000");
        assert_eq!(after("flag:d2 a1").0, "????/111F/0000");
    }

    #[test]
    fn opening_every_safe_square_wins() {
        let won = Turn::Over(Outcome::win(Seat::FIRST));
        assert_eq!(after("a1 flag:a3 chord:b2"), ("F11*/1111/0000".into(), won));
    }

    #[test]
    fn a_chord_on_a_wrong_flag_loses_and_shows_the_board() {
        let lost = Turn::Over(Outcome::NO_WINNER);
        assert_eq!(after("a1 flag:b3 chord:b2"), ("!X1*/1111/0000".into(), lost));
    }

    #[test]
    fn every_layout_that_the_start_permits_is_as_likely() {
        for (start, layouts) in [(Start::Zero, 6), (Start::Safe, 21), (Start::Any, 28)] {
            let game = game(4, 2, 2, start);
            let mut counts = HashMap::new();
            for seed in 0..layouts * 1000 {
                let layout =
                    game.generator(game.field.index(Square::new(0, 0))).random_layout(Seed(seed));
                *counts.entry(layout).or_insert(0) += 1;
            }
            assert_eq!(counts.len() as u64, layouts);
            assert!(counts.values().all(|count| (880..1120).contains(count)), "{start:?}");
        }
    }
}
