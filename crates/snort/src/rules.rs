//! The rules of Snort.

use std::borrow::Cow;

use ludoteca_core::{Game, Outcome, Rng, Seat, Seed, Size, Square, Turn};

use crate::board::{Board, indices};

/// The board of Cats and Dogs.
pub const PETS_SIZE: Size = Size::new(8, 8);

/// Snort on one board, with one opening rule.
#[derive(Clone, Debug)]
pub struct Snort {
    pub(crate) board: Board,
    /// The central squares under the `centre` opening; otherwise empty.
    pub(crate) centre: u128,
}

/// The stones, and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) stones: [u128; 2],
    /// For each side, the empty squares with no enemy beside them.
    pub(crate) open: [u128; 2],
    pub(crate) to_move: Seat,
}

/// A square to put a stone on. [`Snort::square`] tells which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(crate) u8);

impl Position {
    /// The number of empty squares that are not next to a stone of `seat`'s enemy.
    #[inline]
    pub fn room(&self, seat: Seat) -> u32 {
        self.open[seat.index()].count_ones()
    }

    /// Whether fewer than two stones have been placed.
    #[inline]
    pub(crate) fn is_opening(&self) -> bool {
        let all = self.stones[0] | self.stones[1];
        all & all.wrapping_sub(1) == 0
    }
}

impl Snort {
    pub(crate) fn new(size: Size, centre_opening: bool) -> Snort {
        let board = Board::new(size);
        Snort { centre: if centre_opening { board.centre() } else { 0 }, board }
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.board.size
    }

    /// Whether these are the rules of Cats and Dogs, on its own board or on another.
    pub(crate) fn has_pets(&self) -> bool {
        self.centre != 0
    }

    /// The square of a move.
    pub fn square(&self, mv: Move) -> Square {
        self.board.square(mv.0)
    }

    /// Whose stone is on `square`, if anyone's.
    pub fn owner(&self, position: &Position, square: Square) -> Option<Seat> {
        Seat::all(2).find(|seat| position.stones[seat.index()] & self.board.bit(square) != 0)
    }

    #[inline]
    pub(crate) fn place(&self, position: &mut Position, seat: Seat, index: u8) {
        let bit = 1 << index;
        position.stones[seat.index()] |= bit;
        position.open[seat.index()] &= !bit;
        position.open[seat.other().index()] &= !(bit | self.board.neighbours(bit));
    }

    /// The squares on which the side to move may play.
    #[inline]
    pub(crate) fn playable(&self, position: &Position) -> u128 {
        let open = position.open[position.to_move.index()];
        match position.to_move {
            _ if self.centre == 0 || !position.is_opening() => open,
            Seat::FIRST => open & self.centre,
            _ => open & !self.centre,
        }
    }
}

impl Game for Snort {
    type State = Position;
    type View = Position;
    type Move = Move;

    const PERFECT_INFORMATION: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self, _: Seed) -> Position {
        Position { stones: [0; 2], open: [self.board.all; 2], to_move: Seat::FIRST }
    }

    #[inline]
    fn turn(&self, position: &Position) -> Turn {
        match self.playable(position) {
            0 => Turn::Over(Outcome::win(position.to_move.other())),
            _ => Turn::Seat(position.to_move),
        }
    }

    #[inline]
    fn play(&self, position: &mut Position, Move(index): Move) {
        self.place(position, position.to_move, index);
        position.to_move = position.to_move.other();
    }

    #[inline]
    fn view<'a>(&self, position: &'a Position, _: Option<Seat>) -> Cow<'a, Position> {
        Cow::Borrowed(position)
    }

    #[inline]
    fn legal(&self, position: &Position, out: &mut Vec<Move>) {
        out.clear();
        out.extend(indices(self.playable(position)).map(Move));
    }

    fn sample(&self, position: &Position, _: &mut Rng) -> Option<Position> {
        Some(*position)
    }

    fn opening(&self, rng: &mut Rng) -> Vec<Move> {
        self.balanced_opening(rng)
    }
}
