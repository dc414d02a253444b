//! What one seat knows, and the worlds that fit it.

use std::sync::Arc;

use ludoteca_core::{Seat, Seed, Turn};
use ludoteca_table::{Error, Language};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::refused;
use crate::typed::{self, SightReader};

#[pyclass(frozen, module = "ludoteca._core")]
pub struct Sight {
    pub sight: ludoteca_table::Sight,
    pub kind: Arc<dyn SightReader>,
    /// Whether it is this seat's turn.
    pub may_move: bool,
}

pub fn winners(turn: Turn) -> Option<Vec<usize>> {
    Some(turn.outcome()?.winners().map(Seat::index).collect())
}

#[pymethods]
impl Sight {
    fn spec(&self) -> &str {
        &self.sight.game
    }

    fn seat(&self) -> Option<usize> {
        self.sight.seat.map(Seat::index)
    }

    fn moves(&self) -> Vec<String> {
        self.sight.moves.clone()
    }

    fn legal(&self) -> Vec<String> {
        if self.may_move { self.sight.legal() } else { Vec::new() }
    }

    fn position(&self) -> Option<String> {
        self.sight.position()
    }

    fn scene(&self) -> String {
        self.sight.scene().to_string()
    }

    fn text(&self) -> String {
        let diagram = self.sight.diagram();
        diagram.picture
            + &diagram
                .notes
                .iter()
                .map(|it| Language::ENGLISH.say(it))
                .collect::<Vec<_>>()
                .join("\n")
    }

    /// An observation's shape and highest value, and the number of actions.
    fn layout(&self) -> (Vec<usize>, u8, usize) {
        let layout = self.kind.layout(&self.sight);
        (layout.shape, layout.highest, layout.actions)
    }

    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u8>>> {
        let seat = self.sight.seat.ok_or_else(|| refused("a spectator has no observation"))?;
        let mut out = vec![0; self.kind.layout(&self.sight).bytes()];
        self.kind.observe(&self.sight, seat, &mut out);
        Ok(out.into_pyarray(py))
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        let mut out = vec![0; self.kind.layout(&self.sight).actions];
        if self.may_move {
            self.kind.mask(&self.sight, &mut out);
        }
        out.into_pyarray(py)
    }

    pub fn move_of(&self, action: i64) -> PyResult<String> {
        let count = self.kind.layout(&self.sight).actions;
        let known = usize::try_from(action).ok().filter(|&it| it < count);
        let known = known.ok_or_else(|| {
            refused(format!("an action is from 0 to {}, not {action}", count - 1))
        })?;
        Ok(self.kind.move_of(&self.sight, known))
    }

    pub fn action_of(&self, text: &str) -> PyResult<Option<usize>> {
        self.may_move.then_some(()).ok_or_else(|| refused("it is not this seat's turn"))?;
        self.kind.action(&self.sight, text).map_err(|why| refused(Error(why)))
    }

    fn sample(&self, py: Python, seed: u64) -> PyResult<World> {
        let world = py.detach(|| self.kind.sample(&self.sight, Seed(seed)));
        let world = world.ok_or_else(|| {
            refused("finding a world that fits this view is past the game's limits")
        })?;
        Ok(World { world, kind: self.kind.clone() })
    }
}

#[pyclass(module = "ludoteca._core")]
pub struct World {
    world: Box<dyn typed::World>,
    kind: Arc<dyn SightReader>,
}

#[pymethods]
impl World {
    fn copy(&self) -> World {
        World { world: self.world.copy(), kind: self.kind.clone() }
    }

    fn seats(&self) -> usize {
        self.world.seats()
    }

    fn to_move(&self) -> Option<usize> {
        self.world.turn().seat().map(Seat::index)
    }

    fn winners(&self) -> Option<Vec<usize>> {
        winners(self.world.turn())
    }

    /// `seat` must be one of the game's.
    fn sight(&self, seat: Option<u8>) -> Sight {
        let (seat, kind) = (seat.map(Seat), self.kind.clone());
        Sight {
            sight: self.world.sight(seat),
            kind,
            may_move: seat.is_some() && seat == self.world.turn().seat(),
        }
    }

    fn play(&mut self, text: &str) -> PyResult<()> {
        self.world.play(text).map_err(|why| refused(Error(why)))
    }

    fn playout(&mut self, py: Python, seed: u64) {
        py.detach(|| self.world.playout(Seed(seed)));
    }
}
