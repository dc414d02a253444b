//! A game with its seats, clocks and offers, and how all that is stored.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use ludoteca_core::{Message, STRONGEST, Seat, Seed};
use ludoteca_store::{Save, Slot, Snapshot, TableState, Visitor};
use ludoteca_table::{Clocks, Ending, Occupant, Table};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::command::Wish;
use crate::keeper::Stored;

/// The senders whose last command is remembered: enough for every seat to have a few tabs open.
const RECEIPTS: usize = 12;

/// One page, or one program, of a visitor. It numbers its own commands.
#[derive(Clone, Copy)]
pub struct Sender {
    pub visitor: Visitor,
    key: u64,
}

impl Sender {
    pub fn new(visitor: Visitor, client: &str) -> Sender {
        Sender { visitor, key: Seed(visitor.0 as u64).derive(client, 0).0 }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Offer {
    pub what: Wish,
    pub by: Seat,
    pub agreed: Vec<Seat>,
}

/// What is stored of a table beside its game. A later release must still read this, so a new field
/// needs a default.
#[derive(Default, Serialize, Deserialize)]
pub struct Kept {
    /// The number of the last event.
    pub seq: u64,
    /// The games finished at this table.
    pub round: u32,
    /// The visitor in each seat. A person's seat without one is open.
    pub holders: Vec<Option<Visitor>>,
    /// Those who are away, and for whom a bot plays until they come back.
    #[serde(default)]
    pub covered: Vec<Visitor>,
    pub clocks: Option<Clocks>,
    pub offer: Option<Offer>,
    /// Each sender's last command, the most recent sender last.
    receipts: Vec<(u64, u64)>,
    /// When the turn began, in milliseconds since 1970.
    turn_began: i64,
    /// The game, while it is not in the history.
    record: Option<String>,
}

/// A move that has just been made.
pub struct Played {
    pub seat: Seat,
    /// What a spectator, and then each seat, saw on the way through it.
    pub frames: Vec<Vec<Value>>,
}

pub struct Sitting {
    pub table: Table,
    pub slot: Slot,
    pub kept: Kept,
    pub turn_began: Instant,
}

impl Sitting {
    pub fn new(table: Table, holders: Vec<Option<Visitor>>, clocks: Option<Clocks>) -> Sitting {
        let kept = Kept { holders, clocks, ..Kept::default() };
        Sitting { table, slot: Slot::default(), kept, turn_began: Instant::now() }
    }

    /// Takes up a stored table. Its clock has run on, but not while the server was down.
    pub fn restore((state, game): Stored, server_started: Timestamp) -> Option<Sitting> {
        let mut kept: Kept = serde_json::from_str(&state).ok()?;
        let (table, slot) = match game {
            Some(game) => game,
            None => (Table::open(kept.record.take()?.parse().ok()?).ok()?, Slot::default()),
        };
        let since = kept.turn_began.max(server_started.as_millisecond());
        let away = Duration::from_millis((Timestamp::now().as_millisecond() - since).max(0) as u64);
        let mut sitting = Sitting { table, slot, kept, turn_began: Instant::now() };
        // The terminal may have seated a bot in this game since.
        for (seat, holder) in Seat::all(sitting.table.seats()).zip(&mut sitting.kept.holders) {
            *holder = holder.filter(|_| sitting.table.is_person(seat));
        }
        if let (Some(seat), Some(clocks)) = (sitting.ticking(), &mut sitting.kept.clocks) {
            clocks.charge(seat, away);
        }
        Some(sitting)
    }

    /// What to store of it under `code`. `is_new` says that this opens the table.
    pub fn take_save(&mut self, code: &str, is_new: bool) -> Save {
        let snapshot = Snapshot::of(&self.table, &self.slot);
        let is_blank = self.table.record().moves.is_empty();
        self.kept.record =
            (snapshot.is_none() || is_blank).then(|| self.table.record().to_string());
        self.kept.turn_began =
            Timestamp::now().as_millisecond() - self.turn_began.elapsed().as_millis() as i64;
        let table = TableState {
            code: code.to_owned(),
            state: serde_json::to_string(&self.kept).expect("it is plain data"),
            visitors: self.kept.holders.iter().flatten().copied().collect(),
            is_new,
        };
        Save { slot: self.slot.clone(), snapshot, table: Some(table) }
    }

    pub fn is_open(&self, seat: Seat) -> bool {
        self.table.is_person(seat) && self.kept.holders[seat.index()].is_none()
    }

    pub fn is_covered(&self, seat: Seat) -> bool {
        self.kept.holders[seat.index()].is_some_and(|holder| self.kept.covered.contains(&holder))
    }

    /// The spec of the bot that moves for `seat`, if one does.
    pub fn bot_in(&self, seat: Seat) -> Option<&str> {
        match self.table.record().players.get(seat.index())? {
            Occupant::Bot(spec) => Some(spec),
            Occupant::Person(_) => self.is_covered(seat).then_some(STRONGEST),
        }
    }

    /// Has a bot play for `visitor`, or no longer. Returns whether that is a change.
    pub fn cover(&mut self, visitor: Visitor, is_covered: bool, now: Instant) -> bool {
        if self.kept.covered.contains(&visitor) == is_covered {
            return false;
        }
        self.interrupt(now);
        self.kept.covered.retain(|&other| other != visitor);
        self.kept.covered.extend(is_covered.then_some(visitor));
        true
    }

    pub fn is_full(&self) -> bool {
        !Seat::all(self.table.seats()).any(|seat| self.is_open(seat))
    }

    /// The seat to move, if the game has begun and is not over.
    pub fn to_move(&self) -> Option<Seat> {
        self.table.turn().seat().filter(|_| self.is_full())
    }

    pub fn seats_of(&self, visitor: Option<Visitor>) -> Vec<Seat> {
        let holds = |seat: &Seat| visitor.is_some() && self.kept.holders[seat.index()] == visitor;
        Seat::all(self.table.seats()).filter(holds).collect()
    }

    /// Whose view to show one who holds the seats `own`. Nobody sees a hand until every seat is taken.
    pub fn viewer(&self, own: &[Seat]) -> Option<Seat> {
        let mover = self.to_move().filter(|seat| own.contains(seat));
        mover.or(own.first().copied()).filter(|_| self.is_full())
    }

    /// The person whose clock is running. Clocks start with the first move, and a bot is charged only
    /// what it thinks, never what it waits for a thread.
    pub fn ticking(&self) -> Option<Seat> {
        let has_started = self.kept.clocks.is_some() && !self.table.record().moves.is_empty();
        self.to_move().filter(|&seat| has_started && self.bot_in(seat).is_none())
    }

    /// Who will run out of time, and when.
    pub fn flag_fall(&self) -> Option<(Seat, Instant)> {
        let seat = self.ticking()?;
        Some((seat, self.turn_began + self.kept.clocks.as_ref()?.of(seat).remaining))
    }

    /// The number of the last command of `sender` that was dealt with.
    pub fn receipt(&self, sender: Sender) -> Option<u64> {
        self.kept.receipts.iter().find(|(key, _)| *key == sender.key).map(|&(_, n)| n)
    }

    pub fn give_receipt(&mut self, sender: Sender, n: u64) {
        let receipts = &mut self.kept.receipts;
        receipts.retain(|(key, _)| *key != sender.key);
        receipts.push((sender.key, n));
        receipts.drain(..receipts.len().saturating_sub(RECEIPTS));
    }

    pub fn seat(&mut self, seat: Seat, player: Occupant, holder: Option<Visitor>, now: Instant) {
        if self.is_open(seat) {
            self.turn_began = now;
        }
        let mut players = self.table.players();
        (players[seat.index()], self.kept.holders[seat.index()]) = (player, holder);
        self.table.begin(players);
    }

    pub fn play(
        &mut self,
        seat: Seat,
        text: &str,
        took: Duration,
        now: Instant,
    ) -> Result<Played, Message> {
        let viewers = [None].into_iter().chain(Seat::all(self.table.seats()).map(Some));
        let frames = viewers.map(|viewer| self.table.frames(viewer, text)).collect();
        self.table.play_timed(text, took).map_err(|error| error.0)?;
        if let Some(clocks) = self.kept.clocks.as_mut().filter(|_| self.table.movers().len() > 1) {
            clocks.punch(seat, took);
        }
        (self.turn_began, self.kept.offer) = (now, None);
        Ok(Played { seat, frames })
    }

    /// Ends a turn in which no move was made.
    fn interrupt(&mut self, now: Instant) {
        if let (Some(seat), Some(clocks)) = (self.ticking(), &mut self.kept.clocks) {
            clocks.charge(seat, now - self.turn_began);
        }
        (self.turn_began, self.kept.offer) = (now, None);
    }

    pub fn end(&mut self, ending: Ending, now: Instant) {
        self.interrupt(now);
        self.table.end(ending).expect("the game is running");
    }

    /// Takes back the last move of whoever holds `seat`.
    pub fn take_back(&mut self, seat: Seat, now: Instant) {
        self.interrupt(now);
        self.table.take_back(&self.seats_of(self.kept.holders[seat.index()]));
    }

    pub fn rematch(&mut self, now: Instant) {
        let turned;
        (self.table, turned) = self.table.rematch(Seed::fresh());
        self.kept.holders.rotate_left(turned);
        self.kept.clocks.iter_mut().for_each(Clocks::reset);
        self.kept.round += 1;
        (self.slot, self.turn_began, self.kept.offer) = (Slot::default(), now, None);
    }
}
