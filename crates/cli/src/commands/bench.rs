//! `ludoteca bench`.

use clap::Args;
use clap::builder::PossibleValuesParser;
use ludoteca_arena::bench;
use serde_json::{Value, json};

use crate::values;

/// Measure the speed of the rules, the arena and the search
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca bench lasca-perft")]
pub struct Bench {
    /// Only these
    #[arg(value_name = "NAME", value_parser = PossibleValuesParser::new(bench::ALL.iter().map(|b| b.name)))]
    names: Vec<String>,
    /// How often to run each; the median counts
    #[arg(long, value_name = "N", default_value = "5", value_parser = values::number(1, 1000))]
    passes: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn run(self) -> anyhow::Result<()> {
        let is_wanted =
            |name: &str| self.names.is_empty() || self.names.iter().any(|wanted| wanted == name);
        let mut rows = Vec::new();
        for benchmark in bench::ALL.iter().filter(|benchmark| is_wanted(benchmark.name)) {
            let (name, unit) = (benchmark.name, benchmark.unit);
            let bench::Figure { count, per_second } = benchmark.measure(self.passes as usize)?;
            if self.json {
                rows.push(
                    json!({ "name": name, "unit": unit, "count": count, "per_second": per_second }),
                );
            } else {
                let decimals = if per_second < 100.0 { 2 } else { 0 };
                crate::print(format!(
                    "{name:<24} {per_second:>11.decimals$} {unit} a second ({count} a pass)"
                ))?;
            }
        }
        if self.json { crate::print(Value::from(rows)) } else { Ok(()) }
    }
}
