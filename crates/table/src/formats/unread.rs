//! Files that people may take for ones that we read. Each is refused by its right name.

use ludoteca_core::{Message, msg};

/// The first bytes of files that are no game's own, with the usual name of each kind.
const SIGNATURES: [(&[u8], &str); 13] = [
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"GIF8", "GIF"),
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"\xd0\xcf\x11\xe0", "Microsoft Office"),
    (b"<?xml", "XML"),
    (b"<!doctype html", "HTML"),
    (b"<html", "HTML"),
    (b"{\"", "JSON"),
    (b"[{", "JSON"),
    (b"{\n  \"", "JSON"),
    (b"[\n  {", "JSON"),
];
const ARCHIVES: [(&[u8], &str); 4] =
    [(b"PK\x03\x04", "ZIP"), (b"\x1f\x8b", "gzip"), (b"7z\xbc\xaf", "7z"), (b"Rar!\x1a", "RAR")];

/// Why the file is not read, if it is of a kind that we know. `text` is its bytes, decoded.
pub fn refusal(bytes: &[u8], text: &str) -> Option<Message> {
    let begins_with = |signature: &[u8]| {
        let begins =
            |it: &[u8]| it.get(..signature.len()).map(|it| it.eq_ignore_ascii_case(signature));
        [bytes, text.trim_start().as_bytes()].map(begins).contains(&Some(true))
    };
    let among = |kinds: &[(&[u8], &'static str)]| {
        kinds.iter().find(|(signature, _)| begins_with(signature)).map(|&(_, name)| name)
    };
    if begins_with(b"SQLite format 3\0") {
        Some(msg!("file-unread-database"))
    } else if let Some(name) = among(&ARCHIVES) {
        Some(msg!("file-unread-archive", name = name))
    } else if is_list_of_openings(text) {
        Some(msg!("file-unread-openings"))
    } else {
        among(&SIGNATURES).map(|name| msg!("file-unread", name = name))
    }
}

/// Gomocup gives each opening as a line of offsets from the centre: `2,0, 1,-1`.
fn is_list_of_openings(text: &str) -> bool {
    let is_opening = |line: &str| {
        let offsets = || line.trim().trim_end_matches(',').split(',');
        offsets().all(|offset| offset.trim().parse::<i8>().is_ok()) && offsets().count() % 2 == 0
    };
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    lines.peek().is_some() && lines.all(is_opening)
}
