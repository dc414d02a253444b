//! Minesweeper's replays. The files `stall.*` hold one game in each format: a win in 7.1 s, with a stall
//! of 4 s, two clicks that do nothing and a flag that is never used.

use std::fs;

use serde_json::{Value, json};

use crate::{import, sandbox};

const FORMATS: [&str; 9] =
    ["rawvf", "avf", "1.rmv", "2.rmv", "3.evf", "4.evf", "0.96.mvf", "0.97.mvf", "2007.mvf"];

fn notes(list: &Value) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|it| json!([it["ply"], it["kind"]])).collect()
}

#[test]
fn every_format_gives_the_same_record_and_so_does_our_own_rawvf() {
    let sandbox = sandbox();
    let stored = |file: &str| {
        let id = &sandbox.json(&format!("import {file}"))["stored"][0];
        let [record, rawvf] =
            ["record", "rawvf"].map(|it| sandbox.text(&format!("export {id} --format {it}"), ""));
        fs::write(sandbox.path("again"), rawvf).unwrap();
        sandbox.text(&format!("delete {id}"), "");
        record.split("uuid").next().unwrap().to_owned()
    };
    let expected = stored("stall.rawvf");
    for part in [
        "game: mines:size=8,start=safe",
        "person: Ana",
        "wasted-at: 3/200/d5",
        "pointer: 0,7,9 ",
        "winners: 0",
    ] {
        assert!(expected.contains(part), "{expected}");
    }
    assert_eq!(stored("again"), expected);
    for format in FORMATS {
        let undated = expected.replace("started: 2026-03-14T15:09:00Z\n", "");
        assert_eq!(
            &stored(&format!("stall.{format}")),
            if format == "0.96.mvf" { &undated } else { &expected },
            "{format}"
        );
    }
}

#[test]
fn a_replay_that_is_cut_short_is_never_taken_for_a_whole_one() {
    let sandbox = sandbox();
    for format in FORMATS {
        let bytes = fs::read(sandbox.path(&format!("stall.{format}"))).unwrap();
        fs::write(sandbox.path("cut"), &bytes[..bytes.len() * 2 / 3]).unwrap();
        let ran = sandbox.run("show --file cut", "");
        assert!(ran.err.contains("cut") && ran.code != Some(101), "{format}: {}", ran.err);
    }
}

#[test]
fn the_review_finds_a_stall_and_the_clicks_that_gained_nothing() {
    let review = sandbox().json("review --file stall.avf");
    let pace = &review["pace"];
    assert_eq!(json!([pace["ms"], pace["3bv"], pace["clicks"]]), json!([7_100, 12, 17]));
    assert_eq!(notes(&pace["stalls"]), [json!([2, "one-number"])]);
    let waste = [json!([3, "no-effect"]), json!([3, "unused-flag"]), json!([9, "no-effect"])];
    assert_eq!(notes(&pace["waste"]), waste);
    assert_eq!(
        json!([review["moves"][1]["ply"], review["moves"][1]["stall_ms"]]),
        json!([2, 4_000])
    );
}

#[test]
fn question_marks_left_chords_and_games_with_help_are_read_as_their_programs_mean_them() {
    let sandbox = sandbox();
    let read = |header: &str, clicks: &str| {
        let click = |(at, text): (usize, &str)| {
            let (button, square) = text.split_at(1);
            format!("{at}.0 {button}c {square} 1\n{at}.1 {button}r {square} 1\n")
        };
        let events: String = clicks.split(' ').enumerate().map(click).collect();
        let text =
            format!("Width: 5\nHeight: 1\nMines: 2\n{header}\nBoard:\n*00*0\nEvents:\n{events}");
        fs::write(sandbox.path("game"), text).unwrap();
        let id = &sandbox.json("import game")["stored"][0];
        let record = sandbox.text(&format!("export {id}"), "");
        (
            record.lines().find_map(|it| it.strip_prefix("moves: ")).unwrap().to_owned(),
            record.contains("practice"),
        )
    };
    assert_eq!(read("Marks: On", "l2 r3 r3 r3 l3 l5"), ("b1 flag:c1 flag:c1 c1 e1".into(), false));
    assert_eq!(
        read("SuperClick: On\nMode: UPK", "l2 r1 l2 l5"),
        ("b1 flag:a1 chord:b1 e1".into(), true)
    );
}

#[test]
fn a_save_of_tathams_keeps_the_moves_since_its_last_restart() {
    assert_eq!(import("restarted.sav").0, ["mines||2||"]);
    assert_eq!(import("tatham.sav").0, ["mines||0||"]);
    assert_eq!(import("one-click.rawvf").0, ["mines:size=3,mines=1,start=safe||1||0"]);
}

#[test]
fn wins_with_flags_are_averaged_apart_and_a_loss_or_help_ends_a_streak() {
    let sandbox = sandbox();
    let games = [
        ("b1 c1", 1),
        ("b1 flag:a1 c1", 4),
        ("b1 c1", 2),
        ("b1 a1", 9),
        ("b1 c1", 6),
        ("b1 c1\nhints: 1", 1),
        ("b1 c1", 3),
    ];
    let record = |(day, (moves, seconds)): (usize, (&str, u32))| {
        let times =
            format!("1 {}{}", if moves.contains("flag") { "1000 " } else { "" }, 1000 * seconds);
        let head = "game: mines:size=4x1,mines=2,start=safe\nperson: Ana\nlayout: *..*";
        format!("{head}\nstarted: 2026-03-0{}T00:00:00Z\ntimes: {times}\nmoves: {moves}\n", day + 1)
    };
    fs::write(
        sandbox.path("games"),
        games.into_iter().enumerate().rev().map(record).collect::<String>(),
    )
    .unwrap();
    sandbox.text("import games", "");
    let row = |it: &Value| {
        json!([it["flags"], it["wins"], it["mean_ms"], it["streak"], it["best_streak"]])
    };
    let speeds: Vec<_> =
        sandbox.json("history --stats")["speeds"].as_array().unwrap().iter().map(row).collect();
    assert_eq!(speeds, [json!([true, 1, 5_000, 1, 3]), json!([false, 4, 3_000, 1, 3])]);
}
