//! Reading records from text, as we write them or as a person types them.

use std::iter::Peekable;
use std::str::FromStr;

use ludoteca_core::{Arg, Message, Outcome, Seat, Seed, find_named, msg, split_moves};

use super::{Occupant, Record, VERSION};
use crate::table::Culprit;
use crate::{Ending, EndingKind, Error, Table, printable};

const KEYS: [&str; 17] = [
    "ludoteca",
    "game",
    "person",
    "bot",
    "started",
    "note",
    "seed",
    "position",
    "layout",
    "moves",
    "times",
    "undos",
    "hints",
    "allow-hints",
    "wasted-clicks",
    "ending",
    "winners",
];
/// The fields whose value may go on over several lines.
const LONG: [&str; 4] = ["position", "layout", "moves", "times"];
/// The most text in one record: above that of the longest game.
const MAX_MB: usize = 8;

/// A line that says something, with its number from 1.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    /// The field that it begins, if any.
    key: Option<&'static str>,
    value: &'a str,
}

impl Line<'_> {
    fn refuse(&self, why: Message) -> Error {
        Error::at_line(self.number, why)
    }

    fn parse<T: FromStr>(&self, text: &str, expected: Message) -> Result<T, Error> {
        text.parse().map_err(|_| self.bad_value(text, expected))
    }

    fn bad_value(&self, text: &str, expected: Message) -> Error {
        let (key, text) = (self.key.unwrap_or_default(), Arg::typed(text));
        self.refuse(msg!("record-bad-value", key = key, text = text, expected = expected))
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).map(|(number, line)| {
        let (word, value) = line.split_once(':').unwrap_or_default();
        let key = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word.trim_end()));
        Line { number, key, value: if key.is_some() { value.trim() } else { line } }
    })
}

/// Whether `text` is meant to be of this format.
pub(super) fn fits(text: &str) -> bool {
    lines(text).any(|line| matches!(line.key, Some("ludoteca" | "game")))
}

/// Each game in `text`, replayed. An error names its line.
pub fn read_records(text: &str) -> impl Iterator<Item = Result<Table, Error>> {
    // A title may stand above the first record, but `sed: 5` is a misspelt field.
    let is_field = |text: &str| {
        text.split_once(':').is_some_and(|(word, _)| word.chars().all(|c| c.is_ascii_lowercase()))
    };
    let mut lines =
        lines(text).skip_while(move |line| line.key.is_none() && !is_field(line.value)).peekable();
    std::iter::from_fn(move || {
        let first = lines.peek()?.number;
        Some(read_record(&mut lines).and_then(|draft| draft.finish(first)))
    })
}

impl FromStr for Record {
    type Err = Error;

    /// Reads one record that is known to be good, without replaying it.
    fn from_str(text: &str) -> Result<Record, Error> {
        read_record(&mut lines(text).peekable()).map(|draft| draft.record)
    }
}

/// Reads up to the next `ludoteca` line, or a second `game` line.
fn read_record<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> Result<Draft<'a>, Error> {
    let mut draft =
        Draft { record: Record::seeded("", Seed(0)), fields: vec![], move_lines: vec![] };
    let mut bytes = 0;
    while let Some(mut line) = lines.next_if(|line| !draft.is_ended_by(line)) {
        bytes += line.value.len() + line.key.map_or(0, str::len);
        if bytes > MAX_MB * 1_000_000 {
            return Err(line.refuse(msg!("record-too-long", max = MAX_MB)));
        }
        if line.key.is_none() {
            let last = draft.fields.last().and_then(|field| field.key);
            // `flag:c4` is a move, but `seeed: 3` is a misspelt field.
            let goes_on = |key: &&str| LONG.contains(key) && !line.value.contains(": ");
            line.key = Some(last.filter(goes_on).ok_or_else(|| line.refuse(stray(line.value)))?);
        } else if !matches!(line.key, Some("person" | "bot")) {
            if let Some(first) = draft.field(line.key.unwrap_or_default()) {
                let key = first.key.unwrap_or_default();
                return Err(line.refuse(msg!(
                    "record-field-twice",
                    key = key,
                    first = first.number
                )));
            }
            draft.fields.push(line);
        }
        draft.take(line)?;
    }
    Ok(draft)
}

fn stray(line: &str) -> Message {
    let word = line.split(':').next().unwrap_or(line).trim().to_lowercase();
    let unknown = find_named(&word, &KEYS, msg!("record-unknown-field")).err();
    unknown.unwrap_or_else(|| msg!("record-no-colon", key = word))
}

