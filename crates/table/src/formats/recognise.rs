//! Telling a file's format from its contents.

use ludoteca_core::formats::{Decoder, FilePart, Reader};
use ludoteca_core::{Message, Spec, msg};

use super::{formats, names, unread};
use crate::catalog;
use crate::record::{RecordSigns, record_signs};

/// The largest file in another program's format, in megabytes. All of its games are read at once.
const MAX_FOREIGN_MB: usize = 20;

/// What a file holds.
pub enum Contents {
    /// Our own records, which are read from the text one at a time.
    Records,
    /// The parts of a text in another format.
    Text(Vec<FilePart>),
    /// The game in a binary file, or why the whole file is refused.
    Whole(FilePart),
}

/// `text` is `bytes`, decoded. `named` holds the rules that the user named.
pub fn recognise(bytes: &[u8], text: &str, named: Option<&Spec>, decode: Decoder) -> Contents {
    let refuse = |why: Message| Contents::Whole(Err(why).into());
    let mut binary = || {
        formats().find_map(|format| match format.reader {
            Reader::Bytes { fits, read } => fits(bytes).then(|| read(bytes, named, decode)),
            _ => None,
        })
    };
    let has_nul = text.contains('\0');
    if let Some(game) = has_nul.then(&mut binary).flatten() {
        return Contents::Whole(game.into());
    }
    if let Some(why) = unread::refusal(bytes, text) {
        return refuse(why);
    }

    // What a record holds, such as a position, may look like another format.
    let signs = record_signs(text);
    let above_record = signs.is_certain.then(|| &text[..signs.first_field]);
    let marked = earliest(formats().filter_map(|format| match format.reader {
        Reader::Text { first_line, read, .. } => {
            Some((first_line(above_record.unwrap_or(text))?, read))
        }
        _ => None,
    }));
    if marked.is_none() && signs.is_certain {
        return Contents::Records;
    }
    if bytes.len() > MAX_FOREIGN_MB * 1_000_000 {
        return refuse(msg!("file-foreign-too-large", max = MAX_FOREIGN_MB));
    }
    match marked.map(|read| read(text, named)).or_else(|| move_list(text, &signs, named)) {
        Some(parts) => Contents::Text(parts),
        None if signs.game.is_some() => Contents::Records,
        None => Contents::Whole(FilePart::from(binary().unwrap_or_else(|| match has_nul {
            true => Err(msg!("file-no-text")),
            false => Err(msg!("file-no-game", formats = names(|_| true))),
        }))),
    }
}

/// Reads `text` as a list of moves, if it is one. A title such as `Game: snort` names the rules.
fn move_list(text: &str, signs: &RecordSigns, named: Option<&Spec>) -> Option<Vec<FilePart>> {
    let titled = signs.game.and_then(|spec| catalog::canonical_spec(spec).ok());
    let named = named.or(titled.as_ref());
    let lists = catalog::games().iter().flat_map(|game| {
        let is_named = named.is_some_and(|spec| spec.name == game.name());
        game.formats.iter().filter_map(move |format| match format.reader {
            Reader::MoveList { list, is_guessed, read } if is_named || is_guessed => {
                Some(((!is_named, list.first_line(text)?), read))
            }
            _ => None,
        })
    });
    earliest(lists).filter(|_| !text.contains('\0')).map(|read| read(text, named))
}

fn earliest<Place: Ord + Copy, T>(found: impl Iterator<Item = (Place, T)>) -> Option<T> {
    found.min_by_key(|&(place, _)| place).map(|(_, item)| item)
}

/// The name of the format in which this one line would begin a game, if there is one.
pub fn format_begun_by(line: &str) -> Option<&'static str> {
    let signs = record_signs(line);
    if signs.is_certain || signs.game.is_some_and(|spec| catalog::resolve(spec).is_ok()) {
        return Some(super::OWN_FORMAT);
    }
    let begins = |reader: &Reader| match reader {
        Reader::Text { first_line, .. } => first_line(line).is_some(),
        _ => false,
    };
    formats().find(|format| begins(&format.reader)).map(|format| format.name)
}
