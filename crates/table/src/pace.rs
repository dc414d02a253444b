//! The time and efficiency of a game against the clock.

use std::time::Duration;

use ludoteca_core::{Cleared, PaceReview, Seat, Stop, TimedGame, WastedClick};
use serde::{Deserialize, Serialize};

use crate::{Position, Record, Table};

/// A move comes after a stall if it takes this long, and so many times as long as the game's median move.
const STALL_MS: u32 = 700;
const STALL_FACTOR: u32 = 3;
/// A shorter game is filled up with moves of `STALL_MS`, or else its one slow move would be its median.
const MIN_MEDIAN_MOVES: usize = 3;

/// How quickly a game against the clock has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    /// The milliseconds from the first square opened to the last move.
    pub ms: u64,
    /// The fewest moves that win without chords: Minesweeper's 3BV.
    pub par: u32,
    /// The part of that which is done.
    pub done: u32,
    /// Whether the game is won.
    pub is_won: bool,
    /// The moves made, and the clicks that did nothing.
    pub clicks: u32,
    /// Whether a flag was set.
    pub has_flags: bool,
    /// Whether it had an undo, a hint, a pause, a given position or moves that were not timed.
    pub assisted: bool,
}

impl Pace {
    /// 3BV a second, once any time has passed.
    pub fn speed(self) -> Option<f64> {
        (self.ms > 0).then(|| f64::from(self.done) * 1000.0 / self.ms as f64)
    }

    /// 3BV over the clicks. Chords can take it past 1.
    pub fn efficiency(self) -> f64 {
        f64::from(self.done) / f64::from(self.clicks.max(1))
    }

    /// The time for the whole board at this speed.
    pub fn estimated_ms(self) -> Option<u64> {
        (self.ms * u64::from(self.par)).checked_div(self.done.into()).filter(|_| self.ms > 0)
    }
}

impl Record {
    /// Whether it had an undo, a hint, a pause, a given position or moves that were not timed.
    pub(crate) fn is_assisted(&self) -> bool {
        let first_open = self.moves.iter().position(|text| !is_flag(text)).unwrap_or(0);
        [self.undos, self.hints, self.pauses] != [0; 3]
            || self.position.is_some()
            || self.times.len() != self.moves.len()
            || self.times.iter().skip(first_open + 1).any(|&ms| ms == 0)
    }
}

fn is_flag(text: &str) -> bool {
    text.starts_with("flag:")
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

    /// The milliseconds of each move on the timer: none until it has started.
    fn timer_steps(&self) -> impl Iterator<Item = u32> {
        let untimed = std::iter::repeat_n(0, self.untimed + 1);
        untimed.chain(self.timed().iter().copied()).take(self.record.times.len())
    }

    /// The milliseconds on the timer as each move was made.
    pub fn timer_at_each_move(&self) -> impl Iterator<Item = u64> {
        self.timer_steps().scan(0, |now, ms| {
            *now += u64::from(ms);
            Some(*now)
        })
    }

    /// Counts a click that did nothing, so long after the last move.
    pub fn waste_click(&mut self, text: &str, after: Duration) {
        let ms = after.as_millis().try_into().unwrap_or(u32::MAX);
        let has_room = self.is_timer_running() && self.record.wasted_at.len() < WastedClick::MAX;
        let click = WastedClick::new(self.movers().len(), ms, text).filter(|_| has_room);
        self.record.wasted_at.extend(click);
        self.record.wasted_clicks = self.record.wasted_clicks.saturating_add(1);
    }

    /// How quickly it has gone, in a game against the clock that has begun and whose moves were timed.
    pub fn pace(&self) -> Option<Pace> {
        self.pace_at(self.movers().len(), &self.position)
    }

    /// The same after so many moves, which lead to `position`.
    pub fn pace_at(&self, ply: usize, position: &Position) -> Option<Pace> {
        let Record { moves, times, wasted_clicks, wasted_at, .. } = self.record();
        if ply <= self.untimed || times.len() != moves.len() {
            return None;
        }
        let Cleared { par, done } = position.board.cleared()?;
        let so_far = wasted_at.partition_point(|it| it.ply < ply) as u32;
        Some(Pace {
            ms: self.elapsed_at(ply).as_millis() as u64,
            par,
            done,
            is_won: position.turn().outcome().is_some_and(|it| it.is_won_by(Seat::FIRST)),
            clicks: (ply as u32).saturating_add(if ply < moves.len() {
                so_far
            } else {
                *wasted_clicks
            }),
            has_flags: moves.iter().any(|text| is_flag(text)),
            assisted: self.record.is_assisted(),
        })
    }

    /// The plies of the moves that came after a stall, in a game against the clock.
    pub fn stalls(&self) -> Vec<usize> {
        let Some(mut sorted) = self.pace().map(|_| self.timed().to_vec()) else {
            return Vec::new();
        };
        sorted.resize(sorted.len().max(MIN_MEDIAN_MOVES), STALL_MS);
        sorted.sort_unstable();
        let median = sorted[(sorted.len() - 1) / 2];
        let least = STALL_MS.max(median.saturating_mul(STALL_FACTOR));
        self.timer_steps().enumerate().filter(|it| it.1 >= least).map(|it| it.0).collect()
    }

    /// Where the time and the clicks of a game against the clock went. That tells the game's secrets.
    pub fn review_pace(&self, stop: &Stop) -> Option<PaceReview> {
        let Record { moves, wasted_clicks, wasted_at, .. } = self.pace().map(|_| self.record())?;
        let (times, stalls) = (&self.timer_steps().collect::<Vec<_>>(), &self.stalls());
        let game = TimedGame { moves, times, stalls, wasted_clicks: *wasted_clicks, wasted_at };
        Some(self.at(0).position.board.review_pace(game, stop))
    }
}
