//! The parts of a review that the app and plain text show alike.

use ludoteca_coach::Judgement;
use ludoteca_core::percent;
use ludoteca_store::Speed;
use ludoteca_table::{Language, Table, say};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn headings(language: Language) -> Vec<String> {
    say!(language, "review-headings").lines().map(str::to_owned).collect()
}

pub fn cells(table: &Table, judged: &Judgement, language: Language) -> Vec<String> {
    vec![
        (judged.ply + 1).to_string(),
        language.say(&table.fixed_seat_name(judged.seat)),
        format!("{}{}", judged.played, judged.sign()),
        format!("{:>3}%", percent(judged.after.into())),
        match judged.stall_ms.filter(|_| !judged.verdict.is_fault()) {
            Some(ms) => {
                say!(language, "verdict-stall", seconds = format!("{:.1}", f64::from(ms) / 1000.0))
            }
            None => language.say(&judged.verdict.label()),
        },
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

/// The times of the latest wins as a bar chart of this size, with a scale in seconds.
pub fn time_bars(speed: &Speed, width: u16, rows: u16) -> Vec<String> {
    const MARGIN: usize = 9;
    let (times, room) = (speed.times(), usize::from(width).saturating_sub(MARGIN).max(1));
    let times = &times[times.len().saturating_sub(room)..];
    let top = times.iter().map(|it| it.1.div_ceil(1000)).max().unwrap_or(0).max(1);
    let each = (room / times.len()).min(3);
    let shares =
        times.iter().flat_map(|it| std::iter::repeat_n(it.1 as f32 / (1000 * top) as f32, each));
    let row = |(at, (label, bars)): (usize, (&str, String))| match (at, label) {
        (_, "") => format!("{:8}│{bars}", ""),
        (0, _) => format!("{top:>5} s │{bars}"),
        _ => format!("{:>5} s │{bars}", 0),
    };
    bars(&shares.collect::<Vec<_>>(), rows).into_iter().enumerate().map(row).collect()
}
