//! The real program on a pseudo-terminal.
#![cfg(unix)]

mod common;

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use common::{PROGRAM, Sandbox};
use ludoteca::Seed;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::json;

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    fn start(sandbox: &Sandbox, line: &str, first_words: &str) -> Terminal {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(shlex::split(line).unwrap());
        command.env("LUDOTECA_HOME", sandbox.path("home"));
        command.env("TERM", "xterm-256color");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 65536];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (keyboard, parser) = (pty.master.take_writer().unwrap(), vt100::Parser::new(24, 80, 0));
        let mut terminal = Terminal { child, master: pty.master, keyboard, output, parser };
        terminal.until(first_words);
        terminal
    }

    fn type_in(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    fn until(&mut self, text: &str) -> &mut Terminal {
        while !self.screen().contains(text) {
            let bytes = self.output.recv_timeout(Duration::from_secs(60));
            self.parser
                .process(&bytes.unwrap_or_else(|_| panic!("no '{text}' in\n{}", self.screen())));
        }
        self
    }

    /// Presses `keys` again and again, and reads the screen, until `text` is on it.
    fn repeat(&mut self, keys: &str, text: &str) {
        for _ in 0..5_000 {
            self.type_in(keys);
            while let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(5)) {
                self.parser.process(&bytes);
            }
            if self.screen().contains(text) {
                return;
            }
        }
        panic!("no '{text}' in\n{}", self.screen());
    }

    /// Waits for the program's end, reads all that it wrote, and says whether it succeeded.
    fn end(&mut self) -> bool {
        let status = self.child.wait().unwrap();
        self.output.iter().for_each(|bytes| self.parser.process(&bytes));
        status.success()
    }

    fn is_restored(&self) -> bool {
        let (screen, settings) =
            (self.parser.screen(), format!("{:?}", self.master.get_termios().unwrap().local_flags));
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !has_mouse
            && settings.contains("ICANON")
    }
}

#[test]
fn each_game_is_played_to_its_end() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "", "five classic games");
    // Minesweeper, from the menu: opening every square ends it one way or the other.
    terminal.type_in("14\r").until("Mines left");
    for square in (1..=9).flat_map(|row| ('a'..='i').map(move |column| format!(":{column}{row}\r")))
    {
        terminal.type_in(&square);
    }
    assert!(terminal.type_in("\r").until("The game is over").type_in("qq").end());

    let every_square: String = (1..=5)
        .flat_map(|row| ('a'..='e').map(move |column| format!(" :{column}{row}\r")))
        .collect();
    for (game, keys) in [
        ("snort:size=5", &*every_square),
        ("gomoku:size=5", &every_square),
        ("lasca", " 1"),
        ("brisca:match=off", " 1"),
    ] {
        let mut terminal =
            Terminal::start(&sandbox, &format!("play {game} --vs random --seed 1"), "? keys");
        terminal.repeat(&format!("{keys}\t"), "n rematch");
        assert!(terminal.type_in("\x03").end());
    }
    let games = sandbox.json("history");
    assert_eq!(
        games.as_array().unwrap().iter().filter(|game| game["outcome"].is_object()).count(),
        5
    );
}

#[test]
fn the_terminal_is_given_back_after_quit_ctrl_c_and_sigterm() {
    let sandbox = Sandbox::new();
    for keys in ["qq", "\x03", ""] {
        let mut terminal =
            Terminal::start(&sandbox, "play gomoku --seat 1 --vs mcts:ms=3600000", "is thinking");
        assert!(!terminal.is_restored());
        if keys.is_empty() {
            let kill = format!("kill -s TERM {}", terminal.child.process_id().unwrap());
            std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        }
        assert!(terminal.type_in(keys).end() && terminal.is_restored(), "{keys:?}");
    }
}

#[test]
fn every_move_that_was_shown_is_there_after_each_of_a_hundred_kills() {
    let (sandbox, mut rng) = (Sandbox::new(), Seed(1).rng());
    // Row by row, the colours never line up: this order fills the board without a five.
    let columns = |row: u32| {
        (0..16)
            .map(move |at: u8| [0, 2, 1, 3][usize::from(at % 4)] + at / 4 * 4)
            .map(move |at| (at + 2 * (row % 2) as u8) % 16)
    };
    let moves: Vec<String> = (1..=32)
        .flat_map(|row| columns(row).map(move |at| format!("{}{row}", char::from(b'a' + at))))
        .collect();
    let (mut made, mut cut_short) = (0, 0);
    for round in 0..100 {
        if round % 25 == 0 {
            sandbox.text("play gomoku:size=16x32 --vs human", &format!("{}\n", moves[0]));
            made = 1;
        }
        let mut terminal = Terminal::start(&sandbox, "resume", "? keys");
        terminal.until(&moves[made - 1]);
        let burst = &moves[made..made + 20];
        terminal.type_in(&burst.iter().map(|text| format!(":{text}\r")).collect::<String>());
        std::thread::sleep(Duration::from_micros(rng.below(20_000) as u64));
        let kill = format!("kill -s KILL {}", terminal.child.process_id().unwrap());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(!terminal.end());

        let screen = terminal.screen();
        let listed: Vec<&str> =
            screen.lines().take(23).skip(1).flat_map(str::split_whitespace).collect();
        let shown = made
            + burst
                .iter()
                .rposition(|text| listed.contains(&text.as_str()))
                .map_or(0, |last| last + 1);
        let stored = &sandbox.json("history --limit 1")[0]["moves"];
        let count = stored.as_array().unwrap().len();
        assert!(
            count >= shown && *stored == json!(moves[..count]),
            "{shown} shown, {stored} stored"
        );
        cut_short += usize::from(count < made + burst.len());
        made = count;
    }
    assert!(cut_short > 0, "no kill came in the middle of the moves");
}
