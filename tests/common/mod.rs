//! Running the real program, with a data folder of its own.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_ludoteca");

pub struct Sandbox(TempDir);

/// What a run of the program gave.
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The program with `line` as its arguments, split as a shell would.
    pub fn command(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(PROGRAM);
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.path(""))
            .env("LUDOTECA_LANG", "en")
            .env("LUDOTECA_HOME", self.path("home"));
        command
    }

    pub fn run(&self, line: &str, input: &str) -> Ran {
        let mut command = assert_cmd::Command::from_std(self.command(line));
        let output = command.write_stdin(input).timeout(Duration::from_secs(120)).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// What a command that must succeed prints.
    pub fn text(&self, line: &str, input: &str) -> String {
        let ran = self.run(line, input);
        assert_eq!(ran.code, Some(0), "{line}: {}", ran.err);
        ran.out
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"), "")).unwrap()
    }
}
