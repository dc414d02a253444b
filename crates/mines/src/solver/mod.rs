//! What follows from what a player sees: certain squares, exact odds, and the layouts that fit.

mod census;
mod count;
mod deduction;
mod frontier;
mod knowledge;
mod tally;
#[cfg(test)]
mod tests;

use ludoteca_core::{Budget, Certainty, Limits, Message, Rng, Solution, reasons};
use ludoteca_search::Timer;

pub use self::census::{Census, Odds, beyond};
pub use self::deduction::{Deduction, Rule, deductions, proof_of};
pub use self::knowledge::{Fact, Knowledge, NEAR, Spot, bits, window};
use crate::{View, explain};

reasons! {
    pub enum NoLayout {
        Impossible => "mines-position-impossible",
        TooHard => "mines-position-too-hard",
        OutOfTime => "mines-out-of-time",
    }
}

/// What one count may take. Its time grows with its memory, so bytes measure both.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    bytes: usize,
    timer: Option<&'a Timer>,
}

impl<'a> Effort<'a> {
    /// Some milliseconds: far more than a position from real play needs.
    pub const BRIEF: Effort<'static> = Effort { bytes: 4_000_000, timer: None };
    pub const FULL: Effort<'static> = Effort { bytes: 100_000_000, timer: None };

    pub fn until(self, timer: &'a Timer) -> Effort<'a> {
        Effort { timer: Some(timer), ..self }
    }

    #[inline]
    fn reserve(&self, bytes: usize) -> Result<(), NoLayout> {
        if bytes <= self.bytes { Ok(()) } else { Err(NoLayout::TooHard) }
    }

    /// Looks at the time once for each quarter of a megabyte.
    #[inline]
    fn spend(&mut self, bytes: usize) -> Result<(), NoLayout> {
        self.reserve(bytes)?;
        let before = self.bytes;
        self.bytes -= bytes;
        let is_late = before >> 18 != self.bytes >> 18 && self.timer.is_some_and(Timer::is_up);
        if is_late { Err(NoLayout::OutOfTime) } else { Ok(()) }
    }
}

/// The exact odds of `view`, with the reasons for what is certain.
pub fn solve(view: &View, mines: usize, budget: &Budget) -> Result<Solution, Message> {
    let timer = Timer::start(Limits::default(), budget);
    let solver = match Solver::counted(view, mines, Effort::FULL.until(&timer)) {
        Ok(solver) => solver,
        Err(NoLayout::Impossible) => return Err(NoLayout::Impossible.into()),
        Err(why) => return Ok(Solution::Unproven(why.into())),
    };
    let (all, closed) = (solver.chances(), solver.known.closed_squares());
    let chances: Vec<_> = closed.map(|index| (view.field.square(index), all[index])).collect();
    let safest = chances.iter().min_by(|a, b| a.1.total_cmp(&b.1));
    let safest = safest.filter(|(_, chance)| chance.fract() > 0.0);
    Ok(Solution::Odds(ludoteca_core::Odds {
        safest: safest.map(|&(square, chance)| explain::safest(square, chance)),
        chances,
        log_layouts: solver.odds.ln_layouts.max(0.0) / std::f64::consts::LN_10,
        certainties: deductions(view, mines, &timer).map(Certainty::from).collect(),
    }))
}

/// Knowledge, with the means to count its layouts.
pub struct Solver {
    pub known: Knowledge,
    pub census: Box<dyn Census>,
    /// The result of the last count.
    pub odds: Odds,
}

impl Solver {
    pub fn new(known: Knowledge) -> Solver {
        Solver { census: census::census(known.field.size.area()), known, odds: Odds::default() }
    }

    /// The solver of `view`, with its layouts counted.
    pub fn counted(view: &View, mines: usize, effort: Effort) -> Result<Solver, NoLayout> {
        let mut solver = Solver::new(Knowledge::of(view, mines));
        solver.count(effort)?;
        Ok(solver)
    }

    pub fn count(&mut self, effort: Effort) -> Result<(), NoLayout> {
        self.known.use_single_numbers()?;
        self.census.count(&self.known, effort, &mut self.odds)
    }

    /// A closed square that is certainly safe, by the cheapest means that find one. If there is none,
    /// every certain mine is known and the count is up to date.
    #[inline]
    pub fn deduce(&mut self, effort: Effort) -> Result<Option<usize>, NoLayout> {
        loop {
            let safe = self.known.use_nearby_numbers()?;
            if safe.is_some() || !self.decide_by_count(effort)? {
                return Ok(safe);
            }
        }
    }

    /// Counts, and decides every certain square. Returns whether there was one.
    pub fn decide_by_count(&mut self, effort: Effort) -> Result<bool, NoLayout> {
        self.count(effort)?;
        let Solver { known, odds, .. } = self;
        let (before, is_certain) = (known.unknown, |chance| chance == 0.0 || chance == 1.0);
        if is_certain(odds.beyond_chance) && odds.beyond > 0 {
            let squares: Vec<usize> = beyond(known).collect();
            squares.into_iter().for_each(|square| known.decide(square, odds.beyond_chance == 1.0));
        }
        for &(square, chance) in odds.frontier.iter().filter(|(_, chance)| is_certain(*chance)) {
            known.decide(square, chance == 1.0);
        }
        Ok(known.unknown < before)
    }

    /// Opens what logic proves safe on `layout`, until that ends or a count takes more than `effort`.
    pub fn clear(&mut self, layout: &[bool], effort: Effort) -> Result<(), NoLayout> {
        while let Some(safe) = self.deduce(effort)? {
            self.known.reveal(safe, self.known.field.count(layout, safe));
        }
        Ok(())
    }

    /// After a count: the chance of a mine on each square of the field.
    pub fn chances(&self) -> Vec<f64> {
        let chance = |spot: &Spot| match spot.fact {
            Fact::Mine => 1.0,
            Fact::Unknown => self.odds.beyond_chance,
            _ => 0.0,
        };
        let mut chances: Vec<f64> = self.known.spots.iter().map(chance).collect();
        self.odds.frontier.iter().for_each(|&(square, chance)| chances[square] = chance);
        chances
    }

    /// After a count: one of the layouts that fit, each as likely as the next.
    pub fn draw(&self, rng: &mut Rng) -> Vec<bool> {
        let mut layout = Vec::new();
        self.census.draw(&self.known, rng, &mut layout);
        layout
    }

    /// After a count: the odds if `suppose` were true, with the knowledge that it leads to. `None`
    /// if it cannot be true or is too hard to count.
    pub fn suppose<T>(
        &mut self,
        odds: &mut Odds,
        suppose: impl FnOnce(&mut Knowledge),
        look: impl FnOnce(&Knowledge, &[usize], &Odds) -> T,
    ) -> Option<T> {
        let (mark, known) = (self.known.mark(), &mut self.known);
        suppose(known);
        let counted = known
            .use_single_numbers()
            .and_then(|()| self.census.recount(known, mark, Effort::BRIEF, odds));
        let seen = counted.ok().map(|()| look(known, known.decided_since(mark), odds));
        known.go_back(mark);
        seen
    }
}
