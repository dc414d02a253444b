//! The sizes of a game's arrays, and its actions.

use ludoteca_core::Listed;

/// The sizes of a game's arrays.
#[derive(Clone)]
pub struct Layout {
    pub shape: Vec<usize>,
    pub highest: u8,
    pub actions: usize,
}

impl Layout {
    pub fn of<G: Listed>(game: &G) -> Layout {
        Layout { shape: game.shape(), highest: G::HIGHEST, actions: game.actions() }
    }

    pub fn bytes(&self) -> usize {
        self.shape.iter().product()
    }
}

/// The move of an action that is in range. It need not be legal.
pub fn move_of<G: Listed>(game: &G, action: i64) -> Result<G::Move, String> {
    match usize::try_from(action) {
        Ok(action) if action < game.actions() => Ok(game.move_of(action)),
        _ => Err(format!("an action is from 0 to {}, not {action}", game.actions() - 1)),
    }
}
