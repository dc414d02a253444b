//! A whole state, to search in.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use ludoteca_core::{Listed, Message, Seat, Seed, Turn};
use ludoteca_table::Error;
use pyo3::prelude::*;

use crate::layout::move_of;
use crate::replay::{Replay, SavedReplay};
use crate::typed_view::reader;
use crate::view::Sight;
use crate::{from_json, new_table, refused, to_json};

pub trait AnyWorld: Any + Send + Sync {
    fn copy(&self) -> Box<dyn AnyWorld>;
    fn spec(&self) -> &str;
    fn seats(&self) -> usize;
    fn turn(&self) -> Turn;
    fn key(&self) -> u128;
    fn legal(&self) -> Vec<String>;
    fn sight(&self, seat: Option<Seat>) -> Sight;
    fn play(&mut self, text: &str) -> Result<(), Message>;
    fn play_action(&mut self, action: i64) -> Result<(), String>;
    fn playout(&mut self, seed: Seed);
    fn save(&self) -> SavedReplay;
}

#[derive(Clone)]
pub struct TypedWorld<G: Listed> {
    /// The spec, and the game.
    pub rules: Arc<(String, G)>,
    pub replay: Replay<G>,
}

impl<G: Listed> AnyWorld for TypedWorld<G> {
    fn copy(&self) -> Box<dyn AnyWorld> {
        Box::new(self.clone())
    }

    fn spec(&self) -> &str {
        &self.rules.0
    }

    fn seats(&self) -> usize {
        self.rules.1.seats()
    }

    fn turn(&self) -> Turn {
        self.rules.1.turn(&self.replay.state)
    }

    fn key(&self) -> u128 {
        self.rules.1.key(&self.replay.state)
    }

    fn legal(&self) -> Vec<String> {
        let game = &self.rules.1;
        ludoteca_table::legal_texts(game, &game.view(&self.replay.state, self.turn().seat()))
    }

    fn sight(&self, seat: Option<Seat>) -> Sight {
        let (spec, game) = &*self.rules;
        let view = game.view(&self.replay.state, seat).into_owned();
        Sight {
            sight: Arc::new(ludoteca_table::Sight::new(spec, game, seat, view)),
            reader: Arc::new(PhantomData::<G>),
            may_move: seat.is_some() && seat == self.turn().seat(),
            world: G::PERFECT_INFORMATION.then(|| self.copy()),
        }
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        self.replay.play_text(&self.rules.1, text)
    }

    fn play_action(&mut self, action: i64) -> Result<(), String> {
        let (game, seat) = (&self.rules.1, self.turn().seat());
        let mv = move_of(game, action)?;
        if seat.is_some() && game.allows(&game.view(&self.replay.state, seat), &mut Vec::new(), mv)
        {
            self.replay.play(game, mv);
            return Ok(());
        }
        // Reading its text finds the cause.
        self.play(&game.move_text(mv)).map_err(|why| Error(why).to_string())
    }

    fn playout(&mut self, seed: Seed) {
        self.replay.playout(&self.rules.1, seed);
    }

    fn save(&self) -> SavedReplay {
        self.replay.save(&self.rules.1)
    }
}

pub fn winners(turn: Turn) -> Option<Vec<usize>> {
    Some(turn.outcome()?.winners().map(Seat::index).collect())
}

#[pyclass(module = "ludoteca._core")]
pub struct World(pub Box<dyn AnyWorld>);

#[pymethods]
impl World {
    fn copy(&self) -> World {
        World(self.0.copy())
    }

    fn spec(&self) -> &str {
        self.0.spec()
    }

    fn seats(&self) -> usize {
        self.0.seats()
    }

    fn to_move(&self) -> Option<usize> {
        self.0.turn().seat().map(Seat::index)
    }

    fn winners(&self) -> Option<Vec<usize>> {
        winners(self.0.turn())
    }

    fn key(&self) -> u128 {
        self.0.key()
    }

    fn legal(&self) -> Vec<String> {
        self.0.legal()
    }

    /// `seat` must be one of the game's.
    fn sight(&self, seat: Option<u8>) -> Sight {
        self.0.sight(seat.map(Seat))
    }

    fn play(&mut self, text: &str) -> PyResult<()> {
        self.0.play(text).map_err(|why| refused(Error(why)))
    }

    fn play_action(&mut self, action: i64) -> PyResult<()> {
        self.0.play_action(action).map_err(refused)
    }

    fn playout(&mut self, py: Python, seed: u64) {
        py.detach(|| self.0.playout(Seed(seed)));
    }

    fn save(&self) -> String {
        to_json(&self.0.save())
    }

    #[staticmethod]
    fn restore(spec: &str, saved: &str) -> PyResult<World> {
        let rules = new_table(spec)?;
        reader(rules.settings()).restore(&rules, from_json(saved)?).map(World).map_err(refused)
    }
}
