//! The file of `--log`: every line that is said to and by outside engines.

use ludoteca_arena::engines::{Protocol, Stream};
use ludoteca_arena::{Error, OutputFile};
use ludoteca_table::printable;

/// The lines that a run adds to a log, so that a flood cannot fill the disk.
const MAX_LINES: usize = 10_000_000;
/// What marks a line of each [`Stream`].
const MARKS: [&str; 3] = ["<", ">", "!"];

pub struct Log {
    file: OutputFile,
    /// Whether the run is resumed, and so adds to the file.
    is_resumed: bool,
    lines: usize,
}

impl Log {
    /// A log in `file`, which is unchanged until [`Log::begin`].
    pub fn new(file: OutputFile, is_resumed: bool) -> Log {
        Log { file, is_resumed, lines: 0 }
    }

    pub fn begin(&mut self) -> Result<(), Error> {
        let is_kept = self.is_resumed && self.file.require_ours(is_log).is_ok();
        self.file.truncate(if is_kept { self.file.size()? } else { 0 })
    }

    /// Adds a printable `line` of the engine `spec`, whose process is `id`.
    pub fn write(&mut self, spec: &str, id: u32, stream: Stream, line: &str) {
        if self.lines < MAX_LINES {
            self.lines += 1;
            let line = format!("{} [{id}] {} {line}\n", printable(spec), MARKS[stream as usize]);
            // A log that cannot be written is no reason to lose the games.
            let _ = self.file.append(line.as_bytes());
        }
    }
}

/// Whether a file that begins with `head` and ends with `tail` is a log.
pub fn is_log(head: &str, tail: &str) -> bool {
    let is_marked = |after_bracket: &str| {
        let (id, rest) = after_bracket.split_once("] ").unwrap_or_default();
        id.parse::<u32>().is_ok() && MARKS.iter().any(|mark| rest.starts_with(mark))
    };
    let is_logged = |line: &str| Protocol::of(line).is_some() && line.split(" [").any(is_marked);
    [head.lines().next(), tail.lines().last()].into_iter().all(|line| line.is_some_and(is_logged))
}
