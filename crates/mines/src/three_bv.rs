//! 3BV: the fewest clicks that clear a layout without chords.
//!
//! One click is needed for each opening, which is a region of zeros with the numbers round it, and one
//! for each number that is in no opening.

use ludoteca_core::Cleared;

use crate::field::{Cell, Minefield};
use crate::{State, View};

/// The clicks that a layout needs.
pub struct ThreeBv {
    /// For each zero, and each number in no opening: which click opens it, from 0.
    click_of: Vec<Option<u32>>,
    pub count: u32,
}

impl ThreeBv {
    /// `numbers` has the number of each square that is to be counted.
    fn among(field: Minefield, numbers: &[Option<u8>]) -> ThreeBv {
        let (mut click_of, mut count) = (vec![None; field.len()], 0);
        let is_zero = |&index: &usize| numbers[index] == Some(0);
        let mut stack = Vec::new();
        for first in (0..field.len()).filter(|&it| numbers[it].is_some()) {
            let is_edge = || !is_zero(&first) && field.around(first).iter().any(is_zero);
            if click_of[first].is_some() || is_edge() {
                continue;
            }
            stack.push(first);
            while let Some(index) = stack.pop() {
                if click_of[index].replace(count).is_none() {
                    stack.extend(field.around(index).into_iter().filter(is_zero));
                }
            }
            count += 1;
        }
        ThreeBv { click_of, count }
    }

    pub fn new(field: Minefield, layout: &[bool]) -> ThreeBv {
        let mut numbers = vec![None; field.len()];
        for index in field.indices().filter(|&it| !layout[it]) {
            numbers[index] = Some(field.count(layout, index));
        }
        ThreeBv::among(field, &numbers)
    }

    /// The click that opening this square would make, if it is one that is needed.
    pub fn click_of(&self, index: usize) -> Option<u32> {
        self.click_of[index]
    }

    /// How many of the clicks have nothing left to open.
    pub fn done(&self, view: &View) -> u32 {
        let mut is_done = vec![true; self.count as usize];
        for (click, cell) in self.click_of.iter().zip(&view.cells) {
            click.inspect(|&it| is_done[it as usize] &= matches!(cell, Cell::Number(_)));
        }
        is_done.into_iter().map(u32::from).sum()
    }
}

impl State {
    /// During play the part that is done is judged from the open squares alone. The true count would
    /// tell which numbers touch a zero that is still covered.
    pub(crate) fn cleared(&self) -> Option<Cleared> {
        let View { field, cells, outcome, .. } = &self.view;
        let whole = (!self.layout.is_empty()).then(|| ThreeBv::new(*field, &self.layout))?;
        let done = if outcome.is_some() {
            whole.done(&self.view)
        } else {
            let shown = |cell: &Cell| if let Cell::Number(it) = *cell { Some(it) } else { None };
            let numbers: Vec<_> = cells.iter().map(shown).collect();
            ThreeBv::among(*field, &numbers).count.min(whole.count.saturating_sub(1))
        };
        Some(Cleared { par: whole.count, done })
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Listed, Seed, Settings};

    use super::*;
    use crate::{Mines, Move};

    /// Opens every zero and then every other safe square, and counts the clicks that did something.
    fn plain(game: &Mines, layout: &[bool]) -> u32 {
        let mut state = State::with_layout(game.start(Seed(0)).view, layout.to_vec());
        let mut safe: Vec<usize> = game.field.indices().filter(|&index| !layout[index]).collect();
        safe.sort_by_key(|&index| game.field.count(layout, index) > 0);
        safe.retain(|&index| {
            let is_covered = state.view.cells[index] == Cell::Covered;
            state.open(index);
            is_covered
        });
        safe.len() as u32
    }

    #[test]
    fn the_count_is_the_clicks_that_clear_the_board_and_during_play_it_tells_no_secret() {
        let game = Mines::configure(&Settings::new(Mines::DECLARATION)).unwrap();
        for seed in (0..60).map(Seed) {
            let (mut state, mut rng) = (game.start(seed), seed.rng());
            while state.view.outcome.is_none() {
                let is_wanted = |&it: &usize| {
                    state.view.cells[it] == Cell::Covered && state.layout.get(it) != Some(&true)
                };
                let safe: Vec<usize> = game.field.indices().filter(is_wanted).collect();
                game.play(&mut state, Move::Open(game.field.square(rng.pick(&safe))));
                let (own, other) = (state.cleared().unwrap(), game.sample(&state.view, &mut rng));
                let other = other.unwrap().cleared().unwrap();
                let bound = own.par.min(other.par) - 1;
                assert_eq!(own.done.min(bound), other.done.min(bound));
            }
            let par = plain(&game, &state.layout);
            assert_eq!(state.cleared(), Some(Cleared { par, done: par }));
        }
    }
}
