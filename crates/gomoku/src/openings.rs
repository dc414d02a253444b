//! The arena's openings: four stones near the centre, which the engine finds balanced.

use std::sync::LazyLock;

use ludoteca_core::{Rng, Size, Square};

use crate::Gomoku;
use crate::rules::Rule;

/// The sides of the square boards that have a book of openings.
pub const BOOK_SIDES: [u8; 6] = [5, 7, 9, 12, 15, 20];
/// From this side up, a torus has as much room as the largest of those.
const ROOMY_TORUS: u8 = 9;
/// The stones are at most this far from the centre, along each axis.
const REACH: u8 = 3;

/// Two black and two white stones, in the order of play.
pub type Opening = [Square; 4];

/// The openings for one rule and size.
struct Book {
    rule: Rule,
    side: u8,
    openings: Vec<Opening>,
}

/// The output of `ludoteca-train gomoku-openings`. Each book begins with a line `RULE SIDE`.
static BOOKS: LazyLock<Vec<Book>> = LazyLock::new(|| {
    let books = include_str!("../openings.txt").split("\n\n").filter_map(|book| {
        let mut lines = book.lines();
        let (rule, side) = lines.next()?.split_once(' ')?;
        let (rule, side) = (Rule::named(rule), side.parse().ok()?);
        let opening = |line: &str| {
            let squares =
                line.split(' ').map(|text| Square::parse(text, Size::new(side, side)).ok());
            squares.collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        Some(Book { rule, side, openings: lines.map(opening).collect::<Option<_>>()? })
    });
    books.collect()
});

/// Four different points near the centre.
pub fn random(size: Size, rng: &mut Rng) -> Opening {
    let mut line = Vec::new();
    while line.len() < 4 {
        let mut shift = || rng.below((2 * REACH + 1).into()) as i32 - i32::from(REACH);
        line.extend(size.step(size.centre(), (shift(), shift())).filter(|at| !line.contains(at)));
    }
    line.try_into().expect("four points")
}

/// One of the eight symmetries of a square board, by its number.
pub fn reflect(Square { column, row }: Square, side: u8, symmetry: usize) -> Square {
    let flip = |at: u8, bit: usize| if symmetry & bit == 0 { at } else { side - 1 - at };
    let (column, row) = (flip(column, 1), flip(row, 2));
    if symmetry & 4 == 0 { Square::new(column, row) } else { Square::new(row, column) }
}

/// An opening of the largest book that fits the board, in a random symmetry and centred.
pub fn pick(game: &Gomoku, rng: &mut Rng) -> Vec<Square> {
    let Size { width, height } = game.size;
    let room = match width.min(height) {
        ROOMY_TORUS.. if game.wrap => u8::MAX,
        side => side,
    };
    let rule = if game.rule.is_caro() { Rule::Caro } else { game.rule };
    let book = BOOKS.iter().rfind(|book| book.rule == rule && book.side <= room);
    let Book { side, openings, .. } = book.expect("each rule has a book for the smallest board");
    let (opening, symmetry) = (rng.pick(openings), rng.below(8));
    let centred = |square| {
        let Square { column, row } = reflect(square, *side, symmetry);
        let shift = |at: u8, length: u8| (2 * at + length - side) / 2;
        Square::new(shift(column, width), shift(row, height))
    };
    opening.map(centred).into()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ludoteca_core::{Game, Limits, Listed, Score, Seed};

    use super::*;
    use crate::testing::{every_kind_of_game, game};

    #[test]
    fn each_rule_has_a_book_for_each_side() {
        let sides: Vec<u8> = BOOKS.iter().map(|book| book.side).collect();
        assert_eq!(sides, BOOK_SIDES.repeat(4));
    }

    #[test]
    fn an_opening_is_four_points_of_any_board_and_seeds_vary_it() {
        let others = ["", "size=13x20", "size=32", "spectrum"].map(game);
        for game in every_kind_of_game().chain(others) {
            let all: HashSet<_> =
                (0..100).map(|seed| game.opening(&mut Seed(seed).rng())).collect();
            assert!(all.len() > 50, "{game:?}");
            for opening in all {
                let on_board = game.size.squares().filter(|square| opening.contains(square));
                assert_eq!((opening.len(), on_board.count()), (4, 4), "{game:?}: {opening:?}");
            }
        }
    }

    #[test]
    fn the_openings_are_far_more_even_than_random_stones_even_on_boards_without_a_book() {
        for rules in
            ["", "size=20,rule=exact", "size=19,rule=renju", "size=13,rule=caro", "wrap=true"]
        {
            let (game, mut rng) = (game(rules), Seed(1).rng());
            let lead = |opening: &[Square]| {
                let (mut bot, mut position) = (game.bot("master").unwrap(), game.start(Seed(0)));
                opening.iter().for_each(|&square| game.play(&mut position, square));
                bot.choose(&game, &position, &Limits::nodes(2_000).into());
                match bot.analysis().score {
                    Some(Score::Chance(chance)) => (chance - 0.5).abs(),
                    _ => 0.5,
                }
            };
            let picked: f32 = (0..12).map(|_| lead(&game.opening(&mut rng))).sum();
            let unpicked: f32 = (0..12).map(|_| lead(&random(game.size, &mut rng))).sum();
            assert!(picked < unpicked / 2.0, "{rules}: {picked} and {unpicked}");
        }
    }
}
