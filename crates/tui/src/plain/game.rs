//! A game as lines of text: what its session reports is printed, and typed lines become commands.

use std::io::{self, Write};
use std::mem::take;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use ludoteca_core::{Remark, Seat, Seed, msg};
use ludoteca_session::{Command, Event, FrontEnd, MoveRequest};
use ludoteca_table::printable;

use super::console::Reply;
use super::{Console, Error, board, remark};
use crate::host::{Host, Notification};
use crate::{SeatedGame, time_text};

/// Clears a terminal and its scrollback.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";
/// The numbered moves on each line of a list.
const MOVES_PER_LINE: usize = 5;

/// How far the hint for the current position has come.
enum HintState {
    NotAsked,
    Searching,
    /// The coach has said where to look. This remark gives the move.
    Nudged(Remark),
}

struct PlainGame<'a, W> {
    console: &'a mut Console<W>,
    host: Host,
    /// Whether the game has changed since its board was printed for a person.
    needs_board: bool,
    hint: HintState,
}

impl<W: Write> Console<W> {
    /// Plays a game to its end, or until the player quits or the input ends.
    pub fn play(&mut self, game: SeatedGame) -> Result<(), Error> {
        let (history, events) = (self.history.another(), self.sender());
        let host = Host::new(game, FrontEnd::Plain, Seed::fresh(), history, events, Instant::now());
        let mut game =
            PlainGame { console: self, host, needs_board: true, hint: HintState::NotAsked };
        let played = game.run();
        game.host.close(Instant::now());
        played.map(|()| game.host.join())
    }
}

