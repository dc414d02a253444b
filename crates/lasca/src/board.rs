//! The columns on the board, and how they move and capture.

use arrayvec::ArrayVec;
use ludoteca_core::{Seat, Symmetry};

use crate::Move;
use crate::column::{Column, PIECES};
use crate::geometry::{self, ALL, Direction, FAR_RANK, SQUARES, indices};

/// More than the number of steps in any position. Only a composed position, with officers in a
/// lattice of enemies, can have more captures than this.
pub const MAX_MOVES: usize = 64;
pub type MoveList = ArrayVec<Move, MAX_MOVES>;

/// The columns and the side to move, with bit sets of the top pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    columns: [Column; SQUARES],
    owned: [u32; 2],
    officers: u32,
    pub to_move: Seat,
}

impl Board {
    pub fn empty(to_move: Seat) -> Board {
        Board { columns: [Column::NONE; SQUARES], owned: [0; 2], officers: 0, to_move }
    }

    pub fn image(&self, symmetry: Symmetry) -> Board {
        let mut image = Board::empty(self.to_move);
        for index in indices(self.owned[0] | self.owned[1]) {
            image.put(geometry::image(index, symmetry), self.column(index));
        }
        image
    }

    pub fn start() -> Board {
        let mut board = Board::empty(Seat::FIRST);
        for index in 0..PIECES as u8 {
            board.put(index, Column::new(Seat::FIRST, 1, 0, 0));
            board.put(SQUARES as u8 - 1 - index, Column::new(Seat::SECOND, 1, 0, 0));
        }
        board
    }

    #[inline]
    pub fn column(&self, index: u8) -> Column {
        self.columns[usize::from(index)]
    }

    #[inline]
    pub fn owned_by(&self, seat: Seat) -> u32 {
        self.owned[seat.index() & 1]
    }

    /// The classic evaluation for `seat`: a column is worth 100, and 50 more with an officer on
    /// top.
    #[inline]
    pub fn lead(&self, seat: Seat) -> i32 {
        let material = |owned: u32| {
            (100 * owned.count_ones() + 50 * (owned & self.officers).count_ones()) as i32
        };
        material(self.owned_by(seat)) - material(self.owned_by(seat.other()))
    }

    #[inline]
    pub fn put(&mut self, index: u8, column: Column) {
        self.columns[usize::from(index)] = column;
        let set = |bits: u32, on: bool| bits & !(1 << index) | u32::from(on) << index;
        let is_black = column.owner() == Seat::SECOND;
        self.owned[0] = set(self.owned[0], column != Column::NONE && !is_black);
        self.owned[1] = set(self.owned[1], is_black);
        self.officers = set(self.officers, column.is_officer());
    }

    #[inline]
    fn vacant(&self) -> u32 {
        ALL & !(self.owned[0] | self.owned[1])
    }

    /// The columns of `seat` that may go in `direction`.
    #[inline]
    fn columns_moving(&self, seat: Seat, direction: Direction) -> u32 {
        self.owned_by(seat) & if direction.is_forward_for(seat) { ALL } else { self.officers }
    }

    /// For each direction, the columns that can step that way.
    #[inline]
    fn steppers(&self) -> [u32; 4] {
        Direction::ALL.map(|direction| {
            self.columns_moving(self.to_move, direction) & direction.towards(self.vacant())
        })
    }

    /// The columns of `seat` that can capture.
    #[inline]
    pub fn jumpers(&self, seat: Seat) -> u32 {
        let enemies = self.owned_by(seat.other());
        Direction::ALL.iter().fold(0, |jumpers, &direction| {
            jumpers
                | self.columns_moving(seat, direction)
                    & direction.towards(enemies & direction.towards(self.vacant()))
        })
    }

    /// The number of steps that `seat` has, and how many of them are safe: the column cannot be
    /// jumped in reply.
    #[inline(always)]
    pub fn mobility(&self, seat: Seat) -> [u32; 2] {
        let (mut attacked_from, mut exposed, mut counts) = ([0; 4], 0, [0; 2]);
        for direction in Direction::ALL {
            attacked_from[direction as usize] =
                direction.towards(self.columns_moving(seat.other(), direction.opposite()));
            exposed |=
                attacked_from[direction as usize] & direction.opposite().towards(self.vacant());
        }
        for direction in Direction::ALL {
            let targets =
                self.vacant() & direction.opposite().towards(self.columns_moving(seat, direction));
            counts[0] += targets.count_ones();
            counts[1] += (targets & !(exposed | attacked_from[direction as usize])).count_ones();
        }
        counts
    }

