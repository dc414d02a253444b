//! A Snort position as plain data.

use ludoteca_core::grid::{self, Stones};
use ludoteca_core::{Size, Square};
use serde::{Deserialize, Serialize};

use crate::{Position, Snort};

/// What a board shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene {
    /// The board's width and height.
    #[serde(flatten)]
    pub size: Size,
    /// The rows from the top, in `.`, `x` and `o`.
    pub rows: Vec<String>,
    /// The same rows by who may still play there: `x`, `o`, `.` for both and `-` for neither.
    pub territory: Vec<String>,
    /// The central squares, under the `centre` opening.
    pub centre: Vec<Square>,
}

impl Scene {
    pub(crate) fn new(game: &Snort, position: &Position) -> Scene {
        let board = &game.board;
        let territory = |square| match position.open.map(|open| open & board.bit(square) != 0) {
            [true, true] => '.',
            [true, false] => 'x',
            [false, true] => 'o',
            [false, false] => '-',
        };
        Scene {
            size: board.size,
            rows: grid::rows(board.size, |square| Stones::symbol(game.owner(position, square))),
            territory: grid::rows(board.size, territory),
            centre: board.squares(game.centre),
        }
    }
}
