//! A run never replaces the files of another, and never shares its folder.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

const BRISCA: &str = "brisca --deals 1000 --widths 8";
const GOMOKU: &str = "gomoku --nodes 300 --games 100";
const LASCA: &str = "lasca --nodes 300 --games 100";
const MINES: &str = "mines --games 100";

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludoteca-train"));
    command.args(line.split(' ')).arg("--dir").arg(folder);
    command
}

fn train(folder: &Path, line: &str) {
    let ran = command(folder, line).output().unwrap();
    assert!(ran.status.success(), "{line}: {ran:?}");
}

fn contents(folder: &Path) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}

/// Asserts that the command fails with this message, and changes nothing in the folder.
fn assert_refused(folder: &Path, line: &str, why: &str) {
    let before = contents(folder);
    let ran = command(folder, line).output().unwrap();
    let message = String::from_utf8_lossy(&ran.stderr);
    assert!(!ran.status.success() && message.contains(why), "{line}: {message}");
    assert!(contents(folder) == before, "{line} changed the folder");
}

#[test]
fn a_folder_belongs_to_the_command_that_filled_it() {
    let (line, weights) = (MINES, "guess.safetensors");
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    train(folder, line);
    let other_seed = format!("{line} --seed 2");
    assert_refused(folder, &other_seed, "--seed 1`: choose another --dir");
    for other in [BRISCA, GOMOKU] {
        assert_refused(folder, other, "is not from this run");
    }

    let copy = tempfile::tempdir().unwrap();
    fs::rename(folder.join(weights), copy.path().join(weights)).unwrap();
    assert_refused(copy.path(), line, "cannot go on from");
    // This is what a run leaves if it is killed during its first fit.
    for other in [&other_seed, BRISCA, GOMOKU] {
        assert_refused(folder, other, "is from another run");
    }
}

#[test]
fn a_file_that_no_trainer_wrote_is_not_replaced() {
    for (line, name) in [
        (BRISCA, "network.safetensors"),
        (BRISCA, "curve.svg"),
        (GOMOKU, "tables.safetensors"),
        (GOMOKU, "network.safetensors"),
        (LASCA, "network.safetensors"),
        (MINES, "guess.safetensors"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "mine").unwrap();
        assert_refused(folder.path(), line, "choose another --dir");
    }
}

#[test]
fn more_rounds_extend_a_run_and_keep_its_weights() {
    let (line, name) = (LASCA, "network");
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let file = |suffix: &str| folder.join(format!("{name}{suffix}.safetensors"));
    let read = |suffix| fs::read(file(suffix)).unwrap();
    fs::write(file("-round-1"), "mine").unwrap();
    train(folder, line);
    let (first, longer) = (read(""), format!("{line},100"));

    train(folder, &longer);
    assert!(read("") != first && read("-round-1-2") == first);
    assert_eq!(read("-round-1"), b"mine");
    assert_refused(folder, line, "--games 100,100 ");
    let finished = contents(folder);
    train(folder, &longer);
    assert!(contents(folder) == finished);
}

#[test]
fn a_folder_is_locked_until_its_run_ends() {
    let temporary = tempfile::tempdir().unwrap();
    let (folder, endless) = (temporary.path(), "brisca --deals 1000000000 --widths 8 --threads 1");
    let mut run = command(folder, endless).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(run.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    let others = [BRISCA, GOMOKU, LASCA, MINES].map(|line| command(folder, line).output());
    run.kill().unwrap();
    run.wait().unwrap();
    for other in others.map(Result::unwrap) {
        assert!(!other.status.success());
        assert!(String::from_utf8_lossy(&other.stderr).contains("is in use by another run"));
    }

    // The killed run leaves its lock file, but no lock.
    fs::write(folder.join("network.safetensors"), "mine").unwrap();
    assert_refused(folder, BRISCA, "is not from this run");
}
