//! The coach at a table: hints, reviews and puzzles, and who may have them.

mod exercise;
mod review;
mod tutor;

use ludoteca_core::{LEVELS, Seat, msg};

pub use self::exercise::Exercise;
pub use self::review::{Judged, Review, Verdict, graph, turning_points};
pub(crate) use self::tutor::tutor;
pub use self::tutor::{Hint, Tutor};
use crate::{Error, Occupant, Record, Table};

impl Table {
    /// The seats that people sit in.
    pub fn people(&self) -> Vec<Seat> {
        Seat::all(self.seats()).filter(|&seat| self.is_person(seat)).collect()
    }

    /// Whether it is being played here. A game that was imported half played is not, until it goes on.
    fn is_live(&self) -> bool {
        self.turn().seat().is_some() && self.record().started.is_some()
    }

    /// Refuses the coach's help during a game between people, unless the table was made to allow it.
    pub fn may_be_coached(&self) -> Result<(), Error> {
        let is_unfair = self.is_live() && self.people().len() > 1 && !self.record().allows_hints;
        if is_unfair { Err(msg!("coach-unfair").into()) } else { Ok(()) }
    }

    /// What gives a hint to the seat to move. The game counts it.
    pub fn ask_hint(&mut self) -> Result<Tutor, Error> {
        let seat = self.turn().seat().ok_or_else(|| msg!("game-over"))?;
        self.may_be_coached()?;
        self.record.hints = self.record.hints.saturating_add(1);
        Ok(self.board.tutor(Some(seat)))
    }

    /// What gives the overlay to `viewer`. That makes the game an assisted one.
    pub fn ask_overlay(&mut self, viewer: Option<Seat>) -> Result<Tutor, Error> {
        self.entry().overlay.ok_or_else(|| msg!("coach-no-overlay"))?;
        self.turn().seat().ok_or_else(|| msg!("game-over"))?;
        self.may_be_coached()?;
        self.record.hints = self.record.hints.max(1);
        Ok(self.board.tutor(viewer))
    }

    /// Refuses to look back on a game that is being played, if that would be unfair or tell a secret.
    fn may_look_back(&self) -> Result<(), Error> {
        self.may_be_coached()?;
        let is_secret = self.is_live() && !self.entry().perfect_information;
        if is_secret { Err(msg!("coach-secret").into()) } else { Ok(()) }
    }

    /// The position before the move `ply`, counted from 0, and who made that move.
    fn before(&self, ply: usize) -> Result<(Table, Seat), Error> {
        self.may_look_back()?;
        let count = self.movers().len();
        let seat =
            self.movers().get(ply).ok_or_else(|| msg!("coach-no-such-move", count = count))?;
        Ok((self.at(ply), *seat))
    }

    /// A new, assisted game from here, with a person in `own`. Another seat keeps its built-in bot, or
    /// else has the highest level.
    fn fork(&self, own: Seat) -> Table {
        let fresh =
            Record { started: None, note: None, uuid: None, hints: 1, ..self.record.clone() };
        let player = |(seat, player): (Seat, Occupant)| match player {
            Occupant::Bot(_) if seat == own => Occupant::Person(String::new()),
            Occupant::Person(_) if seat == own => player,
            Occupant::Bot(spec) if self.bot(&spec).is_ok() => Occupant::Bot(spec),
            _ => Occupant::of_level(LEVELS.len() - 1),
        };
        let mut table = Table::open(fresh).expect("a game that was played replays");
        table.begin(Seat::all(self.seats()).zip(self.players()).map(player).collect());
        table
    }

    /// The one person's seat and the level that fills every other, if that is who plays.
    pub fn level(&self) -> Option<(Seat, usize)> {
        let ([own], players) = (self.people().try_into().ok()?, self.players());
        let mut levels = players.iter().filter(|it| !it.is_person()).map(Occupant::level);
        let level = levels.next()??;
        levels.all(|other| other == Some(level)).then_some((own, level))
    }
}
