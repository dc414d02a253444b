//! A batch as Python sees it. The package checks the shapes of arrays and the numbers of slots.

use ludoteca_core::{Listed, Seed, Stop};
use ludoteca_table::catalog::{self, GameVisitor};
use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::game::Table;
use crate::typed_batch::{AnyBatch, BatchOptions, SavedBatch, Source, Step, TypedBatch};
use crate::world::World;
use crate::{Array, bot, from_json, interruptible, new_table, refused, to_json};

type Arrays<'py> =
    (Array<'py, u8>, Array<'py, u8>, Array<'py, u8>, Array<'py, f32>, Array<'py, bool>);

fn arrays(py: Python<'_>, step: Step) -> Arrays<'_> {
    let Step { observations, masks, seats, rewards, ended } = step;
    let [observations, masks, seats] = [observations, masks, seats].map(|it| it.into_pyarray(py));
    (observations, masks, seats, rewards.into_pyarray(py), ended.into_pyarray(py))
}

#[pyclass(module = "ludoteca._core")]
pub struct Batch(pub Box<dyn AnyBatch>);

impl Batch {
    fn with_options(options: BatchOptions) -> PyResult<Batch> {
        struct Make<'a>(&'a ludoteca_table::Table, BatchOptions);

        impl GameVisitor for Make<'_> {
            type Output = Result<Batch, String>;

            fn visit<G: Listed>(self) -> Self::Output {
                Ok(Batch(Box::new(TypedBatch::<G>::new(self.0, self.1)?)))
            }
        }

        options.opponent.as_deref().map(bot::refuse_engine).transpose()?;
        let rules = new_table(&options.spec)?;
        catalog::visit(rules.settings(), Make(&rules, options)).map_err(refused)
    }

    /// An opponent can take long, so there the change is made to a copy, which Ctrl-C discards.
    fn change<'py>(
        &mut self,
        py: Python<'py>,
        change: impl FnOnce(&mut dyn AnyBatch, &Stop) -> Result<Step, String> + Send,
    ) -> PyResult<Arrays<'py>> {
        let stop = Stop::default();
        if self.0.options().opponent.is_none() {
            return Ok(arrays(py, py.detach(|| change(&mut *self.0, &stop)).map_err(refused)?));
        }
        let mut copy = self.0.copy();
        let step = interruptible(py, &stop, || change(&mut *copy, &stop))?.map_err(refused)?;
        self.0 = copy;
        Ok(arrays(py, step))
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(options: &str) -> PyResult<Batch> {
        Batch::with_options(from_json(options)?)
    }

    fn copy(&self) -> Batch {
        Batch(self.0.copy())
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: u64) -> PyResult<Arrays<'py>> {
        self.change(py, |batch, stop| batch.reset(Seed(seed), stop))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Arrays<'py>> {
        // Another thread could change the caller's array meanwhile.
        let actions = actions.as_array().to_vec();
        self.change(py, |batch, stop| batch.step(&actions, stop))
    }

    fn observe<'py>(&self, py: Python<'py>) -> Arrays<'py> {
        arrays(py, py.detach(|| self.0.observe()))
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Array<'py, i64> {
        py.detach(|| self.0.random_actions()).into_pyarray(py)
    }

    fn load_table(&mut self, slot: usize, table: &Table) -> PyResult<()> {
        self.0.load(slot, Source::Table(&table.table)).map_err(refused)
    }

    fn load_world(&mut self, slot: usize, world: &World) -> PyResult<()> {
        self.0.load(slot, Source::World(&*world.0)).map_err(refused)
    }

    fn copy_slots(&mut self, sources: Vec<usize>, targets: Vec<usize>) {
        self.0.copy_slots(&sources, &targets);
    }

    fn world(&self, slot: usize) -> World {
        World(self.0.world(slot))
    }

    fn save(&self, py: Python) -> String {
        py.detach(|| to_json(&self.0.save()))
    }

    #[staticmethod]
    fn restore(saved: &str) -> PyResult<Batch> {
        let saved: SavedBatch = from_json(saved)?;
        let mut batch = Batch::with_options(saved.options.clone())?;
        batch.0.restore(&new_table(&saved.options.spec)?, saved).map_err(refused)?;
        Ok(batch)
    }
}
