//! Lasca as arrays of numbers. Every step, and every path of jumps that fits on the board, has an
//! action.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use ludoteca_core::{Observed, Permutation, Planes, Seat};

use crate::column::PIECES;
use crate::geometry::{ALL, Direction, SIZE, indices, square, symmetries};
use crate::rules::QUIET_PLY_LIMIT;
use crate::{Lasca, Move, Position};

/// The first of the planes that mark officers.
const OFFICER_PLANES: usize = 4;
/// The first of the planes that are filled with one value for the whole position.
const GLOBAL_PLANES: usize = OFFICER_PLANES + 2 * PIECES as usize;

/// The moves, in the alphabetical order of their text.
static MOVES: LazyLock<Vec<Move>> = LazyLock::new(|| {
    let lands_in =
        |direction: Direction, from: u8, targets| direction.towards(targets) >> from & 1 == 1;
    let (mut moves, mut captures) = (Vec::new(), Vec::new());
    for from in indices(ALL) {
        let directions = Direction::ALL.into_iter().filter(|&it| lands_in(it, from, ALL));
        moves.extend(directions.map(|it| Move::step(from, it.step(from))));
        captures.push(Move::step(from, from));
    }
    while let Some(so_far) = captures.pop() {
        for direction in
            Direction::ALL.into_iter().filter(|&it| lands_in(it, so_far.to(), it.towards(ALL)))
        {
            if so_far.path().all(|[over, _]| over != direction.step(so_far.to())) {
                moves.push(so_far.then_jump(direction));
                captures.push(so_far.then_jump(direction));
            }
        }
    }
    moves.sort_by_cached_key(Move::to_string);
    moves
});
static ACTIONS: LazyLock<HashMap<Move, usize>> =
    LazyLock::new(|| MOVES.iter().copied().zip(0..).collect());

impl Observed for Lasca {
    const HIGHEST: u8 = QUIET_PLY_LIMIT as u8;

    fn shape(&self) -> Vec<usize> {
        SIZE.planes(GLOBAL_PLANES + 3)
    }

    fn actions(&self) -> usize {
        MOVES.len()
    }

    fn action(&self, mv: Move) -> Option<usize> {
        ACTIONS.get(&mv).copied()
    }

    fn move_of(&self, action: usize) -> Move {
        MOVES[action]
    }

    fn observe(&self, position: &Position, seat: Seat, out: &mut [u8]) {
        let board = &position.board;
        for at in indices(board.owned_by(seat) | board.owned_by(seat.other())) {
            let (column, offset) = (board.column(at), SIZE.place_of(square(at)));
            let mut set =
                |plane: usize, value: u32| out[plane * SIZE.area() + offset] = value as u8;
            let side = 2 * usize::from(column.owner() != seat);
            set(side, column.guard());
            set(side + 1, column.prisoners());
            indices(column.officers())
                .for_each(|depth| set(OFFICER_PLANES + usize::from(depth), 1));
        }
        let globals =
            [(seat == Seat::FIRST).into(), position.quiet_plies() as u8, position.occurrences];
        out.chunks_exact_mut(SIZE.area())
            .skip(GLOBAL_PLANES)
            .zip(globals)
            .for_each(|(plane, value)| plane.fill(value));
    }

    fn symmetries(&self) -> Vec<Permutation> {
        let permutation = |symmetry| Permutation {
            actions: MOVES.iter().map(|mv| ACTIONS[&mv.image(symmetry)]).collect(),
            ..Permutation::of_board(SIZE, self.shape()[0], symmetry)
        };
        symmetries().map(permutation).collect()
    }

    fn hash_unobserved(&self, position: &Position, hasher: &mut impl Hasher) {
        // For repetition it matters only which positions occurred, and with which side to move.
        let mut past: Vec<(u64, usize)> = position.past().zip([0, 1].into_iter().cycle()).collect();
        past.sort_unstable();
        past.hash(hasher);
    }
}
