//! Gomoku as numbers.

use ludoteca_core::{Game, Observed, Permutation, Planes, Seat, Square};

use crate::rules::Rule;
use crate::{Gomoku, Position};

impl Observed for Gomoku {
    fn shape(&self) -> Vec<usize> {
        self.size.planes(3)
    }

    fn actions(&self) -> usize {
        self.size.area()
    }

    #[inline]
    fn action(&self, square: Square) -> Option<usize> {
        Some(self.size.place_of(square))
    }

    #[inline]
    fn move_of(&self, action: usize) -> Square {
        self.size.square_at(action)
    }

    fn observe(&self, position: &Position, seat: Seat, out: &mut [u8]) {
        let area = self.size.area();
        self.size.unpack(out, |row| position.row(seat, row));
        self.size.unpack(&mut out[area..], |row| position.row(seat.other(), row));
        out[2 * area..].fill((seat == Seat::FIRST).into());
    }

    fn mask(&self, position: &Position, _: &mut Vec<Square>, out: &mut [u8]) {
        if self.turn(position).seat().is_some() {
            self.size.unpack(out, |row| {
                !(position.row(Seat::FIRST, row) | position.row(Seat::SECOND, row))
            });
            if self.rule == Rule::Renju {
                self.fouls(position)
                    .into_iter()
                    .for_each(|(square, _)| out[self.size.place_of(square)] = 0);
            }
        }
    }

    #[inline]
    fn allows(&self, position: &Position, _: &mut Vec<Square>, square: Square) -> bool {
        self.turn(position).seat().is_some()
            && position.owner(square).is_none()
            && self.foul(position, square).is_none()
    }

    fn symmetries(&self) -> Vec<Permutation> {
        Permutation::all_of_board(self.size, self.shape()[0])
    }
}
