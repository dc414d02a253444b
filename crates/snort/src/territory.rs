//! Territory: a position reduced to the squares that each side may still play. It splits into
//! independent regions.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::bitboard::Bitboard;
use crate::board::{Board, indices};

/// The squares open to the first side, and to the second. In a search, the first side is the side
/// to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Territory<B = u128>(pub [B; 2]);

/// A 64-bit hash finalizer: each bit of the input affects every bit of the output.
#[inline]
pub const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
    word ^ word >> 32
}

/// A map whose keys are already hashes.
pub type KeyMap<T> = HashMap<u64, T, BuildHasherDefault<IdentityHasher>>;

#[derive(Default)]
pub struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().expect("a key is one word"));
    }
}

const KEY_SETS: usize = 2;

/// In each set, a random key for each square of a bounding box, by column and row.
static ZOBRIST_KEYS: [[[u64; 16]; 16]; KEY_SETS] = {
    let (mut keys, mut at) = ([[[0; 16]; 16]; KEY_SETS], 0);
    while at < 256 * KEY_SETS {
        keys[at / 256][at / 16 % 16][at % 16] = mix(mix(at as u64 + 1));
        at += 1;
    }
    keys
};

impl<B: Bitboard> Territory<B> {
    /// The squares that at least one side may play.
    #[inline(always)]
    pub fn live(self) -> B {
        self.0[0] | self.0[1]
    }

    /// The same territory with the sides exchanged: its negative, in combinatorial game theory.
    #[inline(always)]
    pub fn negated(self) -> Self {
        Territory([self.0[1], self.0[0]])
    }

    #[inline(always)]
    pub fn within(self, squares: B) -> Self {
        Territory([self.0[0] & squares, self.0[1] & squares])
    }

    #[inline(always)]
    pub fn widened(self) -> Territory {
        Territory([self.0[0].into(), self.0[1].into()])
    }

    /// The territory after the first side plays on `square`.
    #[inline(always)]
    pub fn after(self, board: &Board<B>, square: u8) -> Self {
        Territory([self.0[0] & !B::square(square), self.0[1] & !board.closed_neighbourhood(square)])
    }

    /// Each side's saved squares: those that the other can neither take nor spoil.
    #[inline(always)]
    pub fn saved(self, board: &Board<B>) -> [B; 2] {
        let [own, other] = self.0;
        [own & !(other | board.neighbours(other)), other & !(own | board.neighbours(own))]
    }

    /// The territory without its saved squares, and the first side's lead in saved squares.
    #[inline(always)]
    pub fn contested(self, board: &Board<B>) -> (Self, i32) {
        let [own, other] = self.saved(board);
        (self.within(!(own | other)), own.count() - other.count())
    }

    /// The region that holds the lowest live square. Two squares are connected if a stone on one
    /// can close the other.
    #[inline(always)]
    pub fn first_region(self, board: &Board<B>) -> Self {
        let ([own, other], live) = (self.0, self.live());
        let mut squares = live ^ live.without_first();
        loop {
            let grown = squares
                | board.neighbours(squares & own) & other
                | board.neighbours(squares & other) & own;
            if grown == squares || grown == live {
                return self.within(grown);
            }
            squares = grown;
        }
    }

    /// A hash of exactly these squares.
    #[inline(always)]
    pub fn key(self, board: &Board<B>) -> u64 {
        let [own, other] = self.widened().0;
        let low = mix(mix(own as u64 ^ board.key_seed ^ 0x6a09_e667_f3bc_c909) ^ other as u64);
        match size_of::<B>() {
            8 => low,
            _ => mix(mix(low ^ (own >> 64) as u64) ^ (other >> 64) as u64),
        }
    }
}

impl Territory {
    pub fn regions(mut self, board: &Board) -> impl Iterator<Item = Territory> {
        std::iter::from_fn(move || {
            let region = (self.live() != 0).then(|| self.first_region(board))?;
            self = self.within(!region.live());
            Some(region)
        })
    }

    /// The first side's moves that are not dominated. A move is dominated if another one closes all
    /// the same squares to the enemy, because after that other move its square is saved.
    #[inline(always)]
    pub fn undominated_moves(self, board: &Board) -> u128 {
        let mut best = self.0[0];
        for square in indices(best) {
            let mut dominating = best & !(1 << square);
            for closed in indices(self.0[1] & board.closed_neighbourhood(square)) {
                dominating &= board.closed_neighbourhood(closed);
            }
            best ^= u128::from(dominating != 0) << square;
        }
        best
    }

    /// Hashes of this territory and of its negative, which do not change under translation,
    /// rotation or reflection.
    pub fn canonical_keys(self, board: &Board) -> [u64; 2] {
        let (mut low, mut high) = ([15; 2], [0; 2]);
        for coordinates in indices(self.live()).map(|square| board.coordinates(square)) {
            (low, high) = (
                [0, 1].map(|it| low[it].min(coordinates[it])),
                [0, 1].map(|it| high[it].max(coordinates[it])),
            );
        }
        let keys = &ZOBRIST_KEYS[board.key_seed as usize % KEY_SETS];
        let sums = self.0.map(|set| {
            let mut sums = [0u64; 8];
            for [column, row] in indices(set).map(|square| board.coordinates(square)) {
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
                sums.iter_mut().zip(images).for_each(|(sum, (x, y))| *sum ^= keys[x][y]);
            }
            sums
        });
        [0, 1].map(|side| {
            mix((0..8)
                .map(|symmetry| mix(sums[side][symmetry]) ^ sums[1 - side][symmetry])
                .min()
                .unwrap_or(0))
        })
    }

    /// A canonical key that this territory shares with its negative, and whether the key stands for
    /// the negative.
    pub fn unsigned_key(self, board: &Board) -> (u64, bool) {
        let [own, negative] = self.canonical_keys(board);
        (own.min(negative).rotate_left(32), negative < own)
    }
}
