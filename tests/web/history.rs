//! Who sees which games, and that no secret leaves before a game is over.

use serde_json::{Value, json};

use crate::client::{Visitor, refusal};
use crate::served::{Answer, Served};
use crate::{both, mv, pair, serve, shared};

/// Sends a request such as `GET history` with the owner's key.
pub fn as_owner(server: &Served, key: &str, line: &str) -> Answer {
    let token = format!("Bearer {}", Visitor::new(server).0);
    server.ask(
        &line.replacen(' ', " /api/v1/", 1),
        &[("authorization", &token), ("ludoteca-owner", key)],
        b"",
    )
}

#[test]
fn a_visitor_sees_their_own_games_and_the_owner_sees_all() {
    let (sandbox, server) = serve();
    sandbox.text("play snort --vs human --plain", "a1\nquit\n");
    let (visitors, mut sockets, _) = pair(&server, json!({ "game": "lasca" }));
    both(&mut sockets, 0, mv("c3-d4"));
    let stranger = Visitor::new(&server);
    let count = |visitor: &Visitor| visitor.ask(&server, "GET history", "").json()["count"].clone();
    assert_eq!([count(&visitors[0]), count(&visitors[1]), count(&stranger)], [1, 1, 0]);
    for line in ["GET history/2", "GET history/2/export", "POST history/1/resume"] {
        assert_eq!(refusal(&stranger.ask(&server, line, "")), "404 history-no-such-game");
    }
    assert_eq!(stranger.ask(&server, "GET export", "").text, "");
    assert_eq!(as_owner(&server, &server.owner_key, "GET history").json()["count"], 2);
    assert_eq!(sandbox.json("history")[0]["moves"], json!(["c3-d4"]));

    let old_key = server.owner_key.clone();
    assert_eq!(Served::start(sandbox.command("serve")).owner_key, old_key);
    let server = Served::start(sandbox.command("serve --new-owner-link"));
    assert_eq!(as_owner(&server, &old_key, "GET history").json()["count"], 0);
}

#[test]
fn no_route_gives_out_the_secrets_of_a_running_game() {
    let (sandbox, server) = serve();
    let (visitors, mut sockets, _) = pair(&server, json!({ "game": "brisca:match=off" }));
    let leader = sockets[0].state["to_move"].as_u64().unwrap() as usize;
    let card = sockets[leader].state["legal"][0].as_str().unwrap().to_owned();
    both(&mut sockets, leader, mv(&card));
    let code = visitors[0].table(&server, json!({ "game": "mines:expert" }));
    assert_eq!(visitors[0].join(&server, &code).play("h8"), "ok");

    let field = |id, name| {
        let record = sandbox.text(&format!("export {id}"), "");
        record.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim().to_owned()
    };
    let hands = sockets.iter().flat_map(|socket| socket.state["view"]["hand"].as_array().unwrap());
    let mut secrets: Vec<String> = hands.map(Value::to_string).collect();
    secrets.extend([field(1, "seed:"), field(2, "seed:"), "layout".to_owned(), "*".to_owned()]);
    assert_eq!(secrets.len(), 9);
    for path in ["history", "history/1", "history/2", "export", "statistics"] {
        let mut answer = as_owner(&server, &server.owner_key, &format!("GET {path}"));
        assert_eq!(answer.status, 200);
        if path == "history/1" {
            // The crib names every card of one suit.
            answer.text = answer.text.replace(&answer.json()["worths"].to_string(), "");
        }
        assert_eq!(secrets.iter().find(|secret| answer.text.contains(*secret)), None, "{path}");
    }
    for id in [1, 2] {
        let answer = as_owner(&server, &server.owner_key, &format!("GET history/{id}/export"));
        assert_eq!(refusal(&answer), "403 web-still-secret");
    }

    both(&mut sockets, 0, json!({ "type": "resign" }));
    assert!(visitors[1].ask(&server, "GET history/1/export", "").text.contains(&field(1, "seed:")));
    assert_eq!(sockets[0].order(json!({ "type": "offer", "what": "takeback" })), "web-not-now");
}

