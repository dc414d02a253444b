//! The 25 playing squares, and sets of them as bits of a `u32`.
//!
//! A square's index is Lasker's number less one, so a diagonal step always adds or takes 3 or 4:
//!
//! ```text
//! 21  22  23  24
//!   18  19  20
//! 14  15  16  17
//!   11  12  13
//!  7   8   9  10
//!    4   5   6
//!  0   1   2   3
//! ```

use ludoteca_core::{Seat, Size, Square, Symmetry};

pub const SIZE: Size = Size::new(7, 7);
pub const SQUARES: usize = 25;
pub const ALL: u32 = (1 << SQUARES) - 1;
/// The rank on which each side's soldiers become officers.
pub const FAR_RANK: [u32; 2] = [0b1111 << 21, 0b1111];

const FILE_A: u32 = 1 | 1 << 7 | 1 << 14 | 1 << 21;
const FILE_G: u32 = FILE_A << 3;

/// A diagonal. Up is the way White's soldiers go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Self::DownLeft, Self::DownRight, Self::UpLeft, Self::UpRight];

    /// The square one step from `index`, which must be on the board.
    #[inline]
    pub const fn step(self, index: u8) -> u8 {
        index.wrapping_add_signed([-4, -3, 3, 4][self as usize])
    }

    #[inline]
    pub const fn opposite(self) -> Direction {
        Self::ALL[3 - self as usize]
    }

    #[inline]
    pub const fn is_forward_for(self, seat: Seat) -> bool {
        (self as u8 >> 1) != seat.0
    }

    /// The squares from which one step in this direction lands in `targets`.
    #[inline]
    pub const fn towards(self, targets: u32) -> u32 {
        match self {
            Self::DownLeft => targets << 4 & !FILE_A & ALL,
            Self::DownRight => targets << 3 & !FILE_G & ALL,
            Self::UpLeft => targets >> 3 & !FILE_A,
            Self::UpRight => targets >> 4 & !FILE_G,
        }
    }
}

pub fn square(index: u8) -> Square {
    Square::new(2 * index % 7, 2 * index / 7)
}

/// The index of `square`, if it is a playing square.
pub fn index(square: Square) -> Option<u8> {
    let cell = SIZE.step(square, (0, 0)).map(|square| square.row * 7 + square.column)?;
    cell.is_multiple_of(2).then_some(cell / 2)
}

/// The identity, and the exchange of left and right.
pub fn symmetries() -> impl Iterator<Item = Symmetry> {
    Symmetry::all(SIZE).take(2)
}

/// Where one of those takes the square `index`.
pub fn image(at: u8, symmetry: Symmetry) -> u8 {
    index(symmetry.apply(square(at))).expect("it keeps a square's colour")
}

/// The squares of `set`, lowest first.
#[inline]
pub fn indices(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(index)
    })
}
