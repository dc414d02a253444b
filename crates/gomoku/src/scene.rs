//! A Gomoku position as plain data.

use ludoteca_core::grid::{self, Stones};
use ludoteca_core::{Game, Seat, Size, Square};
use serde::{Deserialize, Serialize};

use crate::competition::scene::Opening;
use crate::renju::Foul;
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
    /// Under renju, on Black's turn, the points that Black may not play.
    pub forbidden: Vec<Forbidden>,
    /// The length of the longest row that is too long to win.
    pub overline: Option<usize>,
    /// Under caro, whether a five has both its ends closed, and nobody has won.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub closed_five: bool,
    /// How far the opening has come, under an opening rule.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
    /// The renju opening that the first three stones made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening_name: Option<String>,
    /// The passes since the last stone, under rules that have passing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub passes: Option<u8>,
}

/// A point that Black may not play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forbidden {
    /// Where it is.
    pub point: Square,
    /// What a stone there would make.
    pub foul: Foul,
}

impl Scene {
    pub(crate) fn new(game: &Gomoku, position: &Position) -> Scene {
        let winners = Seat::all(2).filter(|seat| position.fives[seat.index()]);
        let fouls = game.turn(position).seat().map_or(Vec::new(), |_| game.fouls(position));
        Scene {
            size: game.size,
            wrap: game.wrap,
            rows: grid::rows(game.size, |square| Stones::symbol(position.owner(square))),
            fives: winners.map(|seat| game.winning_row(position, seat)).collect(),
            forbidden: fouls.into_iter().map(|(point, foul)| Forbidden { point, foul }).collect(),
            overline: game.overline(position),
            closed_five: game.rule.is_caro()
                && position.fives == [false; 2]
                && game.has_closed_five(position),
            opening: None,
            opening_name: None,
            passes: None,
        }
    }
}
