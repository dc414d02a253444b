//! Outside engines as players: `ugi:COMMAND`, `gomocup:COMMAND` and `json:COMMAND`.

mod gomocup;
mod json;
mod process;
mod ugi;

use std::path::MAIN_SEPARATOR;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ludoteca_core::{Analysis, Budget, Outcome, Settings, Stop};
use ludoteca_table::{ChosenMove, Fault, Player, Seating, Sight, Table, catalog, printable};

pub(crate) use self::gomocup::{NO_CLOCK, RULES, keyword, point, square};
use self::process::Process;
use crate::Error;

/// A way of talking to an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// The Universal Game Interface, for two-player games of perfect information.
    Ugi,
    /// Piskvork's protocol, for Gomoku on a board that does not wrap.
    Gomocup,
    /// Our own, for every game.
    Json,
}

impl Protocol {
    /// Every protocol, with its prefix in a spec.
    pub const ALL: [(&'static str, Protocol); 3] =
        [("ugi", Protocol::Ugi), ("gomocup", Protocol::Gomocup), ("json", Protocol::Json)];

    /// The protocol with this name, in any letter case.
    pub fn named(name: &str) -> Option<Protocol> {
        let named = Protocol::ALL.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        named.map(|&(_, protocol)| protocol)
    }

    /// The protocol of the engine that `spec` names, or `None` for a built-in bot.
    pub fn of(spec: &str) -> Option<Protocol> {
        Protocol::named(spec.split(':').next()?)
    }

    /// Refuses a game that this protocol cannot express.
    pub fn check(self, settings: &Settings) -> Result<(), Error> {
        let name = settings.declaration().name;
        let why = match self {
            Protocol::Ugi if !catalog::resolve(name)?.0.perfect_information => {
                format!("UGI cannot keep the secrets of {name}")
            }
            Protocol::Gomocup if name != "gomoku" => {
                format!("Gomocup's protocol cannot play {name}")
            }
            Protocol::Gomocup if settings.is_on("wrap") || settings.is_on("last-turn") => {
                "Gomocup's protocol cannot express wrap or last-turn".to_owned()
            }
            Protocol::Gomocup if settings.is_on("free-passes") => {
                "Gomocup's protocol has no pass".to_owned()
            }
            Protocol::Gomocup if !["free", "swap2"].contains(&settings.word("opening")) => {
                "Gomocup's protocol has no opening rule but swap2".to_owned()
            }
            _ => return Ok(()),
        };
        Err(Error::Input(why + "; the json protocol plays every game"))
    }
}

/// Where a line of an engine's conversation was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// By us, to the engine.
    Input,
    /// By the engine, to its standard output.
    Output,
    /// By the engine, to its standard error.
    Error,
}

/// Called for every line to or from an engine, with its spec, its process id, the stream and the line.
pub type Listener = Arc<dyn Fn(&str, u32, Stream, &str) + Send + Sync>;

/// How outside engines are treated.
#[derive(Clone)]
pub struct Options {
    /// How late an answer may be.
    pub margin: Duration,
    /// The time to start, and to get ready for a game.
    pub startup: Duration,
    /// The time for a move that only nodes or depth limit.
    pub timeout: Duration,
    /// Ends every wait.
    pub stop: Stop,
    /// Receives every line, for the log.
    pub listener: Option<Listener>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            margin: Duration::from_millis(250),
            startup: Duration::from_secs(10),
            timeout: Duration::from_secs(30),
            stop: Stop::default(),
            listener: None,
        }
    }
}

/// The built-in bot or outside engine that `spec` names, for the game at `table`.
/// This may start a program, so `spec` must come from the local user.
pub fn player(spec: &str, table: &Table, options: &Options) -> Result<Box<dyn Player>, Error> {
    match Protocol::of(spec) {
        Some(_) => Ok(Launcher::new(spec, table.settings(), options)?.player()),
        None => Ok(table.local_bot(spec)?),
    }
}

/// The words of the command in an engine's spec, or `None` if a quote is not closed.
pub(crate) fn command_of(spec: &str) -> Option<Vec<String>> {
    let (_, command) = spec.split_once(':').unwrap_or_default();
    // On Windows a backslash belongs to a path, and escapes nothing.
    shlex::split(&command.replace(MAIN_SEPARATOR, "/"))
}

/// An engine that is ready to be started, as often as needed.
#[derive(Clone)]
pub(crate) struct Launcher {
    spec: String,
    protocol: Protocol,
    command: Vec<String>,
    settings: Settings,
    options: Options,
    /// Whether any of its processes has shown a sign of life.
    has_started: Arc<AtomicBool>,
}

