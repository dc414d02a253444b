//! MBF: a byte each for the width and the height, two for the count of mines, and two for each mine.

use ludoteca_core::formats::{Decoder, FileFormat, Reader, Sheet};
use ludoteca_core::{Message, Settings, Size, Spec, msg};

use super::tatham::Board;

pub const FORMAT: FileFormat = FileFormat {
    name: "mbf",
    holds_tree: false,
    reader: Reader::Bytes { fits, read },
    write: Some(write),
};

/// It has no mark of its own. Its length tells it. If that is wrong, the file fits only if it has a
/// high byte that text cannot hold, and at least one mine, and every mine is on the board.
fn fits(bytes: &[u8]) -> bool {
    let [width @ (1..), height @ (1..), high, low, places @ ..] = bytes else { return false };
    let count = usize::from(u16::from_be_bytes([*high, *low]));
    let pairs = places.as_chunks().0;
    let are_on_board = !pairs.is_empty() && pairs.iter().all(|[x, y]| x < width && y < height);
    places.len() == 2 * count || *high < b'\t' && are_on_board
}

fn read(bytes: &[u8], named: Option<&Spec>, _: Decoder) -> Result<Sheet, Message> {
    let (&[width, height, high, low], places) = bytes.split_first_chunk().expect("the file fits");
    let (size, count) = (Size::new(width, height), usize::from(u16::from_be_bytes([high, low])));
    if places.len() != 2 * count {
        return Err(msg!(
            "mines-mbf-length",
            mines = count,
            wanted = 4 + 2 * count,
            found = bytes.len()
        ));
    }
    let mut mines = vec![false; size.area()];
    for [x, y] in places.as_chunks().0.iter().map(|pair| pair.map(usize::from)) {
        super::square(size, x, y)?;
        if std::mem::replace(&mut mines[y * usize::from(width) + x], true) {
            return Err(msg!("mines-mbf-twice", x = x, y = y));
        }
    }
    super::sheet(Board { size, first: None, mines }.to_string(), 1, named)
}

fn write(settings: &Settings, sheet: &Sheet) -> Result<Vec<u8>, Message> {
    let board = super::board_of(settings, sheet)?;
    let Size { width, height } = board.size;
    let mines = board.size.squares().filter(|&square| board.is_mine(square));
    let head = [width, height].into_iter().chain((board.count() as u16).to_be_bytes());
    Ok(head.chain(mines.flat_map(|square| [square.column, height - 1 - square.row])).collect())
}
