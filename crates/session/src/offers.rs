//! Taking moves back and playing again: by agreement, or at once where everyone shares a keyboard.

use jiff::Timestamp;
use ludoteca_core::{Message, Seat, msg};
use ludoteca_table::{Ending, Table};

use crate::{Effect, GameSession, Offer, OfferKind, require};

impl GameSession {
    /// Whether one who holds the seats `own` may offer `what`. Nothing is taken back once the game is
    /// over, since its secrets have then been given out.
    pub fn may_offer(&self, what: OfferKind, own: &[Seat]) -> bool {
        match what {
            // A link carries moves, and no offers.
            _ if self.link_seat().is_some() => false,
            OfferKind::Takeback => self.to_move().is_some() && self.moves_back_to(own) > 0,
            OfferKind::Rematch => {
                let is_over = self.table.turn().seat().is_none();
                !own.is_empty() && (is_over || self.table.seats() == 1)
            }
        }
    }

    /// The seats whose holders have yet to agree to `offer`.
    pub fn awaited_by(&self, offer: &Offer) -> Vec<Seat> {
        let has_a_say = |&seat: &Seat| self.holder(seat).is_some() && !self.is_covered(seat);
        self.seats().filter(has_a_say).filter(|seat| !offer.agreed.contains(seat)).collect()
    }

    /// How many moves `offer` would take back.
    pub fn moves_taken_back_by(&self, offer: &Offer) -> usize {
        match offer.what {
            OfferKind::Takeback => self.moves_back_to(&self.seats_of(self.holder(offer.by))),
            OfferKind::Rematch => 0,
        }
    }

    /// The number of moves from the last one by any of `seats` to the end, or 0 if they have made none.
    fn moves_back_to(&self, seats: &[Seat]) -> usize {
        let since = self.table.movers().iter().rev().position(|seat| seats.contains(seat));
        since.map_or(0, |later| later + 1)
    }

    pub(crate) fn offer(
        &mut self,
        what: OfferKind,
        own: &[Seat],
        now: Timestamp,
    ) -> Result<(), Message> {
        require(self.may_offer(what, own), msg!("web-not-now"))?;
        // Two who ask for a rematch agree, but two take-backs are of different moves.
        let is_shared = |offer: &Offer| offer.what == what && what == OfferKind::Rematch;
        if !self.state.offer.as_ref().is_some_and(is_shared) {
            self.state.offer = Some(Offer { what, by: own[0], agreed: Vec::new() });
        }
        self.accept(what, own, now)
    }

    pub(crate) fn accept(
        &mut self,
        what: OfferKind,
        own: &[Seat],
        now: Timestamp,
    ) -> Result<(), Message> {
        let offer = self.state.offer.as_mut().filter(|offer| offer.what == what);
        let agreed = &mut offer.ok_or_else(|| msg!("web-no-offer"))?.agreed;
        agreed.retain(|seat| !own.contains(seat));
        agreed.extend(own);
        self.settle_offer(now);
        Ok(())
    }

    pub(crate) fn decline(&mut self) -> Result<(), Message> {
        self.state.offer.take().ok_or_else(|| msg!("web-no-offer"))?;
        self.announce(None);
        Ok(())
    }

    /// Carries out the offer if everyone has agreed, and announces how things stand.
    pub(crate) fn settle_offer(&mut self, now: Timestamp) {
        let is_agreed = self.state.offer.as_ref().is_some_and(|it| self.awaited_by(it).is_empty());
        match self.state.offer.take_if(|_| is_agreed) {
            None => self.announce(None),
            Some(Offer { what: OfferKind::Rematch, .. }) => self.rematch(now),
            Some(Offer { what: OfferKind::Takeback, by, .. }) => {
                let seats = self.seats_of(self.holder(by));
                if !self.rewrite(|table| table.take_back(&seats), now) {
                    self.announce(None);
                }
            }
        }
    }

    /// Why Undo cannot take back the end of this game, if it cannot.
    pub fn why_end_is_final(&self) -> Option<Message> {
        self.table.turn().outcome()?;
        if matches!(self.table.record().ending, Some(Ending::Time(_))) {
            // The clock would only run out again.
            return Some(msg!("undo-after-time"));
        }
        self.has_curtain(&self.table.people()).then(|| msg!("undo-after-secrets"))
    }

    pub(crate) fn undo(&mut self, now: Timestamp) -> Result<(), Message> {
        self.why_end_is_final().map_or(Ok(()), Err)?;
        require(self.rewrite(Table::undo, now), msg!("nothing-to-undo"))
    }

    pub(crate) fn redo(&mut self, now: Timestamp) -> Result<(), Message> {
        require(self.rewrite(Table::redo, now), msg!("nothing-to-redo"))
    }

    /// Changes the moves by `change`, which says whether it did anything. Returns the same.
    fn rewrite(&mut self, change: impl FnOnce(&mut Table) -> bool, now: Timestamp) -> bool {
        let mut changed = self.table.clone();
        if !change(&mut changed) {
            return false;
        }
        self.interrupt(now);
        changed.clocks_mut().clone_from(&self.table.record().clocks);
        (self.table, self.state.offer) = (changed, None);
        self.announce_progress(None);
        true
    }

    /// The same players in a new game. A game for one that is left half played is lost.
    pub(crate) fn rematch(&mut self, now: Timestamp) {
        self.interrupt(now);
        if self.table.is_lost_by_leaving() {
            self.table.end(Ending::Resignation(Seat::FIRST)).expect("the game is running");
        }
        let last = Box::new(self.table.clone());
        self.table.set_players(self.players());
        let turned;
        (self.table, turned) = self.table.rematch((self.seeds)());
        self.table.start(now);
        let state = &mut self.state;
        state.holders.rotate_left(turned);
        state.covered_moves.fill(0);
        state.absentees.clear();
        (state.round, state.offer) = (state.round + 1, None);
        self.is_paused = false;
        self.effects.push(Effect::NewGame { last, turned });
        self.announce(None);
    }
}
