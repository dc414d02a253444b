//! The time that a turn takes, the players' clocks, and the timer of a game for one.

use std::time::Duration;

use jiff::Timestamp;
use ludoteca_core::Seat;
use ludoteca_table::Ending;

use crate::{Effect, GameSession};

impl GameSession {
    /// How long this turn has lasted.
    pub fn turn_time(&self, now: Timestamp) -> Duration {
        Duration::from_millis((now.as_millisecond() - self.state.turn_began).max(0) as u64)
    }

    /// The time on the timer, which runs from the first move to the last.
    pub fn timer(&self, now: Timestamp) -> Duration {
        let running = self.table.is_timer_running().then(|| self.turn_time(now));
        self.table.elapsed() + running.unwrap_or_default()
    }

    /// The person whose clock is running. Clocks start with the first move. A bot is charged only what
    /// it thinks, never what it waits for a thread.
    pub fn running_clock(&self) -> Option<Seat> {
        let has_started = self.table.record().clocks.is_some() && !self.table.movers().is_empty();
        self.to_move().filter(|&seat| has_started && self.bot_in(seat).is_none())
    }

    /// What is left on the clock of `seat`, in a game that has clocks.
    pub fn time_left(&self, seat: Seat, now: Timestamp) -> Option<Duration> {
        let spent = (self.running_clock() == Some(seat)).then(|| self.turn_time(now));
        let clock = self.table.record().clocks.as_ref()?.of(seat);
        Some(clock.remaining.saturating_sub(spent.unwrap_or_default()))
    }

    /// When the clock that is running will run out.
    pub fn flag_fall(&self) -> Option<Timestamp> {
        let left = self.table.record().clocks.as_ref()?.of(self.running_clock()?).remaining;
        Timestamp::from_millisecond(self.state.turn_began + left.as_millis() as i64).ok()
    }

    /// Gives back the time for which the host was down: from when it was last known to be up, until `now`.
    pub fn skip_downtime(&mut self, last_up: Option<Timestamp>, now: Timestamp) {
        let spent = last_up.map_or(Duration::ZERO, |last_up| self.turn_time(last_up));
        self.state.turn_began = now.as_millisecond() - spent.as_millis() as i64;
    }

    /// Ends the game if a clock has run out. Returns whether it did.
    pub(crate) fn check_flag(&mut self, now: Timestamp) -> bool {
        let loser = self.running_clock().filter(|_| self.flag_fall().is_some_and(|at| at <= now));
        loser.inspect(|&seat| self.end(Ending::Time(seat), now)).is_some()
    }

    /// Starts the time of a turn, after a move that took so many `frames` to show.
    pub(crate) fn begin_turn(&mut self, frames: usize, now: Timestamp) {
        self.state.turn_began = now.as_millisecond();
        self.delay_bot(frames, now);
    }

    /// Ends a turn in which no move was made, and charges its time.
    pub(crate) fn interrupt(&mut self, now: Timestamp) {
        let (running, spent) = (self.running_clock(), self.turn_time(now));
        if let (Some(seat), Some(clocks)) = (running, self.table.clocks_mut()) {
            clocks.charge(seat, spent);
        }
        self.table.set_turn_time(Duration::ZERO);
        self.cancel_pending();
        self.revealed = None;
        self.begin_turn(0, now);
    }

    pub(crate) fn put_away(&mut self, now: Timestamp) {
        let has_timer = self.table.seats() == 1 && self.table.is_timer_running();
        if has_timer || self.running_clock().is_some() {
            self.table.set_turn_time(self.turn_time(now));
            self.effects.push(Effect::Save);
        }
        self.cancel_pending();
        self.cancel_help();
        self.is_paused = true;
    }
}
