//! The files of other Gomoku programs.

mod by_colour;
pub mod move_list;
pub mod psq;
pub mod renlib;
pub mod sgf;

use ludoteca_core::formats::{FileRules, Sheet};
use ludoteca_core::{Listed, Message, Settings, Size, Spec, Square};

use self::by_colour::by_colour;
use crate::Gomoku;

/// The refusals of the points that renju forbids to Black.
const FOULS: &[&str] =
    &["gomoku-foul-overline", "gomoku-foul-double-four", "gomoku-foul-double-three"];

/// The words by which tournaments and editors name each value of the option `rule`. Renju also goes
/// by the names of its opening rules.
const RULE_WORDS: [(&str, &[&str]); 4] = [
    ("caro", &["caro"]),
    (
        "renju",
        &[
            "renju",
            "rif",
            "soosyrv",
            "soosõrv",
            "soosorv",
            "taraguchi",
            "yamaguchi",
            "sakata",
            "tarannikov",
            "jonsson",
            "連珠",
            "连珠",
            "рэндзю",
        ],
    ),
    ("exact", &["standard", "exact"]),
    ("freestyle", &["freestyle", "free", "fastgame"]),
];

/// The usual settings on a board whose size is written as `size`, if the file gives one.
fn board(size: Option<&str>) -> Result<Settings, Message> {
    let mut settings = Settings::new(Gomoku::DECLARATION);
    size.map_or(Ok(()), |size| settings.set("size", size)).map(|()| settings)
}

fn with_rule(board: &Settings, rule: &str) -> Settings {
    let mut settings = board.clone();
    settings.set("rule", rule).expect("it is one of the rules");
    settings
}

/// The rules of a file that names none. Only a game that goes on after six in a row is `exact`.
fn unstated_rules(board: &Settings) -> FileRules {
    FileRules::Unstated(["freestyle", "exact"].map(|rule| with_rule(board, rule)).into())
}

/// The rules that a name such as `Standard1` or `Soosyrv-8` stands for, if we know it.
fn rules_called(name: &str, board: &Settings) -> Option<FileRules> {
    let name = name.to_lowercase();
    let words: Vec<&str> = name.split(|c: char| !c.is_alphabetic()).collect();
    let is_named = |known: &[&str]| known.iter().any(|word| words.contains(word));
    let (rule, _) = RULE_WORDS.iter().find(|(_, known)| is_named(known))?;
    let rule = if *rule == "caro" && is_named(&["freestyle"]) { "freestyle-caro" } else { rule };
    Some(FileRules::Stated(with_rule(board, rule)))
}

/// An empty sheet of Gomoku, and the size of its board.
fn begin(line: usize, rules: FileRules, named: Option<&Spec>) -> Result<(Sheet, Size), Message> {
    let sheet = Sheet { fouls: FOULS, ..Sheet::new(line, rules, named)? };
    let size = sheet.rules[0].size("size");
    Ok((sheet, size))
}

/// The move of a player who places no stone.
const PASS: &str = "pass";

/// Lets a sheet have a pass anywhere, as editors do. Renju's own rule of passing is tried first.
fn allow_passes(sheet: &mut Sheet) {
    let free = |rules: &Settings| {
        let mut rules = rules.clone();
        rules.set("free-passes", "true").expect("it is an option");
        rules
    };
    let tried = |it: &Settings| [(it.word("rule") == "renju").then(|| it.clone()), Some(free(it))];
    sheet.rules = sheet.rules.iter().flat_map(tried).flatten().collect();
}

/// The point at `x` and `y`, counted from 0 and from the top left, if it is on the board.
fn square(x: u8, y: u8, size: Size) -> Option<Square> {
    size.step(Square::new(0, size.height - 1), (x.into(), -i32::from(y)))
}

/// The `x` and `y` of a move that was played on a board of `size`.
fn point(text: &str, size: Size) -> [u8; 2] {
    let square = Square::parse(text, size).expect("a move that was played is a square");
    [square.column, size.height - 1 - square.row]
}
