//! `ludoteca generate`.

use clap::Args;
use ludoteca_core::{Limits, Puzzle, Seed};
use ludoteca_table::{Record, Table};
use serde_json::json;

use crate::values;

/// Make Minesweeper boards, and print the game ID of each
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca generate mines:expert,guess=never --count 10")]
pub struct Generate {
    /// The game and its options
    game: String,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::number(1, 1_000_000_000))]
    count: u64,
    /// Decides the boards [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,
    /// The time allowed for each board
    #[arg(long, value_name = "N", default_value_t = 5_000, value_parser = values::number(1, Limits::MAX_MS))]
    ms: u64,
    /// Print a line of JSON for each, with its 3BV
    #[arg(long)]
    json: bool,
}

impl Generate {
    pub fn run(self) -> anyhow::Result<()> {
        let seed = self.seed.unwrap_or_else(Seed::fresh);
        let (table, budget) =
            (Table::open(Record::seeded(&self.game, seed))?, Limits::ms(self.ms).into());
        (0..self.count).try_for_each(|index| {
            let Puzzle { id, par } = table.generate(seed.derive("board", index), &budget)?;
            if self.json { crate::print(json!({ "id": id, "3bv": par })) } else { crate::print(id) }
        })
    }
}
