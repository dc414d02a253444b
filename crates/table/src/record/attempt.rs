//! A learner's attempt at an exercise, and its line in a backup.

use std::fmt;

use jiff::Timestamp;
use ludoteca_core::{Arg, msg, printable};
use serde::{Deserialize, Serialize};

use super::VERSION;
use super::lines::{Line, RecordLines};
use crate::Error;

/// The longest name of an exercise, in bytes.
const MAX_EXERCISE_BYTES: usize = 200;

/// How an attempt went, from the worst up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Success {
    /// A wrong answer was given, or a hint was taken.
    Missed,
    /// It was finished after that.
    Helped,
    /// It was finished without either.
    Solved,
}

impl Success {
    /// Its name in a backup and in JSON.
    pub fn name(self) -> &'static str {
        ["missed", "helped", "solved"][self as usize]
    }

    /// The one of that name.
    pub fn named(name: &str) -> Option<Success> {
        let all = [Success::Missed, Success::Helped, Success::Solved];
        all.into_iter().find(|it| it.name().eq_ignore_ascii_case(name))
    }
}

/// One attempt. A learner's progress is worked out from all of theirs, so two backups merge as sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// When it was made, in seconds since 1970.
    pub at: i64,
    /// How it went.
    pub success: Success,
    /// The exercise's name, which has no spaces.
    pub exercise: String,
    /// The learner's name, which may be empty.
    pub learner: String,
}

impl Attempt {
    /// The part of a backup that holds these attempts.
    pub fn backup(attempts: &[Attempt]) -> String {
        let header = attempts.first().map(|_| format!("ludoteca: {VERSION}\n"));
        header.into_iter().chain(attempts.iter().map(|it| format!("attempt: {it}\n"))).collect()
    }

    fn parse(text: &str) -> Option<Attempt> {
        let mut rest = text;
        let mut word = || {
            let (word, more) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            rest = more.trim_start();
            word
        };
        let (at, success) =
            (word().parse::<Timestamp>().ok()?.as_second(), Success::named(word())?);
        let exercise = Some(word()).filter(|it| (1..=MAX_EXERCISE_BYTES).contains(&it.len()))?;
        Some(Attempt { at, success, exercise: printable(exercise), learner: printable(rest) })
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = Timestamp::from_second(self.at).unwrap_or_default();
        f.write_str(
            format!("{at} {} {} {}", self.success.name(), self.exercise, self.learner).trim_end(),
        )
    }
}

impl RecordLines<'_> {
    /// The attempts, if that is what these lines hold.
    pub fn attempts(&self) -> Result<Vec<Attempt>, Error> {
        self.check_length()?;
        let read = |line: &Line| {
            let attempt = Attempt::parse(line.value).filter(|_| line.key == Some("attempt"));
            let why = || msg!("record-bad-attempt", text = Arg::typed(line.value));
            attempt.ok_or_else(|| Error::at_line(line.number, why()))
        };
        let (versions, rest): (Vec<&Line>, Vec<_>) =
            self.lines.iter().partition(|it| it.key == Some("ludoteca"));
        versions.iter().try_for_each(|it| it.check_version())?;
        rest.into_iter().map(read).collect()
    }
}
