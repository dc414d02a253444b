//! Self-play games, from which `master` learns the value of a guess.
//!
//! At a guess, each of several candidates is played out on the same layouts. A playout never hits a
//! mine: if it would, the mines are laid again so that the square is safe. Its value is the product
//! of the chances that its guesses were safe. That has the same mean as counting wins and losses,
//! and far less variance.

use std::collections::HashMap;
use std::sync::Arc;

use ludoteca_core::{Budget, Limits, Rng, Seed};
use ludoteca_search::Timer;

pub use super::features::{ALL_FEATURES, STATIC_FEATURES};
pub use super::guess::Evaluator;
use super::guess::{Guess, GuessLimits, GuessReason, Guesser, Shortlist, first_click};
use crate::Mines;
use crate::solver::{Knowledge, Solver, WorkLimit};

/// The number of candidates in a sample: the best by static score, and one more at random.
pub const CANDIDATES: usize = 6;
/// The number of layouts on which each candidate is played out.
const PLAYOUTS: usize = 4;
/// Playouts use only static scores, and solve only small endgames.
const PLAYOUT_LIMITS: GuessLimits =
    GuessLimits { breadth: 1, margin: 0.0, layouts: 150.0, work: 30_000 };
const GAME_LIMITS: GuessLimits =
    GuessLimits { breadth: 4, margin: 0.03, layouts: 600.0, work: 300_000 };

/// The candidates of one position. Each has its features, and the chance of winning if it is safe.
pub type Sample = Vec<([f32; ALL_FEATURES], f32)>;

/// A player for self-play games.
pub struct SelfPlay {
    guesser: Guesser,
    timer: Timer,
    /// The value of each position that the playouts on one layout have reached, by its key.
    cache: HashMap<u64, f64>,
}

impl SelfPlay {
    /// Without an evaluator, it guesses the safest square.
    pub fn new(evaluator: Option<Arc<Evaluator>>) -> SelfPlay {
        let timer = Timer::start(Limits::default(), &Budget::default());
        SelfPlay { guesser: Guesser::new(evaluator), timer, cache: HashMap::new() }
    }

    /// Plays one game and returns its value. If `samples` is given, it adds samples for the guesses
    /// that no exact method decides.
    pub fn play(&mut self, game: &Mines, seed: Seed, mut samples: Option<&mut Vec<Sample>>) -> f64 {
        // The labels given to `derive` select the random numbers, so changing one changes the
        // training.
        let (first, mut rng) = (first_click(game).square, seed.derive("practice", 0).rng());
        let mut layout = game.generator(first).random_layout(seed);
        let [mut solver, mut scratch] =
            [(); 2].map(|()| Solver::new(Knowledge::new(game.field, game.mines)));
        solver.known.reveal(first, game.field.count(&layout, first));
        let mut value = f64::from(!layout[first]);
        while value > 0.0
            && solver.clear(&layout, WorkLimit::BRIEF).is_ok()
            && !solver.known.is_cleared()
        {
            let guess = match self.guesser.exact_guess(&solver, GAME_LIMITS, &self.timer) {
                Ok(Guess { reason: GuessReason::Endgame { wins, layouts }, .. }) => {
                    return value * f64::from(wins) / layouts as f64;
                }
                Ok(guess) => guess,
                Err(shortlist) => {
                    // Keep a position with the chance that a real game would survive to reach it.
                    if let Some(samples) = samples.as_mut().filter(|_| rng.fraction() < value) {
                        samples.extend(self.make_sample(
                            &mut solver,
                            &mut scratch,
                            shortlist.clone(),
                            &mut rng,
                        ));
                    }
                    self.guesser.best_candidate(&mut solver, shortlist, GAME_LIMITS)
                }
            };
            value *= open_as_safe(&mut solver, guess.square, &mut layout, seed);
        }
        value * f64::from(solver.known.is_cleared())
    }

    /// The value of one playout from a position whose layouts have been counted.
    pub(crate) fn playout_from(&mut self, solver: &Solver, seed: Seed) -> f64 {
        self.cache.clear();
        self.playout(
            &mut Solver::new(solver.known.clone()),
            &mut solver.draw(&mut seed.rng()),
            seed,
        )
    }

    fn make_sample(
        &mut self,
        solver: &mut Solver,
        scratch: &mut Solver,
        mut shortlist: Shortlist,
        rng: &mut Rng,
    ) -> Option<Sample> {
        let candidates = &mut shortlist.candidates;
        if candidates.len() > CANDIDATES {
            let other = CANDIDATES - 1 + rng.below(candidates.len() - CANDIDATES + 1);
            candidates.swap(CANDIDATES - 1, other);
            candidates.truncate(CANDIDATES);
        }
        candidates.get(1)?;
        self.guesser.look_ahead(solver, &mut shortlist);
        let mut sample: Sample = shortlist.candidates.iter().map(|it| (it.features, 0.0)).collect();
        for _ in 0..PLAYOUTS {
            let (laid, seed) = (solver.draw(rng), rng.seed());
            self.cache.clear();
            for (candidate, (_, value)) in shortlist.candidates.iter().zip(&mut sample) {
                let mut layout = laid.clone();
                scratch.known.clone_from(&solver.known);
                make_safe(solver, candidate.square, &mut layout, seed);
                scratch
                    .known
                    .reveal(candidate.square, scratch.known.field.count(&layout, candidate.square));
                *value += self.playout(scratch, &mut layout, seed) as f32 / PLAYOUTS as f32;
            }
        }
        Some(sample)
    }

    fn playout(&mut self, solver: &mut Solver, layout: &mut Vec<bool>, seed: Seed) -> f64 {
        if solver.clear(layout, WorkLimit::BRIEF).is_err() || solver.known.is_cleared() {
            return solver.known.is_cleared().into();
        }
        let key = solver.known.key;
        if let Some(&value) = self.cache.get(&key) {
            return value;
        }
        let square = match self.guesser.exact_guess(solver, PLAYOUT_LIMITS, &self.timer) {
            Ok(Guess { reason: GuessReason::Endgame { wins, layouts }, .. }) => {
                return f64::from(wins) / layouts as f64;
            }
            Ok(guess) => guess.square,
            Err(shortlist) => shortlist.candidates[0].square,
        };
        let value = open_as_safe(solver, square, layout, seed) * self.playout(solver, layout, seed);
        self.cache.insert(key, value);
        value
    }
}

/// Draws new layouts until `square` is safe.
fn make_safe(solver: &Solver, square: usize, layout: &mut Vec<bool>, seed: Seed) {
    let mut rng = seed.derive("again", solver.known.key).rng();
    while layout[square] {
        solver.counter.draw(&solver.known, &mut rng, layout);
    }
}

/// Opens `square` as if it were safe, and returns the chance that it was.
fn open_as_safe(solver: &mut Solver, square: usize, layout: &mut Vec<bool>, seed: Seed) -> f64 {
    let safety = 1.0 - solver.odds.chance(square);
    make_safe(solver, square, layout, seed);
    solver.known.reveal(square, solver.known.field.count(layout, square));
    safety
}
