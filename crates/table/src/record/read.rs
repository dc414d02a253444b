//! Reading records from text, as we write them or as a person types them.

use std::str::FromStr;

use ludoteca_core::formats::FileRules;
use ludoteca_core::{Arg, Message, Outcome, PathPoint, Seat, Seed, Spec, find_named, msg};

use super::lines::{KEYS, Line, MAX_MB, RecordLines, RecordText, record_texts};
use super::movetext::MoveTextReader;
use super::{Occupant, Record, VERSION};
use crate::study::checked_title;
use crate::table::ErrorSource;
use crate::{Clocks, Ending, Error, Table, TimeControl, catalog, printable};

/// The fields whose value may go on over several lines.
const LONG: [&str; 6] = ["position", "layout", "moves", "times", "wasted-at", "pointer"];

impl Line<'_> {
    fn refuse(&self, why: Message) -> Error {
        Error::at_line(self.number, why)
    }

    fn parse<T: FromStr>(&self, text: &str, expected: Message) -> Result<T, Error> {
        text.parse().map_err(|_| self.bad_value(text, expected))
    }

    pub(super) fn check_version(&self) -> Result<(), Error> {
        match self.parse::<u32>(self.value, msg!("record-expects-number"))?.into() {
            1..=VERSION => Ok(()),
            found => Err(self.refuse(msg!("record-version", found = found, known = VERSION))),
        }
    }

    fn bad_value(&self, text: &str, expected: Message) -> Error {
        let (key, text) = (self.key.unwrap_or_default(), Arg::typed(text));
        self.refuse(msg!("record-bad-value", key = key, text = text, expected = expected))
    }
}

fn records(text: &str) -> impl Iterator<Item = RecordLines<'_>> {
    record_texts(text).filter_map(|part| match part {
        RecordText::Record(record) => Some(record),
        RecordText::Title(_) | RecordText::Attempts(_) => None,
    })
}

/// Each game in a text that we wrote, replayed. An error names its line.
pub fn read_records(text: &str) -> impl Iterator<Item = Result<Table, Error>> {
    records(text).map(|record| record.replay(None, |_, _| ()))
}

impl FromStr for Record {
    type Err = Error;

    /// Reads one record without replaying it.
    fn from_str(text: &str) -> Result<Record, Error> {
        let first = records(text).next().ok_or_else(|| msg!("record-no-game"))?;
        first.read().map(|draft| draft.record)
    }
}

impl<'a> RecordLines<'a> {
    /// The game, under the `named` rules if there are any. `warn` takes each warning with its line.
    pub fn replay(
        &self,
        named: Option<&Spec>,
        mut warn: impl FnMut(Message, usize),
    ) -> Result<Table, Error> {
        let mut draft = self.read()?;
        let no_game = || self.lines[0].refuse(msg!("record-no-game"));
        let game = *draft.field("game").ok_or_else(no_game)?;
        if named.is_some() {
            let (_, own) = catalog::resolve(game.value).map_err(|error| game.refuse(error.0))?;
            let chosen = FileRules::Stated(own).choose(named);
            let (rules, warning) = chosen.map_err(|why| game.refuse(why))?;
            draft.record.game = rules[0].to_string();
            warning.into_iter().for_each(|why| warn(why, game.number));
        }
        self.unclear_at.into_iter().for_each(|line| warn(msg!("record-field-unclear"), line));
        draft.finish(game.number)
    }

    pub(super) fn check_length(&self) -> Result<(), Error> {
        let too_long = |line| Err(Error::at_line(line, msg!("record-too-long", max = MAX_MB)));
        self.too_long_at.map_or(Ok(()), too_long)
    }

    fn read(&self) -> Result<Draft<'a>, Error> {
        self.check_length()?;
        let mut draft = Draft {
            record: Record::seeded("", Seed(0)),
            fields: vec![],
            moves: MoveTextReader::default(),
            move_lines: vec![],
            control: None,
            time_left: vec![],
            pointer: vec![],
        };
        for mut line in self.lines.iter().copied() {
            match line.key {
                None => {
                    let last = draft.fields.last().and_then(|field| field.key);
                    // `flag:c4` is a move, but `seeed: 3` is a misspelt field.
                    let outside_brackets = line.value.split(['{', '[']).next().unwrap_or_default();
                    let is_field = outside_brackets.contains(": ") && !draft.moves.is_in_comment();
                    let goes_on = |key: &&str| LONG.contains(key) && !is_field;
                    let unknown = || line.refuse(stray(line.value));
                    line.key = Some(last.filter(goes_on).ok_or_else(unknown)?);
                }
                Some("person" | "bot") => {}
                Some(key) => {
                    if let Some(first) = draft.field(key).map(|first| first.number) {
                        return Err(line.refuse(msg!(
                            "record-field-twice",
                            key = key,
                            first = first
                        )));
                    }
                    draft.fields.push(line);
                }
            }
            draft.take(line)?;
        }
        let moves = std::mem::take(&mut draft.moves).finish();
        (draft.record.moves, draft.record.tree) =
            moves.map_err(|why| draft.field("moves").expect("it has a bracket").refuse(why))?;
        draft.record.pointer = std::mem::take(&mut draft.pointer).into();
        let time_left = draft.time_left.iter().map(|&ms| ms.into()).collect();
        draft.record.clocks = draft.control.map(|control| Clocks::with(control, time_left));
        match draft.field("time-left") {
            Some(line) if draft.control.is_none() => Err(line.refuse(msg!("record-time-left"))),
            _ => Ok(draft),
        }
    }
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
    moves: MoveTextReader,
    /// The line of each move.
    move_lines: Vec<usize>,
    control: Option<TimeControl>,
    time_left: Vec<u32>,
    pointer: Vec<PathPoint>,
}

