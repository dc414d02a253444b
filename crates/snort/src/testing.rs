//! Random positions, and a plain solver to test the fast ones against.

use std::collections::HashMap;

use ludoteca_core::{Game, Seed, Size};

use crate::board::{Board, indices};
use crate::territory::Territory;
use crate::{Position, Snort};

/// A position on a board of random size, with at most `live` live squares.
pub fn random_position(seed: u64, live: u32) -> (Snort, Position) {
    let mut rng = Seed(seed).rng();
    let game = Snort::new(Size::new(1 + rng.below(11) as u8, 2 + rng.below(6) as u8), false);
    let mut position = game.start(Seed(0));
    while Territory(position.open).live().count_ones() > live {
        match game.turn(&position).seat() {
            Some(_) => {
                let mv = game.random_move(&position, &mut rng, &mut Vec::new());
                game.play(&mut position, mv);
            }
            None => position.to_move = position.to_move.other(),
        }
    }
    (game, position)
}

/// Whether the first side, which is to move, wins with `spare` more spare moves than the second.
pub fn plain_wins(board: &Board, territory: Territory, spare: i32) -> bool {
    fn wins(
        board: &Board,
        Territory([own, other]): Territory,
        spare: i32,
        memo: &mut HashMap<(u128, u128, i32), bool>,
    ) -> bool {
        if let Some(&answer) = memo.get(&(own, other, spare)) {
            return answer;
        }
        let placed = indices(own)
            .map(|it| 1 << it)
            .map(|bit| ([other & !(bit | board.neighbours(bit)), own & !bit], -spare));
        let mut moves = placed.chain((spare > 0).then_some(([other, own], 1 - spare)));
        let answer = moves.any(|(sides, spare)| !wins(board, Territory(sides), spare, memo));
        *memo.entry((own, other, spare)).or_insert(answer)
    }
    wins(board, territory, spare, &mut HashMap::new())
}
