//! The real program on a pseudo-terminal.
#![cfg(unix)]

mod common;

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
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
        loop {
            match self.output.recv_timeout(Duration::from_secs(60)) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => return self.child.wait().unwrap().success(),
                Err(RecvTimeoutError::Timeout) => panic!("it has not ended:\n{}", self.screen()),
            }
        }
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

#[test]
fn a_clock_runs_out_in_the_app_and_at_a_plain_prompt() {
    for (flag, first_words) in [("", "? keys"), ("--plain", "X 0:01> ")] {
        let sandbox = Sandbox::new();
        let line = format!("play snort --vs human --clock 0.2 {flag}");
        let mut terminal = Terminal::start(&sandbox, &line, first_words);
        terminal.type_in("a1\r").until("X wins: O ran out of time");
        assert!(terminal.type_in(if flag.is_empty() { "\x03" } else { "" }).end());
        assert!(sandbox.text("export 1", "").contains("ending: time 1"));
    }
}

#[test]
fn a_resumed_game_keeps_its_clocks() {
    let sandbox = Sandbox::new();
    let said = sandbox.text("play snort --vs human --clock 6000+6000", "a1\nc3\n");
    assert!(said.contains("X 100:00> "), "{said}");
    let said = sandbox.text("resume", "e5\n");
    assert!(said.contains("O 200:00> ") || said.contains("O 199:"), "{said}");
    assert!(sandbox.text("export 1", "").contains("clock: 6000+6000"));
    assert!(!sandbox.text("play --id 1 --vs human", "").contains(":00> "));
}

#[test]
fn a_clock_that_cannot_be_used_is_refused() {
    for (line, why) in
        [("play snort --clock 0", "such as 300+5"), ("play mines --clock 60", "own timer")]
    {
        let ran = Sandbox::new().run(line, "");
        assert!(ran.code == Some(2) && ran.err.contains(why), "{line}: {}", ran.err);
    }
}

#[test]
fn ctrl_c_in_plain_mode_keeps_the_time_of_the_turn() {
    let sandbox = Sandbox::new();
    let mut terminal =
        Terminal::start(&sandbox, "play snort --vs human --clock 6000 --plain", "X 100:00> ");
    terminal.type_in("a1\r").repeat("\r", "O 99:");
    assert!(!terminal.type_in("\x03").end());
    assert!(sandbox.text("resume", "").contains("O 99:"));
}

#[test]
fn a_second_terminal_is_refused_a_game_that_the_first_is_playing() {
    let sandbox = Sandbox::new();
    let mut first =
        Terminal::start(&sandbox, "play brisca --vs human --seed 1", "North, it is your turn");
    first.type_in("\r1").until("South, it is your turn");
    for line in ["resume", "resume 1", "play --id 1", "play --id 1 --ply 0"] {
        let ran = sandbox.run(line, "");
        assert!(ran.code == Some(2) && ran.err.contains("another window"), "{line}: {}", ran.err);
        assert_eq!(ran.out, "");
    }
    assert!(first.type_in("\x03").end());
    assert!(sandbox.text("resume", "").contains("South> "));
}

#[test]
fn plain_mode_clears_one_hand_before_it_shows_the_next() {
    let sandbox = Sandbox::new();
    let hand = |seat: u8| -> Vec<String> {
        let shown = sandbox.json(&format!("show brisca --seed 1 --seat {seat}"));
        serde_json::from_value(shown["view"]["hand"].clone()).unwrap()
    };
    let (south, north) = (hand(0), hand(1));
    let shows = |terminal: &Terminal, cards: &[String]| {
        terminal.screen().split(|c: char| !c.is_alphanumeric()).any(|it| cards.contains(&it.into()))
    };
    let mut terminal =
        Terminal::start(&sandbox, "play brisca --vs human --seed 1 --plain", "to North");
    assert!(!shows(&terminal, &north) && !shows(&terminal, &south));
    terminal.type_in("\r").until("North> ");
    assert!(shows(&terminal, &north) && !shows(&terminal, &south));
    terminal.type_in(&format!("{}\r", north[0])).until("to South").type_in("\r").until("South> ");
    assert!(shows(&terminal, &south) && !shows(&terminal, &north[1..]));
    terminal.type_in("undo\r").until("to North");
    assert!(!shows(&terminal, &north) && !shows(&terminal, &south));
    assert!(terminal.type_in("quit\r").end());
}

#[test]
fn an_outside_engine_that_fails_in_plain_mode_forfeits_unless_it_never_started() {
    let sandbox = Sandbox::new();
    let engine =
        "while read -r line; do case $line in *turn*) echo my plan >&2; echo z99;; esac; done";
    std::fs::write(sandbox.path("engine"), engine).unwrap();
    let said = sandbox.text("play snort --vs 'json:sh engine'", "a1\n");
    assert!(said.contains("| my plan") && said.contains("X wins: O forfeited"), "{said}");
    let ran = sandbox.run("play snort --vs 'ugi:sh -c true'", "a1\n");
    assert!(ran.code == Some(2) && ran.err.contains("never started"), "{}", ran.err);
    assert!(sandbox.json("history --limit 1")[0]["outcome"].is_null());
}
