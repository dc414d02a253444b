//! Lasca's moves and positions as text.

use ludoteca_core::{Arg, Diagram, Game, Message, Notation, Seat, Seed, Square, msg};

use crate::board::Board;
use crate::column::{Column, PIECES};
use crate::explain::{self, Illegal};
use crate::geometry::{self, SIZE, SQUARES};
use crate::rules::QUIET_PLY_LIMIT;
use crate::{Lasca, Move, Position, Scene, scene};

impl Notation for Lasca {
    type Scene = Scene;

    /// A move is read from its squares, with any separator between them. They may be the start and
    /// every landing square; those and the jumped squares, as Lasker wrote them; or only the first
    /// and the last.
    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, Message> {
        let given = parse_squares(text)?;
        let mut legal = Vec::new();
        self.legal(position, &mut legal);
        let whole_path = |mv: &Move| [mv.from()].into_iter().chain(mv.path().flatten()).collect();
        if let Some(&mv) = legal.iter().find(|mv| [mv.squares(), whole_path(mv)].contains(&given)) {
            return Ok(mv);
        }
        let by_ends: Vec<&Move> = legal.iter().filter(|mv| given == [mv.from(), mv.to()]).collect();
        match by_ends[..] {
            [&mv] => Ok(mv),
            [] => Err(explain::refusal(&position.board, &given, &legal).into()),
            _ => Err(Illegal::Ambiguous { moves: explain::texts(by_ends) }.into()),
        }
    }