impl<'a> Draft<'a> {
    fn field(&self, key: &str) -> Option<&Line<'a>> {
        self.fields.iter().find(|line| line.key == Some(key))
    }

    fn take(&mut self, line: Line) -> Result<(), Error> {
        let (record, value) = (&mut self.record, line.value);
        let count = |text| line.parse::<u32>(text, msg!("record-expects-number"));
        let switch = || line.parse::<bool>(&value.to_lowercase(), msg!("record-expects-switch"));
        let append = |text: &mut Option<String>| {
            *text = Some(text.take().map_or(value.to_owned(), |start| start + "\n" + value));
        };
        match line.key.unwrap_or_default() {
            "ludoteca" => line.check_version()?,
            "game" => record.game = value.to_owned(),
            "study" => record.study = Some(checked_title(value).map_err(|why| line.refuse(why))?),
            "person" => record.players.push(Occupant::Person(printable(value))),
            "bot" => record.players.push(Occupant::Bot(printable(value))),
            "started" => record.started = Some(line.parse(value, msg!("record-expects-time"))?),
            "note" => record.note = Some(printable(value)),
            "seed" => record.seed = Seed(line.parse(value, msg!("record-expects-number"))?),
            "position" => append(&mut record.position),
            "layout" => append(&mut record.layout),
            "moves" => {
                self.moves.take_line(value).map_err(|why| line.refuse(why))?;
                self.move_lines.resize(self.moves.plies(), line.number);
            }
            "times" => {
                for word in words(value) {
                    record.times.push(count(word)?);
                }
            }
            "opening-moves" => record.opening_moves = count(value)? as usize,
            "undos" => record.undos = count(value)?,
            "hints" => record.hints = count(value)?,
            "pauses" => record.pauses = count(value)?,
            "turn-time" => record.turn_ms = count(value)?,
            "clock" => self.control = Some(line.parse(value, msg!("record-expects-clock"))?),
            "time-left" => self.time_left = words(value).map(count).collect::<Result<_, _>>()?,
            "allow-hints" => record.allows_hints = switch()?,
            "practice" => record.is_practice = switch()?,
            "wasted-clicks" => record.wasted_clicks = count(value)?,
            "wasted-at" => {
                for word in words(value) {
                    record.wasted_at.push(line.parse(word, msg!("record-expects-click"))?);
                }
            }
            "pointer" => {
                for word in value.split_whitespace() {
                    let next = step(self.pointer.last().copied().unwrap_or_default(), word);
                    self.pointer.push(
                        next.ok_or_else(|| line.bad_value(word, msg!("record-expects-step")))?,
                    );
                }
            }
            "uuid" => record.uuid = Some(line.parse(value, msg!("record-expects-uuid"))?),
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

    /// Replays the record. `start` is the line that names its game.
    fn finish(self, start: usize) -> Result<Table, Error> {
        let line_of = |key| self.field(key).map(|line| line.number);
        let (moves, times) = (self.record.moves.len(), self.record.times.len());
        if let Some(line) = line_of("times").filter(|_| times > moves) {
            return Err(Error::at_line(line, msg!("record-times", times = times, moves = moves)));
        }
        if let Some(line) = line_of("opening-moves").filter(|_| self.record.opening_moves > moves) {
            return Err(Error::at_line(line, msg!("record-opening-moves", moves = moves)));
        }
        let Record { wasted_at, wasted_clicks, .. } = &self.record;
        let are_placed = wasted_at.len() <= *wasted_clicks as usize
            && wasted_at.iter().map(|it| it.ply).chain([moves]).is_sorted();
        if let Some(line) = line_of("wasted-at").filter(|_| !are_placed) {
            return Err(Error::at_line(line, msg!("record-wasted-at")));
        }
        let table = Table::replay(self.record.clone()).and_then(Table::with_checked_tree);
        let table = table.map_err(|(source, why)| {
            let line = match source {
                ErrorSource::Move(index) => Some(self.move_lines[index]),
                ErrorSource::Field(key) => line_of(key),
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

/// The point that a step of the pointer, `MS,X,Y`, leads to.
fn step(from: PathPoint, text: &str) -> Option<PathPoint> {
    let [ms, x, y] = words(text).collect::<Vec<_>>()[..] else { return None };
    Some(PathPoint {
        ms: from.ms.checked_add(ms.parse().ok()?)?,
        x: from.x.checked_add_signed(x.parse().ok()?)?,
        y: from.y.checked_add_signed(y.parse().ok()?)?,
    })
}

fn seat(word: &str) -> Option<Seat> {
    word.parse().ok().filter(|&number| number < 4).map(Seat)
}

fn ending(text: &str) -> Option<Ending> {
    match words(&text.to_lowercase()).collect::<Vec<_>>()[..] {
        [name] => Ending::named(name, None),
        [name, loser] => Ending::named(name, Some(seat(loser)?)),
        _ => None,
    }
}

fn winners(text: &str) -> Option<Outcome> {
    let seats = words(text).filter(|word| !word.eq_ignore_ascii_case("none"));
    seats.map(seat).collect::<Option<Vec<_>>>().map(Outcome::shared)
}
