//! The bots that a server's owner has named. A request can choose one by its name, and nothing more.

use std::fmt;

use ludoteca_table::{Player, Table};

/// Makes a player for one move at a table, unless it cannot play under those rules.
pub type PlayerFactory = Box<dyn Fn(&Table) -> Option<Box<dyn Player>> + Send + Sync>;

/// A bot that may start a program or read a file.
pub struct CustomBot {
    /// All that visitors and the history learn of it.
    pub name: String,
    /// It is called often, so it must not start a program before the player begins.
    pub player: PlayerFactory,
}

impl fmt::Debug for CustomBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// All of a server's. They last as long as the program.
#[derive(Clone, Copy, Debug, Default)]
pub struct CustomBots(pub &'static [CustomBot]);

impl CustomBots {
    /// The names of those that can play at `table`.
    pub(crate) fn names(self, table: &Table) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter(|bot| (bot.player)(table).is_some()).map(|bot| &*bot.name)
    }

    /// The one with this name, if it can play at `table`.
    pub(crate) fn player(self, table: &Table, name: &str) -> Option<Box<dyn Player>> {
        let bot = self.0.iter().find(|bot| bot.name.eq_ignore_ascii_case(name.trim()))?;
        (bot.player)(table)
    }
}
