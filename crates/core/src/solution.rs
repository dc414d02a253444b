//! Exact answers about a position, and boards made to be solved.

use crate::{Message, Seat, Square};

/// What a solver should find, besides the winner and one winning move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolveOptions {
    /// Every winning move.
    pub all_moves: bool,
    /// The position's value in combinatorial game theory.
    pub value: bool,
    /// Turns off proofs by symmetry and by the book, so that the search itself can be measured.
    pub by_search_alone: bool,
    /// The threads that search beside the first.
    pub helpers: usize,
    /// The size of the transposition table in megabytes, in place of the usual one.
    pub hash: Option<u64>,
}

/// A position's value in combinatorial game theory, for seat 0, in the usual notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameValue {
    /// Its canonical form, unless that is too long to write.
    pub value: Option<String>,
    /// How much the next move is worth.
    pub temperature: String,
    /// What it comes to on average.
    pub mean: String,
}

/// What a game's solver found.
#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// Nothing exact, and why not.
    Unproven(Message),
    /// The answer in Minesweeper.
    Odds(Odds),
    /// A seat wins, whatever the other does.
    Won {
        /// That seat.
        winner: Seat,
        /// The winning moves that were asked for, if it is that seat's turn.
        moves: Vec<String>,
        /// One way that the game may go against a stubborn defence, if the solver gives one.
        line: Vec<String>,
        /// The position's value, if it was asked for.
        worth: Option<GameValue>,
        /// Whether a book of solved openings has the position.
        is_from_book: bool,
    },
}

impl Solution {
    /// A win along `line`, whose first move is `mover`'s.
    pub fn by_line(winner: Seat, mover: Seat, line: Vec<String>) -> Solution {
        let moves = line.iter().take(usize::from(winner == mover)).cloned().collect();
        Solution::Won { winner, moves, line, worth: None, is_from_book: false }
    }
}

/// The exact chance of a mine on each closed square.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// In reading order. A chance is 0 or 1 only where that is certain.
    pub chances: Vec<(Square, f64)>,
    /// The decimal logarithm of the number of layouts that fit.
    pub log_layouts: f64,
    /// Why the certain squares are so, as far as there was time. Each rests only on those before it.
    pub certainties: Vec<Certainty>,
    /// Which square is the safest, in words, if one must be guessed.
    pub safest: Option<Message>,
}

/// One step of a proof.
#[derive(Clone, Debug, PartialEq)]
pub struct Certainty {
    /// The name of the kind of reason.
    pub rule: &'static str,
    /// The squares whose numbers prove it.
    pub numbers: Vec<Square>,
    /// The squares that it proves safe.
    pub safe: Vec<Square>,
    /// The squares that it proves to be mines.
    pub mines: Vec<Square>,
    /// The step in words.
    pub reason: Message,
}

/// A board to play alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The board as a position.
    pub id: String,
    /// The fewest moves that win it.
    pub par: u32,
}
