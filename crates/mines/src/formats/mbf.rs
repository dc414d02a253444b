//! MBF: a byte each for the width and the height, two for the count of mines, and two for each mine.

use ludoteca_core::{FileFormat, Message, Reader, Settings, Sheet, Size, msg};

use super::tatham::Board;

pub const FORMAT: FileFormat =
    FileFormat { name: "mbf", reader: Reader::Bytes { fits, read }, write: Some(write) };

/// It has no mark of its own. Its length tells it or, if that is wrong, a high byte that text cannot hold.
fn fits(bytes: &[u8]) -> bool {
    let [1..=255, 1..=255, high, low, places @ ..] = bytes else { return false };
    let count = usize::from(u16::from_be_bytes([*high, *low]));
    places.len() == 2 * count || *high < b'\t' && places.len() <= 2 * 255 * 255
}

fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Message> {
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
    Ok(vec![super::sheet(Board { size, first: None, mines }.to_string(), 1)])
}

fn write(settings: &Settings, sheet: &Sheet) -> Result<Vec<u8>, Message> {
    let board = super::board_of(settings, sheet)?;
    let Size { width, height } = board.size;
    let mines = board.size.squares().filter(|&square| board.is_mine(square));
    let head = [width, height].into_iter().chain((board.count() as u16).to_be_bytes());
    Ok(head.chain(mines.flat_map(|square| [square.column, height - 1 - square.row])).collect())
}
