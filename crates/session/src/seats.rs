//! Who sits where, who is present, and who has a bot playing for them.

use jiff::Timestamp;
use ludoteca_core::{Message, STRONGEST, Seat, msg};
use ludoteca_table::Occupant;

use crate::{GameSession, SessionState, Visitor, require};

impl GameSession {
    /// Who sits in each seat. Unlike the record, this always names one for whom a bot has covered.
    pub fn players(&self) -> Vec<Occupant> {
        let mut players = self.table.players();
        for (seat, name) in &self.state.absentees {
            players[seat.index()] = Occupant::Person(name.clone());
        }
        players
    }

    /// The seats that `visitor` holds.
    pub fn seats_of(&self, visitor: Option<Visitor>) -> Vec<Seat> {
        self.seats().filter(|&seat| visitor.is_some() && self.holder(seat) == visitor).collect()
    }

    /// Whether `visitor` made the table.
    pub fn is_host(&self, visitor: Visitor) -> bool {
        self.state.host == Some(visitor)
    }

    /// Whether `seat` waits for a person.
    pub fn is_open(&self, seat: Seat) -> bool {
        self.table.is_person(seat) && self.holder(seat).is_none()
    }

    /// Whether a bot plays for the holder of `seat`.
    pub fn is_covered(&self, seat: Seat) -> bool {
        self.holder(seat).is_some_and(|holder| self.state.covered.contains(&holder))
    }

    /// The seat of a friend whose moves come in links, if the game has one.
    pub fn link_seat(&self) -> Option<Seat> {
        self.seats_of(Some(Visitor::BY_LINK)).pop()
    }

    /// The seat to move, if the game has begun and is not over.
    pub fn to_move(&self) -> Option<Seat> {
        self.table.turn().seat().filter(|_| self.has_begun())
    }

    /// The seats whose holders are at the table, and how many connections only watch.
    pub fn presence(&self) -> (Vec<Seat>, usize) {
        let is_here = |&seat: &Seat| self.holder(seat).is_some_and(|it| self.is_present(it));
        let watches = |it: &&Option<Visitor>| it.is_none() || !self.state.holders.contains(it);
        (self.seats().filter(is_here).collect(), self.present.iter().filter(watches).count())
    }

