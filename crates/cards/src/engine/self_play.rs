//! Self-play deals, and the training samples made from them. This is for `ludoteca-train`.
//!
//! At each choice, every card is tried in the true world, up to the seat's next choice, where the
//! network evaluates the result. Every card gets the same draws, so most of the luck cancels out.

use std::convert::Infallible;

use arrayvec::ArrayVec;
use ludoteca_core::{Bot, Budget, Game, Rng, Seat, Seed, Turn};

use super::evaluator::point_shares;
pub use super::evaluator::{CARD_OUTPUTS, Evaluator, OUTPUTS};
pub use super::features::inputs;
use super::{ExpectedOutcome, Playout, Prediction};
use crate::{Brisca, Card, Move, State, View};

/// The fraction of moves that are random, so that the network also sees positions that other
/// players reach.
const EXPLORATION_RATE: f64 = 0.04;
/// The lambda of TD(lambda): the fraction of a later error that is passed back to the choice before
/// it.
const TD_LAMBDA: f32 = 0.6;

/// The inputs and the training targets for one choice.
pub struct Sample {
    /// The index and the value of each input that can be nonzero.
    pub inputs: ArrayVec<(u32, f32), 96>,
    /// For each legal card, the index of its output and its target. Only the differences between
    /// targets matter.
    pub cards: ArrayVec<(usize, f32), 10>,
    /// The targets of the other outputs, after the logistic function.
    pub outcome: [f32; ExpectedOutcome::PARTS],
}

/// A choice whose outcome targets still depend on the rest of the deal.
struct Decision {
    sample: Sample,
    seat: Seat,
    point_shares: [f32; 2],
    /// The expected outcome before the move, and after the network's best card.
    before: ExpectedOutcome,
    after: ExpectedOutcome,
    is_greedy: bool,
}

/// The players of one thread.
pub struct SelfPlay<'a> {
    playout: Playout<'a>,
    /// The bot that plays every side except the first. Without one, the network plays all sides.
    opponent: Option<Box<dyn Bot<Brisca>>>,
    budget: Budget,
}

impl<'a> SelfPlay<'a> {
    /// `game` must be the rules for a single deal.
    pub fn new(
        game: &'a Brisca,
        evaluator: &'a Evaluator,
        opponent: Option<Box<dyn Bot<Brisca>>>,
    ) -> Self {
        SelfPlay { playout: Playout::new(game, evaluator), opponent, budget: Budget::default() }
    }

    /// Plays until `seat` has a choice.
    fn play_until_choice(&mut self, state: &mut State, seat: Seat) -> Option<Prediction> {
        let (game, opponent, budget) = (self.playout.game, &mut self.opponent, &self.budget);
        let opponents = |view: &View| {
            let opponent =
                opponent.as_mut().filter(|_| !view.seat.index().is_multiple_of(game.sides()));
            Ok::<_, Infallible>(opponent.map(|opponent| opponent.choose(game, view, budget)))
        };
        let Ok(prediction) = self.playout.play_until_choice(state, seat, opponents);
        prediction
    }

    fn start(&mut self, seed: Seed) -> State {
        self.opponent.iter_mut().for_each(|opponent| opponent.reset(seed.derive("rival", 0)));
        self.playout.game.start(seed)
    }

    /// Plays a deal with no random moves, and returns the first side's result: 1 for a win.
    pub fn test(&mut self, seed: Seed) -> f32 {
        let mut state = self.start(seed);
        while let Some(prediction) = self.play_until_choice(&mut state, Seat::FIRST) {
            self.playout.game.play(&mut state, Move::Play(prediction.best().0));
        }
        ExpectedOutcome::at_end(self.playout.game, state.view.points, Seat::FIRST).chance()
    }

    /// Plays a deal, and returns its samples.
    pub fn play(&mut self, seed: Seed) -> Vec<Sample> {
        // The labels given to `derive` select the random numbers, so changing one changes the
        // training.
        let (game, mut rng) = (self.playout.game, seed.derive("wandering", 0).rng());
        let (mut state, mut decisions) = (self.start(seed), Vec::new());
        while let Turn::Seat(seat) = state.view.turn {
            let opponent = self.opponent.as_mut().filter(|_| seat.index() % game.sides() != 0);
            let mv = opponent.map(|opponent| opponent.choose(game, &state.view, &self.budget));
            let mv = mv.or_else(|| game.automatic_move(&state.view)).unwrap_or_else(|| {
                let (decision, card) = self.choose(&state, &mut rng);
                decisions.push(decision);
                Move::Play(card)
            });
            game.play(&mut state, mv);
        }

        let mut td_errors = [ExpectedOutcome::default(); 4];
        let finish =
            |Decision { mut sample, seat, point_shares: [own, left], before, after, is_greedy }| {
                let (td_error, lambda) =
                    (&mut td_errors[seat.index()].0, f32::from(is_greedy) * TD_LAMBDA);
                sample.outcome =
                    std::array::from_fn(|part| after.0[part] + lambda * td_error[part]);
                *td_error = std::array::from_fn(|part| sample.outcome[part] - before.0[part]);
                sample.outcome[1] = if left > 0.0 { (sample.outcome[1] - own) / left } else { 0.5 };
                sample
            };
        decisions.into_iter().rev().map(finish).collect()
    }

    fn choose(&mut self, state: &State, rng: &mut Rng) -> (Decision, Card) {
        let Playout { game, evaluator, ref mut activations, .. } = self.playout;
        let (view, features) = (&state.view, evaluator.features(game, &state.view));
        let prediction = evaluator.predict_from(&features, game, view, activations);
        let (best, before) = (prediction.best().0, prediction.expected_outcome(game, view));
        let (mut cards, mut after) = (ArrayVec::new(), before);
        for &(card, _) in &prediction.cards {
            let mut next = state.clone();
            game.play(&mut next, Move::Play(card));
            let prediction = self.play_until_choice(&mut next, view.seat);
            let expected = self.playout.expected_outcome(&next, view.seat, prediction);
            let value = expected.chance() + expected.points_bonus();
            cards.push((features.slot(game, card), value / before.output_scale()));
            after = if card == best { expected } else { after };
        }
        let card =
            if rng.fraction() < EXPLORATION_RATE { rng.pick(&prediction.cards).0 } else { best };
        let sample = Sample { inputs: features.inputs, cards, outcome: Default::default() };
        let (seat, point_shares) = (view.seat, point_shares(game, view));
        (Decision { sample, seat, point_shares, before, after, is_greedy: card == best }, card)
    }
}