impl Launcher {
    /// The engine that `spec` names.
    pub fn new(spec: &str, settings: &Settings, options: &Options) -> Result<Launcher, Error> {
        let no_prefix = || Error::Input(format!("{} names no protocol", printable(spec)));
        let protocol = Protocol::of(spec).ok_or_else(no_prefix)?;
        let (name, _) = spec.split_once(':').unwrap_or((spec, ""));
        protocol.check(settings)?;
        let command = match command_of(spec) {
            None => Err(format!("a quote is not closed in {}", printable(spec))),
            Some(words) if words.is_empty() => {
                Err(format!("{name}: needs a command, as in {name}:./engine"))
            }
            Some(words) => Ok(words),
        };
        Ok(Launcher {
            spec: spec.to_owned(),
            protocol,
            command: command.map_err(Error::Input)?,
            settings: settings.clone(),
            options: options.clone(),
            has_started: Arc::default(),
        })
    }

    pub fn player(&self) -> Box<dyn Player> {
        Box::new(Engine { launcher: self.clone(), running: None, seating: None })
    }
}

/// Our side of one protocol, with one process. An error is what the engine did wrong.
trait ProtocolClient: Send {
    /// Whether the engine answers something before its first move, and so is known to be up by then.
    fn has_greeting(&self) -> bool;
    fn begin(&mut self, process: &mut Process, seating: &Seating) -> Result<(), String>;
    /// Asks for a move, and notes in `analysis` what the engine tells of its search.
    fn ask(
        &mut self,
        process: &mut Process,
        query: MoveQuery,
        analysis: &mut Analysis<String>,
    ) -> Result<String, String>;
    fn end(&mut self, _process: &mut Process, _sight: &Sight, _outcome: Outcome) {}
    /// The command to send before closing its input.
    fn quit_command(&self) -> &'static str;
}

struct MoveQuery<'a> {
    sight: &'a Sight,
    budget: &'a Budget,
    /// The most that the move may take, whatever limits it.
    time: Duration,
}

/// An outside engine, which is started when it is needed and again after each fault.
struct Engine {
    launcher: Launcher,
    running: Option<(Process, Box<dyn ProtocolClient>)>,
    seating: Option<Seating>,
}

impl Engine {
    /// Starts the process unless it is running, and tells it of the game.
    fn prepare(&mut self) -> Result<(), String> {
        let Launcher { spec, protocol, command, settings, options, .. } = &self.launcher;
        let (process, client) = match &mut self.running {
            Some(running) => running,
            idle => {
                let client: Box<dyn ProtocolClient> = match protocol {
                    Protocol::Ugi => Box::new(ugi::Ugi::default()),
                    Protocol::Gomocup => Box::new(gomocup::Gomocup::new(settings)),
                    Protocol::Json => Box::new(json::Json::new(settings)),
                };
                idle.insert((Process::start(spec, command, options.listener.clone())?, client))
            }
        };
        process.allow(options.startup, &options.stop);
        client.begin(process, self.seating.as_ref().expect("a game has begun"))?;
        self.launcher.has_started.fetch_or(client.has_greeting(), Ordering::Relaxed);
        Ok(())
    }

    fn ask(&mut self, sight: &Sight, budget: &Budget) -> Result<ChosenMove, String> {
        if self.running.is_none() {
            self.prepare()?;
        }
        let (process, client) = self.running.as_mut().expect("it was just started");
        let options = &self.launcher.options;
        let limits =
            budget.limits.time.into_iter().chain(budget.clock.map(|clock| clock.remaining));
        let time = limits.min().unwrap_or(options.timeout);
        let is_starting = !client.has_greeting() && !process.has_spoken();
        let grace = if is_starting { options.startup } else { Duration::ZERO };

        let (began, mut analysis) = (Instant::now(), Analysis::default());
        process.allow(time + options.margin + grace, &budget.stop);
        let best = client.ask(process, MoveQuery { sight, budget, time }, &mut analysis)?;
        self.launcher.has_started.store(true, Ordering::Relaxed);
        Ok(ChosenMove { best, analysis, took: began.elapsed().saturating_sub(grace) })
    }
}

impl Player for Engine {
    fn begin(&mut self, seating: &Seating) -> Result<(), Fault> {
        self.seating = Some(*seating);
        self.prepare().map_err(|reason| self.reject_move(reason))
    }

    fn choose(&mut self, sight: &Sight, budget: &Budget) -> Result<ChosenMove, Fault> {
        self.ask(sight, budget).map_err(|reason| self.reject_move(reason))
    }

    fn end(&mut self, sight: &Sight, outcome: Outcome) {
        if let Some((process, client)) = &mut self.running {
            client.end(process, sight, outcome);
        }
    }

    fn reject_move(&mut self, reason: String) -> Fault {
        let mut last_lines = Vec::new();
        if let Some((process, client)) = self.running.take() {
            let remains = process.kill();
            // This protocol has no greeting, so a program counts as started once it reads its input.
            let was_up = !client.has_greeting() && remains.took_input;
            self.launcher.has_started.fetch_or(was_up, Ordering::Relaxed);
            last_lines = remains.last_lines;
        }
        Fault {
            reason,
            last_lines,
            never_started: !self.launcher.has_started.load(Ordering::Relaxed),
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Some((process, client)) = self.running.take() {
            process.close(client.quit_command());
        }
    }
}

/// The fault of writing `line` where a move was due.
fn not_a_move(line: &str) -> String {
    format!("answered '{}', which is no move", process::clipped(line))
}
