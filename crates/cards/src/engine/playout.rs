//! Playing on in one world, with each seat choosing from its own view.

use ludoteca_core::{Game, Seat, Turn};
use ludoteca_search::Activations;

use super::{Advice, Judge, Outlook};
use crate::{Brisca, Card, Move, State, View};

/// A network at work on a single deal.
pub struct Thinker<'a> {
    /// The rules, which must be for one deal.
    pub game: &'a Brisca,
    pub(super) judge: &'a Judge,
    pub(super) memory: Activations,
    /// The views that it has judged.
    pub nodes: u64,
}

impl<'a> Thinker<'a> {
    pub fn new(game: &'a Brisca, judge: &'a Judge) -> Thinker<'a> {
        Thinker { game, judge, memory: Activations::default(), nodes: 0 }
    }

    #[inline]
    pub fn advise(&mut self, view: &View) -> Advice {
        self.nodes += 1;
        self.judge.advise(self.game, view, &mut self.memory)
    }

    /// Plays until `seat` has its next choice, and gives the network's advice there; or until the
    /// deal ends. `others` may move for another seat, or halt play by answering `Err`.
    #[inline]
    pub fn reach_choice<E>(
        &mut self,
        state: &mut State,
        seat: Seat,
        mut others: impl FnMut(&View) -> Result<Option<Move>, E>,
    ) -> Result<Option<Advice>, E> {
        while let Turn::Seat(mover) = state.view.turn {
            let view = &state.view;
            let mv = match others(view)?.or_else(|| self.game.obvious_move(view)) {
                Some(mv) => mv,
                None if mover == seat => return Ok(Some(self.advise(view))),
                None => Move::Play(self.advise(view).best().0),
            };
            self.game.play(state, mv);
        }
        Ok(None)
    }

    /// The outlook of `seat` where [`Thinker::reach_choice`] stopped.
    pub fn outlook(&self, state: &State, seat: Seat, advice: Option<Advice>) -> Outlook {
        match advice {
            Some(advice) => advice.outlook(self.game, &state.view),
            None => Outlook::at_end(self.game, state.view.points, seat),
        }
    }
}

impl Brisca {
    /// The exchange, which all our bots make when they may; or the only card that may be played.
    #[inline]
    pub(crate) fn obvious_move(&self, view: &View) -> Option<Move> {
        if self.may_swap(view) {
            return Some(Move::Swap);
        }
        let mut cards = self.playable(view);
        let first: Card = cards.next()?;
        cards.next().is_none().then_some(Move::Play(first))
    }
}
