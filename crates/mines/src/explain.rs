//! Why a click does nothing.

use ludoteca_core::{Square, reasons};

use crate::{Cell, Move, View};

reasons! {
    pub enum Illegal {
        AlreadyOpen { square: Square } => "mines-already-open",
        Flagged { square: Square } => "mines-flagged",
        ChordOnClosed { square: Square } => "mines-chord-on-closed",
        ChordFlags { square: Square, number: u8, flags: usize } => "mines-chord-flags",
        ChordOpensNothing { square: Square } => "mines-chord-opens-nothing",
    }
}

pub fn refusal(view: &View, mv: Move) -> Option<Illegal> {
    let (Move::Open(square) | Move::Flag(square) | Move::Chord(square)) = mv;
    match (mv, view.cell(square)) {
        (Move::Chord(_), Cell::Number(number)) => {
            let flags = view.count_around(square, Cell::Flag);
            if flags != number.into() {
                return Some(Illegal::ChordFlags { square, number, flags });
            }
            (view.count_around(square, Cell::Covered) == 0)
                .then_some(Illegal::ChordOpensNothing { square })
        }
        (Move::Chord(_), _) => Some(Illegal::ChordOnClosed { square }),
        (Move::Open(_), Cell::Flag) => Some(Illegal::Flagged { square }),
        (_, cell) => (!cell.is_closed()).then_some(Illegal::AlreadyOpen { square }),
    }
}
