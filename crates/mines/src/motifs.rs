//! Minesweeper's motifs: the names of the patterns that prove a square safe.

use ludoteca_core::{Habit, Message, Motif, Square, msg};

use crate::solver::{Deduction, Rule};
use crate::{Cell, View};

/// What a review may tell a player to work on.
pub const HABITS: &[Habit] = &[
    Habit { advice: "mines-habit-proof", motifs: "needless-guess known-mine" },
    Habit { advice: "mines-habit-flags", motifs: "wrong-flag" },
    Habit { advice: "mines-habit-odds", motifs: "other-guess" },
];

/// What the steps of a proof have decided before its last.
struct Known<'a> {
    view: &'a View,
    earlier: &'a [Deduction],
}

impl Known<'_> {
    fn closed_around(&self, square: Square) -> impl Iterator<Item = Square> {
        let field = self.view.field;
        let around =
            field.around(field.index(square)).into_iter().filter(move |&it| field.holds(it));
        around.filter(|&it| self.view.cells[it].is_closed()).map(move |it| field.square(it))
    }

    fn is_mine(&self, square: &Square) -> bool {
        self.earlier.iter().any(|step| step.mines.contains(square))
    }

    /// A number, less the mines around it that are known.
    fn reduced(&self, square: Square) -> Option<u8> {
        let Cell::Number(number) = self.view.cell(square) else { return None };
        Some(number - self.closed_around(square).filter(|it| self.is_mine(it)).count() as u8)
    }

    /// The square that lies as far beyond `to` as that lies from `from`, `times` over.
    fn beyond(&self, from: Square, to: Square, times: i32) -> Option<Square> {
        let along = |from: u8, to: u8, side: u8| {
            let at = i32::from(to) + times * (i32::from(to) - i32::from(from));
            u8::try_from(at).ok().filter(|&it| it < side)
        };
        let size = self.view.size();
        Some(Square::new(
            along(from.column, to.column, size.width)?,
            along(from.row, to.row, size.height)?,
        ))
    }

    /// Whether these numbers stand in a row, with all their undecided neighbours along one side of it.
    fn is_wall(&self, row: &[Square]) -> bool {
        let is_decided = |it: &Square| {
            self.is_mine(it) || self.earlier.iter().any(|step| step.safe.contains(it))
        };
        let open: Vec<Square> = row
            .iter()
            .flat_map(|&it| self.closed_around(it))
            .filter(|it| !is_decided(it))
            .collect();
        let beside = |line: fn(&Square) -> u8| {
            row.iter().all(|it| line(it) == line(&row[0]))
                && open.iter().all(|it| line(it) == line(&open[0]) && line(it) != line(&row[0]))
        };
        beside(|it| it.row) || beside(|it| it.column)
    }

    /// The pattern that two numbers belong to, with all of its numbers.
    fn pattern(&self, mut pair: [Square; 2]) -> (Message, Vec<Square>) {
        pair.sort_by_key(|&it| self.reduced(it));
        let [low, high] = pair;
        let is_adjacent = low.column.abs_diff(high.column) + low.row.abs_diff(high.row) == 1;
        let wall = |numbers: &[u8]| {
            let row = (-1..numbers.len() as i32 - 1).map(|times| self.beyond(low, high, times));
            let row: Vec<Square> = row.collect::<Option<_>>().filter(|_| is_adjacent)?;
            (row.iter().map(|&it| self.reduced(it)).eq(numbers.iter().copied().map(Some))
                && self.is_wall(&row))
            .then_some(row)
        };
        match (wall(&[1, 2, 2, 1]), wall(&[1, 2, 1]), pair.map(|it| self.reduced(it))) {
            (Some(row), ..) => (msg!("mines-motif-1-2-2-1"), row),
            (_, Some(row), _) => (msg!("mines-motif-1-2-1"), row),
            (.., [Some(1), Some(1)]) => (msg!("mines-motif-1-1"), pair.into()),
            (.., [Some(1), Some(2)]) => (msg!("mines-motif-1-2"), pair.into()),
            _ => (msg!("mines-motif-two-numbers"), pair.into()),
        }
    }
}

