//! The rules of a game, as search and bulk play need them.

use std::borrow::Cow;
use std::fmt::Debug;
use std::hash::Hash;

use crate::{Budget, Message, Outcome, Rng, Seat, Seed, Turn};

/// The rules and options of a game. It holds no position.
pub trait Game: Clone + Send + Sync + 'static {
    /// A position: everything, secrets included.
    type State: Clone + Send + Sync + 'static;
    /// What one seat may know of a position, public history included. Where nothing is hidden
    /// this can be the state itself.
    type View: Clone + PartialEq + Debug + Send + Sync + 'static;
    /// One move.
    type Move: Copy + Eq + Hash + Debug + Send + Sync + 'static;

    /// Whether every seat sees everything, and nothing is left to chance.
    const PERFECT_INFORMATION: bool;

    /// The number of seats, from one to four.
    fn seats(&self) -> usize;

    /// The number of sides. Seat `n` plays for side `n % sides`, so partners sit opposite.
    fn sides(&self) -> usize {
        self.seats()
    }

    /// The first position. Every later chance event follows from `seed` too.
    fn start(&self, seed: Seed) -> Self::State;

    /// The seat to move, or the outcome.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Plays a move, which must be legal.
    fn play(&self, state: &mut Self::State, mv: Self::Move);

    /// Settles what chance must settle before `mv`, where that takes time and can fail: the laying of
    /// a Minesweeper board that needs no guess. Where it was not called, [`Game::play`] tries it, and
    /// a failure ends the game without a winner.
    #[inline]
    fn prepare(
        &self,
        _state: &mut Self::State,
        _mv: Self::Move,
        _budget: &Budget,
    ) -> Result<(), Message> {
        Ok(())
    }

    /// What `seat` knows, or with `None` a spectator. Borrowed where the state holds it already.
    fn view<'a>(&self, state: &'a Self::State, seat: Option<Seat>) -> Cow<'a, Self::View>;

    /// Replaces the contents of `out` with the legal moves. There are none once the game is over,
    /// or where the view does not show them.
    fn legal(&self, view: &Self::View, out: &mut Vec<Self::Move>);

    /// A random state that fits `view`, or `None` if finding one is past the game's limits.
    fn sample(&self, view: &Self::View, rng: &mut Rng) -> Option<Self::State>;

    /// Replaces the contents of `out` with the legal moves of the seat to move.
    #[inline]
    fn moves(&self, state: &Self::State, out: &mut Vec<Self::Move>) {
        self.legal(&self.view(state, self.turn(state).seat()), out);
    }

    /// These rules, but ending with the round in progress: as far as a search need look in a game
    /// of several deals.
    fn one_round(&self) -> Self {
        self.clone()
    }

    /// A few random first moves, from which a match game can start. They must not end the game.
    /// A game that chance varies by itself needs none.
    fn opening(&self, _rng: &mut Rng) -> Vec<Self::Move> {
        Vec::new()
    }

    /// One of the legal moves, each as likely as the next. `scratch` is a buffer to reuse.
    #[inline]
    fn random_move(
        &self,
        view: &Self::View,
        rng: &mut Rng,
        scratch: &mut Vec<Self::Move>,
    ) -> Self::Move {
        self.legal(view, scratch);
        rng.pick(scratch)
    }

    /// Plays uniformly random moves to the end. `scratch` is a buffer to reuse.
    fn playout(
        &self,
        state: &mut Self::State,
        rng: &mut Rng,
        scratch: &mut Vec<Self::Move>,
    ) -> Outcome {
        loop {
            let mv = match self.turn(state) {
                Turn::Seat(seat) => self.random_move(&self.view(state, Some(seat)), rng, scratch),
                Turn::Over(outcome) => return outcome,
            };
            self.play(state, mv);
        }
    }

    /// The number of sequences of exactly `depth` legal moves.
    fn perft(&self, state: &Self::State, depth: usize) -> u64 {
        count_sequences(self, state, &mut vec![Vec::new(); depth])
    }
}

/// Perft, with one move buffer for each ply that is left.
fn count_sequences<G: Game>(game: &G, state: &G::State, buffers: &mut [Vec<G::Move>]) -> u64 {
    let Some((moves, deeper)) = buffers.split_first_mut() else { return 1 };
    game.moves(state, moves);
    if deeper.is_empty() {
        return moves.len() as u64;
    }
    let count = |&mv| {
        let mut next = state.clone();
        game.play(&mut next, mv);
        count_sequences(game, &next, deeper)
    };
    moves.iter().map(count).sum()
}
