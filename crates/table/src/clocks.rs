//! The players' clocks.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use ludoteca_core::{Clock, Seat};
use serde::Deserialize;

/// The time that each player starts with, and what each move adds. As text it is `300+5`, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// The milliseconds at the start.
    pub initial_ms: u64,
    /// The milliseconds that a move adds.
    pub increment_ms: u64,
}

impl FromStr for TimeControl {
    type Err = ();

    fn from_str(text: &str) -> Result<TimeControl, ()> {
        let (initial, increment) = text.split_once('+').unwrap_or((text, "0"));
        let ms = |text: &str, least: f64| {
            let seconds = text.trim().parse().ok().filter(|it| (least..=86_400.0).contains(it));
            seconds.map(|seconds: f64| (seconds * 1000.0).round() as u64).ok_or(())
        };
        Ok(TimeControl { initial_ms: ms(initial, 0.001)?, increment_ms: ms(increment, 0.0)? })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.initial_ms as f64 / 1000.0, self.increment_ms as f64 / 1000.0)
    }
}

/// A clock for each seat. It is told the time, and never reads it.
///
/// Tables that release 0.1 stored hold this as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Clocks {
    initial_ms: u64,
    increment_ms: u64,
    /// What each seat had when the turn began.
    ms: Vec<u64>,
}

impl Clocks {
    /// Clocks that have not been started.
    pub fn new(control: TimeControl, seats: usize) -> Clocks {
        Clocks::with(control, vec![control.initial_ms; seats])
    }

    pub(crate) fn with(control: TimeControl, ms: Vec<u64>) -> Clocks {
        Clocks { initial_ms: control.initial_ms, increment_ms: control.increment_ms, ms }
    }

    /// What they were set to.
    pub fn control(&self) -> TimeControl {
        TimeControl { initial_ms: self.initial_ms, increment_ms: self.increment_ms }
    }

    pub(crate) fn ms(&self) -> &[u64] {
        &self.ms
    }

    /// The clock of `seat`, as it stood when the turn began.
    pub fn of(&self, seat: Seat) -> Clock {
        Clock {
            remaining: Duration::from_millis(self.ms[seat.index()]),
            increment: Duration::from_millis(self.increment_ms),
        }
    }

    /// Takes `time` off a clock, which stops at zero.
    pub fn charge(&mut self, seat: Seat, time: Duration) {
        self.ms[seat.index()] = self.of(seat).remaining.saturating_sub(time).as_millis() as u64;
    }

    /// Charges a move that `took` so long, and adds the increment. A record holds up to 49 days.
    pub fn press(&mut self, seat: Seat, took: Duration) {
        self.charge(seat, took);
        self.ms[seat.index()] = (self.ms[seat.index()] + self.increment_ms).min(u32::MAX.into());
    }
}
