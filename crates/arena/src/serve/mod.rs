//! One of our bots as an engine for other programs, on standard input and output.

mod gomocup;
mod json;
mod ugi;

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use ludoteca_core::{Budget, STRONGEST, Seed, Stop};
use ludoteca_table::{ChosenMove, Player, Record, Seating, Sight, Table, catalog};

use crate::Error;
use crate::engines::Protocol;
use crate::lines::protocol_lines;

/// The longest line of input, in bytes: above the largest Minesweeper board's turn.
const MAX_LINE: usize = 4_000_000;

/// Plays `game` with the built-in `bot`, or its strongest, until told to end or the input does.
pub fn serve(
    protocol: Protocol,
    game: &str,
    bot: Option<&str>,
    input: impl BufRead,
) -> Result<(), Error> {
    let table = Table::open(Record::new(game))?;
    protocol.check(table.settings())?;
    let (bot, lines) = (bot.unwrap_or(STRONGEST), commands(input));
    match protocol {
        Protocol::Ugi => ugi::serve(table.clone(), SearchThread::new(&table, bot)?, lines),
        Protocol::Gomocup => gomocup::serve(&table, SearchThread::new(&table, bot)?, lines),
        Protocol::Json => json::serve(table, |table| Ok(table.local_bot(bot)?), lines),
    }
}

/// Plays any game by the JSON protocol, with the player that `make` gives for it, until the input ends.
pub fn serve_json(
    make: impl Fn(&Table) -> Result<Box<dyn Player>, Error>,
    input: impl BufRead,
) -> Result<(), Error> {
    json::serve(Table::open(Record::new(catalog::games()[0].name()))?, make, commands(input))
}

/// The lines that are not blank.
fn commands(input: impl BufRead) -> impl Iterator<Item = Result<String, Error>> {
    let lines = protocol_lines(input, MAX_LINE);
    let lines = lines.map(|line| line.map_err(|error| Error::Input(error.to_string())));
    lines.filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()))
}

/// Writes a line to the other program. If that has gone, our input is about to end too.
fn tell(line: &str) {
    let _ = writeln!(io::stdout().lock(), "{line}");
}

/// The bot, which searches on a thread of its own so that commands are still read.
struct SearchThread {
    spec: String,
    idle: Option<Box<dyn Player>>,
    search: Option<Search>,
}

struct Search {
    thread: JoinHandle<Box<dyn Player>>,
    stop: Stop,
    /// Keeps an infinite search from answering until it is stopped.
    gag: Option<Sender<()>>,
}

impl SearchThread {
    fn new(table: &Table, spec: &str) -> Result<SearchThread, Error> {
        let mut bot = table.local_bot(spec)?;
        // These protocols name no seed, and with the same one each time the bot would never vary.
        let _ = bot.begin(&Seating { seed: Seed::fresh(), ..table.seating(table.seat(0)?) });
        Ok(SearchThread { spec: spec.to_owned(), idle: Some(bot), search: None })
    }

    /// Starts afresh for the game at `table`.
    fn renew(&mut self, table: &Table) -> Result<(), Error> {
        self.wait();
        SearchThread::new(table, &self.spec).map(|fresh| *self = fresh)
    }

    /// Starts a search, whose result `answer` puts into words. An `endless` one answers only once stopped.
    fn think(
        &mut self,
        sight: Sight,
        budget: Budget,
        endless: bool,
        answer: impl FnOnce(ChosenMove) -> String + Send + 'static,
    ) {
        self.start(budget.stop.clone(), endless, move |bot| {
            answer(bot.choose(&sight, &budget).expect("a built-in bot does not fail"))
        });
    }

    /// Starts a `job` that `stop` can end, and tells what it returns.
    fn start(
        &mut self,
        stop: Stop,
        endless: bool,
        job: impl FnOnce(&mut dyn Player) -> String + Send + 'static,
    ) {
        self.wait();
        let mut bot = self.idle.take().expect("no search is running");
        let (gag, release) = channel();
        let thread = thread::spawn(move || {
            let answer = job(&mut *bot);
            let _ = release.recv();
            tell(&answer);
            bot
        });
        self.search = Some(Search { thread, stop, gag: endless.then_some(gag) });
    }

    /// Has the search answer now.
    fn stop(&mut self) {
        self.search.iter().for_each(|search| search.stop.raise());
        self.wait();
    }

    /// Waits for the search to answer, and returns the bot. An endless one is stopped.
    fn wait(&mut self) -> &mut dyn Player {
        if let Some(Search { thread, stop, gag }) = self.search.take() {
            if gag.is_some() {
                stop.raise();
            }
            drop(gag);
            self.idle = Some(thread.join().expect("a search ends"));
        }
        &mut **self.idle.as_mut().expect("no search is running")
    }
}

impl Drop for SearchThread {
    fn drop(&mut self) {
        if self.search.is_some() {
            self.wait();
        }
    }
}

/// The time to search when an answer is due within `ms`: some is kept back for pipes and a busy machine.
fn within(ms: u64) -> u64 {
    let ms = ms.min(ludoteca_core::Limits::MAX_MS);
    ms.saturating_sub((5 + ms / 10).min(200))
}
