//! A Gomoku position as plain data.

use ludoteca_core::grid::{self, Stones};
use ludoteca_core::{Seat, Size, Square};
use serde::{Deserialize, Serialize};

use crate::{Gomoku, Position};

/// What a board shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene {
    /// The board's width and height.
    #[serde(flatten)]
    pub size: Size,
    /// Whether rows run across the edges.
    pub wrap: bool,
    /// The rows from the top, in `.`, `x` (Black) and `o` (White).
    pub rows: Vec<String>,
    /// The stones of each winning row. There are two only in a draw on the last turn.
    pub fives: Vec<Vec<Square>>,
}

impl Scene {
    pub(crate) fn new(game: &Gomoku, position: &Position) -> Scene {
        let winners = Seat::all(2).filter(|seat| position.fives[seat.index()]);
        Scene {
            size: game.size,
            wrap: game.wrap,
            rows: grid::rows(game.size, |square| Stones::symbol(position.owner(square))),
            fives: winners.map(|seat| game.winning_row(position, seat)).collect(),
        }
    }
}
