//! The review of a game's pace, and a plot of progress, as lines of text.

use std::io::{self, Write};

use ludoteca_core::{PaceReview, Seat, msg};
use ludoteca_store::{Listing, Speed};
use ludoteca_table::{Language, Table, say};

use super::{WIDTH, board};
use crate::canvas::wrap;
use crate::review_text::time_bars;
use crate::{Theme, pace_text};

const PLOT_ROWS: u16 = 4;

/// Prints the figures, the summary, the time by pattern, and each stall with the board on which it came.
pub fn pace(
    out: &mut impl Write,
    table: &Table,
    review: &PaceReview,
    language: Language,
) -> io::Result<()> {
    let wrapped = |text: &str| wrap(text, WIDTH).join("\n");
    let figures = table.pace().map(|it| pace_text::figures(it, language)).unwrap_or_default();
    writeln!(out, "{}", wrapped(&figures.join(", ")))?;
    for sentence in &review.says {
        writeln!(out, "{}", wrapped(&language.sentence(sentence)))?;
    }
    if !review.patterns.is_empty() {
        writeln!(out, "\n{}", pace_text::patterns(review, language).trim_end())?;
    }
    for stall in &review.stalls {
        let (heading, before) =
            (say!(language, "pace-before-move", number = stall.ply + 1), table.at(stall.ply));
        let board = board(&before, Some(Seat::FIRST), language);
        writeln!(out, "\n{heading}\n{board}{}", wrapped(&language.paragraph(&stall.remark)))?;
    }
    if !review.waste.is_empty() {
        writeln!(out, "\n{}", say!(language, "pace-waste-title"))?;
    }
    for note in &review.waste {
        writeln!(out, "{:>4}  {}", note.ply + 1, language.paragraph(&note.remark))?;
    }
    Ok(())
}

/// The times of the latest wins as bars, under the row's name.
pub fn plot(speed: &Speed, theme: Theme, language: Language) -> String {
    let (cells, rows) = (speed.cells(language), time_bars(speed, WIDTH, PLOT_ROWS));
    let flags = if speed.has_flags { msg!("speed-flags") } else { msg!("speed-no-flags") };
    let name = say!(language, "speed-plot", game = &*cells[0], player = &*cells[1], flags = flags);
    [name]
        .into_iter()
        .chain(rows.iter().map(|row| theme.text(row).trim_end().to_owned()))
        .collect::<Vec<_>>()
        .join("\n")
}
