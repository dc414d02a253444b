//! The program replaces no file that a user may want, and no two runs share one.
//! The engine here is a shell script, so this is for Unix.
#![cfg(unix)]

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use common::Sandbox;
use serde_json::json;

/// Plays the first legal move. While the file `hold` exists, it hangs at its third turn.
const ENGINE: &str = r#"
while read -r line; do
    case $line in *'"type":"turn"'*)
        echo >> turns
        if [ -e hold ] && [ $(wc -l < turns) -gt 2 ]; then touch held; sleep 99; fi
        echo "$line" | sed 's/.*"legal":\["\([^"]*\)".*/\1/'
    esac
done
"#;
/// In this match the engine has one turn a game.
const MATCH: &str = "match snort:size=2 'json:sh engine' random --games 8 --threads 1 --ms 60000";
const QUICK: &str = "match snort random random --games 2";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("engine"), ENGINE).unwrap();
    fs::write(sandbox.path("thesis"), "my thesis\n").unwrap();
    sandbox
}

fn read(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

/// Every file under `folder`, with its content.
fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let of = |path: PathBuf| match path.is_dir() {
        true => snapshot(&path),
        false => BTreeMap::from([(path.clone(), fs::read(path).ok())]),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| of(entry.unwrap().path())).collect()
}

/// Checks that `line` is refused for `cause`, and that it changes, creates and deletes no file.
#[track_caller]
fn refuses(sandbox: &Sandbox, line: &str, cause: &str) {
    let before = snapshot(&sandbox.path(""));
    let ran = sandbox.run(line, "");
    assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""), "{line}: {}", ran.err);
    assert!(ran.err.contains(cause), "{line}: {}", ran.err);
    assert!(before == snapshot(&sandbox.path("")), "{line} changed a file");
}

/// A run of [`MATCH`] that hangs with its first two games counted. Dropping it kills it.
struct Held(Child);

