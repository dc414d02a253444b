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
                "match {game} {player} {opponent} --games 8 --seed 1 --ms 60000 \
                 --records games --overwrite"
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
    let input = "about\r\nSTART 4\nINFO max_node 9000\nINFO timeout_turn 60000\nINFO folder C:\\a b\nstart 9\nPONDER\n1,1\n2,2,1\nDONE\n\
        BOARD\n0,0,2\n8,8,2\n1,0,1\n2,0,1\n6,8,2\n3,0,1\n4,0,1\n4,8,2\n2,8,2\ndone\nTAKEBACK 5,0\nTURN 0,0\nINFO rule 2\nBEGIN\nEND\n";
    let said = Sandbox::new().text("engine gomoku --protocol gomocup", input);
    let starts = [
        "name=\"Ludoteca\"",
        "ERROR size",
        "OK",
        "UNKNOWN",
        "5,0",
        "OK",
        "ERROR 0,0 is occupied",
        "ERROR rule 2",
    ];
    assert_eq!(said.lines().count(), starts.len(), "{said}");
    assert!(said.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{said}");
}

#[test]
fn the_gomocup_engine_never_answers_info_and_tells_its_error_to_the_next_command() {
    let said = |input| Sandbox::new().text("engine gomoku --protocol gomocup", input);
    let info = "INFO rule 2\nINFO rule x\nINFO\nINFO evaluate 7,7\nINFO max_memory -1\n";
    assert_eq!(said(info), "");
    let later = said("INFO rule 2\rSTART 15\rINFO rule 4\rSTART 15\rBEGIN\r");
    let lines: Vec<&str> = later.lines().collect();
    assert!(lines[0].starts_with("ERROR rule 2") && lines[1..] == ["OK", "7,7"], "{later}");
}

#[test]
fn end_stops_a_search_that_only_depth_limits() {
    let input = "START 15\nINFO max_depth 200\nTURN 7,7\nINFO game_type 1\nEND\n";
    assert!(Sandbox::new().text("engine gomoku --protocol gomocup", input).starts_with("OK\n"));
}

/// The lines between the referee and a Gomocup engine in the first game of a match, from `opening`.
/// The engine is a shell script with these `cases`. It ends the game by exiting at its second move.
#[cfg(unix)]
fn conversation(cases: &str, opening: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    let script = format!(
        "while read -r line; do case $line in {cases} START*) echo OK;; DONE) echo 6,6;; TURN*) exit;; esac; done"
    );
    std::fs::write(sandbox.path("engine"), script).unwrap();
    std::fs::write(sandbox.path("book"), opening).unwrap();
    let ran = sandbox.run(
        "match gomoku:size=7,rule=renju 'gomocup:sh engine' random --games 1 --seed 1 --ms 60000 \
         --openings book --log log",
        "",
    );
    assert!(ran.err.contains("forfeits: it exited"), "{}", ran.err);
    let log = std::fs::read_to_string(sandbox.path("log")).unwrap();
    log.lines().map(|line| line.split_once("] ").unwrap().1.to_owned()).collect()
}

#[cfg(unix)]
#[test]
fn a_gomocup_engine_hears_the_rule_and_its_memory_before_its_clock_starts() {
    let lines = conversation("", "a1 b1");
    assert_eq!(lines[..4], ["< INFO rule 4", "< INFO max_memory 367001600", "< START 7", "> OK"]);
    assert!(!lines[4..].iter().any(|line| line.contains("rule") || line.contains("max_memory")));
}

#[cfg(unix)]
#[test]
fn board_alternates_from_black_and_ends_on_a_stone_of_the_opponent() {
    let rest = "/.......".repeat(6);
    // The engine is Black, so its own stones, which end in 1, are the x's.
    for (opening, stones) in [
        (format!("oo.xx..{rest} x"), "3,0,1 0,0,2 4,0,1 1,0,2"),
        (format!("o..xx..{rest} o moves a1 c1 b1"), "3,0,1 0,0,2 4,0,1 0,6,2 2,6,1 1,6,2"),
        (format!("o.xx.x.{rest} x"), "2,0,1 3,0,1 5,0,1 0,0,2"),
        ("d1 c1 b1 a1".to_owned(), "3,6,1 2,6,2 1,6,1 0,6,2"),
    ] {
        let sent = conversation("", &opening).join(" ").replace("< ", "");
        assert!(sent.contains(&format!("BOARD {stones} DONE")), "{opening}: {sent}");
    }
}

#[cfg(unix)]
#[test]
fn each_way_in_which_a_gomocup_engine_may_answer_is_understood() {
    for (cases, expected) in [
        ("DONE) echo suggest 6,6;; 'PLAY 6,6') echo 6,6;;", "> suggest 6,6|< PLAY 6,6|> 6,6|<"),
        (r"START*) printf 'OK\r';; DONE) printf 'DEBUG a\r6,6\r';;", "> DEBUG a|> 6,6|<"),
        (r"DONE) printf 'DEBUG a\r\n6,6\r\n';;", "> DEBUG a|> 6,6|<"),
        ("START*) echo OK - everything is good;;", "> 6,6|<"),
        ("INFO*) echo UNKNOWN;;", "> UNKNOWN|> 6,6|<"),
    ] {
        let lines = conversation(cases, "a1 b1").join("|");
        assert!(lines.contains(expected), "{cases}: {lines}");
    }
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
