//! `ludoteca export`.

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::Args;
use clap::builder::PossibleValuesParser;
use ludoteca_store::{Filter, History};
use ludoteca_table::{OWN_FORMAT, export, format_names, is_text};

use crate::{BadInput, values};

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
    /// Our own record; for Gomoku, sgf or psq; for Lasca, a numbered list of moves; for Minesweeper, tatham or mbf
    #[arg(long, default_value = OWN_FORMAT, value_parser = PossibleValuesParser::new(format_names()), ignore_case = true)]
    format: String,
}

impl Export {
    pub fn run(self) -> anyhow::Result<()> {
        let mut history = History::usual();
        if let Some(id) = self.id {
            let bytes = export(history.load(id)?.0.record(), &self.format)?;
            let mut out = io::stdout().lock();
            if out.is_terminal() && !is_text(&self.format) {
                return Err(BadInput(format!(
                    "{} is not text: send it to a file, with > FILE",
                    self.format
                ))
                .into());
            }
            return Ok(out.write_all(&bytes).and_then(|()| out.flush())?);
        }
        let mut out = BufWriter::new(io::stdout().lock());
        history.each_record(&Filter::default(), false, None, |_, record| {
            writeln!(out, "{record}")
        })??;
        Ok(out.flush()?)
    }
}
