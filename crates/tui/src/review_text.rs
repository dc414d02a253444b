//! The parts of a review that the app and plain text show alike.

use ludoteca_coach::Judgement;
use ludoteca_core::percent;
use ludoteca_table::{Language, Table, say};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn headings(language: Language) -> Vec<String> {
    say!(language, "review-headings").lines().map(str::to_owned).collect()
}

pub fn cells(table: &Table, judged: &Judgement, language: Language) -> Vec<String> {
    vec![
        (judged.ply + 1).to_string(),
        language.say(&table.seat_name(judged.seat)),
        format!("{}{}", judged.played, judged.sign()),
        format!("{:>3}%", percent(judged.after.into())),
        language.say(&judged.verdict.label()),
        if judged.verdict.is_fault() { judged.best.clone() } else { String::new() },
    ]
}

/// A bar chart of `chances`, `rows` high: the label and the bars of each row, from the top.
pub fn bars(chances: &[f32], rows: u16) -> Vec<(&'static str, String)> {
    let row = |row: u16| {
        let filled = |chance: &f32| {
            (8.0 * (chance * f32::from(rows) - f32::from(row)))
                .round()
                .clamp(f32::from(row == 0), 8.0)
        };
        let label = [(rows - 1, "100%"), (0, "0%")]
            .into_iter()
            .find(|it| it.0 == row)
            .map_or("", |it| it.1);
        (label, chances.iter().map(|it| EIGHTHS[filled(it) as usize]).collect())
    };
    (0..rows).rev().map(row).collect()
}
