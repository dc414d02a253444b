//! A game as a plain numbered list of moves, as books print it.
//!
//! Above the moves may stand a title, and `White: NAME` and `Black: NAME`. After them may stand a result.

use ludoteca_core::{
    Ending, EndingKind, FileFormat, Message, Reader, Seat, Settings, Sheet, msg, split_moves,
};

use crate::notation::parse_squares;

pub const FORMAT: FileFormat = FileFormat {
    name: "moves",
    reader: Reader::Text { fits: |text| text.lines().any(begins_with_move), read },
    write: Some(|settings, sheet| write(settings, sheet).map(String::into_bytes)),
};

const SIDES: [&str; 2] = ["White", "Black"];
/// The results that are a win for each side.
const WINS: [&str; 2] = ["1-0", "0-1"];
const DRAW: &str = "1/2-1/2";
/// The title of a game in which a capture ends after one jump.
const SINGLE: &str = "lasca:single";

/// The words of a line, where a move may have been written with spaces: `c3 - d4`.
fn words(line: &str) -> Vec<String> {
    let line = line.split('#').next().unwrap_or(line).replace(" - ", "-").replace(" x ", "x");
    split_moves(&line).into_iter().map(str::to_owned).collect()
}

/// Whether the line's first word is meant as a move, well formed or not.
fn begins_with_move(line: &str) -> bool {
    let is_numbered = line.trim_start().starts_with("1.") && line.contains(['-', 'x']);
    is_numbered || words(line).iter().take(2).any(|word| parse_squares(word).is_ok())
}

fn read(text: &str) -> Result<Vec<Sheet>, Message> {
    let mut sheet =
        Sheet { specs: vec!["lasca".into(), SINGLE.into()], line: 1, ..Sheet::default() };
    let mut lines = (1..).zip(text.lines().map(str::trim)).peekable();
    let mut titles = Vec::new();
    while let Some((_, line)) = lines.next_if(|(_, line)| !begins_with_move(line)) {
        let (key, name) = line.split_once(':').unwrap_or_default();
        if let Some(seat) = SIDES.iter().position(|side| side.eq_ignore_ascii_case(key.trim())) {
            sheet.names.resize(2, String::new());
            sheet.names[seat] = name.trim().to_owned();
        } else if line.eq_ignore_ascii_case(SINGLE) {
            sheet.specs = vec![SINGLE.into()];
        } else if !words(line).is_empty() {
            titles.push(line);
        }
    }
    sheet.note = (!titles.is_empty()).then(|| titles.join(", "));
    for (number, line) in lines {
        // A bare number is the move's, written without its dot.
        for word in words(line).into_iter().filter(|word| word.parse::<u32>().is_err()) {
            if let Some(winner) = WINS.iter().position(|&result| result == word) {
                sheet.ending = Some(Ending {
                    kind: EndingKind::Resignation,
                    seat: Seat(winner as u8).other(),
                });
            } else if word != DRAW && word != "*" {
                sheet.moves.push((word, number));
            }
        }
    }
    Ok(vec![sheet])
}

fn write(settings: &Settings, sheet: &Sheet) -> Result<String, Message> {
    if sheet.position.is_some() {
        return Err(msg!("format-no-position", format = "moves"));
    }
    let mut lines =
        Vec::from_iter((settings.word("captures") == "single").then(|| SINGLE.to_owned()));
    lines.extend(SIDES.iter().zip(&sheet.names).map(|(side, name)| format!("{side}: {name}")));
    for (number, pair) in (1..).zip(sheet.moves.chunks(2)) {
        lines.push(pair.iter().fold(format!("{number}."), |line, (mv, _)| line + " " + mv));
    }
    let result = sheet
        .outcome
        .map(|outcome| outcome.winners().next().map_or(DRAW, |seat| WINS[seat.index()]));
    lines.extend(result.map(str::to_owned));
    Ok(lines.join("\n") + "\n")
}
