//! Seating players, and choosing the front end that they play in.

use std::io::{self, BufReader, IsTerminal, Stdout};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use clap::Args;
use ludoteca_arena::engines;
use ludoteca_core::Seat;
use ludoteca_server::{Options, Server, USUAL_PORT};
use ludoteca_store::History;
use ludoteca_table::{Language, Occupant, Record, Table, printable};
use ludoteca_tui::plain::{self, Console};
use ludoteca_tui::{BrowserLauncher, Event, FirstScreen, OpenedStudy, SeatedGame, Theme};

use crate::BadInput;

/// The word for a person where a bot's spec could stand.
const HUMAN: &str = "human";
/// The exit code that shells give a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;
/// How long a signal waits for plain mode to put its game away. That may be stuck on a full pipe.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Args)]
pub struct TerminalOptions {
    /// Play line by line, as when not on a terminal
    #[arg(long)]
    plain: bool,
    /// Draw with ASCII alone (also: LUDOTECA_ASCII=1)
    #[arg(long)]
    ascii: bool,
}

fn is_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Runs a front end on the history, and then rescues any game that it could not save.
pub fn with_history(
    language: Language,
    run: impl FnOnce(History) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut history = History::usual();
    let done = run(history.another());
    rescue(&mut history, language);
    done
}

fn rescue(history: &mut History, language: Language) {
    if let Some(rescue) = history.rescue() {
        crate::note(rescue.report(language));
    }
}

/// Runs the line-by-line front end. After a signal it puts its game away, and the signal's handler
/// then ends the program.
fn with_console(
    language: Language,
    run: impl FnOnce(Console<Stdout>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    with_history(language, |history| {
        let (mut rescuer, input) = (history.rescuer(), BufReader::new(io::stdin()));
        let console = Console::new(input, io::stdout(), is_terminal(), history, language);
        let (events, (closed, on_closed)) = (console.sender(), channel());
        ctrlc::set_handler(move || {
            if events.send(Event::Quit).is_ok() {
                let _ = on_closed.recv_timeout(CLOSING_TIMEOUT);
            }
            rescue(&mut rescuer, language);
            std::process::exit(INTERRUPTED);
        })?;
        let done = run(console);
        let _ = closed.send(());
        match done {
            Err(error) if matches!(error.downcast_ref(), Some(plain::Error::Interrupted)) => loop {
                thread::park();
            },
            done => done,
        }
    })
}

/// Serves on the usual port, since a browser keeps its token for each address, or on any other if that
/// is taken.
fn browser(history: History) -> BrowserLauncher {
    let mut running = None;
    Box::new(move || {
        let start =
            |port| Server::start(&Options { port, ..Options::default() }, history.another());
        let server = running.take().map_or_else(|| start(USUAL_PORT).or_else(|_| start(0)), Ok);
        let link = running.insert(server.map_err(|error| error.to_string())?).owner_link();
        // The link is shown as well, for a machine with no browser to start.
        let _ = open::that_detached(&link);
        Ok(link)
    })
}

impl TerminalOptions {
    /// Adds the flags that stood before the command.
    pub fn add(&mut self, TerminalOptions { plain, ascii }: TerminalOptions) {
        self.plain |= plain;
        self.ascii |= ascii;
    }

    fn is_full_screen(&self) -> bool {
        !self.plain && is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
    }

    fn app(&self, first: FirstScreen, language: Language) -> anyhow::Result<()> {
        let mut theme = Theme::from_environment();
        theme.ascii |= self.ascii;
        with_history(language, |history| {
            let browser = browser(history.another());
            Ok(ludoteca_tui::run(history, theme, browser, first, language)?)
        })
    }

    pub fn play(&self, game: SeatedGame, language: Language) -> anyhow::Result<()> {
        if self.is_full_screen() {
            return self.app(FirstScreen::Game(Box::new(game)), language);
        }
        with_console(language, |mut console| Ok(console.play(game)?))
    }

    /// Opens the analysis board that `open` gives. There is none line by line.
    pub fn study(
        &self,
        open: impl FnOnce() -> anyhow::Result<OpenedStudy>,
        language: Language,
    ) -> anyhow::Result<()> {
        if !self.is_full_screen() {
            Err(BadInput(
                "the analysis board needs the full-screen app: try `analyze --lines 3`".into(),
            ))?;
        }
        self.app(FirstScreen::Analysis(Box::new(open()?)), language)
    }

    /// Opens the menu or, line by line, offers the games to play against their usual bots.
    pub fn menu(&self, language: Language) -> anyhow::Result<()> {
        if self.is_full_screen() {
            return self.app(FirstScreen::Menu, language);
        }
        with_console(language, |mut console| {
            let Some(game) = console.pick_game()? else { return Ok(()) };
            let table = Table::open(Record::new(&game))?;
            let players = occupants(&against(&table, table.usual_seat(), None), Vec::new())?;
            Ok(console.play(seated(table, players)?)?)
        })
    }
}

/// The spec for each seat: a person in `own`, and `opponent` or the usual bot in the others.
pub fn against(table: &Table, own: Seat, opponent: Option<&str>) -> Vec<String> {
    let opponent = opponent.unwrap_or(table.usual_bot());
    Seat::all(table.seats())
        .map(|seat| if seat == own { HUMAN } else { opponent }.to_owned())
        .collect()
}

/// Who each spec stands for. The people take `names` in seat order.
pub fn occupants(specs: &[String], names: Vec<String>) -> Result<Vec<Occupant>, BadInput> {
    let mut names = names.iter().map(|name| printable(name).trim().to_owned());
    let occupant = |spec: &String| match spec.trim() {
        human if human.eq_ignore_ascii_case(HUMAN) => {
            Occupant::Person(names.next().unwrap_or_default())
        }
        bot if engines::Protocol::of(bot).is_some() => Occupant::Bot(bot.to_owned()),
        bot => Occupant::Bot(bot.to_lowercase()),
    };
    let players = specs.iter().map(occupant).collect();
    names.next().map_or(Ok(players), |name| {
        Err(BadInput(format!("there is no person left to call {name}")))
    })
}

/// Seats players who were named on the command line, so a bot may be an outside engine.
pub fn seated(table: Table, players: Vec<Occupant>) -> Result<SeatedGame, ludoteca_arena::Error> {
    SeatedGame::new(table, players, |table, spec| {
        engines::player(spec, table, &engines::Options::default())
    })
}
