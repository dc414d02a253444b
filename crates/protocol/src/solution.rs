//! What a solver found.

use ludoteca_core::{Odds, Square};
use ludoteca_table::Language;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::SeatNumber;

#[derive(Clone, Debug, Serialize)]
pub struct Solution {
    pub proven: bool,
    #[serde(flatten)]
    pub finding: Finding,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Finding {
    Unproven {
        reason: String,
    },
    Won {
        winner: SeatNumber,
        winning_moves: Vec<String>,
        line: Vec<String>,
        #[serde(flatten)]
        value: Option<GameValue>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        book: bool,
    },
    Odds {
        probabilities: Map<String, Value>,
        log10_layouts: f64,
        deductions: Vec<Deduction>,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct GameValue {
    pub value: Option<String>,
    pub mean: String,
    pub temperature: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Deduction {
    pub rule: &'static str,
    pub numbers: Vec<String>,
    pub safe: Vec<String>,
    pub mines: Vec<String>,
    pub reason: String,
}

impl Solution {
    pub fn new(solution: ludoteca_core::Solution, language: Language) -> Solution {
        use ludoteca_core::Solution as Found;

        let finding = match solution {
            Found::Unproven(why) => Finding::Unproven { reason: language.say(&why) },
            Found::Odds(found) => odds(&found, language),
            Found::Won { winner, moves, line, worth, is_from_book } => {
                let value = worth.map(|it| GameValue {
                    value: it.value,
                    mean: it.mean,
                    temperature: it.temperature,
                });
                Finding::Won {
                    winner: winner.0,
                    winning_moves: moves,
                    line,
                    value,
                    book: is_from_book,
                }
            }
        };
        Solution { proven: !matches!(finding, Finding::Unproven { .. }), finding }
    }
}

fn odds(Odds { chances, log_layouts, certainties, .. }: &Odds, language: Language) -> Finding {
    let names = |squares: &[Square]| squares.iter().map(Square::to_string).collect();
    let deductions = certainties.iter().map(|step| Deduction {
        rule: step.rule,
        numbers: names(&step.numbers),
        safe: names(&step.safe),
        mines: names(&step.mines),
        reason: language.say(&step.reason),
    });
    Finding::Odds {
        probabilities: chances
            .iter()
            .map(|(at, chance)| (at.to_string(), (*chance).into()))
            .collect(),
        log10_layouts: *log_layouts,
        deductions: deductions.collect(),
    }
}
