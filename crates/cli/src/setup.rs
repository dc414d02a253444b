//! The flags that name a game and a position in it.

use std::path::PathBuf;

use clap::Args;
use ludoteca_core::{Seed, split_moves};
use ludoteca_store::History;
use ludoteca_table::{GameFile, Record, Table};

use crate::values;

#[derive(Args)]
pub struct Setup {
    /// The game and its options, such as snort:size=9 (see `ludoteca games`)
    #[arg(required_unless_present_any = ["file", "id"])]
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
    /// Take the first game in this file, in any format that `import` reads
    #[arg(long, value_name = "PATH", conflicts_with_all = ["game", "position", "moves", "seed"])]
    file: Option<PathBuf>,
    /// Take the game with this number in the history
    #[arg(long, value_name = "N", value_parser = values::id, conflicts_with_all = ["game", "position", "moves", "seed", "file"])]
    id: Option<u64>,
}

impl Setup {
    /// The same, where a number in place of the game is one in the history.
    pub fn or_id(self) -> Setup {
        Setup { id: self.game.as_deref().and_then(|it| values::id(it).ok()).or(self.id), ..self }
    }

    /// The game, with `usual_seed` unless one was given.
    pub fn table(self, usual_seed: Seed) -> anyhow::Result<Table> {
        if let Some(id) = self.id {
            return Ok(History::usual().load(id)?.0);
        }
        if let Some(path) = self.file {
            let first = GameFile::open(&path)?.games().next().expect("there is a game or an error");
            return Ok(first.map_err(|error| error.in_file(&path))?);
        }
        let moves = self.moves.unwrap_or_default();
        Ok(Table::open(Record {
            position: self.position,
            moves: split_moves(&moves).into_iter().map(str::to_owned).collect(),
            ..Record::seeded(&self.game.unwrap_or_default(), self.seed.unwrap_or(usual_seed))
        })?)
    }
}
