//! Files as other programs and people write them, through the real program.

#[path = "../common/mod.rs"]
mod common;
mod replays;

use std::fs;
use std::path::Path;

use common::{Ran, Sandbox};
use serde_json::{Value, json};

/// A sandbox that holds every file in `files/`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/files");
    for file in fs::read_dir(files).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), sandbox.path("").join(file.file_name())).unwrap();
    }
    sandbox
}

/// Imports into an empty history. Gives each game as `spec|names|moves|ending|winners`.
fn import(arguments: &str) -> (Vec<String>, Ran) {
    let sandbox = sandbox();
    let ran = sandbox.run(&format!("import {arguments}"), "");
    let export = sandbox.run("export --all", "").out;
    let gist = |record: &str| {
        let values = |key| record.lines().filter_map(move |line| line.strip_prefix(key));
        let [game, names, ending, winners] = ["game: ", "person: ", "ending: ", "winners: "]
            .map(|key| values(key).collect::<Vec<_>>().join(","));
        let moves = values("moves:").flat_map(str::split_whitespace).count();
        format!("{game}|{names}|{moves}|{ending}|{winners}")
    };
    (export.split("ludoteca: ").skip(1).map(gist).collect(), ran)
}

#[test]
fn a_file_keeps_its_rules_names_and_result() {
    for (file, games) in [
        ("renju.psq", "gomoku:rule=renju|Alpha.zip,Beta.zip|10|forfeit 0|1"),
        ("standard.psq", "gomoku:rule=exact|Alpha.zip,Beta.zip|10|forfeit 0|1"),
        ("caro.psq", "gomoku:rule=caro|Alpha.zip,Beta.zip|14||1"),
        ("timeout.psq", "gomoku:rule=exact|Alpha.zip,Beta.zip|6|forfeit 0|1"),
        ("numeric-name.psq", "gomoku|5 Stones,Ana|2||"),
        ("result.sgf", "gomoku:rule=renju|Alpha,Beta|4|time 0|1"),
        ("ff3.sgf", "gomoku|A|2||"),
        ("renlib.lib", "gomoku:rule=renju||9||0"),
        ("gm1.sgf", "gomoku||9||0"),
        ("gm5.sgf", "gomoku||9||0"),
        ("ru.sgf", "gomoku:rule=renju||9||0"),
        ("charset.sgf", "gomoku|黑方,白方|9||0"),
        ("labelled-id.txt", "mines||0|| mines||0||"),
        ("playok.txt", "gomoku:opening=swap2|ana,bo|10||0"),
        ("lasca-draw.txt", "lasca|Ana,Bo|4|agreement|none"),
        ("lasca.pdn", "lasca|Ana,Bo|4|adjudication 0|1"),
        ("lasca-title-game.txt", "lasca||2||"),
        ("lasca-annot.txt", "lasca||2||"),
        ("lasca-endash.txt", "lasca||4||"),
        ("lasca-two.txt", "lasca|Ana,Bo|2|adjudication 1|0 lasca|Cy,Di|2|adjudication 0|1"),
        ("names-first.txt", "snort||1|| snort|Cy,Di|1||"),
        ("mixed.txt", "gomoku||4|| gomoku||1|| gomoku||1||"),
        ("undo-copy-backup.txt", "snort:size=2||2||1 snort:size=2||1||"),
    ] {
        let (found, ran) = import(file);
        assert_eq!((found.join(" "), ran.err.as_str()), (games.to_owned(), ""), "{file}");
    }
}

#[test]
fn what_is_left_out_or_assumed_is_said_with_its_line() {
    for (file, games, warning) in [
        (
            "occupied.psq",
            "gomoku:rule=renju|Alpha.zip,Beta.zip|6|forfeit 0|1",
            "line 8: Black forfeits",
        ),
        ("renju-foul.sgf", "gomoku:rule=renju|A,B|8|forfeit 0|1", "line 1: Black forfeits"),
        (
            "cp1250.psq",
            "gomoku|Ji\u{fffd}\u{fffd} \u{fffd}.,Ana|3||",
            "line 5: a name or other text could not be decoded",
        ),
        ("5a.sgf", "gomoku||6|resignation 0|1", "5A"),
        ("pass.sgf", "gomoku:rule=renju,free-passes=true||9||0", "free-passes"),
        ("list.txt", "gomoku||9||0", "line 1: the list names no game"),
    ] {
        let (found, ran) = import(file);
        assert_eq!(found.join(" "), games, "{file}");
        assert!(ran.err.starts_with("warning: ") && ran.err.contains(warning), "{}", ran.err);
    }
}

