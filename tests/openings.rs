//! Gomoku's opening rules and passes, through the real program: protocols, the arena and files.

mod common;

use std::fs;

use common::{PROGRAM, Sandbox};
use serde_json::json;

const LIMITS: &str = "INFO timeout_turn 60000\nINFO max_node 3000\n";

/// The lines with which our Gomocup engine answers.
fn answers(input: &str) -> Vec<String> {
    let said = Sandbox::new().text("engine gomoku --protocol gomocup", &format!("{LIMITS}{input}"));
    said.lines().filter(|&it| it != "OK").map(str::to_owned).collect()
}

/// The same, with each number replaced by `#`.
fn shapes(input: &str) -> Vec<String> {
    let word = |it: &str| if it.parse::<u8>().is_ok() { "#" } else { it }.to_owned();
    answers(input)
        .iter()
        .map(|line| line.split(' ').map(word).collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn well_known_names_are_games() {
    let sandbox = Sandbox::new();
    for (name, spec) in [
        ("Renju", "gomoku:rule=renju"),
        ("caro:size=19", "gomoku:size=19,rule=caro"),
        ("swap2", "gomoku:rule=exact,opening=swap2"),
        ("gomoku:rule=Standard", "gomoku:rule=exact"),
        ("renju:opening=Soosõrv-8", "gomoku:rule=renju,opening=soosyrv"),
    ] {
        assert_eq!(sandbox.json(&format!("show {name}"))["game"], spec);
    }
    assert!(sandbox.run("show renyu", "").err.contains("did you mean renju"));
}

#[test]
fn swap2board_is_answered_at_each_of_its_steps() {
    let said = answers(
        "START 15\nSWAP2BOARD\nDONE\nSWAP2BOARD\n7,7\n0,0\n8,7\nDONE\nTURN 0,14\n\
         SWAP2BOARD\n0,0,2\n7,7,1\n0,14,2\n8,7,1\n14,0,2\nDONE\nSWAP2BOARD\n7,7\nDONE\n",
    );
    let points: Vec<usize> =
        said.iter().map(|it| it.split(' ').filter(|it| it.contains(',')).count()).collect();
    assert_eq!((&points[..4], said[1].as_str()), (&[3, 0, 1, 1][..], "SWAP"), "{said:?}");
    assert!(said.len() == 5 && said[4].starts_with("ERROR swap2 asks after"), "{said:?}");
}

#[test]
fn matches_with_each_opening_rule_have_no_faults_through_the_protocols_that_can_play_it() {
    let sandbox = Sandbox::new();
    for (protocol, opening) in [("gomocup", "swap2"), ("ugi", "taraguchi"), ("json", "soosyrv")] {
        let game = format!("renju:size=9,opening={opening}");
        let engine = shlex::try_join([PROGRAM, "engine", &game, "--protocol", protocol]).unwrap();
        let engine = shlex::try_quote(&format!("{protocol}:{engine}")).unwrap().into_owned();
        let result =
            sandbox.json(&format!("match {game} {engine} random --games 8 --nodes 300 --seed 1"));
        assert_eq!([&result["failures"], &result["wins"][1]], [&json!(0); 2], "{protocol}");
    }
    let refused = sandbox.run("match renju:opening=soosyrv gomocup:x random", "").err;
    assert!(refused.contains("no opening rule but swap2"), "{refused}");
}

#[cfg(unix)]
#[test]
fn the_referee_adds_owners_only_for_an_engine_that_asks_for_them() {
    let sandbox = Sandbox::new();
    let script = "while read -r line; do case $line in START*) echo OK;; SWAP2BOARD) reply=SWAP;; \
        ?,?,?) ;; ?,?) echo ERROR no colour; reply='1,1 2,2 3,3';; DONE) echo $reply;; \
        ABOUT) echo 'name=\"x\"';; BOARD) exit;; esac; done";
    fs::write(sandbox.path("engine"), script).unwrap();
    fs::write(sandbox.path("book"), "a1 b2 c1").unwrap();
    let game = "swap2:size=7 random 'gomocup:sh engine' --games 1 --ms 60000 --openings book";
    sandbox.run(&format!("match {game} --records games --log log"), "");
    assert_eq!(sandbox.json("show --file games")["moves"][3], "black");
    let log = fs::read_to_string(sandbox.path("log")).unwrap();
    assert!(log.find("0,6\n").unwrap() < log.find("0,6,2\n").unwrap(), "{log}");
}

/// As Yixin-Board sends it: the row first, and the owner 1 for the side to move.
fn yixin_board(points: &str) -> String {
    let count = points.split(' ').count();
    let lines =
        points.split(' ').enumerate().map(|(at, it)| format!("{it},{}\n", 1 + (count - at) % 2));
    format!("start 15 15\nyxboard\n{}done\n", lines.collect::<String>())
}

#[test]
fn yixin_board_is_told_forbidden_points_and_several_lines() {
    let board = yixin_board("7,7 0,0 7,8 0,14 5,9 14,0 6,9 14,14");
    let said = answers(&format!(
        "info show_detail 1\nyxshowinfo\nSTART 15 15\nINFO thread_num 1\nINFO hash_size 16384\n\
         INFO rule 2\n{board}yxshowforbid\nyxhashclear\nyxblockreset\nyxnbest 3\n"
    ));
    assert!(
        said[0].starts_with("MESSAGE INFO MAX_THREAD_NUM ") && said[2] == "FORBID 0709.",
        "{said:?}"
    );
    let (played, messages) = said[3..].split_last().unwrap();
    let last = |start: &str| messages.iter().rev().find_map(|it| it.strip_prefix(start)).unwrap();
    assert!(played != "7,9" && played.contains(',') && last("MESSAGE (3) ").contains("depth"));
    // The lines name points as its board does.
    let (row, column) = last("MESSAGE REALTIME BEST ").split_once(',').unwrap();
    let name = format!(
        "{}{}",
        char::from(b'a' + column.parse::<u8>().unwrap()),
        15 - row.parse::<u8>().unwrap()
    );
    assert_eq!(last("MESSAGE REALTIME PV ").split(' ').next(), Some(&*name));
    assert!(messages.iter().all(|it| it.starts_with("MESSAGE ")), "{said:?}");
}

#[test]
fn yixin_boards_openings_get_the_messages_that_it_parses() {
    let [three, five] = ["7,7 0,0 7,8", "0,0 7,7 0,14 7,8 14,0"].map(yixin_board);
    let swap2 =
        shapes(&format!("START 15 15\nyxswap2step1\n{three}yxswap2step2\n{five}yxswap2step3\n"));
    let expected = ["MOVE1 # #", "MOVE2 # #", "MOVE3 # #", "SWAP1 YES", "SWAP2 NO"];
    assert_eq!(swap2, expected.map(|it| format!("MESSAGE SWAP2 {it}")));

    let (three, four) = ("7,7\n6,7\n6,8\n", "7,7\n6,7\n6,8\n0,0\n");
    let soosyrv = shapes(&format!(
        "START 15 15\nINFO rule 2\nyxsoosorvstep1\nyxsoosorvstep3\n{three}done\nyxsoosorvstep4 2\n{four}done\n\
         yxsoosorvstep5 2\n{four}done\nyxsoosorvstep6\n{four}7,8\n14,14\ndone\nyxsoosorvstep2\n{three}done\n"
    ));
    let expected = [
        "MOVE1 # #",
        "MOVE2 # #",
        "MOVE3 # #",
        "MOVE4 # # #",
        "SWAP2 NO",
        "MOVE5 REFRESH",
        "MOVE5 # #",
        "MOVE5 # #",
        "MOVE5 DONE",
        "MOVE5C # #",
    ];
    assert_eq!(soosyrv[..10], expected.map(|it| format!("MESSAGE SOOSORV {it}")));
    assert!(soosyrv.len() == 11 && soosyrv[10].starts_with("MESSAGE SOOSORV SWAP1 "));
}

#[test]
fn playoks_swaps_leave_each_player_the_right_colour() {
    let sandbox = Sandbox::new();
    // Black wins each game, with h8 to l8.
    for (moves, choices, winner) in [
        ("1. h8 h9 2. i8 white 3. -- g9 4. j8 f9 5. k8 e9 6. l8 1-0", "white", 0),
        ("1. h8 h9 2. i8 black 3. g9 j8 4. f9 k8 5. e9 l8 0-1", "black", 1),
        ("1. h8 h9 2. i8 g9 3. j8 white 4. f9 k8 5. e9 l8 0-1", "add-two white", 1),
        ("1. h8 h9 2. i8 g9 3. j8 -- 4. black f9 5. k8 e9 6. l8 1-0", "add-two black", 0),
        ("1. h8 h9 2. i8 g9 3. j8 white 4. -- f9 5. k8 e9 6. l8 1-0", "add-two black", 0),
    ] {
        fs::write(sandbox.path("game"), format!("[GameType \"61,15\"]\n\n{moves}")).unwrap();
        let shown = sandbox.json("show --file game");
        let words = shown["moves"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        assert_eq!(words.filter(|it| it.len() > 3).collect::<Vec<_>>().join(" "), choices);
        assert_eq!(shown["outcome"]["winners"], json!([winner]), "{moves}");
    }
}

#[test]
fn an_export_has_the_stones_and_names_each_player_by_their_final_colour() {
    let sandbox = Sandbox::new();
    let record = "game: renju:opening=soosyrv\nperson: Ana\nperson: Bo\nending: resignation 0\n\
        moves: h8 h9 j10 black i9 offer-2 black g9 j9 j9 a1 pass a2";
    fs::write(sandbox.path("game"), record).unwrap();
    sandbox.text("import game", "");
    let sgf = sandbox.text("export 1 --format sgf", "");
    assert!(sgf.contains("PB[Bo]PW[Ana]RE[B+R]") && sgf.contains(";B[];"), "{sgf}");
    fs::write(sandbox.path("game"), sgf).unwrap();
    let again = sandbox.json("show --file game");
    assert_eq!(again["moves"], json!(["h8", "h9", "j10", "i9", "j9", "a1", "pass", "a2"]));
    assert_eq!(again["game"], "gomoku:rule=renju");
    assert!(sandbox.run("export 1 --format psq", "").err.contains("pass"));
}

#[test]
fn the_coach_explains_a_choice_and_blames_an_uneven_opening() {
    let sandbox = Sandbox::new();
    let hint = sandbox.json("hint swap2 --moves 'h8 a1 i8'");
    assert_eq!([&hint["best"], &hint["motifs"][0]], ["black", "connected-colour"]);
    let review = sandbox.json("review swap2 --moves 'h8 i9 i8 white'");
    let said = |ply: usize| (&review["moves"][ply]["verdict"], &review["moves"][ply]["motifs"][0]);
    assert_eq!(said(2), (&json!("mistake"), &json!("uneven-opening")));
    assert_eq!(said(3), (&json!("blunder"), &json!("weaker-colour")));
}
