//! A board that knows what a stone would make on each vacant point, and keeps that up as stones come
//! and go. An occupied point is left as it was, so stones must go in the reverse of their order.

use ludoteca_core::{Seat, Seed};
use ludoteca_search::vectorized;

use super::judge::{Judge, Sums};
use super::layout::{Layout, POINTS, Point, Points};
use super::shapes::{FAR_STONE, Reading, STONE};
use super::threats::{Code, Counts, Threat};
use crate::Position;
use crate::lines::Lines;
use crate::rules::Rule;

/// What a stone of each side would make on one point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
pub struct Cell {
    pub keys: [u32; 4],
    /// Four bits for each direction.
    pub shapes: [u16; 2],
    pub codes: [Code; 2],
    point: Point,
}

/// Each side's threats over all vacant points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Threats {
    pub counts: [Counts; 2],
    /// Where it makes a four, or more.
    pub fours: [Points; 2],
}

/// What the search needs and a sequence of fours does not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Survey {
    pub sums: Sums,
    /// The points that are near a stone.
    pub near: Points,
}

#[derive(Clone)]
pub struct Board<'a> {
    pub layout: &'a Layout,
    pub judge: &'a Judge,
    pub mover: Seat,
    pub vacant: Points,
    pub room: usize,
    pub threats: Threats,
    pub survey: Survey,
    /// Of the stones, and the side to move.
    pub hash: u64,
    /// The stones, which are kept only under renju.
    pub stones: [Lines; 2],
    cells: Box<[Cell; POINTS]>,
    /// Each cell as it was before a change.
    log: Vec<Cell>,
    /// For each stone: its point, and the length of the log and the threats before it.
    past: Vec<(Point, usize, Threats)>,
    surveys: Vec<Survey>,
}

static HASHES: std::sync::LazyLock<[[u64; 2]; POINTS]> = std::sync::LazyLock::new(|| {
    let mut rng = Seed(0).rng();
    std::array::from_fn(|_| [rng.seed().0, rng.seed().0])
});
const TURN_HASH: u64 = 0x9e37_79b9_7f4a_7c15;

impl Layout {
    #[inline(always)]
    pub fn read(&self, key: u32) -> Reading {
        self.readings[key as usize % self.readings.len()]
    }

    /// Brings a cell's shapes in one direction, and its codes, into line with its key.
    #[inline(always)]
    fn reread(&self, cell: &mut Cell, way: usize) {
        let shapes = u16::from(self.read(cell.keys[way]).shapes);
        for (side, shape) in [shapes & 15, shapes >> 4].into_iter().enumerate() {
            cell.shapes[side] = cell.shapes[side] & !(15 << (4 * way)) | shape << (4 * way);
            cell.codes[side] = self.codes[side][usize::from(cell.shapes[side])];
        }
    }
}

