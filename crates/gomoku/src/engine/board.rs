//! The search's board. For each vacant point it keeps the patterns that a stone there would make,
//! and updates them incrementally. The data of an occupied point is left unchanged, so stones must
//! be removed in the reverse order of placing them.

use ludoteca_core::{Seat, Seed};
use ludoteca_search::vectorized;

use super::accumulator::Accumulators;
use super::evaluator::Evaluator;
use super::geometry::{Geometry, POINTS, Point, PointSet};
use super::shapes::{FAR_STONE, LineInfo, STONE};
use super::threats::{PatternCode, Threat, ThreatCounts};
use crate::Position;
use crate::lines::Lines;
use crate::rules::Rule;

/// The patterns that a stone of each side would make on one point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
pub struct PointInfo {
    /// The line key in each direction.
    pub keys: [u32; 4],
    /// For each side, its shape in each direction, in four bits each.
    pub shapes: [u16; 2],
    pub codes: [PatternCode; 2],
    pub point: Point,
    /// Numbers this state of the point, for [`Accumulators`]: the point's index in the first
    /// position, and later the board's area plus the index of the [`Board::undo_log`] entry that it
    /// replaced.
    pub version: u32,
}

/// Each side's threats over all vacant points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Threats {
    pub counts: [ThreatCounts; 2],
    /// For each side, the points where it would make a four or better.
    pub fours: [PointSet; 2],
}

/// A stone, and what is needed to take it back.
#[derive(Clone, Copy)]
pub struct Placed {
    pub point: Point,
    /// The length of [`Board::undo_log`] before it was placed.
    pub log_length: usize,
    threats: Threats,
}

#[derive(Clone)]
pub struct Board<'a> {
    pub geometry: &'a Geometry,
    pub evaluator: &'a Evaluator,
    pub to_move: Seat,
    pub vacant: PointSet,
    pub vacant_count: usize,
    pub threats: Threats,
    /// The Zobrist hash of the stones and the side to move.
    pub hash: u64,
    /// The stones of each side. They are kept only under renju, to find fouls.
    pub stones: [Lines; 2],
    pub(super) point_infos: Box<[PointInfo; POINTS]>,
    /// The earlier value of each [`PointInfo`] that a move changed.
    pub(super) undo_log: Vec<PointInfo>,
    pub(super) history: Vec<Placed>,
    pub(super) accumulators: Accumulators,
}

static ZOBRIST_KEYS: std::sync::LazyLock<[[u64; 2]; POINTS]> = std::sync::LazyLock::new(|| {
    let mut rng = Seed(0).rng();
    std::array::from_fn(|_| [rng.seed().0, rng.seed().0])
});
const SIDE_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

impl Geometry {
    #[inline(always)]
    pub fn line_info(&self, key: u32) -> LineInfo {
        self.line_table[key as usize % self.line_table.len()]
    }

    /// A point's [follow-ups](LineInfo::follow_ups) for `side`, each with the shape that the two
    /// stones would make.
    #[inline(always)]
    pub fn follow_ups(&self, info: &PointInfo, side: usize) -> impl Iterator<Item = (Point, u8)> {
        let rays = &self.neighbourhoods[info.point.index()].rays;
        let [a, b, c, d] = info.keys;
        let of = |key| self.line_info(key).follow_ups[side];
        let mut bits = u32::from_le_bytes([of(a), of(b), of(c), of(d)]);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let n = std::num::NonZero::new(bits)?.trailing_zeros() as usize;
                bits &= bits - 1;
                let key = info.keys[n / 8] + (side as u32 + 1) * STONE[n % 8];
                Some((rays[n ^ 4], self.line_info(key).shapes >> (4 * side) & 15))
            },
        )
    }

    /// Recomputes a point's shapes in one direction from its line key, and then its pattern codes.
    #[inline(always)]
    fn refresh(&self, info: &mut PointInfo, direction: usize) {
        let shapes = u16::from(self.line_info(info.keys[direction]).shapes);
        for (side, shape) in [shapes & 15, shapes >> 4].into_iter().enumerate() {
            info.shapes[side] =
                info.shapes[side] & !(15 << (4 * direction)) | shape << (4 * direction);
            info.codes[side] = self.codes[side][usize::from(info.shapes[side])];
        }
    }
}

