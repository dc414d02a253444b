//! How long a move takes to reach the other player, with many tables in play. It starts a server of
//! its own on loopback, and can be aimed at no other: `cargo bench --bench load -- --help`.

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/web/served.rs"]
mod served;

use std::process::Command;
use std::time::Duration;

use clap::{Parser, value_parser};
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use ludoteca_core::{Rng, Seed};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::served::Served;

const GAMES: [&str; 4] = ["snort", "lasca", "brisca", "gomoku"];
const SECOND: Duration = Duration::from_secs(1);

#[derive(Parser)]
struct Load {
    /// Tables of two people, each moving once a second
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..=3_500))]
    tables: u32,
    /// More tables, at which two searching bots play, to keep the bots' threads full
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(0..=500))]
    bots: u32,
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(1..=600))]
    seconds: u32,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Heard {
    r#type: String,
    legal: Vec<String>,
    outcome: Option<IgnoredAny>,
}

struct Guest {
    socket: WebSocketStream<TcpStream>,
    state: Heard,
}

/// The server takes this program for its proxy, which names an address for each table. From one
/// address, its limits would refuse so many.
fn address(table: u32) -> String {
    format!("2001:db8:{table:x}::1")
}

/// Makes a table, and returns its code and two tokens, the first of which made it.
fn create(server: &Served, table: u32, body: &Value) -> (String, [String; 2]) {
    let from = address(table);
    let post = |path: &str, token: &str, field: &str| {
        let headers = [("x-forwarded-for", &*from), ("authorization", &format!("Bearer {token}"))];
        let answer =
            server.ask(&format!("POST /api/v1/{path}"), &headers, body.to_string().as_bytes());
        answer.json()[field].as_str().expect(&answer.text).to_owned()
    };
    let tokens = [(); 2].map(|()| post("visitors", "", "token"));
    (post("tables", &tokens[0], "code"), tokens)
}

impl Guest {
    async fn join(server: &Served, table: u32, code: &str, token: &str) -> Guest {
        let mut request = server.socket_url(code).into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", address(table).parse().unwrap());
        let stream = TcpStream::connect(&server.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(4_096);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await.unwrap();
        let mut guest = Guest { socket, state: Heard::default() };
        guest.send(json!({ "type": "hello", "token": token })).await;
        guest.hear().await;
        guest
    }

    async fn send(&mut self, command: Value) {
        self.socket.send(Message::text(command.to_string())).await.unwrap();
    }

    /// Waits for the next state.
    async fn hear(&mut self) {
        loop {
            let Message::Text(text) = self.socket.next().await.unwrap().unwrap() else { continue };
            let heard: Heard = serde_json::from_str(&text).unwrap();
            match heard.r#type.as_str() {
                "state" => return self.state = heard,
                "presence" => {}
                _ => panic!("the server answered {text}"),
            }
        }
    }
}

/// One of a pair gives a command. Returns when the other heard of it.
async fn order(pair: &mut [Guest; 2], from: usize, command: Value) -> Instant {
    pair[from].send(command).await;
    pair[1 - from].hear().await;
    let heard = Instant::now();
    pair[from].hear().await;
    heard
}

/// Each move's delay counts from when it was due, so a stall cannot hide by holding later moves back.
async fn play(mut pair: [Guest; 2], mut rng: Rng, start: Instant, seconds: u32) -> Vec<Duration> {
    let (mut delays, first) = (Vec::new(), start + SECOND / 1_000 * rng.below(1_000) as u32);
    for due in (0..seconds).map(|second| first + SECOND * second) {
        sleep_until(due).await;
        let mover = usize::from(pair[0].state.legal.is_empty());
        let legal = &pair[mover].state.legal;
        let command = json!({ "type": "move", "move": legal[rng.below(legal.len())] });
        delays.push(order(&mut pair, mover, command).await - due);
        if pair[0].state.outcome.is_some() {
            for from in 0..2 {
                order(&mut pair, from, json!({ "type": "offer", "what": "rematch" })).await;
            }
        }
    }
    delays
}

/// Counts the moves of two bots.
async fn watch(mut guest: Guest, end: Instant) -> u32 {
    let mut moves = 0;
    while timeout_at(end, guest.hear()).await.is_ok() {
        moves += 1;
    }
    moves
}

/// The most memory that a process has held, where Linux tells it.
fn peak_memory(process: u32) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(format!("{} MB", kibibytes * 1_024 / 1_000_000))
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let Load { tables, bots, seconds, bench } = Load::parse();
    if !bench {
        return;
    }
    rlimit::increase_nofile_limit(10_000).unwrap();
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludoteca"));
    command.args(["serve", "--public-url", "http://localhost"]).env("LUDOTECA_HOME", home.path());
    let server = Served::start(command);

    let (mut pairs, mut watchers) = (Vec::new(), Vec::new());
    for table in 0..tables {
        let seats = json!([{ "kind": "me" }, { "kind": "open" }]);
        let body = json!({ "game": GAMES[table as usize % GAMES.len()], "seats": seats });
        let (code, [first, second]) = create(&server, table, &body);
        let join = async |token| Guest::join(&server, table, &code, token).await;
        let mut pair = [join(&first).await, join(&second).await];
        order(&mut pair, 1, json!({ "type": "sit", "seat": 1 })).await;
        pairs.push(pair);
    }
    for table in tables..tables + bots {
        let bot = json!({ "kind": "bot", "bot": "mcts:ms=5000" });
        let (code, [token, _]) =
            create(&server, table, &json!({ "game": "gomoku:size=19", "seats": [bot, bot] }));
        watchers.push(Guest::join(&server, table, &code, &token).await);
    }

    let start = Instant::now() + SECOND;
    let begin = |(pair, table)| tokio::spawn(play(pair, Seed(table).rng(), start, seconds));
    let playing: Vec<_> = pairs.into_iter().zip(0..).map(begin).collect();
    let end = start + SECOND * seconds;
    let watching: Vec<_> =
        watchers.into_iter().map(|guest| tokio::spawn(watch(guest, end))).collect();
    let mut delays: Vec<_> = join_all(playing).await.into_iter().flat_map(Result::unwrap).collect();
    let bot_moves: u32 = join_all(watching).await.into_iter().map(Result::unwrap).sum();

    delays.sort();
    let within = |share: f64| delays[((delays.len() - 1) as f64 * share).ceil() as usize];
    println!("{} moves at {tables} tables, and {bot_moves} by bots at {bots} more", delays.len());
    for (name, share) in [("median", 0.5), ("99%", 0.99), ("99.9%", 0.999), ("slowest", 1.0)] {
        println!("{name:>8} {:7.1} ms", within(share).as_secs_f64() * 1e3);
    }
    println!("  memory {}", peak_memory(server.process.id()).as_deref().unwrap_or("unknown"));
}
