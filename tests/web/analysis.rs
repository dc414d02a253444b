//! The analysis board on the server: what it may see, and how a study is saved.

use serde_json::{Value, json};

use crate::client::{Visitor, refusal};
use crate::served::Served;
use crate::{both, mv, pair, serve};

fn post(visitor: &Visitor, server: &Served, path: &str, body: Value) -> Value {
    visitor.ask(server, &format!("POST {path}"), &body.to_string()).json()
}

fn evaluate(game: &str, position: Option<&str>, moves: &str, effort: usize) -> Value {
    let (_sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let start = post(&visitor, &server, "analysis", json!({ "game": game, "position": position }));
    let line =
        json!({ "record": start["record"], "moves": moves.split_whitespace().collect::<Vec<_>>() });
    post(
        &visitor,
        &server,
        "analysis/evaluation",
        json!({ "line": line, "lines": 3, "effort": effort }),
    )
}

#[test]
fn every_game_has_three_different_lines() {
    for game in ["snort", "lasca", "gomoku", "brisca", "mines"] {
        let found = evaluate(game, None, if game == "gomoku" { "h8 i9" } else { "" }, 1);
        let lines = found["candidates"].as_array().unwrap_or_else(|| panic!("{game}: {found}"));
        let mut firsts: Vec<_> = lines.iter().map(|it| it["line"][0].as_str().unwrap()).collect();
        firsts.sort_unstable();
        firsts.dedup();
        assert_eq!(firsts.len(), 3, "{game}: {found}");
    }
}

#[test]
fn a_move_that_needs_no_search_is_not_mistaken_for_the_reply_to_it() {
    for (moves, only) in [("", "h8"), ("h8 g8 i8 a1 j8 a3 k8", "l8")] {
        let found = evaluate("gomoku", None, moves, 0);
        assert_eq!(found["candidates"][0]["line"][0], only, "{found}");
    }
}

#[test]
fn a_proof_is_given_as_a_proof() {
    let best = &evaluate("gomoku", None, "h8 a1 i8 a2 j8 a4", 1)["candidates"][0];
    assert_eq!((&best["proven"], &best["chance"]), (&json!("win"), &json!(1.0)));
    let snort = evaluate("snort:size=3", None, "", 1);
    assert_eq!((&snort["candidates"][0]["line"][0], &snort["next"]), (&json!("b2"), &Value::Null));
    assert!(snort["candidates"].as_array().unwrap().iter().all(|it| it["proven"].is_string()));

    let mines = evaluate("mines", Some("???/121 2"), "", 1);
    let labels: Vec<_> =
        mines["overlay"]["marks"].as_array().unwrap().iter().map(|it| &it["number"]).collect();
    assert_eq!(labels.iter().filter(|&&it| it == 0).count(), 1, "{mines}");
    assert_eq!(mines["candidates"][0]["line"], json!(["b2"]));
    assert!(mines["proof"].to_string().contains("b2"));
    assert_eq!(evaluate("snort", None, "", 5)["error"]["code"], "web-bad-evaluation");
}

#[test]
fn a_running_game_is_analysed_by_the_rule_of_its_hints() {
    let (sandbox, server) = serve();
    let (visitors, mut sockets, _) = pair(&server, json!({ "game": "snort" }));
    both(&mut sockets, 0, mv("a2"));
    let open =
        |visitor: &Visitor, id| visitor.ask(&server, &format!("POST history/{id}/analysis"), "");
    assert_eq!(refusal(&open(&visitors[1], 1)), "400 coach-unfair");
    assert_eq!(refusal(&open(&Visitor::new(&server), 1)), "404 history-no-such-game");
    both(&mut sockets, 0, json!({ "type": "resign" }));
    assert_eq!(open(&visitors[1], 1).json()["tree"]["moves"], json!(["a2"]));
    assert!(!sandbox.text("export 1", "").contains("hints:"));

    let (visitors, mut sockets, _) = pair(&server, json!({ "game": "snort", "allow_hints": true }));
    both(&mut sockets, 0, mv("a2"));
    assert_eq!(open(&visitors[1], 2).json()["game"], "snort");
    both(&mut sockets, 1, mv("c4"));
    assert!(sandbox.text("export 2", "").contains("hints: 1"));
}

#[test]
fn the_analysis_of_a_running_game_holds_no_secret() {
    let (sandbox, server) = serve();
    let (visitors, mut sockets, _) =
        pair(&server, json!({ "game": "brisca", "allow_hints": true }));
    let leader = sockets[0].state["to_move"].as_u64().unwrap() as usize;
    let card = sockets[leader].state["legal"][0].as_str().unwrap().to_owned();
    both(&mut sockets, leader, mv(&card));
    let open = |seat: usize| post(&visitors[seat], &server, "history/1/analysis", json!({}));
    assert_eq!(open(leader)["error"]["code"], "not-your-turn");

    let real = sandbox.text("export 1", "");
    let seed = real.lines().find_map(|line| line.strip_prefix("seed: ")).unwrap();
    let hands: Vec<_> = (0..6)
        .map(|_| {
            let (start, own) = (open(1 - leader), &sockets[1 - leader].state);
            assert!(!start.to_string().contains(seed) && start["is_sampled"] == true);
            let line = json!({ "record": start["record"], "moves": [own["legal"][0]] });
            let steps =
                post(&visitors[0], &server, "analysis/steps", json!({ "line": line, "from": 0 }));
            assert_eq!(steps["steps"][0]["view"]["trick"], json!([card]));
            steps["steps"][1]["view"]["hand"].to_string()
        })
        .collect();
    assert!(hands.iter().any(|hand| *hand != hands[0]), "the unseen cards are dealt anew");
}

#[test]
fn two_tabs_on_one_study_lose_nothing() {
    let (sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let stored =
        visitor.ask(&server, "POST studies/file", "game: gomoku\nmoves: h8 {mine} i9").json();
    let edit = |edits: Value| {
        post(
            &visitor,
            &server,
            "studies/1/edits",
            json!({ "revision": stored["revision"], "edits": edits }),
        )
    };
    let comment =
        |new: &str| json!({ "type": "comment", "moves": ["h8"], "old": "mine", "new": new });
    let add = |moves: [&str; 3]| json!({ "type": "add", "moves": moves });
    assert_eq!(edit(json!([add(["h8", "i9", "J10"]), comment("first")]))["changed"], Value::Null);
    let second = edit(json!([add(["h8", "g7", "f6"]), comment("second")]));
    assert_eq!(second["changed"]["tree"]["moves"], json!(["h8", "i9", "j10", "g7", "f6"]));

    // A tab cannot delete moves that it has not seen, and a batch with a bad edit changes nothing.
    let third = edit(json!([{ "type": "delete", "moves": ["h8", "i9"] }]));
    assert!(third["changed"]["warnings"][0].as_str().unwrap().contains("not deleted"));
    assert_eq!(
        edit(json!([add(["a1", "a2", "a3"]), add(["h8", "h8", "a1"])]))["error"]["status"],
        400
    );
    let record = sandbox.text("export 1", "");
    assert!(record.contains("h8 {first\\nsecond} i9 (g7 f6) j10\n"), "{record}");

    let other = post(
        &Visitor::new(&server),
        &server,
        "studies/1/edits",
        json!({ "revision": 0, "edits": [] }),
    );
    assert_eq!(other["error"]["code"], "study-missing");
    let count = |query: &str| {
        visitor.ask(&server, &format!("GET history?{query}"), "").json()["count"].take()
    };
    assert_eq!(
        [count("studies=true"), count("studies=false"), count("unfinished=true")],
        [1, 0, 0]
    );
}

#[test]
fn a_study_moves_to_another_history_whole_and_once() {
    let (from, to) = (crate::common::Sandbox::new(), crate::common::Sandbox::new());
    let study = "game: lasca\nstudy: Ideas\nmoves: c3-d4 (a3-b4 {wide} [circle b4]) e5xc3";
    std::fs::write(from.path("in.txt"), format!("{study}\n\n{}", study.replace("wide", "odd")))
        .unwrap();
    assert_eq!(from.text("import in.txt", "").trim(), "Stored 2 studies, numbered 1-2.");
    std::fs::write(to.path("all.txt"), from.text("export --all", "")).unwrap();
    to.text("import all.txt", "");
    assert!(to.text("import all.txt", "").contains("2 were there already"));
    assert_eq!(to.text("export --all", ""), from.text("export --all", ""));
    assert!(to.run("resume 1", "").err.contains("is a study"));
}
