//! What one seat knows.

use std::sync::Arc;

use ludoteca_core::{Seat, Seed};
use ludoteca_table::{Error, Language};
use numpy::IntoPyArray;
use pyo3::prelude::*;

use crate::typed_view::{SightReader, reader};
use crate::world::{AnyWorld, World};
use crate::{Array, from_json, new_table, refused, to_json};

pub const NO_WORLD: &str = "finding a world that fits this view is past the game's limits";

#[pyclass(frozen, module = "ludoteca._core")]
pub struct Sight {
    pub sight: Arc<ludoteca_table::Sight>,
    pub reader: Arc<dyn SightReader>,
    /// Whether it is this seat's turn.
    pub may_move: bool,
    /// The world that it shows, in a game without secrets. It stands in for the moves, which a world's sight lacks.
    pub world: Option<Box<dyn AnyWorld>>,
}

impl Sight {
    pub fn new(
        sight: ludoteca_table::Sight,
        reader: Arc<dyn SightReader>,
        may_move: bool,
    ) -> Sight {
        Sight { sight: Arc::new(sight), reader, may_move, world: None }
    }

    pub fn require_turn(&self) -> PyResult<()> {
        self.may_move.then_some(()).ok_or_else(|| refused("it is not this seat's turn"))
    }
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
        let layout = self.reader.layout(&self.sight);
        (layout.shape, layout.highest, layout.actions)
    }

    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, u8>> {
        let seat = self.sight.seat.ok_or_else(|| refused("a spectator has no observation"))?;
        let mut out = vec![0; self.reader.layout(&self.sight).bytes()];
        self.reader.observe(&self.sight, seat, &mut out);
        Ok(out.into_pyarray(py))
    }

    fn mask<'py>(&self, py: Python<'py>) -> Array<'py, u8> {
        let mut out = vec![0; self.reader.layout(&self.sight).actions];
        if self.may_move {
            self.reader.mask(&self.sight, &mut out);
        }
        out.into_pyarray(py)
    }

    /// For each symmetry in turn, the indices of the cells; and the same for the actions.
    fn symmetries<'py>(&self, py: Python<'py>) -> (Array<'py, usize>, Array<'py, usize>) {
        let all = self.reader.symmetries(&self.sight);
        let cells: Vec<_> = all.iter().flat_map(|it| &it.cells).copied().collect();
        let actions: Vec<_> = all.iter().flat_map(|it| &it.actions).copied().collect();
        (cells.into_pyarray(py), actions.into_pyarray(py))
    }

    fn move_of(&self, action: i64) -> PyResult<String> {
        self.reader.move_of(&self.sight, action).map_err(refused)
    }

    fn action_of(&self, text: &str) -> PyResult<Option<usize>> {
        self.require_turn()?;
        self.reader.action(&self.sight, text).map_err(|why| refused(Error(why)))
    }

    fn world(&self) -> Option<World> {
        self.world.as_ref().map(|it| World(it.copy()))
    }

    fn sample(&self, py: Python, seed: u64) -> PyResult<World> {
        let sampled = || py.detach(|| self.reader.sample(&self.sight, Seed(seed))).map(World);
        self.world().or_else(sampled).ok_or_else(|| refused(NO_WORLD))
    }

    /// It must have no `world`.
    fn save(&self) -> String {
        to_json(&(self.sight.data(), self.may_move))
    }

    #[staticmethod]
    fn restore(spec: &str, saved: &str) -> PyResult<Sight> {
        let (rules, (data, may_move)) = (new_table(spec)?, from_json(saved)?);
        Ok(Sight::new(rules.read_sight(data).map_err(refused)?, reader(rules.settings()), may_move))
    }
}
