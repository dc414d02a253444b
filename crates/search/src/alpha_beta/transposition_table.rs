//! A transposition table that threads share without locks. Each entry is one atomic word.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::WIN_THRESHOLD;
use crate::Timer;

/// The smallest table, in bytes.
const MIN_SIZE: u64 = 1 << 16;
/// The largest table of all.
pub const MAX_SIZE: u64 = 64 << 30;
/// The largest table, unless its size or a limit on memory is given.
const DEFAULT_MAX_SIZE: u64 = 64 << 20;
/// When memory is limited, this many bytes are left for the rest of the program.
const OTHER_MEMORY: u64 = 24 << 20;
/// The size of table to aim for, per node and per millisecond of one move's search.
const BYTES_PER_NODE: u64 = 16;
const BYTES_PER_MS: u64 = 32_000;

/// How a stored score relates to the true score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The true score is at most the stored one: the search failed low.
    Upper = 1,
    /// The true score is at least the stored one: the search failed high.
    Lower = 2,
    /// The stored score is the true score.
    Exact = 3,
}

/// The stored result of searching a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TtEntry {
    /// The best move, as a number below 4095. Keys can collide, so check that it is legal.
    pub best_move: Option<u16>,
    /// The score. The distance to a win or a loss is counted from the root.
    pub score: i32,
    /// How the score bounds the true one.
    pub bound: Bound,
    /// The depth of the search, in a fraction of a ply that each game chooses.
    pub depth: u8,
}

impl TtEntry {
    /// Whether it holds a win or a loss, which no deeper search would change.
    #[inline]
    pub fn is_decisive(&self) -> bool {
        self.score >= WIN_THRESHOLD && self.bound != Bound::Upper
            || self.score <= -WIN_THRESHOLD && self.bound != Bound::Lower
    }

