//! What the server refuses, and how clearly.

use std::net::TcpStream;

use serde_json::json;

use crate::client::{Socket, Visitor, refusal};
use crate::served::Served;
use crate::{Sandbox, serve, shared};

#[test]
fn another_host_or_origin_is_refused_and_pages_come_with_a_policy() {
    let sandbox = Sandbox::new();
    let server = Served::start(sandbox.command("serve --public-url https://games.example"));
    let ask = |name, value| server.ask("GET /api/v1/server", &[(name, value)], b"");
    assert_eq!(refusal(&ask("host", "other.example")), "403 web-other-host");
    assert_eq!(refusal(&ask("origin", "http://other.example")), "403 web-other-origin");
    assert_eq!(refusal(&ask("origin", "null")), "403 web-other-origin");
    assert_eq!(ask("host", "games.example").json()["shared_address"], "https://games.example");
    assert_eq!(ask("origin", "https://games.example").status, 200);
    let socket =
        server.ask("GET /api/v1/tables/x/socket", &[("origin", "http://other.example")], b"");
    assert_eq!(refusal(&socket), "403 web-other-origin");

    let page = server.ask("GET /t/anything", &[], b"");
    assert!(
        page.headers["content-security-policy"].to_str().unwrap().contains("default-src 'self'")
    );
    let tag = page.headers["etag"].to_str().unwrap();
    assert_eq!(server.ask("GET /", &[("if-none-match", tag)], b"").status, 304);
    assert_eq!(server.ask("GET /../Cargo.toml", &[], b"").status, 404);
    assert_eq!(refusal(&server.ask("GET /api/v2/games", &[], b"")), "404 web-no-such-route");
}

#[test]
fn a_table_cannot_name_a_program_or_ask_for_too_much() {
    let (sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let against = |bot| json!({ "game": "gomoku", "seats": [{ "kind": "bot", "bot": bot }, { "kind": "me" }] });
    for (table, code) in [
        (against("ugi:touch ran"), "web-unknown-bot"),
        (against("mcts:weights=ran"), "web-bot-option"),
        (against("mcts:threads=2"), "web-bot-option"),
        (against("mcts:ms=5001"), "web-bot-too-slow"),
        (json!({ "game": "mines:size=101" }), "web-board-too-large"),
        (json!({ "game": "snort", "name": "n".repeat(31) }), "web-name-too-long"),
        (json!({ "game": "snort", "clock": { "seconds": 0 } }), "web-bad-clock"),
        (json!({ "game": "snort", "seats": [] }), "web-seat-count"),
        (json!({ "game": "brisca", "seed": 1 }), "web-malformed"),
    ] {
        let answer = visitor.ask(&server, "POST tables", &table.to_string());
        assert_eq!(refusal(&answer), format!("400 {code}"), "{table}");
    }
    assert!(!sandbox.path("ran").exists());
    let long = json!({ "game": "s".repeat(2_000_000) }).to_string();
    assert_eq!(refusal(&visitor.ask(&server, "POST tables", &long)), "413 web-too-large");
    let short = &long[..5_000];
    assert_eq!(refusal(&visitor.ask(&server, "POST exercise/table", short)), "413 web-too-large");
    assert_eq!(refusal(&server.ask("POST /api/v1/tables", &[], b"{}")), "401 web-no-token");
}

#[test]
fn a_socket_that_breaks_the_rules_is_told_which() {
    let (_sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let code = visitor.table(&server, shared("snort"));
    let hello = json!({ "type": "hello" });
    assert_eq!(Socket::open(&server, "none").order(hello), "web-no-such-table");
    assert_eq!(Socket::open(&server, &code).play("a1"), "web-no-hello");

    let mut socket = visitor.join(&server, &code);
    assert_eq!(socket.order(json!({ "type": "dance" })), "web-malformed");
    assert_eq!(socket.play("a1"), "ok");
    assert_eq!(socket.play(&"a".repeat(5_000)), "web-bad-frame");

    let mut socket = visitor.join(&server, &code);
    let refused = (0..100_000).map(|_| socket.order(json!({ "type": "ping" }))).enumerate();
    let (pings, why) = refused.into_iter().find(|(_, answer)| answer != "ok").unwrap();
    assert!(pings >= 300 && why == "web-too-fast", "{why} after {pings}");
}

#[test]
fn an_address_has_a_limit_of_connections_and_of_requests() {
    let (_sandbox, server) = serve();
    let held: Vec<_> = (0..500).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    assert_eq!(refusal(&server.ask("GET /", &[], b"")), "429 web-address-full");
    drop(held);

    let (_sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let mut exports = (0..100).map(|_| visitor.ask(&server, "GET export", ""));
    assert_eq!(refusal(&exports.find(|answer| answer.status != 200).unwrap()), "429 web-too-fast");
}

#[test]
fn watchers_cannot_keep_a_player_out() {
    let (_sandbox, server) = serve();
    let (player, watcher) = (Visitor::new(&server), Visitor::new(&server));
    let code = player.table(&server, shared("snort"));
    let _crowd: Vec<_> = (0..180).map(|_| watcher.join(&server, &code)).collect();
    assert_eq!(Socket::open(&server, &code).order(json!({ "type": "hello" })), "web-table-crowded");
    assert_eq!(player.join(&server, &code).play("a1"), "ok");
}

#[test]
fn a_port_in_use_is_named() {
    let (sandbox, server) = serve();
    let ran =
        sandbox.run(&format!("serve --port {}", server.address.split_once(':').unwrap().1), "");
    assert_eq!(ran.code, Some(1));
    assert!(ran.err.contains(&format!("cannot listen on {}", server.address)), "{}", ran.err);
}
