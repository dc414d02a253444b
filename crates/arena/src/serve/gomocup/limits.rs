//! The limits that a manager sets with `INFO`.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use ludoteca_core::{Budget, Clock, Limits};

use crate::engines::NO_CLOCK;
use crate::serve::within;

/// The time for a move where the manager sets no limit of any kind, in milliseconds.
const USUAL_TURN: u64 = 1_000;
/// What a move costs beside its search, on a busy machine: the pipes, and setting up the board.
const OVERHEAD: Duration = Duration::from_millis(1);

/// The memory that is allowed beside the table whose size Yixin-Board sets.
const BESIDE_TABLE: u64 = 32 << 20;

#[derive(Default)]
pub struct ManagerLimits {
    limits: Limits,
    memory: Option<u64>,
    /// Whether `timeout_match` was 0, which makes `time_left` meaningless.
    is_untimed: bool,
    time_left: Option<Duration>,
    increment: Duration,
    /// The milliseconds searched in this game since `time_left` was last told.
    pub spent: Arc<AtomicU64>,
}

impl ManagerLimits {
    /// Takes note of a limit. Any other `key` is ignored.
    pub fn set(&mut self, key: &str, value: i64) {
        let count = value.max(0) as u64;
        let limit = (count > 0).then_some(count);
        match key {
            "TIMEOUT_TURN" => self.limits.time = Some(Duration::from_millis(within(count))),
            "TIMEOUT_MATCH" => {
                self.is_untimed = count == 0;
                self.set_time_left(limit);
            }
            "TIME_LEFT" => self.set_time_left(Some(count)),
            "MAX_MEMORY" => self.memory = limit,
            "HASH_SIZE" => {
                self.memory = Some(count.saturating_mul(1024).saturating_add(BESIDE_TABLE))
            }
            "TIME_INCREMENT" => self.increment = Duration::from_millis(count.min(Limits::MAX_MS)),
            "MAX_NODE" => self.limits.nodes = limit.map(|nodes| nodes.min(Limits::MAX_NODES)),
            "MAX_DEPTH" => {
                self.limits.depth = limit.map(|depth| depth.min(Limits::MAX_DEPTH.into()) as u32)
            }
            _ => {}
        }
    }

    fn set_time_left(&mut self, ms: Option<u64>) {
        self.time_left = ms.filter(|&ms| ms < NO_CLOCK).map(Duration::from_millis);
        self.spent = Arc::default();
    }

    /// The budget for a move on a board with so many `empty` points.
    pub fn budget(&self, empty: usize) -> Budget {
        let mut budget = Budget::from(self.limits);
        budget.memory = self.memory;
        let spent = Duration::from_millis(self.spent.load(Ordering::Relaxed));
        match self.time_left.filter(|_| !self.is_untimed) {
            Some(left) => {
                budget.clock = Some(Clock {
                    increment: self.increment,
                    ..spendable(left.saturating_sub(spent), empty)
                })
            }
            None => budget.limits = self.limits.or(Limits::ms(within(USUAL_TURN))),
        }
        budget
    }
}

/// The clock that the search may spend. The rest pays for moves until the `empty` points are all filled.
fn spendable(left: Duration, empty: usize) -> Clock {
    let remaining = left.saturating_sub(OVERHEAD * empty.div_ceil(2) as u32);
    Clock { remaining, increment: Duration::ZERO }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(info: &[(&str, i64)]) -> ManagerLimits {
        let mut manager_limits = ManagerLimits::default();
        info.iter().for_each(|&(key, value)| manager_limits.set(key, value));
        manager_limits
    }

    /// The limits of a move on a full board, and the milliseconds on its clock.
    fn granted(manager_limits: &ManagerLimits) -> (Limits, Option<u128>) {
        let budget = manager_limits.budget(0);
        (budget.limits, budget.clock.map(|clock| clock.remaining.as_millis()))
    }

    #[test]
    fn a_limit_that_is_given_alone_is_the_only_limit() {
        let alone = |key, value| granted(&told(&[(key, value)]));
        assert_eq!(alone("TIME_LEFT", 90_000), (Limits::default(), Some(90_000)));
        assert_eq!(alone("TIMEOUT_MATCH", 90_000), (Limits::default(), Some(90_000)));
        assert_eq!(alone("MAX_NODE", 5_000_000), (Limits::nodes(5_000_000), None));
        assert_eq!(alone("MAX_DEPTH", 20), (Limits::new(None, None, Some(20)), None));
        assert_eq!(alone("TIMEOUT_TURN", 5_000), (Limits::ms(4_800), None));
    }

    #[test]
    fn a_move_that_nothing_limits_takes_a_second() {
        for info in [
            &[][..],
            &[("TIME_LEFT", i32::MAX.into())],
            &[("TIMEOUT_MATCH", 0), ("TIME_LEFT", 0)],
            &[("MAX_NODE", 0), ("MAX_DEPTH", -1), ("MAX_MEMORY", 1 << 30)],
        ] {
            assert_eq!(granted(&told(info)), (Limits::ms(895), None), "{info:?}");
        }
    }

    #[test]
    fn the_clock_runs_down_until_the_manager_tells_it_again() {
        let mut manager_limits = told(&[("TIMEOUT_MATCH", 9_000)]);
        manager_limits.spent.fetch_add(2_000, Ordering::Relaxed);
        assert_eq!(granted(&manager_limits).1, Some(7_000));
        manager_limits.set("TIME_LEFT", 6_500);
        assert_eq!(granted(&manager_limits).1, Some(6_500));
    }

    #[test]
    fn time_is_kept_back_for_every_move_that_may_still_come() {
        let spent = |ms, empty| spendable(Duration::from_millis(ms), empty).remaining.as_millis();
        assert_eq!([spent(400, 225), spent(400, 1), spent(40, 100)], [287, 399, 0]);
    }
}
