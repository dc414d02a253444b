//! The stable JSON of `/api/v1`, of its socket and of `--json`. A release may add fields, but may
//! not remove, rename, retype or change one.
//!
//! Each test compares the real program's answers with one file in `snapshots/`, whose notation is
//! described in `pattern.rs`. To record the files again, for example to cover a new field, run
//!
//! ```sh
//! UPDATE_SNAPSHOTS=1 cargo test --test compatibility
//! ```
//!
//! and check that the diff only adds.

#[path = "../web/client.rs"]
mod client;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod pattern;
mod routes;
#[path = "../web/served.rs"]
mod served;
mod snapshot;
mod socket;

use serde_json::{Value, json};

use crate::client::{Socket, Visitor};
use crate::common::Sandbox;
use crate::served::Served;

fn serve() -> (Sandbox, Served) {
    let sandbox = Sandbox::new();
    let server = Served::start(sandbox.command("serve"));
    (sandbox, server)
}

/// Ana and Rui, two visitors in seats 0 and 1 of one table.
struct Pair {
    visitors: [Visitor; 2],
    sockets: [Socket; 2],
    code: String,
}

impl Pair {
    /// Both are connected, but Rui has not sat down yet.
    fn in_lobby(server: &Served, mut table: Value) -> Pair {
        let visitors = [Visitor::new(server), Visitor::new(server)];
        table["seats"] = json!([{ "kind": "me", "name": "Ana" }, { "kind": "open" }]);
        let code = visitors[0].table(server, table);
        let sockets = [0, 1].map(|seat| visitors[seat].join(server, &code));
        Pair { visitors, sockets, code }
    }

    fn seated(server: &Served, table: Value) -> Pair {
        let mut pair = Pair::in_lobby(server, table);
        pair.sit();
        pair
    }

    fn sit(&mut self) {
        self.send(1, json!({ "type": "sit", "seat": 1, "name": "Rui" }));
    }

    /// Sends a command that must succeed, and waits until both have the new state.
    fn send(&mut self, seat: usize, command: Value) {
        assert_eq!(self.sockets[seat].order(command), "ok");
        assert_eq!(self.sockets[1 - seat].hear()["seq"], self.sockets[seat].state["seq"]);
    }

    fn play(&mut self, seat: usize, text: &str) {
        self.send(seat, json!({ "type": "move", "move": text }));
    }

    fn state(&self, seat: usize) -> &Value {
        &self.sockets[seat].state
    }
}
