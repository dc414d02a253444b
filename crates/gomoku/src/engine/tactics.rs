//! What the threats on the board force the side to move to do.

use arrayvec::ArrayVec;
use ludoteca_core::Seat;

use super::board::Board;
use super::geometry::{Point, PointSet};
use super::shapes::{FAR_STONE, STONE, Shape};
use super::threats::{Threat, ThreatCounts};
use crate::renju;

/// What the side to move must do about points that make five. It is exact under every rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForcedPlay {
    /// It wins by playing this point.
    Win(Point),
    /// The other side's next move wins.
    Loss,
    /// It can do no better than draw.
    Draw,
    /// Every move except this one loses at once.
    Block(Point),
    /// Under caro: every move loses at once except these, which take or close the five.
    EitherBlock([Point; 2]),
    /// Under `last-turn`: Black can draw with a five, or block on this point and play on.
    DrawOrBlock(Point),
    /// Under `last-turn`: Black threatens five, and White may block or make a four of its own.
    BlockOrCounter,
    /// Neither side can make five.
    Unforced,
}

impl Board<'_> {
    /// The threats of the side to move, and of the other.
    #[inline(always)]
    pub fn counts(&self) -> [ThreatCounts; 2] {
        let side = self.to_move.index() & 1;
        [self.threats.counts[side], self.threats.counts[1 - side]]
    }

    #[inline(always)]
    pub fn makes(&self, seat: Seat, point: Point, at_least: Threat) -> bool {
        self.info(point).codes[seat.index() & 1].makes(at_least)
    }

    /// The points where `seat` makes the threat `at_least` or better. That must be a four or
    /// better.
    #[inline(always)]
    pub fn points_of(&self, seat: Seat, at_least: Threat) -> impl Iterator<Item = Point> {
        let fours = self.threats.fours[seat.index() & 1].iter(self.geometry);
        fours.filter(move |&point| self.makes(seat, point, at_least))
    }

    #[inline(always)]
    fn is_forbidden_to(&self, seat: Seat, point: Point) -> bool {
        self.geometry.has_fouls(seat) && self.is_foul(point)
    }

    /// Whether the side to move may not play this vacant point.
    #[inline(always)]
    pub fn is_forbidden(&self, point: Point) -> bool {
        self.is_forbidden_to(self.to_move, point)
    }

    fn is_foul(&self, point: Point) -> bool {
        let is_long = |direction: u16| {
            self.info(point).shapes[0] >> (4 * direction) & 15 == Shape::Overline as u16
        };
        let (size, square) = (self.geometry.game.size, self.geometry.square(point));
        (self.makes(Seat::FIRST, point, Threat::DoubleThree) || (0..4).any(is_long))
            && renju::foul(size, self.stones.each_ref(), square).is_some()
    }

    #[inline(always)]
    fn is_stuck(&self) -> bool {
        self.vacant_count == 0
            || self.geometry.has_fouls(self.to_move)
                && self.vacant.iter(self.geometry).all(|it| self.is_foul(it))
    }

    #[inline(always)]
    pub fn forced_play(&self) -> ForcedPlay {
        match self.counts().map(|counts| counts.of(Threat::Five)) {
            _ if self.is_stuck() => ForcedPlay::Draw,
            [0, 0] => ForcedPlay::Unforced,
            fives => self.forced_play_at_fives(fives),
        }
    }

    fn forced_play_at_fives(&self, fives: [u16; 2]) -> ForcedPlay {
        let (to_move, last_turn) = (self.to_move, self.geometry.game.last_turn);
        let five = |seat| self.points_of(seat, Threat::Five).next().expect("it was counted");
        match fives {
            [(1..), (1..)] if last_turn && to_move == Seat::FIRST => match five(to_move.other()) {
                _ if fives[1] > 1 => ForcedPlay::Draw,
                point if self.makes(to_move, point, Threat::Five) => ForcedPlay::Win(point),
                point if self.is_forbidden(point) => ForcedPlay::Draw,
                point => ForcedPlay::DrawOrBlock(point),
            },
            [(1..), _] => ForcedPlay::Win(five(to_move)),
            _ if last_turn
                && to_move == Seat::SECOND
                && self.counts()[0].has_at_least(Threat::Four) =>
            {
                ForcedPlay::BlockOrCounter
            }
            _ if self.geometry.game.rule.is_caro() => self.forced_play_under_caro(),
            [_, 1] => match five(to_move.other()) {
                point if self.is_forbidden(point) => ForcedPlay::Loss,
                point => ForcedPlay::Block(point),
            },
            _ => ForcedPlay::Loss,
        }
    }

    /// The vacant points up to five steps from `point` in one direction, each with what a black
    /// stone there would add to that line's key. On a small torus a point may come twice.
    fn line_neighbours(&self, point: Point, direction: usize) -> ArrayVec<(Point, u32), 10> {
        let around = &self.geometry.neighbourhoods[point.index()];
        let vacant = self.geometry.line_info(self.info(point).keys[direction]).vacant;
        let near = (0..8).filter(|n| vacant >> n & 1 == 1);
        let near = near.map(|n| (around.rays[8 * direction + (n ^ 4)], STONE[n]));
        let far = (0..2).filter_map(|n| Some((around.far[2 * direction + n]?, FAR_STONE[1 - n])));
        near.chain(far.filter(|it| it.0 != point && self.vacant.contains(it.0))).collect()
    }

    /// The directions in which a stone of `seat` on `point` makes the shape `at_least` or better.
    fn directions(&self, seat: Seat, point: Point, at_least: Shape) -> impl Iterator<Item = usize> {
        let shapes = self.info(point).shapes[seat.index() & 1];
        (0..4).filter(move |direction| shapes >> (4 * direction) & 15 >= at_least as u16)
    }

    /// What to do when only the other side can make five. Under caro a stone stops a five by
    /// taking its point, or by closing its second end.
    fn forced_play_under_caro(&self) -> ForcedPlay {
        let (other, digit) = (self.to_move.other(), u32::from(self.to_move.0) + 1);
        let mut blocks = None::<ArrayVec<Point, 2>>;
        for five in self.points_of(other, Threat::Five) {
            for direction in self.directions(other, five, Shape::Five) {
                let neighbours = self.line_neighbours(five, direction);
                let closes = |point| {
                    let stones: u32 =
                        neighbours.iter().filter(|it| it.0 == point).map(|it| it.1).sum();
                    let key = self.info(five).keys[direction] + digit * stones;
                    self.geometry.line_info(key).shapes >> (4 * other.0) & 15 != Shape::Five as u8
                };
                let all = || {
                    let end = neighbours.iter().map(|it| it.0).find(|&it| closes(it));
                    [five].into_iter().chain(end).collect()
                };
                blocks.get_or_insert_with(all).retain(|&mut it| it == five || closes(it));
            }
        }
        match blocks.unwrap_or_default()[..] {
            [point] => ForcedPlay::Block(point),
            [first, second] => ForcedPlay::EitherBlock([first, second]),
            _ => ForcedPlay::Loss,
        }
    }

    /// The points on which an enemy stone may keep `point` from making an open four for `seat`.
    fn stops(&self, seat: Seat, point: Point) -> PointSet {
        if !self.geometry.game.rule.is_caro() {
            return self.with_completions(seat, point);
        }
        let lines = self.directions(seat, point, Shape::Four);
        let in_line = lines.flat_map(|direction| self.line_neighbours(point, direction));
        in_line.map(|it| it.0).chain([point]).collect()
    }

    /// `point`, and the points that would make five for `seat` after its stone there.
    pub fn with_completions(&self, seat: Seat, point: Point) -> PointSet {
        let (info, rays) = (self.info(point), &self.geometry.neighbourhoods[point.index()].rays);
        let shape = |key| self.geometry.line_info(key).shapes >> (4 * seat.0) & 15;
        let mut points = PointSet::from_iter([point]);
        for (direction, &key) in
            info.keys.iter().enumerate().filter(|it| shape(*it.1) >= Shape::Four as u8)
        {
            for n in (0..8).filter(|n| self.geometry.line_info(key).vacant >> n & 1 == 1) {
                let (end, key) =
                    (rays[8 * direction + (n ^ 4)], key + (u32::from(seat.0) + 1) * STONE[n]);
                points.toggle_if(end, shape(key) == Shape::Five as u8 && !points.contains(end));
            }
        }
        points
    }

    /// If the other side threatens an open four: the moves that may stop it, and the fours of the
    /// side to move.
    pub fn defences(&self) -> Option<PointSet> {
        if !self.counts()[1].has_at_least(Threat::OpenFour) {
            return None;
        }
        let other = self.to_move.other();
        let threats = self.points_of(other, Threat::OpenFour);
        let threats = threats.filter(|&point| !self.is_forbidden_to(other, point));
        let stops = threats.map(|it| self.stops(other, it)).reduce(|a, b| a.and(&b))?;
        Some(stops.or(&self.threats.fours[self.to_move.index() & 1]))
    }

    /// The moves to try under [`ForcedPlay::BlockOrCounter`].
    pub fn blocks_and_counters(&self) -> PointSet {
        let blocks: PointSet = self.points_of(self.to_move.other(), Threat::Five).collect();
        blocks.or(&self.threats.fours[self.to_move.index() & 1])
    }

    /// The moves to try under [`ForcedPlay::Unforced`]. Some may be forbidden.
    #[inline(always)]
    pub fn candidates(&mut self) -> PointSet {
        self.defences().unwrap_or_else(|| self.near_points())
    }
}