    #[inline]
    pub fn has_move(&self) -> bool {
        self.steppers() != [0; 4] || self.jumpers(self.to_move) != 0
    }

    /// Calls `visit` with each legal move. With `single_jump`, a capture ends after one jump.
    #[inline]
    pub fn for_each_move(&self, single_jump: bool, visit: &mut impl FnMut(Move)) {
        let jumpers = self.jumpers(self.to_move);
        if jumpers == 0 {
            for (direction, steppers) in Direction::ALL.into_iter().zip(self.steppers()) {
                indices(steppers).for_each(|from| visit(Move::step(from, direction.step(from))));
            }
        }
        for from in indices(jumpers) {
            // A soldier that reaches the far rank has no forward jump left, so promotion ends its move.
            let directions = match self.to_move {
                _ if self.column(from).is_officer() => &Direction::ALL[..],
                Seat::FIRST => &Direction::ALL[2..],
                _ => &Direction::ALL[..2],
            };
            let capture = Capture { directions, vacant: self.vacant() | 1 << from, single_jump };
            capture.extend(Move::step(from, from), self.owned_by(self.to_move.other()), visit);
        }
    }

    /// The legal moves, or the first [`MAX_MOVES`] of them.
    #[inline(always)]
    pub fn moves(&self, single_jump: bool) -> MoveList {
        let mut moves = MoveList::new();
        self.for_each_move(single_jump, &mut |mv| _ = moves.try_push(mv));
        moves
    }

    #[inline]
    pub fn play(&mut self, mv: Move) {
        self.play_with(mv, |_, _| ());
    }

    /// Plays `mv`, and calls `on_change` for each column that is removed from a square or put on
    /// one.
    #[inline(always)]
    pub fn play_with(&mut self, mv: Move, mut on_change: impl FnMut(Column, u8)) {
        let mut column = self.column(mv.from());
        on_change(column, mv.from());
        self.put(mv.from(), Column::NONE);
        for [over, _] in mv.path() {
            let victim = self.column(over);
            column = column.capturing(victim);
            self.put(over, victim.without_top());
            on_change(victim, over);
            if victim.height() > 1 {
                on_change(victim.without_top(), over);
            }
        }
        if FAR_RANK[self.to_move.index() & 1] >> mv.to() & 1 == 1 {
            column = column.promoted();
        }
        self.put(mv.to(), column);
        on_change(column, mv.to());
        self.to_move = self.to_move.other();
    }

    pub fn perft(&self, single_jump: bool, depth: usize) -> u64 {
        let mut leaves = 0;
        match depth {
            0 => return 1,
            1 => self.for_each_move(single_jump, &mut |_| leaves += 1),
            _ => self.for_each_move(single_jump, &mut |mv| {
                let mut next = *self;
                next.play(mv);
                leaves += next.perft(single_jump, depth - 1);
            }),
        }
        leaves
    }
}

/// The state of the search for one column's captures.
///
/// A column can never land on a square that it could jump over, so `vacant` need not be updated
/// between jumps.
struct Capture<'a> {
    directions: &'a [Direction],
    vacant: u32,
    single_jump: bool,
}

impl Capture<'_> {
    /// Calls `visit` with each way to complete `so_far`. `victims` are the enemy columns that have
    /// not been jumped.
    fn extend(&self, so_far: Move, victims: u32, visit: &mut impl FnMut(Move)) {
        let at = so_far.to();
        let mut is_complete = true;
        for &direction in self.directions {
            if direction.towards(victims & direction.towards(self.vacant)) >> at & 1 == 1 {
                is_complete = false;
                if self.single_jump {
                    visit(so_far.then_jump(direction));
                } else {
                    self.extend(
                        so_far.then_jump(direction),
                        victims & !(1 << direction.step(at)),
                        visit,
                    );
                }
            }
        }
        if is_complete {
            visit(so_far);
        }
    }
}
