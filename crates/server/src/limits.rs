//! Every limit of the server, and the bucket that enforces a rate.

use std::time::{Duration, Instant};

use ludoteca_core::{Arg, Message, Spec, msg};
use ludoteca_table::Table;

pub const CONNECTIONS: usize = 10_000;
pub const CONNECTIONS_PER_ADDRESS: usize = 500;
pub const CONNECTIONS_PER_TABLE: usize = 200;
pub const OPEN_TABLES: usize = 4_000;

/// An address's requests, in units of which a page or a socket costs one.
pub const REQUESTS: Rate = Rate { a_second: 100, burst: 2_000 };
pub const CALL_COST: u32 = 5;
/// The cost of an import, or of exporting everything.
pub const BULK_COST: u32 = 200;
/// A socket's messages.
pub const MESSAGES: Rate = Rate { a_second: 60, burst: 300 };

pub const MESSAGE_BYTES: usize = 4_096;
pub const IMPORT_BYTES: usize = 2_000_000;
pub const IMPORT_GAMES: usize = 2_000;
pub const EXPORT_GAMES: usize = 20_000;
/// The rows of a list, or the steps of a replay, in one answer.
pub const PAGE: usize = 100;
/// The jobs that may wait for the clerk.
pub const CLERK_QUEUE: usize = 100;
/// The time for a request to arrive, and for an import to be read.
pub const PATIENCE: Duration = Duration::from_secs(10);

pub const NAME_CHARS: usize = 30;
pub const BOARD_SIDE: u8 = 100;
pub const MOVES: usize = 20_000;
pub const CLOCK_SECONDS: u64 = 10_800;
pub const INCREMENT_SECONDS: u64 = 180;

pub const BOT_THREADS: usize = 8;
pub const BOT_MS: u64 = 5_000;
/// The coach takes no more work while so many jobs wait for each thread of the bots.
pub const COACH_QUEUE: usize = 20;
/// A review gives up its thread, and answers with what it has, after this time.
pub const REVIEW_SLICE: Duration = Duration::from_millis(300);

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

/// Refuses a game that is too large to be sent move by move.
pub fn check_game(table: &Table) -> Result<(), Message> {
    match table.settings().board() {
        Some(size) if size.width.max(size.height) > BOARD_SIDE => {
            Err(msg!("web-board-too-large", size = size, max = BOARD_SIDE))
        }
        _ if table.record().moves.len() > MOVES => Err(msg!("web-too-many-moves", max = MOVES)),
        _ => Ok(()),
    }
}

/// Refuses any bot but a built-in one on one thread. Options are allowed by name, so that one which
/// names a file can never be.
pub fn check_bot(table: &Table, spec: &str) -> Result<(), Message> {
    let Spec { name, items } = Spec::parse(spec)?;
    if !table.entry().bots.iter().any(|bot| bot.name == name) {
        let known = Arg::list(table.entry().bots.iter().map(|bot| bot.name));
        return Err(msg!("web-unknown-bot", text = Arg::typed(&name), known = known));
    }
    for (key, value) in items {
        let number = value.and_then(|value| value.parse::<u64>().ok());
        match (key.as_str(), number) {
            ("ms", Some(ms)) if ms > BOT_MS => return Err(msg!("web-bot-too-slow", max = BOT_MS)),
            ("ms" | "nodes" | "depth", _) | ("threads", Some(1)) => {}
            _ => return Err(msg!("web-bot-option", text = Arg::typed(&key))),
        }
    }
    table.bot(spec).map(drop).map_err(|error| error.0)
}

/// A person's name as it will be stored.
pub fn name(typed: &str) -> Result<String, Message> {
    let name = ludoteca_table::printable(typed).trim().to_owned();
    let fits = name.chars().count() <= NAME_CHARS;
    fits.then_some(name).ok_or_else(|| msg!("web-name-too-long", max = NAME_CHARS))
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
