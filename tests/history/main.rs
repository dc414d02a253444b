//! The history through the real program: playing, resuming, exporting and importing.

#[path = "../common/mod.rs"]
mod common;
mod faults;
mod releases;

use std::fs;

use common::Sandbox;
use serde_json::json;

#[test]
fn a_plain_game_is_stored_and_resumed() {
    let sandbox = Sandbox::new();
    sandbox.text("play snort:size=3x1 --vs human --name Ana --name Luis", "a1\n");
    sandbox.text("play lasca --vs minimax", "c3-d4\n");
    sandbox.text("play lasca --players random random", "");
    assert!(sandbox.text("resume", "1\n").contains("White plays b2xd4"));
    assert!(sandbox.text("resume 1", "c1\n").ends_with("O wins.\n"));

    let games = sandbox.json("history");
    assert_eq!(
        [&games[0]["id"], &games[0]["game"], &games[0]["outcome"], &games[2]],
        [&json!(2), &json!("lasca"), &json!(null), &json!(null)]
    );
    assert_eq!(
        [&games[1]["moves"], &games[1]["outcome"]],
        [&json!(["a1", "c1"]), &json!({ "winners": [1] })]
    );
    assert!(sandbox.text("history --player luis", "").contains("Luis won"));
    assert_eq!(sandbox.json("history --stats")["results"][1]["won"], 1);
    assert!(sandbox.run("resume 1", "").err.contains("game 1 is over"));
}

#[test]
fn the_whole_history_moves_to_another_machine_and_is_stored_once() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    for game in ["snort", "lasca", "brisca", "gomoku"] {
        here.text(&format!("play {game} --vs random"), "1\nd4\n1\nundo\n1\nresign\n");
    }
    here.text("play mines", "e5\n");
    let all = here.text("export --all", "");
    fs::write(there.path("all"), &all).unwrap();
    let counts = |line| ["stored", "known"].map(|key| there.json(line)[key].clone());
    assert_eq!(there.json("import all")["stored"], json!([1, 2, 3, 4, 5]));
    assert_eq!(counts("import all all"), [json!([]), json!(10)]);
    assert_eq!(
        (there.text("export --all", ""), there.json("history")),
        (all, here.json("history"))
    );

    fs::write(there.path("one"), here.text("export 4 --format sgf", "")).unwrap();
    assert_eq!(there.json("show --file one"), here.json("show --id 4"));
}

#[test]
fn a_stored_name_never_starts_a_program() {
    let sandbox = Sandbox::new();
    fs::write(
        sandbox.path("game"),
        "game: snort\nperson: A\u{1b}[2J\nbot: json:touch started\nmoves: a1",
    )
    .unwrap();
    sandbox.text("import game", "");
    let ran = sandbox.run("resume", "");
    assert!(ran.code == Some(2) && ran.err.contains("--vs") && !sandbox.path("started").exists());
    let said = sandbox.text("resume --vs random", "") + &sandbox.text("history", "");
    assert!(said.contains("O plays") && !said.contains('\u{1b}'));
}

#[test]
fn a_stored_name_never_opens_a_file() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("w"), include_bytes!("../../crates/cards/weights/two.safetensors"))
        .unwrap();
    sandbox.text("play brisca:match=off --position '1o 2o 3o 4o 5o 6o 7o 10o 11o 12o 1c 2c 3c 4c 5c 6c 7c 10c 11c 12c \
        1e 2e 3e 4e 5e 6e 7e 10e 11e 12e 1b 2b 3b 4b 5b 6b 7b 10b 11b 12b' --vs network:weights=w", "1o\n");
    let ran = sandbox.run("resume", "");
    assert!(ran.code == Some(2) && ran.err.contains("--vs"), "{}", ran.err);
    sandbox.text("resume --vs network:weights=w", "");
}

#[test]
fn delete_removes_all_of_the_games_or_none() {
    let sandbox = Sandbox::new();
    for text in ["a1", "b2", "c3"] {
        sandbox.text("play gomoku --vs human", text);
    }
    let refused = sandbox.run("delete 1 7", "");
    assert!(refused.code == Some(2) && refused.err.contains("no game 7"));
    assert_eq!(sandbox.text("delete 3 1 3", ""), "Deleted 2 games.\n");
    let games = sandbox.json("history");
    assert_eq!([&games[0]["moves"], &games[1]], [&json!(["b2"]), &json!(null)]);
}

#[test]
fn help_with_a_stored_game_that_is_not_over_marks_it_as_assisted() {
    let sandbox = Sandbox::new();
    sandbox.text("play snort:size=4 --vs random", "a1\n");
    sandbox.text("show --id 1", "");
    assert!(!sandbox.text("export 1", "").contains("hints"));
    for line in ["hint 1", "analyze --id 1 --bot random", "solve --id 1"] {
        sandbox.text(line, "");
    }
    sandbox.text("resume", "resign\n");
    assert!(sandbox.text("export 1", "").contains("hints: 3"));
    assert_eq!(sandbox.json("history --stats")["results"][0]["assisted"], 1);
}

#[test]
fn an_import_does_not_count_a_study_among_the_numbers_of_its_games() {
    let sandbox = Sandbox::new();
    let game = |mv| format!("game: snort\nperson: Ana\nbot: mcts\nmoves: {mv}\n\n");
    let study = "game: lasca\nstudy: An opening\nmoves: c3-d4\n\n".to_owned();
    std::fs::write(sandbox.path("in.txt"), [game("a1"), game("b1"), study, game("c1")].concat())
        .unwrap();
    let said = sandbox.text("import in.txt", "");
    assert_eq!(said.trim(), "Stored 3 games, numbered 1-2, 4. Stored as study 3.");
}
