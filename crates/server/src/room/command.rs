//! What a connection may ask of a table, and who may ask it when.

use std::time::Instant;

use ludoteca_core::{Message, Seat, msg};
use ludoteca_store::Visitor;
use ludoteca_table::{Ending, Laying, Occupant};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::sitting::{Offer, Played, Sitting};
use crate::limits;
use crate::refusal::Refusal;

/// A message from a connection.
pub struct Request {
    /// Its number among its sender's, by which it counts once.
    pub n: Option<u64>,
    pub command: Result<Command, Refusal>,
}

impl Request {
    pub fn read(text: &str) -> Request {
        let message = serde_json::from_str::<Value>(text);
        let n = message.as_ref().ok().and_then(|message| message["n"].as_u64());
        let command = message.and_then(serde_json::from_value);
        Request { n, command: command.map_err(|cause| Refusal::malformed(&cause)) }
    }
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Command {
    Ping,
    Sync,
    Hint,
    Overlay,
    Sit {
        seat: usize,
        #[serde(default)]
        name: String,
    },
    Bot {
        seat: usize,
        bot: String,
    },
    Move {
        #[serde(rename = "move")]
        text: String,
        /// The position that it was meant for.
        round: Option<u32>,
        ply: Option<usize>,
    },
    /// Has a bot play for someone who is away.
    Cover {
        seat: usize,
    },
    Resign,
    Offer {
        what: Wish,
    },
    Accept {
        what: Wish,
    },
    Decline,
}

/// Something that needs the consent of everyone seated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wish {
    Takeback,
    Rematch,
}

/// What a command did.
pub enum Change {
    Move(Played),
    /// Everyone agreed to a new game, which begins once the old one is stored.
    Rematch,
    /// Nothing yet: the move of this seat is allowed, but the board must first be laid.
    Laying(Seat, String, Laying),
    Other,
}

fn require(holds: bool, why: Message) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(why) }
}

impl Sitting {
    /// Whether one who holds the seats `own` may ask for `wish`. Nothing is taken back once the game
    /// is over, since its secrets have then been given out.
    pub fn allows(&self, wish: Wish, own: &[Seat]) -> bool {
        match wish {
            Wish::Takeback => {
                self.to_move().is_some()
                    && self.table.movers().iter().any(|seat| own.contains(seat))
            }
            Wish::Rematch => {
                let is_over = self.table.turn().seat().is_none();
                !own.is_empty() && (is_over || self.table.seats() == 1)
            }
        }
    }

    pub fn obey(
        &mut self,
        visitor: Visitor,
        command: Command,
        is_here: impl Fn(Visitor) -> bool,
        now: Instant,
    ) -> Result<Change, Message> {
        let own = self.seats_of(Some(visitor));
        require(!own.is_empty() || matches!(command, Command::Sit { .. }), msg!("web-not-seated"))?;
        match command {
            Command::Ping | Command::Sync | Command::Hint | Command::Overlay => {}
            Command::Sit { seat, name } => {
                let seat = self.table.seat(seat).map_err(|error| error.0)?;
                require(self.table.turn().seat().is_some(), msg!("game-over"))?;
                require(self.is_open(seat) || own.contains(&seat), msg!("web-seat-taken"))?;
                self.seat(seat, Occupant::Person(limits::name(&name)?), Some(visitor), now);
            }
            Command::Bot { seat, bot } => {
                let seat = self.table.seat(seat).map_err(|error| error.0)?;
                require(self.is_open(seat), msg!("web-seat-taken"))?;
                limits::check_bot(&self.table, &bot)?;
                self.seat(seat, Occupant::Bot(bot.trim().to_lowercase()), None, now);
            }
            Command::Move { text, round, ply } => {
                let (seat, played) = (self.running()?, self.table.record().moves.len());
                let is_current = round.is_none_or(|round| round == self.kept.round)
                    && ply.is_none_or(|ply| ply == played);
                require(is_current, msg!("web-stale-move"))?;
                require(own.contains(&seat), msg!("not-your-turn"))?;
                require(played < limits::MOVES, msg!("web-too-many-moves", max = limits::MOVES))?;
                if let Some(laying) = self.table.laying(&text) {
                    return Ok(Change::Laying(seat, text, laying));
                }
                let played = self.play(seat, &text, now - self.turn_began, now);
                if played.is_err() && self.table.seats() == 1 {
                    self.table.waste_click();
                }
                return played.map(Change::Move);
            }
            Command::Cover { seat } => {
                let seat = self.table.seat(seat).map_err(|error| error.0)?;
                let away = self.kept.holders[seat.index()].filter(|&holder| !is_here(holder));
                let away = away.filter(|_| self.table.seats() > 2 && self.is_full());
                self.cover(away.ok_or_else(|| msg!("web-not-away"))?, true, now);
            }
            Command::Resign => {
                let seat =
                    Some(self.running()?).filter(|seat| own.contains(seat)).unwrap_or(own[0]);
                self.end(Ending::Resignation(seat), now);
            }
            Command::Offer { what } => {
                require(self.allows(what, &own), msg!("web-not-now"))?;
                // Two who ask for a rematch agree, but two take-backs are of different moves.
                let is_shared = |offer: &Offer| offer.what == what && what == Wish::Rematch;
                if !self.kept.offer.as_ref().is_some_and(is_shared) {
                    self.kept.offer = Some(Offer { what, by: own[0], agreed: Vec::new() });
                }
                return Ok(self.agree(own, now));
            }
            Command::Accept { what } => {
                let stands = self.kept.offer.as_ref().is_some_and(|offer| offer.what == what);
                require(stands, msg!("web-no-offer"))?;
                return Ok(self.agree(own, now));
            }
            Command::Decline => {
                self.kept.offer.take().map(drop).ok_or_else(|| msg!("web-no-offer"))?
            }
        }
        Ok(Change::Other)
    }

    pub fn running(&self) -> Result<Seat, Message> {
        require(self.is_full(), msg!("web-not-begun"))?;
        self.to_move().ok_or_else(|| msg!("game-over"))
    }

    /// Adds the consent of some seats to the offer, and carries it out if that was the last.
    fn agree(&mut self, seats: Vec<Seat>, now: Instant) -> Change {
        let mut offer = self.kept.offer.take().expect("there is an offer");
        offer.agreed.retain(|seat| !seats.contains(seat));
        offer.agreed.extend(seats);
        let must_agree = |&seat: &Seat| self.bot_in(seat).is_none() && !self.is_open(seat);
        if Seat::all(self.table.seats())
            .filter(must_agree)
            .any(|seat| !offer.agreed.contains(&seat))
        {
            self.kept.offer = Some(offer);
        } else if offer.what == Wish::Takeback {
            self.take_back(offer.by, now);
        } else {
            if self.table.is_lost_by_leaving() {
                self.end(Ending::Resignation(Seat::FIRST), now);
            }
            return Change::Rematch;
        }
        Change::Other
    }
}
