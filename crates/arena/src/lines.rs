//! Reading lines from a source that may never end one.

use std::io::{self, BufRead, Read};

/// The next line without its ending, or `None` at the end of input.
/// A line of more than `max` bytes is an error of kind `InvalidData`.
pub fn read_line(input: &mut impl BufRead, max: usize) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(max as u64 + 1).read_until(b'\n', &mut bytes)? > max {
        let why = format!("a line is longer than the limit of {max} bytes");
        return Err(io::Error::new(io::ErrorKind::InvalidData, why));
    }
    Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(bytes.trim_ascii_end()).into_owned()))
}
