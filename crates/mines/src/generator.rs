//! Laying mines: at random, or so that logic alone clears the board from the first square.

use ludoteca_core::{Budget, Game, Message, Puzzle, Rng, Seed};
use ludoteca_search::Timer;

use crate::formats::tatham::Board;
use crate::rules::{Mines, Move, Start};
use crate::solver::{Effort, Fact, Knowledge, Solver};

/// The squares, over all its tries, that are spent on finding a board by chance alone.
const SQUARES_BY_CHANCE: usize = 20_000;
/// The passes over one board that keep its mines evenly spread, and those before it is given up.
const EVEN_PASSES: usize = 30;
const MOST_PASSES: usize = 150;
/// While a board is mended, layouts are counted only among so few unknown squares.
const MOST_COUNTED: usize = 100;

impl Mines {
    /// The board of a seed, with a first square that the seed picks too.
    pub(crate) fn puzzle(&self, seed: Seed, budget: &Budget) -> Result<Puzzle, Message> {
        let (size, mut state) = (self.field.size, self.start(seed));
        let first = size.squares().nth(seed.derive("first", 0).rng().below(size.area()));
        let first = first.expect("it is on the board");
        self.prepare(&mut state, Move::Open(first), budget)?;
        let mines = self.field.indices().map(|index| state.layout[index]).collect();
        let first = Some(first).filter(|_| self.start != Start::Any || self.never_guess);
        Ok(Puzzle {
            id: Board { size, first, mines }.to_string(),
            par: self.three_bv(&state.layout),
        })
    }

    /// The squares on which no mine may lie.
    fn kept_free(&self, first: usize) -> Vec<usize> {
        let block = self.field.around(first).into_iter().chain([first]);
        let block: Vec<usize> = block.filter(|&index| self.field.holds(index)).collect();
        // Logic can hardly begin from anything but a 0, so a board without a guess has one if it can.
        let has_room = self.mines + block.len() <= self.field.size.area();
        match (self.start, self.never_guess) {
            (Start::Zero, _) => block,
            (_, true) if has_room => block,
            (Start::Any, false) => vec![],
            _ => vec![first],
        }
    }

    /// Lays the mines on the first squares of a random order that `start` does not keep free.
    /// So every permitted layout is as likely, and a seed's board hardly depends on the first click.
    pub(crate) fn lay(&self, seed: Seed, first: usize) -> Vec<bool> {
        let free = self.kept_free(first);
        let (mut rng, mut order) = (seed.rng(), self.field.indices().collect::<Vec<_>>());
        let draws = std::iter::from_fn(|| Some(order.swap_remove(rng.below(order.len()))));
        let mut layout = vec![false; self.field.len()];
        draws.filter(|index| !free.contains(index)).take(self.mines).for_each(|i| layout[i] = true);
        layout
    }

    /// A layout that logic clears from `first`, or `None` when the time is up. The time decides
    /// only whether there is an answer, never which.
    ///
    /// Random boards are tried first, which makes every such board as likely. Where those are too
    /// rare, a random board is mended.
    pub(crate) fn lay_without_guess(
        &self,
        seed: Seed,
        first: usize,
        timer: &Timer,
    ) -> Option<Vec<bool>> {
        let blank = Knowledge::new(self.field, self.mines);
        let (mut rng, free) = (seed.rng(), self.kept_free(first));
        let mut solver = Solver::new(blank.clone());
        let by_chance = (SQUARES_BY_CHANCE / self.field.size.area()).min(100);
        for tried in 0.. {
            let mut layout = self.lay(rng.seed(), first);
            for pass in 0..if tried < by_chance { 1 } else { MOST_PASSES } {
                solver.known.clone_from(&blank);
                solver.known.reveal(first, self.field.count(&layout, first));
                let is_clear = if tried < by_chance {
                    solver.clear(&layout, Effort::BRIEF).is_ok() && solver.known.is_cleared()
                } else {
                    let (solver, layout, rng) = (&mut solver, &mut layout[..], &mut rng);
                    let even = self.mines as f64 / self.field.size.area() as f64;
                    let lean = pass.saturating_sub(EVEN_PASSES) as f64
                        / (MOST_PASSES - EVEN_PASSES) as f64;
                    let density = even + lean * (1.0 - even);
                    Mender { density, free: &free, solver, layout, rng }.pass(timer)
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

/// Plays a board by logic, and moves mines wherever that ends.
struct Mender<'a> {
    /// How dense the unknown part may become. It starts as that of the whole board, and rises only
    /// where no even board is found: a solid block of mines is the last resort.
    density: f64,
    free: &'a [usize],
    solver: &'a mut Solver,
    layout: &'a mut [bool],
    rng: &'a mut Rng,
}

impl Mender<'_> {
    /// Whether the board was cleared as it stood. A mine that is moved changes numbers that earlier
    /// steps may have rested on, so only a pass that moves none proves anything.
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
            if known.unknown <= MOST_COUNTED
                && self.solver.decide_by_count(Effort::BRIEF) == Ok(true)
            {
                continue;
            }
            is_untouched = false;
            if timer.is_up() || !self.nudge_a_number() {
                self.break_in();
                return false;
            }
        }
    }

    /// Brings a number one mine nearer to needing all its unknown squares or none, in trade with a
    /// square beyond the frontier. It goes the way that keeps the rest of the board at its density:
    /// always to take mines away would sweep them into a corner, and leave a trivial board.
    fn nudge_a_number(&mut self) -> bool {
        let known = &self.solver.known;
        let fills = known.mines_left as f64 > self.density * known.unknown as f64;
        // The longest waiting go first, so that no pocket is left behind, out of reach of a trade.
        let waiting = known.numbers.iter().take(4).map(|&number| {
            let around = known.around(number, known.spots[number].unknown);
            around.filter(|&square| self.layout[square] != fills).collect::<Vec<_>>()
        });
        let Some(squares) = waiting.min_by_key(Vec::len) else { return false };
        let is_partner = |&at: &usize| {
            known.fact(at) == Fact::Unknown
                && known.spots[at].numbers == 0
                && self.layout[at] == fills
        };
        let mut draw = || {
            let start = self.rng.below(self.layout.len());
            let guesses = (0..30).map(|_| self.rng.below(self.layout.len()));
            guesses.chain(start..self.layout.len()).chain(0..start).find(is_partner)
        };
        let Some(first) = draw() else { return false };
        // Mending makes clumps and gaps. The choice of partner smooths the board again.
        let mut partners = [first, draw().unwrap_or(first), draw().unwrap_or(first)];
        partners.sort_by_key(|&at| known.field.count(self.layout, at));
        let square = self.rng.pick(&squares);
        self.layout.swap(square, partners[if fills { 2 } else { 0 }]);
        let known = &mut self.solver.known;
        for number in known.around(square, known.spots[square].numbers) {
            known.amend(number, if fills { 1 } else { -1 });
        }
        true
    }

    /// With nothing beyond the frontier to trade with, swaps a square in or beside what is left with
    /// another, mostly one that was decided late: that undoes the least.
    fn break_in(&mut self) {
        let known = &self.solver.known;
        let is_movable = |at: &usize| known.fact(*at) != Fact::Border && !self.free.contains(at);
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
