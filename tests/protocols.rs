//! Our engine's side of each protocol, and our referee's side against it.

mod common;

use common::{PROGRAM, Sandbox};
use serde_json::json;

fn engine(protocol: &str, game: &str, bot: &str) -> String {
    let command =
        shlex::try_join([PROGRAM, "engine", game, "--bot", bot, "--protocol", protocol]).unwrap();
    shlex::try_quote(&format!("{protocol}:{command}")).unwrap().into_owned()
}

#[test]
fn a_bot_plays_the_same_match_through_a_protocol_as_it_does_built_in() {
    let sandbox = Sandbox::new();
    for (protocol, game, bot, opponent) in [
        ("ugi", "lasca", "minimax", "minimax:depth=2"),
        ("json", "lasca:single", "minimax", "random"),
        ("json", "snort:cats-and-dogs", "mcts:nodes=30", "random"),
        ("json", "brisca:baralla", "mcts:nodes=30", "v0.11.0"),
        ("json", "mines:size=5,mines=2", "random", ""),
        ("json", "gomoku:size=9,wrap=true", "spectrum", "random"),
    ] {
        let [inside, outside] = [bot.to_owned(), engine(protocol, game, bot)].map(|player| {
            let result = sandbox.json(&format!(
                "match {game} {player} {opponent} --games 8 --seed 1 --ms 60000 --records games"
            ));
            assert_eq!(result["failures"], 0, "{player}");
            (result["wins"].clone(), sandbox.json("show --file games")["moves"].clone())
        });
        assert_eq!(inside, outside, "{protocol} {game}");
    }
}

#[test]
fn our_engine_finishes_games_under_each_kind_of_limit_and_from_a_position() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("book"), "......./..x..../...o.../......./....... x moves a1\n")
        .unwrap();
    for protocol in ["ugi", "gomocup", "json"] {
        let game = "gomoku:size=7x5,rule=exact";
        let player = engine(protocol, game, "mcts");
        for limit in [
            "--ms 10",
            "--nodes 50 --openings book",
            "--clock 0.2+0.005",
            "--depth 1 --no-openings --timeout 10",
        ] {
            let result = sandbox
                .json(&format!("match {game} {player} random --games 2 --margin 20000 {limit}"));
            assert_eq!(
                [&result["games"], &result["failures"]],
                [&json!(2), &json!(0)],
                "{protocol} {limit}"
            );
        }
    }
}

#[test]
fn the_ugi_engine_answers_queries_and_stops_when_told() {
    let input = "ugi\r\nisready\nposition startpos moves b1\nquery p1turn\nquery gameover\nquery result\n\
        position fen ... o\ngo infinite\nisready\nstop\nposition startpos moves a1 b1\ngo depth 1\nquit\n";
    let said = Sandbox::new().text("engine snort:size=3x1 --protocol ugi", input);
    let lines: Vec<&str> = said
        .lines()
        .filter(|line| !line.starts_with("info depth") && !line.starts_with("id "))
        .collect();
    assert_eq!(
        lines[..6],
        ["ugiok", "readyok", "response false", "response true", "response p1win", "readyok"]
    );
    assert!(
        lines[6].starts_with("bestmove ") && lines[7].contains("b1 is next to X's stone on a1"),
        "{said}"
    );
    assert_eq!(lines[8], "bestmove none");
}

#[test]
fn the_gomocup_engine_counts_from_the_top_left_and_knows_its_own_stones() {
    let input = "about\r\nSTART 4\nINFO max_node 9000\nINFO timeout_turn 60000\nINFO folder C:\\a b\nstart 9\nSWAP2BOARD\n\
        BOARD\n0,0,2\n8,8,2\n1,0,1\n2,0,1\n6,8,2\n3,0,1\n4,0,1\n4,8,2\n2,8,2\ndone\nTAKEBACK 5,0\nTURN 0,0\nINFO rule 8\nEND\n";
    let said = Sandbox::new().text("engine gomoku --protocol gomocup", input);
    let starts = [
        "name=\"Ludoteca\"",
        "ERROR size",
        "OK",
        "UNKNOWN",
        "5,0",
        "OK",
        "ERROR 0,0 is occupied",
        "ERROR rule 8",
    ];
    assert_eq!(said.lines().count(), starts.len(), "{said}");
    assert!(said.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{said}");
}

#[test]
fn under_a_pbrain_name_the_program_is_a_gomocup_engine() {
    let sandbox = Sandbox::new();
    let brain = sandbox.path(&format!("pbrain-ludoteca{}", std::env::consts::EXE_SUFFIX));
    // A link where there can be one: a copy is still open for writing in a child that another test forks.
    #[cfg(unix)]
    std::os::unix::fs::symlink(PROGRAM, &brain).unwrap();
    #[cfg(not(unix))]
    std::fs::copy(PROGRAM, &brain).unwrap();
    assert_cmd::Command::new(brain)
        .write_stdin("START 20\nEND\n")
        .assert()
        .success()
        .stdout("OK\n");
}
