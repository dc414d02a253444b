//! Keeping the history from the machine's other users: it holds hidden cards and the owner's link.
//!
//! On Windows the data folder is in the user's profile, which is private already.

use std::fs::File;
use std::io::{self, ErrorKind};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::schema::beside;

/// Makes a folder, and any above it that are missing, for its owner alone.
#[cfg(not(target_arch = "wasm32"))]
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

/// Makes an empty file for its owner alone, unless there is one. SQLite gives its other files the same mode.
pub fn create_file(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    // An existing file is not opened: to close it would drop SQLite's locks in this program.
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Copies a database, and its write-ahead log if it has one, into a temporary folder.
pub fn copy_database(path: &Path) -> io::Result<(PathBuf, TempDir)> {
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("history.sqlite");
    for suffix in ["", "-wal"].into_iter().filter(|suffix| beside(path, suffix).exists()) {
        create_file(&beside(&copy, suffix))?;
        let mut target = File::options().write(true).open(beside(&copy, suffix))?;
        io::copy(&mut File::open(beside(path, suffix))?, &mut target)?;
    }
    Ok((copy, folder))
}

/// Takes other users' rights to a file away, where that can be done.
#[cfg(unix)]
pub fn restrict(path: &Path) {
    let mode = path.metadata().map_or(0, |file| file.permissions().mode());
    if mode & 0o077 != 0 {
        let _ = std::fs::set_permissions(path, PermissionsExt::from_mode(mode & 0o700));
    }
}

#[cfg(windows)]
pub fn restrict(_: &Path) {}
