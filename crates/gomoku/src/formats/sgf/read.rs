//! What the properties of an SGF game mean in Gomoku.

use std::collections::{BTreeSet, HashMap};

use ludoteca_core::formats::{FilePart, FileRules, Sheet, StatedResult};
use ludoteca_core::grid::Stones;
use ludoteca_core::{Arg, Ending, Listed, Message, Seat, Settings, Size, Spec, Square, msg};

use super::syntax::{Item, MainLine, Property, items};
use super::{COLOURS, LETTERS, OPENING_COMMENT};
use crate::Gomoku;
use crate::formats::{begin, board, rules_called, square, unstated_rules, with_rule};

/// The properties that are read.
const READ: &[&str] = &[
    "B", "W", "AB", "AW", "AE", "PL", "GM", "SZ", "RU", "CA", "PB", "PW", "EV", "GN", "DT", "RE",
    "TE", "KM", "HA",
];
/// The properties that tell only how a file was made or is to be shown.
const ABOUT_THE_FILE: &[&str] = &["FF", "AP", "ST", "FG", "PM", "VW", "MN"];
const GO_RULES: &[&str] = &["japanese", "chinese", "korean", "aga", "nz", "goe", "ing"];
const GO_SIZES: &[&str] = &["9", "13", "19"];

pub fn read(text: &str, named: Option<&Spec>) -> Vec<FilePart> {
    let part = |item| match item {
        Item::Tree(tree) => tree.and_then(|game| sheet(&game, named)).into(),
        Item::Outside(line) => FilePart::Skipped(line),
    };
    items(text).into_iter().map(part).collect()
}

impl MainLine {
    /// The first value of a property, unless it is empty.
    fn find(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|found| found.name == name && !found.value.is_empty())
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.find(name).map(|found| found.value.as_str())
    }
}

fn sheet(game: &MainLine, named: Option<&Spec>) -> Result<Sheet, Message> {
    let (mut sheet, size) = begin(game.line, rules(game)?, named)?;
    read_stones(game, size, &mut sheet)?;
    if game.find("PB").or(game.find("PW")).is_some() {
        sheet.names = ["PB", "PW"].map(|name| game.text(name).unwrap_or_default().into()).into();
    }
    let about: Vec<&str> = ["EV", "GN", "DT", "RE"].iter().filter_map(|it| game.text(it)).collect();
    sheet.note = (!about.is_empty()).then(|| about.join(", "));
    if let Some(Property { value, line, .. }) = game.find("RE") {
        match ending(value, game.text("TE")) {
            Some(ending) => sheet.result = Some((StatedResult::Ending(ending), *line)),
            None if value == "?" || value.eq_ignore_ascii_case("void") => {}
            None => {
                sheet.warnings.push((msg!("file-result-unknown", text = Arg::typed(value)), *line))
            }
        }
    }

    let is_left_out = |found: &&Property| {
        let (name, is_mark) = (found.name.as_str(), found.value == OPENING_COMMENT);
        !READ.contains(&name)
            && !ABOUT_THE_FILE.contains(&name)
            && !found.value.is_empty()
            && !is_mark
    };
    let left_out = || game.properties.iter().filter(is_left_out);
    if let Some(first) = left_out().next() {
        let names: BTreeSet<&str> = left_out().map(|found| found.name.as_str()).collect();
        let names = Arg::list(names.into_iter().take(12));
        sheet.warnings.push((msg!("gomoku-sgf-left-out", names = names), first.line));
    }
    sheet.warnings.extend(game.first_variation.map(|line| (msg!("gomoku-sgf-variations"), line)));
    Ok(sheet)
}

fn rules(game: &MainLine) -> Result<FileRules, Message> {
    let size = game.text("SZ").map(|size| size.replace(':', "x"));
    let size_line = game.find("SZ").map_or(game.line, |size| size.line);
    let board = board(size.as_deref());
    // Gomoku is GM[4], but many of its editors write GM[5], or Go's GM[1].
    if let Some(other) = game.text("GM").filter(|kind| !["1", "4", "5"].contains(kind)) {
        return Err(msg!("gomoku-sgf-other-game", text = Arg::typed(other)).at_line(game.line));
    }
    let board = board.map_err(|why| why.at_line(size_line))?;
    let Some(rule) = game.find("RU") else {
        return Ok(match is_go(game) {
            true => FileRules::Unsupported(board, msg!("gomoku-sgf-go")),
            false => unstated_rules(&board),
        });
    };
    let name = rule.value.to_lowercase();
    // These numbers are Gomocup's, but for 2, which is renju in Yixin-Board.
    Ok(match name.as_str() {
        "0" => FileRules::Stated(board),
        "1" => FileRules::Stated(with_rule(&board, "exact")),
        "2" | "4" => FileRules::Stated(with_rule(&board, "renju")),
        "8" => FileRules::Unsupported(board, msg!("gomoku-file-caro")),
        "9" => FileRules::Stated(with_rule(&board, "caro")),
        _ if name.starts_with("gomoku:") => {
            let own = Spec::parse(&name).and_then(|it| Settings::resolve(Gomoku::DECLARATION, &it));
            let mut own = own.map_err(|why| why.at_line(rule.line))?;
            size.map_or(Ok(()), |size| own.set("size", &size))?;
            FileRules::Stated(own)
        }
        _ => match rules_called(&name, &board) {
            Some(rules) => rules,
            // These say that the game is Gomoku, but not whether six in a row win.
            None if name == "gomoku" || name.starts_with("swap") => unstated_rules(&board),
            None if is_go(game) => FileRules::Unsupported(board, msg!("gomoku-sgf-go")),
            None => {
                let unknown = msg!("gomoku-sgf-rule", text = Arg::typed(&rule.value));
                FileRules::Unsupported(board, unknown)
            }
        },
    })
}