impl<'a> Board<'a> {
    pub fn new(layout: &'a Layout, judge: &'a Judge, position: &Position) -> Board<'a> {
        let mut cells = vec![Cell::default(); POINTS];
        for ((cell, around), point) in cells.iter_mut().zip(&layout.around).zip(0..) {
            (cell.keys, cell.point) = (around.keys, Point(point));
            (0..4).for_each(|way| layout.reread(cell, way));
        }
        let mut board = Board {
            layout,
            judge,
            mover: Seat::FIRST,
            vacant: (0..layout.around.len() as u16).map(Point).collect(),
            room: layout.around.len(),
            threats: Threats::default(),
            survey: Survey::default(),
            hash: 0,
            stones: [Lines::EMPTY; 2],
            cells: cells.try_into().expect("a cell for each point"),
            log: Vec::new(),
            past: Vec::new(),
            surveys: Vec::new(),
        };
        let stones = layout.game.size.squares().filter_map(|at| Some((at, position.owner(at)?)));
        for (square, owner) in stones {
            board.turn_to(owner);
            board.play(layout.point(square));
        }
        board.turn_to(position.to_move);
        board.log.clear();
        board.past.clear();
        board.surveys.clear();
        board
    }

    fn turn_to(&mut self, seat: Seat) {
        if self.mover != seat {
            self.pass();
        }
    }

    #[inline(always)]
    pub fn cell(&self, point: Point) -> &Cell {
        &self.cells[point.index()]
    }

    /// The stones that have been added since it was made.
    #[inline(always)]
    pub fn ply(&self) -> usize {
        self.past.len()
    }

    /// Gives the turn to the other side. A second pass undoes it.
    #[inline(always)]
    pub fn pass(&mut self) {
        (self.mover, self.hash) = (self.mover.other(), self.hash ^ TURN_HASH);
    }

    /// Makes a move, which [`Board::take_back`] undoes.
    pub fn play(&mut self, point: Point) {
        vectorized(
            #[inline(always)]
            || {
                self.surveys.push(self.survey);
                self.survey.near = self.survey.near.or(&self.layout.around[point.index()].near);
                let mut change = self.judge.without(self.cell(point));
                let judge = self.judge;
                self.add_stone(
                    point,
                    #[inline(always)]
                    |old, new, way| judge.note(&mut change, old, new, way),
                );
                self.survey.sums.apply(&change);
            },
        );
    }

    pub fn take_back(&mut self) {
        self.lift();
        self.survey = self.surveys.pop().expect("a move was played");
    }

    /// Makes a move but leaves the survey behind, which is quicker. [`Board::lift`] undoes it.
    pub fn place(&mut self, point: Point) {
        vectorized(
            #[inline(always)]
            || self.add_stone(point, |_, _, _| ()),
        );
    }

    #[inline(always)]
    fn toggle(&mut self, point: Point) {
        let side = self.mover.index() & 1;
        self.vacant.toggle_if(point, true);
        self.hash ^= HASHES[point.index()][side];
        if self.layout.game.rule == Rule::Renju {
            self.stones[side].toggle(self.layout.square(point));
        }
    }

    #[inline(always)]
    fn add_stone(&mut self, point: Point, mut note: impl FnMut(&Cell, &Cell, usize)) {
        self.past.push((point, self.log.len(), self.threats));
        self.toggle(point);
        let (layout, digit, centre) = (self.layout, u32::from(self.mover.0) + 1, *self.cell(point));
        let Board { cells, log, threats: Threats { counts: kept, fours }, vacant, .. } = self;
        let mut counts = *kept;
        for side in 0..2 {
            counts[side].0 -= centre.codes[side].count();
            fours[side].toggle_if(point, centre.codes[side].makes(Threat::Four));
        }

        let around = &layout.around[point.index()];
        let sides =
            u32::from_le_bytes(centre.keys.map(|key| layout.read(key).vacant.rotate_left(4)));
        let mut neighbours = u64::from(sides);
        if layout.game.rule != Rule::Freestyle {
            for (n, far) in around.far.iter().enumerate() {
                neighbours |= u64::from(far.is_some_and(|far| vacant.contains(far))) << (32 + n);
            }
        }
        while neighbours != 0 {
            let n = neighbours.trailing_zeros() as usize;
            neighbours &= neighbours - 1;
            let (point, way, stone) = match n {
                ..32 => (around.rays[n], n / 8, STONE[n % 8]),
                _ => (around.far[n % 8].unwrap_or_default(), n % 8 / 2, FAR_STONE[n % 2]),
            };
            let cell = &mut cells[point.index()];
            let old = *cell;
            log.push(old);
            cell.keys[way] += digit * stone;
            layout.reread(cell, way);
            for side in 0..2 {
                let (old, new) = (old.codes[side], cell.codes[side]);
                counts[side].0 = counts[side].0 + new.count() - old.count();
                fours[side].toggle_if(point, old.makes(Threat::Four) != new.makes(Threat::Four));
            }
            note(&old, cell, way);
        }
        *kept = counts;
        self.room -= 1;
        self.pass();
    }

    pub fn lift(&mut self) {
        vectorized(
            #[inline(always)]
            || {
                let &(point, length, ref threats) = self.past.last().expect("a stone was placed");
                self.threats = *threats;
                self.past.pop();
                for old in self.log[length..].iter().rev() {
                    self.cells[old.point.index()] = *old;
                }
                self.log.truncate(length);
                self.room += 1;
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

    /// Checks each vacant cell against the position, read afresh one point at a time.
    fn check(board: &Board, position: &Position) {
        let (layout, game, mut threats) = (board.layout, &board.layout.game, Threats::default());
        for point in board.vacant.iter(layout) {
            let (square, cell) = (layout.square(point), board.cell(point));
            let mut fresh = *cell;
            for (way, (right, up)) in DIRECTIONS.into_iter().enumerate() {
                let digit = |steps: i32| {
                    let by = (right * steps, up * steps);
                    let around = game.wrap.then(|| game.size.step_around(square, by));
                    let owner = position.owner(around.or(game.size.step(square, by))?);
                    Some(owner.map_or(0, |seat| seat.index() + 1))
                };
                let (near, plane) = (cell.keys[way] as usize % (1 << 14), cell.keys[way] >> 14);
                assert!(digits(near % 121).eq((1..5).map_while(digit)));
                assert!(digits(near / 121).eq((1..5).map_while(|steps| digit(-steps))));
                if game.rule != Rule::Freestyle && cell.keys[way] < RING {
                    assert_eq!(plane as usize, digit(5).unwrap_or(0) + 3 * digit(-5).unwrap_or(0));
                }
                layout.reread(&mut fresh, way);
            }
            assert_eq!(*cell, fresh);
            for side in 0..2 {
                threats.counts[side].0 += cell.codes[side].count();
                threats.fours[side].toggle_if(point, cell.codes[side].makes(Threat::Four));
            }
            let mut next = position.clone();
            game.play(&mut next, square);
            let side = board.mover.index();
            assert!(
                position.fives[side] || cell.codes[side].makes(Threat::Five) == next.fives[side]
            );
            assert_eq!(board.is_forbidden(point), game.foul(position, square).is_some());
        }
        assert_eq!(board.threats, threats);
        let fresh = Board::new(layout, board.judge, position);
        assert_eq!((board.survey, board.hash, board.room), (fresh.survey, fresh.hash, fresh.room));
    }

    #[test]
    fn patterns_kept_up_through_moves_and_undos_equal_those_read_afresh_across_the_seam_too() {
        let mut rng = Seed(1).rng();
        for game in every_kind_of_game() {
            let (layout, mut positions) = (Layout::new(&game), vec![game.start(Seed(0))]);
            let mut board = Board::new(&layout, Judge::built_in(true), &positions[0]);
            for _ in 0..120 {
                let mut position = positions[board.ply()].clone();
                check(&board, &position);
                if board.ply() > 0
                    && (rng.below(6) == 0 || matches!(game.turn(&position), Turn::Over(_)))
                {
                    positions.pop();
                    board.take_back();
                } else {
                    let square = game.random_move(&position, &mut rng, &mut Vec::new());
                    game.play(&mut position, square);
                    positions.push(position);
                    board.play(layout.point(square));
                }
            }
        }
    }
}
