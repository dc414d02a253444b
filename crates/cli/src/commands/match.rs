//! `ludoteca match`.

use clap::{Args, ValueEnum};
use ludoteca_arena::stats::{Model, Sprt};

use crate::contest::Contest;
use crate::values;

/// The most games of a test that is given no `--games`.
const SPRT_GAMES: u64 = 10_000_000;

/// Play two bots against each other, and say which is stronger and how surely
#[derive(Args)]
#[command(after_help = "Examples:
  ludoteca match brisca v0.11.3 v0.11.1 --games 10000
  ludoteca match snort \"json:python3 bot.py\" random
  ludoteca match lasca minimax:depth=4 minimax --sprt 0,20")]
pub struct Match {
    #[command(flatten)]
    contest: Contest,
    /// Stop as soon as it is known whether the first bot leads by ELO0 or by ELO1
    #[arg(long, value_name = "ELO0,ELO1", value_parser = values::bounds, allow_hyphen_values = true)]
    #[arg(help_heading = "Sequential test")]
    sprt: Option<[f64; 2]>,
    /// The scale of those two leads
    #[arg(
        long,
        value_name = "MODEL",
        default_value = "logistic",
        requires = "sprt",
        ignore_case = true
    )]
    #[arg(help_heading = "Sequential test")]
    sprt_model: Scale,
    /// The chance of accepting ELO1 when ELO0 is true
    #[arg(long, value_name = "P", default_value = "0.05", requires = "sprt")]
    #[arg(help_heading = "Sequential test")]
    alpha: f64,
    /// The chance of accepting ELO0 when ELO1 is true
    #[arg(long, value_name = "P", default_value = "0.05", requires = "sprt")]
    #[arg(help_heading = "Sequential test")]
    beta: f64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scale {
    Logistic,
    Normalized,
}

impl Match {
    pub fn run(self, line: &str) -> anyhow::Result<()> {
        let mut plan = self.contest.plan()?;
        if let Some([elo0, elo1]) = self.sprt {
            let model = match self.sprt_model {
                Scale::Logistic => Model::Logistic,
                Scale::Normalized => Model::Normalized,
            };
            plan.sprt = Some(Sprt { elo0, elo1, alpha: self.alpha, beta: self.beta, model });
            plan.games = self.contest.games.unwrap_or(SPRT_GAMES);
        }
        self.contest.run(plan, line)
    }
}
