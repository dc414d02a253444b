//! The rules of Minesweeper.

use std::borrow::Cow;

use ludoteca_core::{
    Budget, Game, Limits, Message, Outcome, Rng, Seat, Seed, Size, Square, Turn, msg,
};
use ludoteca_search::Timer;

use crate::field::{Cell, Field, key_of};
use crate::solver::{Effort, Solver};

/// The time for laying a board, where the budget names none.
const LAYING_MS: u64 = 5_000;

/// What the first square opened is sure to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Zero,
    Safe,
    Any,
}

/// Minesweeper on one board, with so many mines.
#[derive(Clone, Debug)]
pub struct Mines {
    pub(crate) field: Field,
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

/// What the player sees. Mines appear in it only once the game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) field: Field,
    pub(crate) cells: Vec<Cell>,
    /// The safe squares still to open.
    pub(crate) safe_left: usize,
    pub(crate) outcome: Option<Outcome>,
    /// A hash of the numbers shown, by which a bot can tell that it has followed the game.
    pub(crate) key: u64,
}

impl View {
    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.field.size
    }

    /// What `square` shows.
    pub fn cell(&self, square: Square) -> Cell {
        self.cells[self.field.index(square)]
    }

    /// Whether no square is open, on a board of so many mines.
    pub(crate) fn is_blank(&self, mines: usize) -> bool {
        self.safe_left + mines == self.size().area()
    }

    /// Shows the number of a safe square.
    #[inline]
    pub(crate) fn show(&mut self, index: usize, number: u8) {
        self.cells[index] = Cell::Number(number);
        self.safe_left -= 1;
        self.key ^= key_of(index, number);
    }

    /// How many of the squares around `square` show `cell`.
    pub(crate) fn count_around(&self, square: Square, cell: Cell) -> usize {
        let around = self.field.around(self.field.index(square));
        around.iter().filter(|&&index| self.cells[index] == cell).count()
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
    /// A game that shows `view` over `layout`.
    pub(crate) fn laid(view: View, layout: Vec<bool>) -> State {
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
    pub(crate) fn settle(&mut self) {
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

    /// The fewest plain clicks that clear `layout`: one for each region of zeros, and one for each
    /// safe square that those leave covered.
    pub(crate) fn three_bv(&self, layout: &[bool]) -> u32 {
        let mut state = State::laid(self.start(Seed(0)).view, layout.to_vec());
        let mut safe: Vec<usize> = self.field.indices().filter(|&index| !layout[index]).collect();
        safe.sort_by_key(|&index| self.field.count(layout, index) > 0);
        let mut clicks = 0;
        for index in safe {
            if state.view.cells[index] == Cell::Covered {
                state.open(index);
                clicks += 1;
            }
        }
        clicks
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

    /// The mines are laid at the first click, or at the first after a position that was too hard to
    /// lay at once.
    #[inline]
    fn prepare(&self, state: &mut State, mv: Move, budget: &Budget) -> Result<(), Message> {
        if let (Move::Open(square) | Move::Chord(square), true) = (mv, state.layout.is_empty()) {
            let (first, limits) =
                (self.field.index(square), budget.limits.time.map(|_| budget.limits));
            let timer = || Timer::start(limits.unwrap_or(Limits::ms(LAYING_MS)), budget);
            state.layout = if !state.view.is_blank(self.mines) {
                Solver::counted(&state.view, self.mines, Effort::FULL.until(&timer()))?
                    .draw(&mut state.seed.rng())
            } else if self.never_guess {
                let none = || msg!("mines-no-board", size = self.field.size, mines = self.mines);
                self.lay_without_guess(state.seed, first, &timer()).ok_or_else(none)?
            } else {
                self.lay(state.seed, first)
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
        state.settle();
    }

    #[inline]
    fn view<'a>(&self, state: &'a State, _: Option<Seat>) -> Cow<'a, View> {
        Cow::Borrowed(&state.view)
    }

    /// The squares that can be opened. Only where flags protect them all is clearing one listed.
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
            Solver::counted(view, self.mines, Effort::FULL).ok()?.draw(rng)
        };
        Some(State { view: view.clone(), layout, seed: rng.seed() })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use ludoteca_core::Notation;

    use super::*;

    fn game(width: u8, height: u8, mines: usize, start: Start) -> Mines {
        Mines { field: Field { size: Size::new(width, height) }, mines, start, never_guess: false }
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
                let layout = game.lay(Seed(seed), game.field.index(Square::new(0, 0)));
                *counts.entry(layout).or_insert(0) += 1;
            }
            assert_eq!(counts.len() as u64, layouts);
            assert!(counts.values().all(|count| (880..1120).contains(count)), "{start:?}");
        }
    }
}
