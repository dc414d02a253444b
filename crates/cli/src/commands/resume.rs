//! `ludoteca resume`.

use clap::Args;
use ludoteca_core::msg;
use ludoteca_store::{Filter, History};
use ludoteca_table::{Error, Language, Occupant};
use ludoteca_tui::SeatedGame;

use crate::front::{TerminalOptions, seated};
use crate::values;

/// Go on with a game from the history
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca resume 12")]
pub struct Resume {
    /// The game's number [default: your newest that is unfinished]
    #[arg(value_parser = values::id)]
    id: Option<u64>,
    /// Play on against this bot in place of the stored one
    #[arg(long, value_name = "BOT")]
    vs: Option<String>,
    #[command(flatten)]
    pub front: TerminalOptions,
}

impl Resume {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let mut history = History::usual();
        let own = Filter { unfinished: true, own: true, ..Filter::default() };
        let newest = history.list(&own, 0, 1)?.pop().map(|game| game.id);
        let id = self.id.or(newest).ok_or(Error(msg!("history-none-unfinished")))?;
        let (table, slot) = history.claim(id)?;
        if table.turn().outcome().is_some() {
            Err(Error(msg!("history-finished", id = id)))?;
        }
        let game = match self.vs {
            None => SeatedGame::resume(table, slot)?,
            Some(spec) => {
                let replaced = |player: Occupant| {
                    if player.is_person() { player } else { Occupant::Bot(spec.clone()) }
                };
                let players = table.players().into_iter().map(replaced).collect();
                SeatedGame { slot, ..seated(table, players)? }
            }
        };
        self.front.play(game, language)
    }
}
