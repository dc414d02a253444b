//! Turning a file of games into text, in the charset that the user or the file names.

use encoding_rs::{Encoding, UTF_8};
use ludoteca_core::formats::Reader;
use ludoteca_core::{Arg, msg};

use super::formats;
use super::warnings::Warnings;
use crate::files::with_plain_newlines;

/// The text in `bytes`. A byte order mark overrules the `chosen` encoding, which overrules the file's.
pub fn decode(bytes: &[u8], chosen: Option<&'static Encoding>, warnings: &mut Warnings) -> String {
    let encoding = chosen.unwrap_or_else(|| declared(bytes, warnings));
    let (text, encoding, has_faults) = encoding.decode(bytes);
    let text = with_plain_newlines(text);
    if has_faults {
        let lines = (1..).zip(text.lines());
        for (line, _) in lines.filter(|(_, line)| line.contains(char::REPLACEMENT_CHARACTER)) {
            warnings.add(msg!("file-undecodable", encoding = encoding.name()), line);
        }
    }
    text
}

/// A text inside a binary file, which can declare no charset.
pub fn decode_part(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
    warnings: &mut Warnings,
) -> String {
    let encoding = chosen.unwrap_or(UTF_8);
    let (text, has_faults) = encoding.decode_without_bom_handling(bytes);
    if has_faults {
        warnings.add(msg!("file-undecodable", encoding = encoding.name()), 1);
    }
    text.into_owned()
}

/// The first charset that the file declares, or else UTF-8.
fn declared(bytes: &[u8], warnings: &mut Warnings) -> &'static Encoding {
    let labels = formats().flat_map(|format| match format.reader {
        Reader::Text { charsets, .. } => charsets(bytes),
        _ => Vec::new(),
    });
    let mut first = None;
    for label in labels {
        // The label was read as ASCII, so the file cannot be UTF-16 even if the label says so.
        let named = Encoding::for_label_no_replacement(label.as_bytes());
        let named = named.map(Encoding::output_encoding);
        let used = *first.get_or_insert(named.unwrap_or(UTF_8));
        if named != Some(used) && !bytes.is_ascii() {
            let text = Arg::typed(&label);
            warnings.add(msg!("file-charset-unused", text = text, encoding = used.name()), 1);
        }
    }
    first.unwrap_or(UTF_8)
}
