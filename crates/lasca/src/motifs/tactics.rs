//! What can be seen on one board, with no search but of captures.

use crate::board::Board;
use crate::geometry::{SQUARES, indices, square};
use crate::{Lasca, Move};

/// A sacrifice that is simply taken back gains one column, so a shot must gain more.
pub const MIN_SHOT: i32 = 2;

pub fn is_quiet(board: &Board) -> bool {
    board.jumpers(board.to_move) == 0
}

pub fn after(board: &Board, mv: Move) -> Board {
    let mut next = *board;
    next.play(mv);
    next
}

/// The board with the other side to move.
pub fn passed(board: &Board) -> Board {
    let mut passed = *board;
    passed.to_move = board.to_move.other();
    passed
}

/// The steps from a square to the centre. On the edge, where no column can be jumped, it is 3.
pub fn ring(index: u8) -> u8 {
    distance(index, SQUARES as u8 / 2)
}

/// The steps that an officer needs between two squares of an empty board.
pub fn distance(from: u8, to: u8) -> u8 {
    let [from, to] = [from, to].map(square);
    from.column.abs_diff(to.column).max(from.row.abs_diff(to.row))
}

/// The other side's column in which one piece guards the most prisoners, if no other holds as many.
pub fn weakest(board: &Board) -> Option<u8> {
    let thin =
        indices(board.owned_by(board.to_move.other())).filter(|&it| board.column(it).guard() == 1);
    let held: Vec<_> = thin.map(|it| (board.column(it).prisoners(), it)).collect();
    let &(most, index) = held.iter().max()?;
    (most > 0 && held.iter().filter(|it| it.0 == most).count() == 1).then_some(index)
}

fn column_lead(board: &Board) -> i32 {
    let count = |seat| board.owned_by(seat).count_ones() as i32;
    count(board.to_move) - count(board.to_move.other())
}

impl Lasca {
    /// The squares of the columns that the side to move can jump.
    pub(super) fn targets(&self, board: &Board) -> Vec<u8> {
        board.moves(self.single_jump).iter().flat_map(|it| it.path()).map(|it| it[0]).collect()
    }

    /// The steps of the side to move after which it cannot be captured, if no capture is due.
    pub(super) fn safe_moves(&self, board: &Board) -> Option<usize> {
        let moves = board.moves(self.single_jump);
        (is_quiet(board) && !moves.is_empty())
            .then(|| moves.iter().filter(|&&mv| is_quiet(&after(board, mv))).count())
    }

    /// A column of the side to move that is captured next, whatever that side does.
    pub(super) fn trapped(&self, board: &Board) -> Option<u8> {
        self.safe_moves(board)?;
        let falls = |column: u8, mv: Move| {
            let at = if mv.from() == column { mv.to() } else { column };
            self.targets(&after(board, mv)).contains(&at)
        };
        let moves = board.moves(self.single_jump);
        indices(board.owned_by(board.to_move)).find(|&it| moves.iter().all(|&mv| falls(it, mv)))
    }

    /// The lead in columns of the side to move, once both sides have made their best captures.
    /// `depth` ends a run of captures that goes round in a circle.
    fn settled_lead(&self, board: &Board, depth: u32) -> i32 {
        if is_quiet(board) || depth == 0 {
            return column_lead(board);
        }
        let lead = |&mv: &Move| -self.settled_lead(&after(board, mv), depth - 1);
        board.moves(self.single_jump).iter().map(lead).max().expect("a capture is due")
    }

    /// A sacrifice by which the side to move gains [`MIN_SHOT`] columns or more.
    pub(super) fn shot(&self, board: &Board) -> Option<Move> {
        let gain = |mv| -self.settled_lead(&after(board, mv), 8) - column_lead(board);
        board
            .moves(self.single_jump)
            .into_iter()
            .find(|&mv| mv.jumps() == 0 && gain(mv) >= MIN_SHOT)
    }
}
