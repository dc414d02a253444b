//! `ludoteca export`.

use std::io::{self, BufWriter, Write};

use clap::Args;
use clap::builder::PossibleValuesParser;
use ludoteca_store::{Filter, History};
use ludoteca_table::{OWN_FORMAT, export, format_names};

use crate::values;

/// Print a game from the history, or all of them
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ludoteca export 12 --format sgf > game.sgf\n  ludoteca export --all > backup.txt"
)]
pub struct Export {
    /// The game's number
    #[arg(required_unless_present = "all", value_parser = values::id)]
    id: Option<u64>,
    /// Every game, the oldest first, as records
    #[arg(long, conflicts_with_all = ["id", "format"])]
    all: bool,
    /// Our own record; for Gomoku, sgf or psq; for Lasca, a numbered list of moves
    #[arg(long, default_value = OWN_FORMAT, value_parser = PossibleValuesParser::new(format_names()), ignore_case = true)]
    format: String,
}

impl Export {
    pub fn run(self) -> anyhow::Result<()> {
        let mut history = History::usual();
        if let Some(id) = self.id {
            return crate::print(export(history.load(id)?.0.record(), &self.format)?);
        }
        let mut out = BufWriter::new(io::stdout().lock());
        history.each_record(&Filter::default(), false, None, |_, record| {
            writeln!(out, "{record}")
        })??;
        Ok(out.flush()?)
    }
}
