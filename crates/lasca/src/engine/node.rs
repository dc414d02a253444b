//! A position in the search: a board and its hash key, without the game's history.

use ludoteca_core::Seat;

use crate::board::Board;
use crate::geometry::indices;
use crate::{Move, Position};

/// XORed into the key when Black is to move.
const SIDE_KEY: u64 = 0x6a09_e667_f3bc_c909;

#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub key: u64,
    /// The plies since the last capture or soldier move.
    pub quiet_plies: usize,
}

impl Node {
    pub fn new(position: &Position) -> Node {
        let board = position.board;
        let squares = indices(board.owned_by(Seat::FIRST) | board.owned_by(Seat::SECOND));
        let turn = SIDE_KEY * u64::from(board.to_move.0);
        let key = squares.fold(turn, |key, square| key ^ board.column(square).key(square));
        Node { board, key, quiet_plies: position.quiet_plies() }
    }

    /// The keys of the positions that `position` could still repeat, the oldest first.
    pub fn past_keys(position: &Position) -> impl Iterator<Item = u64> {
        let Node { key, quiet_plies, .. } = Node::new(position);
        position
            .past()
            .enumerate()
            .map(move |(ply, past)| key ^ past ^ (SIDE_KEY * ((quiet_plies - ply) as u64 % 2)))
    }

    #[inline(always)]
    pub fn after(&self, mv: Move) -> Node {
        let is_quiet = mv.jumps() == 0 && self.board.column(mv.from()).is_officer();
        let mut next = Node {
            key: self.key ^ SIDE_KEY,
            quiet_plies: if is_quiet { self.quiet_plies + 1 } else { 0 },
            ..*self
        };
        next.board.play_with(mv, |column, square| next.key ^= column.key(square));
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::random_game;

    #[test]
    fn incremental_and_past_keys_match_keys_computed_from_scratch() {
        for (game, positions) in (0..40).map(random_game) {
            let keys: Vec<u64> = positions.iter().map(|it| Node::new(it).key).collect();
            for ply in 1..positions.len() {
                let (before, now) = (Node::new(&positions[ply - 1]), Node::new(&positions[ply]));
                let mut children =
                    before.board.moves(game.single_jump).into_iter().map(|mv| before.after(mv));
                let kept = children.find(|it| it.board == now.board).unwrap();
                assert_eq!((kept.key, kept.quiet_plies), (now.key, now.quiet_plies));
                assert_eq!(
                    Node::past_keys(&positions[ply]).collect::<Vec<_>>(),
                    keys[ply - now.quiet_plies..ply]
                );
            }
        }
    }
}
