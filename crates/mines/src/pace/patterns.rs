//! Which pattern each move of a game took seeing.

use std::collections::HashSet;

use ludoteca_core::Square;
use ludoteca_search::Timer;

use crate::solver::{self, Deduction, Rule};
use crate::{Cell, Move, View, motifs};

/// The patterns by which time is counted, the simplest first.
pub const NAMES: [&str; 9] = [
    "one-number",
    "1-1",
    "1-2",
    "1-2-1",
    "1-2-2-1",
    "two-numbers",
    "several-numbers",
    "mine-count",
    "guess",
];

/// What a player has shown that they know. A pattern is charged to the first move that rests on it, and
/// not again to the moves that follow from that one.
#[derive(Default)]
pub struct Seen {
    /// Closed squares, each with whether it is a mine.
    decided: Vec<(Square, bool)>,
}

impl Seen {
    /// The pattern that a move needs. One that the numbers do not prove is a guess.
    pub fn pattern(&mut self, view: &View, mines: usize, mv: Move, timer: &Timer) -> String {
        self.decided.retain(|it| view.cell(it.0).is_closed());
        let mut wanted: HashSet<(Square, bool)> = match mv {
            Move::Flag(square) if view.cell(square) == Cell::Covered => [(square, true)].into(),
            _ => view.opened_by(mv).into_iter().map(|it| (it, false)).collect(),
        };
        self.decided.iter().for_each(|it| _ = wanted.remove(it));
        let needed: Vec<Square> = wanted.iter().map(|it| it.0).collect();
        let mut steps = vec![Deduction::given(&self.decided)];
        let mut found = solver::deductions_after(view, mines, &self.decided, timer);
        while !wanted.is_empty()
            && let Some(step) = found.next()
        {
            step.decided().for_each(|it| _ = wanted.remove(&it));
            steps.push(step);
        }
        // What single numbers decide is never worth a pattern's name, and is not worked out again.
        let plain = steps.iter().take_while(|it| it.rule == Rule::OneNumber).count();
        let proof = solver::steps_behind(steps.split_off(plain), needed);
        steps.extend(proof.into_iter().filter(|_| wanted.is_empty()));
        self.decided = steps.iter().flat_map(Deduction::decided).collect();
        match wanted.is_empty() {
            true => motifs::of_proof(view, &steps).swap_remove(0).name,
            false => "guess".to_owned(),
        }
    }
}
