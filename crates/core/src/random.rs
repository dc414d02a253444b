//! Seeds, and the one generator behind every deal, layout and random choice.
//!
//! Stored games replay from their seeds, so nothing here may ever give other numbers.

use std::fmt;

use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

/// The number from which a game's chance events, or a bot's random choices, follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed from the operating system. It has 53 bits, so every JSON reader keeps it exact.
    pub fn fresh() -> Seed {
        Seed(getrandom::u64().expect("the system has a source of randomness") >> 11)
    }

    /// An independent seed for the `index`th use of some `purpose`.
    ///
    /// This is a keyed hash, so a bot cannot work back from its own seed to the deal's.
    #[inline]
    pub fn derive(self, purpose: &str, index: u64) -> Seed {
        Seed(SipHasher13::new_with_keys(self.0, index).hash(purpose.as_bytes()) >> 11)
    }

    /// The generator that starts from this seed.
    #[inline]
    pub fn rng(self) -> Rng {
        // The same as `seed_from_u64`, but kept in registers, which speeds up short games.
        let mut mixer = SplitMix64::from_seed(self.0.to_le_bytes());
        let words: [u64; 4] = std::array::from_fn(|_| mixer.next_u64());
        let mut bytes = [0; 32];
        bytes
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(words)
            .for_each(|(chunk, word)| *chunk = word.to_le_bytes());
        Rng(Xoshiro256PlusPlus::from_seed(bytes))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A generator (xoshiro256++) that gives the same numbers on every platform and in every release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// A number from 0 to `bound - 1`. Its bias is under `bound / 2^64`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A seed for another generator.
    #[inline]
    pub fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    /// One of `items`.
    ///
    /// # Panics
    ///
    /// If there are none.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts `items` in a random order. The bias of any card or square is under 2^-34.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // Multiplying by a bound gives an index in the high word and leaves the rest of the
        // randomness in the low one, so a few small indices can share one draw.
        let per_draw = if items.len() <= 64 { 5 } else { 1 };
        let mut bound = items.len();
        while bound > 1 {
            let mut bits = self.0.next_u64();
            for _ in 0..per_draw.min(bound - 1) {
                let product = u128::from(bits) * bound as u128;
                (bits, bound) = (product as u64, bound - 1);
                items.swap(bound, (product >> 64) as usize);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_numbers_in_every_release() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        Seed(1).rng().shuffle(&mut items);
        assert_eq!(Seed(0).rng().seed(), Seed(0x5317_5d61_490b_23df));
        assert_eq!(
            (items, Seed(1).derive("deal", 2)),
            ([1, 0, 4, 5, 7, 2, 3, 6], Seed(7190866330260511))
        );
    }

    #[test]
    fn every_order_is_as_likely() {
        let mut rng = Seed(5).rng();
        let mut counts = std::collections::HashMap::new();
        for _ in 0..60_000 {
            let mut items = [0, 1, 2];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }
}
