//! Seating players, and choosing the front end that they play in.

use std::io::{self, IsTerminal, StdinLock, Stdout};

use clap::Args;
use ludoteca_arena::engines;
use ludoteca_core::Seat;
use ludoteca_server::{Options, Server, USUAL_PORT};
use ludoteca_store::History;
use ludoteca_table::{Language, Occupant, Record, Table, printable};
use ludoteca_tui::plain::Console;
use ludoteca_tui::{Browser, Session, Theme};

use crate::BadInput;

/// The word for a person where a bot's spec could stand.
const HUMAN: &str = "human";
/// The exit code that shells give a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

#[derive(Args)]
pub struct Front {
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
pub fn with_history(run: impl FnOnce(History) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let mut history = History::usual();
    let done = run(history.another());
    history.rescue().into_iter().for_each(crate::note);
    done
}

/// Runs the line-by-line front end. That cannot be woken from reading a line, so a signal ends the
/// program from another thread.
fn with_console(
    run: impl FnOnce(Console<StdinLock<'static>, Stdout>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    with_history(|history| {
        let (mut rescuer, language) = (history.rescuer(), Language::spoken());
        ctrlc::set_handler(move || {
            language.speak(|| rescuer.rescue().into_iter().for_each(crate::note));
            std::process::exit(INTERRUPTED);
        })?;
        run(Console::new(io::stdin().lock(), io::stdout(), is_terminal(), history))
    })
}

/// Serves on the usual port, where a browser has its seats, or on any other if that is taken.
fn browser(history: History) -> Browser {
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

impl Front {
    pub fn is_given(&self) -> bool {
        self.plain || self.ascii
    }

    fn is_full_screen(&self) -> bool {
        !self.plain && is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
    }

    fn app(&self, session: Option<Session>) -> anyhow::Result<()> {
        let mut theme = Theme::from_environment();
        theme.ascii |= self.ascii;
        with_history(|history| {
            let browser = browser(history.another());
            Ok(ludoteca_tui::run(history, theme, browser, session)?)
        })
    }

    pub fn play(&self, session: Session) -> anyhow::Result<()> {
        if self.is_full_screen() {
            return self.app(Some(session));
        }
        with_console(|mut console| Ok(console.play(session)?))
    }

    /// Opens the menu or, line by line, offers the games to play against their usual bots.
    pub fn menu(&self) -> anyhow::Result<()> {
        if self.is_full_screen() {
            return self.app(None);
        }
        with_console(|mut console| {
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
pub fn seated(table: Table, players: Vec<Occupant>) -> Result<Session, ludoteca_arena::Error> {
    Session::new(table, players, |table, spec| {
        engines::player(spec, table, &engines::Options::default())
    })
}
