//! The Smart Game Format. Of a game with variations, the main line is read.

use std::collections::HashMap;

use ludoteca_core::grid::Stones;
use ludoteca_core::{
    Arg, Ending, EndingKind, FileFormat, Listed, Message, Outcome, Reader, Seat, Settings, Sheet,
    Size, Spec, Square, msg,
};

use super::{point, square};
use crate::Gomoku;

pub const FORMAT: FileFormat = FileFormat {
    name: "sgf",
    reader: Reader::Text { fits, read },
    write: Some(|settings, sheet| write(settings, sheet).map(String::into_bytes)),
};

/// The coordinates, from 0.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEF";
/// The letter after the `+` of a result, for each kind of ending.
const ENDINGS: [(char, EndingKind); 3] =
    [('R', EndingKind::Resignation), ('T', EndingKind::Time), ('F', EndingKind::Forfeit)];

/// One value of a property.
struct Property {
    name: String,
    value: String,
    line: usize,
}

/// Whether a game begins a line. Another format's names could hold its first characters too.
fn fits(text: &str) -> bool {
    start(text).is_some_and(|at| {
        text[..at].rsplit('\n').next().is_some_and(|before| before.trim().is_empty())
    })
}

/// Where the next game begins. Anything may stand between games.
fn start(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

fn read(mut text: &str) -> Result<Vec<Sheet>, Message> {
    let (mut sheets, mut line) = (Vec::new(), 1);
    while let Some(at) = start(text) {
        line += text[..at].matches('\n').count();
        let first = line;
        let (properties, rest) = main_line(&text[at..], &mut line)?;
        sheets.push(sheet(&properties, first)?);
        text = rest;
    }
    Ok(sheets)
}

/// The properties along the main line of the tree that `text` begins with, and the text after it.
fn main_line<'a>(text: &'a str, line: &mut usize) -> Result<(Vec<Property>, &'a str), Message> {
    let (mut properties, mut name, mut chars, first) =
        (Vec::new(), String::new(), text.chars(), *line);
    let (mut depth, mut is_main, mut has_value) = (0usize, true, false);
    while let Some(symbol) = chars.next() {
        match symbol {
            '(' => depth += 1,
            ')' if depth == 1 => return Ok((properties, chars.as_str())),
            ')' => (depth, is_main) = (depth - 1, false),
            '[' => {
                let (mut value, opened) = (String::new(), *line);
                loop {
                    match chars.next().ok_or_else(|| msg!("gomoku-sgf-unclosed").at_line(opened))? {
                        ']' => break,
                        '\\' => value.extend(chars.next()),
                        other => value.push(other),
                    }
                }
                *line += value.matches('\n').count();
                let value = value.trim().to_owned();
                properties.extend(is_main.then(|| Property {
                    name: name.clone(),
                    value,
                    line: opened,
                }));
                has_value = true;
            }
            '\n' => *line += 1,
            _ if symbol.is_ascii_alphabetic() => {
                if std::mem::take(&mut has_value) {
                    name.clear();
                }
                name.push(symbol.to_ascii_uppercase());
            }
            _ if symbol == ';' || symbol.is_whitespace() => {}
            _ => return Err(msg!("gomoku-sgf-stray", text = symbol.to_string()).at_line(*line)),
        }
    }
    Err(msg!("gomoku-sgf-unclosed").at_line(first))
}

fn sheet(properties: &[Property], line: usize) -> Result<Sheet, Message> {
    let find =
        |name: &str| properties.iter().find(|found| found.name == name && !found.value.is_empty());
    let text = |name| find(name).map(|found| found.value.clone());
    if let Some(other) = find("GM").filter(|game| game.value != "4") {
        return Err(
            msg!("gomoku-sgf-other-game", text = Arg::typed(&other.value)).at_line(other.line)
        );
    }
    let mut settings = find("RU").map_or(Ok(Settings::new(Gomoku::DECLARATION)), rules)?;
    if let Some(size) = find("SZ") {
        settings
            .set("size", &size.value.replace(':', "x"))
            .map_err(|why| why.at_line(size.line))?;
    }
    let mut sheet = Sheet { specs: vec![settings.to_string()], line, ..Sheet::default() };
    if find("RU").is_none() {
        sheet.specs.push(format!("gomoku:size={},rule=exact", settings.size("size")));
    }
    read_stones(properties, settings.size("size"), &mut sheet)?;
    if find("PB").or(find("PW")).is_some() {
        sheet.names = ["PB", "PW"].map(|name| text(name).unwrap_or_default()).into();
    }
    let about: Vec<String> = ["EV", "GN", "DT", "RE"].into_iter().filter_map(text).collect();
    sheet.note = (!about.is_empty()).then(|| about.join(", "));
    sheet.ending = text("RE").and_then(|result| {
        let (winner, how) =
            result.to_uppercase().split_once('+').map(|(w, h)| (w.to_owned(), h.to_owned()))?;
        let &(_, kind) = ENDINGS.iter().find(|(letter, _)| how.starts_with(*letter))?;
        Some(Ending { kind, seat: Seat(["W", "B"].iter().position(|&side| side == winner)? as u8) })
    });
    Ok(sheet)
}