    /// Gives `to` the seats that `from` holds, and the table if `from` made it. The host must then close
    /// every connection, since each still speaks for its old visitor.
    pub fn hand_over(&mut self, from: Visitor, to: Visitor) {
        let SessionState { holders, host, covered, .. } = &mut self.state;
        let visitors = holders.iter_mut().chain([host]).flatten().chain(covered);
        visitors.filter(|visitor| **visitor == from).for_each(|visitor| *visitor = to);
        self.revealed = None;
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.table.seats())
    }

    pub(crate) fn holder(&self, seat: Seat) -> Option<Visitor> {
        self.state.holders[seat.index()]
    }

    /// A game begins when its last seat is taken. Hands are shown from then, so no seat opens again.
    pub(crate) fn has_begun(&self) -> bool {
        !self.seats().any(|seat| self.is_open(seat))
    }

    fn is_present(&self, visitor: Visitor) -> bool {
        visitor == Visitor::BY_LINK || self.present.contains(&Some(visitor))
    }

    /// The spec of the bot that moves for `seat`, if one does.
    pub(crate) fn bot_in(&self, seat: Seat) -> Option<&str> {
        match &self.table.record().players[seat.index()] {
            Occupant::Bot(spec) => Some(spec),
            Occupant::Person(_) => self.is_covered(seat).then_some(STRONGEST),
        }
    }

    /// The seat to move, or why there is none.
    pub(crate) fn running(&self) -> Result<Seat, Message> {
        require(self.has_begun(), msg!("web-not-begun"))?;
        self.to_move().ok_or_else(|| msg!("game-over"))
    }

    fn place(&mut self, seat: Seat, player: Occupant, holder: Option<Visitor>) {
        let mut players = self.table.players();
        (players[seat.index()], self.state.holders[seat.index()]) = (player, holder);
        self.table.set_players(players);
    }

    fn vacate(&mut self, seat: Seat) {
        self.place(seat, Occupant::Person(String::new()), None);
    }

    fn fill(&mut self, seat: Seat, player: Occupant, holder: Option<Visitor>, now: Timestamp) {
        self.place(seat, player, holder);
        self.begin_turn(0, now);
    }

    pub(crate) fn sit(
        &mut self,
        visitor: Visitor,
        seat: Seat,
        name: String,
        also: bool,
        now: Timestamp,
    ) -> Result<(), Message> {
        require(self.table.turn().seat().is_some(), msg!("game-over"))?;
        let own = self.seats_of(Some(visitor));
        if own.contains(&seat) {
            self.place(seat, Occupant::Person(name), Some(visitor));
        } else {
            require(self.is_open(seat), msg!("web-seat-taken"))?;
            match own[..] {
                _ if also => {}
                [] => {}
                [only] => self.vacate(only),
                _ => return Err(msg!("web-which-seat")),
            }
            self.fill(seat, Occupant::Person(name), Some(visitor), now);
        }
        self.announce(None);
        Ok(())
    }

    pub(crate) fn stand(&mut self, visitor: Visitor, seat: Seat) -> Result<(), Message> {
        require(!self.has_begun(), msg!("web-has-begun"))?;
        require(self.holder(seat).is_none_or(|it| it == visitor), msg!("web-seat-taken"))?;
        self.vacate(seat);
        self.announce(None);
        Ok(())
    }

    pub(crate) fn seat_bot(
        &mut self,
        seat: Seat,
        spec: String,
        now: Timestamp,
    ) -> Result<(), Message> {
        require(self.is_open(seat), msg!("web-seat-taken"))?;
        self.fill(seat, Occupant::Bot(spec), None, now);
        self.announce(None);
        Ok(())
    }

    pub(crate) fn arrive(&mut self, visitor: Option<Visitor>, now: Timestamp) {
        self.present.push(visitor);
        let Some(visitor) = visitor else { return };
        let was_covered = self.state.covered.contains(&visitor);
        if was_covered {
            self.set_covered(visitor, false, now);
        }
        // A page that is loaded again may be in other hands.
        let was_revealed = self.revealed.is_some_and(|seat| self.holder(seat) == Some(visitor));
        self.revealed = self.revealed.filter(|_| !was_revealed);
        if was_covered || was_revealed {
            self.announce(None);
        }
    }

    pub(crate) fn leave(&mut self, visitor: Option<Visitor>) {
        if let Some(at) = self.present.iter().position(|&it| it == visitor) {
            self.present.swap_remove(at);
        }
    }

    pub(crate) fn cover(&mut self, seat: Seat, now: Timestamp) -> Result<(), Message> {
        let away = self.holder(seat).filter(|&holder| !self.is_present(holder));
        let away = away.filter(|_| self.table.seats() > 2 && self.has_begun());
        self.set_covered(away.ok_or_else(|| msg!("web-not-away"))?, true, now);
        // The offer may have waited only for them.
        self.settle_offer(now);
        Ok(())
    }

    fn set_covered(&mut self, visitor: Visitor, is_covered: bool, now: Timestamp) {
        if self.to_move().is_some_and(|seat| self.holder(seat) == Some(visitor)) {
            self.interrupt(now);
        }
        self.state.covered.retain(|&other| other != visitor);
        self.state.covered.extend(is_covered.then_some(visitor));
    }

    /// At the end of a game, puts the covering bot in the record for each person who was not there to
    /// earn the result: the bot made most of their moves, or moved for them and they never came back.
    pub(crate) fn credit_covers(&mut self) {
        let mut players = self.table.players();
        for seat in self.seats() {
            let moves = self.table.movers().iter().filter(|&&mover| mover == seat).count();
            let by_bot = self.state.covered_moves[seat.index()];
            if 2 * by_bot > moves || by_bot > 0 && self.is_covered(seat) {
                self.state.absentees.push((seat, players[seat.index()].name().to_owned()));
                players[seat.index()] = Occupant::Bot(STRONGEST.to_owned());
            }
        }
        self.table.set_players(players);
    }
}
