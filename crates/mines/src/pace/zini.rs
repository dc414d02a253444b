//! ZiNi: a short way to clear a known layout with flags and chords. It is greedy, so a shorter may exist.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ludoteca_core::{Game, Seed};

use crate::three_bv::ThreeBv;
use crate::{Cell, Mines, Move, State};

struct Solving<'a> {
    game: &'a Mines,
    three_bv: &'a ThreeBv,
    state: State,
    moves: Vec<Move>,
}

impl Solving<'_> {
    fn is_covered(&self, index: usize) -> bool {
        self.state.view.cells[index] == Cell::Covered
    }

    /// The clicks that a chord on this square would save, counting the flags and the click that it
    /// needs first. Nothing, if it would gain no 3BV.
    fn premium(&self, index: usize) -> Option<i32> {
        let (field, layout) = (self.game.field, &self.state.layout);
        if !field.holds(index) || layout[index] || field.count(layout, index) == 0 {
            return None;
        }
        let covered = || field.around(index).into_iter().filter(|&it| self.is_covered(it));
        let mut gained: Vec<u32> = covered().filter_map(|it| self.three_bv.click_of(it)).collect();
        gained.sort_unstable();
        gained.dedup();
        let flags = covered().filter(|&it| layout[it]).count();
        let is_extra_click = self.is_covered(index) && self.three_bv.click_of(index).is_none();
        let cost = flags + 1 + usize::from(is_extra_click);
        (!gained.is_empty()).then(|| gained.len() as i32 - cost as i32)
    }

    fn click(&mut self, mv: fn(ludoteca_core::Square) -> Move, index: usize) {
        self.moves.push(mv(self.game.field.square(index)));
        self.game.play(&mut self.state, self.moves[self.moves.len() - 1]);
    }

    fn chord(&mut self, index: usize) {
        if self.is_covered(index) {
            self.click(Move::Open, index);
        }
        for other in self.game.field.around(index) {
            if self.state.layout[other] && self.is_covered(other) {
                self.click(Move::Flag, other);
            }
        }
        self.click(Move::Chord, index);
    }
}

/// Makes the chord that saves most for as long as one loses nothing, and otherwise opens the next square.
pub fn solution(game: &Mines, layout: &[bool], three_bv: &ThreeBv) -> Vec<Move> {
    let (field, blank) = (game.field, game.start(Seed(0)).view);
    let state = State::with_layout(blank, layout.to_vec());
    let mut solving = Solving { game, three_bv, state, moves: Vec::new() };
    let rated = |solving: &Solving, index: usize| {
        solving.premium(index).filter(|&it| it >= 0).map(|it| (it, Reverse(index)))
    };
    let mut chords: BinaryHeap<_> = field.indices().filter_map(|it| rated(&solving, it)).collect();
    let mut needed = field.indices().filter(|&it| three_bv.click_of(it).is_some());
    while solving.state.view.outcome.is_none() {
        let before = solving.state.view.cells.clone();
        // An entry is out of date if a click nearby has changed its premium since.
        let best =
            std::iter::from_fn(|| chords.pop()).find(|it| rated(&solving, it.1.0) == Some(*it));
        match best {
            Some((_, Reverse(index))) => solving.chord(index),
            None => {
                let next = needed.find(|&it| solving.is_covered(it));
                solving.click(Move::Open, next.expect("the board is not cleared"));
            }
        }
        let changed = (0..field.len()).filter(|&it| before[it] != solving.state.view.cells[it]);
        let near = changed.flat_map(|it| field.around(it).into_iter().chain([it]));
        chords.extend(near.filter_map(|it| rated(&solving, it)));
    }
    solving.moves
}
