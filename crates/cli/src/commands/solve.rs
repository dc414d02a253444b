//! `ludoteca solve`.

use clap::Args;
use ludoteca_core::{Limits, Odds, Seed, Solution, Square};
use ludoteca_table::{Table, aligned, say, sentence};
use serde_json::{Map, Value, json};

use crate::setup::Setup;
use crate::values;

/// Give the exact answer to a position, or say that there is none in the time allowed
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca solve mines --position \"1??/???/??? 2\"")]
pub struct Solve {
    #[command(flatten)]
    setup: Setup,
    /// The time allowed
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = values::number(1, Limits::MAX_MS))]
    ms: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<()> {
        let table = self.setup.table(Seed(0))?;
        match (table.solve(&Limits::ms(self.ms).into())?, self.json) {
            (Solution::Unproven(why), true) => {
                crate::print(json!({ "proven": false, "reason": say(&why) }))
            }
            (Solution::Unproven(why), false) => crate::print(say!("solve-unproven", why = why)),
            (Solution::Won { winner, line }, true) => {
                let moves = &line[..usize::from(table.turn().seat() == Some(winner))];
                crate::print(json!({ "proven": true, "winner": winner, "winning_moves": moves, "line": line }))
            }
            (Solution::Won { winner, line }, false) => {
                crate::print(say!("solve-won", seat = table.seat_name(winner), line = line.join(" ")))
            }
            (Solution::Odds(odds), true) => crate::print(odds_json(&odds)),
            (Solution::Odds(odds), false) => crate::print(odds_text(&table, &odds)),
        }
    }
}

fn odds_json(Odds { chances, log_layouts, certainties, .. }: &Odds) -> Value {
    let names = |squares: &[Square]| squares.iter().map(Square::to_string).collect::<Vec<_>>();
    let chances: Map<_, _> =
        chances.iter().map(|(square, chance)| (square.to_string(), json!(chance))).collect();
    let steps = certainties.iter().map(|step| {
        json!({
            "rule": step.rule, "numbers": names(&step.numbers), "safe": names(&step.safe),
            "mines": names(&step.mines), "reason": say(&step.reason),
        })
    });
    let steps: Vec<Value> = steps.collect();
    json!({ "proven": true, "probabilities": chances, "log10_layouts": log_layouts, "deductions": steps })
}

/// The board with a percentage on each closed square, and under it the reasons for what is certain.
fn odds_text(table: &Table, Odds { chances, log_layouts, certainties, safest }: &Odds) -> String {
    let size = table.settings().board().expect("squares lie on a board");
    let mut closed = chances.iter().peekable();
    let cell = |square| match closed.next_if(|&&(other, _)| other == square) {
        None => ".".to_owned(),
        Some((_, 0.0)) => "o".to_owned(),
        Some((_, 1.0)) => "*".to_owned(),
        Some((_, chance)) => format!("{:.0}", (100.0 * chance).clamp(1.0, 99.0)),
    };
    let cells: Vec<String> = size.squares().map(cell).collect();
    let labelled = |(row, cells): (u8, &[String])| [&[row.to_string()], cells].concat();
    let mut rows: Vec<_> =
        (1..=size.height).rev().zip(cells.chunks(size.width.into())).map(labelled).collect();
    rows.push(
        [String::new()].into_iter().chain((0..size.width).map(Square::column_name)).collect(),
    );
    let layouts = match *log_layouts {
        ..9.0 => format!("{:.0}", 10f64.powf(*log_layouts)),
        _ => format!("{:.1}e{:.0}", 10f64.powf(log_layouts.fract()), log_layouts.floor()),
    };
    let mut lines = vec![aligned(&rows, |_| true), say!("solve-odds-legend", layouts = layouts)];
    lines.extend(certainties.iter().map(|step| sentence(&step.reason)));
    lines.extend(safest.iter().map(sentence));
    lines.join("\n")
}
