//! `ludoteca review`.

use clap::Args;
use ludoteca_core::{Seed, Stop, msg};
use ludoteca_table::{Error, Language};
use ludoteca_tui::{Theme, plain};

use crate::setup::Setup;

/// Judge every move of a game, and explain its mistakes
#[derive(Args)]
#[command(after_help = "Examples:\n  ludoteca review 12\n  ludoteca review --file game.psq")]
#[command(mut_arg("game", |game| game.help("A game's number in the history, or a spec to go with --moves")))]
pub struct Review {
    #[command(flatten)]
    setup: Setup,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let (table, stop) = (self.setup.or_id().table(Seed(0), language)?, Stop::default());
        let mut review = ludoteca_coach::Review::new(&table, 0, true)?;
        let progress = indicatif::ProgressBar::new(table.movers().len() as u64);
        let moves = std::iter::from_fn(|| review.next(&stop));
        let moves: Vec<_> = moves.inspect(|it| progress.set_position(it.ply as u64 + 1)).collect();
        progress.finish_and_clear();
        if self.json {
            return crate::print_json(&ludoteca_coach::report(&table, &moves, language));
        }
        table.movers().first().ok_or(Error(msg!("review-no-moves")))?;
        Ok(plain::review(
            &mut std::io::stdout(),
            &table,
            &moves,
            Theme::from_environment(),
            language,
        )?)
    }
}
