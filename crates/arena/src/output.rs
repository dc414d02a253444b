//! The files that a command writes. All are opened, locked and checked before any is changed, so a
//! command that is refused leaves everything as it was.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::Error;

/// The bytes at each end of a file by which its kind is recognised: more than any line of a log.
const SAMPLE: u64 = 1 << 18;
const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";

/// Opens the outputs of one command, and sees that no file serves two purposes under any of its names.
pub struct Outputs {
    /// The regular files that the command uses so far.
    used: Vec<Handle>,
}

impl Outputs {
    /// The outputs of a command that already uses the files at `paths`, such as its inputs.
    pub fn besides(paths: impl IntoIterator<Item = PathBuf>) -> Outputs {
        let files = paths.into_iter().filter(|path| path.is_file());
        Outputs { used: files.filter_map(|path| Handle::from_path(path).ok()).collect() }
    }

    /// Opens and locks the file at `path`, and leaves its content as it is.
    pub fn open(&mut self, path: &Path) -> Result<OutputFile, Error> {
        let (failed, before) = (Error::file(path), fs::metadata(path));
        let mut output =
            OutputFile { path: path.to_owned(), file: None, is_regular: false, is_spare: false };
        if before.as_ref().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
            return Ok(output);
        }
        if path.is_dir() {
            return Err(Error::refused(path, "is a folder; name a file"));
        }
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = opened.map_err(&failed)?;
        let handle = file.try_clone().and_then(Handle::from_file).map_err(&failed)?;
        if self.used.contains(&handle) {
            let why = "is named for two purposes, and one would overwrite the other";
            return Err(Error::refused(path, why));
        }
        let mut start = [0; SQLITE_HEADER.len()];
        if (&file).read_exact(&mut start).is_ok() && start == *SQLITE_HEADER {
            return Err(Error::refused(
                path,
                "is a database, such as the history, and is never replaced",
            ));
        }
        (&file).rewind().map_err(&failed)?;
        // A file system that has no locks is no reason to refuse. A file that is no longer at its
        // path was deleted, a moment ago, by the run that held the lock.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock))
            || !Handle::from_path(path).is_ok_and(|now| now == handle)
        {
            return Err(Error::InUse(path.to_owned()));
        }
        self.used.push(handle);
        (output.file, output.is_regular, output.is_spare) = (Some(file), true, before.is_err());
        Ok(output)
    }
}

/// A file that this process alone may write, or a pipe or a device.
///
/// The lock is the operating system's, so it ends with the process. A file that was created and
/// never written is deleted when this is dropped.
pub struct OutputFile {
    path: PathBuf,
    /// A pipe or a device is opened only by [`OutputFile::truncate`], since that waits for a reader.
    file: Option<File>,
    is_regular: bool,
    /// Whether to delete it when this is dropped.
    is_spare: bool,
}

impl OutputFile {
    /// Its path, as given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The bytes in it. A pipe or a device has none.
    pub fn size(&self) -> Result<u64, Error> {
        let size = self.regular().map_or(Ok(0), |file| file.metadata().map(|it| it.len()));
        size.map_err(Error::file(&self.path))
    }

    /// Refuses a file that has anything in it.
    pub fn require_empty(&self) -> Result<(), Error> {
        if self.size()? == 0 { Ok(()) } else { Err(Error::Exists(self.path.clone())) }
    }

    /// Refuses a file that has anything in it, unless `is_ours` accepts how it begins and ends.
    pub fn require_ours(&self, is_ours: impl FnOnce(&str, &str) -> bool) -> Result<(), Error> {
        let Some(mut file) = self.regular() else { return Ok(()) };
        let mut text_at = |offset| {
            let mut bytes = Vec::new();
            file.seek(SeekFrom::Start(offset))
                .and_then(|_| file.take(SAMPLE).read_to_end(&mut bytes))
                .map_err(Error::file(&self.path))?;
            Ok::<_, Error>(String::from_utf8_lossy(&bytes).into_owned())
        };
        let (head, tail) = (text_at(0)?, text_at(self.size()?.saturating_sub(SAMPLE))?);
        if is_ours(&head, &tail) { Ok(()) } else { self.require_empty() }
    }

    /// Keeps only the first `length` bytes, after which [`OutputFile::append`] writes.
    pub fn truncate(&mut self, length: u64) -> Result<(), Error> {
        let done = match &mut self.file {
            Some(_) if !self.is_regular => Ok(()),
            Some(file) => file.set_len(length).and_then(|()| file.seek(SeekFrom::End(0))).map(drop),
            unopened => {
                File::options().write(true).open(&self.path).map(|file| *unopened = Some(file))
            }
        };
        self.is_spare = false;
        done.map_err(Error::file(&self.path))
    }

    /// Adds to the file. [`OutputFile::truncate`] must come first.
    pub fn append(&self, bytes: &[u8]) -> Result<(), Error> {
        let file = self.file.as_ref().ok_or(io::ErrorKind::NotConnected.into());
        file.and_then(|mut file| file.write_all(bytes)).map_err(Error::file(&self.path))
    }

    /// Makes `bytes` its whole content.
    pub fn replace(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.truncate(0).and_then(|()| self.append(bytes))
    }

    /// The open file, unless this is a pipe or a device.
    pub(crate) fn regular(&self) -> Option<&File> {
        self.file.as_ref().filter(|_| self.is_regular)
    }

    /// Deletes it, unless it is a pipe or a device.
    pub(crate) fn delete(mut self) {
        self.is_spare = self.is_regular;
    }
}

impl Drop for OutputFile {
    fn drop(&mut self) {
        if self.is_spare {
            // One that is left behind only takes a little room.
            let _ = fs::canonicalize(&self.path).and_then(fs::remove_file);
        }
        // Closing would not release the lock while a copy of the descriptor is open.
        let _ = self.regular().map(File::unlock);
    }
}
