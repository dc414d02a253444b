//! The files of other Minesweeper programs. Their squares count from 0, from the top left.

pub mod mbf;
pub mod mine;
pub mod replay;
pub mod tatham;
pub mod tatham_save;

use ludoteca_core::formats::{FileRules, Sheet};
use ludoteca_core::{Listed, Message, Settings, Size, Spec, Square, grid::Grid, msg};

use self::tatham::Board;
use crate::Mines;

/// The square in column `x` of the row `y` from the top.
fn square(size: Size, x: usize, y: usize) -> Result<Square, Message> {
    if x < size.width.into() && y < size.height.into() {
        Ok(Square::new(x as u8, size.height - 1 - y as u8))
    } else {
        Err(msg!("mines-file-off-board", x = x, y = y, size = size))
    }
}

/// Reads `WxH`.
fn size(width: &str, height: &str) -> Result<Size, Message> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    let size = side(width).zip(side(height)).map(|(width, height)| Size::new(width, height));
    size.ok_or_else(|| msg!("mines-file-size"))
}

/// A game that starts from `position`, which is on that line of a file.
fn sheet(position: String, line: usize, named: Option<&Spec>) -> Result<Sheet, Message> {
    let rules = FileRules::Unstated(vec![Settings::new(Mines::DECLARATION)]);
    Ok(Sheet { position: Some(position), ..Sheet::new(line, rules, named)? })
}

/// The board of a game that is to be written.
fn board_of(settings: &Settings, sheet: &Sheet) -> Result<Board, Message> {
    let (size, layout) = (settings.size("size"), sheet.layout.as_deref());
    let grid = Grid::parse_rows(layout.ok_or_else(|| msg!("mines-not-laid"))?, ".*")?;
    let mines: Vec<bool> = grid.cells().map(|(_, symbol)| symbol == '*').collect();
    let clicked = sheet.moves.iter().find_map(|(text, _)| Square::parse(text, size).ok());
    let first = match &sheet.position {
        Some(position) => tatham::parse(position).ok().and_then(|board| board.first.or(clicked)),
        None => clicked,
    };
    let board = Board { size, first: None, mines };
    Ok(Board { first: first.filter(|&square| !board.is_mine(square)), ..board })
}
