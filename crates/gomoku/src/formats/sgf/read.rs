//! What the properties of an SGF game mean in Gomoku.

use std::collections::BTreeSet;

use ludoteca_core::formats::{FilePart, FileRules, Sheet, StatedResult};
use ludoteca_core::tree::Tree;
use ludoteca_core::{Arg, Ending, Listed, Message, Seat, Settings, Spec, msg};

use super::syntax::{GameTree, Item, Property, items};
use super::{COLOURS, MARKUP, moves};
use crate::Gomoku;
use crate::formats::{begin, board, rules_called, unstated_rules, with_rule};

/// The properties that are read, besides markup.
const READ: &[&str] = &[
    "B", "W", "AB", "AW", "AE", "PL", "GM", "SZ", "RU", "CA", "PB", "PW", "EV", "GN", "DT", "RE",
    "TE", "KM", "HA", "C", "N", "GC",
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

fn sheet(game: &GameTree, named: Option<&Spec>) -> Result<Sheet, Message> {
    let (mut sheet, size) = begin(game.line, rules(game)?, named)?;
    moves::read(game, size, &mut sheet)?;
    if game.find("PB").or(game.find("PW")).is_some() {
        sheet.names = ["PB", "PW"].map(|name| game.text(name).unwrap_or_default().into()).into();
    }
    let is_game = !sheet.names.is_empty() || game.find("RE").is_some();
    if !is_game && sheet.tree.as_ref().is_some_and(Tree::has_variations) {
        sheet.study = Some(game.text("GN").unwrap_or_default().to_owned());
        (sheet.moves, sheet.opening_moves) = (Vec::new(), 0);
    }
    let about =
        ["EV", "GN", "DT", "RE"].into_iter().filter(|&it| it != "GN" || sheet.study.is_none());
    let about: Vec<&str> = about.filter_map(|it| game.text(it)).collect();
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
        let name = found.name.as_str();
        !READ.contains(&name)
            && !ABOUT_THE_FILE.contains(&name)
            && !MARKUP.iter().any(|&(known, _)| known == name)
            && !found.value.is_empty()
    };
    let left_out = || game.properties.iter().filter(is_left_out);
    if let Some(first) = left_out().next() {
        let names: BTreeSet<&str> = left_out().map(|found| found.name.as_str()).collect();
        let names = Arg::list(names.into_iter().take(12));
        sheet.warnings.push((msg!("gomoku-sgf-left-out", names = names), first.line));
    }
    Ok(sheet)
}

fn rules(game: &GameTree) -> Result<FileRules, Message> {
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
        "8" => FileRules::Stated(with_rule(&board, "freestyle-caro")),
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
fn is_go(game: &GameTree) -> bool {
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
