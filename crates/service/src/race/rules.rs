//! Who races, when a race starts and ends, and who wins it.

use std::cmp::Reverse;
use std::time::Duration;

use jiff::Timestamp;
use ludoteca_core::{Message, Seat, Seed, Square, msg};
use ludoteca_protocol::RacePhase;
use ludoteca_store::Visitor;
use ludoteca_table::{Ending, Occupant, Record, Table};
use serde::{Deserialize, Serialize};

use crate::as_record;
use crate::limits::{MOVES, RACE_IDLE_MS, RACERS};

const COUNTDOWN_MS: i64 = 3_000;
/// How many boards are tried for one whose first square does not end the game.
const BOARD_TRIES: usize = 100;

#[derive(Serialize, Deserialize)]
pub struct Race {
    /// Who made the table.
    pub host: Visitor,
    /// The number of the last change.
    pub seq: u64,
    /// The races finished at this table.
    pub round: u32,
    /// The game that everyone starts from. From the countdown on, its first square is open.
    #[serde(with = "as_record")]
    pub board: Box<Table>,
    pub racers: Vec<Racer>,
    /// When the countdown ends, in milliseconds since 1970.
    pub starts: Option<i64>,
}

#[derive(Serialize, Deserialize)]
pub struct Racer {
    pub visitor: Visitor,
    pub name: String,
    #[serde(with = "as_record")]
    pub table: Box<Table>,
    /// The 3BV that was done before any losing click, which would tell of the board.
    pub done: u32,
    /// The game's number in the history, once the race is over.
    pub id: Option<u64>,
}

impl Racer {
    pub fn is_racing(&self) -> bool {
        self.table.turn().seat().is_some()
    }

    pub fn has_won(&self) -> bool {
        self.table.turn().outcome().is_some_and(|it| it.is_won_by(Seat::FIRST))
    }

    /// The time of the last move, since the start.
    pub fn ms(&self) -> u64 {
        self.table.elapsed().as_millis() as u64
    }

    /// The better racer has the smaller rank.
    pub fn rank(&self) -> impl Ord + use<> {
        (!self.has_won(), Reverse(self.done), self.has_won().then(|| self.ms()))
    }

    fn resign(&mut self) -> Result<(), Message> {
        self.table.end(Ending::Resignation(Seat::FIRST)).map_err(|it| it.0)
    }
}

impl Race {
    pub fn new(board: Table, host: Visitor) -> Race {
        Race { host, seq: 0, round: 0, board: Box::new(board), racers: Vec::new(), starts: None }
    }

    /// A board on which nothing is open, with a seed of its own.
    pub fn blank(&self, seed: Seed) -> Table {
        Table::open(Record::seeded(&self.board.record().game, seed)).expect("it was set up before")
    }

    pub fn is_over(&self) -> bool {
        self.starts.is_some() && !self.racers.iter().any(Racer::is_racing)
    }

    pub fn phase(&self, now: Timestamp) -> RacePhase {
        match self.starts {
            None => RacePhase::Waiting,
            Some(starts) if now.as_millisecond() < starts => RacePhase::Countdown,
            Some(_) if self.is_over() => RacePhase::Over,
            Some(_) => RacePhase::Running,
        }
    }

    pub fn racer(&self, visitor: Option<Visitor>) -> Option<&Racer> {
        self.racers.iter().find(|it| Some(it.visitor) == visitor)
    }

    /// The racers whose games are to enter the history.
    pub fn unstored(&self) -> impl Iterator<Item = &Racer> {
        self.racers.iter().filter(|it| it.id.is_none() && self.is_over())
    }

    fn require_waiting(&self) -> Result<(), Message> {
        self.starts.map_or(Ok(()), |_| Err(msg!("race-has-begun")))
    }

    /// Adds a racer, or renames one.
    pub fn join(&mut self, visitor: Visitor, name: String) -> Result<(), Message> {
        self.require_waiting()?;
        let is_full = self.racers.len() >= RACERS;
        match self.racers.iter_mut().find(|it| it.visitor == visitor) {
            Some(racer) => racer.name = name,
            None if is_full => return Err(msg!("race-full", max = RACERS)),
            None => self.racers.push(Racer {
                visitor,
                name,
                table: self.board.clone(),
                done: 0,
                id: None,
            }),
        }
        Ok(())
    }

    pub fn leave(&mut self, visitor: Visitor) -> Result<(), Message> {
        self.require_waiting().map(|()| self.racers.retain(|it| it.visitor != visitor))
    }

