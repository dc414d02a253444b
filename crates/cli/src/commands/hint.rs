//! `ludoteca hint`.

use clap::Args;
use ludoteca_core::{Seed, Stop};
use ludoteca_table::Language;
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
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let setup = self.setup.or_id();
        let advisor = ludoteca_coach::ask_hint(&mut setup.table(Seed(0), language)?)?;
        setup.count_hint()?;
        let hint = advisor.hint(&Stop::default());
        match (self.json, self.answer) {
            (true, _) => crate::print_json(&hint.to_protocol(language)),
            (_, true) => crate::print(plain::remark(&hint.answer, language)),
            _ => crate::print(plain::remark(&hint.nudge, language)),
        }
    }
}
