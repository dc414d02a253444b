//! `ludoteca resume`.

use clap::Args;
use ludoteca_core::msg;
use ludoteca_store::{Filter, History};
use ludoteca_table::{Error, Occupant};
use ludoteca_tui::Session;

use crate::front::{Front, seated};
use crate::values;

/// Go on with a game from the history
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca resume 12")]
pub struct Resume {
    /// The game's number [default: the newest that is unfinished]
    #[arg(value_parser = values::id)]
    id: Option<u64>,
    /// Play on against this bot in place of the stored one
    #[arg(long, value_name = "BOT")]
    vs: Option<String>,
    #[command(flatten)]
    front: Front,
}

impl Resume {
    pub fn run(self) -> anyhow::Result<()> {
        let mut history = History::usual();
        let newest = history
            .list(&Filter { unfinished: true, ..Filter::default() }, 0, 1)?
            .pop()
            .map(|game| game.id);
        let id = self.id.or(newest).ok_or(Error(msg!("history-none-unfinished")))?;
        let (table, slot) = history.load(id)?;
        if table.turn().outcome().is_some() {
            Err(Error(msg!("history-finished", id = id)))?;
        }
        let session = match self.vs {
            None => Session::resume(table, slot)?,
            Some(spec) => {
                let replaced = |player: Occupant| {
                    if player.is_person() { player } else { Occupant::Bot(spec.clone()) }
                };
                let players = table.players().into_iter().map(replaced).collect();
                Session { slot, ..seated(table, players)? }
            }
        };
        self.front.play(session)
    }
}
