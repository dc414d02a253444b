//! The life of an open table: it takes one event at a time, stores it, and then tells everyone.

use std::future::pending;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ludoteca_core::{Message, Seat, msg};
use ludoteca_table::{Advice, Ending, Laying};
use serde_json::json;
use tokio::sync::oneshot;
use tokio::time::sleep_until;

use super::coaching::{self, Help};
use super::command::{Change, Command, Request};
use super::thought::{self, Thought};
use super::view::{self, News};
use super::{Event, Guest, Inbox, Sitting};
use crate::limits::CONNECTIONS_PER_TABLE;
use crate::refusal::Refusal;
use crate::{Hall, keeper};

/// How long a table stays open with nobody at it, so that a reload finds it as it was.
const LINGER: Duration = Duration::from_secs(30);
/// The least time before a bot's move, and what each step within the last move adds to that, so that
/// the eye can follow.
const BREATH: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(600);

struct Room {
    hall: Arc<Hall>,
    code: String,
    sitting: Sitting,
    guests: Vec<Guest>,
    thought: Option<Thought>,
    is_saved: bool,
    /// When to close, if nobody is here then.
    closing: Instant,
}

async fn load(hall: &Hall, code: &str) -> Result<Sitting, Refusal> {
    let stored = hall.keeper.load(code).await?;
    let sitting = stored.and_then(|stored| Sitting::restore(stored, hall.started));
    sitting.ok_or_else(|| Refusal::missing(msg!("web-no-such-table")))
}

pub async fn live(hall: Arc<Hall>, code: String, mut inbox: Inbox) {
    match load(&hall, &code).await {
        Ok(sitting) => {
            let (guests, closing) = (Vec::new(), Instant::now() + LINGER);
            Room { hall, code, sitting, guests, thought: None, is_saved: true, closing }
                .run(inbox)
                .await;
        }
        Err(refusal) => {
            while !hall.rooms.close(&code, &inbox) {
                // The last visit may still hold the door for a moment after it has left.
                let next = tokio::time::timeout(Duration::from_millis(10), inbox.recv()).await;
                if let Ok(Some(Event::Join(_, reply))) = next {
                    let _ = reply.send(Err(refusal.clone()));
                }
            }
        }
    }
}

async fn until(time: Option<Instant>) {
    match time {
        Some(time) => sleep_until(time.into()).await,
        None => pending().await,
    }
}

async fn advice(thought: &mut Option<Thought>) -> (Seat, Option<Advice>) {
    match thought {
        Some(thought) => (thought.seat, thought.finish().await),
        None => pending().await,
    }
}

impl Room {
    async fn run(mut self, mut inbox: Inbox) {
        loop {
            let flag_fall = self.sitting.flag_fall();
            let is_idle = self.guests.is_empty() && self.thought.is_none();
            tokio::select! {
                biased;
                () = until(flag_fall.map(|(_, time)| time)) => {
                    let (seat, _) = flag_fall.expect("a clock was running");
                    self.sitting.end(Ending::Time(seat), Instant::now());
                    self.announce(Change::Other).await;
                }
                (seat, advice) = advice(&mut self.thought) => self.take_advice(seat, advice).await,
                Some(event) = inbox.recv() => match event {
                    Event::Join(guest, reply) => self.join(guest, reply).await,
                    Event::Request(id, request) => self.answer(id, *request).await,
                    Event::Leave(id) => self.leave(id),
                    Event::Deleted => return,
                },
                () = until(is_idle.then_some(self.closing)) => {
                    if !self.is_saved {
                        self.save().await;
                    }
                    if self.is_saved && self.hall.rooms.close(&self.code, &inbox) {
                        return;
                    }
                    self.closing = Instant::now() + LINGER;
                }
            }
        }
    }

    async fn join(&mut self, guest: Guest, reply: oneshot::Sender<Result<(), Refusal>>) {
        // A crowd of watchers must not keep a player out.
        let is_seated = !self.sitting.seats_of(guest.sender.map(|from| from.visitor)).is_empty();
        let most = CONNECTIONS_PER_TABLE - if is_seated { 0 } else { 20 };
        if self.guests.len() >= most {
            let full = msg!("web-table-crowded", max = most);
            return drop(reply.send(Err(Refusal::busy(full))));
        }
        let _ = reply.send(Ok(()));
        if guest.sender.is_some_and(|from| self.sitting.cover(from.visitor, false, Instant::now()))
        {
            self.announce(Change::Other).await;
        }
        let (id, state) = (guest.id, self.state(&guest, News::All));
        self.guests.push(guest);
        self.tell(id, state);
        self.tell_presence();
        self.prompt_bot(0);
    }

    fn leave(&mut self, id: u64) {
        self.guests.retain(|guest| guest.id != id);
        self.closing = Instant::now() + LINGER;
        self.tell_presence();
    }

