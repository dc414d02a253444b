//! `ludoteca merge`.

use std::path::PathBuf;

use clap::Args;

use crate::contest::{Output, outputs};

/// Join the shards of a match or tournament into the result of the whole
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca merge shard-1-of-2.jsonl shard-2-of-2.jsonl")]
pub struct Merge {
    /// The journal of each shard
    #[arg(required = true, value_name = "JOURNAL")]
    journals: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Merge {
    pub fn run(self) -> anyhow::Result<()> {
        let results = ludoteca_arena::merge(&self.journals)?;
        self.output.write(&results, self.output.open_report(&mut outputs(self.journals))?)
    }
}
