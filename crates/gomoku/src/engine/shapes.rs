//! What a stone on a vacant point would make along one line, looked up by that line's key.
//!
//! A key is a sum, so a new stone only adds a constant to it. Its low 14 bits are two halves, each for
//! the four points on one side: a digit in base three for each, on top of a number that says how many
//! of them are on the board. Above those is the plane: the two fifth points, where six in a row do not
//! win; or [`RING`].

use std::collections::HashMap;
use std::sync::OnceLock;

use ludoteca_core::Seat;

use crate::rules::Rule;

/// The values of half a key.
pub const HALVES: usize = 121;
/// The keys of one plane that are in use.
pub const KEYS: usize = HALVES * HALVES;
/// The step from one plane to the next.
pub const PLANE: u32 = 1 << 14;
/// The plane of a line that closes on itself after five points.
pub const RING: u32 = 9 * PLANE;
/// Half a key without stones, by its number of points on the board.
pub const BLANK: [u32; 5] = [0, 1, 4, 13, 40];
/// What Black's stone adds to a key from each of a point's neighbours: from one to four steps ahead,
/// and then back. White's adds twice that.
pub const STONE: [u32; 8] = [1, 3, 9, 27, 121, 3 * 121, 9 * 121, 27 * 121];
/// The same from five steps ahead and back.
pub const FAR_STONE: [u32; 2] = [PLANE, 3 * PLANE];

/// A row, by what one more stone can make of it. An open one can become an open four, and a wide or
/// rich one can grow in more ways than the plain one before it.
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

/// What a key says.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// Black's shape in the low four bits, and White's in the high.
    pub shapes: u8,
    /// A bit for each vacant neighbour, in the order of [`STONE`].
    pub vacant: u8,
}

/// The reading of every key.
pub type Readings = [Reading; 16 * PLANE as usize];

/// The points of half a key from the nearest on: 0 if vacant, or else 1 more than the owner's seat.
pub fn digits(half: usize) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
    let points = BLANK.iter().rposition(|&blank| blank as usize <= half).expect("the first is 0");
    (0..points).map(move |at| (half - BLANK[points] as usize) / STONE[at] as usize % 3)
}

/// The key of the same line with the colours exchanged.
pub fn exchanged(key: usize) -> usize {
    let half = |half| {
        let stones = digits(half).rev().fold(0, |sum, digit| 3 * sum + [0, 2, 1][digit]);
        BLANK[digits(half).len()] as usize + stones
    };
    half(key % HALVES) + HALVES * half(key / HALVES)
}

/// Whether a key of the first plane has no stone.
#[inline]
pub fn is_blank(key: usize) -> bool {
    [key % HALVES, key / HALVES].iter().all(|&half| BLANK.contains(&(half as u32)))
}

/// One side's part of a line of eleven points, up to whatever blocks it, with the new stone in the middle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Row {
    own: u32,
    vacant: u32,
    is_exact: bool,
}

impl Row {
    fn shape(self, known: &mut HashMap<Row, Shape>) -> Shape {
        use Shape::*;
        match (self.own >> 5).trailing_ones() + (self.own << 27).leading_ones() {
            6.. if self.is_exact => return Overline,
            5.. => return Five,
            _ if known.contains_key(&self) => return known[&self],
            _ => {}
        }
        let mut ways = [0; SHAPES];
        for point in (1..10).map(|at| 1 << at).filter(|point| self.vacant & point != 0) {
            let next = Row { own: self.own | point, vacant: self.vacant ^ point, ..self };
            ways[next.shape(known) as usize] += 1;
        }
        let ways = |from: Shape| ways[from as usize..].iter().sum::<u32>();
        let ladder = [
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
        let rung = ladder.into_iter().find(|&(next, least, _)| ways(next) >= least);
        *known.entry(self).or_insert(rung.map_or(Dead, |(.., shape)| shape))
    }
}

/// A seat's own and vacant points in half a line, the nearest lowest, up to whatever blocks it.
fn reach(half: usize, far: usize, seat: Seat) -> [u32; 2] {
    let points = digits(half).chain((digits(half).len() == 4).then_some(far));
    let open = points.take_while(|&digit| digit != 2 - seat.index()).enumerate();
    open.fold([0, 0], |[own, vacant], (at, digit)| match digit {
        0 => [own, vacant | (1 << at & 15)],
        _ => [own | 1 << at, vacant],
    })
}

fn read_plane(readings: &mut [Reading], plane: usize, rule: Rule, known: &mut HashMap<Row, Shape>) {
    for seat in Seat::all(2) {
        let reaches = |far| (0..HALVES).map(|half| reach(half, far, seat)).collect::<Vec<_>>();
        let (aheads, backs) = (reaches(plane % 3), reaches(plane / 3 % 3));
        for (key, reading) in readings[..KEYS].iter_mut().enumerate() {
            let (ahead, back) = (aheads[key % HALVES], backs[key / HALVES]);
            let [own, vacant] = [0, 1].map(|it| ahead[it] << 6 | back[it].reverse_bits() >> 27);
            let shape = if plane as u32 * PLANE != RING {
                Row { own: own | 1 << 5, vacant, is_exact: rule.is_exact_for(seat) }.shape(known)
            } else if (ahead[0] | ahead[1]) == 15 {
                [Shape::One, Shape::Two, Shape::Three, Shape::Four, Shape::Five]
                    [ahead[0].count_ones() as usize]
            } else {
                Shape::Dead
            };
            reading.shapes |= (shape as u8) << (4 * seat.0);
        }
    }
    let vacant = |half| digits(half).rev().fold(0, |bits, digit| bits << 1 | u8::from(digit == 0));
    let vacant: Vec<u8> = (0..HALVES).map(vacant).collect();
    for (key, reading) in readings[..KEYS].iter_mut().enumerate() {
        reading.vacant = vacant[key % HALVES] | vacant[key / HALVES] << 4;
    }
}

/// The readings under `rule`, which are worked out when first asked for.
pub fn readings(rule: Rule) -> &'static Readings {
    static TABLES: [OnceLock<Box<Readings>>; 3] = [const { OnceLock::new() }; 3];
    TABLES[rule as usize].get_or_init(|| {
        let (mut table, mut known) =
            (vec![Reading::default(); 16 * PLANE as usize], HashMap::new());
        for (plane, readings) in table.chunks_mut(PLANE as usize).enumerate().take(10) {
            if rule != Rule::Freestyle || [0, RING].contains(&(plane as u32 * PLANE)) {
                read_plane(readings, plane, rule, &mut known);
            }
        }
        table.try_into().ok().expect("sixteen planes")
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
            let key = BLANK[4] * 122 + near.map(|(digit, stone)| digit * stone).sum::<u32>();
            let far = digit(10) * FAR_STONE[0] + digit(0) * FAR_STONE[1];
            let shape = |rule, key: u32| readings(rule)[key as usize].shapes;
            assert_eq!(shape(Rule::Freestyle, key) & 15, free as u8, "{line}");
            assert_eq!(shape(Rule::Exact, key + far) & 15, exact as u8, "{line}");
            assert_eq!(shape(Rule::Freestyle, exchanged(key as usize) as u32) >> 4, free as u8);
        }
    }
}
