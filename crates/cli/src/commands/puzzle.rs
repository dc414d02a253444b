//! `ludoteca puzzle`.

use clap::{ArgGroup, Args};
use ludoteca_coach::{Exercise, PuzzleId};
use ludoteca_core::{Grade, Remark, Seed, Stop, msg, split_moves};
use ludoteca_table::Language;
use ludoteca_tui::plain;
use serde_json::json;

use crate::values;

/// Set a puzzle: find the winning moves, or the safe square
#[derive(Args)]
#[command(after_help = "Examples:
  ludoteca puzzle gomoku --grade medium --seed 7
  ludoteca puzzle lasca --motif shot")]
#[command(group = ArgGroup::new("chosen").args(["seed", "daily"]))]
pub struct Puzzle {
    /// The game and its options
    game: String,
    /// easy, medium or hard [default: easy, or with --motif any]
    #[arg(long, value_parser = values::grade)]
    grade: Option<Grade>,
    /// Only a puzzle whose solution has this motif, such as four-three
    #[arg(long, value_name = "NAME")]
    motif: Option<String>,
    /// Decides the puzzle [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,
    /// The puzzle of the day
    #[arg(long, conflicts_with_all = ["grade", "motif", "seed"])]
    daily: bool,
    /// Judge this move, or each of your moves so far
    #[arg(long, value_name = "MOVE", requires = "chosen")]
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
            (self.seed.unwrap_or_else(|| PuzzleId::number(Seed::fresh())), Stop::default());
        let id = match &self.motif {
            _ if self.daily => PuzzleId::daily(&self.game, jiff::Timestamp::now()),
            Some(motif) => PuzzleId::with_motif(&self.game, self.grade, motif, seed)?,
            None => PuzzleId { game: self.game, grade: self.grade.unwrap_or(Grade::Easy), seed },
        };
        let (puzzle, seed) = (id.exercise(&stop)?, if self.daily { id.seed } else { seed });
        let (mut now, mut answer) = (puzzle.clone(), None);
        let typed = self.answer.as_deref().map(|it| own_moves(&puzzle, it)).unwrap_or_default();
        for text in typed {
            let last = answer.insert(now.answer(text, &stop)?);
            if !last.is_right || last.is_solved {
                break;
            }
            now = now.after(&last.played)?;
        }
        if self.json {
            let (sight, solution) =
                (puzzle.table.sight(Some(puzzle.seat)), puzzle.hint(&stop).to_protocol(language));
            return crate::print(json!({
                "game": sight.game, "grade": Grade::NAMES[id.grade as usize], "seed": seed.0, "rating": id.rating(),
                "position": sight.position(), "task": language.paragraph(&puzzle.task),
                "motifs": solution.motifs, "line": solution.line, "solution": solution,
                "right": answer.as_ref().map(|it| it.is_right), "solved": answer.as_ref().map(|it| it.is_solved),
                "refutation": answer.filter(|it| !it.is_right).map(|it| it.line),
            }));
        }
        let said = match answer {
            Some(answer) => answer.remark,
            None if self.solution => puzzle.hint(&stop).answer,
            None => {
                let choice = match (self.motif, self.grade) {
                    _ if self.daily => "--daily".to_owned(),
                    (motif, grade) => {
                        let grade =
                            grade.map(|it| format!("--grade {} ", Grade::NAMES[it as usize]));
                        let motif = motif.map(|it| format!("--motif {it} "));
                        format!(
                            "{}{}--seed {seed}",
                            grade.unwrap_or_default(),
                            motif.unwrap_or_default()
                        )
                    }
                };
                Remark::new(msg!("puzzle-how", choice = choice))
            }
        };
        let board = plain::board(&now.table, Some(now.seat), language);
        crate::print(format!(
            "{board}{}\n{}",
            plain::remark(&puzzle.task.clone().then(now.facts()), language).trim_end(),
            plain::remark(&said, language)
        ))
    }
}

/// The moves in an answer. One move may have a space in it, as `f c4` has.
fn own_moves<'a>(puzzle: &Exercise, text: &'a str) -> Vec<&'a str> {
    let moves = split_moves(text);
    if moves.is_empty() || puzzle.table.read_move(text).is_ok() { vec![text] } else { moves }
}
