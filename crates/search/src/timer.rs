//! Time policy: when a search must end.

use std::time::{Duration, Instant};

use ludoteca_core::{Budget, Clock, Limits, Stop};

/// The moves that a clock is assumed to have to last for.
const MOVES_AHEAD: u32 = 20;
/// Time kept back on a clock, for pipes and a busy machine.
const RESERVE: Duration = Duration::from_millis(30);

/// The limits of one search, from the moment it began.
#[derive(Clone, Debug)]
pub struct Timer {
    deadline: Option<Instant>,
    stop: Stop,
    /// The most nodes to search, over all threads.
    pub nodes: Option<u64>,
    /// The most plies to search.
    pub depth: Option<u32>,
}

impl Timer {
    /// Starts a search under the bot's `own` limits or, if it has none, the budget's.
    /// A clock and the stop flag bind it either way.
    pub fn start(own: Limits, budget: &Budget) -> Timer {
        let limits = own.or(budget.limits);
        let time = limits.time.into_iter().chain(budget.clock.map(share_of)).min();
        Timer {
            deadline: time.map(|time| Instant::now() + time),
            stop: budget.stop.clone(),
            nodes: limits.nodes,
            depth: limits.depth,
        }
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

/// The part of a clock to spend on one move.
fn share_of(clock: Clock) -> Duration {
    let usable = clock.remaining.saturating_sub(RESERVE);
    (usable / MOVES_AHEAD + clock.increment * 3 / 4).min(usable / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_increment_never_spends_what_the_clock_has_not_got() {
        let ms = Duration::from_millis;
        assert_eq!(share_of(Clock { remaining: ms(2030), increment: ms(100) }), ms(175));
        assert_eq!(share_of(Clock { remaining: ms(130), increment: ms(5000) }), ms(50));
        assert_eq!(share_of(Clock { remaining: ms(10), increment: ms(5000) }), ms(0));
    }

    #[test]
    fn a_bot_that_names_a_limit_ignores_the_budgets() {
        let timer = Timer::start(Limits::nodes(5), &Limits::ms(0).into());
        assert_eq!((timer.nodes, timer.is_up()), (Some(5), false));
        assert!(Timer::start(Limits::default(), &Limits::ms(0).into()).is_up());
    }
}