/// Whether a game that is marked as Go, or not at all, has Go's komi, handicap, rules or board.
fn is_go(game: &MainLine) -> bool {
    let is_given = |name| game.text(name).is_some_and(|value| value.parse() != Ok(0.0));
    let is_among = |name, values: &[&str]| {
        game.text(name).is_some_and(|value| values.contains(&value.to_lowercase().as_str()))
    };
    game.text("GM").is_none_or(|kind| kind == "1")
        && (is_given("KM")
            || is_given("HA")
            || is_among("RU", GO_RULES)
            || is_among("SZ", GO_SIZES))
}

/// The ending that `RE` gives, as in `B+R`. c-gomoku-cli writes `B+1`, with the cause in `TE`.
fn ending(result: &str, termination: Option<&str>) -> Option<Ending> {
    let result = result.to_uppercase();
    if ["0", "D", "DRAW", "JIGO", "1/2-1/2"].contains(&result.as_str()) {
        return Some(termination.map_or(Ending::Agreement, |_| Ending::Adjudication(None)));
    }
    let (winner, how) = result.split_once('+').unwrap_or((&result, ""));
    let loser = Seat(COLOURS.iter().position(|&colour| colour == winner.trim())? as u8).other();
    let cause = termination.unwrap_or_default().to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    Some(match how.trim().chars().next() {
        Some('R') => Ending::Resignation(loser),
        Some('T') => Ending::Time(loser),
        Some('F') => Ending::Forfeit(loser),
        _ if says(&["resign"]) => Ending::Resignation(loser),
        _ if says(&["time"]) => Ending::Time(loser),
        _ if says(&["illegal", "forbidden", "foul", "crash"]) => Ending::Forfeit(loser),
        _ => Ending::Adjudication(Some(loser)),
    })
}

/// Fills in the sheet's moves, and its position if stones are set up or White starts.
fn read_stones(game: &MainLine, size: Size, sheet: &mut Sheet) -> Result<(), Message> {
    let (mut set_up, mut first_mover) = (HashMap::new(), None);
    let is_opening = |found: &&Property| found.name == "C" && found.value == OPENING_COMMENT;
    let opening_nodes: BTreeSet<usize> =
        game.properties.iter().filter(is_opening).map(|found| found.node).collect();
    for Property { name, value, node, line } in &game.properties {
        let refuse = |why: Message| why.at_line(*line);
        let off_board = || refuse(msg!("gomoku-sgf-point", text = Arg::typed(value), size = size));
        let colour =
            |letter: &str| COLOURS.iter().position(|&it| it == letter).map(|it| Seat(it as u8));
        if let Some(seat) = colour(name) {
            if value.is_empty() || value == "tt" && size.width.max(size.height) < 20 {
                return Err(refuse(msg!("gomoku-file-pass")));
            }
            if (first_mover.get_or_insert(seat).index() + sheet.moves.len()) % 2 != seat.index() {
                return Err(refuse(msg!("gomoku-sgf-order")));
            }
            if opening_nodes.contains(node) && sheet.opening_moves == sheet.moves.len() {
                sheet.opening_moves += 1;
            }
            sheet.moves.push((point(value, size).ok_or_else(off_board)?.to_string(), *line));
        } else if matches!(name.as_str(), "AB" | "AW" | "AE") && !value.is_empty() {
            if !sheet.moves.is_empty() {
                return Err(refuse(msg!("gomoku-sgf-order")));
            }
            let points = rectangle(value, size).ok_or_else(off_board)?;
            set_up.extend(points.map(|square| (square, colour(&name[1..]))));
        }
    }
    let is_whites_turn = game.text("PL").is_some_and(|colour| ["W", "w", "2"].contains(&colour));
    let to_move = first_mover.unwrap_or(Seat(is_whites_turn.into()));
    if set_up.values().any(Option::is_some) || to_move == Seat::SECOND {
        let owner = |square| set_up.get(&square).copied().flatten();
        sheet.position = Some(Stones::write(size, to_move, owner));
    }
    Ok(())
}

fn point(letters: &str, size: Size) -> Option<Square> {
    // Capitals are coordinates only on boards of over 26 lines.
    let is_large = size.width.max(size.height) > 26;
    let index = |letter: char| {
        Some(LETTERS.find(if is_large { letter } else { letter.to_ascii_lowercase() })? as u8)
    };
    let [x, y] = letters.chars().take(3).collect::<Vec<_>>().try_into().ok()?;
    square(index(x)?, index(y)?, size)
}

/// The points of `aa:cc`, from corner to corner, or the one point of `aa`.
fn rectangle(value: &str, size: Size) -> Option<impl Iterator<Item = Square>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from, size)?, point(to, size)?);
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let column = move |column| span(from.row, to.row).map(move |row| Square::new(column, row));
    Some(span(from.column, to.column).flat_map(column))
}
