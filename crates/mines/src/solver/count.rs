//! Numbers that count layouts. They are only added and multiplied, and never overflow or underflow.
//! So a count is zero exactly when there is no layout, and rounding never creates a certainty.

use std::ops::{Add, Mul};

/// The most unknown squares for which an `f64` holds every count and every ratio of two.
pub const MAX_FOR_F64: usize = 1000;

pub trait Count: Copy + Add<Output = Self> + Mul<Output = Self> + Send {
    fn of(value: f64) -> Self;
    fn is_zero(self) -> bool;
    fn ln(self) -> f64;
    /// This count divided by `whole`, which must not be zero.
    fn fraction_of(self, whole: Self) -> f64;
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
    fn fraction_of(self, whole: f64) -> f64 {
        self / whole
    }
}

/// A count for large boards: `mantissa * 2^(256 * exponent)`. The mantissa is zero, or from 1 to
/// 2^256.
#[derive(Clone, Copy, Debug)]
pub struct WideFloat {
    mantissa: f64,
    exponent: i32,
}

const UNIT: f64 = f64::from_bits((1023 + 256) << 52);

impl WideFloat {
    /// Normalizes a mantissa that is at most a factor of `UNIT` out of range.
    #[inline]
    fn new(mantissa: f64, exponent: i32) -> WideFloat {
        match mantissa {
            0.0 => WideFloat { mantissa, exponent: i32::MIN / 4 },
            UNIT.. => WideFloat { mantissa: mantissa / UNIT, exponent: exponent + 1 },
            ..1.0 => WideFloat { mantissa: mantissa * UNIT, exponent: exponent - 1 },
            _ => WideFloat { mantissa, exponent },
        }
    }
}

impl Add for WideFloat {
    type Output = WideFloat;

    #[inline]
    fn add(self, other: WideFloat) -> WideFloat {
        let (high, low) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        match high.exponent - low.exponent {
            0 => WideFloat::new(high.mantissa + low.mantissa, high.exponent),
            1 => WideFloat::new(high.mantissa + low.mantissa / UNIT, high.exponent),
            _ => high,
        }
    }
}

impl Mul for WideFloat {
    type Output = WideFloat;

    #[inline]
    fn mul(self, other: WideFloat) -> WideFloat {
        WideFloat::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Count for WideFloat {
    #[inline]
    fn of(value: f64) -> WideFloat {
        WideFloat::new(value, 0)
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    fn ln(self) -> f64 {
        libm::log(self.mantissa) + f64::from(self.exponent) * libm::log(UNIT)
    }

    fn fraction_of(self, whole: WideFloat) -> f64 {
        libm::scalbn(
            self.mantissa / whole.mantissa,
            256 * (self.exponent - whole.exponent).clamp(-8, 8),
        )
    }
}

/// The chance of a mine, from the counts of layouts with and without one. It is 0 or 1 only if that
/// is certain.
#[inline]
pub fn chance<N: Count>(mine: N, safe: N) -> f64 {
    match (mine.is_zero(), safe.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => mine.fraction_of(mine + safe).clamp(f64::MIN_POSITIVE, 1f64.next_down()),
    }
}

/// The logarithm of the number of ways to pick `some` of `all`.
pub fn ln_choose(all: usize, some: usize) -> f64 {
    let ln_factorial = |n: usize| libm::lgamma(n as f64 + 1.0);
    ln_factorial(all) - ln_factorial(some) - ln_factorial(all - some)
}

/// Binomial coefficients, as `CHOOSE[all][some]`, for groups of up to eight squares.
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
        let huge = (0..3000).fold(WideFloat::of(1.0), |count, _| count * WideFloat::of(3.0));
        assert!((huge.ln() - 3000.0 * 3f64.ln()).abs() < 1e-9);
        assert_eq!(chance(huge, huge + huge + huge), 0.25);
        assert!(chance(WideFloat::of(1.0), huge) > 0.0 && chance(huge, WideFloat::of(1.0)) < 1.0);
        assert_eq!(chance(WideFloat::of(0.0) * huge, huge), 0.0);
    }
}
