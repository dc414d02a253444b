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
pub struct LineInfo {
    /// Black's shape in the low four bits, and White's in the high.
    pub shapes: u8,
    /// A bit for each vacant neighbour, in the order of [`STONE`].
    pub vacant: u8,
}

/// The [`LineInfo`] of every key.
pub type LineTable = [LineInfo; 16 * PAGE as usize];

/// The points of a half key, nearest first: 0 if vacant, 1 for Black and 2 for White.
pub fn digits(half: usize) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
    let points =
        EMPTY_HALF.iter().rposition(|&empty| empty as usize <= half).expect("the first is 0");
    (0..points).map(move |at| (half - EMPTY_HALF[points] as usize) / STONE[at] as usize % 3)
}

/// The key of the same line with the colours exchanged.
pub fn swap_colours(key: usize) -> usize {
    let half = |half| {
        let stones = digits(half).rev().fold(0, |sum, digit| 3 * sum + [0, 2, 1][digit]);
        EMPTY_HALF[digits(half).len()] as usize + stones
    };
    half(key % HALF_KEYS) + HALF_KEYS * half(key / HALF_KEYS)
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
    is_exact: bool,
}

impl Row {
    fn shape(self, memo: &mut HashMap<Row, Shape>) -> Shape {
        use Shape::*;
        match (self.own >> 5).trailing_ones() + (self.own << 27).leading_ones() {
            6.. if self.is_exact => return Overline,
            5.. => return Five,
            _ if memo.contains_key(&self) => return memo[&self],
            _ => {}
        }
        let mut ways = [0; SHAPES];
        for point in (1..10).map(|at| 1 << at).filter(|point| self.vacant & point != 0) {
            let next = Row { own: self.own | point, vacant: self.vacant ^ point, ..self };
            ways[next.shape(memo) as usize] += 1;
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
        *memo.entry(self).or_insert(rule.map_or(Dead, |(.., shape)| shape))
    }
}

/// The stones of `seat` and the vacant points in a half key, as far as the first enemy stone or the
/// edge. The nearest point is the lowest bit.
fn open_span(half: usize, far: usize, seat: Seat) -> [u32; 2] {
    let points = digits(half).chain((digits(half).len() == 4).then_some(far));
    let open = points.take_while(|&digit| digit != 2 - seat.index()).enumerate();
    open.fold([0, 0], |[own, vacant], (at, digit)| match digit {
        0 => [own, vacant | (1 << at & 15)],
        _ => [own | 1 << at, vacant],
    })
}

fn fill_page(entries: &mut [LineInfo], page: usize, rule: Rule, memo: &mut HashMap<Row, Shape>) {
    for seat in Seat::all(2) {
        let spans = |far| (0..HALF_KEYS).map(|half| open_span(half, far, seat)).collect::<Vec<_>>();
        let (aheads, backs) = (spans(page % 3), spans(page / 3 % 3));
        for (key, info) in entries[..KEYS].iter_mut().enumerate() {
            let (ahead, back) = (aheads[key % HALF_KEYS], backs[key / HALF_KEYS]);
            let [own, vacant] = [0, 1].map(|it| ahead[it] << 6 | back[it].reverse_bits() >> 27);
            let shape = if page as u32 * PAGE != RING {
                Row { own: own | 1 << 5, vacant, is_exact: rule.is_exact_for(seat) }.shape(memo)
            } else if (ahead[0] | ahead[1]) == 15 {
                [Shape::One, Shape::Two, Shape::Three, Shape::Four, Shape::Five]
                    [ahead[0].count_ones() as usize]
            } else {
                Shape::Dead
            };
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
    static TABLES: [OnceLock<Box<LineTable>>; 3] = [const { OnceLock::new() }; 3];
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
        for (line, free, exact) in [
            ("...xx*xx...", Five, Five),
            ("xxxxx*.....", Five, Overline),
            ("...xx*x....", OpenFour, OpenFour),
            ("..x.x*x.x..", OpenFour, OpenFour),
            ("x.xxx*.o...", OpenFour, Four),
            (".oxxx*.....", Four, Four),
            ("....x*x....", WideThree, WideThree),
            ("...x.*x....", OpenThree, OpenThree),
            ("..o.x*x.o..", Three, Three),
            (".....*x....", WideTwo, WideTwo),
            ("...ox*.....", Two, Two),
            (".oxxx*o....", Dead, Dead),
        ] {
            let digit = |at: usize| ".xo".find(&line[at..=at]).unwrap() as u32;
            let near = [6, 7, 8, 9, 4, 3, 2, 1].map(digit).into_iter().zip(STONE);
            let key = EMPTY_HALF[4] * 122 + near.map(|(digit, stone)| digit * stone).sum::<u32>();
            let far = digit(10) * FAR_STONE[0] + digit(0) * FAR_STONE[1];
            let shape = |rule, key: u32| line_table(rule)[key as usize].shapes;
            assert_eq!(shape(Rule::Freestyle, key) & 15, free as u8, "{line}");
            assert_eq!(shape(Rule::Exact, key + far) & 15, exact as u8, "{line}");
            assert_eq!(shape(Rule::Freestyle, swap_colours(key as usize) as u32) >> 4, free as u8);
        }
    }
}
