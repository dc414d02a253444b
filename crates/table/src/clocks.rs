//! The players' clocks.

use std::time::Duration;

use ludoteca_core::{Clock, Seat};
use serde::{Deserialize, Serialize};

/// A clock for each seat, which gains an increment with each move. It is told the time, and never
/// reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    initial_ms: u64,
    increment_ms: u64,
    /// What each seat had when the turn began.
    ms: Vec<u64>,
}

impl Clocks {
    /// Clocks that have not been started.
    pub fn new(seats: usize, initial: Duration, increment: Duration) -> Clocks {
        let [initial_ms, increment_ms] = [initial, increment].map(|time| time.as_millis() as u64);
        Clocks { initial_ms, increment_ms, ms: vec![initial_ms; seats] }
    }

    /// The clock of `seat`, as it stood when the turn began.
    pub fn of(&self, seat: Seat) -> Clock {
        Clock {
            remaining: Duration::from_millis(self.ms[seat.index()]),
            increment: Duration::from_millis(self.increment_ms),
        }
    }

    /// Takes `time` off a clock, which stops at nothing.
    pub fn charge(&mut self, seat: Seat, time: Duration) {
        self.ms[seat.index()] = self.of(seat).remaining.saturating_sub(time).as_millis() as u64;
    }

    /// Charges a move that `took` so long, and adds the increment.
    pub fn punch(&mut self, seat: Seat, took: Duration) {
        self.charge(seat, took);
        self.ms[seat.index()] += self.increment_ms;
    }

    /// Winds every clock for a new game.
    pub fn reset(&mut self) {
        self.ms.fill(self.initial_ms);
    }
}
