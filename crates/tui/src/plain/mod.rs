//! Playing line by line: for pipes, screen readers and terminals that can do no more.

mod coach;

use std::io::{self, BufRead, Write};
use std::time::Instant;

use ludoteca_arena::read_line;
use ludoteca_core::{Message, Remark, Seat, Stop, Turn, msg};
use ludoteca_store::{History, Slot};
use ludoteca_table::{Ending, Fault, Occupant, Table, catalog, say};

pub use self::coach::{remark, review};
use crate::canvas::wrap;
use crate::session::{self, Session};
use crate::usual_budget;

/// The longest line of input, in bytes.
const MAX_LINE: usize = 4_096;
/// The width to which prose is wrapped.
const WIDTH: u16 = 80;
/// Clears a terminal and what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

/// A message as paragraphs that fit a terminal.
pub fn wrapped(message: &Message) -> String {
    wrap(&say(message), WIDTH).join("\n")
}

/// The board as `seat` sees it, with its notes.
pub fn board(table: &Table, seat: Option<Seat>) -> String {
    let diagram = table.sight(seat).diagram();
    diagram.notes.iter().fold(diagram.picture, |text, note| text + &wrapped(note) + "\n")
}

/// Why a game stopped before its end.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The terminal or pipe failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// An outside engine showed no sign of life.
    #[error(transparent)]
    Engine(#[from] ludoteca_arena::Error),
}

/// The lines that a player types and reads.
pub struct Console<R, W> {
    input: R,
    output: W,
    /// Whether a person sits at a terminal, which shows what is typed and can be cleared.
    is_terminal: bool,
    history: History,
    slot: Slot,
    /// Whether the last save failed, and the player has been told.
    is_unsaved: bool,
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// A console whose games are stored in `history`.
    pub fn new(input: R, output: W, is_terminal: bool, history: History) -> Self {
        Console { input, output, is_terminal, history, slot: Slot::default(), is_unsaved: false }
    }

    /// Saves the game. This comes before a change is shown, so that nothing seen can be lost.
    fn save(&mut self, table: &Table) -> io::Result<()> {
        let failure = session::save(&mut self.history, &self.slot, table);
        let was_told = std::mem::replace(&mut self.is_unsaved, failure.is_some());
        failure.filter(|_| !was_told).map_or(Ok(()), |why| writeln!(self.output, "{}", say(&why)))
    }

