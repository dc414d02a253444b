//! Fifty-fifties: squares that no number can ever tell apart, so that one of them must be guessed.
//!
//! Two adjacent squares form one if every square that touches only one of them is a mine. The two
//! diagonals of a 2x2 block form one if the four squares diagonally outside its corners are mines.
//! Those surrounding squares are the blockers.

use arrayvec::ArrayVec;

use crate::solver::{Knowledge, LayoutCounter, Odds, Solver, SquareInfo, Status};

type Steps = &'static [(isize, isize)];

/// For each shape, as steps from its first square: the mines of one of its two layouts, the safe
/// squares, and the blockers.
const SHAPES: [(Steps, Steps, Steps); 3] = [
    (&[(0, 0)], &[(1, 0)], &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)]),
    (&[(0, 0)], &[(0, 1)], &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)]),
    (&[(0, 0), (1, 1)], &[(1, 0), (0, 1)], &[(-1, -1), (2, -1), (-1, 2), (2, 2)]),
];

/// A place that may turn out to be a fifty-fifty.
#[derive(Clone)]
pub struct FiftyFifty {
    pub mines: ArrayVec<usize, 2>,
    pub safe: ArrayVec<usize, 2>,
    /// The unknown squares that must all be mines for it to be a fifty-fifty.
    pub blockers: ArrayVec<usize, 6>,
    /// The chance of each of its two layouts, treating squares as independent.
    pub approx_chance: f64,
}

impl FiftyFifty {
    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.mines.iter().chain(&self.safe).copied()
    }

    /// Whether a number, or the count of mines, allows only one mine on the two squares.
    fn are_exclusive(known: &Knowledge, first: usize, second: usize) -> bool {
        let allows_one = |number: usize| {
            known.infos[number].mines_needed == 1 && known.field.around(number).contains(&second)
        };
        known.mines_left == 1 || known.around(first, known.infos[first].numbers).any(allows_one)
    }

    /// Whether guessing here is at least as good as any other move. That holds for a pair that is
    /// already blocked and cannot hold two mines: it must be guessed at some time, and guessing
    /// early gives more information.
    pub fn is_unavoidable(&self, known: &Knowledge) -> bool {
        let is_pair = self.mines.len() == 1;
        is_pair
            && self.blockers.is_empty()
            && FiftyFifty::are_exclusive(known, self.mines[0], self.safe[0])
    }

    /// The exact chance of each of its two layouts.
    pub fn chance(&self, solver: &mut Solver, odds: &mut Odds) -> f64 {
        let all = solver.odds.ln_layouts;
        let lay = |known: &mut Knowledge| {
            self.mines.iter().chain(&self.blockers).for_each(|&square| known.decide(square, true));
            self.safe.iter().for_each(|&square| known.decide(square, false));
        };
        solver
            .with_assumption(odds, lay, |_, _, odds| libm::exp(odds.ln_layouts - all))
            .unwrap_or(0.0)
    }
}

/// Every possible fifty-fifty whose approximate chance is at least `min_chance`. `chances` has an
/// entry for each index of the minefield.
pub fn fifties(known: &Knowledge, chances: &[f64], min_chance: f64) -> Vec<FiftyFifty> {
    let blocks = |(info, &chance): (&SquareInfo, &f64)| {
        if info.status == Status::Border { 1.0 } else { chance }
    };
    let blocks: Vec<f64> = known.infos.iter().zip(chances).map(blocks).collect();
    let mut fifties = Vec::new();
    for (mines, safe, blockers) in SHAPES {
        for anchor in known.unknown_squares() {
            let squares = |steps: Steps| steps.iter().map(move |&step| known.near(anchor, step));
            let mut approx_chance =
                chances[anchor] * squares(blockers).map(|at| blocks[at]).product::<f64>();
            let is_unknown = |square: &usize| known.status(*square) == Status::Unknown;
            if approx_chance < min_chance
                || !squares(mines).chain(squares(safe)).all(|at| is_unknown(&at))
            {
                continue;
            }
            let unsure = squares(safe).filter(|&at| !FiftyFifty::are_exclusive(known, anchor, at));
            approx_chance *= unsure.map(|at| 1.0 - chances[at]).product::<f64>();
            approx_chance *= squares(mines).skip(1).map(|at| chances[at]).product::<f64>();
            if approx_chance >= min_chance {
                let (mines, safe) = (squares(mines).collect(), squares(safe).collect());
                let blockers = squares(blockers).filter(is_unknown).collect();
                fifties.push(FiftyFifty { mines, safe, blockers, approx_chance });
            }
        }
    }
    fifties
}

/// Whether a component has exactly two layouts, and no square outside it can tell them apart.
pub fn is_indistinguishable(
    known: &Knowledge,
    counter: &dyn LayoutCounter,
    component: usize,
    squares: &[usize],
) -> bool {
    let [first, second] = counter.list(known, Some(component), squares)[..] else { return false };
    let outside =
        squares.iter().flat_map(|&square| known.around(square, known.infos[square].unknown));
    outside.filter(|square| !squares.contains(square)).all(|outsider| {
        let around = known.field.around(outsider);
        let seen = squares.iter().enumerate().filter(|(_, square)| around.contains(square));
        let seen: u64 = seen.map(|(bit, _)| 1 << bit).sum();
        (first & seen).count_ones() == (second & seen).count_ones()
    })
}
