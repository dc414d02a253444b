//! The server, through its documented interface. The pages are tested in `tests/browser`.

mod analysis;
mod client;
mod coach;
#[path = "../common/mod.rs"]
mod common;
mod crashes;
mod custom_bots;
mod guards;
mod history;
mod learning;
mod ownership;
mod races;
mod served;
mod sharing;
mod tables;

use serde_json::{Value, json};

use crate::client::{Socket, Visitor};
use crate::common::Sandbox;
use crate::served::Served;

fn serve() -> (Sandbox, Served) {
    let sandbox = Sandbox::new();
    let server = Served::start(sandbox.command("serve"));
    (sandbox, server)
}

/// A table whose maker holds both seats.
fn shared(game: &str) -> Value {
    json!({ "game": game, "seats": [{ "kind": "me" }, { "kind": "me" }] })
}

/// Two visitors seated at a new table, and its code.
fn pair(server: &Served, mut table: Value) -> ([Visitor; 2], [Socket; 2], String) {
    let visitors = [Visitor::new(server), Visitor::new(server)];
    table["seats"] = json!([{ "kind": "me", "name": "Ana" }, { "kind": "open" }]);
    let code = visitors[0].table(server, table);
    let mut sockets = [0, 1].map(|seat| visitors[seat].join(server, &code));
    assert_eq!(sockets[1].order(json!({ "type": "sit", "seat": 1, "name": "Rui" })), "ok");
    sockets[0].hear();
    (visitors, sockets, code)
}

/// One of a pair gives a command that must succeed, and the other hears of it.
fn both(sockets: &mut [Socket; 2], seat: usize, command: Value) {
    assert_eq!(sockets[seat].order(command), "ok");
    assert_eq!(sockets[1 - seat].hear()["seq"], sockets[seat].state["seq"]);
}

fn mv(text: &str) -> Value {
    json!({ "type": "move", "move": text })
}
