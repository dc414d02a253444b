//! Who may see which hand.
//!
//! Where one visitor holds several seats of a game with secrets, several people share a device. A curtain
//! then hides every hand, until the holder of the seat to move asks for it to be lifted. It falls again
//! as soon as the turn passes or the game changes in any other way.

use ludoteca_core::{Message, Seat, msg};
use ludoteca_table::Table;

use crate::{FrontEnd, GameSession, Visitor, require};

/// Whose view a replay of `game` shows in a position where `to_move` has the turn: that of the only
/// person, or else the mover's. In a game that may go on, the mover's hand is still a secret.
pub fn replay_viewer(game: &Table, to_move: Option<Seat>) -> Option<Seat> {
    match game.people()[..] {
        [only] => Some(only),
        _ => to_move.filter(|_| game.turn().seat().is_none()),
    }
}

impl GameSession {
    /// Whose view `visitor` may be shown, or `None` for a spectator's.
    pub fn viewer(&self, visitor: Option<Visitor>) -> Option<Seat> {
        let own = self.seats_of(visitor);
        match self.to_move() {
            _ if !self.has_begun() => None,
            _ if self.front_end == FrontEnd::App && self.table.people().is_empty() => {
                Some(Seat::FIRST)
            }
            _ if self.has_curtain(&own) => self.revealed.filter(|seat| own.contains(seat)),
            to_move => to_move.filter(|seat| own.contains(seat)).or(own.first().copied()),
        }
    }

    /// The seat of `visitor` that is to move, if its hand is still behind the curtain.
    pub fn curtain(&self, visitor: Option<Visitor>) -> Option<Seat> {
        let own = self.seats_of(visitor);
        let is_hidden = |seat: &Seat| own.contains(seat) && self.revealed != Some(*seat);
        self.to_move().filter(is_hidden).filter(|_| self.has_curtain(&own))
    }

    /// Whether `visitor` may move now.
    pub fn can_move(&self, visitor: Option<Visitor>) -> bool {
        visitor.is_some_and(|visitor| self.own_turn(visitor).is_ok())
    }

    pub(crate) fn has_curtain(&self, own: &[Seat]) -> bool {
        own.len() > 1 && !self.table.entry().perfect_information
    }

    /// The seat to move, if `visitor` holds it and sees its hand.
    pub(crate) fn own_turn(&self, visitor: Visitor) -> Result<Seat, Message> {
        let seat = self.running()?;
        let is_theirs = self.holder(seat) == Some(visitor) && !self.is_covered(seat);
        require(is_theirs, msg!("not-your-turn"))?;
        require(self.curtain(Some(visitor)).is_none(), msg!("web-curtain-down"))?;
        require(!self.is_laying(), msg!("web-not-now")).map(|()| seat)
    }

    pub(crate) fn reveal(&mut self, visitor: Visitor, seat: Seat) -> Result<(), Message> {
        require(
            self.running()? == seat && self.holder(seat) == Some(visitor),
            msg!("not-your-turn"),
        )?;
        self.revealed = Some(seat).filter(|_| self.has_curtain(&self.seats_of(Some(visitor))));
        self.announce(None);
        Ok(())
    }
}
