//! The steps of a search with the caller's evaluator. The loop is in Python, so that Ctrl-C and the
//! evaluator's exceptions end it.

use std::borrow::Borrow;

use ludoteca_core::{Listed, Seed};
use ludoteca_search::{Leaves, Puct, PuctOptions};
use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::batch::Batch;
use crate::view::{NO_WORLD, Sight};
use crate::{Array, refused};

/// The most memory that the trees of one search may be expected to take.
const MAX_GIGABYTES: usize = 8;

pub trait AnySearch: Send + Sync {
    fn select(&mut self) -> Leaves;
    fn expand(&mut self, priors: &[f32], values: &[f32]) -> Result<(), [usize; 2]>;
    fn visits_and_totals(&self) -> (Vec<u32>, Vec<f32>);
}

impl<G: Listed> AnySearch for Puct<G> {
    fn select(&mut self) -> Leaves {
        self.select()
    }

    fn expand(&mut self, priors: &[f32], values: &[f32]) -> Result<(), [usize; 2]> {
        self.expand(priors, values)
    }

    fn visits_and_totals(&self) -> (Vec<u32>, Vec<f32>) {
        self.visits_and_totals()
    }
}

/// A search of `views`, each of a seat to move.
pub fn start_search<G: Listed>(
    game: &G,
    views: &[impl Borrow<G::View>],
    options: PuctOptions,
    seed: Seed,
) -> Result<Box<dyn AnySearch>, String> {
    let (mut bytes, mut moves) = (0_usize, Vec::new());
    for view in views {
        game.legal(view.borrow(), &mut moves);
        bytes = bytes.saturating_add(Puct::<G>::bytes(game, options, moves.len()));
    }
    if bytes >> 30 >= MAX_GIGABYTES {
        return Err(format!(
            "these trees would take {} GB, and the limit is {MAX_GIGABYTES}: search fewer positions at \
            once, or with fewer simulations",
            (bytes >> 30) + 1
        ));
    }
    let (mut search, mut rng) = (Puct::new(game.clone(), options), seed.rng());
    views.iter().try_for_each(|view| search.add(view.borrow(), &mut rng)).ok_or(NO_WORLD)?;
    Ok(Box::new(search))
}

/// The simulations, the worlds and the exploration.
type Options = (u32, u32, f32);

fn options((simulations, worlds, exploration): Options) -> PuctOptions {
    PuctOptions { simulations, worlds, exploration }
}

#[pyclass(module = "ludoteca._core")]
pub struct Search(Box<dyn AnySearch>);

#[pymethods]
impl Search {
    /// There must be at least one sight.
    #[staticmethod]
    fn of_sights(
        py: Python,
        sights: Vec<Py<Sight>>,
        asked: Options,
        seed: u64,
    ) -> PyResult<Search> {
        let first = sights[0].get();
        let checked = |(at, sight): (usize, &Py<Sight>)| match sight.get() {
            Sight { sight, .. } if sight.game != first.sight.game => {
                Err(format!("view {at} is of {}, and view 0 of {}", sight.game, first.sight.game))
            }
            Sight { may_move: false, .. } => Err(format!("view {at}: it is not this seat's turn")),
            Sight { sight, .. } => Ok(sight.clone()),
        };
        let sights: Vec<_> =
            sights.iter().enumerate().map(checked).collect::<Result<_, _>>().map_err(refused)?;
        let sights: Vec<_> = sights.iter().map(|it| &**it).collect();
        py.detach(|| first.reader.search(&sights, options(asked), Seed(seed)))
            .map(Search)
            .map_err(refused)
    }

    #[staticmethod]
    fn of_batch(py: Python, batch: &Batch, asked: Options, seed: u64) -> PyResult<Search> {
        py.detach(|| batch.0.search(options(asked), Seed(seed))).map(Search).map_err(refused)
    }

    fn select<'py>(&mut self, py: Python<'py>) -> (Array<'py, u8>, Array<'py, u8>) {
        let Leaves { observations, masks } = py.detach(|| self.0.select());
        (observations.into_pyarray(py), masks.into_pyarray(py))
    }

    /// The arrays must fit the last leaves.
    fn expand(
        &mut self,
        py: Python,
        priors: PyReadonlyArray1<f32>,
        values: PyReadonlyArray1<f32>,
    ) -> PyResult<()> {
        let (priors, values) = (priors.as_slice()?, values.as_slice()?);
        // A tanh in half precision can overshoot a little.
        if let Some(row) = values.iter().position(|it| !(-1.001..=1.001).contains(it)) {
            return Err(refused(format!(
                "row {row}: a value is from -1 to 1, not {}",
                values[row]
            )));
        }
        py.detach(|| self.0.expand(priors, values)).map_err(|[row, action]| {
            let prior = priors[row * priors.len() / values.len() + action];
            let cause = if prior < 0.0 {
                "give probabilities, not logits"
            } else {
                "has the network diverged?"
            };
            refused(format!("row {row}: the prior of action {action} is {prior}: {cause}"))
        })
    }

    fn result<'py>(&self, py: Python<'py>) -> (Array<'py, u32>, Array<'py, f32>) {
        let (visits, totals) = self.0.visits_and_totals();
        (visits.into_pyarray(py), totals.into_pyarray(py))
    }
}
