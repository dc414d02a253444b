//! A visitor, and a connection to a table.

use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::served::{Answer, Served};

#[derive(Clone)]
pub struct Visitor(pub String);

impl Visitor {
    pub fn new(server: &Served) -> Visitor {
        let answer = server.ask("POST /api/v1/visitors", &[], b"").json();
        Visitor(answer["token"].as_str().unwrap().to_owned())
    }

    /// Sends a request such as `GET history`.
    pub fn ask(&self, server: &Served, line: &str, body: &str) -> Answer {
        let (line, token) = (line.replacen(' ', " /api/v1/", 1), format!("Bearer {}", self.0));
        server.ask(&line, &[("authorization", &token)], body.as_bytes())
    }

    pub fn table(&self, server: &Served, table: Value) -> String {
        let answer = self.ask(server, "POST tables", &table.to_string());
        assert_eq!(answer.status, 201, "{}", answer.text);
        answer.json()["code"].as_str().unwrap().to_owned()
    }

    pub fn join(&self, server: &Served, code: &str) -> Socket {
        let mut socket = Socket::open(server, code);
        socket.send(json!({ "type": "hello", "token": self.0 }));
        socket.hear();
        socket
    }
}

/// The status and code of a refused request.
pub fn refusal(answer: &Answer) -> String {
    format!("{} {}", answer.status, answer.json()["error"]["code"].as_str().unwrap_or("none"))
}

pub struct Socket {
    pub wire: WebSocket<TcpStream>,
    /// The last one heard.
    pub state: Value,
}

impl Socket {
    pub fn open(server: &Served, code: &str) -> Socket {
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.set_nodelay(true).unwrap();
        let (wire, _) = tungstenite::client(server.socket_url(code), stream).unwrap();
        Socket { wire, state: Value::Null }
    }

    pub fn send(&mut self, command: Value) {
        // If the server has gone, the next read says so.
        let _ = self.wire.send(Message::text(command.to_string()));
    }

    /// The next message that is not about who is present, or null once the connection has ended.
    pub fn hear(&mut self) -> Value {
        while let Ok(frame) = self.wire.read() {
            let Message::Text(text) = frame else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == "state" {
                self.state = message.clone();
            }
            if message["type"] != "presence" {
                return message;
            }
        }
        Value::Null
    }

    /// Sends a command, and gives the code of its refusal, or "ok".
    pub fn order(&mut self, command: Value) -> String {
        self.send(command);
        let answer = self.hear();
        assert!(!answer.is_null(), "the connection ended");
        answer["error"]["code"].as_str().unwrap_or("ok").to_owned()
    }

    pub fn play(&mut self, text: &str) -> String {
        self.order(json!({ "type": "move", "move": text }))
    }
}
