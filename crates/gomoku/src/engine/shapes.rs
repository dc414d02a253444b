//! The shape that a stone on a vacant point would make along one line, looked up by the line's key.
//!
//! A key is a sum, so a new stone only adds a constant to it. Its low 14 bits combine two half
//! keys, one for the four points on each side. A half key has a base 3 digit for each point, plus
//! an offset that tells how many of the points are on the board. The higher bits select a page of
//! the table. Under rules where an overline does not win, the page encodes the two points five
//! steps away. A line that wraps around after five points has its own page, [`RING`].

use std::collections::HashMap;
use std::sync::OnceLock;

use ludoteca_core::Seat;

use crate::rules::Rule;

/// The number of different half keys.
pub const HALF_KEYS: usize = 121;
/// The number of keys in use in one page.
pub const KEYS: usize = HALF_KEYS * HALF_KEYS;
/// The distance between two pages of the table.
pub const PAGE: u32 = 1 << 14;
/// The page of a line that wraps around after five points.
pub const RING: u32 = 9 * PAGE;
/// The half key with no stones, indexed by the number of its points that are on the board.
pub const EMPTY_HALF: [u32; 5] = [0, 1, 4, 13, 40];
/// What a black stone adds to a point's key from one to four steps ahead, and then from one to four
/// steps back. A white stone adds twice as much.
pub const STONE: [u32; 8] = [1, 3, 9, 27, 121, 3 * 121, 9 * 121, 27 * 121];
/// What a black stone adds to a point's key from five steps ahead, and from five steps back.
pub const FAR_STONE: [u32; 2] = [PAGE, 3 * PAGE];

/// A row of stones, classified by what one more stone can make of it. An open shape can grow into
/// an open four. A rich or a wide shape can grow in more ways than the shape listed before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs)]
pub enum Shape {
    Dead,
    Overline,
    One,
    OpenOne,
    Two,
    OpenTwo,
    RichTwo,
    WideTwo,
    Three,
    RichThree,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

/// The number of shapes.
pub const SHAPES: usize = Shape::Five as usize + 1;

/// What is known about a line with a given key.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct LineInfo {
    /// Black's shape in the low four bits, and White's in the high.
    pub shapes: u8,
    /// A bit for each vacant neighbour, in the order of [`STONE`].
    pub vacant: u8,
    /// For each side, those of the neighbours where a second stone would build on the first: the two
    /// together make a three where the first alone does not, or a four or five that it does not.
    pub follow_ups: [u8; 2],
}

/// The [`LineInfo`] of every key.
pub type LineTable = [LineInfo; 16 * PAGE as usize];

/// The points of a half key, nearest first: 0 if vacant, 1 for Black and 2 for White.
pub fn digits(half: usize) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
    let points =
        EMPTY_HALF.iter().rposition(|&empty| empty as usize <= half).expect("the first is 0");
    (0..points).map(move |at| (half - EMPTY_HALF[points] as usize) / STONE[at] as usize % 3)
}

/// For each key of the first page, the key of the same line with the colours exchanged.
pub fn swapped_keys() -> Vec<u16> {
    let swap = |half| {
        let stones = digits(half).rev().fold(0, |sum, digit| 3 * sum + [0, 2, 1][digit]);
        EMPTY_HALF[digits(half).len()] as u16 + stones
    };
    let halves: Vec<u16> = (0..HALF_KEYS).map(swap).collect();
    (0..KEYS)
        .map(|key| halves[key % HALF_KEYS] + HALF_KEYS as u16 * halves[key / HALF_KEYS])
        .collect()
}

/// Whether a key of the first page has no stone.
#[inline]
pub fn has_no_stones(key: usize) -> bool {
    [key % HALF_KEYS, key / HALF_KEYS].iter().all(|&half| EMPTY_HALF.contains(&(half as u32)))
}

/// One side's stones and vacant points in a line of eleven, as far as the nearest block on each
/// side. The new stone is in the middle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Row {
    own: u32,
    vacant: u32,
    /// Under caro, the enemy stones that end it.
    enemy: u32,
    is_exact: bool,
    is_caro: bool,
}

type Memo = HashMap<Row, (Shape, u8)>;

