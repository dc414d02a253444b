//! `ludoteca tournament`.

use clap::Args;
use ludoteca_arena::Format;

use crate::contest::Contest;

/// Play every bot against every other, for ratings and a cross table
#[derive(Args)]
#[command(
    after_help = "Example:\n  ludoteca tournament lasca random minimax minimax:depth=5 --report lasca.html"
)]
pub struct Tournament {
    #[command(flatten)]
    contest: Contest,
    /// Play only the first bot against each of the others
    #[arg(long, help_heading = "Options")]
    gauntlet: bool,
}

impl Tournament {
    pub fn run(self, line: &str) -> anyhow::Result<()> {
        let mut plan = self.contest.plan()?;
        plan.format = if self.gauntlet { Format::Gauntlet } else { Format::RoundRobin };
        self.contest.run(plan, line)
    }
}
