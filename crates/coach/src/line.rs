//! A line of play, made ready to be shown on the board move by move.

use ludoteca_core::{Mark, Seat, Tone};
use ludoteca_protocol as protocol;
use ludoteca_table::Table;

/// The position after one move of a line.
#[derive(Clone)]
pub struct LineStep {
    /// The game up to there.
    pub table: Table,
    /// The seat that began the line.
    pub viewer: Option<Seat>,
    /// The number of each move so far, on its square. A move that is not one square marks nothing.
    pub marks: Vec<Mark>,
}

impl LineStep {
    /// The most moves of a line that are shown.
    pub const MAX_PLIES: usize = 16;

    /// The position before a line.
    pub fn start(table: &Table) -> LineStep {
        LineStep { table: table.practice(), viewer: table.turn().seat(), marks: Vec::new() }
    }

    /// The steps of `line`, played from `table`. A game with secrets has none, since they would tell one.
    pub fn all(table: &Table, line: &[String]) -> Vec<LineStep> {
        LineStep::revealing(table, if table.entry().perfect_information { line } else { &[] })
    }

    /// The same in any game.
    pub(crate) fn revealing(table: &Table, line: &[String]) -> Vec<LineStep> {
        let mut step = LineStep::start(table);
        let play = |(number, text): (usize, &String)| {
            step.table.play(text).ok()?;
            let mark = Mark { place: text.clone(), tone: Tone::Lit, label: number.to_string() };
            step.marks.extend(table.entry().perfect_information.then_some(mark));
            Some(step.clone())
        };
        (1..=LineStep::MAX_PLIES).zip(line).map_while(play).collect()
    }

    /// As the API gives it.
    pub fn to_protocol(&self) -> protocol::LineStep {
        protocol::LineStep {
            played: self.table.record().moves.last().cloned().unwrap_or_default(),
            view: self.table.position().sight(self.viewer).scene(),
            marks: self.marks.iter().map(protocol::Mark::from).collect(),
        }
    }
}
