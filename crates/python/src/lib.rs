//! The compiled part of the Python package, `ludoteca._core`. It is internal: the package wraps it, and
//! whatever is not in a hot loop crosses as JSON.

mod arena;
mod batch;
mod bot;
mod game;
mod layout;
mod replay;
mod search;
mod typed_batch;
mod typed_view;
mod view;
mod world;

use std::ffi::OsString;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use ludoteca_core::{Seed, Stop};
use ludoteca_store::{Filter, History};
use ludoteca_table::{Language, Record, Table, catalog};
use numpy::PyArray1;
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

/// How often long work looks for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

type Array<'py, T> = Bound<'py, PyArray1<T>>;

fn refused(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

/// Does `work` on another thread without the interpreter's lock. Ctrl-C raises `stop`, and then its exception.
fn interruptible<T: Send>(py: Python, stop: &Stop, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| {
        std::thread::scope(|scope| {
            let (working, ended) = channel::<()>();
            let worker = scope.spawn(move || (work(), working).0);
            let mut signals = Ok(());
            while signals.is_ok()
                && ended.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout)
            {
                signals = Python::attach(|py| py.check_signals()).inspect_err(|_| stop.raise());
            }
            let result = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            signals.map(|()| result)
        })
    })
}

/// Runs the command line, and returns its exit code.
#[pyfunction]
fn main(py: Python, args: Vec<OsString>) -> u8 {
    py.detach(|| ludoteca_cli::run(args))
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the protocol's types are plain data")
}

fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(refused)
}

/// A table that stands for the rules of `spec`.
fn new_table(spec: &str) -> PyResult<Table> {
    Table::open(Record::seeded(spec, Seed(0))).map_err(refused)
}

#[pyfunction]
fn games() -> String {
    let game = |entry| ludoteca_protocol::Game::new(entry, Language::ENGLISH);
    to_json(&catalog::games().iter().map(game).collect::<Vec<_>>())
}

/// The stored games as records, the oldest first, and what could not be read.
#[pyfunction]
fn history(
    path: Option<PathBuf>,
    game: Option<&str>,
    player: Option<String>,
) -> PyResult<(Vec<String>, Vec<String>)> {
    let game = game.map(catalog::menu_name).transpose().map_err(refused)?;
    let filter = Filter { game, player, ..Filter::default() };
    let (mut history, mut records) = (path.map_or_else(History::usual, History::at), Vec::new());
    let mut faults = Vec::new();
    let read = history.each_game(&filter, false, None, |_, game| {
        match game {
            Ok(table) => records.push(table.record().to_string()),
            Err(error) => faults.push(error.to_string()),
        }
        Ok::<_, PyErr>(())
    });
    read.map_err(|error| PyOSError::new_err(error.to_string()))??;
    faults.extend(history.damage().map(|damage| damage.to_string()));
    Ok((records, faults))
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::{
        arena::{Records, merge, run, serve_json},
        batch::Batch,
        bot::Bot,
        game::{Table, read, read_text, split_moves},
        games, history, main,
        search::Search,
        view::Sight,
        world::World,
    };

    #[pymodule_export]
    const VERSION: &str = ludoteca_arena::VERSION;
    #[pymodule_export]
    const LAYOUT_VERSION: u32 = ludoteca_core::LAYOUT_VERSION;
}
