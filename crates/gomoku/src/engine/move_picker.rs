//! Yields moves in order of policy logit. It sorts lazily, since most nodes need only a few.

use arrayvec::ArrayVec;
use ludoteca_search::vectorized;

use super::board::Board;
use super::evaluator::{POLICY_SCALE, ScoredMove};
use super::geometry::{POINTS, Point, PointSet};
use super::tactics::ForcedPlay;
use super::threats::Threat;

const POINT_BITS: u32 = POINTS.ilog2();
/// A logit that fits beside the point.
const MAX_LOGIT: i32 = i32::MAX >> (POINT_BITS + 1);

#[derive(Default)]
pub struct MovePicker {
    /// Each move's logit in the high bits, and its point in the low `POINT_BITS`.
    moves: ArrayVec<i32, POINTS>,
    best: Option<i32>,
    last: i32,
}

impl MovePicker {
    /// Scores `moves` by their policy logit plus `bonus`.
    #[inline(always)]
    pub fn fill(&mut self, board: &mut Board, moves: &PointSet, bonus: impl Fn(Point) -> i32) {
        let mut scored = ArrayVec::<_, POINTS>::new();
        for point in moves.iter(board.geometry) {
            scored.push(ScoredMove { point, logit: bonus(point) });
        }
        board.add_policy_logits(&mut scored);
        self.moves.extend(
            scored.iter().map(|it| {
                it.logit.clamp(-MAX_LOGIT, MAX_LOGIT) << POINT_BITS | i32::from(it.point.0)
            }),
        );
        self.last = i32::MAX;
    }

    pub fn of(board: &mut Board, moves: &PointSet) -> MovePicker {
        let mut picker = MovePicker::default();
        picker.fill(board, moves, |_| 0);
        picker
    }
}

impl Iterator for MovePicker {
    /// A move, and its policy gap: how far its logit trails that of the first move.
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
        let policy_logit = Some(self.last).filter(|&it| it > i32::MIN)? >> POINT_BITS;
        let gap = *self.best.get_or_insert(policy_logit) - policy_logit;
        Some((Point(self.last as u16 % POINTS as u16), gap as f32 / POLICY_SCALE))
    }
}

impl Board<'_> {
    /// The moves to search at the root, the most promising first. It is empty only if the game is
    /// over.
    pub fn root_moves(&mut self) -> Vec<Point> {
        let fives = || self.points_of(self.to_move, Threat::Five);
        let moves = match self.forced_play() {
            ForcedPlay::Win(point) | ForcedPlay::Block(point) => return vec![point],
            ForcedPlay::EitherBlock(points) => return points.to_vec(),
            ForcedPlay::Draw => return fives().take(1).collect(),
            ForcedPlay::DrawOrBlock(point) => return fives().take(1).chain([point]).collect(),
            // The game is lost, but a block is the natural move to try.
            ForcedPlay::Loss if !self.geometry.game.last_turn => {
                self.points_of(self.to_move.other(), Threat::Five).collect()
            }
            ForcedPlay::Loss | ForcedPlay::BlockOrCounter => self.blocks_and_counters(),
            ForcedPlay::Unforced => self.candidates(),
        };
        let choices = [moves, self.threats.fours[self.to_move.other().index()], self.vacant];
        let legal = |moves| -> Vec<Point> {
            let sorted = MovePicker::of(self, &moves).map(|it| it.0);
            sorted.filter(|&it| !self.is_forbidden(it)).collect()
        };
        choices.into_iter().map(legal).find(|moves| !moves.is_empty()).unwrap_or_default()
    }
}
