//! A line of play, made ready to be shown on the board move by move.

use ludoteca_core::{Mark, Tone};
use ludoteca_protocol as protocol;
use ludoteca_table::Table;

/// The most moves of a line that are shown.
const MAX_SHOWN_PLIES: usize = 13;

/// The position after one move of a line.
#[derive(Clone)]
pub struct LineStep {
    /// The game up to there.
    pub table: Table,
    /// The number of each move so far, on its square. A move that is not one square marks nothing.
    pub marks: Vec<Mark>,
}

impl LineStep {
    /// The steps of `line`, played from `table`. A game with secrets has none, since they would tell one.
    pub fn all(table: &Table, line: &[String]) -> Vec<LineStep> {
        let shown = if table.entry().perfect_information { MAX_SHOWN_PLIES } else { 0 };
        let mut step = LineStep { table: table.practice(), marks: Vec::new() };
        let play = |(number, text): (usize, &String)| {
            step.table.play(text).ok()?;
            step.marks.push(Mark {
                place: text.clone(),
                tone: Tone::Lit,
                label: number.to_string(),
            });
            Some(step.clone())
        };
        (1..=shown).zip(line).map_while(play).collect()
    }

    /// The same steps as the API gives them.
    pub fn all_to_protocol(table: &Table, line: &[String]) -> Vec<protocol::LineStep> {
        let convert = |(step, text): (LineStep, &String)| protocol::LineStep {
            played: text.clone(),
            view: step.table.position().sight(None).scene(),
            marks: step.marks.iter().map(protocol::Mark::from).collect(),
        };
        LineStep::all(table, line).into_iter().zip(line).map(convert).collect()
    }
}