/// The motifs of the hardest step of a proof: its pattern, and then its reduction if it has one.
pub fn of_proof(view: &View, proof: &[Deduction]) -> Vec<Motif> {
    let Some((at, step)) = proof.iter().enumerate().max_by_key(|(_, it)| it.rule as u8) else {
        return Vec::new();
    };
    let known = Known { view, earlier: &proof[..at] };
    let numbers: Vec<Square> = step.numbers.iter().map(|it| it.0).collect();
    let (said, numbers) = match (step.rule, &numbers[..]) {
        (Rule::OneNumber, _) => (msg!("mines-motif-one-number"), numbers),
        (Rule::TwoNumbers, &[first, second]) => known.pattern([first, second]),
        (Rule::MineCount, _) => (msg!("mines-motif-mine-count"), Vec::new()),
        _ => (msg!("mines-motif-several-numbers"), numbers),
    };
    let is_reduced = step.rule == Rule::TwoNumbers
        && numbers.iter().any(|&it| known.reduced(it).map(Cell::Number) != Some(view.cell(it)));
    let reduction = is_reduced.then(|| Motif::new(msg!("mines-motif-reduction")));
    [Motif::new(said).lighting(numbers)].into_iter().chain(reduction).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ludoteca_core::{Budget, Game, Limits, Listed, Mark, Notation, Seed, Settings};
    use ludoteca_search::Timer;

    use super::*;
    use crate::{Mines, solver};

    /// The motifs of the proof that a square is safe.
    fn names(position: &str, square: &str) -> Vec<String> {
        let game = Mines::configure_for(&mut Settings::new(Mines::DECLARATION), position).unwrap();
        let state = game.parse_position(position, Seed(0)).unwrap();
        let (view, timer) =
            (game.view(&state, None), Timer::start(Limits::default(), &Budget::default()));
        let proof = solver::proof_of(solver::deductions(&view, game.mines, &timer), |it| {
            it.to_string() == square
        });
        of_proof(&view, &proof).into_iter().map(|it| it.name).collect()
    }

    #[test]
    fn the_numbers_of_a_pattern_are_on_the_board_or_it_is_called_a_reduction() {
        let game = Mines::configure(&Settings::new(Mines::DECLARATION)).unwrap();
        let (timer, mut seen) =
            (Timer::start(Limits::default(), &Budget::default()), BTreeSet::new());
        for seed in (0..300).map(Seed) {
            let (mut state, mut bot) = (game.start(seed), game.bot("level3").unwrap());
            while game.turn(&state).seat().is_some() {
                let view = game.view(&state, None).into_owned();
                let proof =
                    solver::proof_of(solver::deductions(&view, game.mines, &timer), |_| true);
                let motifs = of_proof(&view, &proof);
                if let Some(motif) = motifs.first().filter(|it| it.name.starts_with('1')) {
                    let shown = |mark: &Mark| match view
                        .cell(Square::parse(&mark.place, view.size()).unwrap())
                    {
                        Cell::Number(number) => number,
                        other => panic!("{other:?}"),
                    };
                    let shown: Vec<u8> = motif.remark.marks.iter().map(shown).collect();
                    let named: Vec<u8> =
                        motif.name.split('-').map(|it| it.parse().unwrap()).collect();
                    assert!(
                        shown.len() == named.len() && shown.iter().zip(&named).all(|(a, b)| a >= b)
                    );
                    assert_eq!(shown != named, motifs.len() == 2, "{motifs:?}");
                    seen.extend(motifs.into_iter().map(|it| it.name));
                }
                game.play(&mut state, bot.choose(&game, &view, &Budget::default()));
            }
        }
        assert!(seen.len() >= 4, "{seen:?}");
    }

    #[test]
    fn a_pattern_is_named_for_the_numbers_that_it_has() {
        for (position, square, expected) in [
            ("?????/?????/11?11 3", "c2", "1-1"),
            ("?????/?????/11211 3", "c2", "1-1"),
            ("???/???/121 3", "b2", "1-2-1"),
            ("????/????/1221 3", "a2", "1-2-2-1"),
            ("???/0?? 1", "b1", "one-number"),
            ("1??/??? 1", "c1", "mine-count"),
        ] {
            assert_eq!(names(position, square)[0], expected, "{position}");
        }
        assert!(names("???/1?1 2", "a2").is_empty(), "a square that is not safe has no pattern");
    }
}
