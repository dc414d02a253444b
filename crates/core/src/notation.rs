//! A game as text: its moves, its positions and its board.

use serde::Serialize;

use crate::{Game, Message, Seed, msg};

/// How a game is read and written.
pub trait Notation: Game {
    /// A view as plain data, for front ends and outside bots.
    type Scene: Serialize;

    /// Reads a move of the seat whose view this is, or says why it cannot be played.
    /// It is called only on that seat's turn.
    fn parse_move(&self, view: &Self::View, text: &str) -> Result<Self::Move, Message>;

    /// Writes a move.
    fn move_text(&self, mv: Self::Move) -> String;

    /// Reads a position under these rules. The seed decides whatever the text leaves open.
    fn parse_position(&self, _text: &str, _seed: Seed) -> Result<Self::State, Message> {
        Err(msg!("position-none"))
    }

    /// Writes the position that a view shows, where the game has a notation for that.
    fn position_text(&self, _view: &Self::View) -> Option<String> {
        None
    }

    /// Describes a view as plain data.
    fn scene(&self, view: &Self::View) -> Self::Scene;

    /// Draws a view in plain text.
    fn diagram(&self, view: &Self::View) -> Diagram;

    /// Why the game is over, where the rules ended it and the result alone does not tell.
    /// It is called only on the view of a finished game.
    fn end_reason(&self, _view: &Self::View) -> Option<Message> {
        None
    }

    /// Each seat's points in the last deal, in a game that counts points.
    fn points(&self, _view: &Self::View) -> Option<Vec<u32>> {
        None
    }

    /// What the seed has laid out, in a game whose records keep that so that its generator may change.
    fn layout(&self, _state: &Self::State) -> Option<String> {
        None
    }
}

/// A board in plain text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    /// The board with its labels, each line ending in a newline. Empty in a card game.
    pub picture: String,
    /// What a player needs to know beside it, a line each.
    pub notes: Vec<Message>,
}

/// Splits a list of moves as people write them: set apart by spaces, commas, semicolons or
/// lines, with or without move numbers (`12.`), and with squares run together (`h8i9j10`).
pub fn split_moves(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    words.map(without_number).flat_map(split_squares).filter(|word| !word.is_empty()).collect()
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', ')']) { rest.trim_start_matches(['.', ')']) } else { word }
}

/// Splits a word that is nothing but squares. An `x` before another letter marks a capture
/// (`e3xc5`), since no board with a run-together notation has a column `xa`.
fn split_squares(word: &str) -> Vec<&str> {
    let bytes = word.as_bytes();
    let is_capture = |pair: &[u8]| pair[0] | 32 == b'x' && pair[1].is_ascii_alphabetic();
    if !bytes.first().is_some_and(u8::is_ascii_alphabetic)
        || !bytes.iter().all(u8::is_ascii_alphanumeric)
        || bytes.windows(2).any(is_capture)
    {
        return vec![word];
    }
    let same_square = |a: &u8, b: &u8| !(a.is_ascii_digit() && b.is_ascii_alphabetic());
    bytes.chunk_by(same_square).filter_map(|square| str::from_utf8(square).ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_split_however_they_are_set_apart() {
        for text in ["h8 i9 x10", "h8i9x10", "1. h8 i9\r\n2.x10", "h8, i9;\tx10,", "1) h8i9 2) x10"]
        {
            assert_eq!(split_moves(text), ["h8", "i9", "x10"], "{text}");
        }
    }

    #[test]
    fn captures_cards_and_flags_stay_whole() {
        let moves = ["e3xc5xa7", "E3XC5", "c3-d4", "17-13-9*", "12b", "flag:c4"];
        assert_eq!(split_moves(&moves.join(" ")), moves);
    }
}
