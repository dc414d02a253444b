//! What a player sees of a minefield, as plain data and as a picture in text.

use ludoteca_core::{Diagram, Message, Notation, Outcome, Seed, Size, grid, msg};
use serde::{Deserialize, Serialize};

use crate::{Cell, Mines, View};

/// What a board shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene {
    /// The board's width and height.
    #[serde(flatten)]
    pub size: Size,
    /// The mines on the board.
    pub mines: usize,
    /// The flags on the board.
    pub flags: usize,
    /// The rows from the top, in `?`, `F` and `0` to `8`. After the game they also show `*` (a
    /// mine), `!` (the mine that was hit) and `X` (a wrong flag).
    pub rows: Vec<String>,
}

impl Scene {
    pub(crate) fn new(game: &Mines, view: &View) -> Scene {
        let flags = view.cells.iter().filter(|cell| matches!(cell, Cell::Flag | Cell::WrongFlag));
        let rows = grid::rows(view.size(), |square| symbol(view.cell(square)));
        Scene { size: view.size(), mines: game.mines, flags: flags.count(), rows }
    }

    /// The view that this scene describes, if some layout fits it.
    pub(crate) fn view(&self, game: &Mines) -> Result<View, Message> {
        let in_play = self.rows.join("/").replace(['*', '!'], "?").replace('X', "F");
        let mut view = game.parse_position(&format!("{in_play} {}", self.mines), Seed(0))?.view;
        for (square, shown) in view.size().squares().zip(self.rows.concat().chars()) {
            let after_game = [Cell::Mine, Cell::Hit, Cell::WrongFlag];
            if let Some(cell) = after_game.into_iter().find(|&it| symbol(it) == shown) {
                view.cells[view.field.index(square)] = cell;
                view.outcome = view.outcome.or(Some(Outcome::NO_WINNER));
            }
        }
        Ok(view)
    }
}

pub fn symbol(cell: Cell) -> char {
    match cell {
        Cell::Covered | Cell::Border => '?',
        Cell::Flag => 'F',
        Cell::Number(number) => char::from(b'0' + number),
        Cell::Mine => '*',
        Cell::Hit => '!',
        Cell::WrongFlag => 'X',
    }
}

pub fn diagram(game: &Mines, view: &View) -> Diagram {
    let is_won = view.outcome.is_some_and(|outcome| outcome != Outcome::NO_WINNER);
    let picture = grid::picture(view.size(), None, |square| match view.cell(square) {
        Cell::Covered => '#',
        Cell::Number(0) => '.',
        Cell::Mine | Cell::Flag if is_won => '+',
        cell => symbol(cell),
    });
    let note = match view.outcome {
        None => msg!("mines-legend", mines = game.mines, flags = Scene::new(game, view).flags),
        Some(_) if is_won => msg!("mines-legend-won"),
        Some(_) => msg!("mines-legend-lost"),
    };
    Diagram { picture, notes: vec![note] }
}