    fn tell(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.output, "{}", wrapped(message))
    }

    /// The next line, trimmed, or `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.output, "{prompt}> ")?;
        self.output.flush()?;
        let line = read_line(&mut self.input, MAX_LINE)?;
        if line.is_none() || !self.is_terminal {
            writeln!(self.output)?;
        }
        Ok(line.map(|line| line.trim_start_matches('\u{feff}').trim().to_owned()))
    }

    /// Offers the games, and returns the spec of the one picked.
    pub fn pick_game(&mut self) -> io::Result<Option<String>> {
        let games = catalog::games();
        for (number, game) in (1..).zip(games) {
            let (title, summary) = (say(&game.message("title")), say(&game.message("summary")));
            writeln!(self.output, "{number}  {title:<12} {summary}")?;
        }
        self.tell(&msg!("plain-pick-game"))?;
        while let Some(line) = self.ask("")?.filter(|line| !is_quit(line)) {
            let picked = match line.parse::<usize>() {
                _ if line.is_empty() => continue,
                Ok(number) => {
                    (games.get(number.wrapping_sub(1)).map(|game| game.first_offered().to_string()))
                        .ok_or_else(|| msg!("plain-no-such-game", count = games.len()))
                }
                Err(_) => {
                    Table::open(ludoteca_table::Record::new(&line)).map(|_| line).map_err(|e| e.0)
                }
            };
            match picked {
                Ok(spec) => return Ok(Some(spec)),
                Err(why) => self.tell(&why)?,
            }
        }
        Ok(None)
    }

    /// Plays a game to its end, or until the player quits or the input ends.
    pub fn play(&mut self, session: Session) -> Result<(), Error> {
        let Session { mut table, programs: mut seats, slot } = session;
        let table = &mut table;
        let people = table.people();
        self.slot = slot;
        self.save(table)?;
        self.introduce(table, !people.is_empty())?;
        for (seat, bot) in Seat::all(seats.len()).zip(&mut seats) {
            if let Some(Err(fault)) = bot.as_mut().map(|bot| bot.begin(&table.seating(seat))) {
                self.forfeit(table, seat, fault)?;
            }
        }
        let mut at_keyboard = people.first().copied().filter(|_| people.len() == 1);
        while let Turn::Seat(seat) = table.turn() {
            let Some(bot) = &mut seats[seat.index()] else {
                let has_secrets = !table.entry().perfect_information;
                if at_keyboard.replace(seat) != Some(seat)
                    && has_secrets
                    && !self.pass_keyboard(table, seat)?
                {
                    return Ok(());
                }
                if !self.take_turn(table, seat)? {
                    return Ok(());
                }
                continue;
            };
            let played = bot.choose(&table.sight(Some(seat)), &usual_budget()).and_then(|advice| {
                let refused = |why| bot.dismiss(format!("played an illegal move: {why}"));
                table.play_timed(&advice.best, advice.took).map_err(refused)
            });
            match played {
                Ok(played) => self.announce(table, seat, played)?,
                Err(fault) => self.forfeit(table, seat, fault)?,
            }
            if people.is_empty() && table.turn().seat().is_some() {
                writeln!(self.output, "\n{}", board(table, None))?;
            }
        }
        for (seat, bot) in Seat::all(seats.len()).zip(&mut seats) {
            if let (Some(bot), Some(outcome)) = (bot, table.turn().outcome()) {
                bot.end(&table.sight(Some(seat)), outcome);
            }
        }
        writeln!(self.output, "\n{}{}.", board(table, None), say(&table.status()))?;
        if let Some(next) = self.history.next_level(table, None) {
            writeln!(self.output, "{}", remark(&Remark::new(next.why)))?;
        }
        let stored = self.slot.id().filter(|_| self.is_terminal && !people.is_empty());
        Ok(stored.map_or(Ok(()), |id| self.tell(&msg!("plain-review", id = id)))?)
    }

    fn introduce(&mut self, table: &Table, has_people: bool) -> io::Result<()> {
        writeln!(self.output, "{}", say(&table.entry().message("title")))?;
        for (seat, player) in
            Seat::all(table.seats()).zip(&table.record().players).filter(|_| table.seats() > 1)
        {
            self.tell(&msg!("seated", seat = table.seat_name(seat), player = player.label()))?;
        }
        if has_people {
            self.tell(&table.entry().message("move-help"))?;
            self.tell(&msg!("plain-welcome"))?;
        }
        Ok(())
    }

    fn announce(&mut self, table: &Table, seat: Seat, played: String) -> io::Result<()> {
        self.save(table)?;
        self.tell(&msg!("plain-plays", seat = table.seat_name(seat), played = played))
    }

    fn forfeit(&mut self, table: &mut Table, seat: Seat, fault: Fault) -> Result<(), Error> {
        let name = table.record().players.get(seat.index()).map_or("", Occupant::name);
        let name = ludoteca_table::printable(name);
        if fault.never_started {
            return Err(ludoteca_arena::Error::NeverStarted { name, fault }.into());
        }
        // Where both engines fail to start a game, the first has already lost it.
        let _ = table.end(Ending::Forfeit(seat));
        self.save(table)?;
        Ok(writeln!(self.output, "{name} {fault}")?)
    }

    /// Hides one person's cards until the next is at the keyboard. Returns whether to go on.
    fn pass_keyboard(&mut self, table: &Table, seat: Seat) -> io::Result<bool> {
        if !self.is_terminal {
            return Ok(true);
        }
        writeln!(self.output, "{CLEAR}{}", board(table, None))?;
        self.tell(&msg!("plain-pass", seat = table.seat_name(seat)))?;
        Ok(self.ask("")?.is_some_and(|line| !is_quit(&line)))
    }

    /// Says where to look and keeps the `answer`, or says that if it is kept. Returns why not, if it may not.
    fn hint(
        &mut self,
        table: &mut Table,
        answer: &mut Option<Remark>,
    ) -> io::Result<Option<Message>> {
        let said = match answer.clone() {
            Some(answer) => answer,
            None => match table.ask_hint().map(|tutor| tutor.hint(&Stop::default())) {
                Err(refusal) => return Ok(Some(refusal.0)),
                Ok(hint) => {
                    *answer = Some(hint.answer);
                    self.save(table)?;
                    hint.nudge
                }
            },
        };
        writeln!(self.output, "{}", remark(&said)).map(|()| None)
    }

    /// Asks a person until they move or undo. Returns whether to go on.
    fn take_turn(&mut self, table: &mut Table, seat: Seat) -> io::Result<bool> {
        write!(self.output, "\n{}", board(table, Some(seat)))?;
        let choices =
            if table.entry().few_moves { table.sight(Some(seat)).legal() } else { vec![] };
        for (row, choices) in choices.chunks(5).enumerate() {
            let listed =
                (5 * row + 1..).zip(choices).map(|(number, text)| format!("{number:>3}) {text}"));
            writeln!(self.output, "{}", listed.collect::<Vec<_>>().join("  "))?;
        }
        let prompt = if table.seats() == 1 { String::new() } else { say(&table.seat_name(seat)) };
        let (began, mut answer) = (Instant::now(), None);
        while let Some(line) = self.ask(&prompt)?.filter(|line| !is_quit(line)) {
            let picked = line.parse::<usize>().ok().filter(|_| !choices.is_empty());
            let said = match line.to_lowercase().as_str() {
                "" => continue,
                "undo" | "u" if table.undo() => return self.save(table).map(|()| true),
                "undo" | "u" => msg!("nothing-to-undo"),
                "hint" => match self.hint(table, &mut answer)? {
                    Some(refusal) => refusal,
                    None => continue,
                },
                "rules" => table.entry().message("rules"),
                "resign" => {
                    let _ = table.end(Ending::Resignation(seat));
                    return self.save(table).map(|()| true);
                }
                "help" | "h" | "?" => {
                    self.tell(&table.entry().message("move-help"))?;
                    if !choices.is_empty() {
                        self.tell(&msg!("plain-pick-hint"))?;
                    }
                    msg!("plain-commands")
                }
                _ => match picked.map_or(Some(&line), |number| choices.get(number.wrapping_sub(1)))
                {
                    None => msg!("plain-no-such-number", count = choices.len()),
                    Some(text) => match table.play_timed(text, began.elapsed()) {
                        Ok(_) if table.seats() == 1 => return self.save(table).map(|()| true),
                        Ok(played) => return self.announce(table, seat, played).map(|()| true),
                        Err(refusal) => refusal.0,
                    },
                },
            };
            self.tell(&said)?;
        }
        Ok(false)
    }
}

fn is_quit(line: &str) -> bool {
    ["quit", "q", "exit"].iter().any(|word| word.eq_ignore_ascii_case(line))
}
