//! A game of Snort as a list of moves. It looks like Gomoku's, so the user must name the game.

use ludoteca_core::formats::{FileFormat, FilePart, FileRules, MoveList, Reader, Sheet};
use ludoteca_core::{Listed, Settings, Spec, Square};

use crate::Snort;

pub const FORMAT: FileFormat = FileFormat {
    name: "moves",
    holds_tree: false,
    reader: Reader::MoveList { list: &LIST, is_guessed: false, read },
    write: None,
};

const LIST: MoveList = MoveList { sides: ["X", "O"], is_move: Square::is_name };

fn read(text: &str, named: Option<&Spec>) -> Vec<FilePart> {
    let rules = || FileRules::Unstated(vec![Settings::new(Snort::DECLARATION)]);
    LIST.read(text, |game| Sheet::new(game.line, rules(), named))
}
