//! The time and efficiency of a game against the clock.

use std::time::Duration;

use ludoteca_core::Outcome;
use serde::{Deserialize, Serialize};

use crate::{Record, Table};

/// How quickly a game against the clock was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    /// The milliseconds from the first square opened to the last move.
    pub ms: u64,
    /// The fewest moves that would have won: Minesweeper's 3BV.
    pub par: u32,
    /// The moves made, and the clicks that did nothing.
    pub clicks: u32,
    /// Whether it had an undo, a hint, a pause, a given position or moves that were not timed.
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
    /// The times of the moves after the one that started the timer.
    fn timed(&self) -> &[u32] {
        self.record.times.get(self.untimed + 1..).unwrap_or_default()
    }

    /// Whether the timer has started and the game is not over. In Minesweeper it starts with the first
    /// square that is opened, and not with a flag.
    pub fn is_timer_running(&self) -> bool {
        self.movers().len() > self.untimed && self.turn().seat().is_some()
    }

    /// The time on the timer at the last move.
    pub fn elapsed(&self) -> Duration {
        self.elapsed_at(usize::MAX)
    }

    /// The time on the timer after so many moves.
    pub fn elapsed_at(&self, ply: usize) -> Duration {
        let timed = self.timed().iter().take(ply.saturating_sub(self.untimed + 1));
        Duration::from_millis(timed.map(|&ms| u64::from(ms)).sum())
    }

    /// How quickly it was won, in a game against the clock whose moves were timed.
    pub fn pace(&self) -> Option<Pace> {
        let Record { moves, times, undos, hints, pauses, position, wasted_clicks, outcome, .. } =
            self.record();
        let is_won = outcome.is_some_and(|outcome| outcome != Outcome::NO_WINNER);
        if !is_won || times.len() != moves.len() || moves.is_empty() {
            return None;
        }
        Some(Pace {
            ms: self.elapsed().as_millis() as u64,
            par: self.position.board.par()?,
            clicks: (moves.len() as u32).saturating_add(*wasted_clicks),
            assisted: [*undos, *hints, *pauses] != [0; 3]
                || position.is_some()
                || self.timed().contains(&0),
        })
    }
}
