//! Gomoku: its pattern tables, a network on top of them, its search's parameters and its openings.

mod backprop;
mod dataset;
mod fit;
mod fitting;
mod model;
mod network;
mod openings;
mod play;
mod rounds;
mod shards;
mod swap2;
mod ties;
mod tune;

use std::path::Path;

use anyhow::{Context, anyhow};
use ludoteca_gomoku::self_play::layout::{self, Widths};
use ludoteca_search::Weights;
use ludoteca_table::Error;

pub use self::fit::Fit;
pub use self::openings::Openings;
pub use self::play::Play;
pub use self::rounds::Train;
pub use self::swap2::Swap2;
pub use self::tune::Tune;

/// The widths of a new network.
const WIDTHS: Widths = Widths { channels: 32, hidden: 32 };
const LEARNING_RATE: f64 = 0.04;

fn read_weights(path: &Path) -> anyhow::Result<Weights> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    layout::read(&bytes).map_err(|why| anyhow!("{}: {}", path.display(), Error(why)))
}
