//! Time policy: when a search must end.

use std::time::{Duration, Instant};

use ludoteca_core::{Budget, Clock, Limits, Stop};

/// The moves that a clock is assumed to have to last for.
const MOVES_AHEAD: u32 = 20;
/// How many of its shares a hard move may take.
const STRETCH: u32 = 3;
/// Time kept back on a clock, for pipes and a busy machine.
const RESERVE: Duration = Duration::from_millis(30);

/// The limits of one search, from the moment it began.
#[derive(Clone, Debug)]
pub struct Timer {
    began: Instant,
    deadline: Option<Instant>,
    /// The move's share of a clock, if the search may take more or less than that.
    share: Option<Duration>,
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
        let began = Instant::now();
        Timer {
            began,
            deadline: time.map(|time| began + time),
            share: None,
            stop: budget.stop.clone(),
            nodes: limits.nodes,
            depth: limits.depth,
        }
    }

    /// The same for a search that asks [`Timer::has_had`] between depths, and so may run over its share
    /// of a clock.
    pub fn flexible(own: Limits, budget: &Budget) -> Timer {
        let timer = Timer::start(own, budget);
        let Some(clock) = budget.clock else { return timer };
        let most = (share_of(clock) * STRETCH).min(clock.remaining.saturating_sub(RESERVE) / 2);
        let time = own.or(budget.limits).time.map_or(most, |time| time.min(most));
        Timer { deadline: Some(timer.began + time), share: Some(share_of(clock)), ..timer }
    }

    /// The same timer, with a limit of so many nodes if nothing else would end its search.
    #[must_use]
    pub fn or_nodes(self, nodes: u64) -> Timer {
        let is_endless = !self.is_bounded() && self.depth.is_none();
        Timer { nodes: self.nodes.or(is_endless.then_some(nodes)), ..self }
    }

    /// A timer for the first part of this search.
    #[must_use]
    pub fn part(&self, part: f32) -> Timer {
        let deadline = self.deadline.map(|end| self.began + (end - self.began).mul_f32(part));
        Timer {
            deadline,
            nodes: self.nodes.map(|nodes| (nodes as f32 * part) as u64),
            ..self.clone()
        }
    }

    /// Whether so much of the move's share of a clock is spent. Time for a move alone is never saved.
    pub fn has_had(&self, part: f32) -> bool {
        self.share.is_some_and(|share| self.began.elapsed() >= share.mul_f32(part))
    }

    /// The time that the search is expected to take, if time limits it.
    pub fn expected(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline - self.began).into_iter().chain(self.share).min()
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
