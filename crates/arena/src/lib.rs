//! Matches, their statistics, and the protocols of outside engines.
//!
//! A run is a sequence of units, each a pair of games that depends only on the plan and its own
//! number. Threads play units in any order, and they are counted in order: so a resumed run, or
//! merged shards, give the result of the whole run.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

pub mod bench;
pub mod engines;
mod entrant;
mod journal;
mod lines;
mod openings;
mod output;
mod plan;
mod records;
mod referee;
pub mod report;
mod results;
mod run;
pub mod serve;
pub mod stats;
mod workers;

use std::path::{Path, PathBuf};

pub use entrant::{Contestant, Entrant};
pub use journal::{Journal, merge};
pub use lines::read_line;
pub use openings::{Opening, Openings};
pub use output::{OutputFile, Outputs};
pub use plan::{Format, Plan, Shard, TimeControl};
pub use results::{Forfeit, Results, Tally};
pub use run::{PlayerFactory, Run};

/// The version of the program, which a result depends on as it does on the seed.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Why a run could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A bad spec, position or move.
    #[error(transparent)]
    Game(#[from] ludoteca_table::Error),
    /// A listed opening that cannot be played.
    #[error(transparent)]
    Opening(ludoteca_table::Error),
    /// Any other bad input.
    #[error("{0}")]
    Input(String),
    /// An outside engine showed no sign of life.
    #[error("{name} never started: it {fault}")]
    NeverStarted {
        /// The engine's spec.
        name: String,
        /// What went wrong.
        fault: ludoteca_table::Fault,
    },
    /// An output would replace what the user may want to keep.
    #[error("{} already exists: add --overwrite to replace it", shown(.0))]
    Exists(PathBuf),
    /// An output is locked by another process.
    #[error("{} is in use by another run", shown(.0))]
    InUse(PathBuf),
    /// A file could not be written or read back.
    #[error("{}: {cause}", shown(path))]
    File {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: std::io::Error,
    },
}

fn shown(path: &Path) -> String {
    ludoteca_table::printable(&path.display().to_string())
}

impl Error {
    /// Whether the user's input is at fault.
    pub fn is_bad_input(&self) -> bool {
        !matches!(self, Error::File { .. })
    }

    /// Makes an error of what the system says about the file at `path`.
    pub fn file(path: &Path) -> impl Fn(std::io::Error) -> Error {
        |cause| Error::File { path: path.to_owned(), cause }
    }

    /// The refusal of the file at `path`. `why` continues a sentence that begins with its name.
    pub(crate) fn refused(path: &Path, why: &str) -> Error {
        Error::Input(format!("{} {why}", shown(path)))
    }
}

impl From<ludoteca_core::Message> for Error {
    fn from(message: ludoteca_core::Message) -> Error {
        Error::Game(message.into())
    }
}
