//! A generated board as a puzzle that other programs can read.

use ludoteca_core::{Budget, Game, Message, Puzzle, Seed};

use crate::formats::tatham::Board;
use crate::rules::{Mines, Move, Start};
use crate::three_bv::ThreeBv;

impl Mines {
    /// The board of a seed. The seed also picks the first square.
    pub(crate) fn puzzle(&self, seed: Seed, budget: &Budget) -> Result<Puzzle, Message> {
        let (size, mut state) = (self.field.size, self.start(seed));
        let first = size.squares().nth(seed.derive("first", 0).rng().below(size.area()));
        let first = first.expect("it is on the board");
        self.prepare(&mut state, Move::Open(first), budget)?;
        let mines = self.field.indices().map(|index| state.layout[index]).collect();
        let first = Some(first).filter(|_| self.start != Start::Any || self.never_guess);
        Ok(Puzzle {
            id: Board { size, first, mines }.to_string(),
            par: ThreeBv::new(self.field, &state.layout).count,
        })
    }
}
