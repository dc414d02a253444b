//! A transposition table that threads share without locks: an entry is a single word.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::WON;
use crate::Timer;

/// The bytes of the smallest and of the largest table.
const SIZES: [u64; 2] = [1 << 16, 1 << 26];
/// What the rest of the program is assumed to need, where memory is limited.
const OTHER_MEMORY: u64 = 24 << 20;
/// The bytes that are wanted for each node of one move, and for each millisecond.
const BYTES_A_NODE: u64 = 16;
const BYTES_A_MS: u64 = 32_000;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// It is at most that.
    Upper = 1,
    /// It is at least that.
    Lower = 2,
    /// It is that.
    Exact = 3,
}

/// What a search learned of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The best move, as a number below 4095. Another position may have left it, so check it.
    pub best: Option<u16>,
    /// Its score, with a win counted from the root.
    pub score: i32,
    /// How the score bounds the true one.
    pub bound: Bound,
    /// How deep the search was, in the game's own unit.
    pub depth: u8,
}

impl Entry {
    /// Whether it holds a win or a loss, which no deeper search would change.
    #[inline]
    pub fn is_decisive(&self) -> bool {
        self.score >= WON && self.bound != Bound::Upper
            || self.score <= -WON && self.bound != Bound::Lower
    }

    /// Whether it decides a search with this window.
    #[inline]
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// From its lowest bit, an entry has 16 bits of score, 8 of depth, 2 of bound, 2 of age, 12 of move and
/// 24 of the position's key.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

const AGE: u32 = 26;
const BEST: u32 = 28;
const CHECK: u32 = 40;
const NO_MOVE: u64 = 0xfff;

/// What earlier searches found, by the keys of positions.
#[derive(Default)]
pub struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

/// A score as seen from so many plies further on.
#[inline]
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= WON { score + score.signum() * plies } else { score }
}

impl Table {
    /// Gets ready for a search. The table is as large as the search needs, and as `memory` allows.
    pub fn prepare(&mut self, timer: &Timer, memory: Option<u64>) {
        let for_time = timer.expected().map(|time| time.as_millis() as u64 * BYTES_A_MS);
        let wanted = for_time.into_iter().chain(timer.nodes.map(|it| it * BYTES_A_NODE)).min();
        let allowed = memory.map_or(SIZES[1], |bytes| bytes.saturating_sub(OTHER_MEMORY));
        let held = (self.buckets.len() * size_of::<Bucket>()) as u64;
        let wanted = wanted.unwrap_or(SIZES[1]).min(SIZES[1]).next_power_of_two().max(held);
        let bytes = 1 << wanted.min(allowed).max(SIZES[0]).ilog2();
        if bytes != held {
            self.buckets = Vec::new();
            self.buckets.resize_with(bytes as usize / size_of::<Bucket>(), Bucket::default);
        }
        self.age = (self.age + 1) % 4;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[key as usize & (self.buckets.len() - 1)].0
    }

    /// What is known of a position that lies so many plies from the root.
    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|word| word.load(Relaxed));
        let word = words.find(|word| (word ^ key) >> CHECK == 0)?;
        let bound = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)];
        Some(Entry {
            bound: bound[(word >> 24 & 3) as usize]?,
            best: Some(word >> BEST & NO_MOVE).filter(|&best| best != NO_MOVE).map(|it| it as u16),
            score: shifted((word as i16).into(), -(ply as i32)),
            depth: (word >> 16) as u8,
        })
    }

    /// Keeps an entry in place of the position's own, or else of the oldest and shallowest.
    #[inline]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let worth = |word: u64| match (word ^ key) >> CHECK {
            0 => i64::MIN,
            _ => (word >> 16 & 255) as i64 - 32 * (self.age.wrapping_sub(word >> AGE) % 4) as i64,
        };
        let words = self.bucket(key).iter().map(|place| (place, place.load(Relaxed)));
        let (place, old) = words.min_by_key(|&(_, word)| worth(word)).expect("a bucket has places");
        let kept = if (old ^ key) >> CHECK == 0 { old >> BEST & NO_MOVE } else { NO_MOVE };
        let word = u64::from(shifted(entry.score, ply as i32) as u16)
            | u64::from(entry.depth) << 16
            | (entry.bound as u64) << 24
            | self.age << AGE
            | entry.best.map_or(kept, u64::from) << BEST
            | key >> CHECK << CHECK;
        place.store(word, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Budget, Limits};

    use super::super::WIN;
    use super::*;

    fn prepared(limits: Limits, memory: Option<u64>) -> Table {
        let mut table = Table::default();
        table.prepare(&Timer::start(limits, &Budget::default()), memory);
        table
    }

    #[test]
    fn a_loss_keeps_its_distance_from_the_position_and_a_bound_keeps_the_move() {
        let (table, key) = (prepared(Limits::nodes(1), None), 0xfeed_beef_1234_5678);
        let entry = Entry { best: Some(1023), score: 7 - WIN, bound: Bound::Exact, depth: 200 };
        table.store(key, 4, entry);
        assert_eq!(table.probe(key, 2), Some(Entry { score: 5 - WIN, ..entry }));
        assert_eq!(table.probe(key ^ 1 << 63, 2), None);
        table.store(key, 0, Entry { best: None, score: -3, ..entry });
        assert_eq!(table.probe(key, 9), Some(Entry { score: -3, ..entry }));
    }

    #[test]
    fn a_table_is_sized_by_its_search_and_by_the_memory_allowed() {
        let megabytes = |limits, memory| (prepared(limits, memory).buckets.len() * 32) >> 20;
        assert_eq!(megabytes(Limits::ms(100), None), 4);
        assert_eq!(megabytes(Limits::ms(100_000), None), 64);
        assert_eq!(megabytes(Limits::ms(100_000), Some(50 << 20)), 16);
        assert_eq!(megabytes(Limits::ms(100_000), Some(1)), 0);
    }
}
