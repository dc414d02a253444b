//! The limits on connections and on waiting work, and the token bucket that enforces a rate.

use std::time::{Duration, Instant};

pub const CONNECTIONS: usize = 10_000;
pub const CONNECTIONS_PER_ADDRESS: usize = 500;
pub const OPEN_TABLES: usize = 4_000;

/// An address's requests, in units of which a page or a socket costs one.
pub const REQUESTS: Rate = Rate { a_second: 100, burst: 2_000 };
pub const CALL_COST: u32 = 5;
/// The cost of the largest body, or of exporting everything.
pub const BULK_COST: u32 = 200;
/// A socket's messages.
pub const MESSAGES: Rate = Rate { a_second: 60, burst: 300 };

pub const MESSAGE_BYTES: usize = 4_096;
/// The time for a request to arrive, or for a message to be taken.
pub const TIMEOUT: Duration = Duration::from_secs(10);

pub const BOT_THREADS: usize = 8;
/// How many jobs of one visitor, and how many visitors, may wait for each of the coach's threads.
pub const COACH_QUEUE: usize = 20;
/// The same for the thread that reads the history.
pub const READER_QUEUE: usize = 500;

#[derive(Clone, Copy)]
pub struct Rate {
    pub a_second: u32,
    pub burst: u32,
}

/// What may still be spent at a rate.
pub struct Bucket {
    /// When all that was spent will have been earned back.
    full_at: Instant,
}

impl Bucket {
    pub fn new(now: Instant) -> Bucket {
        Bucket { full_at: now }
    }

    /// Spends `cost`, if that much is left.
    pub fn spend(&mut self, rate: Rate, cost: u32, now: Instant) -> bool {
        let unit = Duration::from_secs(1) / rate.a_second;
        let full_at = self.full_at.max(now) + unit * cost;
        let fits = full_at <= now + unit * rate.burst;
        self.full_at = if fits { full_at } else { self.full_at };
        fits
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_gives_its_burst_at_once_and_then_its_rate() {
        let (rate, now) = (Rate { a_second: 10, burst: 30 }, Instant::now());
        let mut bucket = Bucket::new(now);
        let mut given = |ms| {
            let then = now + Duration::from_millis(ms);
            (0..100).filter(|_| bucket.spend(rate, 1, then)).count()
        };
        assert_eq!([given(0), given(0), given(500), given(60_000)], [30, 0, 5, 30]);
    }
}
