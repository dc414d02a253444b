//! `ludoteca solve`.

use clap::Args;
use ludoteca_core::{Limits, Odds, Seat, Seed, Solution, SolveOptions, Square};
use ludoteca_table::{Language, Table, aligned, say};

use crate::setup::Setup;
use crate::values;

const MAX_HASH_MB: u64 = 65_536;

/// Give the exact answer to a position, or say that there is none in the time allowed
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca solve mines --position \"1??/???/??? 2\"")]
pub struct Solve {
    #[command(flatten)]
    setup: Setup,
    /// The time allowed
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = values::number(1, Limits::MAX_MS))]
    ms: u64,
    /// Find every winning move, in Snort
    #[arg(long)]
    all_moves: bool,
    /// Give the value, mean and temperature too, in Snort
    #[arg(long)]
    value: bool,
    /// The threads to search on, in Snort
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::number(1, 256))]
    threads: u64,
    /// The size of the transposition table, in Snort [default: up to 64]
    #[arg(long, value_name = "MB", value_parser = values::number(1, MAX_HASH_MB))]
    hash: Option<u64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let table = self.setup.table(Seed(0), language)?;
        let wanted = SolveOptions {
            all_moves: self.all_moves,
            value: self.value,
            helpers: self.threads as usize - 1,
            hash: self.hash,
            ..SolveOptions::default()
        };
        let solution = table.solve(wanted, &Limits::ms(self.ms).into())?;
        self.setup.count_hint()?;
        match solution {
            solution if self.json => {
                crate::print_json(&ludoteca_protocol::Solution::new(solution, language))
            }
            Solution::Unproven(why) => crate::print(say!(language, "solve-unproven", why = why)),
            Solution::Won { winner, moves, line, worth, is_from_book } => {
                let mut said = vec![say!(language, "solve-won", seat = table.seat_name(winner))];
                if !line.is_empty() {
                    said.push(say!(language, "solve-line", line = line.join(" ")));
                } else if !moves.is_empty() {
                    said.push(say!(language, "solve-moves", count = moves.len(), moves = moves));
                }
                said.extend(is_from_book.then(|| say!(language, "solve-book")));
                if let Some(worth) = worth {
                    said.push(worth.value.map_or_else(
                        || say!(language, "solve-value-long"),
                        |it| {
                            say!(
                                language,
                                "solve-value",
                                value = it,
                                seat = table.seat_name(Seat::FIRST)
                            )
                        },
                    ));
                    said.push(say!(
                        language,
                        "solve-heat",
                        mean = worth.mean,
                        temperature = worth.temperature
                    ));
                }
                crate::print(said.join("\n"))
            }
            Solution::Odds(odds) => crate::print(odds_text(&table, &odds, language)),
        }
    }
}

/// The board with a percentage on each closed square, and under it the reasons for what is certain.
fn odds_text(
    table: &Table,
    Odds { chances, log_layouts, certainties, safest }: &Odds,
    language: Language,
) -> String {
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
    let mut lines =
        vec![aligned(&rows, |_| true), say!(language, "solve-odds-legend", layouts = layouts)];
    lines.extend(certainties.iter().map(|step| language.sentence(&step.reason)));
    lines.extend(safest.iter().map(|it| language.sentence(it)));
    lines.join("\n")
}
