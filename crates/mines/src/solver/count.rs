//! Counts of layouts. They are only added and multiplied, and never leave their range, so a count is
//! zero exactly when there is no layout: certainty is never a matter of rounding.

use std::ops::{Add, Mul};

/// The most unknown squares for which an `f64` holds every count and every ratio of two.
pub const MOST_FOR_F64: usize = 1000;

pub trait Count: Copy + Add<Output = Self> + Mul<Output = Self> + Send {
    fn of(value: f64) -> Self;
    fn is_zero(self) -> bool;
    fn ln(self) -> f64;
    /// Its share of `whole`, which is not zero.
    fn share(self, whole: Self) -> f64;
}

impl Count for f64 {
    #[inline]
    fn of(value: f64) -> f64 {
        value
    }

    #[inline]
    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn ln(self) -> f64 {
        libm::log(self)
    }

    #[inline]
    fn share(self, whole: f64) -> f64 {
        self / whole
    }
}

/// A count for large boards: `digits * 2^(256 * scale)`, with `digits` zero or from 1 to 2^256.
#[derive(Clone, Copy, Debug)]
pub struct Vast {
    digits: f64,
    scale: i32,
}

const UNIT: f64 = f64::from_bits((1023 + 256) << 52);

impl Vast {
    /// Brings `digits` into range, from at most one unit outside it.
    #[inline]
    fn new(digits: f64, scale: i32) -> Vast {
        match digits {
            0.0 => Vast { digits, scale: i32::MIN / 4 },
            UNIT.. => Vast { digits: digits / UNIT, scale: scale + 1 },
            ..1.0 => Vast { digits: digits * UNIT, scale: scale - 1 },
            _ => Vast { digits, scale },
        }
    }
}

impl Add for Vast {
    type Output = Vast;

    #[inline]
    fn add(self, other: Vast) -> Vast {
        let (high, low) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match high.scale - low.scale {
            0 => Vast::new(high.digits + low.digits, high.scale),
            1 => Vast::new(high.digits + low.digits / UNIT, high.scale),
            _ => high,
        }
    }
}

impl Mul for Vast {
    type Output = Vast;

    #[inline]
    fn mul(self, other: Vast) -> Vast {
        Vast::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Count for Vast {
    #[inline]
    fn of(value: f64) -> Vast {
        Vast::new(value, 0)
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn ln(self) -> f64 {
        libm::log(self.digits) + f64::from(self.scale) * libm::log(UNIT)
    }

    fn share(self, whole: Vast) -> f64 {
        libm::scalbn(self.digits / whole.digits, 256 * (self.scale - whole.scale).clamp(-8, 8))
    }
}

/// The chance of a mine, from the counts of layouts with and without one. It is 0 or 1 only if that
/// is certain.
#[inline]
pub fn chance<N: Count>(mine: N, safe: N) -> f64 {
    match (mine.is_zero(), safe.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => mine.share(mine + safe).clamp(f64::MIN_POSITIVE, 1f64.next_down()),
    }
}

/// The logarithm of the number of ways to pick `some` of `all`.
pub fn ln_choose(all: usize, some: usize) -> f64 {
    let ln_factorial = |n: usize| libm::lgamma(n as f64 + 1.0);
    ln_factorial(all) - ln_factorial(some) - ln_factorial(all - some)
}

/// The ways to pick some squares of a group: `CHOOSE[all][some]`.
pub const CHOOSE: [[f64; 9]; 9] = {
    let (mut table, mut at) = ([[0.0; 9]; 9], 0);
    while at < 81 {
        table[at / 9][at % 9] = match (at / 9, at % 9) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            (all, some) => table[all - 1][some - 1] + table[all - 1][some],
        };
        at += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_too_small_for_a_float_is_still_not_a_certainty() {
        let vast = (0..3000).fold(Vast::of(1.0), |count, _| count * Vast::of(3.0));
        assert!((vast.ln() - 3000.0 * 3f64.ln()).abs() < 1e-9);
        assert_eq!(chance(vast, vast + vast + vast), 0.25);
        assert!(chance(Vast::of(1.0), vast) > 0.0 && chance(vast, Vast::of(1.0)) < 1.0);
        assert_eq!(chance(Vast::of(0.0) * vast, vast), 0.0);
    }
}
