//! `ludoteca rules`.

use clap::Args;
use ludoteca_table::{Language, catalog};
use ludoteca_tui::plain::wrapped;

/// Explain the rules of a game
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca rules lasca")]
pub struct Rules {
    /// The game
    game: String,
}

impl Rules {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let (game, _) = catalog::resolve(&self.game)?;
        crate::print(
            ["title", "rules", "move-help"]
                .map(|topic| wrapped(&game.message(topic), language))
                .join("\n\n"),
        )
    }
}
