//! A game of Gomoku as a list of moves: `h8h9i8`, or numbered and tagged as PlayOK writes it.

use ludoteca_core::formats::{FileFormat, ListedGame, MoveList, Reader, Sheet};
use ludoteca_core::{Message, Spec, Square, msg};

pub const FORMAT: FileFormat = FileFormat {
    name: "moves",
    holds_tree: false,
    reader: Reader::MoveList {
        list: &LIST,
        is_guessed: true,
        read: |text, named| LIST.read(text, |game| begin(game, named)),
    },
    write: None,
};

const LIST: MoveList = MoveList { sides: ["Black", "White"], is_move: Square::is_name };
/// The tags that may name the rule.
const RULE_TAGS: [&str; 3] = ["Rule", "Rules", "Variant"];
/// PlayOK's number for Gomoku, which its tag `GameType` gives before the size of the board.
const PLAYOK_GOMOKU: &str = "61";

fn begin(game: &mut ListedGame, named: Option<&Spec>) -> Result<Sheet, Message> {
    // PlayOK writes the choice of colour as a move, and `--` for the turn that the choice took.
    // Choosing White changes nothing. Choosing Black swaps the players, and a record cannot say that yet.
    if let Some((_, line)) = game.moves.iter().find(|(word, _)| word.eq_ignore_ascii_case("black"))
    {
        return Err(msg!("gomoku-file-swap").at_line(*line));
    }
    game.moves.retain(|(word, _)| word != "--" && !word.eq_ignore_ascii_case("white"));
    if let Some((_, line)) = game.moves.iter().find(|(word, _)| word.eq_ignore_ascii_case("pass")) {
        return Err(msg!("gomoku-file-pass").at_line(*line));
    }

    let kind = game.tag("GameType").and_then(|(value, _)| value.split_once(','));
    let size = kind.filter(|&(kind, _)| kind == PLAYOK_GOMOKU).map(|(_, size)| size.trim());
    let board = super::board(size).map_err(|why| why.at_line(game.line))?;
    let tags = RULE_TAGS.iter().filter_map(|name| Some(game.tag(name)?.0));
    let mut names = tags.chain(game.titles.iter().map(|(title, _)| title.as_str()).filter(is_rule));
    let stated = names.find_map(|name| super::rules_called(name, &board));
    let is_guess = stated.is_none() && size.is_none() && named.is_none();
    let rules = stated.unwrap_or_else(|| super::unstated_rules(&board));
    let (mut sheet, _) = super::begin(game.line, rules, named)?;
    sheet.warnings.extend(is_guess.then(|| (msg!("gomoku-list-guessed"), game.line)));
    Ok(sheet)
}

/// Whether a title is only the name of a rule, as in `Renju` or `Rule: renju`.
fn is_rule(title: &&str) -> bool {
    let is_tag = |name: &str| RULE_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name.trim()));
    !title.contains(' ') || title.split_once(':').is_some_and(|(name, _)| is_tag(name))
}
