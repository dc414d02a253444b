//! Reading lines from a source that may never end one.

use std::io::{self, BufRead};

/// The next line without its ending, or `None` at the end of input.
/// A line of more than `max` bytes is an error of kind `InvalidData`.
pub fn read_line(input: &mut impl BufRead, max: usize) -> io::Result<Option<String>> {
    read_until(input, max, b"\n")
}

/// The lines of an engine protocol, each read as by [`read_line`] but ended by CR as well as by LF.
/// Waiting to see whether LF follows CR could block for good, so CR LF gives an extra, empty line.
pub fn protocol_lines(
    mut input: impl BufRead,
    max: usize,
) -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(move || read_until(&mut input, max, b"\r\n").transpose())
}

fn read_until(input: &mut impl BufRead, max: usize, ends: &[u8]) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    while !line.last().is_some_and(|last| ends.contains(last)) {
        let buffer = match input.fill_buf() {
            Ok([]) => break,
            Ok(buffer) => buffer,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(error),
        };
        let end = buffer.iter().position(|byte| ends.contains(byte));
        let taken = end.map_or(buffer.len(), |end| end + 1).min(max + 1 - line.len());
        line.extend_from_slice(&buffer[..taken]);
        input.consume(taken);
        if line.len() > max {
            let why = format!("a line is longer than the limit of {max} bytes");
            return Err(io::Error::new(io::ErrorKind::InvalidData, why));
        }
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(line.trim_ascii_end()).into_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_protocols_line_ends_at_cr_or_lf_wherever_the_buffer_ends() {
        for capacity in 1..8 {
            let input = io::BufReader::with_capacity(capacity, &b"OK\r7,7\r\n8,8\nlast"[..]);
            let lines: Vec<String> = protocol_lines(input, 4).map(Result::unwrap).collect();
            assert_eq!(lines, ["OK", "7,7", "", "8,8", "last"]);
        }
    }
}
