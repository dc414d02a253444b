//! What each command prints with `--json`.

use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::snapshot::Snapshot;

/// Runs each command line in turn, with the fields that vary in its output.
fn run(sandbox: &Sandbox, lines: &[(&str, &[&str])]) -> Snapshot {
    let mut snapshot = Snapshot::default();
    lines.iter().for_each(|(line, varying)| snapshot.pin(line, &sandbox.json(line), varying));
    snapshot
}

#[test]
fn positions_keep_their_json() {
    let lines: &[(&str, &[&str])] = &[
        ("show snort:size=3 --moves b2", &[]),
        ("show lasca --moves c3-d4", &[]),
        ("show gomoku:size=5 --moves 'a1 a2 b1 b2 c1 c2 d1 d2 e1'", &[]),
        ("show gomoku:size=7,rule=renju --moves 'c4 a1 e4 a7 d3 g1 d5 g7'", &[]),
        ("show mines --position '1??/???/??? 2' --moves flag:c1", &[]),
        ("show brisca --seed 1 --moves 5e", &[]),
        ("show brisca --seed 1 --moves 5e --seat 1", &[]),
        ("perft lasca --depth 4", &[]),
        ("generate mines --seed 1", &["id", "3bv"]),
        ("bench snort-value --passes 1", &["per_second"]),
    ];
    run(&Sandbox::new(), lines).check("positions");
}

#[test]
fn searches_and_the_coach_keep_their_json() {
    let search = &["best", "line", "lines", "chance", "lead", "plies", "nodes", "ms"];
    let puzzle = &["position", "best", "chance", "rating", "line", "motifs"];
    let lines: &[(&str, &[&str])] = &[
        ("analyze lasca --bot master:depth=2 --lines 2", search),
        ("analyze lasca --bot minimax:depth=2", search),
        ("analyze gomoku --moves 'h8 a1 i8 a3 j8 a5 k8 a7' --bot master:depth=2", search),
        ("solve snort:size=3 --value --all-moves", &[]),
        ("solve gomoku --moves 'h8 g8 i8 a3 j8 a5 k8 a7'", &[]),
        ("solve lasca --ms 1", &[]),
        ("solve mines --position '1?/1?/?? 1'", &[]),
        ("hint snort:size=3", &[]),
        ("review snort:size=3 --moves 'a2 c2'", &[]),
        ("lessons mines", &[]),
        ("puzzle snort --seed 1 --grade easy", puzzle),
    ];
    let sandbox = Sandbox::new();
    let mut snapshot = run(&sandbox, lines);
    let best = sandbox.json("puzzle snort --seed 1 --grade easy")["solution"]["best"].take();
    let answered = sandbox.json(&format!("puzzle snort --seed 1 --grade easy --answer {best}"));
    snapshot.pin_fields("puzzle with the right --answer", &answered, &["right"], &[]);
    snapshot.check("searches");
}

#[test]
fn the_catalog_keeps_its_json() {
    let games = Sandbox::new().json("games");
    let mut snapshot = Snapshot::with_growing(&["games", "options", "presets", "bots", "words"]);
    let names = |list: &Value| -> Value {
        list.as_array().unwrap().iter().map(|item| item["name"].clone()).collect()
    };
    // One game of each family is pinned whole. Its relatives have the same fields.
    for name in ["snort", "lasca", "mines", "brisca", "gomoku"] {
        let game = games.as_array().unwrap().iter().find(|game| game["name"] == name).unwrap();
        snapshot.pin(name, game, &["bots", "default_bot"]);
        snapshot.pin(&format!("{name}: names"), &json!({ "bots": names(&game["bots"]) }), &[]);
    }
    snapshot.pin("names", &json!({ "games": names(&games) }), &[]);
    let bots = games[0]["bots"].as_array().unwrap();
    snapshot.pin(
        "a bot with options",
        bots.iter().find(|bot| bot["name"] == "mcts").unwrap(),
        &["default", "rating"],
    );
    snapshot.check("catalog");
}

#[test]
fn the_arena_keeps_its_json() {
    let results = &[
        "wins",
        "draws",
        "losses",
        "pairs",
        "score",
        "score_low",
        "score_high",
        "elo",
        "elo_low",
        "elo_high",
        "los",
        "win_rates",
        "llr",
        "ratings",
        "cross",
    ];
    let lines: &[(&str, &[&str])] = &[
        ("match snort random random --games 100 --seed 1 --sprt 0,5", results),
        ("match mines:mines=1 random --games 100 --seed 1", results),
        (
            "match snort random random --games 100 --seed 1 --shard 1/2",
            &[results, &["games"][..]].concat(),
        ),
        (
            "match snort random random --games 100 --seed 1 --shard 2/2",
            &[results, &["games"][..]].concat(),
        ),
        ("merge shard-1-of-2.jsonl shard-2-of-2.jsonl", results),
        ("tournament snort random random random --games 100 --seed 1", results),
    ];
    run(&Sandbox::new(), lines).check("arena");
}

#[test]
fn the_history_keeps_its_json() {
    let sandbox = Sandbox::new();
    let play = |line: &str, moves| sandbox.text(&format!("play {line} --name Ana --plain"), moves);
    play("snort:size=3 --vs human --name Rui", "a2\nc2\nresign\n");
    play("mines:size=2,mines=3,start=safe", "a1\n");
    play("lasca --vs random --seat 0", "c3-d4\nquit\n");
    std::fs::write(sandbox.path("games.sgf"), "(;B[hh]OT[x])\n(;B[zz])").unwrap();
    let lines: &[(&str, &[&str])] = &[
        ("history --game snort", &[]),
        ("history --game lasca", &["moves"]),
        ("history --stats", &["ms"]),
        ("import games.sgf --skip-bad", &[]),
        ("delete 2 4 --yes", &[]),
    ];
    run(&sandbox, lines).check("history");
}