    fn move_text(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn parse_position(&self, text: &str, _: Seed) -> Result<Position, Message> {
        let shape = || msg!("lasca-position-shape");
        let (ranks, side) = text.trim().rsplit_once(char::is_whitespace).ok_or_else(shape)?;
        let mut board = Board::empty(match side {
            "w" | "W" => Seat::FIRST,
            "b" | "B" => Seat::SECOND,
            _ => return Err(shape()),
        });
        let ranks = ranks.split(['/', '\n']).filter(|rank| !rank.trim().is_empty());
        let ranks: [&str; 7] = ranks.collect::<Vec<_>>().try_into().map_err(|_| shape())?;
        let mut pieces = [0; 2];
        for (row, rank) in (0..7).rev().zip(ranks) {
            let cells = rank.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
            let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
            let indices: Vec<u8> = rank_indices(row).collect();
            if cells.len() != indices.len() {
                let (found, expected) = (cells.len(), indices.len());
                let message = msg!("lasca-position-rank", found = found, expected = expected);
                return Err(message.with("rank", row + 1));
            }
            for (index, cell) in indices.into_iter().zip(cells) {
                board.put(index, parse_column(cell, index, &mut pieces)?);
            }
        }
        Ok(Position::new(board))
    }

    fn position_text(&self, position: &Position) -> Option<String> {
        let board = &position.board;
        let rank = |row| rank_indices(row).map(|i| board.column(i).to_string()).collect::<Vec<_>>();
        let ranks: Vec<String> = (0..7).rev().map(|row| rank(row).join(",")).collect();
        Some(format!("{} {}", ranks.join("/"), ["w", "b"][board.to_move.index()]))
    }

    fn scene(&self, position: &Position) -> Scene {
        Scene::new(position)
    }

    fn diagram(&self, position: &Position) -> Diagram {
        scene::diagram(position)
    }

    fn end_reason(&self, position: &Position) -> Option<Message> {
        let (board, seat) = (&position.board, Message::seat("lasca", position.board.to_move));
        Some(if board.owned_by(board.to_move) == 0 {
            msg!("lasca-ended-no-column", seat = seat)
        } else if !board.has_move() {
            msg!("lasca-ended-blocked", seat = seat)
        } else if position.is_threefold_repetition() {
            msg!("lasca-ended-repetition")
        } else {
            msg!("lasca-ended-quiet", limit = QUIET_PLY_LIMIT)
        })
    }
}

fn rank_indices(row: u8) -> impl Iterator<Item = u8> {
    (0..7).filter_map(move |column| geometry::index(Square::new(column, row)))
}

/// The two or more squares that a move names, by letter and digit or by Lasker's numbers.
pub fn parse_squares(text: &str) -> Result<Vec<u8>, Message> {
    let unreadable = || msg!("lasca-not-a-move", text = Arg::typed(text.trim()));
    let lowered = text.to_lowercase();
    let is_separator = |c: char| c.is_whitespace() || "-–—x×:*".contains(c);
    let words = lowered.split(is_separator).flat_map(ludoteca_core::split_moves);
    let index = |word: &str| match word.parse::<usize>() {
        Ok(number @ 1..=SQUARES) => Ok(number as u8 - 1),
        Ok(_) => Err(msg!("lasca-no-such-number", text = Arg::typed(word))),
        Err(_) if !word.ends_with(|c: char| c.is_ascii_digit()) => Err(unreadable()),
        Err(_) => {
            let square = Square::parse(word, SIZE)?;
            geometry::index(square).ok_or_else(|| msg!("lasca-unplayed-square", square = square))
        }
    };
    let squares = words.map(index).collect::<Result<Vec<u8>, _>>()?;
    if squares.len() < 2 { Err(unreadable()) } else { Ok(squares) }
}

/// Reads the column on one square, and adds its pieces to the count of each colour.
fn parse_column(text: &str, index: u8, pieces: &mut [u32; 2]) -> Result<Column, Message> {
    if text == "-" {
        return Ok(Column::NONE);
    }
    let about = |message: Message| {
        message.with("square", geometry::square(index)).with("text", Arg::typed(text))
    };
    if !text.chars().all(|letter| "wWbB".contains(letter)) {
        return Err(about(msg!("lasca-position-letter")));
    }
    let side = |letter: &u8| Seat(letter.eq_ignore_ascii_case(&b'b').into());
    let letters = text.as_bytes();
    let runs: Vec<&[u8]> = letters.chunk_by(|a, b| side(a) == side(b)).collect();
    if runs.len() > 2 {
        return Err(about(msg!("lasca-position-alternates")));
    }
    for letter in letters {
        pieces[side(letter).index()] += 1;
        if pieces[side(letter).index()] > PIECES {
            let side = Message::seat("lasca", side(letter));
            return Err(msg!("lasca-position-too-many", side = side, max = PIECES));
        }
    }
    let officers = letters
        .iter()
        .rev()
        .fold(0, |officers, l| officers << 1 | u32::from(l.is_ascii_uppercase()));
    let guard = runs[0].len() as u32;
    Ok(Column::new(side(&letters[0]), guard, letters.len() as u32 - guard, officers))
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: Lasca = Lasca { single_jump: false };
    const START: &str = "b,b,b,b/b,b,b/b,b,b,b/-,-,-/w,w,w,w/w,w,w/w,w,w,w w";
    const TWO_JUMPS: &str = "b,-,-,-/-,-,-/-,-,-,-/-,bb,bb/-,W,-,-/-,-,-/w,-,-,- w";
    const TWO_PATHS: &str = "b,-,-,-/-,-,-/-,bb,bw,-/-,-,-/-,b,B,-/-,w,-/-,-,-,- w";
    const OPEN: &str = "b,-,-,-/-,-,-/-,-,-,-/-,w,-/-,-,-,-/-,-,-/-,-,-,- w";

    fn read(position: &str, text: &str) -> String {
        let position = GAME.parse_position(position, Seed(0));
        match position.and_then(|position| GAME.parse_move(&position, text)) {
            Ok(mv) => mv.to_string(),
            Err(message) => message.id().to_owned(),
        }
    }

    #[test]
    fn a_move_is_read_in_every_notation() {
        for text in
            ["c3xe5xg3", "C3XE5XG3", "c3xg3", "c3 e5 g3", "c3e5g3", "c3:e5:g3", "9-13-17-14-11*"]
        {
            assert_eq!(read(TWO_JUMPS, text), "c3xe5xg3", "{text}");
        }
    }

    #[test]
    fn each_illegal_move_has_its_own_reason() {
        for (position, text, reason) in [
            (START, "d4-e5", "lasca-no-column"),
            (START, "c5-d4", "lasca-enemy-column"),
            (START, "b2-c3", "lasca-occupied"),
            (START, "c3-c4", "lasca-unplayed-square"),
            (START, "c3-f4", "lasca-not-one-step"),
            (START, "c3-c3", "lasca-not-one-step"),
            (START, "c3", "lasca-not-a-move"),
            (START, "hello", "lasca-not-a-move"),
            (START, "9-26", "lasca-no-such-number"),
            (OPEN, "d4-c3", "lasca-soldier-backwards"),
            (OPEN, "d4xf6", "lasca-nothing-to-jump"),
            (TWO_JUMPS, "a1-b2", "lasca-must-capture"),
            (TWO_JUMPS, "c3xe5", "lasca-must-jump-on"),
            (TWO_PATHS, "d2xd6", "lasca-ambiguous"),
        ] {
            assert_eq!(read(position, text), reason, "{text}");
        }
    }

    #[test]
    fn each_impossible_position_has_its_own_reason() {
        for (from, to, reason) in [
            (" w", "", "lasca-position-shape"),
            ("/-,w,-", "", "lasca-position-shape"),
            ("-,w,-", "-,w", "lasca-position-rank"),
            (",w,", ",x,", "lasca-position-letter"),
            (",w,", ",wbw,", "lasca-position-alternates"),
            (",w,", ",wwwwwwwwwwww,", "lasca-position-too-many"),
        ] {
            assert_eq!(read(&OPEN.replace(from, to), "d4-e5"), reason, "{to}");
        }
    }
}