#[test]
fn an_exported_game_is_imported_replayed_and_resumed() {
    let (_sandbox, server) = serve();
    let (first, second) = (Visitor::new(&server), Visitor::new(&server));
    let mut socket = first.join(&server, &first.table(&server, shared("gomoku")));
    ["h8", "h9", "g7"].iter().for_each(|text| assert_eq!(socket.play(text), "ok"));
    let file = first.ask(&server, "GET history/1/export?format=sgf", "").text;

    let import = |file: &str| second.ask(&server, "POST import", file);
    assert_eq!(import(&file).json()["stored"], json!([2]));
    assert_eq!(import(&format!("\u{feff}{}", file.replace('\n', "\r\n"))).json()["known"], 1);
    assert_eq!(refusal(&import("a shopping list")), "400 file-no-game");
    let replay = second.ask(&server, "GET history/2?from=2", "").json();
    assert_eq!(replay["steps"][1]["view"], socket.state["view"]);

    let code = second.ask(&server, "POST history/2/resume", "").json()["code"].clone();
    assert_eq!(second.join(&server, code.as_str().unwrap()).play("a1"), "ok");
    assert_eq!(second.ask(&server, "GET history", "").json()["games"][0]["plies"], 4);
    assert_eq!(first.ask(&server, "GET history", "").json()["games"][0]["plies"], 3);
}

#[test]
fn a_visitors_own_export_doubles_no_game() {
    let (_sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let mut socket = visitor.join(&server, &visitor.table(&server, shared("gomoku")));
    assert_eq!(socket.play("h8"), "ok");
    let export = visitor.ask(&server, "GET export", "").text;
    assert_eq!(socket.play("h9"), "ok");
    assert_eq!(visitor.ask(&server, "POST import", &export).json()["known"], 1);
    assert_eq!(socket.play("h10"), "ok");
    let games = visitor.ask(&server, "GET history", "").json();
    assert_eq!([&games["count"], &games["games"][0]["plies"]], [1, 3]);
}

#[test]
fn an_import_may_name_the_rules_and_skip_bad_games() {
    let (_sandbox, server) = serve();
    let (visitor, file) = (Visitor::new(&server), "(;B[hh]OT[x])\n(;B[zz])");
    assert_eq!(visitor.ask(&server, "POST import", file).status, 400);
    let done =
        visitor.ask(&server, "POST import?game=gomoku:rule%3Drenju&skip_bad=true", file).json();
    let count = |key: &str| done[key].as_array().unwrap().len();
    assert_eq!(["stored", "skipped", "warnings"].map(count), [1, 1, 1]);
    assert_eq!(visitor.ask(&server, "GET history/1", "").json()["game"], "gomoku:rule=renju");
}

#[test]
fn a_game_is_deleted_by_its_players_alone_and_its_table_closes() {
    let (sandbox, server) = serve();
    let (visitors, mut sockets, code) = pair(&server, json!({ "game": "lasca" }));
    both(&mut sockets, 0, mv("c3-d4"));
    let delete = |visitor: &Visitor| visitor.ask(&server, "DELETE history/1", "");
    assert_eq!(refusal(&delete(&Visitor::new(&server))), "404 history-no-such-game");
    assert_eq!(delete(&visitors[0]).json(), json!({ "deleted": [1] }));
    assert_eq!(visitors[1].ask(&server, "GET history", "").json()["count"], 1);
    assert_eq!(delete(&visitors[1]).status, 200);
    while !sockets[0].hear().is_null() {}
    assert_eq!(sandbox.json("history"), json!([]));
    let mut late = crate::client::Socket::open(&server, &code);
    late.send(json!({ "type": "hello" }));
    assert_eq!(late.hear()["error"]["code"], "web-no-such-table");
}

#[test]
fn a_table_from_each_version_of_the_history_is_taken_up() {
    let versions = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures"));
    for version in versions.unwrap().map(|entry| entry.unwrap().path()) {
        let sandbox = crate::Sandbox::new();
        std::fs::create_dir(sandbox.path("home")).unwrap();
        std::fs::copy(version.join("history.sqlite"), sandbox.path("home/history.sqlite")).unwrap();
        let table = std::fs::read(version.join("table.json")).unwrap();
        let table: serde_json::Value = serde_json::from_slice(&table).unwrap();
        let [token, code] = ["token", "code"].map(|key| table[key].as_str().unwrap());
        let server = crate::Served::start(sandbox.command("serve"));
        let mut socket = Visitor(token.to_owned()).join(&server, code);
        assert_eq!(
            [&socket.state["moves"], &socket.state["you"]],
            [&table["moves"], &json!([0, 1])]
        );
        assert_eq!(socket.state["clocks"]["increment_ms"], 5_000);
        assert_eq!(socket.play("b2xd4"), "ok");
    }
}