impl<W: Write> PlainGame<'_, W> {
    fn run(&mut self) -> Result<(), Error> {
        self.introduce()?;
        loop {
            while let Some(notification) = self.host.poll(Instant::now()) {
                self.print(notification)?;
            }
            let Some(seat) = self.host.session().to_move() else { return Ok(self.conclude()?) };
            let flow = if self.host.curtain().is_some() {
                self.pass_keyboard(seat)?
            } else if self.host.can_move() && !matches!(self.hint, HintState::Searching) {
                self.prompt(seat)?
            } else {
                self.console.wait(self.host.wake_at()).map(|_| Continue(()))?
            };
            if flow.is_break() {
                return Ok(());
            }
        }
    }

    fn introduce(&mut self) -> io::Result<()> {
        let (console, table) = (&mut *self.console, self.host.table());
        console.tell(&table.entry().message("title"))?;
        for seat in Seat::all(table.seats()) {
            let (seat, player) = (table.seat_name(seat), table.player_label(seat));
            if table.seats() > 1 && player != seat {
                console.tell(&msg!("seated", seat = seat, player = player))?;
            }
        }
        if !table.people().is_empty() {
            console.tell(&table.entry().message("move-help"))?;
            console.tell(&msg!("plain-welcome"))?;
        }
        Ok(())
    }

    fn conclude(&mut self) -> io::Result<()> {
        let (console, table) = (&mut *self.console, self.host.table());
        let language = console.language;
        write!(console.output, "\n{}", board(table, None, language))?;
        if let Some(reason) = table.end_reason() {
            writeln!(console.output, "{}", language.sentence(&reason))?;
        }
        writeln!(console.output, "{}.", language.say(&table.status()))?;
        if let Some(next) = console.history.next_level(table, None) {
            writeln!(console.output, "{}", remark(&Remark::new(next.why), language))?;
        }
        let stored = self.host.id().filter(|_| console.is_terminal);
        stored.map_or(Ok(()), |id| console.tell(&msg!("plain-review", id = id)))
    }

    fn print(&mut self, notification: Notification) -> Result<(), Error> {
        let (language, console) = (self.console.language, &mut *self.console);
        let event = match notification {
            Notification::Session(event) => event,
            // It is not wrapped, so that the path in it can be copied.
            Notification::NotSaved(why) => {
                return Ok(writeln!(console.output, "{}", language.say(&why))?);
            }
        };
        let name = |seat: Seat| printable(self.host.table().players()[seat.index()].name());
        match event {
            Event::Changed(played) => {
                (self.needs_board, self.hint) = (true, HintState::NotAsked);
                played.map_or(Ok(()), |played| self.print_move(played.seat))?
            }
            Event::Refused(why) | Event::NoHelp(_, why) => {
                self.hint = HintState::NotAsked;
                console.tell(&why)?
            }
            Event::Forfeited(seat, fault) => writeln!(console.output, "{} {fault}", name(seat))?,
            Event::NeverStarted(seat, fault) => {
                return Err(ludoteca_arena::Error::NeverStarted { name: name(seat), fault }.into());
            }
            Event::Hint(_, hint) => {
                self.hint = HintState::Nudged(hint.answer);
                writeln!(console.output, "{}", remark(&hint.nudge, language))?
            }
            Event::Overlay(..) => unreachable!("plain mode never asks for the overlay"),
        }
        Ok(())
    }

    /// Says what `seat` has just played. Between bots, the board follows each move.
    fn print_move(&mut self, seat: Seat) -> io::Result<()> {
        let (console, table) = (&mut *self.console, self.host.table());
        let is_watching = table.people().is_empty();
        if let Some(played) =
            table.record().moves.last().filter(|_| is_watching || table.seats() > 1)
        {
            let seat = table.seat_name(seat);
            console.tell(&msg!("plain-plays", seat = seat, played = played.as_str()))?;
        }
        if is_watching && table.turn().seat().is_some() {
            writeln!(console.output, "\n{}", board(table, self.host.viewer(), console.language))?;
        }
        Ok(())
    }

    /// Gives the session a command, and prints any refusal. Returns whether it was accepted.
    fn command(&mut self, command: Command) -> io::Result<bool> {
        match self.host.command(command, Instant::now()) {
            Ok(()) => Ok(true),
            Err(why) => self.console.tell(&why).map(|()| false),
        }
    }

    /// Clears the last hand from a terminal, and shows the next after Enter. A pipe is shown it at once.
    fn pass_keyboard(&mut self, seat: Seat) -> Result<ControlFlow<()>, Error> {
        let (console, table) = (&mut *self.console, self.host.table());
        if console.is_terminal {
            let board = board(table, self.host.viewer(), console.language);
            writeln!(console.output, "{CLEAR}{board}")?;
            console.tell(&match table.players()[seat.index()].name() {
                "" => msg!("plain-pass", seat = table.seat_name(seat)),
                name => msg!("plain-pass", seat = printable(name)),
            })?;
            match console.ask("", self.host.wake_at())? {
                Reply::Line(_) => {}
                Reply::Timeout => return Ok(Continue(())),
                Reply::Quit => return Ok(Break(())),
            }
        }
        self.command(Command::Reveal(seat))?;
        Ok(Continue(()))
    }

    /// Asks the person in `seat` for one line, and acts on it.
    fn prompt(&mut self, seat: Seat) -> Result<ControlFlow<()>, Error> {
        let (console, table) = (&mut *self.console, self.host.table());
        let (viewer, language) = (self.host.viewer(), console.language);
        let choices = if table.entry().few_moves { table.sight(viewer).legal() } else { vec![] };
        if take(&mut self.needs_board) {
            write!(console.output, "\n{}", board(table, viewer, language))?;
            let numbered: Vec<_> =
                (1..).zip(&choices).map(|(number, text)| format!("{number:>3}) {text}")).collect();
            for line in numbered.chunks(MOVES_PER_LINE) {
                writeln!(console.output, "{}", line.join("  "))?;
            }
        }
        let name = (table.seats() > 1).then(|| language.say(&table.seat_name(seat)));
        let time = self.host.time_left(seat, Instant::now()).map(time_text::remaining);
        let prompt = name.into_iter().chain(time).collect::<Vec<_>>().join(" ");
        match console.ask(&prompt, self.host.wake_at())? {
            Reply::Line(line) => self.take_line(line, &choices)?,
            Reply::Timeout => {}
            Reply::Quit => return Ok(Break(())),
        }
        Ok(Continue(()))
    }

    /// Acts on a command or a move. A number stands for one of `choices`, if there are any.
    fn take_line(&mut self, line: String, choices: &[String]) -> io::Result<()> {
        let entry = self.host.table().entry();
        let command = match line.to_lowercase().as_str() {
            "" => return Ok(()),
            "undo" | "u" => Command::Undo,
            "resign" => Command::Resign,
            "hint" => return self.hint(),
            "rules" => return self.console.tell(&entry.message("rules")),
            "help" | "h" | "?" => {
                self.console.tell(&entry.message("move-help"))?;
                if !choices.is_empty() {
                    self.console.tell(&msg!("plain-pick-hint"))?;
                }
                return self.console.tell(&msg!("plain-commands"));
            }
            _ => {
                let number = line.parse::<usize>().ok().filter(|_| !choices.is_empty());
                let picked = |number: usize| choices.get(number.wrapping_sub(1)).cloned();
                let Some(text) = number.map_or(Some(line), picked) else {
                    return self.console.tell(&msg!("plain-no-such-number", count = choices.len()));
                };
                Command::Move(MoveRequest { text, is_typed: true, ..Default::default() })
            }
        };
        self.command(command).map(drop)
    }

    /// The first time, asks the coach where to look. After that, gives the move.
    fn hint(&mut self) -> io::Result<()> {
        if let HintState::Nudged(answer) = &self.hint {
            return writeln!(self.console.output, "{}", remark(answer, self.console.language));
        }
        if self.command(Command::Hint)? {
            self.hint = HintState::Searching;
        }
        Ok(())
    }
}
