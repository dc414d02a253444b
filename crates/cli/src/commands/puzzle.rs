//! `ludoteca puzzle`.

use clap::Args;
use ludoteca_coach::Exercise;
use ludoteca_core::{Grade, Remark, Seed, Stop, msg};
use ludoteca_table::Language;
use ludoteca_tui::plain;
use serde_json::json;

use crate::values;

/// Make a puzzle: find the winning move, or the safe square
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca puzzle gomoku --grade medium --seed 7")]
pub struct Puzzle {
    /// The game and its options
    game: String,
    /// easy, medium or hard
    #[arg(long, default_value = "easy", value_parser = values::grade)]
    grade: Grade,
    /// Decides the puzzle [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,
    /// Judge this move
    #[arg(long, value_name = "MOVE", requires = "seed")]
    answer: Option<String>,
    /// Give the solution
    #[arg(long, conflicts_with = "answer")]
    solution: bool,
    /// Print JSON, with the solution
    #[arg(long)]
    json: bool,
}

impl Puzzle {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let (seed, stop) =
            (self.seed.unwrap_or_else(|| Exercise::number(Seed::fresh())), Stop::default());
        let puzzle = Exercise::puzzle(&self.game, self.grade, seed, &stop)?;
        let answer = self.answer.map(|text| puzzle.answer(&text, &stop)).transpose()?;
        let sight = puzzle.table.sight(Some(puzzle.seat));
        if self.json {
            let solution = puzzle.advisor().hint(&stop).to_protocol(language);
            return crate::print(json!({
                "game": sight.game, "seed": seed.0, "position": sight.position(), "task": language.sentence(&puzzle.task),
                "motifs": solution.motifs, "line": solution.line, "solution": solution, "right": answer.as_ref().map(|it| it.is_right),
                "refutation": answer.filter(|it| !it.is_right).map(|it| it.line),
            }));
        }
        let said = match answer {
            Some(answer) => answer.remark,
            None if self.solution => puzzle.advisor().hint(&stop).answer,
            None => Remark::new(msg!("puzzle-how", seed = seed.to_string())),
        };
        let board = plain::board(&puzzle.table, Some(puzzle.seat), language);
        crate::print(format!(
            "{board}{}\n{}",
            language.sentence(&puzzle.task),
            plain::remark(&said, language)
        ))
    }
}
