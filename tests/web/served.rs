//! The real server in a process of its own, and calls to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

pub struct Served {
    pub process: Child,
    /// As `127.0.0.1:PORT`.
    pub address: String,
    pub owner_key: String,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {}", self.text))
    }
}

impl Served {
    /// Runs a `ludoteca serve` command on a free port.
    pub fn start(mut command: Command) -> Served {
        let mut process = command.args(["--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let line = lines.nth(1).expect("the server starts").unwrap();
        let (address, key) = line.split_once("http://").unwrap().1.split_once("/#owner=").unwrap();
        Served { address: address.to_owned(), owner_key: key.to_owned(), process }
    }

    /// Sends a request such as `GET /api/v1/games`.
    pub fn ask(&self, line: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        let (method, path) = line.split_once(' ').unwrap();
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        let (head, mut body) =
            agent.new_agent().run(request.body(body).unwrap()).unwrap().into_parts();
        Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            text: body.read_to_string().unwrap(),
        }
    }

    pub fn socket_url(&self, code: &str) -> String {
        format!("ws://{}/api/v1/tables/{code}/socket", self.address)
    }
}

/// It is killed, with no chance to tidy up.
impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
