//! A child process that talks in lines, and that can neither block us nor outlive us.
//!
//! A thread serves each of its three pipes, so every wait here is on a channel and has a deadline.

use std::collections::VecDeque;
use std::io::{self, BufReader, PipeReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use ludoteca_core::Stop;
use ludoteca_table::printable;

use super::{Listener, Stream};
use crate::lines::{protocol_lines, read_line};

/// The longest line that an engine may write, in bytes.
const MAX_LINE: usize = 65_536;
/// The most that an engine may write between a question and its answer, in bytes.
const MAX_OUTPUT: usize = 4_000_000;
/// The messages that may wait in either direction.
const BACKLOG: usize = 64;
/// The different lines kept to show after a fault, and the characters of each.
const LAST_LINES: usize = 8;
const SHOWN: usize = 200;
/// How often a wait looks at the stop flag.
const GLANCE: Duration = Duration::from_millis(50);
/// The time for an engine to exit by itself, and for a dead one's pipes to drain.
const PARTING: Duration = Duration::from_millis(1000);

/// A line that is safe and short enough to show.
pub fn clipped(line: &str) -> String {
    printable(&line.chars().take(SHOWN).collect::<String>())
}

/// The last lines exchanged with a process, and the listener that logs them.
struct Transcript {
    spec: String,
    id: u32,
    listener: Option<Listener>,
    last_lines: Mutex<VecDeque<String>>,
}

impl Transcript {
    fn note(&self, stream: Stream, line: &str) {
        if let Some(listener) = &self.listener {
            listener(&self.spec, self.id, stream, line);
        }
        if stream != Stream::Input && !line.is_empty() {
            let mut last_lines = self.last_lines.lock().unwrap_or_else(PoisonError::into_inner);
            let line = clipped(line);
            last_lines.retain(|earlier| *earlier != line);
            if last_lines.len() == LAST_LINES {
                last_lines.pop_front();
            }
            last_lines.push_back(line);
        }
    }
}

/// What is known of a process after its death.
pub struct ExitReport {
    pub last_lines: Vec<String>,
    /// Whether it read any of its input.
    pub took_input: bool,
}

pub struct Process {
    group: ProcessGroup,
    input: SyncSender<String>,
    /// Our own copy of the reading end of its input, which shows what it never read.
    unread: PipeReader,
    sent: u64,
    output: Receiver<io::Result<String>>,
    /// Disconnects when its standard error ends.
    errors: Receiver<()>,
    transcript: Arc<Transcript>,
    has_spoken: bool,
    allowed: Duration,
    deadline: Instant,
    bytes_left: usize,
    stop: Stop,
}

impl Process {
    pub fn start(
        spec: &str,
        command: &[String],
        listener: Option<Listener>,
    ) -> Result<Process, String> {
        let failed = |error: io::Error| {
            let is_here =
                error.kind() == io::ErrorKind::NotFound && Path::new(&command[0]).is_file();
            let hint = if is_here {
                "; a program in this folder needs ./ before it, or its interpreter"
            } else {
                ""
            };
            format!("could not be run: {}: {error}{hint}", printable(&command[0]))
        };
        let (unread, mut writer) = io::pipe().map_err(failed)?;
        let mut group =
            ProcessGroup::start(command, unread.try_clone().map_err(failed)?).map_err(failed)?;
        let (spec, id) = (spec.to_owned(), group.engine.id());
        let transcript = Arc::new(Transcript { spec, id, listener, last_lines: Mutex::default() });

        let (input, messages) = sync_channel::<String>(BACKLOG);
        thread::spawn(move || {
            messages.iter().try_for_each(|text| writer.write_all(text.as_bytes()))
        });

        let (lines, output) = sync_channel(BACKLOG);
        let stdout = BufReader::new(group.engine.stdout.take().expect("it is piped"));
        thread::spawn(move || protocol_lines(stdout, MAX_LINE).try_for_each(|it| lines.send(it)));

        let (open, errors) = sync_channel(0);
        let mut stderr = BufReader::new(group.engine.stderr.take().expect("it is piped"));
        let noted = transcript.clone();
        thread::spawn(move || {
            let _open = open;
            loop {
                match read_line(&mut stderr, MAX_LINE) {
                    Ok(Some(line)) => noted.note(Stream::Error, &line),
                    Err(error) if error.kind() == io::ErrorKind::InvalidData => {}
                    _ => return,
                }
            }
        });

        Ok(Process {
            group,
            input,
            unread,
            sent: 0,
            output,
            errors,
            transcript,
            has_spoken: false,
            allowed: Duration::ZERO,
            deadline: Instant::now(),
            bytes_left: 0,
            stop: Stop::default(),
        })
    }

    /// Begins an exchange, which must end within `time` and is given up if `stop` is raised.
    pub fn allow(&mut self, time: Duration, stop: &Stop) {
        (self.allowed, self.deadline) = (time, Instant::now() + time);
        (self.bytes_left, self.stop) = (MAX_OUTPUT, stop.clone());
    }

    pub fn has_spoken(&self) -> bool {
        self.has_spoken
    }

    /// Sends one or more lines.
    pub fn send(&mut self, mut text: String) -> Result<(), String> {
        text.lines().for_each(|line| self.transcript.note(Stream::Input, line));
        text.push('\n');
        let length = text.len() as u64;
        self.input.try_send(text).map_err(|_| "stopped reading its input")?;
        self.sent += length;
        Ok(())
    }

    /// The next line that is not blank.
    pub fn line(&mut self) -> Result<String, String> {
        loop {
            let left = self.deadline.saturating_duration_since(Instant::now());
            if left.is_zero() || self.stop.is_raised() {
                return Err(format!("did not answer within {} ms", self.allowed.as_millis()));
            }
            let line = match self.output.recv_timeout(left.min(GLANCE)) {
                Ok(line) => line.map_err(|error| format!("flooded its output: {error}"))?,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(self.group.cause_of_silence()),
            };
            self.has_spoken = true;
            let flood = || format!("flooded its output: over {MAX_OUTPUT} bytes and no answer");
            self.bytes_left = self.bytes_left.checked_sub(line.len() + 1).ok_or_else(flood)?;
            if !line.trim().is_empty() {
                self.transcript.note(Stream::Output, &line);
                return Ok(line);
            }
        }
    }

    /// Sends `quit_command`, closes its input and gives it a moment to exit.
    pub fn close(mut self, quit_command: &str) {
        if !quit_command.is_empty() {
            let _ = self.send(quit_command.to_owned());
        }
        drop(self.input);
        let _ = self.errors.recv_timeout(PARTING);
    }

    pub fn kill(self) -> ExitReport {
        drop((self.group, self.input));
        let _ = self.errors.recv_timeout(PARTING);
        let unread = io::copy(&mut self.unread.take(self.sent), &mut io::sink());
        let last_lines = self.transcript.last_lines.lock().unwrap_or_else(PoisonError::into_inner);
        ExitReport {
            last_lines: last_lines.iter().cloned().collect(),
            took_input: unread.is_ok_and(|unread| unread < self.sent),
        }
    }
}

/// An engine and whatever it starts. Dropping it kills them.
///
/// On Unix they share a process group with a guard: a shell that waits for the end of a pipe from
/// us and then kills the group. So they die with us, even by `kill -9`.
struct ProcessGroup {
    engine: Child,
    guard: Option<Child>,
}

impl ProcessGroup {
    fn start(command: &[String], input: PipeReader) -> io::Result<ProcessGroup> {
        let mut engine = Command::new(&command[0]);
        engine.args(&command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut guard = ProcessGroup::guard(&mut engine)?;
        match engine.spawn() {
            Ok(engine) => Ok(ProcessGroup { engine, guard }),
            Err(error) => {
                guard.as_mut().map(Child::wait);
                Err(error)
            }
        }
    }

    #[cfg(unix)]
    fn guard(engine: &mut Command) -> io::Result<Option<Child>> {
        use std::os::unix::process::CommandExt;

        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"]).process_group(0);
        let guard =
            guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        engine.process_group(guard.id() as i32);
        Ok(Some(guard))
    }

    #[cfg(not(unix))]
    fn guard(_: &mut Command) -> io::Result<Option<Child>> {
        Ok(None)
    }

    /// Why the engine's output has ended.
    fn cause_of_silence(&mut self) -> String {
        let patience = Instant::now() + PARTING;
        while Instant::now() < patience {
            if let Ok(Some(status)) = self.engine.try_wait() {
                return format!("exited ({status})");
            }
            thread::sleep(Duration::from_millis(1));
        }
        "closed its output".to_owned()
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let _ = self.engine.kill();
        // Waiting closes the guard's input first.
        self.guard.as_mut().map(Child::wait);
        let _ = self.engine.wait();
    }
}
