//! The games that tests are played on.

use ludoteca_core::{Game, Listed, Notation, Seed, Settings, Spec};

use crate::{Gomoku, Position};

pub fn game(items: &str) -> Gomoku {
    let spec = Spec::parse(&format!("gomoku:{items}")).unwrap();
    Gomoku::configure(&Settings::resolve(Gomoku::DECLARATION, &spec).unwrap()).unwrap()
}

/// Each rule, with and without wrapping, on boards from the smallest to the longest.
pub fn every_kind_of_game() -> impl Iterator<Item = Gomoku> {
    let rules = [
        "",
        "rule=exact",
        "rule=renju",
        "rule=caro",
        "rule=freestyle-caro",
        "wrap=true",
        "wrap=true,rule=exact",
        "wrap=true,rule=caro",
    ];
    let sizes = ["5", "6x5", "6", "7", "8", "9", "32x6", "5x32"];
    sizes.into_iter().flat_map(move |size| rules.map(|rules| game(&format!("size={size},{rules}"))))
}

pub fn after(game: &Gomoku, moves: &str) -> Position {
    let mut position = game.start(Seed(0));
    for text in moves.split_whitespace() {
        let square = game.parse_move(&position, text).unwrap();
        game.play(&mut position, square);
    }
    position
}
