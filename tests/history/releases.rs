//! What users stored with each version of the formats opens, whole. The files never change.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::common::Sandbox;

fn versions() -> Vec<PathBuf> {
    let folder =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap();
    let versions: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    assert!(!versions.is_empty());
    versions
}

/// Whether `now` has all that `then` had. A later release may add fields.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(fields)) => fields.iter().all(|(key, it)| keeps(&now[key], it)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

fn holds_all_of(sandbox: &Sandbox, version: &Path) {
    let text = |name| fs::read_to_string(version.join(name)).unwrap();
    let then: Value = serde_json::from_str(&text("expected.json")).unwrap();
    for (line, answer) in then.as_object().unwrap() {
        let now = sandbox.json(line);
        assert!(keeps(&now, answer), "{line}: {now}");
    }
    let (exported, records) = (sandbox.text("export --all", ""), text("games.txt"));
    let mut now = exported.lines();
    for line in records.lines().filter(|line| !line.starts_with("ludoteca:")) {
        assert!(now.any(|it| it == line), "{line} is lost");
    }
    assert!(sandbox.text("resume", "1\n").contains(" plays "));
}

#[test]
fn a_history_opens() {
    for version in versions() {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("home")).unwrap();
        fs::copy(version.join("history.sqlite"), sandbox.path("home/history.sqlite")).unwrap();
        holds_all_of(&sandbox, &version);
    }
}

#[test]
fn a_history_knows_the_backup_that_was_made_with_it() {
    for version in versions() {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("home")).unwrap();
        fs::copy(version.join("history.sqlite"), sandbox.path("home/history.sqlite")).unwrap();
        fs::copy(version.join("games.txt"), sandbox.path("games.txt")).unwrap();
        sandbox.text("resume", "1\n");
        let before = sandbox.text("export --all", "");
        sandbox.text("import games.txt", "");
        assert_eq!(sandbox.text("export --all", ""), before);
    }
}

#[test]
fn exported_records_import() {
    for version in versions() {
        let sandbox = Sandbox::new();
        fs::copy(version.join("games.txt"), sandbox.path("games.txt")).unwrap();
        sandbox.text("import games.txt", "");
        holds_all_of(&sandbox, &version);
    }
}

#[test]
fn the_journals_of_shards_merge() {
    for version in versions() {
        let (sandbox, names) = (Sandbox::new(), ["shard-1-of-2.jsonl", "shard-2-of-2.jsonl"]);
        for name in names {
            fs::copy(version.join(name), sandbox.path(name)).unwrap();
        }
        let merged = sandbox.json(&format!("merge {}", names.join(" ")));
        assert_eq!((&merged["games"], &merged["wins"]), (&json!(40), &json!([31, 8])));
    }
}

#[test]
fn trained_weights_play() {
    for version in versions() {
        let sandbox = Sandbox::new();
        fs::copy(version.join("brisca.safetensors"), sandbox.path("weights")).unwrap();
        let line = "match brisca:suits=2 network:weights=weights random --games 400 --seed 1";
        assert!(sandbox.json(line)["score_low"].as_f64().unwrap() > 0.6);

        fs::copy(version.join("gomoku.safetensors"), sandbox.path("weights")).unwrap();
        let line = "match gomoku master:weights=weights,nodes=2000 level4 --games 20 --seed 1";
        assert!(sandbox.json(line)["score_low"].as_f64().unwrap() > 0.6);
    }
}
