//! A game of Lasca as a list of moves.

use ludoteca_core::formats::{FileFormat, FileRules, ListedGame, MoveList, Reader, Sheet};
use ludoteca_core::{Listed, Message, Settings, Spec, msg};

use crate::Lasca;
use crate::notation::parse_squares;

pub const FORMAT: FileFormat = FileFormat {
    name: "moves",
    holds_tree: false,
    reader: Reader::MoveList {
        list: &LIST,
        is_guessed: true,
        read: |text, named| LIST.read(text, |game| begin(game, named)),
    },
    write: Some(write),
};

const LIST: MoveList = MoveList { sides: ["White", "Black"], is_move };
/// The title of a game in which a capture ends after one jump.
const SINGLE: &str = "lasca:single";

/// Two or more squares. Squares with letters count even if they are off the board, so that a
/// misprint in the first move is named as one.
fn is_move(word: &str) -> bool {
    let is_square = |part: &str| matches!(part.as_bytes(), [b'a'..=b'z', b'0'..=b'9']);
    let word = word.to_ascii_lowercase();
    let parts: Vec<&str> = word.split(['-', 'x', ':']).collect();
    parse_squares(&word).is_ok() || parts.len() > 1 && parts.into_iter().all(is_square)
}

fn begin(game: &mut ListedGame, named: Option<&Spec>) -> Result<Sheet, Message> {
    let single = Settings::resolve(Lasca::DECLARATION, &Spec::parse(SINGLE)?)?;
    let titles = game.titles.len();
    game.titles.retain(|(title, _)| !title.eq_ignore_ascii_case(SINGLE));
    let rules = match game.titles.len() < titles {
        true => FileRules::Stated(single),
        false => FileRules::Unstated(vec![Settings::new(Lasca::DECLARATION), single]),
    };
    Sheet::new(game.line, rules, named)
}

fn write(settings: &Settings, sheet: &Sheet) -> Result<Vec<u8>, Message> {
    if sheet.position.is_some() {
        return Err(msg!("format-no-position", format = "moves"));
    }
    let title = (settings.word("captures") == "single").then(|| format!("{SINGLE}\n"));
    Ok((title.unwrap_or_default() + &LIST.write(sheet)).into())
}
