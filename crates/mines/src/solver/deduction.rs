//! The certain squares, each with its reason. The simplest reasons come first.

use std::collections::HashSet;

use ludoteca_core::Square;
use ludoteca_search::Timer;

use super::counter::certain_around;
use super::frontier::Frontier;
use super::inference::Solver;
use super::knowledge::{Knowledge, SquareInfo, Status};
use super::limit::{NoLayout, WorkLimit};
use crate::field::Cell;
use crate::view::View;

/// The kinds of reason, from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A number needs none of its undecided squares, or all.
    OneNumber,
    /// Two numbers share squares, which leaves the others no choice.
    TwoNumbers,
    /// A set of numbers leaves no choice, and every one of them is needed.
    Group,
    /// The total number of mines is needed too.
    MineCount,
}

/// Some squares that are certain, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub rule: Rule,
    /// The squares whose numbers prove it, each with its number.
    pub numbers: Vec<(Square, u8)>,
    /// The closed squares around them that earlier deductions decided.
    pub given_mines: Vec<Square>,
    pub given_safe: Vec<Square>,
    /// The mines that earlier deductions leave to be found.
    pub mines_left: usize,
    /// For two numbers, the mines on the squares that both touch.
    pub shared_mines: usize,
    /// What it proves.
    pub safe: Vec<Square>,
    pub mines: Vec<Square>,
}

impl Deduction {
    /// A step that stands for what is known already: squares, each with whether it is a mine.
    pub fn given(decided: &[(Square, bool)]) -> Deduction {
        let those = |wanted| decided.iter().filter(|it| it.1 == wanted).map(|it| it.0).collect();
        Deduction {
            rule: Rule::OneNumber,
            numbers: Vec::new(),
            given_mines: Vec::new(),
            given_safe: Vec::new(),
            mines_left: 0,
            shared_mines: 0,
            safe: those(false),
            mines: those(true),
        }
    }

    /// Each square that it proves, with whether that is a mine.
    pub fn decided(&self) -> impl Iterator<Item = (Square, bool)> {
        self.safe.iter().map(|&it| (it, false)).chain(self.mines.iter().map(|&it| (it, true)))
    }

    fn proves(&self) -> impl Iterator<Item = Square> {
        self.safe.iter().chain(&self.mines).copied()
    }
}

/// A rule, the numbers that it uses, and each square that it decides with whether that is a mine.
type Finding = (Rule, Vec<usize>, Vec<(usize, bool)>);

struct Reasoner<'a> {
    view: &'a View,
    solver: Solver,
    frontier: Frontier,
    limit: WorkLimit<'a>,
}

