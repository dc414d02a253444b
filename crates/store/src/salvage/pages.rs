//! Finding rows in the pages of an SQLite file, without the schema or the trees above them.
//!
//! The format is at <https://www.sqlite.org/fileformat2.html>.

/// SQLite's default, which we never change. The header that states it may be the damaged part.
const PAGE_BYTES: usize = 4096;
/// The first byte of a page that holds a table's rows, and the length of such a page's header.
const TABLE_LEAF: u8 = 0x0d;
const HEADER_BYTES: usize = 8;
/// The most and the least of a row that its own page holds. The rest is on overflow pages.
const MAX_LOCAL: usize = PAGE_BYTES - 35;
const MIN_LOCAL: usize = (PAGE_BYTES - 12) * 32 / 255 - 23;

/// The key and the text of each row that consists of an integer primary key and one text.
pub fn texts(file: &[u8]) -> impl Iterator<Item = (u64, Vec<u8>)> {
    let pages = file.as_chunks::<PAGE_BYTES>().0;
    pages.iter().filter(|page| page[0] == TABLE_LEAF).flat_map(move |page| {
        let count = usize::from(u16::from_be_bytes([page[3], page[4]]));
        let pointers = page[HEADER_BYTES..].as_chunks().0.iter().take(count);
        pointers.filter_map(move |&pointer| {
            let (key, payload) =
                cell(page.get(usize::from(u16::from_be_bytes(pointer))..)?, pages)?;
            Some((key, only_text(&payload)?.to_vec()))
        })
    })
}

/// The key and the payload of the cell at the start of `bytes`.
fn cell(mut bytes: &[u8], pages: &[[u8; PAGE_BYTES]]) -> Option<(u64, Vec<u8>)> {
    let length = usize::try_from(varint(&mut bytes)?).ok()?;
    let key = varint(&mut bytes)?;
    if length <= MAX_LOCAL {
        return Some((key, bytes.get(..length)?.to_vec()));
    }
    (length / PAGE_BYTES < pages.len()).then_some(())?;
    let filling = MIN_LOCAL + (length - MIN_LOCAL) % (PAGE_BYTES - 4);
    let (local, rest) =
        bytes.split_at_checked(if filling <= MAX_LOCAL { filling } else { MIN_LOCAL })?;
    let (mut payload, mut next) = (local.to_vec(), rest.first_chunk()?);
    while payload.len() < length {
        let page = pages.get((u32::from_be_bytes(*next) as usize).checked_sub(1)?)?;
        let (after, content) = page.split_first_chunk()?;
        payload.extend(content.iter().take(length - payload.len()));
        next = after;
    }
    Some((key, payload))
}

/// The text in a payload of two columns: the null that stands for the key, and a text.
fn only_text(payload: &[u8]) -> Option<&[u8]> {
    let mut rest = payload;
    let (header_bytes, key_type, text_type) =
        (varint(&mut rest)?, varint(&mut rest)?, varint(&mut rest)?);
    let has_two_columns = header_bytes == (payload.len() - rest.len()) as u64;
    (has_two_columns && key_type == 0 && text_type == 13 + 2 * rest.len() as u64).then_some(rest)
}

/// Takes a variable-length integer of up to eight bytes off the front.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let last = bytes.iter().take(8).position(|byte| byte & 0x80 == 0)?;
    let digits = bytes.split_off(..=last)?;
    Some(digits.iter().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7f)))
}
