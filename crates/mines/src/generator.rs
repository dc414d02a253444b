//! Lays mines: at random, or so that logic alone clears the board from the first square.

use ludoteca_core::{Rng, Seed};
use ludoteca_search::Timer;

use crate::field::Minefield;
use crate::solver::{Knowledge, Solver, Status, WorkLimit};

/// Rejection sampling tries this many boards divided by the area, and at most 100, before
/// perturbing starts.
const REJECTION_SQUARES: usize = 20_000;
/// The number of passes over one board that keep its mines evenly spread.
const EVEN_PASSES: usize = 30;
/// The number of passes after which a board is abandoned.
const MAX_PASSES: usize = 150;
/// While a board is perturbed, layouts are counted only if at most this many squares are unknown.
const MAX_COUNTED: usize = 100;

/// Lays the mines of one board, for one first click.
pub struct Generator {
    pub field: Minefield,
    pub mines: usize,
    /// The index of the first square opened.
    pub first: usize,
    /// The indices on which no mine may lie.
    pub safe_zone: Vec<usize>,
}

impl Generator {
    /// Lays the mines on the first squares of a random order, skipping the safe zone. So all
    /// permitted layouts are equally likely, and a seed's board hardly depends on the first click.
    pub fn random_layout(&self, seed: Seed) -> Vec<bool> {
        let (mut rng, mut order) = (seed.rng(), self.field.indices().collect::<Vec<_>>());
        let draws = std::iter::from_fn(|| Some(order.swap_remove(rng.below(order.len()))));
        let mut layout = vec![false; self.field.len()];
        draws
            .filter(|index| !self.safe_zone.contains(index))
            .take(self.mines)
            .for_each(|i| layout[i] = true);
        layout
    }

    /// A layout that logic alone clears from `first`, or `None` if the time runs out. The time
    /// limit decides only whether there is an answer, never which one.
    ///
    /// It tries random boards first, so that all no-guess boards are equally likely. If those are
    /// too rare, it perturbs a random board until it needs no guess.
    pub fn no_guess_layout(&self, seed: Seed, timer: &Timer) -> Option<Vec<bool>> {
        let blank = Knowledge::new(self.field, self.mines);
        let (mut rng, first) = (seed.rng(), self.first);
        let mut solver = Solver::new(blank.clone());
        let rejection_tries = (REJECTION_SQUARES / self.field.size.area()).min(100);
        for tried in 0.. {
            let mut layout = self.random_layout(rng.seed());
            for pass in 0..if tried < rejection_tries { 1 } else { MAX_PASSES } {
                solver.known.clone_from(&blank);
                solver.known.reveal(first, self.field.count(&layout, first));
                let is_clear = if tried < rejection_tries {
                    solver.clear(&layout, WorkLimit::BRIEF).is_ok() && solver.known.is_cleared()
                } else {
                    let (solver, layout, rng) = (&mut solver, &mut layout[..], &mut rng);
                    let board_density = self.mines as f64 / self.field.size.area() as f64;
                    let progress =
                        pass.saturating_sub(EVEN_PASSES) as f64 / (MAX_PASSES - EVEN_PASSES) as f64;
                    let density = board_density + progress * (1.0 - board_density);
                    Perturber { density, safe_zone: &self.safe_zone, solver, layout, rng }
                        .pass(timer)
                };
                if is_clear {
                    return Some(layout);
                }
                if timer.is_up() {
                    return None;
                }
            }
        }
        None
    }
}

/// Plays a board by logic, and moves mines whenever logic is stuck.
struct Perturber<'a> {
    /// The highest density of mines to allow among the unknown squares. It starts at the density of
    /// the whole board, and rises only if no even board is found. A solid block of mines is the
    /// last resort.
    density: f64,
    safe_zone: &'a [usize],
    solver: &'a mut Solver,
    layout: &'a mut [bool],
    rng: &'a mut Rng,
}

impl Perturber<'_> {
    /// Plays the board once, and returns whether it was cleared without moving a mine. Moving a
    /// mine changes numbers that earlier steps may have used, so only such a pass proves anything.
    fn pass(&mut self, timer: &Timer) -> bool {
        let mut is_untouched = true;
        loop {
            let known = &mut self.solver.known;
            while let Ok(Some(safe)) = known.use_nearby_numbers() {
                known.reveal(safe, known.field.count(self.layout, safe));
            }
            if known.is_cleared() {
                return is_untouched;
            }
            if known.unknown <= MAX_COUNTED
                && self.solver.decide_by_count(WorkLimit::BRIEF) == Ok(true)
            {
                continue;
            }
            is_untouched = false;
            if timer.is_up() || !self.perturb_number() {
                self.perturb_remainder();
                return false;
            }
        }
    }

    /// Swaps a neighbour of a number with an interior square, so that the number is one mine closer
    /// to needing all its unknown squares or none. It picks the direction that keeps the rest of
    /// the board at `density`. Always removing mines would push them into a corner, and leave a
    /// trivial board.
    fn perturb_number(&mut self) -> bool {
        let known = &self.solver.known;
        let adds_mine = known.mines_left as f64 > self.density * known.unknown as f64;
        // Take the oldest numbers first, so that none is left enclosed with no interior square to
        // swap with.
        let candidates = known.numbers.iter().take(4).map(|&number| {
            let around = known.around(number, known.infos[number].unknown);
            around.filter(|&square| self.layout[square] != adds_mine).collect::<Vec<_>>()
        });
        let Some(squares) = candidates.min_by_key(Vec::len) else { return false };
        let is_partner = |&at: &usize| {
            known.status(at) == Status::Unknown
                && known.infos[at].numbers == 0
                && self.layout[at] == adds_mine
        };
        let mut draw = || {
            let start = self.rng.below(self.layout.len());
            let probes = (0..30).map(|_| self.rng.below(self.layout.len()));
            probes.chain(start..self.layout.len()).chain(0..start).find(is_partner)
        };
        let Some(first) = draw() else { return false };
        // Perturbing creates clumps and gaps. Picking the best of three partners evens them out.
        let mut partners = [first, draw().unwrap_or(first), draw().unwrap_or(first)];
        partners.sort_by_key(|&at| known.field.count(self.layout, at));
        let square = self.rng.pick(&squares);
        self.layout.swap(square, partners[if adds_mine { 2 } else { 0 }]);
        let known = &mut self.solver.known;
        for number in known.around(square, known.infos[square].numbers) {
            known.adjust_number(number, if adds_mine { 1 } else { -1 });
        }
        true
    }

    /// Used when there is no interior square to swap with. It swaps a square in or next to the
    /// unknown area with another, usually one that was decided late, because that undoes the fewest
    /// deductions.
    fn perturb_remainder(&mut self) {
        let known = &self.solver.known;
        let is_movable =
            |at: &usize| known.status(*at) != Status::Border && !self.safe_zone.contains(at);
        let unknown: Vec<usize> = known.unknown_squares().collect();
        let centre = self.rng.pick(&unknown);
        let square = if self.rng.below(2) == 0 {
            centre
        } else {
            self.rng.pick(&known.field.around(centre))
        };
        let others = known.decided().iter().chain(&unknown).rev().copied().filter(is_movable);
        let others = others.filter(|&other| self.layout[other] != self.layout[square]);
        let others: Vec<usize> = others.take(unknown.len() + 12).collect();
        if is_movable(&square) && !others.is_empty() {
            self.layout.swap(square, self.rng.pick(&others));
        }
    }
}
