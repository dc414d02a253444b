//! A long job in parts, each of which is kept in a file once it is done.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use crate::work::{parallel_map, progress};

#[derive(Args)]
pub struct Checkpoints {
    /// Keeps a file for each of O's first moves, so that the same command goes on after a kill
    #[arg(long)]
    folder: PathBuf,
    /// The threads to work on, which do not change the result
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

impl Checkpoints {
    /// The text of each part: from its file, or else from `work`, which is given the part's index.
    pub fn run<T>(
        &self,
        names: &[String],
        state: impl Fn() -> T + Sync,
        work: impl Fn(&mut T, usize) -> anyhow::Result<String> + Sync,
    ) -> anyhow::Result<Vec<String>> {
        let unwritable = || format!("cannot write in {}", self.folder.display());
        fs::create_dir_all(&self.folder).with_context(unwritable)?;
        let part = |state: &mut T, index: u64| {
            let path = self.folder.join(&names[index as usize]);
            if path.exists() {
                return fs::read_to_string(&path)
                    .with_context(|| format!("cannot read {}", path.display()));
            }
            let text = work(state, index as usize)?;
            let file = tempfile::NamedTempFile::new_in(&self.folder).with_context(unwritable)?;
            fs::write(&file, &text).with_context(unwritable)?;
            file.persist(path).with_context(unwritable)?;
            Ok(text)
        };
        let count = names.len() as u64;
        let bar = progress("First moves", count);
        parallel_map((&bar, count, self.threads.into()), state, part).into_iter().collect()
    }
}