    async fn answer(&mut self, id: u64, Request { n, command }: Request) {
        let Some(guest) = self.guests.iter().find(|guest| guest.id == id) else { return };
        let sender = guest.sender;
        let is_repeated =
            n.is_some() && n <= sender.and_then(|sender| self.sitting.receipt(sender));
        let moves_seats = matches!(command, Ok(Command::Sit { .. }));
        let done = match (command, sender) {
            (Ok(Command::Ping), _) => {
                return self
                    .tell(id, json!({ "type": "pong", "seq": self.sitting.kept.seq }).to_string());
            }
            (Ok(Command::Sync), _) => return self.tell(id, self.state(guest, News::All)),
            (Ok(Command::Hint), _) => return self.coach(id, n, Help::Hint).await,
            (Ok(Command::Overlay), _) => return self.coach(id, n, Help::Overlay).await,
            _ if is_repeated => return self.tell(id, self.state(guest, News::All)),
            (Err(refusal), _) => Err(refusal),
            (Ok(_), None) => Err(msg!("web-no-token").into()),
            (Ok(command), Some(sender)) => {
                let is_here = |visitor| {
                    self.guests
                        .iter()
                        .flat_map(|guest| guest.sender)
                        .any(|it| it.visitor == visitor)
                };
                let done = match self.sitting.obey(sender.visitor, command, is_here, Instant::now())
                {
                    Ok(Change::Laying(seat, text, laying)) => {
                        let took = self.sitting.turn_began.elapsed();
                        self.play(seat, &text, took, Some(laying)).await
                    }
                    done => done,
                };
                done.map_err(Refusal::from)
            }
        };
        let seated =
            sender.filter(|sender| !self.sitting.seats_of(Some(sender.visitor)).is_empty());
        if let (Some(sender), Some(n)) = (seated, n) {
            self.sitting.give_receipt(sender, n);
        }
        match done {
            Ok(change) => {
                let moves_seats = moves_seats || matches!(change, Change::Rematch);
                self.announce(change).await;
                if moves_seats {
                    self.tell_presence();
                }
            }
            Err(refusal) => self.refuse(id, n, &refusal),
        }
    }

    fn refuse(&mut self, id: u64, n: Option<u64>, refusal: &Refusal) {
        let Some(guest) = self.guests.iter().find(|guest| guest.id == id) else { return };
        let error = guest.language.speak(|| refusal.to_json());
        self.tell(id, json!({ "type": "refused", "n": n, "error": error }).to_string());
    }

    /// Help is no event, but the game counts it.
    async fn coach(&mut self, id: u64, n: Option<u64>, help: Help) {
        let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == id) else { return };
        let hints = self.sitting.table.record().hints;
        match coaching::ask(&self.hall, &mut self.sitting, guest, help) {
            Err(refusal) => self.refuse(id, n, &refusal),
            Ok(()) if hints != self.sitting.table.record().hints => self.save().await,
            Ok(()) => {}
        }
    }

    /// Plays a move, after laying the board if it needs that. Meanwhile other requests wait their turn.
    async fn play(
        &mut self,
        seat: Seat,
        text: &str,
        took: Duration,
        laying: Option<Laying>,
    ) -> Result<Change, Message> {
        if let Some(laying) = laying {
            let layout = thought::lay(&self.hall, laying).await?;
            self.sitting.table.lay(&layout).map_err(|error| error.0)?;
        }
        self.sitting.play(seat, text, took, Instant::now()).map(Change::Move)
    }

    async fn take_advice(&mut self, seat: Seat, advice: Option<Advice>) {
        if let Some(Advice { best, took, .. }) = advice
            && let Ok(change) = self.play(seat, &best, took, self.sitting.table.laying(&best)).await
        {
            return self.announce(change).await;
        }
        self.sitting.end(Ending::Forfeit(seat), Instant::now());
        self.announce(Change::Other).await;
    }

    /// A table that cannot be stored goes on and says so. The history keeps what it could not write.
    async fn save(&mut self) {
        let saved = self.hall.keeper.save(self.sitting.take_save(&self.code, false)).await;
        self.is_saved = saved.inspect_err(keeper::report).is_ok();
    }

    /// Numbers a change and stores it before anyone hears of it.
    async fn announce(&mut self, change: Change) {
        self.thought = None;
        self.guests.iter_mut().for_each(|guest| guest.errands = [None, None]);
        self.sitting.kept.seq += 1;
        if matches!(change, Change::Rematch) {
            self.save().await;
            self.sitting.rematch(Instant::now());
        }
        self.save().await;
        let (news, frames) = match &change {
            Change::Move(played) => (News::Move(played), played.frames[0].len()),
            _ => (News::All, 0),
        };
        let mut guests = std::mem::take(&mut self.guests);
        guests.retain(|guest| guest.outbox.try_send(self.state(guest, news)).is_ok());
        self.guests = guests;
        self.prompt_bot(frames as u32);
    }

    /// Sets a bot thinking if it is to move. Bots among themselves play only while they are watched.
    fn prompt_bot(&mut self, frames: u32) {
        let has_people = self.sitting.kept.holders.iter().any(Option::is_some);
        let bot = self.sitting.to_move().filter(|&seat| self.sitting.bot_in(seat).is_some());
        if let Some(seat) =
            bot.filter(|_| self.thought.is_none() && (has_people || !self.guests.is_empty()))
        {
            let not_before = Instant::now() + BREATH + FRAME * frames;
            self.thought = Some(Thought::begin(&self.hall, &self.sitting, seat, not_before));
        }
    }

    fn state(&self, guest: &Guest, news: News) -> String {
        guest.language.speak(|| view::state(&self.sitting, guest.sender, news, self.is_saved))
    }

    /// A guest who has fallen too far behind is dropped, and starts afresh when they come back.
    fn tell(&mut self, id: u64, text: String) {
        let at = self.guests.iter().position(|guest| guest.id == id);
        if let Some(at) = at.filter(|&at| self.guests[at].outbox.try_send(text).is_err()) {
            self.guests.remove(at);
        }
    }

    fn tell_presence(&mut self) {
        let (mut present, mut watchers) = (Vec::new(), 0);
        for guest in &self.guests {
            let own = self.sitting.seats_of(guest.sender.map(|sender| sender.visitor));
            watchers += usize::from(own.is_empty());
            present.extend(own);
        }
        present.sort();
        present.dedup();
        let text =
            json!({ "type": "presence", "present": present, "watchers": watchers }).to_string();
        self.guests.retain(|guest| guest.outbox.try_send(text.clone()).is_ok());
    }
}
