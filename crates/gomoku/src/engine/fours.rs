//! Wins by fours alone, to each of which there is one reply. A win that is found is certain; one that
//! takes idle fours may be missed.

use arrayvec::ArrayVec;

use super::board::Board;
use super::layout::Point;
use super::tactics::Duty;
use super::threats::Threat;

/// The most stones that one search may place.
const PATIENCE: u64 = 200;

/// A win by fours.
#[derive(Clone, Copy)]
pub struct Fours {
    pub first: Point,
    /// Its length, the five included.
    pub plies: i32,
}

impl Board<'_> {
    /// A win by fours for the side to move. It adds the stones that it placed to `nodes`.
    #[inline(always)]
    pub fn win_by_fours(&mut self, nodes: &mut u64) -> Option<Fours> {
        if !self.counts()[0].reach(Threat::FourPlus) {
            return None;
        }
        let mut placed = 0;
        let win = self.attack(None, &mut placed, &mut |_| ());
        *nodes += placed;
        win
    }

    /// The same win move by move, up to the five or, under plain rules, the open four.
    pub fn line_of_fours(&mut self) -> Option<Vec<Point>> {
        let mut line = Vec::new();
        self.attack(None, &mut 0, &mut |point| line.insert(0, point)).map(|_| line)
    }

    /// After the first, a four must be in line with the `last`, or make a three too. `tell` hears of
    /// the winning moves from the last one back.
    fn attack(
        &mut self,
        last: Option<Point>,
        placed: &mut u64,
        tell: &mut impl FnMut(Point),
    ) -> Option<Fours> {
        let (mover, mut tries) = (self.mover, ArrayVec::<Point, 32>::new());
        let mut won = |first, plies| {
            tell(first);
            Some(Fours { first, plies })
        };
        match self.duty() {
            Duty::Win(point) => return won(point, 1),
            Duty::Block(point) if self.makes(mover, point, Threat::Four) => tries.push(point),
            Duty::Free if self.counts()[0].reach(Threat::OpenFour) && self.layout.is_plain() => {
                return won(self.points_of(mover, Threat::OpenFour).next()?, 3);
            }
            Duty::Free if self.counts()[0].reach(Threat::FourPlus) => {
                let in_line = last.map(|last| &self.layout.around[last.index()].in_line);
                for point in self.points_of(mover, Threat::FourPlus).take(tries.capacity()) {
                    if self.makes(mover, point, Threat::FourThree) {
                        tries.insert(0, point);
                    } else if in_line.is_none_or(|points| points.contains(point)) {
                        tries.push(point);
                    }
                }
            }
            _ => return None,
        }
        for first in tries {
            if *placed >= PATIENCE || self.is_forbidden(first) {
                continue;
            }
            self.place(first);
            *placed += 1;
            let plies = match self.duty() {
                Duty::Lose => Some(3),
                Duty::Block(reply) => {
                    self.place(reply);
                    *placed += 1;
                    let rest = self.attack(Some(first), placed, tell).inspect(|_| tell(reply));
                    self.lift();
                    rest.map(|rest| rest.plies + 2)
                }
                _ => None,
            };
            self.lift();
            if let Some(plies) = plies {
                tell(first);
                return Some(Fours { first, plies });
            }
        }
        None
    }
}
