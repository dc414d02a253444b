//! The three stones that `master` proposes in swap2 on the usual board. A player who chooses a colour
//! searches one position, and a proposer must search many, so only preparation makes the two equal.

use std::sync::LazyLock;

use ludoteca_core::{Rng, Size, Square, Symmetry};

use crate::competition::opening_rule::OpeningRule;
use crate::competition::{BLACK, CompetitionGomoku, Stage, State, WHITE};
use crate::rules::Rule;

const SIZE: Size = Size::new(15, 15);

/// The output of `ludoteca-train gomoku-swap2`, in every symmetry.
static BOOK: LazyLock<Vec<[Square; 3]>> = LazyLock::new(|| {
    let opening = |line: &str| {
        let squares = line.split(' ').map(|text| Square::parse(text, SIZE).expect("it is a point"));
        <[Square; 3]>::try_from(squares.collect::<Vec<_>>()).expect("there are three")
    };
    let openings = include_str!("../../../swap2.txt").lines().map(opening);
    openings
        .flat_map(|stones| Symmetry::all(SIZE).map(move |it| stones.map(|at| it.apply(at))))
        .collect()
});

/// The next stone of an opening that begins with those on the board, if the book has one.
pub fn next_stone(game: &CompetitionGomoku, state: &State, rng: &mut Rng) -> Option<Square> {
    let (gomoku, stones) = (&game.gomoku, game.stones(state));
    let is_usual =
        gomoku.size == SIZE && matches!(gomoku.rule, Rule::Freestyle | Rule::Exact) && !gomoku.wrap;
    (is_usual && game.opening == OpeningRule::Swap2 && state.stage == Stage::Place && stones < 3)
        .then_some(())?;
    let fits = |opening: &&[Square; 3]| {
        opening
            .iter()
            .zip([BLACK, WHITE])
            .take(stones)
            .all(|(&at, colour)| state.position.owner(at) == Some(colour))
    };
    let next: Vec<Square> = BOOK.iter().filter(fits).map(|it| it[stones]).collect();
    (!next.is_empty()).then(|| rng.pick(&next))
}
