//! A table with connections: it turns their messages into commands, and its session's effects into
//! messages and work for the host.

mod commands;
mod jobs;
mod view;

use std::collections::VecDeque;

use jiff::Timestamp;
use ludoteca_protocol::{Presence, Remark, ServerMessage, seat_numbers};
use ludoteca_session::{Answer, Effect, Event, GameSession, JobId, Report};
use ludoteca_store::Slot;

pub use self::jobs::TableJob;
use self::view::Update;
use crate::hosting::{Requester, check_room};
use crate::task::to_json;
use crate::{
    Action, Connection, ConnectionId, CustomBots, Handover, Hosted, Refusal, Saved, StoredTable,
    TableSave,
};

/// What the table has yet to deal with, in order.
enum Queued {
    Effect(Effect),
    Action(Action),
    /// Gives a connection the whole state.
    Greet(Connection),
    /// Gives the next game a place of its own in the history.
    NewSlot,
}

/// A table that is in use, at which one game is played.
pub struct OpenTable {
    table: StoredTable,
    connections: Vec<Connection>,
    queue: VecDeque<Queued>,
    /// The messages that wait for the steps before them, and for any mines to be laid.
    inbox: VecDeque<(ConnectionId, String)>,
    /// The last command that changed anything or set work going.
    last_requester: Option<Requester>,
    /// Who asked for each of the coach's jobs.
    help_requesters: Vec<(JobId, Requester)>,
    /// The presence that the connections were last told of.
    presence: Option<(Vec<u8>, usize)>,
    is_saved: bool,
    /// Whether a click in a game for one is shown before it is stored, and whether one waits to be stored.
    shows_clicks_first: bool,
    is_save_due: bool,
    /// Why the players may not begin another game here, if one is over their quota.
    no_room: Option<Refusal>,
    custom_bots: CustomBots,
}

impl OpenTable {
    /// Opens a stored table. A game whose time has run out ends, and a bot that is to move thinks.
    pub fn new(table: StoredTable, custom_bots: CustomBots, now: Timestamp) -> OpenTable {
        let mut open = OpenTable {
            table,
            connections: Vec::new(),
            queue: VecDeque::new(),
            inbox: VecDeque::new(),
            last_requester: None,
            help_requesters: Vec::new(),
            presence: None,
            is_saved: true,
            shows_clicks_first: false,
            is_save_due: false,
            no_room: None,
            custom_bots,
        };
        open.wake(now);
        open
    }

    /// The same, for a host whose saves are too slow for a player against the clock to wait for. Clicks
    /// that do not end the game are shown first, and stored together as soon as no more are waiting.
    #[must_use]
    pub fn showing_clicks_first(self) -> OpenTable {
        OpenTable { shows_clicks_first: true, ..self }
    }

    /// The game and its players.
    pub fn session(&self) -> &GameSession {
        &self.table.session
    }

    fn report(&mut self, report: Report, now: Timestamp) {
        self.queue.extend(self.table.session.report(report, now).into_iter().map(Queued::Effect));
    }

    fn save(&self) -> Action {
        let checks_quota = self.session().table().turn().outcome().is_some();
        Action::Save(TableSave::new(self.table.to_save(), checks_quota))
    }

    /// The actions that an effect comes to.
    fn expand(&mut self, effect: Effect, now: Timestamp) -> Vec<Action> {
        match effect {
            Effect::Save => {
                let table = self.session().table();
                let is_click = table.seats() == 1 && table.is_timer_running();
                // The first save gives the game the number that its state tells.
                self.is_save_due =
                    self.shows_clicks_first && is_click && self.table.slot.id().is_some();
                if self.is_save_due { Vec::new() } else { vec![self.save()] }
            }
            Effect::NewGame { last, turned } => {
                let save = self.table.save_of_last(&last, turned);
                self.queue.push_front(Queued::NewSlot);
                vec![Action::Save(TableSave::new(save, true))]
            }
            Effect::Run(id, job) => {
                let job = TableJob::new(
                    id,
                    job,
                    self.session(),
                    self.last_requester.and_then(|it| it.connection.visitor()),
                    self.custom_bots,
                );
                self.help_requesters
                    .extend(self.last_requester.filter(|_| job.is_help).map(|it| (id, it)));
                vec![Action::Run(job)]
            }
            Effect::Cancel(job) => {
                self.help_requesters.retain(|&(id, _)| id != job);
                vec![Action::Cancel(job)]
            }
            Effect::Notify(event) => self.notify(event, now),
            // A bot here is made afresh for each move, and only a terminal can hurry one.
            Effect::Finished(_) | Effect::Hurry(_) => Vec::new(),
        }
    }

