//! The routes under `/api/v1`.

use serde_json::{Value, json};

use crate::client::{Visitor, refusal};
use crate::served::Answer;
use crate::snapshot::Snapshot;
use crate::{Pair, serve};

/// The status and body of a JSON answer, or the status and media type of any other.
fn summary(answer: &Answer) -> Value {
    match answer.headers["content-type"].to_str().unwrap() {
        "application/json" => json!({ "status": answer.status, "body": answer.json() }),
        media_type => json!({ "status": answer.status, "type": media_type }),
    }
}

#[test]
fn the_routes_without_a_token_keep_their_json() {
    let ((sandbox, server), mut snapshot) = (serve(), Snapshot::with_growing(&["bots"]));
    let ask = |line: &str| server.ask(&line.replacen(' ', " /api/v1/", 1), &[], b"");
    for line in ["GET server", "GET setup?game=lasca", "GET setup?game=sueca", "POST visitors"] {
        snapshot.pin(line, &summary(&ask(line)), &["seats", "default_bot"]);
    }
    let code = Visitor::new(&server).table(&server, json!({ "game": "lasca" }));
    snapshot.pin("GET tables/CODE/qr", &summary(&ask(&format!("GET tables/{code}/qr"))), &[]);
    snapshot.pin("GET history", &summary(&ask("GET history")), &[]);
    snapshot.check("routes-public");
    assert_eq!(ask("GET games").json(), sandbox.json("games"));
}

#[test]
fn the_routes_with_a_token_keep_their_json() {
    let ((_sandbox, server), mut snapshot) = (serve(), Snapshot::with_growing(&["formats"]));
    let mut pair = Pair::seated(&server, json!({ "game": "snort:size=3" }));
    pair.play(0, "a2");
    pair.play(1, "c2");
    pair.send(0, json!({ "type": "resign" }));
    let new_table = r#"{"game": "lasca", "name": "Ana", "bot": "random", "allow_hints": true,
        "seats": [{"kind": "me"}, {"kind": "bot", "bot": "level1"}],
        "clock": {"seconds": 300, "increment": 2}}"#;
    let requests: &[(&str, &str, &[&str])] = &[
        ("POST tables", new_table, &[]),
        ("GET history?game=snort&skip=0&count=1", "", &["table"]),
        ("GET history/1?from=1", "", &["table"]),
        ("GET history/1/export", "", &[]),
        ("GET history/1/review?from=0", "", &["better"]),
        ("GET history/1/next-level", "", &[]),
        ("POST history/1/resume", "", &[]),
        ("GET exercise?id=1&ply=0", "", &[]),
        ("GET exercise?id=1&ply=0&move=b2", "", &[]),
        ("GET exercise?id=1&ply=0&move=a2", "", &[]),
        ("GET statistics", "", &[]),
        ("GET export", "", &[]),
        (
            "POST import?game=gomoku:size%3D9&encoding=utf-8&skip_bad=true",
            "(;B[ee]OT[x])\n(;B[zz])",
            &[],
        ),
        ("GET history?game=gomoku&unfinished=true", "", &[]),
        ("GET history/2/export?format=sgf", "", &[]),
        ("POST history/2/resume", "", &[]),
        ("DELETE history/2", "", &[]),
        (
            "GET exercise?game=snort&grade=easy&seed=1",
            "",
            &["seat", "view", "last", "legal", "hint", "answers", "rating"],
        ),
        ("GET exercise?lesson=lasca-shots&number=1&move=e3-d4", "", &[]),
        (
            "POST attempts",
            r#"{"exercise": {"lesson": "cats-first", "number": 1}, "result": "solved"}"#,
            &[],
        ),
        ("GET progress", "", &[]),
        ("GET learners", "", &[]),
        ("DELETE progress?name=Ana", "", &[]),
        (
            "POST history/1/summary",
            r#"[{"ply": 0, "chance": 1, "loss": 1, "verdict": "blunder", "is_find": false, "motif": null}]"#,
            &[],
        ),
        ("POST analysis", r#"{"game": "snort:size=2"}"#, &["record"]),
        ("POST exercise/table", r#"{"id": 1, "ply": 1}"#, &[]),
    ];
    for (line, body, varying) in requests {
        snapshot.pin(line, &summary(&pair.visitors[0].ask(&server, line, body)), varying);
    }
    let token = format!("Bearer {}", Visitor::new(&server).0);
    let headers = [("authorization", &*token), ("ludoteca-owner", &*server.owner_key)];
    let as_owner = server.ask("GET /api/v1/history?game=gomoku", &headers, b"");
    snapshot.pin("GET history?game=gomoku, as the owner", &summary(&as_owner), &[]);
    snapshot.check("routes");
}

#[test]
fn refusals_keep_their_status_and_json() {
    let ((_sandbox, server), mut snapshot) = (serve(), Snapshot::default());
    let mut pair = Pair::seated(&server, json!({ "game": "brisca" }));
    let leader = pair.state(0)["to_move"].as_u64().unwrap() as usize;
    let card = pair.state(leader)["view"]["hand"][0].as_str().unwrap().to_owned();
    pair.play(leader, &card);
    let too_long = json!({ "game": "lasca", "name": "a".repeat(2_000_000) }).to_string();
    for (why, line, body) in [
        ("unknown route", "GET nothing", ""),
        ("wrong method", "DELETE games", ""),
        ("unknown game", "GET setup?game=chess", ""),
        ("not JSON", "POST tables", "lasca"),
        ("unknown bot", "POST tables", r#"{"game": "lasca", "bot": "nobody"}"#),
        ("too long", "POST tables", &too_long),
        ("not a code", "GET tables/x/qr", ""),
        ("not stored", "GET history/9", ""),
        ("still secret", "GET history/1/export", ""),
        ("still running", "GET history/1/review", ""),
        ("no fields", "GET exercise", ""),
        ("no game in it", "POST import", "a shopping list"),
    ] {
        let answer = pair.visitors[0].ask(&server, line, body);
        assert!(answer.status >= 400, "{line}: {}", refusal(&answer));
        snapshot.pin(&format!("{line}: {why}"), &summary(&answer), &[]);
    }
    let answer = Visitor::new(&server).ask(&server, "GET history/1", "");
    snapshot.pin("GET history/1: another visitor's", &summary(&answer), &[]);
    snapshot.check("refusals");
}