    /// Whether the score can be returned from a search with this window. It does not check the
    /// depth.
    #[inline]
    pub fn is_cutoff(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// Four entries. From its lowest bit, an entry has 16 bits of score, 8 of depth, 2 of bound, 2 of
/// age, 12 of move, and the top 24 bits of the position's key.
type Bucket = [AtomicU64; 4];

const BUCKET_SIZE: usize = size_of::<Bucket>();
const AGE_SHIFT: u32 = 26;
const MOVE_SHIFT: u32 = 28;
const KEY_SHIFT: u32 = 40;
const NO_MOVE: u64 = 0xfff;

/// The results of earlier searches, by the key of the position.
#[derive(Default)]
pub struct TranspositionTable {
    /// Zeroed by the system as its pages are first touched, so that a large table takes no time to
    /// make.
    words: Box<[AtomicU64]>,
    /// The index of the first bucket. It is aligned, so that no bucket spans two cache lines.
    start: usize,
    buckets: usize,
    /// The bytes that the user asked for.
    fixed_size: Option<u64>,
    age: u64,
}

/// Brings a win or a loss `plies` plies closer. The table stores its distance from the position,
/// and the search counts it from the root.
#[inline]
fn adjust_win_distance(score: i32, plies: i32) -> i32 {
    if score.abs() >= WIN_THRESHOLD { score + score.signum() * plies } else { score }
}

impl TranspositionTable {
    /// An empty table. It will have `fixed_size` bytes if that is given, and otherwise as many as
    /// its searches need.
    pub fn new(fixed_size: Option<u64>) -> TranspositionTable {
        TranspositionTable { fixed_size, ..TranspositionTable::default() }
    }

    /// Forgets every entry.
    pub fn clear(&mut self) {
        *self = TranspositionTable::new(self.fixed_size);
    }

    /// Starts a new search: ages the entries, and sizes the table for the limits of `timer`, so that
    /// the program stays within `memory` bytes.
    pub fn prepare(&mut self, timer: &Timer, memory: Option<u64>) {
        let for_time = timer.expected().map(|time| time.as_millis() as u64 * BYTES_PER_MS);
        let needed = for_time.into_iter().chain(timer.nodes.map(|it| it * BYTES_PER_NODE)).min();
        let needed = needed.map_or(u64::MAX, u64::next_power_of_two).max(self.size());
        let allowed = memory.map(|bytes| bytes.saturating_sub(OTHER_MEMORY));
        let size = match self.fixed_size {
            Some(size) => size.min(allowed.unwrap_or(size)),
            None => needed.min(allowed.unwrap_or(DEFAULT_MAX_SIZE)),
        };
        let buckets = (size.clamp(MIN_SIZE, MAX_SIZE) / BUCKET_SIZE as u64) as usize;
        if buckets != self.buckets {
            self.allocate(buckets);
        }
        self.age = (self.age + 1) % 4;
    }

    fn size(&self) -> u64 {
        (self.buckets * BUCKET_SIZE) as u64
    }

    /// Replaces the entries with empty ones. If the system refuses that much memory, this table
    /// keeps to half as much from then on.
    fn allocate(&mut self, buckets: usize) {
        self.words = Box::default();
        match bytemuck::try_zeroed_slice_box(4 * (buckets + 1)) {
            Ok(words) => (self.words, self.buckets) = (words, buckets),
            Err(()) => {
                assert!(buckets > 1, "there is no memory left");
                self.allocate(buckets / 2);
                self.fixed_size = Some(self.size());
            }
        }
        self.start = self.words.as_ptr().align_offset(BUCKET_SIZE);
    }

    /// The low half of the key picks the bucket, by a multiplication that works for any number of
    /// buckets.
    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        let index = (((key & 0xffff_ffff) * self.buckets as u64) >> 32) as usize;
        self.words[self.start + 4 * index..].first_chunk().expect("the table is prepared")
    }

    /// The entry for a position that is `ply` plies from the root.
    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<TtEntry> {
        let mut words = self.bucket(key).iter().map(|word| word.load(Relaxed));
        let word = words.find(|word| (word ^ key) >> KEY_SHIFT == 0)?;
        let bound = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)];
        Some(TtEntry {
            bound: bound[(word >> 24 & 3) as usize]?,
            best_move: Some(word >> MOVE_SHIFT & NO_MOVE)
                .filter(|&best_move| best_move != NO_MOVE)
                .map(|it| it as u16),
            score: adjust_win_distance((word as i16).into(), -(ply as i32)),
            depth: (word >> 16) as u8,
        })
    }

    /// Stores an entry. It replaces the entry of the same position, or else the oldest and
    /// shallowest in the bucket. If it has no move, the position's earlier move is kept.
    #[inline]
    pub fn store(&self, key: u64, ply: usize, entry: TtEntry) {
        let priority = |word: u64| match (word ^ key) >> KEY_SHIFT {
            0 => i64::MIN,
            _ => {
                (word >> 16 & 255) as i64
                    - 32 * (self.age.wrapping_sub(word >> AGE_SHIFT) % 4) as i64
            }
        };
        let words = self.bucket(key).iter().map(|slot| (slot, slot.load(Relaxed)));
        let (slot, old) =
            words.min_by_key(|&(_, word)| priority(word)).expect("a bucket has slots");
        let old_move =
            if (old ^ key) >> KEY_SHIFT == 0 { old >> MOVE_SHIFT & NO_MOVE } else { NO_MOVE };
        let word = u64::from(adjust_win_distance(entry.score, ply as i32) as u16)
            | u64::from(entry.depth) << 16
            | (entry.bound as u64) << 24
            | self.age << AGE_SHIFT
            | entry.best_move.map_or(old_move, u64::from) << MOVE_SHIFT
            | key >> KEY_SHIFT << KEY_SHIFT;
        slot.store(word, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Budget, Limits};

    use super::super::WIN;
    use super::*;

    fn prepared(limits: Limits, memory: Option<u64>) -> TranspositionTable {
        let mut table = TranspositionTable::default();
        table.prepare(&Timer::start(limits, &Budget::default()), memory);
        table
    }

    #[test]
    fn a_loss_keeps_its_distance_from_the_position_and_a_bound_keeps_the_move() {
        let (table, key) = (prepared(Limits::nodes(1), None), 0xfeed_beef_1234_5678);
        let entry =
            TtEntry { best_move: Some(1023), score: 7 - WIN, bound: Bound::Exact, depth: 200 };
        table.store(key, 4, entry);
        assert_eq!(table.probe(key, 2), Some(TtEntry { score: 5 - WIN, ..entry }));
        assert_eq!(table.probe(key ^ 1 << 63, 2), None);
        table.store(key, 0, TtEntry { best_move: None, score: -3, ..entry });
        assert_eq!(table.probe(key, 9), Some(TtEntry { score: -3, ..entry }));
    }

    #[test]
    fn a_table_is_sized_by_its_search_and_by_the_memory_allowed() {
        let megabytes = |limits, memory| prepared(limits, memory).size() >> 20;
        assert_eq!(megabytes(Limits::ms(100), None), 4);
        assert_eq!(megabytes(Limits::ms(100), Some(350 << 20)), 4);
        assert_eq!(megabytes(Limits::ms(100_000), None), 64);
        assert_eq!(megabytes(Limits::ms(100_000), Some(50 << 20)), 26);
        assert_eq!(megabytes(Limits::ms(100_000), Some(350 << 20)), 326);
        assert_eq!(megabytes(Limits::ms(100_000), Some(1)), 0);
    }

    #[test]
    fn a_fixed_size_holds_for_any_search_but_yields_to_the_memory_allowed() {
        let (mut table, timer) = (
            TranspositionTable::new(Some(100 << 20)),
            Timer::start(Limits::ms(1), &Budget::default()),
        );
        table.prepare(&timer, None);
        assert_eq!(table.size() >> 20, 100);
        let entry = TtEntry { best_move: None, score: 1, bound: Bound::Exact, depth: 1 };
        for key in [1 << 63, u64::MAX] {
            table.store(key, 0, entry);
            assert_eq!(table.probe(key, 0), Some(entry));
        }
        table.clear();
        table.prepare(&timer, Some(50 << 20));
        assert_eq!((table.size() >> 20, table.probe(1 << 63, 0)), (26, None));
    }
}
