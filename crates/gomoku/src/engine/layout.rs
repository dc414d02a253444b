//! The points of a board as numbers, and the neighbours of each. Only this knows of edges and seams.

use ludoteca_core::{Seat, Size, Square};

use super::shapes::{self, BLANK, HALVES, RING, Readings};
use super::threats::{self, Codes};
use crate::Gomoku;
use crate::lines::DIRECTIONS;
use crate::rules::Rule;

/// The points of the largest board.
pub const POINTS: usize = 1024;

/// A point's number, row after row.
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
pub struct Points([u64; POINTS / 64]);

impl Points {
    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.0 % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn toggle_if(&mut self, point: Point, condition: bool) {
        self.0[point.index() / 64] ^= u64::from(condition) << (point.0 % 64);
    }

    #[inline(always)]
    pub fn and(&self, other: &Points) -> Points {
        Points(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    pub fn or(&self, other: &Points) -> Points {
        Points(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// Its points, on a board of `layout`.
    #[inline(always)]
    pub fn iter(&self, layout: &Layout) -> impl Iterator<Item = Point> + use<'_> {
        let (words, mut word, mut bits) = (layout.words, 0, self.0[0]);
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

impl FromIterator<Point> for Points {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        let mut set = Points::default();
        points.into_iter().for_each(|point| set.toggle_if(point, !set.contains(point)));
        set
    }
}

/// What lies around one point.
pub struct Around {
    /// Eight neighbours in each direction: from one to four steps back, and then ahead. So this point
    /// lies at `shapes::STONE[n]` from the nth. Those off the board mean nothing.
    pub rays: [Point; 32],
    /// The points five steps back and ahead in each direction.
    pub far: [Option<Point>; 8],
    /// The points of `rays` that are on the board.
    pub in_line: Points,
    /// The points that a stone here makes worth trying: two steps any way, and three in line.
    pub near: Points,
    /// Its keys on the empty board.
    pub keys: [u32; 4],
}

/// One board under one set of rules.
pub struct Layout {
    pub game: Gomoku,
    pub readings: &'static Readings,
    pub codes: [&'static Codes; 2],
    pub around: Vec<Around>,
    words: usize,
}

fn number(size: Size, square: Square) -> Point {
    Point(u16::from(square.row) * u16::from(size.width) + u16::from(square.column))
}

impl Around {
    fn new(game: &Gomoku, square: Square) -> Around {
        let size = game.size;
        let at = |by| {
            let around = || game.wrap.then(|| size.step_around(square, by));
            size.step(square, by).or_else(around).map(|square| number(size, square))
        };
        let along =
            |way: usize, steps: i32| at((DIRECTIONS[way].0 * steps, DIRECTIONS[way].1 * steps));
        let rays: [_; 32] =
            std::array::from_fn(|n| along(n / 8, [-1, -2, -3, -4, 1, 2, 3, 4][n % 8]));
        let key = |way: usize| {
            let half = |from: usize| BLANK[rays[8 * way + from..][..4].iter().flatten().count()];
            let is_ring = along(way, 5) == at((0, 0));
            half(4) + HALVES as u32 * half(0) + RING * u32::from(is_ring)
        };
        let block = (0..25).map(|n| at((n / 5 - 2, n % 5 - 2)));
        Around {
            rays: rays.map(Option::unwrap_or_default),
            far: std::array::from_fn(|n| along(n / 2, [-5, 5][n % 2])),
            in_line: rays.into_iter().flatten().collect(),
            near: block.chain(rays.into_iter().skip(2).step_by(4)).flatten().collect(),
            keys: std::array::from_fn(key),
        }
    }
}

impl Layout {
    pub fn new(game: &Gomoku) -> Layout {
        let Size { width, height } = game.size;
        let squares = (0..height).flat_map(|row| (0..width).map(move |it| Square::new(it, row)));
        Layout {
            game: game.clone(),
            readings: shapes::readings(game.rule),
            codes: [game.rule == Rule::Renju, false].map(threats::codes),
            around: squares.map(|square| Around::new(game, square)).collect(),
            words: game.size.area().div_ceil(64),
        }
    }

    pub fn point(&self, square: Square) -> Point {
        number(self.game.size, square)
    }

    pub fn square(&self, point: Point) -> Square {
        let width = u16::from(self.game.size.width);
        Square::new((point.0 % width) as u8, (point.0 / width) as u8)
    }

    /// Whether renju forbids some moves to `seat`.
    #[inline(always)]
    pub fn binds(&self, seat: Seat) -> bool {
        self.game.rule == Rule::Renju && seat == Seat::FIRST
    }

    /// Whether every vacant point may be played, the first five ends the game, and two fours never need
    /// the same point, as they can on a small torus.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        let Gomoku { size, rule, wrap, last_turn } = self.game;
        rule != Rule::Renju && !last_turn && (!wrap || size.width.min(size.height) > 8)
    }
}
