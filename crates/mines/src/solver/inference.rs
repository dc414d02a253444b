//! Finds certain squares and exact odds, by the rules for one and two numbers and by counting.

use ludoteca_core::Rng;

use super::counter::{self, LayoutCounter, Odds, interior};
use super::knowledge::{Knowledge, SquareInfo, Status};
use super::limit::{NoLayout, WorkLimit};
use crate::view::View;

/// What is known about a position, with a counter of its layouts.
pub struct Solver {
    pub known: Knowledge,
    pub counter: Box<dyn LayoutCounter>,
    /// The result of the last count.
    pub odds: Odds,
}

impl Solver {
    pub fn new(known: Knowledge) -> Solver {
        Solver {
            counter: counter::new_counter(known.field.size.area()),
            known,
            odds: Odds::default(),
        }
    }

    /// The solver of `view`, with its layouts counted.
    pub fn counted(view: &View, mines: usize, limit: WorkLimit) -> Result<Solver, NoLayout> {
        let mut solver = Solver::new(Knowledge::of(view, mines));
        solver.count(limit)?;
        Ok(solver)
    }

    pub fn count(&mut self, limit: WorkLimit) -> Result<(), NoLayout> {
        self.known.use_single_numbers()?;
        self.counter.count(&self.known, limit, &mut self.odds)
    }

    /// Finds a closed square that is certainly safe, trying the cheapest methods first. If there is
    /// none, every certain mine is known and the count is up to date.
    #[inline]
    pub fn deduce(&mut self, limit: WorkLimit) -> Result<Option<usize>, NoLayout> {
        loop {
            let safe = self.known.use_nearby_numbers()?;
            if safe.is_some() || !self.decide_by_count(limit)? {
                return Ok(safe);
            }
        }
    }

    /// Counts, and decides every certain square. Returns whether there was one.
    pub fn decide_by_count(&mut self, limit: WorkLimit) -> Result<bool, NoLayout> {
        self.count(limit)?;
        let Solver { known, odds, .. } = self;
        let (before, is_certain) = (known.unknown, |chance| chance == 0.0 || chance == 1.0);
        if is_certain(odds.interior_chance) && odds.interior > 0 {
            let squares: Vec<usize> = interior(known).collect();
            squares
                .into_iter()
                .for_each(|square| known.decide(square, odds.interior_chance == 1.0));
        }
        for &(square, chance) in odds.frontier.iter().filter(|(_, chance)| is_certain(*chance)) {
            known.decide(square, chance == 1.0);
        }
        Ok(known.unknown < before)
    }

    /// Opens every square of `layout` that logic proves safe, until there is none or a count
    /// exceeds `limit`.
    pub fn clear(&mut self, layout: &[bool], limit: WorkLimit) -> Result<(), NoLayout> {
        while let Some(safe) = self.deduce(limit)? {
            self.known.reveal(safe, self.known.field.count(layout, safe));
        }
        Ok(())
    }

    /// After a count: the chance of a mine on each square of the field.
    pub fn chances(&self) -> Vec<f64> {
        let chance = |info: &SquareInfo| match info.status {
            Status::Mine => 1.0,
            Status::Unknown => self.odds.interior_chance,
            _ => 0.0,
        };
        let mut chances: Vec<f64> = self.known.infos.iter().map(chance).collect();
        self.odds.frontier.iter().for_each(|&(square, chance)| chances[square] = chance);
        chances
    }

    /// After a count: a uniformly random layout that fits.
    pub fn draw(&self, rng: &mut Rng) -> Vec<bool> {
        let mut layout = Vec::new();
        self.counter.draw(&self.known, rng, &mut layout);
        layout
    }

    /// After a count: applies `assume`, computes `odds`, calls `inspect` with the result and the
    /// newly decided squares, and then undoes the assumption. Returns `None` if the assumption is
    /// impossible or too hard to count.
    pub fn with_assumption<T>(
        &mut self,
        odds: &mut Odds,
        assume: impl FnOnce(&mut Knowledge),
        inspect: impl FnOnce(&Knowledge, &[usize], &Odds) -> T,
    ) -> Option<T> {
        let (checkpoint, known) = (self.known.checkpoint(), &mut self.known);
        assume(known);
        let counted = known
            .use_single_numbers()
            .and_then(|()| self.counter.recount(known, checkpoint, WorkLimit::BRIEF, odds));
        let seen = counted.ok().map(|()| inspect(known, known.decided_since(checkpoint), odds));
        known.rollback(checkpoint);
        seen
    }
}
