//! `ludoteca show`.

use clap::Args;
use ludoteca_core::Seed;
use ludoteca_table::Language;
use ludoteca_tui::plain;
use serde_json::json;

use crate::setup::Setup;
use crate::values;

/// Show a position as one seat sees it
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca show lasca --moves \"c3-d4 e5xc3\"")]
pub struct Show {
    #[command(flatten)]
    setup: Setup,
    /// Whose view to show, from 0 [default: the seat to move]
    #[arg(long, value_name = "N", value_parser = values::number(0, 3))]
    seat: Option<u64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let table = self.setup.table(Seed(0), language)?;
        let seat =
            self.seat.map(|seat| table.seat(seat as usize)).transpose()?.or(table.turn().seat());
        let sight = table.sight(seat);
        if !self.json {
            let position =
                sight.position().map_or(String::new(), |text| format!("Position: {text}\n"));
            return crate::print(format!(
                "{}{position}{}.",
                plain::board(&table, seat, language),
                language.say(&table.status())
            ));
        }
        let outcome = ludoteca_protocol::Outcome::of(&table);
        crate::print(json!({
            "game": sight.game,
            "position": sight.position(),
            "moves": sight.moves,
            "to_move": table.turn().seat(),
            "legal": if outcome.is_some() { Vec::new() } else { sight.legal() },
            "outcome": outcome,
            "view": sight.scene(),
        }))
    }
}
