//! Writing the site into a folder, without touching anything else that is there.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::Files;
use crate::site::{TOP_FILES, VERSIONS};

/// Refuses a folder in which the site would replace files that are not from an earlier build.
pub fn check(folder: &Path) -> anyhow::Result<()> {
    let worker = fs::read_to_string(folder.join("service-worker.js")).unwrap_or_default();
    let is_earlier_build = worker.starts_with("// Ludoteca's service worker");
    for name in TOP_FILES.into_iter().chain([VERSIONS]) {
        let path = folder.join(name);
        ensure!(
            is_earlier_build || !path.exists(),
            "{} is not from an earlier build of the site; choose another folder",
            path.display()
        );
    }
    Ok(())
}

pub fn write(folder: &Path, files: &Files) -> anyhow::Result<()> {
    let versions = folder.join(VERSIONS);
    if versions.exists() {
        fs::remove_dir_all(&versions)
            .with_context(|| format!("cannot replace {}", versions.display()))?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