/// The rules that `RU` names: by Gomocup's number, by a word, or by our spec.
fn rules(rule: &Property) -> Result<Settings, Message> {
    let spec = match rule.value.to_lowercase().as_str() {
        "0" | "freestyle" | "free" => "gomoku".to_owned(),
        "1" | "exact" | "standard" => "gomoku:rule=exact".to_owned(),
        "4" | "renju" => "gomoku:rule=renju".to_owned(),
        other => other.to_owned(),
    };
    let spec = Spec::parse(&spec).ok().filter(|spec| spec.name == "gomoku");
    let unknown = || msg!("gomoku-sgf-rule", text = Arg::typed(&rule.value));
    let settings =
        spec.ok_or_else(unknown).and_then(|spec| Settings::resolve(Gomoku::DECLARATION, &spec));
    settings.map_err(|why| why.at_line(rule.line))
}

/// Fills in the sheet's moves, and its position if stones are set up or White starts.
fn read_stones(properties: &[Property], size: Size, sheet: &mut Sheet) -> Result<(), Message> {
    let (mut set_up, mut first_mover) = (HashMap::new(), None);
    for Property { name, value, line } in properties {
        let Some(kind) = ["B", "W", "AB", "AW"].iter().position(|known| known == name) else {
            continue;
        };
        let (seat, is_move) = (Seat(kind as u8 % 2), kind < 2);
        // Capitals are coordinates only on boards of over 26 lines.
        let letters =
            if size.width.max(size.height) > 26 { value.clone() } else { value.to_lowercase() };
        let at: Option<Vec<u8>> =
            letters.chars().map(|letter| Some(LETTERS.find(letter)? as u8)).collect();
        let square = at.filter(|at| at.len() == 2).and_then(|at| square(at[0], at[1], size));
        let off_board =
            || msg!("gomoku-sgf-point", text = Arg::typed(value), size = size).at_line(*line);
        let square: Square = square.ok_or_else(off_board)?;
        if !is_move && sheet.moves.is_empty() {
            set_up.insert(square, seat);
        } else if is_move
            && (first_mover.get_or_insert(seat).index() + sheet.moves.len()) % 2 == seat.index()
        {
            sheet.moves.push((square.to_string(), *line));
        } else {
            return Err(msg!("gomoku-sgf-order").at_line(*line));
        }
    }
    let is_whites_turn =
        |found: &Property| found.name == "PL" && found.value.eq_ignore_ascii_case("w");
    let to_move = first_mover.unwrap_or(Seat(properties.iter().any(is_whites_turn).into()));
    if !set_up.is_empty() || to_move == Seat::SECOND {
        sheet.position = Some(Stones::write(size, to_move, |square| set_up.get(&square).copied()));
    }
    Ok(())
}

fn write(settings: &Settings, sheet: &Sheet) -> Result<String, Message> {
    let size = settings.size("size");
    let property = |name: &str, value: &str| {
        format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"))
    };
    let letters = |mv: &str| point(mv, size).map(|at| &LETTERS[at.into()..=at.into()]).concat();
    let colour = |seat: usize| ["B", "W"][seat % 2];
    let rule = match settings.word("rule") {
        _ if settings.is_on("wrap") || settings.is_on("last-turn") => &settings.to_string(),
        "exact" => "1",
        "renju" => "4",
        _ => "0",
    };
    let mut text =
        format!("(;FF[4]CA[UTF-8]GM[4]SZ[{}]RU[{rule}]", size.to_string().replace('x', ":"));
    text.extend(["PB", "PW"].iter().zip(&sheet.names).map(|(key, name)| property(key, name)));
    text.extend(sheet.outcome.map(|outcome: Outcome| match outcome.winners().next() {
        None => property("RE", "0"),
        Some(winner) => {
            let how = ENDINGS
                .iter()
                .filter(|(_, kind)| sheet.ending.is_some_and(|ending| ending.kind == *kind));
            property(
                "RE",
                &format!(
                    "{}+{}",
                    colour(winner.index()),
                    how.map(|(letter, _)| letter).collect::<String>()
                ),
            )
        }
    }));
    let mut mover = 0;
    if let Some(position) = &sheet.position {
        let given = Stones::parse(position)?;
        for seat in Seat::all(2) {
            let own = given.stones().filter(|&(_, owner)| owner == seat);
            let points: String =
                own.map(|(square, _)| property("", &letters(&square.to_string()))).collect();
            text.extend((!points.is_empty()).then(|| format!("A{}{points}", colour(seat.index()))));
        }
        mover = given.to_move.index();
        text += &property("PL", colour(mover));
    }
    for (index, (mv, _)) in sheet.moves.iter().enumerate() {
        text += &format!(
            "{};{}",
            if index % 12 == 0 { "\n" } else { "" },
            property(colour(mover + index), &letters(mv))
        );
    }
    Ok(text + ")\n")
}
