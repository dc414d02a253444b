//! The search's board. For each vacant point it keeps the patterns that a stone there would make,
//! and updates them incrementally. The data of an occupied point is left unchanged, so stones must
//! be removed in the reverse order of placing them.

use ludoteca_core::{Seat, Seed};
use ludoteca_search::vectorized;

use super::evaluator::{Accumulator, Evaluator};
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
    point: Point,
}

/// Each side's threats over all vacant points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Threats {
    pub counts: [ThreatCounts; 2],
    /// For each side, the points where it would make a four or better.
    pub fours: [PointSet; 2],
}

/// The state that evaluation and move generation need. A VCF search does not update it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EvalState {
    pub accumulator: Accumulator,
    /// The points that are near a stone.
    pub near: PointSet,
}

#[derive(Clone)]
pub struct Board<'a> {
    pub geometry: &'a Geometry,
    pub evaluator: &'a Evaluator,
    pub to_move: Seat,
    pub vacant: PointSet,
    pub vacant_count: usize,
    pub threats: Threats,
    pub eval_state: EvalState,
    /// The Zobrist hash of the stones and the side to move.
    pub hash: u64,
    /// The stones of each side. They are kept only under renju, to find fouls.
    pub stones: [Lines; 2],
    point_infos: Box<[PointInfo; POINTS]>,
    /// The earlier value of each [`PointInfo`] that a move changed.
    undo_log: Vec<PointInfo>,
    /// For each stone: its point, and the length of `undo_log` and the threats before it was
    /// placed.
    history: Vec<(Point, usize, Threats)>,
    eval_states: Vec<EvalState>,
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
            vacant: (0..geometry.neighbourhoods.len() as u16).map(Point).collect(),
            vacant_count: geometry.neighbourhoods.len(),
            threats: Threats::default(),
            eval_state: EvalState::default(),
            hash: 0,
            stones: [Lines::EMPTY; 2],
            point_infos: point_infos.try_into().expect("an entry for each point"),
            undo_log: Vec::new(),
            history: Vec::new(),
            eval_states: Vec::new(),
        };
        let stones = geometry.game.size.squares().filter_map(|at| Some((at, position.owner(at)?)));
        for (square, owner) in stones {
            board.set_turn(owner);
            board.play(geometry.point(square));
        }
        board.set_turn(position.to_move);
        board.undo_log.clear();
        board.history.clear();
        board.eval_states.clear();
        board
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
            || {
                self.eval_states.push(self.eval_state);
                self.eval_state.near =
                    self.eval_state.near.or(&self.geometry.neighbourhoods[point.index()].near);
                let mut delta = self.evaluator.delta_of_removing(self.info(point));
                let evaluator = self.evaluator;
                self.add_stone(
                    point,
                    #[inline(always)]
                    |old, new, direction| evaluator.add_delta(&mut delta, old, new, direction),
                );
                self.eval_state.accumulator.apply(&delta);
            },
        );
    }

    pub fn undo(&mut self) {
        self.undo_without_eval();
        self.eval_state = self.eval_states.pop().expect("a move was played");
    }

    /// Makes a move without updating [`EvalState`], which is faster. [`Board::undo_without_eval`]
    /// undoes it.
    pub fn play_without_eval(&mut self, point: Point) {
        vectorized(
            #[inline(always)]
            || self.add_stone(point, |_, _, _| ()),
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
    fn add_stone(
        &mut self,
        point: Point,
        mut on_change: impl FnMut(&PointInfo, &PointInfo, usize),
    ) {
        self.history.push((point, self.undo_log.len(), self.threats));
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
            undo_log.push(old);
            info.keys[direction] += digit * stone;
            geometry.refresh(info, direction);
            for side in 0..2 {
                let (old, new) = (old.codes[side], info.codes[side]);
                counts[side].0 = counts[side].0 + new.count() - old.count();
                fours[side].toggle_if(point, old.makes(Threat::Four) != new.makes(Threat::Four));
            }
            on_change(&old, info, direction);
        }
        *stored_counts = counts;
        self.vacant_count -= 1;
        self.pass();
    }

    pub fn undo_without_eval(&mut self) {
        vectorized(
            #[inline(always)]
            || {
                let &(point, length, ref threats) =
                    self.history.last().expect("a stone was placed");
                self.threats = *threats;
                self.history.pop();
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
        let fresh = Board::new(geometry, board.evaluator, position);
        assert_eq!(
            (board.eval_state, board.hash, board.vacant_count),
            (fresh.eval_state, fresh.hash, fresh.vacant_count)
        );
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
