//! Games against itself, from which `master` learns what a guess is worth.
//!
//! At a guess, each of several candidates is played out on the same layouts. A playout never dies:
//! where it would, the mines are laid again so that the square is safe, and its worth is the product
//! of the chances that it took. That has the mean of a win or a loss, and far less noise.

use std::collections::HashMap;
use std::sync::Arc;

use ludoteca_core::{Budget, Limits, Rng, Seed};
use ludoteca_search::Timer;

pub use super::features::{ALL, GLANCE};
pub use super::guess::Judges;
use super::guess::{Choice, Guess, Guesser, Tuning, Why, first_click};
use crate::Mines;
use crate::solver::{Effort, Knowledge, Solver};

/// The candidates of a lesson: the best at a glance, and one more at random.
pub const CANDIDATES: usize = 6;
/// The layouts on which each is played out.
const PLAYOUTS: usize = 4;
/// Playouts judge at a glance, and search only short endgames.
const HASTY: Tuning = Tuning { breadth: 1, margin: 0.0, layouts: 150.0, work: 30_000 };
const CAREFUL: Tuning = Tuning { breadth: 4, margin: 0.03, layouts: 600.0, work: 300_000 };

/// The candidates of one position, each with its features and the chance of winning if it is safe.
pub type Lesson = Vec<([f32; ALL], f32)>;

/// A player that practises.
pub struct Practice {
    guesser: Guesser,
    timer: Timer,
    /// The worth of each position that the playouts on one layout have reached, by its key.
    reached: HashMap<u64, f64>,
}

impl Practice {
    /// With no judges, it starts from nothing and opens the safest square.
    pub fn new(judges: Option<Arc<Judges>>) -> Practice {
        let timer = Timer::start(Limits::default(), &Budget::default());
        Practice { guesser: Guesser::new(judges), timer, reached: HashMap::new() }
    }

    /// Plays one game with care. Returns its worth, and adds a lesson for each judged guess if asked.
    pub fn play(&mut self, game: &Mines, seed: Seed, mut lessons: Option<&mut Vec<Lesson>>) -> f64 {
        let (first, mut rng) = (first_click(game).square, seed.derive("practice", 0).rng());
        let mut layout = game.lay(seed, first);
        let [mut solver, mut spare] =
            [(); 2].map(|()| Solver::new(Knowledge::new(game.field, game.mines)));
        solver.known.reveal(first, game.field.count(&layout, first));
        let mut worth = f64::from(!layout[first]);
        while worth > 0.0
            && solver.clear(&layout, Effort::BRIEF).is_ok()
            && !solver.known.is_cleared()
        {
            let guess = match self.guesser.exact(&solver, CAREFUL, &self.timer) {
                Ok(Guess { why: Why::Endgame { wins, layouts }, .. }) => {
                    return worth * f64::from(wins) / layouts as f64;
                }
                Ok(guess) => guess,
                Err(choice) => {
                    // A position is as frequent among the lessons as it is in real games.
                    if let Some(lessons) = lessons.as_mut().filter(|_| rng.fraction() < worth) {
                        lessons.extend(self.lesson(
                            &mut solver,
                            &mut spare,
                            choice.clone(),
                            &mut rng,
                        ));
                    }
                    self.guesser.judge(&mut solver, choice, CAREFUL)
                }
            };
            worth *= survive(&mut solver, guess.square, &mut layout, seed);
        }
        worth * f64::from(solver.known.is_cleared())
    }

    /// The worth of one playout from a position whose layouts have been counted.
    pub(crate) fn play_on(&mut self, solver: &Solver, seed: Seed) -> f64 {
        self.reached.clear();
        self.play_out(
            &mut Solver::new(solver.known.clone()),
            &mut solver.draw(&mut seed.rng()),
            seed,
        )
    }

    fn lesson(
        &mut self,
        solver: &mut Solver,
        spare: &mut Solver,
        mut choice: Choice,
        rng: &mut Rng,
    ) -> Option<Lesson> {
        let candidates = &mut choice.candidates;
        if candidates.len() > CANDIDATES {
            let other = CANDIDATES - 1 + rng.below(candidates.len() - CANDIDATES + 1);
            candidates.swap(CANDIDATES - 1, other);
            candidates.truncate(CANDIDATES);
        }
        candidates.get(1)?;
        self.guesser.look_ahead(solver, &mut choice);
        let mut lesson: Lesson = choice.candidates.iter().map(|it| (it.features, 0.0)).collect();
        for _ in 0..PLAYOUTS {
            let (laid, seed) = (solver.draw(rng), rng.seed());
            self.reached.clear();
            for (candidate, (_, worth)) in choice.candidates.iter().zip(&mut lesson) {
                let mut layout = laid.clone();
                spare.known.clone_from(&solver.known);
                make_safe(solver, candidate.square, &mut layout, seed);
                spare
                    .known
                    .reveal(candidate.square, spare.known.field.count(&layout, candidate.square));
                *worth += self.play_out(spare, &mut layout, seed) as f32 / PLAYOUTS as f32;
            }
        }
        Some(lesson)
    }

    fn play_out(&mut self, solver: &mut Solver, layout: &mut Vec<bool>, seed: Seed) -> f64 {
        if solver.clear(layout, Effort::BRIEF).is_err() || solver.known.is_cleared() {
            return solver.known.is_cleared().into();
        }
        let key = solver.known.key;
        if let Some(&worth) = self.reached.get(&key) {
            return worth;
        }
        let square = match self.guesser.exact(solver, HASTY, &self.timer) {
            Ok(Guess { why: Why::Endgame { wins, layouts }, .. }) => {
                return f64::from(wins) / layouts as f64;
            }
            Ok(guess) => guess.square,
            Err(choice) => choice.candidates[0].square,
        };
        let worth = survive(solver, square, layout, seed) * self.play_out(solver, layout, seed);
        self.reached.insert(key, worth);
        worth
    }
}

/// Lays the mines again if one lies on `square`, until none does.
fn make_safe(solver: &Solver, square: usize, layout: &mut Vec<bool>, seed: Seed) {
    let mut rng = seed.derive("again", solver.known.key).rng();
    while layout[square] {
        solver.census.draw(&solver.known, &mut rng, layout);
    }
}

/// Opens a square as if it were safe, and returns the chance of that.
fn survive(solver: &mut Solver, square: usize, layout: &mut Vec<bool>, seed: Seed) -> f64 {
    let safety = 1.0 - solver.odds.chance(square);
    make_safe(solver, square, layout, seed);
    solver.known.reveal(square, solver.known.field.count(layout, square));
    safety
}
