//! A game of Gomoku as a list of moves: `h8h9i8`, or numbered and tagged as PlayOK writes it.

use ludoteca_core::formats::{FileFormat, ListedGame, MoveList, Reader, Sheet};
use ludoteca_core::{Message, Spec, Square, msg};

use crate::Move;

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
/// PlayOK's word for a turn in which a seat does nothing.
const SKIPPED: &str = "--";

fn begin(game: &mut ListedGame, named: Option<&Spec>) -> Result<Sheet, Message> {
    let kind = game.tag("GameType").and_then(|(value, _)| value.split_once(','));
    let size = kind.filter(|&(kind, _)| kind == PLAYOK_GOMOKU).map(|(_, size)| size.trim());
    let board = super::board(size).map_err(|why| why.at_line(game.line))?;
    let tags = RULE_TAGS.iter().filter_map(|name| Some(game.tag(name)?.0));
    let mut names = tags.chain(game.titles.iter().map(|(title, _)| title.as_str()).filter(is_rule));
    let stated = names.find_map(|name| super::rules_called(name, &board));
    let is_guess = stated.is_none() && size.is_none() && named.is_none();
    let rules = stated.unwrap_or_else(|| super::unstated_rules(&board));
    let (mut sheet, _) = super::begin(game.line, rules, named)?;
    let may_be_swap2 = ["free", "swap2"].contains(&sheet.rules[0].word("opening"));
    if may_be_swap2 && game.moves.iter().any(|(word, _)| colour(word).is_some()) {
        as_swap2(&mut game.moves);
        sheet.rules.iter_mut().try_for_each(|rules| rules.set("opening", "swap2"))?;
    }
    game.moves.retain(|(word, _)| word != SKIPPED);
    if game.moves.iter().any(|(word, _)| word.eq_ignore_ascii_case(super::PASS)) {
        super::allow_passes(&mut sheet);
    }
    sheet.warnings.extend(is_guess.then(|| (msg!("gomoku-list-guessed"), game.line)));
    Ok(sheet)
}

fn colour(word: &str) -> Option<Move> {
    Move::named(&word.to_lowercase()).filter(|it| matches!(it, Move::TakeBlack | Move::TakeWhite))
}

/// Rewrites a choice of colour that follows five stones. PlayOK has no word for adding two. Its words go
/// to the two seats by turns, so the place of the sixth stone shows best who has White.
fn as_swap2(words: &mut Vec<(String, usize)>) {
    let is_stone = |(word, _): &(String, usize)| Square::is_name(word);
    let choice = words.iter().position(|(word, _)| colour(word).is_some()).expect("there is one");
    let is_playoks = words[..choice].iter().all(|it| is_stone(it) || it.0 == SKIPPED);
    let stones: Vec<usize> = (0..words.len()).filter(|&at| is_stone(&words[at])).take(6).collect();
    if !is_playoks || stones.partition_point(|&at| at < choice) != 5 {
        return;
    }
    // A list of our own moves has no empty turn, and says what seat 0 chose.
    if let Some(sixth) = stones.get(5).filter(|_| words.iter().any(|it| it.0 == SKIPPED)) {
        words[choice].0 = [Move::TakeWhite, Move::TakeBlack][sixth % 2].to_string();
    }
    words.insert(stones[3], (Move::AddTwo.to_string(), words[stones[3]].1));
}

/// Whether a title is only the name of a rule, as in `Renju` or `Rule: renju`.
fn is_rule(title: &&str) -> bool {
    let is_tag = |name: &str| RULE_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name.trim()));
    !title.contains(' ') || title.split_once(':').is_some_and(|(name, _)| is_tag(name))
}
