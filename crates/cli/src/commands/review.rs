//! `ludoteca review`.

use std::io::Write;

use clap::Args;
use ludoteca_coach::review_pace;
use ludoteca_core::{Seed, Stop, msg};
use ludoteca_protocol::PaceReview;
use ludoteca_table::{Error, Language, say};
use ludoteca_tui::{Theme, plain};

use crate::setup::Setup;

/// Judge every move of a game, and explain its mistakes
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ludoteca review 12\n  ludoteca review --file game.psq\n  ludoteca review --file expert.avf --pace"
)]
#[command(mut_arg("game", |game| game.help("A game's number in the history, or a spec to go with --moves")))]
pub struct Review {
    #[command(flatten)]
    setup: Setup,
    /// Review only the pace of a game of Minesweeper: its stalls and its wasted clicks
    #[arg(long)]
    pace: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let (table, stop) = (self.setup.or_id().table(Seed(0), language)?, Stop::default());
        if self.pace {
            let review = review_pace(&table, &stop)?;
            return match self.json {
                true => crate::print_json(&PaceReview::new(&table, review, language)),
                false => Ok(plain::pace(&mut std::io::stdout(), &table, &review, language)?),
            };
        }
        let mut review = ludoteca_coach::Review::new(&table, 0, true)?;
        let progress = indicatif::ProgressBar::new(table.movers().len() as u64);
        let moves = std::iter::from_fn(|| review.next(&stop));
        let moves: Vec<_> = moves.inspect(|it| progress.set_position(it.ply as u64 + 1)).collect();
        progress.finish_and_clear();
        if self.json {
            return crate::print_json(&ludoteca_coach::report(&table, &moves, language));
        }
        table.movers().first().ok_or(Error(msg!("review-no-moves")))?;
        let mut out = std::io::stdout();
        plain::review(&mut out, &table, &moves, Theme::from_environment(), language)?;
        if let Ok(review) = review_pace(&table, &stop) {
            writeln!(out, "\n{}", say!(language, "pace-title"))?;
            plain::pace(&mut out, &table, &review, language)?;
        }
        Ok(())
    }
}
