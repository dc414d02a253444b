//! `ludoteca import`.

use std::path::PathBuf;

use clap::Args;
use ludoteca_store::{History, Imported};
use ludoteca_table::{Error, GameFile, say};
use serde_json::json;

/// Add the games in some files to the history: all of them or, if one is bad, none
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca import backup.txt match.sgf")]
pub struct Import {
    /// Our records; Gomoku in SGF or .psq; lists of Lasca moves; Minesweeper as Tatham IDs, MBF or .mine
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Import {
    pub fn run(self) -> anyhow::Result<()> {
        let files = self
            .files
            .iter()
            .map(|path| GameFile::open(path))
            .collect::<Result<Vec<_>, Error>>()?;
        let games = self.files.iter().zip(&files).flat_map(|(path, file)| {
            file.games().map(move |game| game.map_err(|error| error.in_file(path)))
        });
        let Imported { stored, known } = History::usual().import(None, games)??;
        if self.json {
            return crate::print(json!({ "stored": stored, "known": known }));
        }
        let [first, last] = [stored.first(), stored.last()].map(|id| id.copied().unwrap_or(0));
        crate::print(say!(
            "history-imported",
            stored = stored.len(),
            first = first,
            last = last,
            known = known
        ))
    }
}
