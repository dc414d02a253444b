//! Snort as numbers.

use ludoteca_core::{Observed, Permutation, Planes, Seat};

use crate::{Move, Position, Snort};

impl Observed for Snort {
    fn shape(&self) -> Vec<usize> {
        self.size().planes(5)
    }

    fn actions(&self) -> usize {
        self.size().area()
    }

    fn action(&self, mv: Move) -> Option<usize> {
        Some(self.size().place_of(self.square(mv)))
    }

    fn move_of(&self, action: usize) -> Move {
        Move(self.board.index(self.size().square_at(action)))
    }

    fn observe(&self, position: &Position, seat: Seat, out: &mut [u8]) {
        let (size, [own, other]) = (self.size(), [seat, seat.other()].map(Seat::index));
        let first = if seat == Seat::FIRST { self.board.all } else { 0 };
        let sets = [
            position.stones[own],
            position.stones[other],
            position.open[own],
            position.open[other],
            first,
        ];
        for (plane, set) in out.chunks_exact_mut(size.area()).zip(sets) {
            size.unpack(plane, |row| (set >> (row * size.width)) as u32);
        }
    }

    fn symmetries(&self) -> Vec<Permutation> {
        Permutation::all_of_board(self.size(), self.shape()[0])
    }
}
