//! The strength of an `adaptive` opponent from one game to the next.

use ludoteca_core::{ADAPTIVE, Seat, Strength};

use crate::{Occupant, Table};

/// The level, from 0, of a partner who was asked for as `adaptive`. If it grew stronger with the
/// opponents, the score would never even out.
const PARTNERS_LEVEL: usize = 2;

impl Table {
    fn is_opponent(&self, seat: Seat, of: Seat) -> bool {
        seat.index() % self.sides() != of.index() % self.sides()
    }

    /// The strength that the first person's `adaptive` opponent has in the game after this one.
    pub fn next_strength(&self) -> Option<Strength> {
        let (own, players) = (*self.people().first()?, self.players());
        let mut opponents = Seat::all(self.seats()).filter(|&it| self.is_opponent(it, own));
        let strength = opponents.find_map(|it| players[it.index()].strength())?;
        let Some(outcome) = self.turn().outcome().filter(|_| !self.record().is_practice) else {
            return Some(strength);
        };
        Some(strength.after(outcome.verdict(own, self.seats()).score(), self.sides()))
    }

    /// Whether a person meets `adaptive`, and its strength has yet to be looked up.
    pub fn lacks_strength(&self) -> bool {
        let players = self.players();
        players.iter().any(Occupant::is_person)
            && players.contains(&Occupant::Bot(ADAPTIVE.name.into()))
    }

    /// The players, with each `adaptive` opponent of the first person at this strength.
    pub fn players_at(&self, strength: Strength) -> Vec<Occupant> {
        let own = self.people().first().copied().unwrap_or(Seat::FIRST);
        let adapted = |(seat, player): (Seat, Occupant)| match player.strength() {
            None => player,
            Some(_) if self.is_opponent(seat, own) => Occupant::Bot(strength.spec()),
            Some(_) => Occupant::of_level(PARTNERS_LEVEL),
        };
        Seat::all(self.seats()).zip(self.players()).map(adapted).collect()
    }
}
