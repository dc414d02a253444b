//! Time management: when a search must stop.

use std::time::Duration;

use ludoteca_core::{Budget, Clock, Limits, Stop};
use web_time::Instant;

/// The remaining time is divided as if this many moves were left.
const MOVES_TO_GO: u32 = 20;
/// With a soft limit, a move may take up to this many times its allotted time.
const HARD_LIMIT_FACTOR: u32 = 3;
/// Time left unused on the clock, to cover pipes and a busy machine.
const MOVE_OVERHEAD: Duration = Duration::from_millis(30);

/// The limits of one search, measured from its start.
#[derive(Clone, Debug)]
pub struct Timer {
    started: Instant,
    deadline: Option<Instant>,
    /// The time allotted to this move from the clock. It is set only if the search has a soft
    /// limit.
    allotted: Option<Duration>,
    stop: Stop,
    /// The most nodes to search, over all threads.
    pub nodes: Option<u64>,
    /// The most plies to search.
    pub depth: Option<u32>,
}

impl Timer {
    /// Starts a search under the bot's `own` limits or, if it has none, those of the budget. The
    /// budget's clock and stop flag apply in both cases.
    pub fn start(own: Limits, budget: &Budget) -> Timer {
        let limits = own.or(budget.limits);
        let time = limits.time.into_iter().chain(budget.clock.map(allot_time)).min();
        let started = Instant::now();
        Timer {
            started,
            deadline: time.map(|time| started + time),
            allotted: None,
            stop: budget.stop.clone(),
            nodes: limits.nodes,
            depth: limits.depth,
        }
    }

    /// Like [`Timer::start`], for a search that checks [`Timer::has_used`] between depths. Its
    /// deadline is later than the time allotted from the clock.
    pub fn with_soft_limit(own: Limits, budget: &Budget) -> Timer {
        let timer = Timer::start(own, budget);
        let Some(clock) = budget.clock else { return timer };
        let hard_limit = (allot_time(clock) * HARD_LIMIT_FACTOR)
            .min(clock.remaining.saturating_sub(MOVE_OVERHEAD) / 2);
        let time = own.or(budget.limits).time.map_or(hard_limit, |time| time.min(hard_limit));
        Timer { deadline: Some(timer.started + time), allotted: Some(allot_time(clock)), ..timer }
    }

    /// This timer, with a limit of `nodes` if it has no limit on time, nodes or depth.
    #[must_use]
    pub fn or_nodes(self, nodes: u64) -> Timer {
        let is_unlimited = !self.is_bounded() && self.depth.is_none();
        Timer { nodes: self.nodes.or(is_unlimited.then_some(nodes)), ..self }
    }

    /// A timer with the same start, and `fraction` of the time and nodes.
    #[must_use]
    pub fn portion(&self, fraction: f32) -> Timer {
        let deadline =
            self.deadline.map(|end| self.started + (end - self.started).mul_f32(fraction));
        Timer {
            deadline,
            nodes: self.nodes.map(|nodes| (nodes as f32 * fraction) as u64),
            ..self.clone()
        }
    }

    /// Whether this fraction of the allotted time has passed. It is always false without a clock,
    /// since time saved on one move would be of no use later.
    pub fn has_used(&self, fraction: f32) -> bool {
        self.allotted.is_some_and(|allotted| self.started.elapsed() >= allotted.mul_f32(fraction))
    }

    /// The time that the search is expected to take, if time limits it.
    pub fn expected(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline - self.started).into_iter().chain(self.allotted).min()
    }

    /// Whether time or nodes will end the search.
    pub fn is_bounded(&self) -> bool {
        self.deadline.is_some() || self.nodes.is_some()
    }

    /// Whether the time is up or the stop flag raised. It reads the system's clock.
    #[inline]
    pub fn is_up(&self) -> bool {
        self.stop.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// The time to spend on one move.
fn allot_time(clock: Clock) -> Duration {
    let usable = clock.remaining.saturating_sub(MOVE_OVERHEAD);
    (usable / MOVES_TO_GO + clock.increment * 3 / 4).min(usable / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_increment_never_spends_what_the_clock_has_not_got() {
        let ms = Duration::from_millis;
        assert_eq!(allot_time(Clock { remaining: ms(2030), increment: ms(100) }), ms(175));
        assert_eq!(allot_time(Clock { remaining: ms(130), increment: ms(5000) }), ms(50));
        assert_eq!(allot_time(Clock { remaining: ms(10), increment: ms(5000) }), ms(0));
    }

    #[test]
    fn a_bot_that_names_a_limit_ignores_the_budgets() {
        let timer = Timer::start(Limits::nodes(5), &Limits::ms(0).into());
        assert_eq!((timer.nodes, timer.is_up()), (Some(5), false));
        assert!(Timer::start(Limits::default(), &Limits::ms(0).into()).is_up());
    }
}
