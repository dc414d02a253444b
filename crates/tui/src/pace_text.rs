//! The figures of a game against the clock and the review of its pace, as the app and plain text show them.

use ludoteca_core::{PaceReview, PatternTime, msg, seconds};
use ludoteca_table::{Language, Pace, aligned, say};

/// The figures, a line each.
pub fn figures(pace: Pace, language: Language) -> Vec<String> {
    let speed = pace.speed().map_or("-".to_owned(), |speed| format!("{speed:.2}"));
    let lines = [
        Some(msg!("pace-seconds", seconds = seconds(pace.ms))),
        Some(match pace.is_won {
            true => msg!("pace-3bv", par = pace.par),
            false => msg!("pace-3bv-done", done = pace.done, par = pace.par),
        }),
        Some(msg!("pace-speed", speed = speed)),
        Some(msg!("pace-efficiency", percent = format!("{:.0}", 100.0 * pace.efficiency()))),
        pace.estimated_ms()
            .filter(|_| !pace.is_won)
            .map(|ms| msg!("pace-estimate", seconds = (ms + 500) / 1000)),
        pace.assisted.then(|| msg!("panel-assisted")),
    ];
    lines.iter().flatten().map(|line| language.say(line)).collect()
}

/// The time by pattern, in columns.
pub fn patterns(review: &PaceReview, language: Language) -> String {
    let headings = say!(language, "pace-pattern-headings").lines().map(str::to_owned).collect();
    let row = |it: &PatternTime| {
        vec![language.say(&it.label()), it.moves.to_string(), seconds(it.ms), seconds(it.mean_ms())]
    };
    let rows: Vec<_> = [headings].into_iter().chain(review.patterns.iter().map(row)).collect();
    aligned(&rows, |column| column > 0)
}
