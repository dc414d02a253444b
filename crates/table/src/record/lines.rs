//! Dividing a text into records, and each record into the lines of its fields.

use std::iter::Peekable;

/// The names of the fields.
pub const KEYS: [&str; 28] = [
    "ludoteca",
    "game",
    "study",
    "person",
    "bot",
    "started",
    "note",
    "seed",
    "position",
    "layout",
    "moves",
    "times",
    "turn-time",
    "clock",
    "time-left",
    "opening-moves",
    "undos",
    "hints",
    "pauses",
    "practice",
    "allow-hints",
    "wasted-clicks",
    "wasted-at",
    "pointer",
    "ending",
    "winners",
    "uuid",
    "attempt",
];
/// The fields that people write above `game` as readily as below it.
const HEADER_KEYS: [&str; 6] = ["study", "person", "bot", "started", "note", "seed"];
/// The most text in one record: above that of the longest game, and of the largest tree.
pub const MAX_MB: usize = 64;

/// A line that says something.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// The field that it begins, if any.
    pub key: Option<&'static str>,
    pub value: &'a str,
    /// Its place in the text, in bytes.
    offset: usize,
    follows_empty_line: bool,
}

impl Line<'_> {
    fn is_among(&self, keys: &[&str]) -> bool {
        self.key.is_some_and(|key| keys.contains(&key))
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut end, mut has_gap) = (0, false);
    (1..).zip(text.split_inclusive('\n')).filter_map(move |(number, whole)| {
        // Where files were joined, the byte order mark of each stands at the start of a line.
        let (offset, line) = (end, whole.trim_start_matches('\u{feff}').trim());
        end += whole.len();
        has_gap |= line.is_empty();
        if line.is_empty() || line.starts_with('#') {
            return None;
        }
        let (word, value) = line.split_once(':').unwrap_or_default();
        let key = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word.trim_end()));
        let value = if key.is_some() { value.trim() } else { line };
        Some(Line { number, key, value, offset, follows_empty_line: std::mem::take(&mut has_gap) })
    })
}

/// What in a text suggests that it holds records.
#[derive(Default)]
pub struct RecordSigns<'a> {
    /// Whether it has fields that no title or comment in another format would have.
    pub is_certain: bool,
    /// The value of the first `game` line.
    pub game: Option<&'a str>,
    /// Where its first field begins, in bytes.
    pub first_field: usize,
}

pub fn record_signs(text: &str) -> RecordSigns<'_> {
    let mut fields = lines(text).filter(|line| line.key.is_some()).peekable();
    let first_field = fields.peek().map_or(0, |line| line.offset);
    let (mut signs, mut has_details) = (RecordSigns { first_field, ..Default::default() }, false);
    for line in fields {
        signs.game = signs.game.or(line.is_among(&["game"]).then_some(line.value));
        has_details |=
            line.is_among(&["moves", "position", "layout", "seed", "person", "bot", "study"]);
        if line.is_among(&["ludoteca", "attempt"]) || has_details && signs.game.is_some() {
            return RecordSigns { is_certain: true, ..signs };
        }
    }
    signs
}

/// A part of a text of records.
pub enum RecordText<'a> {
    /// The number of a line above the first record.
    Title(usize),
    Record(RecordLines<'a>),
    /// Learners' attempts at exercises.
    Attempts(RecordLines<'a>),
}

/// The lines of one record. There is at least one.
pub struct RecordLines<'a> {
    pub lines: Vec<Line<'a>>,
    /// The first line past the limit of size, if there is one. It and the rest are not kept.
    pub too_long_at: Option<usize>,
    /// The line of a last field that could as well have been meant for the next record.
    pub unclear_at: Option<usize>,
}

/// Divides `text` into records without reading their values, so that a fault in one costs no other.
pub fn record_texts(text: &str) -> impl Iterator<Item = RecordText<'_>> {
    // `sed: 5` is no title, but a misspelt field.
    let is_title = |line: &Line| {
        let word = line.value.split_once(':').map(|(word, _)| word);
        line.key.is_none() && !word.is_some_and(|word| word.chars().all(|c| c.is_ascii_lowercase()))
    };
    let (mut lines, mut header) = (lines(text).peekable(), Vec::new());
    std::iter::from_fn(move || {
        if let Some(title) = lines.next_if(is_title) {
            return Some(RecordText::Title(title.number));
        }
        lines.peek()?;
        let record = next_record(&mut lines, &mut header);
        let has_attempts = record.lines.iter().any(|line| line.is_among(&["attempt"]));
        Some(if has_attempts { RecordText::Attempts(record) } else { RecordText::Record(record) })
    })
}

/// Takes lines up to the next `ludoteca` line, or a second `game` line. `header` holds the lines above
/// this record's `game` line that have been taken already, and is left with those of the next record.
fn next_record<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    header: &mut Vec<Line<'a>>,
) -> RecordLines<'a> {
    let mut record =
        RecordLines { lines: std::mem::take(header), too_long_at: None, unclear_at: None };
    let (mut has_begun, mut has_game, mut bytes) = (false, false, 0);
    let mut has_attempt = false;
    while let Some(line) = lines.next_if(|line| match line.key {
        Some("ludoteca") => !has_begun,
        Some("game") => !has_game && !has_attempt,
        Some("attempt") => !has_game,
        _ => true,
    }) {
        has_game |= line.is_among(&["game"]);
        has_begun |= line.is_among(&["ludoteca", "game", "moves", "attempt"]);
        has_attempt |= line.is_among(&["attempt"]);
        bytes += line.value.len() + line.key.map_or(0, str::len);
        match bytes > MAX_MB * 1_000_000 && !record.lines.is_empty() {
            true => _ = record.too_long_at.get_or_insert(line.number),
            false => record.lines.push(line),
        }
    }
    if let Some(next) = lines.peek().filter(|next| next.is_among(&["game"])) {
        *header = record.take_next_header(next);
    }
    record
}

impl<'a> RecordLines<'a> {
    /// Takes off the last lines, if they are the header of the record whose `game` line comes next.
    fn take_next_header(&mut self, game: &Line) -> Vec<Line<'a>> {
        let is_header = |line: &Line| line.is_among(&HEADER_KEYS);
        let run = self.lines.iter().rposition(|line| !is_header(line)).map_or(0, |last| last + 1);
        let paragraph = self.lines[run..].iter().rposition(|line| line.follows_empty_line);
        let start = match paragraph {
            _ if run == self.lines.len() => run,
            Some(start) if !game.follows_empty_line || is_header(&self.lines[0]) => run + start,
            None if game.follows_empty_line => self.lines.len(),
            None if is_header(&self.lines[0]) => run,
            _ => {
                let follows_moves = self.lines[..run].iter().any(|it| it.is_among(&["moves"]));
                self.unclear_at = follows_moves.then(|| self.lines[run].number);
                self.lines.len()
            }
        };
        self.lines.split_off(start)
    }
}
