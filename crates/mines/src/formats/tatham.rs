//! The game IDs of Simon Tatham's Mines: `WxH:X,Y,uHEX`, with the first square and a bit for each square.

use std::fmt;

use ludoteca_core::formats::{FileFormat, FilePart, Reader, Sheet, find_line};
use ludoteca_core::{Message, Size, Spec, Square, msg};
use sha1::{Digest, Sha1};

pub const FORMAT: FileFormat = FileFormat {
    name: "tatham",
    holds_tree: false,
    reader: Reader::Text {
        first_line: |text| find_line(text, |line| labelled_id(line).is_some()),
        charsets: |_| Vec::new(),
        read,
    },
    write: Some(|settings, sheet| Ok(format!("{}\n", super::board_of(settings, sheet)?).into())),
};

/// A layout, with the square to open first.
pub struct Board {
    pub size: Size,
    pub first: Option<Square>,
    /// In reading order.
    pub mines: Vec<bool>,
}

impl Board {
    pub fn count(&self) -> usize {
        self.mines.iter().filter(|&&is_mine| is_mine).count()
    }

    pub fn is_mine(&self, square: Square) -> bool {
        let y = usize::from(self.size.height - 1 - square.row);
        self.mines[y * usize::from(self.size.width) + usize::from(square.column)]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}:", self.size.width, self.size.height)?;
        if let Some(Square { column, row }) = self.first {
            write!(f, "{column},{},", self.size.height - 1 - row)?;
        }
        f.write_str("u")?;
        self.mines.chunks(4).try_for_each(|four| {
            write!(
                f,
                "{:x}",
                (0..).zip(four).map(|(bit, &is_mine)| u8::from(is_mine) << (3 - bit)).sum::<u8>()
            )
        })
    }
}

/// Whether `text` is meant as an ID, or as one of the seeds that look like one.
pub fn is_id(text: &str) -> bool {
    let Some((head, _)) = text.trim().trim_start_matches('"').split_once([':', '#']) else {
        return false;
    };
    let is_sized = |(width, rest): (&str, &str)| {
        width.parse::<u64>().is_ok() && rest.starts_with(|c: char| c.is_ascii_digit())
    };
    !head.contains(' ') && head.split_once(['x', 'X']).is_some_and(is_sized)
}

/// Undoes the scrambling, which is a Feistel network of two rounds over the halves of the bitmap.
fn unscramble(bytes: &mut [u8], bits: usize) {
    let mix = |target: &mut [u8], key: &[u8]| {
        let stream = (0u32..)
            .flat_map(|n| Sha1::new_with_prefix(key).chain_update(n.to_string()).finalize());
        target.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
    };
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    mix(second, first);
    second[second.len() - 1] &= u8::MAX << ((8 - bits % 8) % 8);
    mix(first, second);
}

pub fn parse(text: &str) -> Result<Board, Message> {
    // On its way an ID is often wrapped, or taken apart by a spreadsheet.
    let text = text.replace([';', '\t'], ",").replace(|c: char| c.is_whitespace() || c == '"', "");
    let text = text.trim_matches(',').to_ascii_lowercase();
    if text.contains('#') {
        return Err(msg!("mines-id-seed"));
    }
    let shape = || msg!("mines-id-shape");
    let (head, body) = text.split_once(':').ok_or_else(shape)?;
    let (width, rest) = head.split_once('x').ok_or_else(shape)?;
    // The mine count and other settings may follow the size. The bitmap decides them.
    let size = super::size(width, rest.split(char::is_alphabetic).next().unwrap_or(rest))?;
    if body.starts_with('r') {
        return Err(msg!("mines-id-unlaid"));
    }
    let number = |text: &str| text.parse().map_err(|_| shape());
    let (first, bitmap) = match body.split(',').collect::<Vec<_>>()[..] {
        [bitmap] => (None, bitmap),
        [x, y, bitmap] => (Some(super::square(size, number(x)?, number(y)?)?), bitmap),
        _ => return Err(shape()),
    };
    let digits = bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap).chars().map(|c| c.to_digit(16));
    let digits: Vec<u32> = digits.collect::<Option<_>>().ok_or_else(shape)?;
    let wanted = size.area().div_ceil(4);
    if digits.len() != wanted {
        return Err(msg!("mines-id-length", found = digits.len(), wanted = wanted, size = size));
    }
    let byte = |pair: &[u32]| (pair[0] << 4 | pair.get(1).unwrap_or(&0)) as u8;
    let mut bytes: Vec<u8> = digits.chunks(2).map(byte).collect();
    if bitmap.starts_with('m') {
        unscramble(&mut bytes, size.area());
    }
    let mines = (0..size.area()).map(|bit| bytes[bit / 8] << (bit % 8) >= 128).collect();
    let board = Board { size, first, mines };
    match first.filter(|&square| board.is_mine(square)) {
        Some(square) => Err(msg!("mines-id-first-mine", square = square)),
        None => Ok(board),
    }
}

/// The label and the ID on a line that has an ID. After a label, only a laid board counts as one,
/// since a title may hold a size and a colon too.
fn labelled_id(line: &str) -> Option<(&str, &str)> {
    const LONGEST_LABEL: usize = 200;
    if is_id(line) {
        return Some(("", line));
    }
    let gaps = line.match_indices([' ', '\t', ',', ';', '#', '"']).map(|(at, _)| at);
    let has_bitmap = |id: &str| {
        let last = id.trim_end().trim_end_matches(['"', ',', ';']).rsplit([',', ':', ';']).next();
        let digits = last.and_then(|last| last.trim().strip_prefix(['u', 'm', 'U', 'M']));
        digits.is_some_and(|it| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_hexdigit()))
    };
    let mut splits =
        gaps.take_while(|&at| at < LONGEST_LABEL).map(|at| (&line[..at], &line[at + 1..]));
    splits.find(|(_, id)| is_id(id) && has_bitmap(id))
}

/// An ID on each line, perhaps after a label. Lines before the first are a title.
fn read(text: &str, named: Option<&Spec>) -> Vec<FilePart> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric));
    let mut has_begun = false;
    let part = |(number, line)| {
        let found = labelled_id(line);
        has_begun |= found.is_some();
        if !has_begun {
            return FilePart::Skipped(number);
        }
        let (label, id) = found.unwrap_or(("", line));
        let label = label.trim_matches([' ', '\t', ',', ';', ':', '"']);
        let note = (!label.is_empty()).then(|| label.to_owned());
        let board = parse(id).map_err(|why| why.at_line(number));
        let sheet = board.and_then(|board| super::sheet(board.to_string(), number, named));
        sheet.map(|sheet| Sheet { note, ..sheet }).into()
    };
    lines.map(part).collect()
}