impl Reasoner<'_> {
    fn find(&mut self) -> Result<Option<Finding>, NoLayout> {
        let known = &mut self.solver.known;
        if let Some(number) = known.next_trivial()? {
            let SquareInfo { mines_needed, unknown, .. } = known.infos[number];
            let found = known.around(number, unknown).map(|square| (square, mines_needed > 0));
            return Ok(Some((Rule::OneNumber, vec![number], found.collect())));
        }
        if let Some((number, overlap)) = known.next_overlap() {
            let safe = known.in_window(number, overlap.safe).map(|square| (square, false));
            let mines = known.in_window(number, overlap.mines).map(|square| (square, true));
            let found = safe.chain(mines).collect();
            return Ok(Some((Rule::TwoNumbers, vec![number, overlap.other], found)));
        }
        self.frontier.begin(known);
        for &number in &known.numbers {
            let certain = certain_around(known, number, &mut self.frontier, self.limit)?;
            // A safe square is more useful than a mine.
            if let Some(&(square, _)) = certain.iter().min_by_key(|&&(_, is_mine)| is_mine) {
                return self.minimal_proof(square).map(Some);
            }
        }
        self.solver.count(self.limit)?;
        let Solver { known, odds, .. } = &self.solver;
        let certain = odds.all(known).filter(|&(_, chance)| chance == 0.0 || chance == 1.0);
        let found: Vec<_> = certain.map(|(square, chance)| (square, chance == 1.0)).collect();
        Ok((!found.is_empty()).then(|| (Rule::MineCount, known.numbers.clone(), found)))
    }

    /// Reduces the component just traced, which decides `square`, to a set of numbers that are all
    /// needed. The farthest numbers are dropped first, in runs whose length halves whenever a run
    /// turns out to be needed.
    fn minimal_proof(&mut self, square: usize) -> Result<Finding, NoLayout> {
        let (known, all) = (&mut self.solver.known, self.frontier.numbers.clone());
        let stride = known.field.stride();
        let distance = |at: usize| {
            (at % stride).abs_diff(square % stride).pow(2)
                + (at / stride).abs_diff(square / stride).pow(2)
        };
        let (mut untested, mut needed) = (all.clone(), Vec::new());
        untested.sort_by_key(|&number| distance(number));
        let mut decided = |known: &Knowledge| {
            let Some(number) = known.around(square, known.infos[square].numbers).next() else {
                return Ok(Vec::new());
            };
            self.frontier.begin(known);
            certain_around(known, number, &mut self.frontier, self.limit)
        };
        let mut run = untested.len();
        while !untested.is_empty() {
            run = run.div_ceil(2).min(untested.len());
            while untested.len() >= run {
                let dropped = untested.split_off(untested.len() - run);
                dropped.iter().for_each(|&number| known.set_number_active(number, false));
                if !decided(known)?.iter().any(|&(other, _)| other == square) {
                    dropped.iter().for_each(|&number| known.set_number_active(number, true));
                    if run > 1 {
                        untested.extend(dropped);
                        break;
                    }
                    needed.extend(dropped);
                }
            }
        }
        let found = decided(known)?;
        all.iter().for_each(|&number| known.set_number_active(number, true));
        Ok((Rule::Group, needed, found))
    }

    fn next(&mut self) -> Result<Option<Deduction>, NoLayout> {
        let Some((rule, mut numbers, found)) = self.find()? else { return Ok(None) };
        let (known, field) = (&mut self.solver.known, self.view.field);
        let in_order = |mut squares: Vec<usize>| -> Vec<Square> {
            squares.sort_unstable_by_key(|&at| (at % field.stride(), at));
            squares.dedup();
            squares.into_iter().map(|at| field.square(at)).collect()
        };
        let given = |status| {
            let around = numbers.iter().flat_map(|&number| field.around(number));
            in_order(around.filter(|&at| known.status(at) == status).collect())
        };
        let (given_mines, given_safe) = (given(Status::Mine), given(Status::Safe));
        let proved = |wanted| {
            in_order(
                found.iter().filter(|(_, is_mine)| *is_mine == wanted).map(|it| it.0).collect(),
            )
        };
        numbers.sort_unstable_by_key(|&at| (at % field.stride(), at));
        let shown = |&at: &usize| match self.view.cells[at] {
            Cell::Number(number) => (field.square(at), number),
            _ => unreachable!("a number is open"),
        };
        let is_shared =
            |at: &usize| numbers.iter().all(|&number| field.around(number).contains(at));
        let shared =
            given_mines.iter().map(|&square| field.index(square)).filter(is_shared).count();
        let min_needed =
            numbers.iter().map(|&number| known.infos[number].mines_needed as usize).min();
        let deduction = Deduction {
            shared_mines: shared + min_needed.unwrap_or(0),
            rule,
            numbers: numbers.iter().map(shown).collect(),
            given_mines,
            given_safe,
            mines_left: known.mines_left as usize,
            safe: proved(false),
            mines: proved(true),
        };
        found.into_iter().for_each(|(square, is_mine)| known.decide(square, is_mine));
        Ok(Some(deduction))
    }
}

/// The deductions that decide the certain squares. Some layout must fit the position. Each
/// deduction depends only on those before it. The list ends early if the time is up or a count is
/// too hard.
pub fn deductions<'a>(
    view: &'a View,
    mines: usize,
    timer: &'a Timer,
) -> impl Iterator<Item = Deduction> {
    deductions_after(view, mines, &[], timer)
}

/// The same, where some closed squares are `decided` already, each with whether it is a mine.
pub fn deductions_after<'a>(
    view: &'a View,
    mines: usize,
    decided: &[(Square, bool)],
    timer: &'a Timer,
) -> impl Iterator<Item = Deduction> + use<'a> {
    let mut known = Knowledge::of(view, mines);
    decided.iter().for_each(|&(square, is_mine)| known.decide(view.field.index(square), is_mine));
    let solver = Solver::new(known);
    let limit = WorkLimit::FULL.until(timer);
    let mut reasoner = Reasoner { view, solver, frontier: Frontier::default(), limit };
    std::iter::from_fn(move || if timer.is_up() { None } else { reasoner.next().ok()? })
}

/// The first deduction of `all` that proves a wanted square safe, preceded by those that it depends
/// on.
pub fn proof_of(
    all: impl Iterator<Item = Deduction>,
    is_wanted: impl Fn(Square) -> bool,
) -> Vec<Deduction> {
    proof_ending(all, |step| step.safe.iter().any(|&square| is_wanted(square)))
}

/// The first step that is wanted, after the steps that it rests on.
pub fn proof_ending(
    all: impl Iterator<Item = Deduction>,
    is_wanted: impl Fn(&Deduction) -> bool,
) -> Vec<Deduction> {
    let mut steps = Vec::new();
    for deduction in all {
        let is_last = is_wanted(&deduction);
        steps.push(deduction);
        if is_last {
            let needed = steps[steps.len() - 1].proves().collect();
            return steps_behind(steps, needed);
        }
    }
    Vec::new()
}

/// Those of `steps` that prove some of the `squares`, or that such a step rests on.
pub fn steps_behind(mut steps: Vec<Deduction>, squares: Vec<Square>) -> Vec<Deduction> {
    let mut needed: HashSet<Square> = squares.into_iter().collect();
    steps.reverse();
    steps.retain(|step| {
        let is_needed = step.proves().any(|square| needed.contains(&square));
        if is_needed {
            needed.extend(step.given_mines.iter().chain(&step.given_safe));
        }
        is_needed
    });
    steps.reverse();
    steps
}