impl Held {
    fn start(sandbox: &Sandbox, flags: &str) -> Held {
        fs::write(sandbox.path("hold"), "").unwrap();
        let mut command = sandbox.command(&format!("{MATCH} {flags}"));
        let mut held = Held(command.stdout(Stdio::null()).spawn().unwrap());
        let has_counted = |(path, bytes): (PathBuf, Option<Vec<u8>>)| {
            path.extension().is_some_and(|it| it == "jsonl")
                && bytes.is_some_and(|it| it.iter().filter(|&&byte| byte == b'\n').count() > 1)
        };
        while !sandbox.path("held").exists()
            || !snapshot(&sandbox.path("")).into_iter().any(has_counted)
        {
            assert!(held.0.try_wait().unwrap().is_none(), "it ended");
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        fs::remove_file(sandbox.path("hold")).unwrap();
        held
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn only_overwrite_replaces_a_file_that_is_not_ours() {
    let sandbox = sandbox();
    sandbox.text(&format!("{QUICK} --journal whole"), "");
    let mut lines = vec!["merge whole --report thesis".to_owned()];
    for command in [QUICK, "tournament snort random level1 --games 2"] {
        lines.extend([
            format!("{command} --records thesis --log new --report newer"),
            format!("{command} --records new --log thesis"),
            format!("{command} --records new --report thesis"),
            format!("{command} --records new --journal thesis"),
        ]);
    }
    for line in lines {
        refuses(&sandbox, &line, "--overwrite");
        sandbox.text(&format!("{line} --overwrite"), "");
        assert!(!read(&sandbox, "thesis").contains("my thesis"), "{line}");
        fs::write(sandbox.path("thesis"), "my thesis\n").unwrap();
        let _ = ["new", "newer"].map(|name| fs::remove_file(sandbox.path(name)));
    }
}

#[test]
fn not_even_overwrite_replaces_the_history_or_a_folder() {
    let sandbox = sandbox();
    sandbox.text("play gomoku --vs human", "h8\n");
    refuses(&sandbox, &format!("{QUICK} --overwrite --records home/history.sqlite"), "a database");
    refuses(&sandbox, &format!("{QUICK} --overwrite --records home"), "a folder");
}

#[test]
fn a_report_or_a_log_replaces_its_own_kind_and_records_replace_nothing() {
    let sandbox = sandbox();
    sandbox.text(&format!("{MATCH} --seed 1 --records games --log log --report page"), "");
    sandbox.text(&format!("{MATCH} --seed 2 --log log --report page"), "");
    assert!(read(&sandbox, "page").contains("--seed 2"));
    assert_eq!(read(&sandbox, "log").matches(r#""type":"start""#).count(), 8);
    for flags in ["--records games", "--records log", "--log page", "--report log"] {
        refuses(&sandbox, &format!("{QUICK} {flags}"), "already exists");
    }
    for (flag, name) in [("--log", "log"), ("--report", "page")] {
        fs::write(sandbox.path(name), read(&sandbox, name) + "my notes\n").unwrap();
        refuses(&sandbox, &format!("{QUICK} {flag} {name}"), "already exists");
    }
}

#[test]
fn an_empty_file_a_device_and_a_pipe_need_no_overwrite() {
    let sandbox = sandbox();
    fs::write(sandbox.path("empty"), "").unwrap();
    sandbox.text(&format!("{QUICK} --records empty --log /dev/null --report /dev/null"), "");
    assert_eq!(read(&sandbox, "empty").matches("note: game").count(), 2);
    let piped = sandbox.text(&format!("{QUICK} --records /dev/stdout --report /dev/stdout"), "");
    assert!(piped.contains("note: game 2") && piped.contains("</html>"));
}

#[test]
fn a_run_that_cannot_start_changes_nothing_even_with_overwrite() {
    let sandbox = sandbox();
    for flag in ["--records", "--log", "--report", "--journal"] {
        for (bots, cause) in [("random rnadom", "no bot"), ("random", "takes two bots")] {
            refuses(&sandbox, &format!("match snort {bots} {flag} thesis --overwrite"), cause);
            refuses(&sandbox, &format!("match snort {bots} {flag} new"), cause);
        }
    }
}

#[test]
fn one_file_cannot_serve_two_purposes_under_any_name() {
    let sandbox = sandbox();
    sandbox.text(&format!("{QUICK} --journal whole"), "");
    fs::write(sandbox.path("book"), "a1\n").unwrap();
    fs::hard_link(sandbox.path("book"), sandbox.path("hard")).unwrap();
    for (target, link) in [("book", "soft"), ("new", "dangling"), ("whole", "shard")] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
    }
    for line in [
        format!("{QUICK} --records new --log ./new"),
        format!("{QUICK} --records dangling --report new"),
        format!("{QUICK} --journal soft --log hard"),
        format!("{QUICK} --openings book --records soft"),
        format!("{QUICK} --openings soft --report hard"),
        format!("{QUICK} --seed 1 --shard 1/2 --records shard-1-of-2.jsonl"),
        "match brisca network:weights=thesis random --records thesis".to_owned(),
        "match snort 'json:sh ./engine' random --log engine".to_owned(),
        "merge whole --report shard".to_owned(),
    ] {
        refuses(&sandbox, &format!("{line} --overwrite"), "is named for two purposes");
    }
    let printed = fs::File::create(sandbox.path("games")).unwrap();
    let ran =
        sandbox.command(&format!("{QUICK} --records games")).stdout(printed).output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stderr).contains("is named for two purposes"));
}

#[test]
fn two_runs_cannot_share_a_file_until_the_first_is_dead() {
    let sandbox = sandbox();
    sandbox.text(&format!("{QUICK} --journal whole"), "");
    let held = Held::start(&sandbox, "--records games --log log --report page --journal run.jsonl");
    for name in ["games", "log", "page", "run.jsonl"] {
        for flag in ["--records", "--log", "--report", "--journal"] {
            refuses(&sandbox, &format!("{QUICK} {flag} {name} --overwrite"), "in use by another");
        }
        refuses(&sandbox, &format!("merge whole --report {name} --overwrite"), "in use by another");
    }
    drop(held);
    sandbox.text(&format!("{QUICK} --records games --log log --report page --overwrite"), "");
    assert_eq!(read(&sandbox, "games").matches("note: game").count(), 2);
}

#[test]
fn a_running_command_can_be_run_again_but_not_resumed() {
    let sandbox = sandbox();
    let _held = Held::start(&sandbox, "");
    refuses(&sandbox, &format!("{MATCH} --resume"), "still running");
    assert_eq!(sandbox.json(MATCH)["games"], 8);
}

#[test]
fn a_stopped_run_is_repeated_only_with_resume_or_overwrite() {
    for flags in ["", "--records games --log log", "--records games --journal run.jsonl"] {
        for choice in ["--resume", "--overwrite", "--overwrite --resume"] {
            let sandbox = sandbox();
            drop(Held::start(&sandbox, flags));
            let line = format!("{MATCH} {flags}");
            refuses(&sandbox, &line, "add --resume to go on with it, or --overwrite to start");
            let before = fs::read_to_string(sandbox.path("games"));
            assert_eq!(sandbox.json(&format!("{line} {choice}"))["games"], 8);
            if let Ok(before) = before {
                let games = read(&sandbox, "games");
                assert_eq!(games.matches("note: game").count(), 8);
                assert_eq!(games.starts_with(&before), choice.contains("--resume"), "{choice}");
            }
        }
    }
}

#[test]
fn resuming_cuts_no_file_but_the_runs_own_records() {
    let sandbox = sandbox();
    drop(Held::start(&sandbox, "--records games"));
    let games = read(&sandbox, "games");
    for other in [
        "my thesis\n".repeat(1000),
        games.clone() + "my notes\n",
        games.clone() + "ludoteca: 1\ngame: snort\nperson: Ana\nmoves: a1\n\n",
        games.replace("bot: random", "bot: level1"),
    ] {
        fs::write(sandbox.path("games"), other).unwrap();
        refuses(&sandbox, &format!("{MATCH} --records games --resume"), "something other than");
    }
    fs::remove_file(sandbox.path("games")).unwrap();
    refuses(&sandbox, &format!("{MATCH} --records games --resume"), "lacks games");
}

#[test]
fn a_run_that_release_0_1_left_is_resumed_with_its_files() {
    let (sandbox, journal) = (sandbox(), "08908ccbb9f575.jsonl");
    let left = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/1/stopped-run");
    fs::create_dir_all(sandbox.path("home/runs")).unwrap();
    fs::copy(left.join(journal), sandbox.path("home/runs").join(journal)).unwrap();
    for name in ["games", "log", "report"] {
        fs::copy(left.join(name), sandbox.path(name)).unwrap();
    }
    let line = format!("{MATCH} --records games --log log --report report");
    refuses(&sandbox, &line, "--resume");
    let result = sandbox.json(&format!("{line} --resume"));
    assert_eq!([&result["games"], &result["seed"]], [&json!(8), &json!(1266885129192509u64)]);
    assert_eq!(read(&sandbox, "turns").len(), 4);
    for name in ["games", "log"] {
        assert!(read(&sandbox, name).starts_with(&fs::read_to_string(left.join(name)).unwrap()));
    }
}

#[test]
fn man_replaces_only_its_own_pages() {
    let sandbox = sandbox();
    sandbox.text("man --dir pages", "");
    sandbox.text("man --dir pages", "");
    fs::remove_file(sandbox.path("pages/ludoteca-match.1")).unwrap();
    fs::copy(sandbox.path("thesis"), sandbox.path("pages/ludoteca.1")).unwrap();
    refuses(&sandbox, "man --dir pages", "ludoteca.1 is not a page that this program wrote");
}
