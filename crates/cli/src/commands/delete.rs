//! `ludoteca delete`.

use std::io::{self, IsTerminal, Write};

use clap::Args;
use ludoteca_core::msg;
use ludoteca_protocol::Deleted;
use ludoteca_store::{Error, Filter, History};
use ludoteca_table::{Language, say};

use crate::{stored, values};

/// Remove games from the history for good: all of them or, if one is not there, none
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca delete 12 14")]
pub struct Delete {
    /// The games' numbers
    #[arg(required = true, value_name = "ID", value_parser = values::id)]
    ids: Vec<u64>,
    /// Do not ask first; it asks only on a terminal
    #[arg(long, short)]
    yes: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Delete {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let (mut history, mut ids) = (History::usual(), self.ids);
        ids.sort_unstable();
        ids.dedup();
        let first = ids[0];
        if self.yes || !io::stdin().is_terminal() || is_confirmed(&mut history, &ids, language)? {
            history.delete(None, &ids)?;
        } else {
            ids.clear();
        }
        if self.json {
            return crate::print_json(&Deleted { deleted: ids });
        }
        crate::print(say!(language, "delete-done", count = ids.len(), id = first))
    }
}

/// Shows the games, and asks.
fn is_confirmed(history: &mut History, ids: &[u64], language: Language) -> anyhow::Result<bool> {
    let summary = |&id: &u64| {
        let mut found = history.list(&Filter { id: Some(id), ..Filter::default() }, 0, 1)?;
        found.pop().ok_or(Error::NoSuchGame(id))
    };
    let games = stored::table(&ids.iter().map(summary).collect::<Result<Vec<_>, _>>()?, language);
    let question = msg!("delete-question", count = ids.len(), id = ids[0]);
    write!(
        io::stderr(),
        "{}\n{} ",
        games.trim_end(),
        say!(language, "delete-prompt", question = question)
    )?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(["y", "yes", "s", "si", "sí", "sì", "sim"].contains(&answer.trim().to_lowercase().as_str()))
}
