//! Snort: the book that solves Cats and Dogs, and the weights that steer the solver.

mod book;
mod check;
mod checkpoints;
mod tune;

use ludoteca_core::{Game, Seed};
use ludoteca_snort::{Move, Position, Snort};

pub use self::book::MakeBook;
pub use self::check::CheckBook;
pub use self::tune::Tune;

fn after(game: &Snort, mut position: Position, mv: Move) -> Position {
    game.play(&mut position, mv);
    position
}

fn position_after(game: &Snort, moves: &[Move]) -> Position {
    moves.iter().fold(game.start(Seed(0)), |it, &mv| after(game, it, mv))
}

fn legal_moves(game: &Snort, position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    game.legal(position, &mut moves);
    moves
}

/// The legal moves, without those that lead to a mirror image of an earlier one's position.
fn distinct_moves(game: &Snort, position: &Position) -> Vec<Move> {
    let mut seen = Vec::new();
    let is_new = |&mv: &Move| {
        let next = after(game, *position, mv);
        let is_new = !seen.contains(&next);
        seen.extend(ludoteca_core::Symmetry::all(game.size()).map(|it| game.mirrored(&next, it)));
        is_new
    };
    legal_moves(game, position).into_iter().filter(is_new).collect()
}
