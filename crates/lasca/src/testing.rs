//! Positions for tests.

use ludoteca_core::{Game, Notation, Seed};

use crate::{Lasca, Position};

pub const GAME: Lasca = Lasca { single_jump: false };

pub fn after(position: &str, moves: &str) -> Position {
    let mut position = GAME.parse_position(position, Seed(0)).unwrap();
    for text in moves.split_whitespace() {
        let mv = GAME.parse_move(&position, text).unwrap();
        GAME.play(&mut position, mv);
    }
    position
}

/// The positions of a random game, except the final one. Odd seeds play with single jumps.
pub fn random_game(seed: u64) -> (Lasca, Vec<Position>) {
    let (game, mut rng) = (Lasca { single_jump: seed % 2 == 1 }, Seed(seed).rng());
    let (mut position, mut all) = (game.start(Seed(0)), Vec::new());
    while game.turn(&position).seat().is_some() {
        all.push(position.clone());
        let mv = game.random_move(&position, &mut rng, &mut Vec::new());
        game.play(&mut position, mv);
    }
    (game, all)
}
