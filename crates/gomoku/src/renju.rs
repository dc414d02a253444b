//! The points that renju forbids to Black.

use ludoteca_core::{Size, Square};
use serde::{Deserialize, Serialize};

use crate::lines::{DIRECTIONS, Lines};

/// Why a point is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once.
    DoubleFour,
    /// Two open threes at once.
    DoubleThree,
}

/// The index of the point in question, in a line of eleven points.
const MIDDLE: u32 = 5;

/// The length of the unbroken row through the middle of `line`.
fn run(line: u32) -> u32 {
    (line >> MIDDLE).trailing_ones() + (line << (32 - MIDDLE)).leading_ones()
}

/// The points of `vacant` that make exactly five through the middle of `line`.
fn fives(line: u32, vacant: u32) -> u32 {
    (1..10).map(|place| vacant & 1 << place).filter(|point| run(line | point) == 5).sum()
}

/// Whether the points that make five are the two ends of one row of four.
fn is_open_four(fives: u32) -> bool {
    fives & fives >> 5 != 0
}

/// Why Black may not play the vacant `square`, if that is so.
pub fn foul(size: Size, [black, white]: [&Lines; 2], square: Square) -> Option<Foul> {
    let lines = black.around(square).map(|line| line | 1 << MIDDLE);
    let others = lines.map(|line| line.count_ones() - 1);
    if others.iter().sum::<u32>() < 4 || lines.iter().any(|&line| run(line) == 5) {
        return None;
    }
    if lines.iter().any(|&line| run(line) > 5) {
        return Some(Foul::Overline);
    }
    let point = |direction: usize, place: u32| {
        let steps = place as i32 - MIDDLE as i32;
        size.step(square, (DIRECTIONS[direction].0 * steps, DIRECTIONS[direction].1 * steps))
    };
    let (blocked, mut fours, mut threes) = (white.around(square), 0, [0; 4]);
    for direction in (0..4).filter(|&direction| others[direction] >= 2) {
        let on_board: u32 =
            (1..10).filter(|&at| point(direction, at).is_some()).map(|at| 1 << at).sum();
        let (line, vacant) =
            (lines[direction], on_board & !(lines[direction] | blocked[direction]));
        let ends = fives(line, vacant);
        fours += if is_open_four(ends) { 1 } else { ends.count_ones() };
        let opens = |&point: &u32| ends == 0 && is_open_four(fives(line | point, vacant & !point));
        threes[direction] = (1..10).map(|place| vacant & 1 << place).filter(opens).sum();
    }
    if fours >= 2 {
        return Some(Foul::DoubleFour);
    }
    if threes.iter().filter(|&&points| points != 0).count() < 2 {
        return None;
    }

    // A three counts only if some legal move turns it into an open four without making a five.
    let mut black = black.clone();
    black.toggle(square);
    let is_allowed = |next: Square| {
        black.around(next).iter().all(|line| run(line | 1 << MIDDLE) != 5)
            && foul(size, [&black, white], next).is_none()
    };
    let is_real = |&direction: &usize| {
        let places = (1..10).filter(|place| threes[direction] >> place & 1 == 1);
        places.filter_map(|place| point(direction, place)).any(is_allowed)
    };
    (0..4).filter(is_real).nth(1).map(|_| Foul::DoubleThree)
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Seat, Seed};

    use super::*;
    use crate::testing::game;

    #[test]
    fn a_point_is_forbidden_only_by_real_threes_fours_and_overlines_and_never_if_it_makes_five() {
        let game = game("rule=renju");
        for (black, white, expected) in [
            ("f8 g8 h6 h7", "", Some(Foul::DoubleThree)),
            ("f8 g8 h6 h7", "e8", None),
            ("f8 g8 h6 h7", "d8 j8", None),
            ("e8 f8 g8 h6 h7", "d8", None),
            ("e8 f8 g8 h5 h6 h7", "d8 h4", Some(Foul::DoubleFour)),
            ("d8 e8 g8 j8 k8", "", Some(Foul::DoubleFour)),
            ("e8 f8 g8 i8 j8", "", Some(Foul::Overline)),
            ("e8 f8 g8 i8 j8 h4 h5 h6 h7", "", None),
            // The horizontal three could become an open four only at i8, where it would make a
            // vertical overline.
            ("f8 g8 h6 h7 i3 i4 i5 i6 i7", "d8", None),
            ("f8 g8 h6 h7", "d8", Some(Foul::DoubleThree)),
        ] {
            let mut position = game.start(Seed(0));
            let square = |text| Square::parse(text, game.size).unwrap();
            for (seat, stones) in Seat::all(2).zip([black, white]) {
                stones.split_whitespace().for_each(|it| _ = position.place(seat, square(it)));
            }
            assert_eq!(game.foul(&position, square("h8")), expected, "{black} and {white}");
        }
    }
}
