//! Matches and tournaments, in which a Python function can play.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use ludoteca_arena::stats::Sprt;
use ludoteca_arena::{
    Error, Format, Journal, Openings, OutputFile, Outputs, Plan, PlayerFactory, Results, Run,
    Shard, TimeControl, report,
};
use ludoteca_core::{Analysis, Budget, Seed, Stop};
use ludoteca_table::{ChosenMove, Fault, Player, Seating, catalog};
use pyo3::exceptions::PyFileExistsError;
use pyo3::prelude::*;
use serde::Deserialize;

use crate::typed_view::{SightReader, reader};
use crate::view::Sight;
use crate::{from_json, interruptible, refused};

#[derive(Deserialize)]
struct RunRequest {
    game: String,
    players: Vec<String>,
    format: Format,
    games: u64,
    seed: Seed,
    fixed_seats: bool,
    time: TimeControl,
    /// The lines of a file of them; none for those of the seed.
    openings: Option<Vec<String>>,
    sprt: Option<[f64; 2]>,
    threads: Option<usize>,
    records: Option<PathBuf>,
    overwrite: bool,
    /// The part to play, and where to note its results.
    shard: Option<(Shard, PathBuf)>,
}

impl RunRequest {
    /// Opens the file for the games, if they are wanted and it may be written.
    fn open_records(&self) -> PyResult<Option<OutputFile>> {
        let Some(path) = &self.records else { return Ok(None) };
        let plan = Plan::new(&self.game, self.players.clone(), self.games, self.seed);
        let file = Outputs::besides(plan.player_files()).open(path).map_err(refused)?;
        match file.require_empty() {
            Err(Error::Exists(_)) if self.overwrite => Ok(Some(file)),
            Err(Error::Exists(path)) => Err(PyFileExistsError::new_err(format!(
                "{} already exists: pass overwrite=True to replace it",
                path.display()
            ))),
            checked => checked.map(|()| Some(file)).map_err(refused),
        }
    }
}

/// The file for the games of a run that is played elsewhere. It is locked until it is closed, and
/// unchanged until the first write.
#[pyclass]
pub struct Records {
    file: Option<OutputFile>,
    has_begun: bool,
}

#[pymethods]
impl Records {
    #[new]
    fn new(asked: &str) -> PyResult<Records> {
        Ok(Records { file: from_json::<RunRequest>(asked)?.open_records()?, has_begun: false })
    }

    fn write(&mut self, games: &[u8]) -> PyResult<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let has_begun = std::mem::replace(&mut self.has_begun, true);
        if has_begun { file.append(games) } else { file.replace(games) }.map_err(refused)
    }

    fn close(&mut self) {
        self.file = None;
    }
}

/// The results as JSON, as text and as a page.
type Reports = (String, String, String);

fn reports(results: &Results) -> Reports {
    let forfeits = results.forfeits.iter().map(|it| report::forfeit(results, it) + "\n");
    (
        report::json(results).to_string(),
        forfeits.collect::<String>() + &report::text(results),
        report::html(results),
    )
}

/// A function that is given a sight and a seed, and returns a legal move as text.
#[derive(Clone)]
struct Function {
    call: Arc<Py<PyAny>>,
    reader: Arc<dyn SightReader>,
    seed: Seed,
    /// The first exception of the run, which stops it.
    raised: Arc<Mutex<Option<PyErr>>>,
    stop: Stop,
}

impl Player for Function {
    fn begin(&mut self, seating: &Seating) -> Result<(), Fault> {
        self.seed = seating.seed;
        Ok(())
    }

    fn choose(&mut self, sight: &ludoteca_table::Sight, _: &Budget) -> Result<ChosenMove, Fault> {
        if self.stop.is_raised() {
            return Err(self.reject_move("was stopped".into()));
        }
        let view = Sight::new(sight.clone(), self.reader.clone(), true);
        let seed = self.seed.derive("move", sight.moves.len() as u64).0;
        let advice = Python::attach(|py| {
            let began = Instant::now();
            let best = self.call.call1(py, (view, seed))?.extract(py)?;
            Ok(ChosenMove { best, analysis: Analysis::default(), took: began.elapsed() })
        });
        advice.map_err(|error: PyErr| {
            self.raised.lock().expect("no holder panics").get_or_insert(error);
            self.stop.raise();
            self.reject_move("raised an exception".into())
        })
    }
}

/// Plays the run that `asked` describes. For a player in `functions`, `asked` holds only its name.
#[pyfunction]
pub fn run(py: Python, asked: &str, functions: Vec<Option<Py<PyAny>>>) -> PyResult<Reports> {
    let asked: RunRequest = from_json(asked)?;
    let records = asked.open_records()?;
    let (entry, settings) = catalog::resolve(&asked.game).map_err(refused)?;
    let openings = match asked.openings.as_deref() {
        None => Openings::Seeded,
        Some([]) => Openings::None,
        Some(lines) => Openings::read(&lines.join("\n"), &settings, !entry.perfect_information)
            .map_err(refused)?,
    };
    let plan = Plan {
        format: asked.format,
        fixed_seats: asked.fixed_seats,
        time: asked.time,
        openings,
        sprt: asked.sprt.map(|[elo0, elo1]| Sprt::new(elo0, elo1)),
        ..Plan::new(&asked.game, asked.players, asked.games, asked.seed)
    };
    let (raised, stop) = (Arc::new(Mutex::new(None)), Stop::default());
    let guest = |call| -> PlayerFactory {
        let (reader, raised, stop) = (reader(&settings), raised.clone(), stop.clone());
        let function = Function { call: Arc::new(call), reader, seed: Seed(0), raised, stop };
        Arc::new(move || Box::new(function.clone()))
    };
    let factories = functions.into_iter().map(|it| it.map(guest)).collect();
    let results = interruptible(py, &stop, || {
        let journal = asked.shard.as_ref().map(|(_, path)| Outputs::besides([]).open(path));
        let mut journal = journal.transpose()?.map(Journal::new);
        let shard = asked.shard.map_or(Shard::WHOLE, |it| it.0);
        let mut run =
            Run { factories, shard, journal: journal.as_mut(), records, ..Run::default() };
        run.threads = asked.threads.unwrap_or(run.threads).clamp(1, Run::MAX_THREADS);
        run.engines.stop = stop.clone();
        run.play(plan)
    })?;
    let raised = raised.lock().expect("no holder panics").take();
    raised.map_or_else(|| Ok(reports(&results.map_err(refused)?)), Err)
}

/// Answers the JSON protocol on standard input and output with `call`, until the input ends.
#[pyfunction]
pub fn serve_json(py: Python, call: Py<PyAny>) -> PyResult<()> {
    let (call, raised) = (Arc::new(call), Arc::new(Mutex::new(None)));
    let make = |table: &ludoteca_table::Table| -> Result<Box<dyn Player>, Error> {
        let (call, raised, reader) = (call.clone(), raised.clone(), reader(table.settings()));
        Ok(Box::new(Function { call, reader, seed: Seed(0), raised, stop: Stop::default() }))
    };
    let served = py.detach(|| ludoteca_arena::serve::serve_json(make, std::io::stdin().lock()));
    let raised = raised.lock().expect("no holder panics").take();
    raised.map_or_else(|| served.map_err(refused), Err)
}

/// The results of a run, from the journals of its shards.
#[pyfunction]
pub fn merge(py: Python, journals: Vec<PathBuf>) -> PyResult<Reports> {
    py.detach(|| ludoteca_arena::merge(&journals).map(|it| reports(&it))).map_err(refused)
}
