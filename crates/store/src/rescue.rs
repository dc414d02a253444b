//! Games that are still unsaved when the program must end.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ludoteca_table::{Language, say};

use crate::{Error, History, Save, lock};

/// Games that the history would not take, and where they are now.
#[derive(Debug)]
pub struct Rescue {
    why: Error,
    count: usize,
    records: String,
    /// The file that holds the records, if one could be written.
    pub file: Option<PathBuf>,
}

impl History {
    /// Like [`History::another`], for a signal handler: it may last as long as the program without
    /// keeping the file open.
    pub fn rescuer(&self) -> History {
        History::sharing(self.shared.clone())
    }

    /// Tries once more to store the games whose saves have failed. If that fails too, it writes their
    /// records to a new file beside the history or, failing that, leaves them to be printed.
    pub fn rescue(&mut self) -> Option<Rescue> {
        let shared = self.shared.clone();
        let mut unsaved = lock(&shared.unsaved);
        if unsaved.is_empty() {
            return None;
        }
        let why = self.write_saves(&mut unsaved).err()?;
        let records: Vec<String> = unsaved.drain(..).filter_map(unsaved_record).collect();
        let (count, records) = (records.len(), records.join("\n"));
        let folder = shared.path.as_deref().and_then(Path::parent);
        (count > 0).then(|| {
            let file = folder.and_then(|folder| write_new_file(folder, &records).ok());
            Rescue { why, count, records, file }
        })
    }
}

/// The game's record, unless it is stored as it stands. It keeps its UUID, so that importing it brings
/// the stored game up to date.
fn unsaved_record(save: Save) -> Option<String> {
    let (game, stored) = (save.snapshot?, save.slot.stored());
    let has_changed = stored.is_none_or(|stored| stored.digest != game.digest());
    has_changed.then(|| game.text(stored.map(|stored| stored.uuid)))
}

/// The file is for its owner's eyes alone, as every temporary file is.
fn write_new_file(folder: &Path, text: &str) -> io::Result<PathBuf> {
    let mut file =
        tempfile::Builder::new().prefix("unsaved-").suffix(".txt").tempfile_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file.keep()?.1)
}

impl Rescue {
    /// What to tell the player, followed by the records if no file holds them.
    pub fn report(&self, language: Language) -> String {
        let what =
            say!(language, "history-not-saved", count = self.count, why = self.why.message());
        let remedy = match &self.file {
            Some(path) => say!(language, "history-rescued", path = path.display().to_string()),
            None => say!(language, "history-rescued-below") + "\n\n" + &self.records,
        };
        what + "\n" + &remedy
    }
}
