//! What the threats on the board leave to the side to move.

use ludoteca_core::Seat;

use super::board::Board;
use super::layout::{Point, Points};
use super::shapes::{STONE, Shape};
use super::threats::{Counts, Threat};
use crate::renju;

/// What fives, and points that make five, require of the side to move. It is exact under every rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// It wins here.
    Win(Point),
    /// The other side's next move wins.
    Lose,
    /// It can do no better than draw.
    Draw,
    /// Any move but this one loses at once.
    Block(Point),
    /// Under `last-turn`, Black can draw with a five, or block here and play on.
    Race(Point),
    /// Under `last-turn`, White faces a five, which it may meet with a four of its own.
    Flee,
    /// Neither side can make five.
    Free,
}

impl Board<'_> {
    /// The threats of the side to move, and of the other.
    #[inline(always)]
    pub fn counts(&self) -> [Counts; 2] {
        let side = self.mover.index() & 1;
        [self.threats.counts[side], self.threats.counts[1 - side]]
    }

    #[inline(always)]
    pub fn makes(&self, seat: Seat, point: Point, least: Threat) -> bool {
        self.cell(point).codes[seat.index() & 1].makes(least)
    }

    /// The points where `seat` makes at least this, which is a four or more.
    #[inline(always)]
    pub fn points_of(&self, seat: Seat, least: Threat) -> impl Iterator<Item = Point> {
        let fours = self.threats.fours[seat.index() & 1].iter(self.layout);
        fours.filter(move |&point| self.makes(seat, point, least))
    }

    #[inline(always)]
    fn is_forbidden_to(&self, seat: Seat, point: Point) -> bool {
        self.layout.binds(seat) && self.is_foul(point)
    }

    /// Whether the side to move may not play this vacant point.
    #[inline(always)]
    pub fn is_forbidden(&self, point: Point) -> bool {
        self.is_forbidden_to(self.mover, point)
    }

    fn is_foul(&self, point: Point) -> bool {
        let is_long =
            |way: u16| self.cell(point).shapes[0] >> (4 * way) & 15 == Shape::Overline as u16;
        let (size, square) = (self.layout.game.size, self.layout.square(point));
        (self.makes(Seat::FIRST, point, Threat::DoubleThree) || (0..4).any(is_long))
            && renju::foul(size, self.stones.each_ref(), square).is_some()
    }

    #[inline(always)]
    fn is_stuck(&self) -> bool {
        self.room == 0
            || self.layout.binds(self.mover)
                && self.vacant.iter(self.layout).all(|it| self.is_foul(it))
    }

    #[inline(always)]
    pub fn duty(&self) -> Duty {
        match self.counts().map(|counts| counts.of(Threat::Five)) {
            _ if self.is_stuck() => Duty::Draw,
            [0, 0] => Duty::Free,
            fives => self.duty_at_fives(fives),
        }
    }

    fn duty_at_fives(&self, fives: [u16; 2]) -> Duty {
        let (mover, last_turn) = (self.mover, self.layout.game.last_turn);
        let five = |seat| self.points_of(seat, Threat::Five).next().expect("it was counted");
        match fives {
            [(1..), (1..)] if last_turn && mover == Seat::FIRST => match five(mover.other()) {
                _ if fives[1] > 1 => Duty::Draw,
                point if self.makes(mover, point, Threat::Five) => Duty::Win(point),
                point if self.is_forbidden(point) => Duty::Draw,
                point => Duty::Race(point),
            },
            [(1..), _] => Duty::Win(five(mover)),
            _ if last_turn && mover == Seat::SECOND && self.counts()[0].reach(Threat::Four) => {
                Duty::Flee
            }
            [_, 1] => match five(mover.other()) {
                point if self.is_forbidden(point) => Duty::Lose,
                point => Duty::Block(point),
            },
            _ => Duty::Lose,
        }
    }

    /// `point`, and the points that would make five for `seat` after its stone there.
    pub fn with_completions(&self, seat: Seat, point: Point) -> Points {
        let (cell, rays) = (self.cell(point), &self.layout.around[point.index()].rays);
        let shape = |key| self.layout.read(key).shapes >> (4 * seat.0) & 15;
        let mut points = Points::from_iter([point]);
        for (way, &key) in
            cell.keys.iter().enumerate().filter(|it| shape(*it.1) >= Shape::Four as u8)
        {
            for n in (0..8).filter(|n| self.layout.read(key).vacant >> n & 1 == 1) {
                let (end, key) =
                    (rays[8 * way + (n ^ 4)], key + (u32::from(seat.0) + 1) * STONE[n]);
                points.toggle_if(end, shape(key) == Shape::Five as u8 && !points.contains(end));
            }
        }
        points
    }

    /// If the other side threatens an open four: the moves that may stop it, and one's own fours.
    pub fn defences(&self) -> Option<Points> {
        if !self.counts()[1].reach(Threat::OpenFour) {
            return None;
        }
        let other = self.mover.other();
        let threats = self.points_of(other, Threat::OpenFour);
        let threats = threats.filter(|&point| !self.is_forbidden_to(other, point));
        let stops = threats.map(|it| self.with_completions(other, it)).reduce(|a, b| a.and(&b))?;
        Some(stops.or(&self.threats.fours[self.mover.index() & 1]))
    }

    /// The moves of [`Duty::Flee`].
    pub fn escapes(&self) -> Points {
        let blocks: Points = self.points_of(self.mover.other(), Threat::Five).collect();
        blocks.or(&self.threats.fours[self.mover.index() & 1])
    }

    /// The moves that are worth trying where the duty is [`Duty::Free`]. Some may be forbidden.
    #[inline(always)]
    pub fn candidates(&self) -> Points {
        self.defences().unwrap_or_else(|| self.survey.near.and(&self.vacant))
    }
}
