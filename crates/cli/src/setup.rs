//! The flags that name a game and a position in it.

use std::path::PathBuf;

use clap::Args;
use ludoteca_core::{Seed, msg, split_moves};
use ludoteca_table::{Error, Record, Table, read_records, read_text};

use crate::values;

/// The largest file of records, in megabytes.
const MAX_MB: u64 = 200;

#[derive(Args)]
pub struct Setup {
    /// The game and its options, such as snort:size=9 (see `ludoteca games`)
    #[arg(required_unless_present = "file")]
    game: Option<String>,
    /// Start from this position, in the game's notation
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
    /// Play these moves first
    #[arg(long, value_name = "\"M M ...\"", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Decides the deal, the mines and a bot's random choices [default: 0, but a new one to play]
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,
    /// Take the first game in this file of records
    #[arg(long, value_name = "PATH", conflicts_with_all = ["game", "position", "moves", "seed"])]
    file: Option<PathBuf>,
}

impl Setup {
    /// The game, with `usual_seed` unless one was given.
    pub fn table(self, usual_seed: Seed) -> Result<Table, Error> {
        if let Some(path) = self.file {
            let first = read_records(&read_text(&path, MAX_MB)?).next();
            return first
                .unwrap_or(Err(msg!("file-no-game").into()))
                .map_err(|error| error.in_file(&path));
        }
        let moves = self.moves.unwrap_or_default();
        Table::open(Record {
            position: self.position,
            moves: split_moves(&moves).into_iter().map(str::to_owned).collect(),
            ..Record::seeded(&self.game.unwrap_or_default(), self.seed.unwrap_or(usual_seed))
        })
    }
}
