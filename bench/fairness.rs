//! How long a visitor waits for a bot and for the history, while another keeps the server's threads busy.
//!
//! `cargo bench --bench fairness`

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/web/client.rs"]
mod client;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/web/served.rs"]
mod served;

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::Visitor;
use crate::served::Served;

const GAMES: usize = 10;
/// Laying these mines is given up only after five seconds.
const SLOW_IMPORT: &str = "game: mines:size=100,mines=8000,guess=never\nmoves: a1";

/// The longest waits for level 2's first answer in Gomoku, and for the list of games.
fn longest_waits(server: &Served) -> [Duration; 2] {
    let (visitor, mut longest) = (Visitor::new(server), [Duration::ZERO; 2]);
    for _ in 0..GAMES {
        let code = visitor.table(server, json!({ "game": "gomoku", "bot": "level2" }));
        let (mut socket, moved) = (visitor.join(server, &code), Instant::now());
        assert_eq!((socket.play("h8"), &socket.hear()["ply"]), ("ok".to_owned(), &json!(2)));
        let (answered, asked) = (moved.elapsed(), Instant::now());
        assert_eq!(visitor.ask(server, "GET history", "").status, 200);
        longest = [longest[0].max(answered), longest[1].max(asked.elapsed())];
    }
    longest
}

fn main() {
    // Cargo passes this only when benchmarking.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludoteca"));
    command.arg("serve").env("LUDOTECA_HOME", home.path());
    let server = Served::start(command);
    let report = |label: &str, [bot, history]: [Duration; 2]| {
        println!("{label}: level 2 within {bot:.0?}, the history within {history:.0?}");
    };
    report("alone", longest_waits(&server));

    let (hog, is_over) = (Visitor::new(&server), AtomicBool::new(false));
    let bot = json!({ "kind": "bot", "bot": "mcts:ms=5000" });
    let table = json!({ "game": "gomoku:size=19", "seats": [bot, bot] });
    let _watching = [(); 4].map(|()| hog.join(&server, &hog.table(&server, table.clone())));
    thread::scope(|scope| {
        let repeat = |line: String, body: &'static str| {
            let (hog, server, is_over) = (&hog, &server, &is_over);
            scope.spawn(move || {
                while !is_over.load(Relaxed) {
                    hog.ask(server, &line, body);
                }
            });
        };
        for seed in 0..4 {
            repeat(format!("GET exercise?game=gomoku:size=5&grade=hard&seed={seed}"), "");
        }
        repeat("POST import".to_owned(), SLOW_IMPORT);
        report("beside four tables of bots, four puzzles and an import", longest_waits(&server));
        is_over.store(true, Relaxed);
    });
}
