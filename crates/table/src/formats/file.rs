//! A user's file of games, in whatever format.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use ludoteca_core::formats::FilePart;
use ludoteca_core::{Arg, Message, Spec, msg};

use super::decode::{decode, decode_part};
use super::recognise::{Contents, format_begun_by, recognise};
use super::replay::replay;
use super::warnings::Warnings;
use crate::files::read_bytes;
use crate::record::{RecordText, record_texts};
use crate::{Attempt, Error, Table, catalog};

/// What the user says of a file, in place of what it says itself.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    rules: Option<Spec>,
    encoding: Option<&'static Encoding>,
}

impl ReadOptions {
    /// `game` is a spec, and `encoding` a label from the WHATWG Encoding Standard.
    pub fn new(game: Option<&str>, encoding: Option<&str>) -> Result<ReadOptions, Error> {
        let labelled = |label: &str| {
            let unknown = || msg!("file-encoding-unknown", text = Arg::typed(label));
            Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown)
        };
        Ok(ReadOptions {
            rules: game.map(catalog::canonical_spec).transpose()?,
            encoding: encoding.map(labelled).transpose()?,
        })
    }
}

/// A file of games. Its errors and warnings name their lines, and its path if it has one.
pub struct GameFile {
    path: Option<PathBuf>,
    rules: Option<Spec>,
    text: String,
    contents: Contents,
    /// Whether it has no lines for a message to name.
    is_binary: bool,
    warnings: Warnings,
    /// The learners' attempts that stand among the games that have been taken so far.
    pub attempts: Vec<Attempt>,
}

/// A part of a file that has yet to be replayed.
enum Part<'a> {
    Record(RecordText<'a>),
    Other(&'a FilePart),
}

impl GameFile {
    /// The largest file, in megabytes.
    pub const MAX_MB: u64 = 150;

    /// Reads a file.
    pub fn open(path: &Path, options: &ReadOptions) -> Result<GameFile, Error> {
        let bytes = read_bytes(path, GameFile::MAX_MB)?;
        Ok(GameFile { path: Some(path.to_owned()), ..GameFile::new(&bytes, options) })
    }

    /// Tells the format from the contents. If there is none, that is the one item of its games.
    pub fn new(bytes: &[u8], options: &ReadOptions) -> GameFile {
        let mut warnings = Warnings::default();
        let text = decode(bytes, options.encoding, &mut warnings);
        let mut inner_warnings = Warnings::default();
        let mut decode = |part: &[u8]| decode_part(part, options.encoding, &mut inner_warnings);
        let contents = recognise(bytes, &text, options.rules.as_ref(), &mut decode);
        if let Contents::Whole(FilePart::Game(game)) = &contents
            && !game.as_ref().is_err_and(|why| why.id() == "file-no-game")
        {
            // The file is binary, so only the texts inside it had to decode.
            warnings = inner_warnings;
        }
        let is_binary = matches!(contents, Contents::Whole(_));
        GameFile {
            is_binary,
            path: None,
            rules: options.rules.clone(),
            text,
            contents,
            warnings,
            attempts: Vec::new(),
        }
    }

    /// Each game, replayed, or why it cannot be. There is at least one item, or else an attempt.
    pub fn games(&mut self) -> impl Iterator<Item = Result<Table, Error>> {
        let GameFile { path, rules, text, contents, is_binary, warnings, attempts } = self;
        let (text, mut lines) = (text.as_str(), None);
        let mut skip = move |number: usize, warnings: &mut Warnings| {
            let lines: &Vec<&str> = lines.get_or_insert_with(|| text.lines().collect());
            let line = lines[number - 1].trim();
            let Some(format) = format_begun_by(line) else {
                warnings.add(msg!("file-line-skipped", text = Arg::typed(line)), number);
                return None;
            };
            Some(Err(Error::at_line(number, msg!("file-mixed-formats", format = format))))
        };
        let game = move |part| match part {
            Part::Record(RecordText::Title(line)) | Part::Other(&FilePart::Skipped(line)) => {
                skip(line, warnings)
            }
            Part::Record(RecordText::Record(lines)) => {
                Some(lines.replay(rules.as_ref(), |why, line| warnings.add(why, line)))
            }
            Part::Record(RecordText::Attempts(lines)) => {
                lines.attempts().map(|read| attempts.extend(read)).err().map(Err)
            }
            Part::Other(FilePart::Game(Ok(sheet))) => Some(replay(sheet, warnings)),
            Part::Other(FilePart::Game(Err(why))) => Some(Err(Error(why.clone()))),
        };
        let locate = |Error(why): Error| {
            let without_line = why.cause().filter(|_| *is_binary && why.id() == "at-line").cloned();
            located(Error(without_line.unwrap_or(why)), path)
        };
        parts(text, contents).filter_map(game).map(move |game| game.map_err(locate))
    }

    /// The first game, with a warning if there are more.
    pub fn first_game(&mut self) -> Result<Table, Error> {
        let is_game = |part: &Part| {
            matches!(part, Part::Record(RecordText::Record(_)) | Part::Other(FilePart::Game(_)))
        };
        match parts(&self.text, &self.contents).filter(is_game).count() {
            // What follows the one game may still be worth a warning, or be an error.
            1 => self.games().collect::<Result<Vec<_>, _>>().map(|mut games| games.remove(0)),
            count => {
                self.warnings.add(msg!("file-first-of-many", count = count), 1);
                self.games().next().unwrap_or_else(|| Err(msg!("record-no-game").into()))
            }
        }
    }

    /// What was left out or assumed in the games that have been taken so far.
    pub fn warnings(&self) -> Vec<Message> {
        self.warnings
            .messages(!self.is_binary)
            .into_iter()
            .map(|why| located(Error(why), &self.path).0)
            .collect()
    }
}

fn parts<'a>(text: &'a str, contents: &'a Contents) -> Box<dyn Iterator<Item = Part<'a>> + 'a> {
    match contents {
        Contents::Records => Box::new(record_texts(text).map(Part::Record)),
        Contents::Text(parts) => Box::new(parts.iter().map(Part::Other)),
        Contents::Whole(part) => Box::new([Part::Other(part)].into_iter()),
    }
}

fn located(error: Error, path: &Option<PathBuf>) -> Error {
    match path {
        Some(path) => error.in_file(path),
        None => error,
    }
}
