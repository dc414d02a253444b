//! The time and efficiency of a game against the clock.

use std::time::Duration;

use ludoteca_core::Outcome;

use crate::{Record, Table};

/// How quickly a game against the clock was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The milliseconds from the first move to the last.
    pub ms: u64,
    /// The fewest moves that would have won: Minesweeper's 3BV.
    pub par: u32,
    /// The moves made, and the clicks that did nothing.
    pub clicks: u32,
    /// Whether it had an undo, a hint, a given position or moves that were not timed.
    pub assisted: bool,
}

impl Pace {
    /// 3BV a second, unless one move won.
    pub fn speed(self) -> Option<f64> {
        (self.ms > 0).then(|| f64::from(self.par) * 1000.0 / self.ms as f64)
    }

    /// 3BV over the clicks. Chords can take it past 1.
    pub fn efficiency(self) -> f64 {
        f64::from(self.par) / f64::from(self.clicks.max(1))
    }
}

impl Table {
    /// The time played since the first move.
    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.record().times.iter().skip(1).map(|&ms| u64::from(ms)).sum())
    }

    /// How quickly it was won, in a game against the clock whose moves were timed.
    pub fn pace(&self) -> Option<Pace> {
        let Record { moves, times, undos, hints, position, wasted_clicks, outcome, .. } =
            self.record();
        let is_won = outcome.is_some_and(|outcome| outcome != Outcome::NO_WINNER);
        if !is_won || times.len() != moves.len() || moves.is_empty() {
            return None;
        }
        Some(Pace {
            ms: self.elapsed().as_millis() as u64,
            par: self.board.par()?,
            clicks: (moves.len() as u32).saturating_add(*wasted_clicks),
            assisted: *undos > 0 || *hints > 0 || position.is_some() || times[1..].contains(&0),
        })
    }
}
