//! Why a stone may not be placed, and why a move is good.

use ludoteca_core::{Listed, Message, Seat, Square, reasons};

use crate::{Position, Snort};

reasons! {
    pub enum Illegal {
        Occupied { square: Square, owner: Message, piece: &'static str } => "snort-occupied",
        BesideEnemy { square: Square, owner: Message, piece: &'static str, stone: Square } => "snort-beside-enemy",
        MustTakeCentre { centre: Vec<Square>, piece: &'static str } => "snort-must-take-centre",
        MustAvoidCentre { centre: Vec<Square>, piece: &'static str } => "snort-must-avoid-centre",
    }
}

reasons! {
    pub enum Reason {
        Copies => "snort-copies",
        Wins => "snort-wins",
        BookWins => "snort-book-wins",
        Hardest { answers: usize } => "snort-hardest",
        Loses => "snort-loses",
        Searched { depth: u32 } => "snort-searched",
    }
}

impl Snort {
    /// What `seat` places, as the key that selects a message's wording.
    fn piece(&self, seat: Seat) -> &'static str {
        if self.has_pets() { ["cat", "dog"][seat.index()] } else { "stone" }
    }

    /// Why `seat` may not have a stone on `square`, ignoring the opening rule.
    pub(crate) fn placement_error(
        &self,
        position: &Position,
        seat: Seat,
        square: Square,
    ) -> Option<Illegal> {
        let bit = self.board.bit(square);
        if let Some(owner) = self.owner(position, square) {
            let (owner, piece) = (self.seat_name(owner), self.piece(owner));
            return Some(Illegal::Occupied { square, owner, piece });
        }
        let enemies = self.board.neighbours(bit) & position.stones[seat.other().index()];
        let stone = *self.board.squares(enemies).last()?;
        let (owner, piece) = (self.seat_name(seat.other()), self.piece(seat.other()));
        Some(Illegal::BesideEnemy { square, owner, piece, stone })
    }

    /// Why the side to move may not play `square`.
    pub(crate) fn refusal(&self, position: &Position, square: Square) -> Option<Illegal> {
        if self.playable(position) & self.board.bit(square) != 0 {
            return None;
        }
        let (centre, piece) = (self.board.squares(self.centre), self.piece(position.to_move));
        Some(self.placement_error(position, position.to_move, square).unwrap_or(
            match position.to_move {
                Seat::FIRST => Illegal::MustTakeCentre { centre, piece },
                _ => Illegal::MustAvoidCentre { centre, piece },
            },
        ))
    }
}
