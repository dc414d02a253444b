//! The referee against engines that misbehave. They are shell scripts, so this is for Unix.
#![cfg(unix)]

mod common;

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use common::Sandbox;
use serde_json::{Value, json};

/// An engine of any protocol that greets as it should, and runs its first argument when asked to move.
const ENGINE: &str = r#"
echo $$ >> pids
while read -r line; do
    case "$line" in
        ugi) echo ugiok ;;
        isready) echo readyok ;;
        START*) echo OK ;;
        go*|BEGIN|TURN*|DONE|*'"type":"turn"'*) echo "thinking hard" >&2; eval "$1" ;;
    esac
done
"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("engine"), ENGINE).unwrap();
    sandbox
}

fn against(protocol: &str, deed: &str, flags: &str) -> String {
    let spec = format!("{protocol}:sh engine {}", shlex::try_quote(deed).unwrap());
    format!("match gomoku {} random --games 2 {flags}", shlex::try_quote(&spec).unwrap())
}

/// Waits for `condition`, for far longer than it should take.
fn eventually(condition: impl Fn() -> bool) -> bool {
    let began = Instant::now();
    while !condition() && began.elapsed() < Duration::from_secs(20) {
        std::thread::sleep(Duration::from_millis(10));
    }
    condition()
}

fn pids(sandbox: &Sandbox) -> Vec<String> {
    fs::read_to_string(sandbox.path("pids"))
        .unwrap_or_default()
        .lines()
        .map(str::to_owned)
        .collect()
}

fn is_running(pid: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
    !state.is_empty() && !state.trim_ascii().starts_with(b"Z")
}

#[test]
fn each_fault_forfeits_the_game_with_its_reason_and_the_engine_is_restarted() {
    let patient = "--ms 60000";
    let hurried = "--margin 300 --startup 1500";
    let mut cases = vec![
        ("ugi", "echo bestmove", patient.to_owned(), "answered 'bestmove', which is no move"),
        ("ugi", "echo bestmove a1", patient.to_owned(), "illegal move: a1 already holds"),
        ("ugi", "yes info string", patient.to_owned(), "flooded its output"),
        (
            "ugi",
            "sleep 99",
            format!("--nodes 5 --timeout 50 {hurried}"),
            "did not answer within 350 ms",
        ),
        ("ugi", "sleep 99", format!("--clock 0.1 {hurried}"), "did not answer within 400 ms"),
        ("gomocup", "echo 99,99", patient.to_owned(), "answered '99,99', which is no move"),
        ("gomocup", "echo SUGGEST 99,99", patient.to_owned(), "'SUGGEST 99,99', which is no move"),
        ("gomocup", "echo ERROR out of memory", patient.to_owned(), "said 'ERROR out of memory'"),
        ("gomocup", "sleep 99", format!("--ms 20 {hurried}"), "did not answer within 320 ms"),
        ("json", "echo '{\"move\":'", patient.to_owned(), "which is no move"),
        ("json", "printf '\\033[2J\\377\\n'", patient.to_owned(), "is not a square"),
        ("json", "sleep 99", format!("--ms 20 {hurried}"), "did not answer within"),
    ];
    for protocol in ["ugi", "gomocup", "json"] {
        cases.push((protocol, "exit 3", patient.to_owned(), "exited (exit status: 3)"));
        cases.push((protocol, "cat /dev/zero", patient.to_owned(), "flooded its output"));
    }
    for (protocol, deed, flags, reason) in cases {
        let sandbox = sandbox();
        let ran =
            sandbox.run(&against(protocol, deed, &format!("{flags} --json --records games")), "");
        assert_eq!(ran.code, Some(0), "{protocol} {deed}: {}", ran.err);
        let result: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(
            ["wins", "draws", "failures"].map(|key| &result[key]),
            [&json!([0, 2]), &json!(0), &json!(2)]
        );
        assert!(
            ran.err.contains(reason) && ran.err.contains("| thinking hard"),
            "{protocol} {deed}: {}",
            ran.err
        );
        assert!(!ran.err.contains('\u{1b}'));
        assert!(sandbox.text("show --file games", "").contains("White wins: Black forfeited"));
        assert_eq!(pids(&sandbox).len(), 2);
        assert!(!pids(&sandbox).iter().any(|pid| is_running(pid)));
    }
}

#[test]
fn an_engine_that_never_starts_stops_the_run() {
    let sandbox = sandbox();
    for protocol in ["ugi", "gomocup", "json"] {
        for (script, reason) in
            [("echo no weights >&2; exit 1", "| no weights"), ("sleep 99", "did not answer")]
        {
            let line = format!(
                "match gomoku random \"{protocol}:sh -c '{script}'\" --startup 500 --ms 10"
            );
            let ran = sandbox.run(&line, "");
            assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""), "{line}");
            assert!(ran.err.contains("never started") && ran.err.contains(reason), "{}", ran.err);
        }
    }
}

#[test]
fn no_engine_and_no_child_of_one_outlives_the_referee() {
    for signal in ["INT", "TERM", "KILL"] {
        let sandbox = sandbox();
        let line =
            against("ugi", "trap '' INT TERM HUP; sleep 99 & echo $! >> pids; wait", "--ms 60000");
        let mut referee =
            sandbox.command(&line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| pids(&sandbox).len() == 2));
        assert!(pids(&sandbox).iter().all(|pid| is_running(pid)));
        Command::new("sh")
            .args(["-c", &format!("kill -s {signal} {}", referee.id())])
            .status()
            .unwrap();
        assert!(!referee.wait().unwrap().success());
        assert!(eventually(|| !pids(&sandbox).iter().any(|pid| is_running(pid))), "{signal}");
    }
}

#[test]
fn an_engine_is_sent_no_card_that_its_seat_has_not_seen() {
    let sandbox = sandbox();
    let first_legal = r#"echo "$line" | sed 's/.*"legal":\["\([^"]*\)".*/\1/'"#;
    let line = against("json", first_legal, "--ms 60000 --seed 5 --log log --records games");
    assert_eq!(
        sandbox.json(&line.replace("gomoku", "brisca:match=off").replace("--games 2", "--games 1"))
            ["failures"],
        0
    );

    let record = fs::read_to_string(sandbox.path("games")).unwrap();
    let seed = record.lines().find_map(|line| line.strip_prefix("seed: ")).unwrap();
    let log = fs::read_to_string(sandbox.path("log")).unwrap();
    assert!(!log.contains(seed));
    let sent = log
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line.split_once("] < ")?.1).ok());
    let turns: Vec<Value> = sent.filter(|line| line["type"] == "turn").collect();
    assert_eq!(turns.len(), 20);
    for turn in turns {
        let moves: Vec<&str> =
            turn["moves"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let other = sandbox.json(&format!(
            "show brisca:match=off --seed {seed} --moves '{}' --seat 1",
            moves.join(" ")
        ));
        let hidden = other["view"]["hand"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|&card| *card != other["view"]["trump"]);
        assert!(
            hidden.into_iter().all(|card| !turn.to_string().contains(&card.to_string())),
            "{turn}"
        );
    }
}
