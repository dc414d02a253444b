//! The messages of a table's WebSocket.

use serde_json::{Value, json};

use crate::client::{Socket, Visitor};
use crate::snapshot::Snapshot;
use crate::{Pair, serve};

fn reply(socket: &mut Socket, command: Value) -> Value {
    socket.send(command);
    socket.hear()
}

/// The next message that `is_wanted`. Unlike `Socket::hear`, this does not skip `presence`.
fn wait_for(socket: &mut Socket, is_wanted: impl Fn(&Value) -> bool) -> Value {
    loop {
        let frame = socket.wire.read().unwrap();
        let message = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
        if is_wanted(&message) {
            return message;
        }
    }
}

#[test]
fn a_lasca_table_keeps_its_messages() {
    let ((_sandbox, server), mut snapshot) = (serve(), Snapshot::default());
    let table = json!({ "game": "lasca", "clock": { "seconds": 600, "increment": 5 } });
    let mut pair = Pair::in_lobby(&server, table);
    snapshot.pin("hello, with a seat open", pair.state(0), &[]);
    let changing = &[
        "seq",
        "round",
        "id",
        "done",
        "ply",
        "to_move",
        "you",
        "moves",
        "movers",
        "legal",
        "clocks",
        "offer",
        "can_take_back",
        "can_rematch",
        "outcome",
        "ending",
    ];
    pair.sit();
    snapshot.pin_fields("sit", pair.state(1), &[changing, &["seats"][..]].concat(), &["ms"]);
    pair.play(0, "c3-d4");
    pair.send(1, json!({ "type": "move", "move": "e5xc3", "round": 0, "ply": 1, "n": 7 }));
    snapshot.pin("move: a capture", pair.state(1), &["ms"]);

    let offer = json!({ "type": "offer", "what": "takeback" });
    for (label, seat, command) in [
        ("sync", 0, json!({ "type": "sync" })),
        ("offer a take-back", 1, offer.clone()),
        ("decline", 0, json!({ "type": "decline" })),
        ("offer again", 1, offer),
        ("accept the take-back", 0, json!({ "type": "accept", "what": "takeback" })),
        ("resign", 1, json!({ "type": "resign" })),
        ("offer a rematch", 1, json!({ "type": "offer", "what": "rematch" })),
        ("accept the rematch", 0, json!({ "type": "accept", "what": "rematch" })),
    ] {
        match label {
            "sync" => assert_eq!(pair.sockets[seat].order(command), "ok"),
            _ => pair.send(seat, command),
        }
        snapshot.pin_fields(label, pair.state(0), changing, &["ms"]);
    }

    let ana = &mut pair.sockets[0];
    snapshot.pin("ping", &reply(ana, json!({ "type": "ping" })), &[]);
    let out_of_turn = json!({ "type": "move", "move": "c3-d4", "n": 8 });
    snapshot.pin("a move out of turn", &reply(ana, out_of_turn), &[]);
    snapshot.pin("an unknown type", &reply(ana, json!({ "type": "nothing" })), &[]);

    let mut watcher = Socket::open(&server, &pair.code);
    let state = reply(&mut watcher, json!({ "type": "hello", "client": "a tab" }));
    snapshot.pin_fields("hello, without a token", &state, &["you", "viewer", "legal"], &[]);
    snapshot.pin("presence", &wait_for(ana, |message| message["watchers"] == 1), &[]);
    let closed = reply(&mut Socket::open(&server, &pair.code), json!({ "type": "ping" }));
    snapshot.pin("no hello", &closed, &[]);
    let closed = reply(&mut Socket::open(&server, "aaaaaaaaaaaa"), json!({ "type": "hello" }));
    snapshot.pin("no such table", &closed, &[]);

    let mut pair = Pair::seated(&server, json!({ "game": "lasca" }));
    for (ply, text) in
        ["c3-b4", "a5xc3", "d2xb4", "e5-d4", "c3xe5", "d6xf4xd2"].into_iter().enumerate()
    {
        pair.play(ply % 2, text);
    }
    snapshot.pin_fields("move: two jumps", pair.state(0), &["moves", "frames"], &[]);
    snapshot.check("socket-lasca");
}

