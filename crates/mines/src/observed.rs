//! Minesweeper as arrays of numbers. An action opens a square; flags and chords have no action.

use std::hash::{Hash, Hasher};

use ludoteca_core::{Observed, Permutation, Planes, Seat};

use crate::{Cell, Mines, Move, State, View};

/// The plane of the closed squares, which follows one plane for each number.
const CLOSED: usize = 9;

impl Observed for Mines {
    fn shape(&self) -> Vec<usize> {
        self.field.size.planes(CLOSED + 1)
    }

    fn actions(&self) -> usize {
        self.field.size.area()
    }

    fn action(&self, mv: Move) -> Option<usize> {
        matches!(mv, Move::Open(_)).then(|| self.field.size.place_of(mv.square()))
    }

    fn move_of(&self, action: usize) -> Move {
        Move::Open(self.field.size.square_at(action))
    }

    fn observe(&self, view: &View, _: Seat, out: &mut [u8]) {
        for (place, square) in view.size().squares().enumerate() {
            let plane =
                if let Cell::Number(number) = view.cell(square) { number.into() } else { CLOSED };
            out[plane * self.actions() + place] = 1;
        }
    }

    fn allows(&self, view: &View, _: &mut Vec<Move>, mv: Move) -> bool {
        view.outcome.is_none()
            && matches!(mv, Move::Open(square) if view.cell(square) == Cell::Covered)
    }

    fn symmetries(&self) -> Vec<Permutation> {
        Permutation::all_of_board(self.field.size, self.shape()[0])
    }

    fn erasures(&self, view: &View) -> Vec<Move> {
        view.size().squares().filter(|&it| view.cell(it) == Cell::Flag).map(Move::Flag).collect()
    }

    fn hash_unobserved(&self, state: &State, hasher: &mut impl Hasher) {
        (&state.layout, self.erasures(&state.view)).hash(hasher);
    }
}
