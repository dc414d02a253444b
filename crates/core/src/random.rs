//! Seeds, and the one generator behind every deal, layout and random choice.
//!
//! Stored games replay from their seeds, so nothing here may ever give other numbers.

use std::fmt;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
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
        Rng(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A generator (xoshiro256++) that gives the same numbers on every platform and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// Puts `items` in a uniformly random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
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
            ([4, 2, 1, 7, 3, 0, 5, 6], Seed(7190866330260511))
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
