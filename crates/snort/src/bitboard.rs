//! A set of squares as the bits of one integer.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// `u128`, which holds any board, or `u64`, which is faster where it is enough.
pub trait Bitboard:
    Copy
    + Eq
    + Sync
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    const EMPTY: Self;

    /// Those of `squares` that fit.
    fn truncated(squares: u128) -> Self;
    fn count(self) -> i32;
    /// The index of the lowest square.
    fn first(self) -> u8;
    fn without_first(self) -> Self;

    #[inline(always)]
    fn square(index: u8) -> Self {
        Self::truncated(1) << index
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }
}

macro_rules! bitboard {
    ($($word:ty),*) => {$(
        impl Bitboard for $word {
            const EMPTY: Self = 0;

            #[inline(always)]
            fn truncated(squares: u128) -> Self {
                squares as Self
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn first(self) -> u8 {
                self.trailing_zeros() as u8
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}

bitboard!(u64, u128);
