//! Many games of one kind, stepped together.

use ludoteca_core::{Listed, Message, Rng, Seat, Seed, Settings, Turn};
use ludoteca_table::catalog::{self, GameVisitor};
use ludoteca_table::{Error, Language};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::refused;
use crate::typed::Layout;

/// The most games in a batch, and the most bytes in its arrays.
const MAX_GAMES: usize = 1 << 20;
const MAX_BYTES: usize = 1 << 31;

/// The arrays of a step, each flat.
struct Step {
    observations: Vec<u8>,
    masks: Vec<u8>,
    seats: Vec<u8>,
    rewards: Vec<f32>,
    ended: Vec<bool>,
}

trait Games: Send + Sync {
    fn copy(&self) -> Box<dyn Games>;
    /// Starts every game afresh.
    fn reset(&mut self, seed: Seed) -> Step;
    /// Plays an action in each game, or none at all if one is illegal.
    fn step(&mut self, actions: &[i64]) -> Result<Step, String>;
    fn random_actions(&mut self) -> Vec<i64>;
}

#[derive(Clone)]
struct Typed<G: Listed> {
    game: G,
    layout: Layout,
    states: Vec<G::State>,
    /// Gives the seeds of new games, and the random actions.
    seeds: Rng,
    whims: Rng,
    scratch: Vec<G::Move>,
}

fn mover<G: Listed>(game: &G, state: &G::State) -> Seat {
    game.turn(state).seat().expect("a game that ends is started afresh")
}

impl<G: Listed> Typed<G> {
    /// Plays any `actions`, and describes the games.
    fn advance(&mut self, actions: Option<&[i64]>) -> Step {
        let Typed { game, layout, states, seeds, scratch, .. } = self;
        let (count, seats, bytes) = (states.len(), game.seats(), layout.bytes());
        let mut step = Step {
            observations: Vec::with_capacity(count * bytes),
            masks: Vec::with_capacity(count * layout.actions),
            seats: Vec::with_capacity(count),
            rewards: vec![0.0; count * seats],
            ended: vec![false; count],
        };
        for (at, state) in states.iter_mut().enumerate() {
            if let Some(actions) = actions {
                game.play(state, game.move_of(actions[at] as usize));
            }
            if let Turn::Over(outcome) = game.turn(state) {
                for (seat, reward) in Seat::all(seats).zip(&mut step.rewards[at * seats..]) {
                    *reward = 2.0 * outcome.verdict(seat, seats).score() - 1.0;
                }
                (*state, step.ended[at]) = (game.start(seeds.seed()), true);
            }
            // Each row is cleared just before it is written, so that the arrays pass through the cache once.
            step.observations.resize((at + 1) * bytes, 0);
            step.masks.resize((at + 1) * layout.actions, 0);
            let seat = mover(game, state);
            let view = game.view(state, Some(seat));
            game.observe(&view, seat, &mut step.observations[at * bytes..]);
            game.mask(&view, scratch, &mut step.masks[at * layout.actions..]);
            step.seats.push(seat.0);
        }
        step
    }

    fn check(&mut self, at: usize, action: i64) -> Result<(), String> {
        let Typed { game, layout, states, scratch, .. } = self;
        if !(0..layout.actions as i64).contains(&action) {
            return Err(format!(
                "game {at}: an action is from 0 to {}, not {action}",
                layout.actions - 1
            ));
        }
        let (view, mv) =
            (game.view(&states[at], Some(mover(game, &states[at]))), game.move_of(action as usize));
        if game.allows(&view, scratch, mv) {
            return Ok(());
        }
        let text = game.move_text(mv);
        let why = game
            .parse_move(&view, &text)
            .err()
            .map_or("it is not a whole move".to_owned(), |why| Language::ENGLISH.say(&why));
        Err(format!("game {at}: action {action} ({text}) is illegal: {why}"))
    }
}

impl<G: Listed> Games for Typed<G> {
    fn copy(&self) -> Box<dyn Games> {
        Box::new(self.clone())
    }

    fn reset(&mut self, seed: Seed) -> Step {
        (self.seeds, self.whims) = (seed.derive("games", 0).rng(), seed.derive("actions", 0).rng());
        self.states.fill_with(|| self.game.start(self.seeds.seed()));
        self.advance(None)
    }

    fn step(&mut self, actions: &[i64]) -> Result<Step, String> {
        if actions.len() != self.states.len() {
            return Err(format!(
                "there are {} games, but {} actions",
                self.states.len(),
                actions.len()
            ));
        }
        actions.iter().enumerate().try_for_each(|(at, &action)| self.check(at, action))?;
        Ok(self.advance(Some(actions)))
    }

    fn random_actions(&mut self) -> Vec<i64> {
        let Typed { game, states, whims, scratch, .. } = self;
        let pick = |state| {
            let mv = game.random_move(&game.view(state, Some(mover(game, state))), whims, scratch);
            game.action(mv).expect("no flag was set, so each legal move has an action") as i64
        };
        states.iter().map(pick).collect()
    }
}

struct Make(Settings, usize);

impl GameVisitor for Make {
    type Output = PyResult<Box<dyn Games>>;

    fn visit<G: Listed>(self) -> Self::Output {
        let game = G::configure(&self.0).map_err(|why: Message| refused(Error(why)))?;
        let layout = Layout::of(&game);
        let most =
            MAX_GAMES.min(MAX_BYTES / (layout.bytes() + layout.actions + size_of::<G::State>()));
        if !(1..=most).contains(&self.1) {
            return Err(refused(format!(
                "a batch of {} has from 1 to {most} games, not {}",
                self.0, self.1
            )));
        }
        let (states, rng) = (vec![game.start(Seed(0)); self.1], Seed(0).rng());
        Ok(Box::new(Typed {
            game,
            layout,
            states,
            seeds: rng.clone(),
            whims: rng,
            scratch: Vec::new(),
        }))
    }
}

type Array<'py, T> = Bound<'py, PyArray1<T>>;
type Arrays<'py> =
    (Array<'py, u8>, Array<'py, u8>, Array<'py, u8>, Array<'py, f32>, Array<'py, bool>);

fn arrays(py: Python<'_>, step: Step) -> Arrays<'_> {
    let Step { observations, masks, seats, rewards, ended } = step;
    let [observations, masks, seats] = [observations, masks, seats].map(|it| it.into_pyarray(py));
    (observations, masks, seats, rewards.into_pyarray(py), ended.into_pyarray(py))
}

#[pyclass(module = "ludoteca._core")]
pub struct Batch(Box<dyn Games>);

#[pymethods]
impl Batch {
    #[new]
    fn new(spec: &str, size: usize) -> PyResult<Batch> {
        let (_, settings) = catalog::resolve(spec).map_err(refused)?;
        catalog::visit(&settings.clone(), Make(settings, size)).map(Batch)
    }

    fn copy(&self) -> Batch {
        Batch(self.0.copy())
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: u64) -> Arrays<'py> {
        arrays(py, py.detach(|| self.0.reset(Seed(seed))))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Arrays<'py>> {
        // Another thread could change the caller's array between the check and the play.
        let actions = actions.as_array().to_vec();
        Ok(arrays(py, py.detach(|| self.0.step(&actions)).map_err(refused)?))
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Array<'py, i64> {
        py.detach(|| self.0.random_actions()).into_pyarray(py)
    }
}
