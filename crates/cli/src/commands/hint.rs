//! `ludoteca hint`.

use clap::Args;
use ludoteca_core::{Seed, Stop};
use ludoteca_table::json;
use ludoteca_tui::plain;

use crate::setup::Setup;

/// Say where to look for the best move, or the move and why
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca hint gomoku --moves \"h8 h9 i8 i9 j8\" --answer")]
pub struct Hint {
    #[command(flatten)]
    setup: Setup,
    /// Give the move and its reasons
    #[arg(long)]
    answer: bool,
    /// Print JSON, with both
    #[arg(long)]
    json: bool,
}

impl Hint {
    pub fn run(self) -> anyhow::Result<()> {
        let setup = self.setup.or_id();
        let tutor = setup.table(Seed(0))?.ask_hint()?;
        setup.count_hint()?;
        let hint = tutor.hint(&Stop::default());
        match (self.json, self.answer) {
            (true, _) => crate::print(json::hint(&hint)),
            (_, true) => crate::print(plain::remark(&hint.answer)),
            _ => crate::print(plain::remark(&hint.nudge)),
        }
    }
}
