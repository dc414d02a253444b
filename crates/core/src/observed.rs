//! A game as numbers, for programs that learn.

use std::hash::{Hash, Hasher};

use siphasher::sip128::{Hasher128, SipHasher13};

use crate::{Game, Seat, Size, Square, Symmetry};

/// The version of every game's observations and actions. Another layout would be another version beside it.
pub const LAYOUT_VERSION: u32 = 1;

/// A game whose views are arrays of bytes, and whose moves are numbers.
pub trait Observed: Game {
    /// The highest value in an observation.
    const HIGHEST: u8 = 1;

    /// The shape of an observation. A board's is planes, rows from the top, and columns.
    fn shape(&self) -> Vec<usize>;

    /// The number of actions.
    fn actions(&self) -> usize;

    /// The action of a move, unless that is only a note or a short cut.
    fn action(&self, mv: Self::Move) -> Option<usize>;

    /// The move of an action, which need not be legal.
    fn move_of(&self, action: usize) -> Self::Move;

    /// Writes the observation of `seat` into an array of zeros.
    fn observe(&self, view: &Self::View, seat: Seat, out: &mut [u8]);

    /// Marks the legal actions in an array of zeros. `scratch` is a buffer to reuse.
    #[inline]
    fn mask(&self, view: &Self::View, scratch: &mut Vec<Self::Move>, out: &mut [u8]) {
        self.legal(view, scratch);
        scratch.iter().filter_map(|&mv| self.action(mv)).for_each(|action| out[action] = 1);
    }

    /// Whether a move is among the legal ones.
    #[inline]
    fn allows(&self, view: &Self::View, scratch: &mut Vec<Self::Move>, mv: Self::Move) -> bool {
        self.legal(view, scratch);
        scratch.contains(&mv)
    }

    /// The symmetries of the rules, the identity first.
    fn symmetries(&self) -> Vec<Permutation> {
        let identity = |count: usize| (0..count).collect();
        let cells = identity(self.shape().iter().product());
        vec![Permutation { cells, actions: identity(self.actions()) }]
    }

    /// The moves that take back the player's notes, where those would hide legal actions.
    fn erasures(&self, _view: &Self::View) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Hashes whatever decides the rest of the game and is in no seat's observation. Chance that
    /// is yet to come, such as the next deal, is left out.
    fn hash_unobserved(&self, _state: &Self::State, _hasher: &mut impl Hasher) {}

    /// A hash of a position, which does not depend on the moves that led to it.
    fn key(&self, state: &Self::State) -> u128 {
        let (mut hasher, bytes) = (SipHasher13::new(), self.shape().iter().product());
        self.turn(state).hash(&mut hasher);
        for seat in Seat::all(if Self::PERFECT_INFORMATION { 1 } else { self.seats() }) {
            let mut observation = vec![0; bytes];
            self.observe(&self.view(state, Some(seat)), seat, &mut observation);
            hasher.write(&observation);
        }
        self.hash_unobserved(state, &mut hasher);
        hasher.finish128().as_u128()
    }
}

/// A symmetry as indices. Each element of an image comes from this index of the original.
pub struct Permutation {
    /// For an observation, flattened.
    pub cells: Vec<usize>,
    /// For anything that has an element for each action.
    pub actions: Vec<usize>,
}

impl Permutation {
    /// A symmetry of a board that is observed as so many planes, and whose actions are its squares.
    pub fn of_board(size: Size, planes: usize, symmetry: Symmetry) -> Permutation {
        let actions: Vec<_> = size.squares().map(|it| size.place_of(symmetry.apply(it))).collect();
        let plane = |plane| actions.iter().map(move |place| plane * size.area() + place);
        Permutation { cells: (0..planes).flat_map(plane).collect(), actions }
    }

    /// All the symmetries of such a board.
    pub fn all_of_board(size: Size, planes: usize) -> Vec<Permutation> {
        Symmetry::all(size).map(|it| Permutation::of_board(size, planes, it)).collect()
    }
}

/// A board as planes of an observation.
pub trait Planes {
    /// The shape of so many planes.
    fn planes(self, count: usize) -> Vec<usize>;

    /// The place of `square` in reading order.
    fn place_of(self, square: Square) -> usize;

    /// The square at a place in reading order.
    fn square_at(self, place: usize) -> Square;

    /// Writes a plane of zeros and ones, from the bits of each row with column 0 lowest.
    fn unpack(self, plane: &mut [u8], row: impl Fn(u8) -> u32);
}

impl Planes for Size {
    fn planes(self, count: usize) -> Vec<usize> {
        vec![count, self.height.into(), self.width.into()]
    }

    #[inline]
    fn place_of(self, square: Square) -> usize {
        usize::from(self.height - 1 - square.row) * usize::from(self.width)
            + usize::from(square.column)
    }

    #[inline]
    fn square_at(self, place: usize) -> Square {
        let width = usize::from(self.width);
        Square::new((place % width) as u8, self.height - 1 - (place / width) as u8)
    }

    #[inline]
    fn unpack(self, plane: &mut [u8], row: impl Fn(u8) -> u32) {
        /// For each value of a byte, its eight bits as eight bytes.
        static SPREAD: [u64; 256] = {
            let (mut table, mut bits) = ([0; 256], 1);
            while bits < table.len() {
                table[bits] = table[bits >> 1] << 8 | (bits & 1) as u64;
                bits += 1;
            }
            table
        };
        let (width, plane) = (usize::from(self.width), &mut plane[..self.area()]);
        for (at, number) in (0..self.height).rev().enumerate() {
            let mut cells = [[0; 8]; 4];
            for (eight, bits) in cells.iter_mut().zip(row(number).to_le_bytes()) {
                *eight = SPREAD[usize::from(bits)].to_le_bytes();
            }
            // A copy of fixed length is much faster. The next row overwrites the excess.
            match plane[at * width..].first_chunk_mut::<32>() {
                Some(room) => room.copy_from_slice(cells.as_flattened()),
                None => {
                    plane[at * width..][..width].copy_from_slice(&cells.as_flattened()[..width])
                }
            }
        }
    }
}
