//! Moves in the order of their appeal, each found only when it is wanted.

use arrayvec::ArrayVec;
use ludoteca_search::vectorized;

use super::board::Board;
use super::judge::NAT;
use super::layout::{POINTS, Point, Points};
use super::tactics::Duty;
use super::threats::Threat;

const POINT_BITS: u32 = POINTS.ilog2();

#[derive(Default)]
pub struct Order {
    /// Each move's appeal, above its point.
    moves: ArrayVec<i32, POINTS>,
    best: Option<i32>,
    last: i32,
}

impl Order {
    /// Ranks `moves` by their appeal, to which `bonus` adds.
    #[inline(always)]
    pub fn fill(&mut self, board: &Board, moves: &Points, bonus: impl Fn(Point) -> i32) {
        self.last = i32::MAX;
        vectorized(
            #[inline(always)]
            || {
                board.appeals(
                    moves.iter(board.layout),
                    #[inline(always)]
                    |point, appeal| {
                        self.moves.push((appeal + bonus(point)) << POINT_BITS | i32::from(point.0));
                    },
                );
            },
        );
    }

    pub fn of(board: &Board, moves: &Points) -> Order {
        let mut order = Order::default();
        order.fill(board, moves, |_| 0);
        order
    }
}

impl Iterator for Order {
    /// A move, and the logarithm of how many times likelier the first one is to be the best.
    type Item = (Point, f32);

    fn next(&mut self) -> Option<(Point, f32)> {
        let (moves, last) = (&self.moves[..], self.last);
        self.last = vectorized(
            #[inline(always)]
            || {
                let mut next = i32::MIN;
                for &entry in moves {
                    next = next.max(if entry < last { entry } else { i32::MIN });
                }
                next
            },
        );
        let appeal = Some(self.last).filter(|&it| it > i32::MIN)? >> POINT_BITS;
        let gap = *self.best.get_or_insert(appeal) - appeal;
        Some((Point(self.last as u16 % POINTS as u16), gap as f32 / NAT))
    }
}

impl Board<'_> {
    /// The moves to search at the root, the likeliest first. There is one unless the game is over.
    pub fn root_moves(&self) -> Vec<Point> {
        let fives = || self.points_of(self.mover, Threat::Five);
        let moves = match self.duty() {
            Duty::Win(point) | Duty::Block(point) => return vec![point],
            Duty::Draw => return fives().take(1).collect(),
            Duty::Race(point) => return fives().take(1).chain([point]).collect(),
            // Nothing saves it, but a block is what anyone would try.
            Duty::Lose if !self.layout.game.last_turn => {
                self.points_of(self.mover.other(), Threat::Five).collect()
            }
            Duty::Lose | Duty::Flee => self.escapes(),
            Duty::Free => self.candidates(),
        };
        let legal =
            |moves| Order::of(self, &moves).map(|it| it.0).filter(|&it| !self.is_forbidden(it));
        let threats = self.threats.fours[self.mover.other().index()];
        let choices =
            [moves, threats, self.vacant].into_iter().map(|it| legal(it).collect::<Vec<_>>());
        choices.into_iter().find(|moves| !moves.is_empty()).unwrap_or_default()
    }
}
