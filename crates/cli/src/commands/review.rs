//! `ludoteca review`.

use clap::Args;
use ludoteca_core::{Seed, Stop, msg};
use ludoteca_table::{Error, Judged, json, turning_points};
use ludoteca_tui::{Theme, plain};
use serde_json::{Value, json};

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
    pub fn run(self) -> anyhow::Result<()> {
        let (table, stop) = (self.setup.or_id().table(Seed(0))?, Stop::default());
        let mut review = table.review(0, true)?;
        let moves = std::iter::from_fn(|| review.next(&stop));
        if self.json {
            let moves: Vec<Judged> = moves.collect();
            return crate::print(json!({
                "moves": moves.iter().map(json::judged).collect::<Value>(),
                "seat": table.reviewed_seat(),
                "turning_points": turning_points(&moves).iter().map(|it| it.ply).collect::<Value>(),
            }));
        }
        table.movers().first().ok_or(Error(msg!("review-no-moves")))?;
        Ok(plain::review(&mut std::io::stdout(), &table, moves, Theme::from_environment())?)
    }
}
