//! The journal of a run: its plan, then its results in order, a line of JSON for each batch.
//!
//! Resuming reads one back, and merging reads one for each shard. A batch is one write, and a line
//! that a kill cut short is dropped.

use std::collections::{BTreeMap, VecDeque};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use ludoteca_core::Seed;
use ludoteca_table::printable;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::records::Saved;
use crate::results::{Code, Details, Unit};
use crate::{Error, OutputFile, Plan, Results, Shard, VERSION};

const FORMAT: u32 = 1;
/// The longest line: a header with the largest file of openings in it.
const MAX_LINE: u64 = 100_000_000;

#[derive(Serialize, Deserialize)]
struct Header {
    ludoteca_journal: u32,
    version: String,
    command: String,
    shard: Shard,
    keeps_records: bool,
    plan: Plan,
}

#[derive(Serialize, Deserialize)]
struct Batch {
    /// A hexadecimal digit for each unit.
    results: String,
    /// Keyed by the unit's index in `results`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    details: BTreeMap<usize, Box<Details>>,
    /// The state of the records file after these games were written.
    #[serde(flatten)]
    saved: Saved,
}

/// Reads a journal's units in order.
struct Reader {
    path: PathBuf,
    input: BufReader<File>,
    /// The lines read, and their bytes.
    lines: u64,
    length: u64,
    pending: VecDeque<Unit>,
    saved: Saved,
}

impl Reader {
    fn open(path: &Path, file: File) -> Result<(Reader, Header), Error> {
        let (input, pending) = (BufReader::new(file), VecDeque::new());
        let mut reader = Reader {
            path: path.to_owned(),
            input,
            lines: 0,
            length: 0,
            pending,
            saved: Saved::default(),
        };
        let header = reader.line::<Header>().ok().flatten();
        let header = header.filter(|header| header.shard.is_valid() && header.plan.check().is_ok());
        match header {
            Some(header) if header.ludoteca_journal == FORMAT => Ok((reader, header)),
            _ => {
                Err(Error::refused(path, "is not the journal of a run that this release can read"))
            }
        }
    }

    /// The next whole line that is not blank.
    fn line<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Error> {
        loop {
            let mut bytes = Vec::new();
            let read = (&mut self.input).take(MAX_LINE).read_until(b'\n', &mut bytes);
            read.map_err(Error::file(&self.path))?;
            if bytes.last() != Some(&b'\n') {
                return Ok(None);
            }
            self.lines += 1;
            self.length += bytes.len() as u64;
            if !bytes.trim_ascii().is_empty() {
                return serde_json::from_slice(&bytes).map_err(|_| self.damaged());
            }
        }
    }

    fn damaged(&self) -> Error {
        Error::refused(&self.path, &format!("is damaged on line {}", self.lines))
    }

    /// The next unit of a run with so many `players`.
    fn unit(&mut self, players: usize) -> Result<Option<Unit>, Error> {
        while self.pending.is_empty() {
            let Some(mut batch) = self.line::<Batch>()? else { return Ok(None) };
            let mut forfeits = batch.details.values().flat_map(|details| &details.forfeits);
            if forfeits.any(|forfeit| forfeit.player >= players) {
                return Err(self.damaged());
            }
            for (place, digit) in batch.results.chars().enumerate() {
                let code = Code(digit.to_digit(16).ok_or_else(|| self.damaged())? as u8);
                self.pending.push_back(Unit { code, details: batch.details.remove(&place) });
            }
            self.saved = batch.saved;
        }
        Ok(self.pending.pop_front())
    }
}

/// A journal that is open for writing.
pub struct Journal {
    file: OutputFile,
    /// What is in it, when a run is resumed.
    earlier: Option<(Reader, Header)>,
    /// Whether the run has started it anew or resumed it.
    has_begun: bool,
}

impl Journal {
    /// A journal that replaces whatever is in `file`, once the run begins.
    pub fn new(file: OutputFile) -> Journal {
        Journal { file, earlier: None, has_begun: false }
    }

    /// A journal from which the run goes on, or a new one if `file` is empty.
    pub fn resume(file: OutputFile) -> Result<Journal, Error> {
        let earlier = match file.regular() {
            Some(regular) if file.size()? > 0 => {
                let input = regular.try_clone().map_err(Error::file(file.path()))?;
                Some(Reader::open(file.path(), input)?)
            }
            _ => None,
        };
        Ok(Journal { earlier, ..Journal::new(file) })
    }