impl<'a> Board<'a> {
    pub fn new(geometry: &'a Geometry, evaluator: &'a Evaluator, position: &Position) -> Board<'a> {
        let mut point_infos = vec![PointInfo::default(); POINTS];
        for ((info, around), point) in point_infos.iter_mut().zip(&geometry.neighbourhoods).zip(0..)
        {
            (info.keys, info.point) = (around.keys, Point(point));
            (0..4).for_each(|direction| geometry.refresh(info, direction));
        }
        let mut board = Board {
            geometry,
            evaluator,
            to_move: Seat::FIRST,
            vacant: (0..geometry.area() as u16).map(Point).collect(),
            vacant_count: geometry.area(),
            threats: Threats::default(),
            hash: 0,
            stones: [Lines::EMPTY; 2],
            point_infos: point_infos.try_into().expect("an entry for each point"),
            undo_log: Vec::new(),
            history: Vec::new(),
            accumulators: Accumulators::default(),
        };
        let stones = geometry.game.size.squares().filter_map(|at| Some((at, position.owner(at)?)));
        for (square, owner) in stones {
            board.set_turn(owner);
            board.play(geometry.point(square));
        }
        board.set_turn(position.to_move);
        board.forget_history();
        board
    }

    /// Makes this the first position, from which no move can be undone.
    pub fn forget_history(&mut self) {
        self.undo_log.clear();
        self.history.clear();
        self.accumulators.clear();
        for (info, version) in self.point_infos.iter_mut().zip(0..self.geometry.area() as u32) {
            info.version = version;
        }
    }

    fn set_turn(&mut self, seat: Seat) {
        if self.to_move != seat {
            self.pass();
        }
    }

    #[inline(always)]
    pub fn info(&self, point: Point) -> &PointInfo {
        &self.point_infos[point.index()]
    }

    /// The number of stones added since the board was created.
    #[inline(always)]
    pub fn ply(&self) -> usize {
        self.history.len()
    }

    /// Gives the turn to the other side. A second pass undoes it.
    #[inline(always)]
    pub fn pass(&mut self) {
        (self.to_move, self.hash) = (self.to_move.other(), self.hash ^ SIDE_KEY);
    }

    /// Makes a move, which [`Board::undo`] undoes.
    pub fn play(&mut self, point: Point) {
        vectorized(
            #[inline(always)]
            || self.add_stone(point),
        );
    }

    #[inline(always)]
    fn toggle(&mut self, point: Point) {
        let side = self.to_move.index() & 1;
        self.vacant.toggle_if(point, true);
        self.hash ^= ZOBRIST_KEYS[point.index()][side];
        if self.geometry.game.rule == Rule::Renju {
            self.stones[side].toggle(self.geometry.square(point));
        }
    }

    #[inline(always)]
    fn add_stone(&mut self, point: Point) {
        self.history.push(Placed { point, log_length: self.undo_log.len(), threats: self.threats });
        self.toggle(point);
        let (geometry, digit, centre) =
            (self.geometry, u32::from(self.to_move.0) + 1, *self.info(point));
        let Board {
            point_infos,
            undo_log,
            threats: Threats { counts: stored_counts, fours },
            vacant,
            ..
        } = self;
        let mut counts = *stored_counts;
        for side in 0..2 {
            counts[side].0 -= centre.codes[side].count();
            fours[side].toggle_if(point, centre.codes[side].makes(Threat::Four));
        }

        let around = &geometry.neighbourhoods[point.index()];
        let sides = u32::from_le_bytes(
            centre.keys.map(|key| geometry.line_info(key).vacant.rotate_left(4)),
        );
        let mut neighbours = u64::from(sides);
        if geometry.game.rule != Rule::Freestyle {
            for (n, far) in around.far.iter().enumerate() {
                neighbours |= u64::from(far.is_some_and(|far| vacant.contains(far))) << (32 + n);
            }
        }
        while neighbours != 0 {
            let n = neighbours.trailing_zeros() as usize;
            neighbours &= neighbours - 1;
            let (point, direction, stone) = match n {
                ..32 => (around.rays[n], n / 8, STONE[n % 8]),
                _ => (around.far[n % 8].unwrap_or_default(), n % 8 / 2, FAR_STONE[n % 2]),
            };
            let info = &mut point_infos[point.index()];
            let old = *info;
            info.version = (geometry.area() + undo_log.len()) as u32;
            undo_log.push(old);
            info.keys[direction] += digit * stone;
            geometry.refresh(info, direction);
            for side in 0..2 {
                let (old, new) = (old.codes[side], info.codes[side]);
                counts[side].0 = counts[side].0 + new.count() - old.count();
                fours[side].toggle_if(point, old.makes(Threat::Four) != new.makes(Threat::Four));
            }
        }
        *stored_counts = counts;
        self.vacant_count -= 1;
        self.pass();
    }

    pub fn undo(&mut self) {
        vectorized(
            #[inline(always)]
            || {
                let &Placed { point, log_length: length, ref threats } =
                    self.history.last().expect("a stone was placed");
                self.threats = *threats;
                self.history.pop();
                self.accumulators.return_to(self.history.len());
                for old in self.undo_log[length..].iter().rev() {
                    self.point_infos[old.point.index()] = *old;
                }
                self.undo_log.truncate(length);
                self.vacant_count += 1;
                self.pass();
                self.toggle(point);
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Turn};

    use super::super::ForcedPlay;
    use super::super::shapes::{RING, digits};
    use super::*;
    use crate::lines::DIRECTIONS;
    use crate::testing::every_kind_of_game;

    /// Checks the data of each vacant point against the position, recomputing it point by point.
    fn check(board: &Board, position: &Position) {
        let (geometry, game, mut threats) =
            (board.geometry, &board.geometry.game, Threats::default());
        for point in board.vacant.iter(geometry) {
            let (square, info) = (geometry.square(point), board.info(point));
            let mut fresh = *info;
            for (direction, (right, up)) in DIRECTIONS.into_iter().enumerate() {
                let digit = |steps: i32| {
                    let by = (right * steps, up * steps);
                    let around = game.wrap.then(|| game.size.step_around(square, by));
                    let owner = position.owner(around.or(game.size.step(square, by))?);
                    Some(owner.map_or(0, |seat| seat.index() + 1))
                };
                let (near, page) =
                    (info.keys[direction] as usize % (1 << 14), info.keys[direction] >> 14);
                assert!(digits(near % 121).eq((1..5).map_while(digit)));
                assert!(digits(near / 121).eq((1..5).map_while(|steps| digit(-steps))));
                if game.rule != Rule::Freestyle && info.keys[direction] < RING {
                    assert_eq!(page as usize, digit(5).unwrap_or(0) + 3 * digit(-5).unwrap_or(0));
                }
                geometry.refresh(&mut fresh, direction);
            }
            assert_eq!(*info, fresh);
            for side in 0..2 {
                threats.counts[side].0 += info.codes[side].count();
                threats.fours[side].toggle_if(point, info.codes[side].makes(Threat::Four));
            }
            let mut next = position.clone();
            game.play(&mut next, square);
            let side = board.to_move.index();
            assert!(
                position.fives[side] || info.codes[side].makes(Threat::Five) == next.fives[side]
            );
            assert_eq!(board.is_forbidden(point), game.foul(position, square).is_some());
        }
        assert_eq!(board.threats, threats);
        check_blocks(board, position);
        let fresh = Board::new(geometry, board.evaluator, position);
        assert_eq!((board.hash, board.vacant_count), (fresh.hash, fresh.vacant_count));
    }

    /// Checks the answers to a four by trying every move and every reply.
    fn check_blocks(board: &Board, position: &Position) {
        let (geometry, game) = (board.geometry, &board.geometry.game);
        let mut blocks = match board.forced_play() {
            _ if game.turn(position).seat().is_none() => return,
            ForcedPlay::Loss => vec![],
            ForcedPlay::Block(point) => vec![point],
            ForcedPlay::EitherBlock(points) => points.to_vec(),
            _ => return,
        };
        let after = |position: &Position, square| {
            let mut next = position.clone();
            game.play(&mut next, square);
            next
        };
        let moves = |position: &Position| {
            let mut moves = Vec::new();
            game.legal(position, &mut moves);
            moves
        };
        let other = position.to_move.other().index();
        let is_safe =
            |next: Position| moves(&next).into_iter().all(|it| !after(&next, it).fives[other]);
        let safe = moves(position).into_iter().filter(|&it| is_safe(after(position, it)));
        blocks.sort_by_key(|point| point.0);
        assert_eq!(blocks, safe.map(|it| geometry.point(it)).collect::<Vec<_>>(), "{game:?}");
    }

    #[test]
    fn incremental_patterns_match_those_computed_from_scratch_on_a_torus_too() {
        let mut rng = Seed(1).rng();
        for game in every_kind_of_game() {
            let (geometry, mut positions) = (Geometry::new(&game), vec![game.start(Seed(0))]);
            let mut board = Board::new(&geometry, Evaluator::built_in(true), &positions[0]);
            for _ in 0..120 {
                let mut position = positions[board.ply()].clone();
                check(&board, &position);
                if board.ply() > 0
                    && (rng.below(6) == 0 || matches!(game.turn(&position), Turn::Over(_)))
                {
                    positions.pop();
                    board.undo();
                } else {
                    let square = game.random_move(&position, &mut rng, &mut Vec::new());
                    game.play(&mut position, square);
                    positions.push(position);
                    board.play(geometry.point(square));
                }
            }
        }
    }
}
