//! `ludoteca export`.

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::Args;
use clap::builder::PossibleValuesParser;
use ludoteca_store::{Error, Filter, History};
use ludoteca_table::{Attempt, Language, OWN_FORMAT, export, format_names, is_text, printable};

use crate::stored::report_faults;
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
    /// Every game, the oldest first, as records; and then the learners' progress
    #[arg(long, conflicts_with_all = ["id", "format"])]
    all: bool,
    /// Our own record; for Gomoku, sgf or psq; for Lasca, a numbered list of moves; for Minesweeper, rawvf, tatham or mbf
    #[arg(long, default_value = OWN_FORMAT, value_parser = PossibleValuesParser::new(format_names()), ignore_case = true)]
    format: String,
}

impl Export {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        match self.id {
            Some(id) => one(id, &self.format, language),
            None => all(language),
        }
    }
}

fn one(id: u64, format: &str, language: Language) -> anyhow::Result<()> {
    let (mut history, mut out) = (History::usual(), io::stdout().lock());
    let loaded = history.load(id);
    if let Err(Error::Unreadable { text, .. }) = &loaded {
        // It can then be mended in an editor.
        text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
    }
    let bytes = export(loaded?.0.record(), format)?;
    if out.is_terminal() && !is_text(format) {
        Err(BadInput(format!("{format} is not text: send it to a file, with > FILE")))?;
    }
    out.write_all(&bytes).and_then(|()| out.flush())?;
    history.damage().iter().for_each(|it| crate::warn(language.say(&it.message())));
    Ok(())
}

fn all(language: Language) -> anyhow::Result<()> {
    let (mut history, mut unreadable) = (History::usual(), Vec::new());
    history.require_games()?;
    let mut out = BufWriter::new(io::stdout().lock());
    history.each_game(&Filter::default(), false, None, |_, game| match game {
        Ok(table) => writeln!(out, "{}", table.record()),
        Err(error) => {
            let written = writeln!(out, "{}", error.as_comment(language));
            unreadable.push(error);
            written
        }
    })??;
    write!(out, "{}", Attempt::backup(&history.attempts(None)?))?;
    out.flush()?;
    report_faults(&history, unreadable, language)
}
