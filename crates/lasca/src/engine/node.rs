//! A board as a search sees it: with a key, and without its past.

use ludoteca_core::Seat;

use crate::board::Board;
use crate::geometry::indices;
use crate::{Move, Position};

/// What Black's turn adds to a key.
const TURN: u64 = 0x6a09_e667_f3bc_c909;

#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub key: u64,
    /// The plies since the last capture or soldier move.
    pub quiet: usize,
}

impl Node {
    pub fn new(position: &Position) -> Node {
        let board = position.board;
        let squares = indices(board.owned_by(Seat::FIRST) | board.owned_by(Seat::SECOND));
        let turn = TURN * u64::from(board.to_move.0);
        let key = squares.fold(turn, |key, square| key ^ board.column(square).key(square));
        Node { board, key, quiet: position.quiet_plies() }
    }

    /// The keys of the positions that `position` could still repeat, the oldest first.
    pub fn past(position: &Position) -> impl Iterator<Item = u64> {
        let Node { key, quiet, .. } = Node::new(position);
        position
            .past()
            .enumerate()
            .map(move |(ply, past)| key ^ past ^ (TURN * ((quiet - ply) as u64 % 2)))
    }

    #[inline(always)]
    pub fn after(&self, mv: Move) -> Node {
        let is_quiet = mv.jumps() == 0 && self.board.column(mv.from()).is_officer();
        let mut next = Node {
            key: self.key ^ TURN,
            quiet: if is_quiet { self.quiet + 1 } else { 0 },
            ..*self
        };
        next.board.play_noting(mv, |column, square| next.key ^= column.key(square));
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::random_game;

    #[test]
    fn keys_that_are_kept_up_or_recalled_are_those_worked_out_afresh() {
        for (game, positions) in (0..40).map(random_game) {
            let keys: Vec<u64> = positions.iter().map(|it| Node::new(it).key).collect();
            for ply in 1..positions.len() {
                let (before, now) = (Node::new(&positions[ply - 1]), Node::new(&positions[ply]));
                let mut children =
                    before.board.moves(game.single).into_iter().map(|mv| before.after(mv));
                let kept = children.find(|it| it.board == now.board).unwrap();
                assert_eq!((kept.key, kept.quiet), (now.key, now.quiet));
                assert_eq!(
                    Node::past(&positions[ply]).collect::<Vec<_>>(),
                    keys[ply - now.quiet..ply]
                );
            }
        }
    }
}
