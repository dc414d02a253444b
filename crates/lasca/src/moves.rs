//! A step or a whole capture, packed in a `u32`.

use std::fmt;

use ludoteca_core::Symmetry;

use crate::geometry::{self, Direction};

/// A step, or a capture with all its jumps.
///
/// Bits 0 to 4 are the first square, 5 to 9 the last, and 10 to 13 count the jumps. Then each
/// jump's direction takes two bits: at most nine squares can be jumped in one move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u32);

impl Move {
    #[inline]
    pub(crate) const fn step(from: u8, to: u8) -> Move {
        Move(from as u32 | (to as u32) << 5)
    }

    /// This move with one more jump. A capture starts as a step that goes nowhere.
    #[inline]
    pub(crate) const fn then_jump(self, direction: Direction) -> Move {
        let landing = direction.step(direction.step(self.to())) as u32;
        let path = (direction as u32) << (14 + 2 * self.jumps());
        Move((self.0 & !(31 << 5) | landing << 5 | path) + (1 << 10))
    }

    #[inline]
    pub(crate) const fn from(self) -> u8 {
        self.0 as u8 & 31
    }

    #[inline]
    pub(crate) const fn to(self) -> u8 {
        (self.0 >> 5) as u8 & 31
    }

    /// The number of pieces that it captures.
    #[inline]
    pub const fn jumps(self) -> u32 {
        self.0 >> 10 & 15
    }

    /// This capture, cut off after its first `jumps` jumps.
    pub(crate) fn first_jumps(self, jumps: u32) -> Move {
        let start = Move::step(self.from(), self.from());
        (0..jumps).fold(start, |so_far, jump| so_far.then_jump(self.direction(jump)))
    }

    #[inline]
    fn direction(self, jump: u32) -> Direction {
        Direction::ALL[(self.0 >> (14 + 2 * jump) & 3) as usize]
    }

    /// For each jump, the square jumped and the square landed on.
    #[inline]
    pub(crate) fn path(self) -> impl Iterator<Item = [u8; 2]> {
        (0..self.jumps()).scan(self.from(), move |at, jump| {
            let direction = self.direction(jump);
            let over = direction.step(*at);
            *at = direction.step(over);
            Some([over, *at])
        })
    }

    pub(crate) fn image(self, symmetry: Symmetry) -> Move {
        let [from, to] = [self.from(), self.to()].map(|it| geometry::image(it, symmetry));
        let jump = |so_far: Move, [over, _]: [u8; 2]| {
            let leads_there =
                |it: &Direction| it.step(so_far.to()) == geometry::image(over, symmetry);
            so_far
                .then_jump(Direction::ALL.into_iter().find(leads_there).expect("it is a neighbour"))
        };
        if self.jumps() == 0 {
            Move::step(from, to)
        } else {
            self.path().fold(Move::step(from, from), jump)
        }
    }

    /// The first square, and every square landed on.
    pub(crate) fn squares(self) -> Vec<u8> {
        let landings = self.path().map(|[_, landing]| landing);
        let step = (self.jumps() == 0).then_some(self.to());
        [self.from()].into_iter().chain(landings).chain(step).collect()
    }
}

/// `c3-d4`, or `e3xc5xa7`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares: Vec<_> =
            self.squares().iter().map(|&at| geometry::square(at).to_string()).collect();
        f.pad(&squares.join(if self.jumps() == 0 { "-" } else { "x" }))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
