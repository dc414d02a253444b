//! The file of a run's games, and going on with it after a stop.

use std::fs::File;
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader, Read, Seek};

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use crate::{Error, OutputFile};

/// The longest piece of a line that is read at once, in bytes.
const MAX_PIECE: u64 = 1 << 20;
/// How a record begins, and the line that the referee adds to each of its own.
const FIRST_LINE: &[u8] = b"ludoteca: ";
const NOTE: &[u8] = b"note: game ";

/// The start of the records file: the games that the journal has counted.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Saved {
    #[serde(rename = "saved")]
    length: u64,
    /// Absent where no records are kept, and from the journals of release 0.1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checksum: Option<u64>,
}

pub(crate) struct RecordFile {
    file: OutputFile,
    length: u64,
    hasher: SipHasher13,
}

impl RecordFile {
    /// Empties the file, for a new run.
    pub fn start(mut file: OutputFile) -> Result<RecordFile, Error> {
        file.truncate(0)?;
        Ok(RecordFile { file, length: 0, hasher: SipHasher13::new() })
    }

    /// Goes on after what was `saved`. Games beyond that were never counted, so they are cut off and
    /// played again. A file that holds anything else is refused, unchanged.
    pub fn resume(mut file: OutputFile, saved: Saved) -> Result<RecordFile, Error> {
        let mut hasher = SipHasher13::new();
        if let Some(regular) = file.regular() {
            let refused = |what: &str| {
                let choice = "put them back, or start afresh with --overwrite in place of --resume";
                Err(Error::refused(file.path(), &format!("{what}: {choice}")))
            };
            if file.size()? < saved.length {
                return refused("lacks games that the stopped run saved");
            }
            if !holds(regular, saved, &mut hasher).map_err(Error::file(file.path()))? {
                return refused("holds something other than the games of the stopped run");
            }
        }
        file.truncate(saved.length)?;
        Ok(RecordFile { file, length: saved.length, hasher })
    }

    pub fn append(&mut self, text: &str) -> Result<Saved, Error> {
        self.file.append(text.as_bytes())?;
        self.length += text.len() as u64;
        self.hasher.write(text.as_bytes());
        Ok(Saved { length: self.length, checksum: Some(self.hasher.finish()) })
    }
}

/// Whether `file` holds what was `saved`, which `hasher` is fed, and then only a referee's records.
fn holds(mut file: &File, saved: Saved, hasher: &mut SipHasher13) -> io::Result<bool> {
    file.rewind()?;
    let counted = scan(file.take(saved.length), |bytes| hasher.write(bytes))?;
    Ok(counted == Content::Records
        && saved.checksum.is_none_or(|checksum| checksum == hasher.finish())
        && scan(file, |_| {})? != Content::Other)
}

#[derive(PartialEq)]
enum Content {
    /// Whole records of a referee, or nothing.
    Records,
    /// The same, and then the start of one more, as a kill may leave it.
    CutShort,
    Other,
}

/// Tells what `input` holds, and passes what it reads to `each`.
fn scan(input: impl Read, mut each: impl FnMut(&[u8])) -> io::Result<Content> {
    let (mut input, mut line) = (BufReader::new(input), Vec::new());
    let (mut is_in_record, mut has_note) = (false, false);
    while (&mut input).take(MAX_PIECE).read_until(b'\n', &mut line)? > 0 {
        each(&line);
        if is_in_record && line == b"\n" && has_note {
            (is_in_record, has_note) = (false, false);
        } else if is_in_record && line != b"\n" {
            has_note |= line.starts_with(NOTE);
        } else if line.starts_with(FIRST_LINE) || FIRST_LINE.starts_with(&line) {
            is_in_record = true;
        } else {
            return Ok(Content::Other);
        }
        line.clear();
    }
    Ok(if is_in_record { Content::CutShort } else { Content::Records })
}
