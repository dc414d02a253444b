//! The columns on the board, and how they move and capture.

use arrayvec::ArrayVec;
use ludoteca_core::Seat;

use crate::Move;
use crate::column::{Column, PIECES};
use crate::geometry::{ALL, Direction, FAR_RANK, SQUARES, indices};

/// More than there can be steps. Only officers among a made-up lattice of enemies have more captures.
pub const MOST_MOVES: usize = 64;
pub type Moves = ArrayVec<Move, MOST_MOVES>;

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

    /// The classic count for `seat`: a column is worth 100, and 50 more with an officer on top.
    #[inline]
    pub fn lead(&self, seat: Seat) -> i32 {
        let worth = |owned: u32| {
            (100 * owned.count_ones() + 50 * (owned & self.officers).count_ones()) as i32
        };
        worth(self.owned_by(seat)) - worth(self.owned_by(seat.other()))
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
    fn movers(&self, seat: Seat, direction: Direction) -> u32 {
        self.owned_by(seat) & if direction.is_forward_for(seat) { ALL } else { self.officers }
    }

    /// For each direction, the columns that can step that way.
    #[inline]
    fn steppers(&self) -> [u32; 4] {
        Direction::ALL.map(|way| self.movers(self.to_move, way) & way.towards(self.vacant()))
    }

    /// The columns of `seat` that can capture.
    #[inline]
    pub fn jumpers(&self, seat: Seat) -> u32 {
        let enemies = self.owned_by(seat.other());
        Direction::ALL.iter().fold(0, |jumpers, &way| {
            jumpers | self.movers(seat, way) & way.towards(enemies & way.towards(self.vacant()))
        })
    }

    /// The number of `seat`'s steps, and of those after which the column that stepped cannot be jumped.
    #[inline(always)]
    pub fn mobility(&self, seat: Seat) -> [u32; 2] {
        let (mut faced, mut exposed, mut counts) = ([0; 4], 0, [0; 2]);
        for way in Direction::ALL {
            faced[way as usize] = way.towards(self.movers(seat.other(), way.opposite()));
            exposed |= faced[way as usize] & way.opposite().towards(self.vacant());
        }
        for way in Direction::ALL {
            let targets = self.vacant() & way.opposite().towards(self.movers(seat, way));
            counts[0] += targets.count_ones();
            counts[1] += (targets & !(exposed | faced[way as usize])).count_ones();
        }
        counts
    }

    #[inline]
    pub fn has_move(&self) -> bool {
        self.steppers() != [0; 4] || self.jumpers(self.to_move) != 0
    }

    /// Hands `visit` each legal move. With `single`, a capture ends after one jump.
    #[inline]
    pub fn each_move(&self, single: bool, visit: &mut impl FnMut(Move)) {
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
            let capture = Capture { directions, vacant: self.vacant() | 1 << from, single };
            capture.extend(Move::step(from, from), self.owned_by(self.to_move.other()), visit);
        }
    }

    /// The legal moves, or the first [`MOST_MOVES`] of them.
    #[inline(always)]
    pub fn moves(&self, single: bool) -> Moves {
        let mut moves = Moves::new();
        self.each_move(single, &mut |mv| _ = moves.try_push(mv));
        moves
    }

    #[inline]
    pub fn play(&mut self, mv: Move) {
        self.play_noting(mv, |_, _| ());
    }

    /// Plays, and tells `note` of each column that leaves a square or comes to stand on one.
    #[inline(always)]
    pub fn play_noting(&mut self, mv: Move, mut note: impl FnMut(Column, u8)) {
        let mut column = self.column(mv.from());
        note(column, mv.from());
        self.put(mv.from(), Column::NONE);
        for [over, _] in mv.path() {
            let victim = self.column(over);
            column = column.capturing(victim);
            self.put(over, victim.beheaded());
            note(victim, over);
            if victim.height() > 1 {
                note(victim.beheaded(), over);
            }
        }
        if FAR_RANK[self.to_move.index() & 1] >> mv.to() & 1 == 1 {
            column = column.promoted();
        }
        self.put(mv.to(), column);
        note(column, mv.to());
        self.to_move = self.to_move.other();
    }

    pub fn perft(&self, single: bool, depth: usize) -> u64 {
        let mut leaves = 0;
        match depth {
            0 => return 1,
            1 => self.each_move(single, &mut |_| leaves += 1),
            _ => self.each_move(single, &mut |mv| {
                let mut next = *self;
                next.play(mv);
                leaves += next.perft(single, depth - 1);
            }),
        }
        leaves
    }
}

/// One column's capture, while its jumps are being found.
///
/// A column never lands on a square that it could jump, so what its jumps leave behind does not
/// change `vacant`.
struct Capture<'a> {
    directions: &'a [Direction],
    vacant: u32,
    single: bool,
}

impl Capture<'_> {
    /// Hands `visit` each way to finish `so_far`. `victims` are the enemies not yet jumped.
    fn extend(&self, so_far: Move, victims: u32, visit: &mut impl FnMut(Move)) {
        let at = so_far.to();
        let mut is_complete = true;
        for &way in self.directions {
            if way.towards(victims & way.towards(self.vacant)) >> at & 1 == 1 {
                is_complete = false;
                if self.single {
                    visit(so_far.then_jump(way));
                } else {
                    self.extend(so_far.then_jump(way), victims & !(1 << way.step(at)), visit);
                }
            }
        }
        if is_complete {
            visit(so_far);
        }
    }
}
