//! The solver's transposition table. For each territory it stores which leads win and which lose.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const BUCKET_SIZE: usize = 4;
const KEY_SHIFT: u32 = 23;

/// From its lowest bit, an entry has 8 bits for the greatest lead known to lose, 8 for the smallest
/// lead known to win, 7 for the number of live squares, and the top 41 bits of the key. The key's
/// lowest bits select the bucket. An entry is one word, so a race between threads can only lose it.
type Bucket = [AtomicU64; BUCKET_SIZE];

#[derive(Default)]
pub struct Table {
    /// Plain words, because only then does the system zero each page as it is first used.
    words: Box<[AtomicU64]>,
    /// The index of the first word that is aligned to a bucket, so that none straddles two cache lines.
    start: usize,
    /// A power of two.
    buckets: usize,
}

impl Table {
    /// An empty table of at most so many bytes. It is halved for as long as the system refuses the memory.
    pub fn new(bytes: u64) -> Table {
        let bytes = bytes.min(isize::MAX as u64) as usize;
        let buckets = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        match bytemuck::try_zeroed_slice_box::<AtomicU64>(BUCKET_SIZE * (buckets + 1)) {
            Ok(words) => {
                Table { start: words.as_ptr().align_offset(size_of::<Bucket>()), words, buckets }
            }
            Err(()) => {
                assert!(buckets > 1, "there is no memory left");
                Table::new(bytes as u64 / 2)
            }
        }
    }

    pub fn bytes(&self) -> u64 {
        (self.buckets * size_of::<Bucket>()) as u64
    }

    pub fn clear(&mut self) {
        let bytes = std::mem::take(self).bytes();
        *self = Table::new(bytes);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        let first = self.start + BUCKET_SIZE * (key as usize & (self.buckets - 1));
        self.words[first..].first_chunk().expect("a whole bucket")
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
