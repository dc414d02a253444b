//! `ludoteca perft`.

use clap::Args;
use ludoteca_core::Seed;
use ludoteca_table::Language;
use serde_json::json;

use crate::setup::Setup;
use crate::values;

/// Count the sequences of moves from a position
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca perft lasca --depth 12")]
pub struct Perft {
    #[command(flatten)]
    setup: Setup,
    /// The moves in a sequence
    #[arg(long, value_name = "D", value_parser = values::number(0, 64))]
    depth: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Perft {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let nodes = self.setup.table(Seed(0), language)?.perft(self.depth as usize);
        crate::print(if self.json { json!({ "nodes": nodes }) } else { json!(nodes) })
    }
}
