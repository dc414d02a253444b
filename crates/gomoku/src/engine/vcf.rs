//! Victory by continuous fours (VCF): a win in which every move makes a four, so every reply is
//! forced. A win that is found is certain. One that needs fours which make no other threat may be
//! missed.

use arrayvec::ArrayVec;

use super::board::Board;
use super::geometry::Point;
use super::tactics::ForcedPlay;
use super::threats::Threat;

/// The most stones that one search may place.
const MAX_NODES: u64 = 200;

/// A win by continuous fours.
#[derive(Clone, Copy)]
pub struct Vcf {
    pub first: Point,
    /// Its length, including the five.
    pub plies: i32,
}

impl Board<'_> {
    /// Looks for a VCF for the side to move, and adds the number of stones that it placed to
    /// `nodes`.
    #[inline(always)]
    pub fn find_vcf(&mut self, nodes: &mut u64) -> Option<Vcf> {
        if !self.counts()[0].has_at_least(Threat::FourPlus) {
            return None;
        }
        let mut placed = 0;
        let win = self.search_vcf(None, &mut placed, &mut |_| ());
        *nodes += placed;
        win
    }

    /// The moves of that VCF, up to the five. Under simple rules it may end at an open four.
    pub fn vcf_line(&mut self) -> Option<Vec<Point>> {
        let mut line = Vec::new();
        self.search_vcf(None, &mut 0, &mut |point| line.insert(0, point)).map(|_| line)
    }

    /// Each four after the first must be in line with the `last` one, or also make an open three.
    /// `visit` is called with the moves of the win in reverse order.
    fn search_vcf(
        &mut self,
        last: Option<Point>,
        placed: &mut u64,
        visit: &mut dyn FnMut(Point),
    ) -> Option<Vcf> {
        let (attacker, mut candidates) = (self.to_move, ArrayVec::<Point, 32>::new());
        let mut won = |first, plies| {
            visit(first);
            Some(Vcf { first, plies })
        };
        match self.forced_play() {
            ForcedPlay::Win(point) => return won(point, 1),
            ForcedPlay::Block(point) if self.makes(attacker, point, Threat::Four) => {
                candidates.push(point)
            }
            ForcedPlay::EitherBlock(points) => candidates
                .extend(points.into_iter().filter(|&it| self.makes(attacker, it, Threat::Four))),
            ForcedPlay::Unforced
                if self.counts()[0].has_at_least(Threat::OpenFour)
                    && self.geometry.has_simple_rules() =>
            {
                return won(self.points_of(attacker, Threat::OpenFour).next()?, 3);
            }
            ForcedPlay::Unforced if self.counts()[0].has_at_least(Threat::FourPlus) => {
                let in_line = last.map(|last| &self.geometry.neighbourhoods[last.index()].in_line);
                for point in self.points_of(attacker, Threat::FourPlus).take(candidates.capacity())
                {
                    if self.makes(attacker, point, Threat::FourThree) {
                        candidates.insert(0, point);
                    } else if in_line.is_none_or(|points| points.contains(point)) {
                        candidates.push(point);
                    }
                }
            }
            _ => return None,
        }
        for first in candidates {
            if *placed >= MAX_NODES || self.is_forbidden(first) {
                continue;
            }
            self.play(first);
            *placed += 1;
            let plies = match self.forced_play() {
                ForcedPlay::Loss => Some(3),
                ForcedPlay::Block(reply) => self.vcf_after(first, reply, placed, visit),
                ForcedPlay::EitherBlock([take, close]) => self
                    .vcf_after(first, close, placed, &mut |_| ())
                    .and_then(|plies| Some(plies.max(self.vcf_after(first, take, placed, visit)?))),
                _ => None,
            };
            self.undo();
            if let Some(plies) = plies {
                visit(first);
                return Some(Vcf { first, plies });
            }
        }
        None
    }

    /// The length of the VCF that begins with `four` and its `block`. The four is on the board.
    fn vcf_after(
        &mut self,
        four: Point,
        block: Point,
        placed: &mut u64,
        visit: &mut dyn FnMut(Point),
    ) -> Option<i32> {
        self.play(block);
        *placed += 1;
        let rest = self.search_vcf(Some(four), placed, visit).inspect(|_| visit(block));
        self.undo();
        rest.map(|rest| rest.plies + 2)
    }
}