#[test]
fn a_brisca_table_keeps_its_messages() {
    let ((_sandbox, server), mut snapshot) = (serve(), Snapshot::default());
    let mut pair = Pair::seated(&server, json!({ "game": "brisca:match=off" }));
    let dealt = &[
        "to_move",
        "viewer",
        "you",
        "legal",
        "moves",
        "movers",
        "seat",
        "hand",
        "trump",
        "leader",
        "opener",
        "trick",
        "last_trick",
        "played",
        "points",
        "cards_held",
        "frames",
        "is_host",
    ];
    let leader = pair.state(0)["to_move"].as_u64().unwrap() as usize;
    snapshot.pin("the leader's first state", pair.state(leader), dealt);
    for (label, seat) in [("a card is led", leader), ("a trick is won", 1 - leader)] {
        let card = pair.state(seat)["view"]["hand"][0].as_str().unwrap().to_owned();
        pair.play(seat, &card);
        let fields = &["ply", "moves", "movers", "view", "frames"];
        snapshot.pin_fields(label, pair.state(0), fields, dealt);
    }
    let watcher = Visitor::new(&server).join(&server, &pair.code);
    snapshot.pin_fields("a watcher's view", &watcher.state["view"], &["seat", "hand"], &[]);
    pair.send(1, json!({ "type": "resign" }));
    snapshot.pin_fields("resign", pair.state(0), &["outcome", "ending"], &["points"]);
    snapshot.check("socket-brisca");
}

#[test]
fn seating_a_bot_keeps_its_messages() {
    let ((_sandbox, server), mut snapshot) = (serve(), Snapshot::default());
    let (ana, rui) = (Visitor::new(&server), Visitor::new(&server));
    let seats = json!([{ "kind": "me" }, { "kind": "open" }, { "kind": "open" }]);
    let code =
        ana.table(&server, json!({ "game": "brisca:players=3", "name": "Ana", "seats": seats }));
    let mut guest = rui.join(&server, &code);
    assert_eq!(guest.order(json!({ "type": "sit", "seat": 1, "name": "Rui" })), "ok");
    let mut host = ana.join(&server, &code);
    let state = reply(&mut host, json!({ "type": "bot", "seat": 2, "bot": "random" }));
    snapshot.pin_fields("bot", &state, &["seats"], &[]);
    drop(guest);
    wait_for(&mut host, |message| message["present"] == json!([0]));
    host.send(json!({ "type": "cover", "seat": 1, "n": 1 }));
    let state = wait_for(&mut host, |message| message["done"] == 1 || message["n"] == 1);
    snapshot.pin_fields("cover", &state, &["type", "seats"], &[]);
    snapshot.check("socket-bots");
}

#[test]
fn a_minesweeper_win_keeps_its_messages() {
    let ((sandbox, server), mut snapshot) = (serve(), Snapshot::default());
    let visitor = Visitor::new(&server);
    let table = json!({ "game": "mines:mines=14,guess=never", "name": "Ana" });
    let mut socket = visitor.join(&server, &visitor.table(&server, table));
    snapshot.pin("hello", &socket.state, &[]);
    assert_eq!(socket.play("e5"), "ok");
    while socket.state["outcome"].is_null() {
        let rows: Vec<String> =
            serde_json::from_value(socket.state["view"]["rows"].clone()).unwrap();
        let odds = sandbox.json(&format!("solve mines --position '{} 14'", rows.join("/")));
        let mut squares = odds["probabilities"].as_object().unwrap().iter();
        let (safe, _) = squares.find(|(_, chance)| **chance == 0.0).unwrap();
        assert_eq!(socket.play(safe), "ok");
    }
    let dealt =
        &["seq", "ply", "moves", "rows", "flags", "ms", "3bv", "3bv_per_second", "efficiency"];
    let timed = ["3bv_done", "estimated_ms", "clicks", "mean_ms", "recent_mean_ms", "times"];
    let dealt = &[&dealt[..], &timed, &["mean_3bv_per_second", "mean_efficiency"]].concat();
    snapshot.pin("the winning move", &socket.state, dealt);
    snapshot.pin("GET statistics", &visitor.ask(&server, "GET statistics", "").json(), dealt);
    snapshot.check("socket-mines");
}

#[test]
fn hints_and_overlays_keep_their_messages() {
    let ((_sandbox, server), mut snapshot) = (serve(), Snapshot::default());
    let mut pair = Pair::seated(&server, json!({ "game": "snort:size=3", "allow_hints": true }));
    snapshot.pin_fields("sit", pair.state(0), &["can_be_coached"], &[]);
    for kind in ["hint", "overlay"] {
        snapshot.pin(kind, &reply(&mut pair.sockets[0], json!({ "type": kind })), &[]);
    }
    snapshot.check("socket-coach");
}
