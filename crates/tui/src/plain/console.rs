//! Asking for lines and printing messages.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use ludoteca_arena::read_line;
use ludoteca_core::{Message, msg};
use ludoteca_store::History;
use ludoteca_table::{Language, Record, Table, catalog};

use super::{Error, wrapped};
use crate::Event;
use crate::tasks::{Task, Worker};

/// The longest line of input, in bytes.
const MAX_LINE: usize = 4_096;

/// What came of a prompt.
pub(super) enum Reply {
    /// A line, trimmed.
    Line(String),
    /// The player typed `quit`, or the input has ended.
    Quit,
    /// The deadline came first.
    Timeout,
}

/// The lines that a player types and reads.
pub struct Console<W> {
    /// Lines are read on another thread, so that a clock can run out while the player thinks.
    input: Worker<Box<dyn BufRead + Send>>,
    /// The read in progress. It outlives a prompt that has timed out.
    reading: Option<Task<io::Result<Option<String>>>>,
    pub(super) output: W,
    /// Whether a person sits at a terminal, which shows what is typed and can be cleared.
    pub(super) is_terminal: bool,
    pub(super) history: History,
    pub(super) language: Language,
    sender: Sender<Event>,
    events: Receiver<Event>,
}

impl<W: Write> Console<W> {
    /// A console whose games are stored in `history`.
    pub fn new(
        input: impl BufRead + Send + 'static,
        output: W,
        is_terminal: bool,
        history: History,
        language: Language,
    ) -> Self {
        let (input, (sender, events)) = (Worker::new(Box::new(input) as _), channel());
        Console { input, reading: None, output, is_terminal, history, language, sender, events }
    }

    /// A sender through which another thread can end the game, with [`Event::Quit`].
    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    pub(super) fn tell(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.output, "{}", wrapped(message, self.language))
    }

    /// Waits for a task to end. Returns `false` if `deadline` comes first.
    pub(super) fn wait(&self, deadline: Option<Instant>) -> Result<bool, Error> {
        let timeout =
            deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
        match self.events.recv_timeout(timeout) {
            Ok(Event::Quit) | Err(RecvTimeoutError::Disconnected) => Err(Error::Interrupted),
            Ok(_) => Ok(true),
            Err(RecvTimeoutError::Timeout) => Ok(false),
        }
    }

    /// Prints `prompt`, and waits for a line until `deadline`.
    pub(super) fn ask(&mut self, prompt: &str, deadline: Option<Instant>) -> Result<Reply, Error> {
        write!(self.output, "{prompt}> ")?;
        self.output.flush()?;
        let read = || self.input.run(&self.sender, |input, _| read_line(input, MAX_LINE));
        let reading = self.reading.take().unwrap_or_else(read);
        let line = loop {
            let is_in_time = self.wait(deadline)?;
            if let Some(line) = reading.poll(Duration::ZERO) {
                break line?;
            } else if !is_in_time {
                self.reading = Some(reading);
                writeln!(self.output)?;
                return Ok(Reply::Timeout);
            }
        };
        if line.is_none() || !self.is_terminal {
            writeln!(self.output)?;
        }
        let line = line.as_deref().map(|line| line.trim_start_matches('\u{feff}').trim());
        Ok(line.filter(|line| !is_quit(line)).map_or(Reply::Quit, |it| Reply::Line(it.to_owned())))
    }

    /// Offers the games, and returns the spec of the one picked.
    pub fn pick_game(&mut self) -> Result<Option<String>, Error> {
        let games = catalog::games();
        for (number, game) in (1..).zip(games) {
            let [title, summary] =
                ["title", "summary"].map(|it| self.language.say(&game.message(it)));
            writeln!(self.output, "{number}  {title:<12} {summary}")?;
        }
        self.tell(&msg!("plain-pick-game"))?;
        while let Reply::Line(line) = self.ask("", None)? {
            let picked = match line.parse::<usize>() {
                _ if line.is_empty() => continue,
                Ok(number) => {
                    (games.get(number.wrapping_sub(1)).map(|game| game.first_offered().to_string()))
                        .ok_or_else(|| msg!("plain-no-such-game", count = games.len()))
                }
                Err(_) => Table::open(Record::new(&line)).map(|_| line).map_err(|error| error.0),
            };
            match picked {
                Ok(spec) => return Ok(Some(spec)),
                Err(why) => self.tell(&why)?,
            }
        }
        Ok(None)
    }
}

fn is_quit(line: &str) -> bool {
    ["quit", "q", "exit"].iter().any(|word| word.eq_ignore_ascii_case(line))
}
