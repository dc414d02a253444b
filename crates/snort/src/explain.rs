//! Why a stone may not be placed, and why a move is good.

use ludoteca_core::{Message, Seat, Square, reasons};

use crate::{Position, Snort};

reasons! {
    pub enum Illegal {
        Occupied { square: Square, owner: Message } => "snort-occupied",
        BesideEnemy { square: Square, owner: Message, stone: Square } => "snort-beside-enemy",
        MustTakeCentre { centre: Vec<Square> } => "snort-must-take-centre",
        MustAvoidCentre { centre: Vec<Square> } => "snort-must-avoid-centre",
    }
}

reasons! {
    pub enum Reason {
        Copies => "snort-copies",
        Wins => "snort-wins",
        Hardest { answers: usize } => "snort-hardest",
        Loses => "snort-loses",
        Searched { depth: u32 } => "snort-searched",
    }
}

impl Snort {
    /// Why `seat` may not have a stone on `square`, ignoring the opening rule.
    pub(crate) fn placement_error(
        &self,
        position: &Position,
        seat: Seat,
        square: Square,
    ) -> Option<Illegal> {
        let bit = self.board.bit(square);
        if let Some(owner) = self.owner(position, square) {
            return Some(Illegal::Occupied { square, owner: Message::seat("snort", owner) });
        }
        let enemies = self.board.neighbours(bit) & position.stones[seat.other().index()];
        let stone = *self.board.squares(enemies).last()?;
        Some(Illegal::BesideEnemy { square, owner: Message::seat("snort", seat.other()), stone })
    }

    /// Why the side to move may not play `square`.
    pub(crate) fn refusal(&self, position: &Position, square: Square) -> Option<Illegal> {
        if self.playable(position) & self.board.bit(square) != 0 {
            return None;
        }
        let centre = self.board.squares(self.centre);
        Some(self.placement_error(position, position.to_move, square).unwrap_or(
            match position.to_move {
                Seat::FIRST => Illegal::MustTakeCentre { centre },
                _ => Illegal::MustAvoidCentre { centre },
            },
        ))
    }
}
