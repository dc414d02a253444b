//! The server is killed while it is busy.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Socket, Visitor};
use crate::served::Served;
use crate::{Sandbox, mv, shared};

const GAMES: [&str; 4] = ["gomoku:size=19", "brisca:match=20", "lasca", "snort:size=11"];

/// Plays as fast as the server answers, and returns the moves that it acknowledged.
fn play_on(mut socket: Socket, total: &AtomicUsize) -> Vec<Value> {
    let mut acknowledged = Vec::new();
    while let Some(legal) = socket.state["legal"].as_array().filter(|legal| !legal.is_empty()) {
        let choice = legal[total.load(Ordering::Relaxed) * 7919 % legal.len()].clone();
        socket.send(mv(choice.as_str().unwrap()));
        if socket.hear()["type"] != "state" {
            break;
        }
        acknowledged.push(choice);
        total.fetch_add(1, Ordering::Relaxed);
    }
    acknowledged
}

#[test]
fn twenty_kills_under_load_lose_no_acknowledged_move() {
    let sandbox = Sandbox::new();
    let mut server = Served::start(sandbox.command("serve"));
    let visitor = Visitor::new(&server);
    for kill in 0..20 {
        let codes: Vec<_> =
            (0..16).map(|at| visitor.table(&server, shared(GAMES[at % 4]))).collect();
        let sockets: Vec<_> = codes.iter().map(|code| visitor.join(&server, code)).collect();
        let total = &AtomicUsize::new(0);
        let acknowledged: Vec<_> = thread::scope(|scope| {
            let start = |socket| scope.spawn(move || play_on(socket, total));
            let players: Vec<_> = sockets.into_iter().map(start).collect();
            while total.load(Ordering::Relaxed) < 100 + 30 * kill {
                assert!(!players.iter().all(|player| player.is_finished()), "the load ended");
                thread::sleep(Duration::from_micros(200));
            }
            server.process.kill().unwrap();
            players.into_iter().map(|player| player.join().unwrap()).collect()
        });

        server = Served::start(sandbox.command("serve"));
        for (code, moves) in codes.iter().zip(acknowledged) {
            let state = visitor.join(&server, code).state;
            let kept = state["moves"].as_array().unwrap();
            assert!(kept.starts_with(&moves) && kept.len() <= moves.len() + 1, "kill {kill}");
            assert_eq!(state["you"], json!([0, 1]));
        }
    }
}
