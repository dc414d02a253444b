//! Why a move may not be played, and why one is good.

use ludoteca_core::{Message, Square, reasons};

use crate::Move;
use crate::board::Board;
use crate::column::Column;
use crate::geometry::square;

reasons! {
    pub enum Illegal {
        NoColumn { square: Square } => "lasca-no-column",
        EnemyColumn { square: Square, owner: Message } => "lasca-enemy-column",
        MustCapture { moves: Vec<String> } => "lasca-must-capture",
        MustJumpOn { moves: Vec<String> } => "lasca-must-jump-on",
        Ambiguous { moves: Vec<String> } => "lasca-ambiguous",
        Occupied { square: Square } => "lasca-occupied",
        SoldierBackwards { square: Square } => "lasca-soldier-backwards",
        NothingToJump { square: Square } => "lasca-nothing-to-jump",
        NotOneStep { from: Square, to: Square } => "lasca-not-one-step",
    }
}

reasons! {
    pub enum Reason {
        OnlyMove => "lasca-only-move",
        Searched { depth: u32 } => "lasca-searched",
    }
}

pub fn texts<'a>(moves: impl IntoIterator<Item = &'a Move>) -> Vec<String> {
    moves.into_iter().map(Move::to_string).collect()
}

/// Why the move through `squares`, of which there are at least two, is not in `legal`.
pub fn refusal(board: &Board, squares: &[u8], legal: &[Move]) -> Illegal {
    let (column, from, to) = (board.column(squares[0]), square(squares[0]), square(squares[1]));
    let (right, up) = (to.column.abs_diff(from.column), to.row.abs_diff(from.row));
    let is_backwards = (to.row > from.row) != (board.to_move.0 == 0);
    let longer = texts(legal.iter().filter(|mv| mv.squares().starts_with(squares)));
    if column == Column::NONE {
        Illegal::NoColumn { square: from }
    } else if column.owner() != board.to_move {
        Illegal::EnemyColumn { square: from, owner: Message::seat("lasca", column.owner()) }
    } else if !longer.is_empty() {
        Illegal::MustJumpOn { moves: longer }
    } else if legal.iter().any(|mv| mv.jumps() > 0) {
        Illegal::MustCapture { moves: texts(legal) }
    } else if right != up || !(1..=2).contains(&up) || squares.len() > 2 && up == 1 {
        Illegal::NotOneStep { from, to: square(squares[squares.len() - 1]) }
    } else if is_backwards && !column.is_officer() {
        Illegal::SoldierBackwards { square: from }
    } else if board.column(squares[1]) != Column::NONE {
        Illegal::Occupied { square: to }
    } else {
        Illegal::NothingToJump { square: square(squares[0].midpoint(squares[1])) }
    }
}
