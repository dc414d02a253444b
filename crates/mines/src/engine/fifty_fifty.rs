//! Squares that no number can ever tell apart, so that one of them must be guessed.
//!
//! Two neighbours are such a pair if every square that touches just one of them is a mine. So are the
//! two diagonals of a block of four, if the four squares off its corners are mines.

use arrayvec::ArrayVec;

use crate::solver::{Census, Fact, Knowledge, Odds, Solver, Spot};

type Steps = &'static [(isize, isize)];

/// The squares of one layout that are mines, those that are safe, and those that block the view.
const SHAPES: [(Steps, Steps, Steps); 3] = [
    (&[(0, 0)], &[(1, 0)], &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)]),
    (&[(0, 0)], &[(0, 1)], &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)]),
    (&[(0, 0), (1, 1)], &[(1, 0), (0, 1)], &[(-1, -1), (2, -1), (-1, 2), (2, 2)]),
];

/// A place where a fifty-fifty may lie.
#[derive(Clone)]
pub struct Trap {
    pub mines: ArrayVec<usize, 2>,
    pub safe: ArrayVec<usize, 2>,
    /// The unknown squares that must be mines for it to be one.
    pub blockers: ArrayVec<usize, 6>,
    /// The chance of each of its two layouts, as if squares were independent.
    pub rough: f64,
}

impl Trap {
    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.mines.iter().chain(&self.safe).copied()
    }

    /// Whether a number allows just one mine on the two squares.
    fn exclude(known: &Knowledge, first: usize, second: usize) -> bool {
        let allows_one = |number: usize| {
            known.spots[number].need == 1 && known.field.around(number).contains(&second)
        };
        known.mines_left == 1 || known.around(first, known.spots[first].numbers).any(allows_one)
    }

    /// Whether to open a square of it is as good as any move. It is if the squares are a pair that is
    /// blocked already and cannot hold two mines: one must be opened blind, and sooner tells more.
    pub fn is_unavoidable(&self, known: &Knowledge) -> bool {
        let is_pair = self.mines.len() == 1;
        is_pair && self.blockers.is_empty() && Trap::exclude(known, self.mines[0], self.safe[0])
    }

    /// The exact chance of each of its two layouts.
    pub fn chance(&self, solver: &mut Solver, odds: &mut Odds) -> f64 {
        let all = solver.odds.ln_layouts;
        let lay = |known: &mut Knowledge| {
            self.mines.iter().chain(&self.blockers).for_each(|&square| known.decide(square, true));
            self.safe.iter().for_each(|&square| known.decide(square, false));
        };
        solver.suppose(odds, lay, |_, _, odds| libm::exp(odds.ln_layouts - all)).unwrap_or(0.0)
    }
}

/// Every trap whose rough chance is at least `least`. `chances` has one for each square of the field.
pub fn traps(known: &Knowledge, chances: &[f64], least: f64) -> Vec<Trap> {
    let blocks =
        |(spot, &chance): (&Spot, &f64)| if spot.fact == Fact::Border { 1.0 } else { chance };
    let blocks: Vec<f64> = known.spots.iter().zip(chances).map(blocks).collect();
    let mut traps = Vec::new();
    for (mines, safe, blockers) in SHAPES {
        for anchor in known.unknown_squares() {
            let squares = |steps: Steps| steps.iter().map(move |&step| known.near(anchor, step));
            let mut rough =
                chances[anchor] * squares(blockers).map(|at| blocks[at]).product::<f64>();
            let is_unknown = |square: &usize| known.fact(*square) == Fact::Unknown;
            if rough < least || !squares(mines).chain(squares(safe)).all(|at| is_unknown(&at)) {
                continue;
            }
            let unsure = squares(safe).filter(|&at| !Trap::exclude(known, anchor, at));
            rough *= unsure.map(|at| 1.0 - chances[at]).product::<f64>();
            rough *= squares(mines).skip(1).map(|at| chances[at]).product::<f64>();
            if rough >= least {
                let (mines, safe) = (squares(mines).collect(), squares(safe).collect());
                let blockers = squares(blockers).filter(is_unknown).collect();
                traps.push(Trap { mines, safe, blockers, rough });
            }
        }
    }
    traps
}

/// Whether a part of the frontier has just two layouts, which look the same from every square outside it.
pub fn is_blind(known: &Knowledge, census: &dyn Census, part: usize, squares: &[usize]) -> bool {
    let [first, second] = census.list(known, Some(part), squares)[..] else { return false };
    let outside =
        squares.iter().flat_map(|&square| known.around(square, known.spots[square].unknown));
    outside.filter(|square| !squares.contains(square)).all(|outsider| {
        let around = known.field.around(outsider);
        let seen = squares.iter().enumerate().filter(|(_, square)| around.contains(square));
        let seen: u64 = seen.map(|(bit, _)| 1 << bit).sum();
        (first & seen).count_ones() == (second & seen).count_ones()
    })
}
