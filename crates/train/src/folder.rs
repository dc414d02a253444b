//! The folder of a run, `--dir`. It belongs to one command, and to one process at a time.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use ludoteca_arena::{OutputFile, Outputs};
use ludoteca_search::Weights;
use ludoteca_table::Error;
use tempfile::NamedTempFile;

const LOCK_FILE: &str = "ludoteca-train.lock";
/// The weights files of all the trainers.
const WEIGHTS_FILES: [&str; 3] = ["network.safetensors", "tables.safetensors", "guess.safetensors"];

/// What one round of a run leaves in its folder.
pub struct Round {
    /// The command of a run that ends with this round, as its weights record it.
    pub recipe: String,
    /// The name of the file that holds the round's games or samples, if they are stored.
    pub data_file: Option<String>,
}

/// A folder that no other run can use until this is dropped.
pub struct RunFolder {
    path: PathBuf,
    _lock: OutputFile,
}

impl RunFolder {
    /// Creates and locks the folder for a run of these `rounds`, whose weights are of `kind`. It is
    /// an error if another run is using the folder, or has left weights or data in it.
    pub fn open(path: &Path, kind: &str, rounds: &[Round]) -> anyhow::Result<RunFolder> {
        fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))?;
        let lock =
            Outputs::besides([]).open(&path.join(LOCK_FILE)).map_err(|error| match error {
                ludoteca_arena::Error::InUse(_) => ludoteca_arena::Error::InUse(path.to_owned()),
                other => other,
            })?;
        let folder = RunFolder { path: path.to_owned(), _lock: lock };
        let names = folder.names().with_context(|| format!("cannot read {}", path.display()))?;

        let weights = names.iter().filter(|name| WEIGHTS_FILES.contains(&name.as_str()));
        let weights: Vec<_> = weights
            .map(|name| Ok((name, folder.round_of(name, kind, rounds)?)))
            .collect::<anyhow::Result<_>>()?;
        let is_ours = |name| rounds.iter().any(|round| round.data_file.as_ref() == Some(name));
        if let Some(name) = names.iter().find(|&name| is_data_file(name) && !is_ours(name)) {
            bail!("{} is from another run: choose another --dir", folder.file(name).display());
        }
        // Weights of an earlier round may be the result of a finished run that this one extends.
        for (name, round) in weights.into_iter().filter(|&(_, round)| round < rounds.len()) {
            folder.keep_copy(name, round)?;
        }
        Ok(folder)
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.file(name).exists()
    }

    pub fn read(&self, name: &str) -> anyhow::Result<Vec<u8>> {
        let path = self.file(name);
        fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    /// Replaces a file atomically, so that a kill leaves either the old one or the new one.
    pub fn save(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        let path = self.file(name);
        let temporary = path.with_added_extension("part");
        let written = fs::write(&temporary, bytes).and_then(|()| fs::rename(&temporary, &path));
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    fn names(&self) -> std::io::Result<Vec<String>> {
        let entries = fs::read_dir(&self.path)?;
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    /// The round, from 1, that wrote the weights file `name`. It is an error if none did.
    fn round_of(&self, name: &str, kind: &str, rounds: &[Round]) -> anyhow::Result<usize> {
        let path = self.file(name);
        let path = path.display();
        let recipe = match Weights::read(&self.read(name)?, kind) {
            Ok(weights) => weights.recipe,
            Err(why) => bail!("{path} is not from this run ({}): choose another --dir", Error(why)),
        };
        let Some(index) = rounds.iter().position(|round| round.recipe == recipe) else {
            bail!("{path} is from `{recipe}`: choose another --dir");
        };
        // Such weights are a copy. The run would start again, and replace them with its first.
        let mut data_files = rounds[..=index].iter().filter_map(|round| round.data_file.as_ref());
        if let Some(missing) = data_files.find(|name| !self.has(name)) {
            bail!("cannot go on from {path} without {missing}: choose another --dir");
        }
        Ok(index + 1)
    }

    /// Copies `NAME.safetensors` to `NAME-round-N.safetensors`, unless that copy exists. If the
    /// name is taken by a different file, a number is added to it.
    fn keep_copy(&self, name: &str, round: usize) -> anyhow::Result<()> {
        let bytes = self.read(name)?;
        let stem = format!("{}-round-{round}", name.trim_end_matches(".safetensors"));
        let (mut copy, mut number) = (format!("{stem}.safetensors"), 1);
        while self.has(&copy) {
            if self.read(&copy)? == bytes {
                return Ok(());
            }
            number += 1;
            copy = format!("{stem}-{number}.safetensors");
        }
        self.save(&copy, &bytes)
    }
}

/// Checks that [`save_new`] could make this file, so that long work is not lost at its end.
pub fn check_new(path: &Path) -> anyhow::Result<()> {
    ensure!(!path.exists(), "{} exists: choose another name", path.display());
    temporary_beside(path).map(drop).with_context(|| format!("cannot write {}", path.display()))
}

/// Makes a file that does not exist yet. A kill leaves either all of it or none.
pub fn save_new(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || -> std::io::Result<()> {
        let mut file = temporary_beside(path)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// It has the permissions of an ordinary new file, which a temporary one would not.
fn temporary_beside(path: &Path) -> std::io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().suffix(".part").make_in(folder, |path| fs::File::create_new(path))
}

/// Whether `name` is that of a round's data: `games-ROUND-HASH` or `lessons-SEED-GAMES,GAMES`.
fn is_data_file(name: &str) -> bool {
    let rest = name.strip_prefix("games-").or_else(|| name.strip_prefix("lessons-"));
    rest.and_then(|rest| rest.split_once('-')).is_some_and(|(number, tail)| {
        number.parse::<u64>().is_ok() && tail.chars().all(|c| c.is_ascii_hexdigit() || c == ',')
    })
}
