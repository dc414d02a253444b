//! A column of pieces, packed in a `u32`.

use std::fmt;

use ludoteca_core::Seat;

/// The pieces of each colour.
pub const PIECES: u32 = 11;

/// The owner's pieces (the guard) on top of zero or more enemy pieces (the prisoners).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Column(u32);

// Bits 0 to 21 mark the officers, from the top down. Bit 22 is the owner, bits 24 to 27 count the
// guard, and bits 28 to 31 count the prisoners. An empty square is 0.
const OFFICERS: u32 = (1 << 22) - 1;
const OWNER: u32 = 1 << 22;
const ONE_GUARD: u32 = 1 << 24;
const ONE_PRISONER: u32 = 1 << 28;

impl Column {
    pub(crate) const NONE: Column = Column(0);

    /// `officers` has a bit for each piece that is an officer, from the top down.
    #[inline]
    pub(crate) const fn new(owner: Seat, guard: u32, prisoners: u32, officers: u32) -> Column {
        Column(
            officers | (owner.0 as u32 * OWNER) | (guard * ONE_GUARD) | (prisoners * ONE_PRISONER),
        )
    }

    /// The side of the top piece.
    #[inline]
    pub fn owner(self) -> Seat {
        Seat((self.0 & OWNER != 0).into())
    }

    /// The number of its owner's pieces.
    #[inline]
    pub fn guard(self) -> u32 {
        self.0 / ONE_GUARD % 16
    }

    /// The number of enemy pieces under them.
    #[inline]
    pub fn prisoners(self) -> u32 {
        self.0 / ONE_PRISONER
    }

    /// The number of all its pieces.
    #[inline]
    pub fn height(self) -> u32 {
        self.guard() + self.prisoners()
    }

    /// Whether the top piece is an officer.
    #[inline]
    pub fn is_officer(self) -> bool {
        self.0 & 1 == 1
    }

    /// A bit for each piece that is an officer, from the top down.
    #[inline]
    pub(crate) fn officers(self) -> u32 {
        self.0 & OFFICERS
    }

    #[inline]
    pub(crate) fn promoted(self) -> Column {
        Column(self.0 | 1)
    }

    /// This column with the top piece of `victim` under it.
    #[inline]
    pub(crate) fn capturing(self, victim: Column) -> Column {
        Column((self.0 | (victim.0 & 1) << self.height()) + ONE_PRISONER)
    }

    /// What is left without the top piece. When the guard is gone, the prisoners are free.
    #[inline]
    pub(crate) fn without_top(self) -> Column {
        let officers = self.officers() >> 1;
        match (self.guard(), self.prisoners()) {
            (1, 0) => Column::NONE,
            (1, freed) => Column::new(self.owner().other(), freed, 0, officers),
            (guard, prisoners) => Column::new(self.owner(), guard - 1, prisoners, officers),
        }
    }

    /// The hash of this column on `square`. A position's key is the XOR of these.
    #[inline]
    pub(crate) fn key(self, square: u8) -> u64 {
        let mixed =
            (u64::from(self.0) << 8 | u64::from(square)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(32)
    }
}

/// The pieces from the top: `w` and `b` for soldiers, `W` and `B` for officers. An empty square is
/// `-`.
impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |depth: u32| {
            let side = if depth < self.guard() { self.owner() } else { self.owner().other() };
            [['w', 'W'], ['b', 'B']][side.index()][(self.0 >> depth & 1) as usize]
        };
        let text: String = (0..self.height()).map(letter).collect();
        f.pad(if text.is_empty() { "-" } else { &text })
    }
}
