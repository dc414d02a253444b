//! The journal of a run: its plan, then its results in order, a line of JSON for each batch.
//!
//! Resuming reads one back, and merging reads one for each shard. A batch is one write, and a line
//! that a kill cut short is dropped.

use std::collections::{BTreeMap, VecDeque};
use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use ludoteca_core::Seed;
use ludoteca_table::printable;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::results::{Code, Details, Unit};
use crate::{Error, Plan, Results, Shard, VERSION};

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
    /// By place in `results`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    details: BTreeMap<usize, Box<Details>>,
    /// The length of the records file with these games in it.
    saved: u64,
}

fn refusal(path: &Path, why: &str) -> Error {
    Error::Input(format!("{} {why}", printable(&path.display().to_string())))
}

/// Reads a journal's units in order.
struct Reader {
    path: PathBuf,
    input: BufReader<File>,
    /// The lines read, and their bytes.
    lines: u64,
    length: u64,
    pending: VecDeque<Unit>,
    saved: u64,
}

impl Reader {
    fn open(path: &Path, file: File) -> Result<(Reader, Header), Error> {
        let (input, pending) = (BufReader::new(file), VecDeque::new());
        let mut reader =
            Reader { path: path.to_owned(), input, lines: 0, length: 0, pending, saved: 0 };
        let header = reader.line::<Header>().ok().flatten();
        let header = header.filter(|header| header.shard.is_valid() && header.plan.check().is_ok());
        match header {
            Some(header) if header.ludoteca_journal == FORMAT => Ok((reader, header)),
            _ => Err(refusal(path, "is not the journal of a run that this release can read")),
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
        refusal(&self.path, &format!("is damaged on line {}", self.lines))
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

/// A journal that is open for writing, and locked.
pub struct Journal {
    path: PathBuf,
    file: File,
    /// What is in it, when a run is resumed.
    earlier: Option<(Reader, Header)>,
    holds_another_run: bool,
}

impl Journal {
    /// Opens the file, or makes it. With `resume` the run goes on from what is in it; without, the
    /// run replaces it once it begins.
    pub fn open(path: &Path, resume: bool) -> Result<Journal, Error> {
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = opened.map_err(Error::file(path))?;
        // A file system that has no locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(refusal(path, "is in use by another run"));
        }
        let mut earlier = None;
        if file.metadata().map_err(Error::file(path))?.len() > 0 {
            // Read even when it is to be replaced, so that no other kind of file is.
            earlier = Some(Reader::open(path, file.try_clone().map_err(Error::file(path))?)?);
        }
        let holds_another_run = earlier.is_some();
        Ok(Journal {
            path: path.to_owned(),
            file,
            holds_another_run,
            earlier: earlier.filter(|_| resume),
        })
    }

    /// The seed of the run that is being resumed, if there is one.
    pub fn earlier_seed(&self) -> Option<Seed> {
        self.earlier.as_ref().map(|(_, header)| header.plan.seed)
    }

    /// Whether it holds an earlier run that this one has neither resumed nor replaced.
    pub fn holds_another_run(&self) -> bool {
        self.holds_another_run
    }

    /// Deletes the file, unless it holds an earlier run that this one never replaced.
    pub fn discard(self) {
        drop(self.file);
        if !self.holds_another_run {
            // One that is left behind only takes a little room.
            let _ = std::fs::remove_file(self.path);
        }
    }

    /// Counts what is in the journal into `results`, or starts it anew. Returns how much of the
    /// records file goes with it.
    pub(crate) fn begin(
        &mut self,
        results: &mut Results,
        keeps_records: bool,
    ) -> Result<u64, Error> {
        let Some((mut reader, header)) = self.earlier.take() else {
            self.holds_another_run = false;
            self.cut(0)?;
            self.write(&Header {
                ludoteca_journal: FORMAT,
                version: VERSION.to_owned(),
                command: results.command.clone(),
                shard: results.shard,
                keeps_records,
                plan: results.plan.clone(),
            })?;
            return Ok(0);
        };
        let is_same = (&header.plan, header.shard) == (&results.plan, results.shard);
        if !is_same || header.keeps_records != keeps_records || header.version != VERSION {
            let (command, version) = (printable(&header.command), printable(&header.version));
            return Err(refusal(
                &self.path,
                &format!("is of another run: {command} (version {version})"),
            ));
        }
        (results.command, self.holds_another_run) = (header.command, false);
        while !results.is_finished()
            && let Some(unit) = reader.unit(results.plan.players.len())?
        {
            results.add(&unit);
        }
        self.cut(reader.length)?;
        Ok(reader.saved)
    }

    pub(crate) fn append(&mut self, units: Vec<Unit>, saved: u64) -> Result<(), Error> {
        let results =
            units.iter().filter_map(|unit| char::from_digit(unit.code.0.into(), 16)).collect();
        let details =
            units.into_iter().enumerate().filter_map(|(at, unit)| Some((at, unit.details?)));
        let details =
            details.filter(|(_, kept)| !kept.prints.is_empty() || !kept.forfeits.is_empty());
        self.write(&Batch { results, details: details.collect(), saved })
    }

    fn cut(&mut self, length: u64) -> Result<(), Error> {
        let cut = self.file.set_len(length).and_then(|()| self.file.seek(SeekFrom::End(0)));
        cut.map(drop).map_err(Error::file(&self.path))
    }

    fn write(&mut self, line: &impl Serialize) -> Result<(), Error> {
        let line = serde_json::to_string(line).expect("plain data") + "\n";
        self.file.write_all(line.as_bytes()).map_err(Error::file(&self.path))
    }
}

/// The results of the whole run, from the journal of each of its shards in any order.
pub fn merge(paths: &[PathBuf]) -> Result<Results, Error> {
    let open = |path: &PathBuf| match File::open(path) {
        Ok(file) => Reader::open(path, file),
        Err(cause) => Err(refusal(path, &format!("cannot be read: {cause}"))),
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
            return Err(refusal(
                &reader.path,
                &format!("is not of the same run as {}", first.path.display()),
            ));
        }
        if shards[..place].iter().any(|(_, earlier)| earlier.shard == header.shard) {
            return Err(refusal(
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
            refusal(&reader.path, "is not finished: run its command again with --resume")
        })?);
    }
    Ok(results)
}
