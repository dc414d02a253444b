//! A position reduced to who may still play where, and the regions that it falls into.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::board::{Board, indices};

/// The squares open to the first side, and to the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field(pub [u128; 2]);

/// Spreads each bit of a word over all of them.
#[inline]
pub const fn mixed(word: u64) -> u64 {
    let word = (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
    word ^ word >> 32
}

/// A map whose keys are mixed already.
pub type KeyMap<T> = HashMap<u64, T, BuildHasherDefault<Unmixed>>;

#[derive(Default)]
pub struct Unmixed(u64);

impl Hasher for Unmixed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().expect("a key is one word"));
    }
}

/// A random word for each place in a box, by column and row.
static PLACES: [[u64; 16]; 16] = {
    let (mut places, mut at) = ([[0; 16]; 16], 0);
    while at < 256 {
        places[at / 16][at % 16] = mixed(mixed(at as u64 + 1));
        at += 1;
    }
    places
};

impl Field {
    /// The squares that someone may play.
    #[inline(always)]
    pub fn live(self) -> u128 {
        self.0[0] | self.0[1]
    }

    /// The same with the sides exchanged.
    #[inline(always)]
    pub fn turned(self) -> Field {
        Field([self.0[1], self.0[0]])
    }

    #[inline(always)]
    pub fn within(self, squares: u128) -> Field {
        Field([self.0[0] & squares, self.0[1] & squares])
    }

    /// After the first side's stone on `square`.
    #[inline(always)]
    pub fn after(self, board: &Board, square: u8) -> Field {
        Field([self.0[0] & !(1 << square), self.0[1] & !board.reach(square)])
    }

    /// Each side's saved squares: those that the other can neither take nor spoil.
    #[inline(always)]
    pub fn saved(self, board: &Board) -> [u128; 2] {
        let [own, other] = self.0;
        [own & !(other | board.beside(other)), other & !(own | board.beside(own))]
    }

    /// The field without its saved squares, and how many more of those the first side has.
    #[inline(always)]
    pub fn contested(self, board: &Board) -> (Field, i32) {
        let [own, other] = self.saved(board);
        (self.within(!(own | other)), own.count_ones() as i32 - other.count_ones() as i32)
    }

    /// The region of the lowest live square. Two squares are joined if a stone on one can close the other.
    #[inline(always)]
    pub fn first_region(self, board: &Board) -> Field {
        let ([own, other], live) = (self.0, self.live());
        let mut squares = live & live.wrapping_neg();
        loop {
            let grown =
                squares | board.beside(squares & own) & other | board.beside(squares & other) & own;
            if grown == squares || grown == live {
                return self.within(grown);
            }
            squares = grown;
        }
    }

    pub fn regions(mut self, board: &Board) -> impl Iterator<Item = Field> {
        std::iter::from_fn(move || {
            let region = (self.live() != 0).then(|| self.first_region(board))?;
            self = self.within(!region.live());
            Some(region)
        })
    }

    /// The first side's squares that are worth trying. One that closes to the other side only what
    /// another would close is not: after that other move it is a saved square.
    #[inline(always)]
    pub fn best_squares(self, board: &Board) -> u128 {
        let mut best = self.0[0];
        for square in indices(best) {
            let mut rivals = best & !(1 << square);
            for closed in indices(self.0[1] & board.reach(square)) {
                rivals &= board.reach(closed);
            }
            best ^= u128::from(rivals != 0) << square;
        }
        best
    }

    /// A key for these very squares.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let half = |set: u128, seed: u64| mixed(mixed(set as u64 ^ seed) ^ (set >> 64) as u64);
        half(self.0[0], 0x6a09_e667_f3bc_c909) ^ half(self.0[1], 0xbb67_ae85_84ca_a73b)
    }

    /// Keys for this field and for its opposite, wherever they lie and however they are turned or mirrored.
    pub fn shapes(self, board: &Board) -> [u64; 2] {
        let (mut low, mut high) = ([15; 2], [0; 2]);
        for place in indices(self.live()).map(|square| board.place(square)) {
            (low, high) =
                ([0, 1].map(|it| low[it].min(place[it])), [0, 1].map(|it| high[it].max(place[it])));
        }
        let sums = self.0.map(|set| {
            let mut sums = [0u64; 8];
            for [column, row] in indices(set).map(|square| board.place(square)) {
                let [x, y, back, down] =
                    [column - low[0], row - low[1], high[0] - column, high[1] - row]
                        .map(|it| usize::from(it & 15));
                let images = [
                    (x, y),
                    (back, y),
                    (x, down),
                    (back, down),
                    (y, x),
                    (y, back),
                    (down, x),
                    (down, back),
                ];
                sums.iter_mut().zip(images).for_each(|(sum, (x, y))| *sum ^= PLACES[x][y]);
            }
            sums
        });
        [0, 1].map(|side| {
            mixed((0..8).map(|way| mixed(sums[side][way]) ^ sums[1 - side][way]).min().unwrap_or(0))
        })
    }

    /// One key for both of those, and whether this field is the opposite of the one that it stands for.
    pub fn shape(self, board: &Board) -> (u64, bool) {
        let [own, opposite] = self.shapes(board);
        (own.min(opposite).rotate_left(32), opposite < own)
    }
}
