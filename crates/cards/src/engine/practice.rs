//! Deals played in order to learn from them. This is for `ludoteca-train`.
//!
//! At each choice, every card is tried in the true world, as far as the seat's next choice, where the
//! network judges the result. The cards meet the same draws, so most of the luck cancels between them.

use std::convert::Infallible;

use arrayvec::ArrayVec;
use ludoteca_core::{Bot, Budget, Game, Rng, Seat, Seed, Turn};

use super::features::Features;
pub use super::features::INPUTS;
use super::judge::shares;
pub use super::judge::{CARD_OUTPUTS, Judge, OUTPUTS};
use super::{Advice, Outlook, Thinker};
use crate::{Brisca, Card, Move, State, View};

/// The share of moves that are made at random, so that it also meets what other players do.
const WANDERING: f64 = 0.04;
/// How much of a later surprise is passed back to the choice before: the lambda of TD(lambda).
const TRACE: f32 = 0.6;

/// What the network should have said at one choice.
pub struct Lesson {
    /// The number and the value of each input that is not zero.
    pub inputs: ArrayVec<(u32, f32), 96>,
    /// The output of each card that could be played, and its target. Only their differences count.
    pub cards: ArrayVec<(usize, f32), 10>,
    /// The target of each of the other outputs, after a logistic function.
    pub ends: [f32; Outlook::PARTS],
}

/// A choice, until the rest of the deal is known.
struct Step {
    lesson: Lesson,
    seat: Seat,
    shares: [f32; 2],
    /// The outlook as the network saw it, and after its best card.
    before: Outlook,
    after: Outlook,
    is_followed: bool,
}

/// One thread's players.
pub struct Practice<'a> {
    thinker: Thinker<'a>,
    /// The bot that plays every side but the first, unless the network does.
    rival: Option<Box<dyn Bot<Brisca>>>,
    budget: Budget,
}

impl<'a> Practice<'a> {
    /// Practice under rules that are for one deal.
    pub fn new(game: &'a Brisca, judge: &'a Judge, rival: Option<Box<dyn Bot<Brisca>>>) -> Self {
        Practice { thinker: Thinker::new(game, judge), rival, budget: Budget::default() }
    }

    /// Plays until `seat` has a choice.
    fn reach_choice(&mut self, state: &mut State, seat: Seat) -> Option<Advice> {
        let (game, rival, budget) = (self.thinker.game, &mut self.rival, &self.budget);
        let rivals = |view: &View| {
            let rival = rival.as_mut().filter(|_| !view.seat.index().is_multiple_of(game.sides()));
            Ok::<_, Infallible>(rival.map(|rival| rival.choose(game, view, budget)))
        };
        let Ok(advice) = self.thinker.reach_choice(state, seat, rivals);
        advice
    }

    fn start(&mut self, seed: Seed) -> State {
        self.rival.iter_mut().for_each(|rival| rival.reset(seed.derive("rival", 0)));
        self.thinker.game.start(seed)
    }

    /// The first side's result in a deal that it plays as well as it can: 1 for a win.
    pub fn test(&mut self, seed: Seed) -> f32 {
        let mut state = self.start(seed);
        while let Some(advice) = self.reach_choice(&mut state, Seat::FIRST) {
            self.thinker.game.play(&mut state, Move::Play(advice.best().0));
        }
        Outlook::at_end(self.thinker.game, state.view.points, Seat::FIRST).chance()
    }

    /// The lessons of one deal.
    pub fn play(&mut self, seed: Seed) -> Vec<Lesson> {
        let (game, mut rng) = (self.thinker.game, seed.derive("wandering", 0).rng());
        let (mut state, mut steps) = (self.start(seed), Vec::new());
        while let Turn::Seat(seat) = state.view.turn {
            let rival = self.rival.as_mut().filter(|_| seat.index() % game.sides() != 0);
            let mv = rival.map(|rival| rival.choose(game, &state.view, &self.budget));
            let mv = mv.or_else(|| game.obvious_move(&state.view)).unwrap_or_else(|| {
                let (step, card) = self.choose(&state, &mut rng);
                steps.push(step);
                Move::Play(card)
            });
            game.play(&mut state, mv);
        }

        let mut surprises = [Outlook::default(); 4];
        let finish =
            |Step { mut lesson, seat, shares: [own, left], before, after, is_followed }| {
                let (surprise, trace) =
                    (&mut surprises[seat.index()].0, f32::from(is_followed) * TRACE);
                lesson.ends = std::array::from_fn(|part| after.0[part] + trace * surprise[part]);
                *surprise = std::array::from_fn(|part| lesson.ends[part] - before.0[part]);
                lesson.ends[1] = if left > 0.0 { (lesson.ends[1] - own) / left } else { 0.5 };
                lesson
            };
        steps.into_iter().rev().map(finish).collect()
    }

    fn choose(&mut self, state: &State, rng: &mut Rng) -> (Step, Card) {
        let Thinker { game, judge, ref mut memory, .. } = self.thinker;
        let (view, features) = (&state.view, Features::new(game, &state.view));
        let advice = judge.advise_on(&features, game, view, memory);
        let (best, before) = (advice.best().0, advice.outlook(game, view));
        let (mut cards, mut after) = (ArrayVec::new(), before);
        for &(card, _) in &advice.cards {
            let mut next = state.clone();
            game.play(&mut next, Move::Play(card));
            let advice = self.reach_choice(&mut next, view.seat);
            let outlook = self.thinker.outlook(&next, view.seat, advice);
            let worth = outlook.chance() + outlook.bonus();
            cards.push((features.slot(game, card), worth / before.unit()));
            after = if card == best { outlook } else { after };
        }
        let card = if rng.fraction() < WANDERING { rng.pick(&advice.cards).0 } else { best };
        let lesson = Lesson { inputs: features.inputs, cards, ends: Default::default() };
        let (seat, shares) = (view.seat, shares(game, view));
        (Step { lesson, seat, shares, before, after, is_followed: card == best }, card)
    }
}