impl Row {
    fn vacant_points(self) -> impl Iterator<Item = u32> {
        (1..10).map(|at| 1 << at).filter(move |point| self.vacant & point != 0)
    }

    fn with_stone(self, point: u32) -> Row {
        Row { own: self.own | point, vacant: self.vacant ^ point, ..self }
    }

    /// The shape of the unbroken row through the middle, if it has five stones or more.
    fn finished_shape(self) -> Option<Shape> {
        let (ahead, back) = ((self.own >> 5).trailing_ones(), (self.own << 27).leading_ones());
        let ends = 1 << (5 + ahead) | 16 >> back;
        match ahead + back {
            ..5 => None,
            6.. if self.is_exact => Some(Shape::Overline),
            5 if self.enemy & ends == ends => Some(Shape::Dead),
            _ => Some(Shape::Five),
        }
    }

    /// Whether one enemy stone leaves no point that makes five.
    fn can_be_blocked(self) -> bool {
        self.vacant_points().any(|block| {
            let row = Row { vacant: self.vacant ^ block, enemy: self.enemy | block, ..self };
            row.vacant_points().all(|it| row.with_stone(it).finished_shape() != Some(Shape::Five))
        })
    }

    /// Its shape, and its [follow-ups](LineInfo::follow_ups).
    fn classify(self, memo: &mut Memo) -> (Shape, u8) {
        use Shape::*;
        let finished = self.finished_shape().map(|shape| (shape, 0));
        if let Some(known) = finished.or_else(|| memo.get(&self).copied()) {
            return known;
        }
        let next_shapes = [6, 7, 8, 9, 4, 3, 2, 1].map(|at| match self.vacant & 1 << at {
            0 => Dead,
            point => self.with_stone(point).classify(memo).0,
        });
        let mut ways = [0; SHAPES];
        next_shapes.iter().for_each(|&next| ways[next as usize] += 1);
        if self.is_caro && ways[Five as usize] > 1 && self.can_be_blocked() {
            ways[Five as usize] = 1;
        }
        let ways = |from: Shape| ways[from as usize..].iter().sum::<u32>();
        let rules = [
            (Five, 2, OpenFour),
            (Five, 1, Four),
            (OpenFour, 2, WideThree),
            (OpenFour, 1, OpenThree),
            (Four, 3, RichThree),
            (Four, 1, Three),
            (OpenThree, 4, WideTwo),
            (OpenThree, 3, RichTwo),
            (OpenThree, 1, OpenTwo),
            (Three, 1, Two),
            (OpenTwo, 1, OpenOne),
            (Two, 1, One),
        ];
        let rule = rules.into_iter().find(|&(next, min_ways, _)| ways(next) >= min_ways);
        let shape = rule.map_or(Dead, |(.., shape)| shape);
        let builds = |next| next > shape && next >= if shape < Three { Three } else { Four };
        let follow_ups =
            next_shapes.iter().rev().fold(0, |bits, &it| bits << 1 | u8::from(builds(it)));
        *memo.entry(self).or_insert((shape, follow_ups))
    }
}

/// The stones of `seat` and the vacant points in a half key, as far as the edge or the first enemy
/// stone, and that stone. The nearest point is the lowest bit.
fn open_span(half: usize, far: usize, seat: Seat) -> [u32; 3] {
    let (mut own, mut vacant) = (0, 0);
    for (at, digit) in digits(half).chain((digits(half).len() == 4).then_some(far)).enumerate() {
        match digit {
            0 => vacant |= 1 << at & 15,
            _ if digit == seat.index() + 1 => own |= 1 << at,
            _ => return [own, vacant, 1 << at],
        }
    }
    [own, vacant, 0]
}

