//! The solver's transposition table. For each territory it stores which leads win and which lose.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const BUCKET_SIZE: usize = 4;
const KEY_SHIFT: u32 = 23;

/// From its lowest bit, an entry has 8 bits for the greatest lead known to lose, 8 for the smallest
/// lead known to win, 7 for the number of live squares, and the top 41 bits of the key. The key's
/// lowest bits select the bucket. An entry is one word, so a race between threads can only lose it.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; BUCKET_SIZE]);

#[derive(Default)]
pub struct Table(Vec<Bucket>);

impl Table {
    /// An empty table of at most so many bytes. It is halved for as long as the system refuses the memory.
    pub fn new(bytes: u64) -> Table {
        let mut count = 1 << (bytes / size_of::<Bucket>() as u64).max(1).ilog2();
        let mut buckets = Vec::new();
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Table(buckets)
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.0[..]) as u64
    }

    pub fn clear(&mut self) {
        self.0.fill_with(Bucket::default);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64; BUCKET_SIZE] {
        &self.0[key as usize & (self.0.len() - 1)].0
    }

    /// The greatest lead that is known to lose, and the smallest that is known to win.
    #[inline(always)]
    pub fn probe(&self, key: u64) -> [i32; 2] {
        for entry in self.bucket(key) {
            let word = entry.load(Relaxed);
            if (word ^ key) >> KEY_SHIFT == 0 {
                return [(word as i8).into(), ((word >> 8) as i8).into()];
            }
        }
        [-127, 127]
    }

    /// Notes whether `lead` wins in a territory of so many squares. The smallest territory gives way.
    #[inline(always)]
    pub fn store(&self, key: u64, squares: i32, lead: i32, wins: bool) {
        let mut leads = self.probe(key);
        leads[usize::from(wins)] = lead;
        let priority = |entry: &&AtomicU64| match entry.load(Relaxed) {
            word if (word ^ key) >> KEY_SHIFT == 0 => -1,
            word => (word >> 16 & 127) as i32,
        };
        let word = key >> KEY_SHIFT << KEY_SHIFT
            | (squares as u64) << 16
            | u64::from(leads[1] as u8) << 8
            | u64::from(leads[0] as u8);
        self.bucket(key).iter().min_by_key(priority).expect("it has slots").store(word, Relaxed);
    }
}