struct Draft<'a> {
    record: Record,
    /// The first line of each field so far.
    fields: Vec<Line<'a>>,
    /// The line of each move.
    move_lines: Vec<usize>,
}

impl Draft<'_> {
    fn field(&self, key: &str) -> Option<&Line<'_>> {
        self.fields.iter().find(|line| line.key == Some(key))
    }

    fn is_ended_by(&self, line: &Line) -> bool {
        matches!(line.key, Some("ludoteca" | "game")) && self.field("game").is_some()
    }

    fn take(&mut self, line: Line) -> Result<(), Error> {
        let (record, value) = (&mut self.record, line.value);
        let count = |text| line.parse::<u32>(text, msg!("record-expects-number"));
        let append = |text: &mut Option<String>| {
            *text = Some(text.take().map_or(value.to_owned(), |start| start + "\n" + value));
        };
        match line.key.unwrap_or_default() {
            "ludoteca" => match count(value)?.into() {
                1..=VERSION => {}
                found => {
                    return Err(line.refuse(msg!(
                        "record-version",
                        found = found,
                        known = VERSION
                    )));
                }
            },
            "game" => record.game = value.to_owned(),
            "person" => record.players.push(Occupant::Person(printable(value))),
            "bot" => record.players.push(Occupant::Bot(printable(value))),
            "started" => record.started = Some(line.parse(value, msg!("record-expects-time"))?),
            "note" => record.note = Some(printable(value)),
            "seed" => record.seed = Seed(line.parse(value, msg!("record-expects-number"))?),
            "position" => append(&mut record.position),
            "layout" => append(&mut record.layout),
            "moves" => {
                let moves = split_moves(value);
                if record.moves.len() + moves.len() > Record::MAX_MOVES {
                    return Err(line.refuse(msg!("too-many-moves", max = Record::MAX_MOVES)));
                }
                record.moves.extend(moves.into_iter().map(str::to_owned));
                self.move_lines.resize(record.moves.len(), line.number);
            }
            "times" => {
                for word in words(value) {
                    record.times.push(count(word)?);
                }
            }
            "undos" => record.undos = count(value)?,
            "hints" => record.hints = count(value)?,
            "allow-hints" => {
                record.allows_hints =
                    line.parse(&value.to_lowercase(), msg!("record-expects-switch"))?
            }
            "wasted-clicks" => record.wasted_clicks = count(value)?,
            "ending" => {
                let unfit = || line.bad_value(value, msg!("record-expects-ending"));
                record.ending = Some(ending(value).ok_or_else(unfit)?);
            }
            _ => {
                let unfit = || line.bad_value(value, msg!("record-expects-winners"));
                record.outcome = Some(winners(value).ok_or_else(unfit)?);
            }
        }
        Ok(())
    }

    /// Replays the record. `first` is its first line.
    fn finish(self, first: usize) -> Result<Table, Error> {
        let line_of = |key| self.field(key).map(|line| line.number);
        let start = line_of("game").ok_or_else(|| Error::at_line(first, msg!("record-no-game")))?;
        let (moves, times) = (self.record.moves.len(), self.record.times.len());
        if let Some(line) = line_of("times").filter(|_| times > moves) {
            return Err(Error::at_line(line, msg!("record-times", times = times, moves = moves)));
        }
        let table = Table::replay(self.record.clone()).map_err(|(culprit, why)| {
            let line = match culprit {
                Culprit::Move(index) => Some(self.move_lines[index]),
                Culprit::Field(key) => line_of(key),
            };
            Error::at_line(line.unwrap_or(start), why)
        })?;
        match line_of("winners") {
            Some(line) if self.record.outcome != table.turn().outcome() => {
                Err(Error::at_line(line, msg!("record-other-outcome", status = table.status())))
            }
            _ => Ok(table),
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

fn seat(word: &str) -> Option<Seat> {
    word.parse().ok().filter(|&number| number < 4).map(Seat)
}

fn ending(text: &str) -> Option<Ending> {
    let [kind, loser] = words(text).collect::<Vec<_>>().try_into().ok()?;
    let kind = EndingKind::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(kind))?;
    Some(Ending { kind, seat: seat(loser)? })
}

fn winners(text: &str) -> Option<Outcome> {
    let seats = words(text).filter(|word| !word.eq_ignore_ascii_case("none"));
    seats.map(seat).collect::<Option<Vec<_>>>().map(Outcome::shared)
}