    fn notify(&mut self, event: Event, now: Timestamp) -> Vec<Action> {
        let seq = self.session().state().seq;
        let mut requester_of =
            |job| self.help_requesters.extract_if(.., |it| it.0 == job).next().map(|it| it.1);
        let reply = match event {
            Event::Changed(played) => {
                let update = played.as_ref().map_or(Update::All, Update::Move);
                return self
                    .connections
                    .iter()
                    .map(|&it| self.state_for(it, update, now))
                    .collect();
            }
            Event::Refused(why) => {
                self.last_requester.map(|requester| requester.refuse(&why.into()))
            }
            Event::NoHelp(job, why) => {
                requester_of(job).map(|requester| requester.refuse(&Refusal::busy(why)))
            }
            Event::Hint(job, hint) => requester_of(job).map(|Requester { connection, .. }| {
                connection.send(&ServerMessage::Hint {
                    seq,
                    hint: hint.with_steps(self.table.session.table(), connection.language),
                })
            }),
            Event::Overlay(job, remark) => {
                requester_of(job).map(|Requester { connection, .. }| {
                    let remark = Remark::new(&remark, connection.language);
                    connection.send(&ServerMessage::Overlay { seq, remark })
                })
            }
            // The state that follows shows the forfeit, and a built-in bot always starts.
            Event::Forfeited(..) | Event::NeverStarted(..) => None,
        };
        reply.into_iter().collect()
    }

    /// Tells everyone who is present, if that has changed.
    fn tell_presence(&mut self) -> Option<Vec<Action>> {
        let (seats, watchers) = self.session().presence();
        let present = seat_numbers(&seats);
        let last = self.presence.replace((present.clone(), watchers));
        (last != self.presence).then(|| {
            let text = to_json(&ServerMessage::Presence(Presence { present, watchers }));
            self.connections.iter().map(|it| Action::Send(it.id, text.clone())).collect()
        })
    }
}

impl Hosted for OpenTable {
    fn is_idle(&self) -> bool {
        let is_busy = self.session().is_thinking() || self.session().is_laying();
        self.connections.is_empty() && self.is_saved && !is_busy
    }

    fn connect(&mut self, connection: Connection, now: Timestamp) -> Result<(), Refusal> {
        check_room(
            self.connections.len(),
            !self.session().seats_of(connection.visitor()).is_empty(),
        )?;
        self.report(Report::Arrived(connection.visitor()), now);
        self.queue.push_back(Queued::Greet(connection));
        Ok(())
    }

    fn disconnect(&mut self, id: ConnectionId, now: Timestamp) {
        if let Some(at) = self.connections.iter().position(|it| it.id == id) {
            let visitor = self.connections.remove(at).visitor();
            self.presence = None;
            self.report(Report::Left(visitor), now);
        }
    }

    fn receive(&mut self, id: ConnectionId, text: String) {
        self.inbox.push_back((id, text));
    }

    fn finish_job(&mut self, job: JobId, answer: Answer, now: Timestamp) {
        self.report(Report::Done(job, answer), now);
    }

    fn wake_at(&self) -> Option<Timestamp> {
        self.session().wake_at()
    }

    fn wake(&mut self, now: Timestamp) {
        self.report(Report::Wake, now);
    }

    fn hand_over(&mut self, Handover { from, to, .. }: Handover) {
        self.table.session.hand_over(from, to);
        self.queue.extend([Queued::Effect(Effect::Save), Queued::Action(Action::Close)]);
    }

    fn retry_save(&mut self) {
        self.queue.extend((!self.is_saved).then_some(Queued::Effect(Effect::Save)));
    }

    fn saved(&mut self, saved: Saved) {
        self.is_saved = saved.result.is_ok();
        if let Some(room) = saved.room {
            self.no_room = room.err();
        }
        if self.table.slot.is_superseded() {
            self.queue = [Queued::Action(Action::Close)].into();
        }
    }

    fn next_action(&mut self, now: Timestamp) -> Option<Action> {
        loop {
            let actions = match self.queue.pop_front() {
                Some(Queued::Action(action)) => return Some(action),
                Some(Queued::Effect(effect)) => self.expand(effect, now),
                Some(Queued::Greet(connection)) => {
                    self.connections.push(connection);
                    self.presence = None;
                    vec![self.state_for(connection, Update::All, now)]
                }
                Some(Queued::NewSlot) => {
                    self.table.slot = Slot::default();
                    continue;
                }
                None => match self.tell_presence() {
                    Some(sends) => sends,
                    None if self.session().is_laying() => return None,
                    None if self.inbox.is_empty() && std::mem::take(&mut self.is_save_due) => {
                        vec![self.save()]
                    }
                    None => {
                        let (id, text) = self.inbox.pop_front()?;
                        self.take_message(id, &text, now);
                        continue;
                    }
                },
            };
            actions.into_iter().rev().for_each(|it| self.queue.push_front(Queued::Action(it)));
        }
    }
}