    /// The seed of the run that is being resumed, if there is one.
    pub fn earlier_seed(&self) -> Option<Seed> {
        self.earlier.as_ref().map(|(_, header)| header.plan.seed)
    }

    /// The version of the program that began the run that is being resumed, if there is one.
    pub fn earlier_version(&self) -> Option<&str> {
        self.earlier.as_ref().map(|(_, header)| header.version.as_str())
    }

    /// Whether it can be read back, as a pipe or a device cannot.
    pub fn can_resume(&self) -> bool {
        self.file.regular().is_some()
    }

    /// Deletes the file, unless the run never began and so what it holds is not this run's.
    pub fn discard(self) {
        if self.has_begun {
            self.file.delete();
        }
    }

    /// Starts the journal anew or, when a run is resumed, counts what is in it into `results` and
    /// returns the part of the records file that goes with it.
    pub(crate) fn begin(
        &mut self,
        results: &mut Results,
        keeps_records: bool,
    ) -> Result<Option<Saved>, Error> {
        let Some((mut reader, header)) = self.earlier.take() else {
            self.file.truncate(0)?;
            self.has_begun = true;
            self.write(&Header {
                ludoteca_journal: FORMAT,
                version: VERSION.to_owned(),
                command: results.command.clone(),
                shard: results.shard,
                keeps_records,
                plan: results.plan.clone(),
            })?;
            return Ok(None);
        };
        let is_same = (&header.plan, header.shard) == (&results.plan, results.shard);
        if !is_same || header.keeps_records != keeps_records {
            let (command, version) = (printable(&header.command), printable(&header.version));
            return Err(Error::refused(
                self.file.path(),
                &format!("is of another run: {command} (version {version})"),
            ));
        }
        results.command = header.command;
        while !results.is_finished()
            && let Some(unit) = reader.unit(results.plan.players.len())?
        {
            results.add(&unit);
        }
        self.file.truncate(reader.length)?;
        self.has_begun = true;
        Ok(Some(reader.saved))
    }

    pub(crate) fn append(&mut self, units: Vec<Unit>, saved: Saved) -> Result<(), Error> {
        let results =
            units.iter().filter_map(|unit| char::from_digit(unit.code.0.into(), 16)).collect();
        let details =
            units.into_iter().enumerate().filter_map(|(at, unit)| Some((at, unit.details?)));
        let details =
            details.filter(|(_, kept)| !kept.game_hashes.is_empty() || !kept.forfeits.is_empty());
        self.write(&Batch { results, details: details.collect(), saved })
    }

    fn write(&mut self, line: &impl Serialize) -> Result<(), Error> {
        let line = serde_json::to_string(line).expect("plain data") + "\n";
        self.file.append(line.as_bytes())
    }
}

/// The results of the whole run, from the journal of each of its shards in any order.
pub fn merge(paths: &[PathBuf]) -> Result<Results, Error> {
    let open = |path: &PathBuf| match File::open(path) {
        Ok(file) => Reader::open(path, file),
        Err(cause) => Err(Error::refused(path, &format!("cannot be read: {cause}"))),
    };
    let mut shards = paths.iter().map(open).collect::<Result<Vec<_>, _>>()?;
    shards.sort_by_key(|(_, header)| header.shard.number);
    let Some((first, model)) = shards.first() else {
        return Err(Error::Input("there is no journal to merge".into()));
    };
    let count = model.shard.count;
    for (place, (reader, header)) in shards.iter().enumerate() {
        if (&header.plan, &header.version, header.shard.count)
            != (&model.plan, &model.version, count)
        {
            return Err(Error::refused(
                &reader.path,
                &format!("is not of the same run as {}", first.path.display()),
            ));
        }
        if shards[..place].iter().any(|(_, earlier)| earlier.shard == header.shard) {
            return Err(Error::refused(
                &reader.path,
                &format!("holds shard {} a second time", header.shard),
            ));
        }
    }
    if let Some(number) =
        (1..=count).find(|&n| shards.iter().all(|(_, header)| header.shard.number != n))
    {
        return Err(Error::Input(format!("the journal of shard {number}/{count} is missing")));
    }

    let mut results = Results::new(model.plan.clone(), Shard::WHOLE, model.command.clone());
    while !results.is_finished() {
        let (reader, _) = &mut shards[(results.done % count) as usize];
        let unit = reader.unit(results.plan.players.len())?;
        results.add(&unit.ok_or_else(|| {
            Error::refused(&reader.path, "is not finished: run its command again with --resume")
        })?);
    }
    Ok(results)
}