    pub fn may_start(&self, visitor: Option<Visitor>) -> Result<(), Message> {
        self.require_waiting()?;
        self.racer(visitor).ok_or_else(|| msg!("web-not-seated"))?;
        if self.racers.len() > 1 { Ok(()) } else { Err(msg!("race-needs-two")) }
    }

    /// The square that is opened for everyone: the middle one.
    pub fn first_square(&self) -> String {
        let size = self.board.settings().board().expect("a race has a board");
        Square::new(size.width / 2, size.height / 2).to_string()
    }

    /// Opens the first square, on `layout` if the mines had to be laid apart, and begins the countdown.
    pub fn start(&mut self, layout: Option<&str>, now: Timestamp) -> Result<(), Message> {
        let opened = |mut board: Table| {
            layout.map(|it| board.lay(it)).transpose().ok()?;
            board.play_timed(&self.first_square(), Duration::from_millis(1)).ok()?;
            board.turn().seat().map(|_| board)
        };
        let board = (0..BOARD_TRIES).find_map(|_| opened(self.blank(Seed::fresh())));
        *self.board = board.ok_or_else(|| msg!("race-no-board"))?;
        let starts = now.as_millisecond() + COUNTDOWN_MS;
        self.board.start(Timestamp::from_millisecond(starts).unwrap_or(now));
        for racer in &mut self.racers {
            racer.table.clone_from(&self.board);
            racer.table.set_players(vec![Occupant::Person(racer.name.clone())]);
            racer.done = racer.table.pace().map_or(0, |it| it.done);
        }
        self.starts = Some(starts);
        Ok(())
    }

    /// The racer, and the time since their last move, if they may click now.
    fn mover(
        &mut self,
        visitor: Visitor,
        now: Timestamp,
    ) -> Result<(&mut Racer, Duration), Message> {
        let elapsed = self.starts.and_then(|it| u64::try_from(now.as_millisecond() - it).ok());
        let racer = self.racers.iter_mut().find(|it| it.visitor == visitor);
        let racer = racer.ok_or_else(|| msg!("web-not-seated"))?;
        let elapsed = elapsed.ok_or_else(|| msg!("race-not-begun"))?;
        // A time of zero would stand for one that is not known.
        let took = Duration::from_millis(elapsed.saturating_sub(racer.ms()).max(1));
        if racer.is_racing() { Ok((racer, took)) } else { Err(msg!("game-over")) }
    }

    pub fn play(&mut self, visitor: Visitor, text: &str, now: Timestamp) -> Result<(), Message> {
        let (racer, took) = self.mover(visitor, now)?;
        if racer.table.movers().len() >= MOVES {
            return Err(msg!("web-too-many-moves", max = MOVES));
        }
        if let Err(why) = racer.table.play_timed(text, took) {
            racer.table.waste_click(text, took);
            return Err(why.0);
        }
        if racer.is_racing() || racer.has_won() {
            racer.done = racer.table.pace().map_or(0, |it| it.done);
        }
        Ok(())
    }

    pub fn resign(&mut self, visitor: Visitor, now: Timestamp) -> Result<(), Message> {
        self.mover(visitor, now)?.0.resign()
    }

    fn deadline_of(starts: i64, racer: &Racer) -> Option<i64> {
        racer.is_racing().then(|| starts + racer.ms() as i64 + RACE_IDLE_MS)
    }

    /// When the next racer will have made no move for too long.
    pub fn deadline(&self) -> Option<Timestamp> {
        let starts = self.starts?;
        Timestamp::from_millisecond(
            self.racers.iter().filter_map(|it| Race::deadline_of(starts, it)).min()?,
        )
        .ok()
    }

    /// Has those give up whose deadline has passed, so that nobody can hold the race up. Returns whether any did.
    pub fn drop_idle(&mut self, now: Timestamp) -> bool {
        let Some(starts) = self.starts else { return false };
        let is_idle = |it: &&mut Racer| {
            Race::deadline_of(starts, it).is_some_and(|it| it <= now.as_millisecond())
        };
        self.racers.iter_mut().filter(is_idle).filter_map(|it| it.resign().ok()).count() > 0
    }

    /// Goes back to waiting for the start, with the same racers.
    pub fn again(&mut self, visitor: Visitor) -> Result<(), Message> {
        self.racer(Some(visitor)).ok_or_else(|| msg!("web-not-seated"))?;
        if !self.is_over() || self.unstored().next().is_some() {
            return Err(msg!("web-not-now"));
        }
        (*self.board, self.starts, self.round) = (self.blank(Seed::fresh()), None, self.round + 1);
        for racer in &mut self.racers {
            (racer.table, racer.done, racer.id) = (self.board.clone(), 0, None);
        }
        Ok(())
    }
}
