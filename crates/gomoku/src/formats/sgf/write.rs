//! Writing a game as SGF.

use ludoteca_core::formats::Sheet;
use ludoteca_core::grid::Stones;
use ludoteca_core::{Ending, Message, Outcome, Seat, Settings};

use super::{COLOURS, LETTERS, OPENING_COMMENT};
use crate::formats::point;

const MOVES_ON_A_LINE: usize = 12;

pub fn write(settings: &Settings, sheet: &Sheet) -> Result<String, Message> {
    let size = settings.size("size");
    let letters = |mv: &str| point(mv, size).map(|at| &LETTERS[at.into()..=at.into()]).concat();
    let rule = match settings.word("rule") {
        _ if settings.is_on("wrap") || settings.is_on("last-turn") => &settings.to_string(),
        "exact" => "1",
        "renju" => "4",
        "caro" => "9",
        _ => "0",
    };
    let mut text =
        format!("(;FF[4]CA[UTF-8]GM[4]SZ[{}]RU[{rule}]", size.to_string().replace('x', ":"));
    text.extend(["PB", "PW"].iter().zip(&sheet.names).map(|(key, name)| property(key, name)));
    text.extend(sheet.outcome.map(|outcome| property("RE", &result(outcome, sheet.ending()))));
    let mut first_mover = 0;
    if let Some(position) = &sheet.position {
        let given = Stones::parse(position)?;
        for seat in Seat::all(2) {
            let own = given.stones().filter(|&(_, owner)| owner == seat);
            let points: String =
                own.map(|(square, _)| property("", &letters(&square.to_string()))).collect();
            text.extend(
                (!points.is_empty()).then(|| format!("A{}{points}", COLOURS[seat.index()])),
            );
        }
        first_mover = given.to_move.index();
        text += &property("PL", COLOURS[first_mover]);
    }
    for (index, (mv, _)) in sheet.moves.iter().enumerate() {
        text += if index % MOVES_ON_A_LINE == 0 { "\n;" } else { ";" };
        text += &property(COLOURS[(first_mover + index) % 2], &letters(mv));
        text.extend((index < sheet.opening_moves).then(|| property("C", OPENING_COMMENT)));
    }
    Ok(text + ")\n")
}

fn property(name: &str, value: &str) -> String {
    format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"))
}

/// The value of `RE`.
fn result(outcome: Outcome, ending: Option<Ending>) -> String {
    let Some(winner) = outcome.winners().next() else { return "0".to_owned() };
    let cause = match ending {
        Some(Ending::Resignation(_)) => "R",
        Some(Ending::Time(_)) => "T",
        Some(Ending::Forfeit(_)) => "F",
        _ => "",
    };
    format!("{}+{cause}", COLOURS[winner.index()])
}