#[test]
fn a_file_that_is_not_read_is_named_for_what_it_is() {
    for (file, cause) in [
        ("overline.sgf", "result is 'White wins'"),
        ("go.sgf", "Go"),
        ("last-move-typo.psq", "line 4"),
    ] {
        let (found, ran) = import(file);
        assert_eq!((found, ran.code), (vec![], Some(2)), "{file}");
        assert!(ran.err.contains(file) && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_comment_is_kept_even_where_it_looks_like_a_field() {
    let sandbox = sandbox();
    sandbox.text("import comment-game.sgf", "");
    assert_eq!(sandbox.json("show --id 1")["moves"], json!(["h8", "i7", "h7", "i6"]));
    assert!(sandbox.text("export 1 --format sgf", "").contains("C[Round 2\nGame: 3]"));
}

#[test]
fn set_up_stones_can_be_taken_off_again() {
    let shown = sandbox().json("show --file ae.sgf");
    let stones = shown["position"].as_str().unwrap().split(' ').next().unwrap().matches(['x', 'o']);
    assert_eq!(stones.count(), 3);
    let legal = shown["legal"].as_array().unwrap();
    assert!(["h8", "a15", "b14"].iter().all(|point| !legal.contains(&json!(point))));
}

#[test]
fn the_user_may_name_the_rules_and_the_encoding() {
    let sandbox = sandbox();
    let shown = sandbox.json("show gomoku:rule=renju --file overline.sgf");
    assert_eq!(shown["outcome"], json!({ "winners": [1] }));
    assert_eq!(import("--game gomoku go.sgf").0.len(), 1);
    assert!(sandbox.run("show lasca --file renju.psq", "").err.contains("gomoku"));

    let (games, ran) = import("--encoding windows-1250 cp1250.psq");
    assert!(!games[0].contains('\u{fffd}') && !games[0].is_ascii() && ran.err.is_empty());
    assert!(import("--encoding klingon cp1250.psq").1.err.contains("not an encoding"));
}

#[test]
fn a_failed_import_names_every_bad_file_and_skip_bad_stores_the_rest() {
    let files = "go.sgf renju.psq missing.txt overline.sgf ff3.sgf";
    for (flag, code, stored) in [("", 2, 0), ("--skip-bad", 0, 2)] {
        let (games, ran) = import(&format!("{flag} {files}"));
        assert_eq!((ran.code, games.len()), (Some(code), stored));
        let is_named = files.split(' ').map(|file| ran.err.contains(file));
        assert_eq!(is_named.collect::<Vec<_>>(), [true, false, true, true, false], "{}", ran.err);
    }
}

#[test]
fn a_game_can_be_stopped_at_a_ply_and_played_on() {
    let sandbox = sandbox();
    sandbox.text("import renju.psq", "");
    let whole = sandbox.json("show --id 1")["moves"].as_array().unwrap().clone();
    for setup in ["--id 1", "--file renju.psq"] {
        let shown = sandbox.json(&format!("show {setup} --ply 2 --moves 'o1 o2'"));
        assert_eq!(shown["moves"], json!([whole[0], whole[1], "o1", "o2"]));
        assert_eq!(sandbox.json(&format!("show {setup} --ply 10"))["outcome"], Value::Null);
        assert!(sandbox.run(&format!("show {setup} --ply 11"), "").err.contains("10"));
    }
}

#[test]
fn a_review_does_not_judge_a_set_opening() {
    let sandbox = Sandbox::new();
    let game =
        "Piskvorky 15x15, 11:11, 0\n1,1,0\n8,8,0\n15,15,0\n8,9,700\n7,7,900\nA\nB\n-1\n0,Renju\n";
    fs::write(sandbox.path("game.psq"), game).unwrap();
    let review = sandbox.json("review --file game.psq");
    let plies: Vec<_> = review["moves"].as_array().unwrap().iter().map(|it| &it["ply"]).collect();
    assert_eq!(plies, [3, 4]);
}
