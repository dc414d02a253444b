//! Plays on in one world, with each seat choosing from its own view.

use ludoteca_core::{Game, Seat, Turn};
use ludoteca_search::Activations;

use super::{Evaluator, ExpectedOutcome, Prediction};
use crate::{Brisca, Card, Move, State, View};

/// Plays out single deals with a network.
pub struct Playout<'a> {
    /// The rules, which must be for one deal.
    pub game: &'a Brisca,
    pub(super) evaluator: &'a Evaluator,
    pub(super) activations: Activations,
    /// The number of views that it has evaluated.
    pub nodes: u64,
}

impl<'a> Playout<'a> {
    pub fn new(game: &'a Brisca, evaluator: &'a Evaluator) -> Playout<'a> {
        Playout { game, evaluator, activations: Activations::default(), nodes: 0 }
    }

    #[inline]
    pub fn predict(&mut self, view: &View) -> Prediction {
        self.nodes += 1;
        self.evaluator.predict(self.game, view, &mut self.activations)
    }

    /// Plays until `seat` has a choice, and returns the network's prediction there. Returns `None`
    /// if the deal ends first. `intercept` sees each view first: it may supply the move, or stop
    /// the playout with `Err`.
    #[inline]
    pub fn play_until_choice<E>(
        &mut self,
        state: &mut State,
        seat: Seat,
        mut intercept: impl FnMut(&View) -> Result<Option<Move>, E>,
    ) -> Result<Option<Prediction>, E> {
        while let Turn::Seat(mover) = state.view.turn {
            let view = &state.view;
            let mv = match intercept(view)?.or_else(|| self.game.automatic_move(view)) {
                Some(mv) => mv,
                None if mover == seat => return Ok(Some(self.predict(view))),
                None => Move::Play(self.predict(view).best().0),
            };
            self.game.play(state, mv);
        }
        Ok(None)
    }

    /// The expected outcome for `seat` where [`Playout::play_until_choice`] stopped.
    pub fn expected_outcome(
        &self,
        state: &State,
        seat: Seat,
        prediction: Option<Prediction>,
    ) -> ExpectedOutcome {
        match prediction {
            Some(prediction) => prediction.expected_outcome(self.game, &state.view),
            None => ExpectedOutcome::at_end(self.game, state.view.points, seat),
        }
    }
}

impl Brisca {
    /// A move that needs no thought: the exchange, which `memory`, `network` and `master` always
    /// make, or the only legal card.
    #[inline]
    pub(crate) fn automatic_move(&self, view: &View) -> Option<Move> {
        if self.may_swap(view) {
            return Some(Move::Swap);
        }
        let mut cards = self.playable(view);
        let first: Card = cards.next()?;
        cards.next().is_none().then_some(Move::Play(first))
    }
}
