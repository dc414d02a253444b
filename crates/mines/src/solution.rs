//! The answer to `solve`: the solver's results, with their reasons as messages.

use ludoteca_core::{Budget, Certainty, Limits, Message, Solution};
use ludoteca_search::Timer;

use crate::solver::{NoLayout, Solver, WorkLimit, deductions};
use crate::{View, explain};

/// The exact odds of `view`, with the reasons for what is certain.
pub fn solve(view: &View, mines: usize, budget: &Budget) -> Result<Solution, Message> {
    let timer = Timer::start(Limits::default(), budget);
    let solver = match Solver::counted(view, mines, WorkLimit::FULL.until(&timer)) {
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
