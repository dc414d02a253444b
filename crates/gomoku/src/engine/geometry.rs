//! The points of a board as indices, and the neighbours of each. No other part of the engine knows
//! about edges or wrapping.

use ludoteca_core::{Seat, Size, Square};

use super::shapes::{self, EMPTY_HALF, HALF_KEYS, LineTable, RING};
use super::threats::{self, CodeTable};
use crate::Gomoku;
use crate::lines::DIRECTIONS;
use crate::rules::Rule;

/// The number of points on the largest board.
pub const POINTS: usize = 1024;

/// A point's index, in row-major order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point(pub u16);

impl Point {
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % POINTS
    }
}

/// A set of points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet([u64; POINTS / 64]);

impl PointSet {
    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.0 % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn toggle_if(&mut self, point: Point, condition: bool) {
        self.0[point.index() / 64] ^= u64::from(condition) << (point.0 % 64);
    }

    #[inline(always)]
    pub fn set(&mut self, point: Point, is_member: bool) {
        self.toggle_if(point, is_member != self.contains(point));
    }

    #[inline(always)]
    pub fn and(&self, other: &PointSet) -> PointSet {
        PointSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    pub fn or(&self, other: &PointSet) -> PointSet {
        PointSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// The points of the set, in order of index.
    #[inline(always)]
    pub fn iter(&self, geometry: &Geometry) -> impl Iterator<Item = Point> + use<'_> {
        let (words, mut word, mut bits) = (geometry.words, 0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0[..words].get(word)?;
            }
            let point = Point(64 * word as u16 + bits.trailing_zeros() as u16);
            bits &= bits - 1;
            Some(point)
        })
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        let mut set = PointSet::default();
        points.into_iter().for_each(|point| set.set(point, true));
        set
    }
}

/// The neighbours of one point.
pub struct Neighbourhood {
    /// Eight neighbours in each direction: one to four steps back, and then one to four ahead. A
    /// stone on this point adds `shapes::STONE[n % 8]` to the line key of neighbour `n`. Entries
    /// that are off the board are meaningless.
    pub rays: [Point; 32],
    /// The points five steps back and ahead in each direction.
    pub far: [Option<Point>; 8],
    /// The points of `rays` that are on the board.
    pub in_line: PointSet,
    /// The points that become candidate moves when a stone is here: up to two steps away in any
    /// direction, or three along a line.
    pub near: PointSet,
    /// Its line keys on the empty board.
    pub keys: [u32; 4],
}

/// The lookup tables for one size of board and one set of rules.
pub struct Geometry {
    pub game: Gomoku,
    pub line_table: &'static LineTable,
    pub codes: [&'static CodeTable; 2],
    pub neighbourhoods: Vec<Neighbourhood>,
    words: usize,
}

fn point_of(size: Size, square: Square) -> Point {
    Point(u16::from(square.row) * u16::from(size.width) + u16::from(square.column))
}

impl Neighbourhood {
    fn new(game: &Gomoku, square: Square) -> Neighbourhood {
        let size = game.size;
        let at = |by| game.step(square, by).map(|square| point_of(size, square));
        let along = |direction: usize, steps: i32| {
            at((DIRECTIONS[direction].0 * steps, DIRECTIONS[direction].1 * steps))
        };
        let rays: [_; 32] =
            std::array::from_fn(|n| along(n / 8, [-1, -2, -3, -4, 1, 2, 3, 4][n % 8]));
        let key = |direction: usize| {
            let half = |from: usize| {
                EMPTY_HALF[rays[8 * direction + from..][..4].iter().flatten().count()]
            };
            let is_ring = along(direction, 5) == at((0, 0));
            half(4) + HALF_KEYS as u32 * half(0) + RING * u32::from(is_ring)
        };
        let block = (0..25).map(|n| at((n / 5 - 2, n % 5 - 2)));
        Neighbourhood {
            rays: rays.map(Option::unwrap_or_default),
            far: std::array::from_fn(|n| along(n / 2, [-5, 5][n % 2])),
            in_line: rays.into_iter().flatten().collect(),
            near: block.chain(rays.into_iter().skip(2).step_by(4)).flatten().collect(),
            keys: std::array::from_fn(key),
        }
    }
}

impl Geometry {
    pub fn new(game: &Gomoku) -> Geometry {
        let Size { width, height } = game.size;
        let squares = (0..height).flat_map(|row| (0..width).map(move |it| Square::new(it, row)));
        Geometry {
            game: game.clone(),
            line_table: shapes::line_table(game.rule),
            codes: [game.rule == Rule::Renju, false].map(threats::codes),
            neighbourhoods: squares.map(|square| Neighbourhood::new(game, square)).collect(),
            words: game.size.area().div_ceil(64),
        }
    }

    /// The number of points.
    #[inline(always)]
    pub fn area(&self) -> usize {
        self.neighbourhoods.len()
    }

    pub fn point(&self, square: Square) -> Point {
        point_of(self.game.size, square)
    }

    pub fn square(&self, point: Point) -> Square {
        let width = u16::from(self.game.size.width);
        Square::new((point.0 % width) as u8, (point.0 / width) as u8)
    }

    /// Whether renju forbids some moves to `seat`.
    #[inline(always)]
    pub fn has_fouls(&self, seat: Seat) -> bool {
        self.game.rule == Rule::Renju && seat == Seat::FIRST
    }

    /// Whether every vacant point may be played, the first five ends the game, a four has only one
    /// block, and two fours never need the same point, as they can on a small torus.
    #[inline(always)]
    pub fn has_simple_rules(&self) -> bool {
        let Gomoku { size, rule, wrap, last_turn } = self.game;
        matches!(rule, Rule::Freestyle | Rule::Exact)
            && !last_turn
            && (!wrap || size.width.min(size.height) > 8)
    }
}