fn fill_page(entries: &mut [LineInfo], page: usize, rule: Rule, memo: &mut Memo) {
    for seat in Seat::all(2) {
        let spans = |far| (0..HALF_KEYS).map(|half| open_span(half, far, seat)).collect::<Vec<_>>();
        let (aheads, backs) = (spans(page % 3), spans(page / 3 % 3));
        for (key, info) in entries[..KEYS].iter_mut().enumerate() {
            let (ahead, back) = (aheads[key % HALF_KEYS], backs[key / HALF_KEYS]);
            let [own, vacant, enemy] =
                [0, 1, 2].map(|it| ahead[it] << 6 | back[it].reverse_bits() >> 27);
            let (shape, follow_ups) = if page as u32 * PAGE != RING {
                let (is_exact, is_caro) = (rule.is_exact_for(seat), rule.is_caro());
                let enemy = if is_caro { enemy } else { 0 };
                Row { own: own | 1 << 5, vacant, enemy, is_exact, is_caro }.classify(memo)
            } else if (ahead[0] | ahead[1]) == 15 {
                let shapes = [Shape::One, Shape::Two, Shape::Three, Shape::Four, Shape::Five];
                (shapes[ahead[0].count_ones() as usize], 0)
            } else {
                (Shape::Dead, 0)
            };
            info.follow_ups[seat.index()] = follow_ups;
            info.shapes |= (shape as u8) << (4 * seat.0);
        }
    }
    let vacant = |half| digits(half).rev().fold(0, |bits, digit| bits << 1 | u8::from(digit == 0));
    let vacant: Vec<u8> = (0..HALF_KEYS).map(vacant).collect();
    for (key, info) in entries[..KEYS].iter_mut().enumerate() {
        info.vacant = vacant[key % HALF_KEYS] | vacant[key / HALF_KEYS] << 4;
    }
}

/// The table for `rule`, which is built on first use.
pub fn line_table(rule: Rule) -> &'static LineTable {
    static TABLES: [OnceLock<Box<LineTable>>; Rule::COUNT] =
        [const { OnceLock::new() }; Rule::COUNT];
    TABLES[rule as usize].get_or_init(|| {
        let (mut table, mut memo) = (vec![LineInfo::default(); 16 * PAGE as usize], HashMap::new());
        for (page, entries) in table.chunks_mut(PAGE as usize).enumerate().take(10) {
            if rule != Rule::Freestyle || [0, RING].contains(&(page as u32 * PAGE)) {
                fill_page(entries, page, rule, &mut memo);
            }
        }
        table.try_into().ok().expect("sixteen pages")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_named_by_what_it_can_become() {
        use Shape::*;
        for (line, free, exact, caro) in [
            ("...xx*xx...", Five, Five, Five),
            ("..oxx*xxo..", Five, Five, Dead),
            ("oxxxx*o....", Five, Five, Dead),
            ("xxxxx*.....", Five, Overline, Overline),
            ("...xx*x....", OpenFour, OpenFour, OpenFour),
            ("...xx*x.o..", OpenFour, OpenFour, Four),
            ("..x.x*x.x..", OpenFour, OpenFour, OpenFour),
            ("x.xxx*.o...", OpenFour, Four, Four),
            (".oxxx*.....", Four, Four, Four),
            (".oxxx*.o...", Four, Four, Dead),
            ("....x*x....", WideThree, WideThree, WideThree),
            ("...x.*x....", OpenThree, OpenThree, OpenThree),
            ("..o.x*x.o..", Three, Three, Dead),
            (".....*x....", WideTwo, WideTwo, WideTwo),
            ("...ox*.....", Two, Two, Two),
            (".oxxx*o....", Dead, Dead, Dead),
        ] {
            let digit = |at: usize| ".xo".find(&line[at..=at]).unwrap() as u32;
            let near = [6, 7, 8, 9, 4, 3, 2, 1].map(digit).into_iter().zip(STONE);
            let key = EMPTY_HALF[4] * 122 + near.map(|(digit, stone)| digit * stone).sum::<u32>();
            let far = digit(10) * FAR_STONE[0] + digit(0) * FAR_STONE[1];
            let shape = |rule, key: u32| line_table(rule)[key as usize].shapes;
            assert_eq!(shape(Rule::Freestyle, key) & 15, free as u8, "{line}");
            assert_eq!(shape(Rule::Exact, key + far) & 15, exact as u8, "{line}");
            assert_eq!(shape(Rule::Caro, key + far) & 15, caro as u8, "{line}");
            assert_eq!(
                shape(Rule::Freestyle, swapped_keys()[key as usize].into()) >> 4,
                free as u8
            );
        }
    }
}
