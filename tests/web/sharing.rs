//! One visitor can neither stall the others nor fill the disk, and the log gives nobody away.

use std::fs::{self, File};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde_json::json;

use crate::client::{Visitor, refusal};
use crate::common::Sandbox;
use crate::served::Served;
use crate::{serve, shared};

#[test]
fn a_bot_moves_and_the_history_answers_while_another_visitor_holds_every_thread() {
    let (_sandbox, server) = serve();
    let (hog, other, has_ended) =
        (Visitor::new(&server), Visitor::new(&server), AtomicBool::new(false));
    let bot = json!({ "kind": "bot", "bot": "mcts:ms=5000" });
    let table = json!({ "game": "gomoku:size=19", "seats": [bot, bot] });
    let _watching = [(); 4].map(|()| hog.join(&server, &hog.table(&server, table.clone())));
    std::thread::scope(|scope| {
        // Laying these mines is given up only after five seconds.
        let import = scope.spawn(|| {
            let answer = hog.ask(
                &server,
                "POST import",
                "game: mines:size=100,mines=8000,guess=never\nmoves: a1",
            );
            has_ended.store(true, Relaxed);
            answer.status
        });
        let mut socket =
            other.join(&server, &other.table(&server, json!({ "game": "snort", "bot": "random" })));
        assert_eq!(socket.play("a1"), "ok");
        assert_eq!(socket.hear()["ply"], 2);
        assert_eq!(other.ask(&server, "GET history", "").json()["count"], 1);
        assert!(!has_ended.load(Relaxed), "they waited for the import");
        assert_eq!(import.join().unwrap(), 400);
    });
}

#[test]
fn a_visitors_games_have_a_quota_until_some_are_deleted() {
    let sandbox = Sandbox::new();
    let server = Served::start(sandbox.command("serve --quota 1"));
    let (visitor, other) = (Visitor::new(&server), Visitor::new(&server));
    // Each of these short records is stored with a layout of 10 KB.
    let game = |seed| format!("game: mines:size=100,mines=2000\nseed: {seed}\nmoves: a1\n");
    let import = |it: &Visitor, seeds: std::ops::Range<u32>| {
        it.ask(&server, "POST import", &seeds.map(game).collect::<String>())
    };
    assert_eq!(refusal(&import(&visitor, 0..100)), "413 web-over-quota");
    assert_eq!(import(&visitor, 0..94).status, 200);

    let mut socket = visitor
        .join(&server, &visitor.table(&server, json!({ "game": "mines:size=100,mines=2000" })));
    let restart = json!({ "type": "offer", "what": "rematch" });
    let mut answers = (0..9).map(|_| [socket.play("a1"), socket.order(restart.clone())]);
    assert!(answers.any(|[_, restarted]| restarted == "web-over-quota"));
    assert_eq!(
        refusal(&visitor.ask(&server, "POST tables", r#"{"game": "snort"}"#)),
        "413 web-over-quota"
    );
    assert_eq!(import(&other, 0..1).status, 200);

    (1..9).for_each(|id| _ = visitor.ask(&server, &format!("DELETE history/{id}"), ""));
    assert_eq!([(); 2].map(|()| socket.order(restart.clone()))[1], "ok");
}

#[test]
fn an_import_keeps_to_the_limit_on_names() {
    let (_sandbox, server) = serve();
    let (visitor, long) = (Visitor::new(&server), "x".repeat(501));
    for (line, code) in [("person", "400 web-name-too-long"), ("bot", "400 web-label-too-long")] {
        let record = format!("game: snort\nperson: Ana\n{line}: {long}\nmoves: a1");
        assert_eq!(refusal(&visitor.ask(&server, "POST import", &record)), code);
    }
}

#[test]
fn the_log_names_routes_and_holds_no_secret() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("serve --log debug");
    command.stderr(File::create(sandbox.path("log")).unwrap());
    let server = Served::start(command);
    let visitor = Visitor::new(&server);
    let code = visitor.table(&server, shared("gomoku"));
    assert_eq!(visitor.join(&server, &code).play("h8"), "ok");
    server.ask(&format!("GET /t/{code}"), &[("ludoteca-owner", &server.owner_key)], b"");
    let log = fs::read_to_string(sandbox.path("log")).unwrap();
    assert!(log.contains("/api/v1/tables/{code}/socket") && log.contains("status=201"), "{log}");
    assert!(
        [&code, &visitor.0, &server.owner_key].iter().all(|secret| !log.contains(*secret)),
        "{log}"
    );
}
