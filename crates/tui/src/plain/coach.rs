//! What the coach says, as lines of text.

use std::io::{self, Write};

use ludoteca_coach::{Judgement, Summary, graph, reviewed_seat, tally};
use ludoteca_core::{Remark, Seat, Tone, msg};
use ludoteca_table::{Language, Table, say};

use super::{WIDTH, board};
use crate::Theme;
use crate::canvas::{width, wrap};
use crate::review_text::{bars, cells, headings};

const GRAPH_ROWS: u16 = 6;
/// The least width of each column of the moves.
const COLUMNS: [u16; 6] = [4, 9, 11, 7, 12, 0];

/// A remark as a paragraph. There is no board to light, so it lists the lit places that it does not name.
pub fn remark(remark: &Remark, language: Language) -> String {
    let text = language.paragraph(remark);
    let is_named =
        |place: &str| text.split(|c: char| !c.is_alphanumeric()).any(|word| word == place);
    let lit = remark
        .marks
        .iter()
        .filter(|it| it.tone == Tone::Lit && it.label.is_empty() && !is_named(&it.place));
    let places: Vec<String> = lit.map(|it| it.place.clone()).collect();
    let whole = if places.is_empty() {
        remark.clone()
    } else {
        remark.clone().and(msg!("coach-lit", places = places))
    };
    wrap(&language.paragraph(&whole), WIDTH).join("\n")
}

fn row(cells: Vec<String>) -> String {
    let padded = |(cell, room): (String, u16)| {
        format!("{cell}{:1$}", "", usize::from(room.saturating_sub(width(&cell))) + 1)
    };
    cells.into_iter().zip(COLUMNS).map(padded).collect::<String>().trim_end().to_owned()
}

/// Prints the summary, each move, the graph and the turning points.
pub fn review(
    out: &mut impl Write,
    table: &Table,
    moves: &[Judgement],
    theme: Theme,
    language: Language,
) -> io::Result<()> {
    let Summary { says, turning_points, .. } = Summary::of(table, moves);
    for sentence in &says {
        writeln!(out, "{}", wrap(&language.sentence(sentence), WIDTH).join("\n"))?;
    }
    writeln!(out, "\n{}", row(headings(language)))?;
    for judged in moves {
        writeln!(out, "{}", row(cells(table, judged, language)))?;
        if judged.verdict.is_fault() || judged.is_find {
            for line in wrap(&language.paragraph(&judged.remark), WIDTH - 5) {
                writeln!(out, "     {line}")?;
            }
        }
    }

    writeln!(
        out,
        "\n{}",
        say!(language, "review-graph", seat = table.fixed_seat_name(reviewed_seat(table)))
    )?;
    let rows = bars(&graph(moves, table.movers().len(), usize::from(WIDTH) - 6), GRAPH_ROWS);
    for (label, bars) in rows {
        writeln!(out, "{}", theme.text(&format!("{label:>4} │{bars}")).trim_end())?;
    }
    for tally in Seat::all(table.seats()).filter_map(|seat| tally(table, moves, seat)) {
        writeln!(out, "{}", language.say(&tally))?;
    }

    let points: Vec<_> = moves.iter().filter(|it| turning_points.contains(&it.ply)).collect();
    let heading = if points.is_empty() {
        say!(language, "review-no-turning-point")
    } else {
        say!(language, "review-turning-points")
    };
    writeln!(out, "\n{heading}")?;
    for judged in points {
        let (before, seat) = (table.at(judged.ply), judged.seat);
        writeln!(
            out,
            "\n{}",
            say!(
                language,
                "review-move",
                number = judged.ply + 1,
                seat = table.fixed_seat_name(seat)
            )
        )?;
        writeln!(
            out,
            "{}{}",
            board(&before, Some(seat), language),
            wrap(&language.paragraph(&judged.with_lesson()), WIDTH).join("\n")
        )?;
    }
    Ok(())
}
