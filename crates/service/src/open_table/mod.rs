//! A table with connections: it turns their messages into commands, and its session's effects into
//! messages and work for the host.

mod commands;
mod jobs;
mod view;

use std::collections::VecDeque;

use jiff::Timestamp;
use ludoteca_core::{Seed, msg};
use ludoteca_protocol::{Presence, Remark, ServerMessage, seat_numbers};
use ludoteca_session::{Answer, Effect, Event, GameSession, JobId, Report};
use ludoteca_store::{Slot, Visitor};
use ludoteca_table::Language;

pub use self::jobs::TableJob;
use self::view::Update;
use crate::limits::{CONNECTIONS_PER_TABLE, PLAYERS_CONNECTIONS};
use crate::task::to_json;
use crate::{Handover, Refusal, Saved, StoredTable, TableSave};

/// Identifies a connection to a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectionId(pub u64);

/// One page, or one program, of a visitor. It numbers its own commands.
#[derive(Clone, Copy)]
pub struct Sender {
    visitor: Visitor,
    key: u64,
}

impl Sender {
    /// `client` tells this sender from the visitor's others.
    pub fn new(visitor: Visitor, client: &str) -> Sender {
        Sender { visitor, key: Seed(visitor.0 as u64).derive(client, 0).0 }
    }
}

#[derive(Clone, Copy)]
struct Connection {
    id: ConnectionId,
    /// None for one that came without a token, and can only watch.
    sender: Option<Sender>,
    language: Language,
}

impl Connection {
    fn visitor(self) -> Option<Visitor> {
        self.sender.map(|sender| sender.visitor)
    }
}

/// A command that has yet to be answered: where it came from, and its number.
#[derive(Clone, Copy)]
struct Requester {
    connection: Connection,
    n: Option<u64>,
}

/// Something for the host to do.
pub enum Action {
    /// Store this, and call [`OpenTable::saved`] before anything else.
    Save(Box<TableSave>),
    /// Send this text.
    Send(ConnectionId, String),
    /// Run this job, and give its answer to [`OpenTable::finish_job`].
    Run(TableJob),
    /// Raise this job's stop. Its answer is not wanted.
    Cancel(JobId),
    /// Drop this table and its connections. Its game has been taken over or deleted, or its seats handed over.
    Close,
}

/// What the table has yet to deal with, in order.
enum Queued {
    Effect(Effect),
    Action(Action),
    /// Gives a connection the whole state.
    Greet(Connection),
    /// Gives the next game a place of its own in the history.
    NewSlot,
}

/// A table that is in use. After each call, take [`OpenTable::next_action`] until there is none.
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
    /// Why the players may not begin another game here, if one is over their quota.
    no_room: Option<Refusal>,
}

impl OpenTable {
    /// Opens a stored table. A game whose time has run out ends, and a bot that is to move thinks.
    pub fn new(table: StoredTable, now: Timestamp) -> OpenTable {
        let mut open = OpenTable {
            table,
            connections: Vec::new(),
            queue: VecDeque::new(),
            inbox: VecDeque::new(),
            last_requester: None,
            help_requesters: Vec::new(),
            presence: None,
            is_saved: true,
            no_room: None,
        };
        open.wake(now);
        open
    }

    /// The game and its players.
    pub fn session(&self) -> &GameSession {
        &self.table.session
    }

    /// Whether nothing would be lost or held up by closing it.
    pub fn is_idle(&self) -> bool {
        let is_busy = self.session().is_thinking() || self.session().is_laying();
        self.connections.is_empty() && self.is_saved && !is_busy
    }

    /// Adds a connection, unless the table has too many.
    pub fn connect(
        &mut self,
        id: ConnectionId,
        sender: Option<Sender>,
        language: Language,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let connection = Connection { id, sender, language };
        // A crowd of watchers must not keep a player out.
        let is_seated = !self.session().seats_of(connection.visitor()).is_empty();
        let most = CONNECTIONS_PER_TABLE - if is_seated { 0 } else { PLAYERS_CONNECTIONS };
        if self.connections.len() >= most {
            return Err(Refusal::busy(msg!("web-table-crowded", max = most)));
        }
        self.report(Report::Arrived(connection.visitor()), now);
        self.queue.push_back(Queued::Greet(connection));
        Ok(())
    }

    /// Removes a connection.
    pub fn disconnect(&mut self, id: ConnectionId, now: Timestamp) {
        if let Some(at) = self.connections.iter().position(|it| it.id == id) {
            let visitor = self.connections.remove(at).visitor();
            self.presence = None;
            self.report(Report::Left(visitor), now);
        }
    }

    /// Takes a message from a connection.
    pub fn receive(&mut self, id: ConnectionId, text: String) {
        self.inbox.push_back((id, text));
    }

    /// Takes the answer of a job.
    pub fn finish_job(&mut self, job: JobId, answer: Answer, now: Timestamp) {
        self.report(Report::Done(job, answer), now);
    }

    /// Call this at the session's [`wake_at`](GameSession::wake_at).
    pub fn wake(&mut self, now: Timestamp) {
        self.report(Report::Wake, now);
    }

    /// Gives one visitor's seats to another. The table then closes, so that every page connects again
    /// and is seated by its present token.
    pub fn hand_over(&mut self, Handover { from, to, .. }: Handover) {
        self.table.session.hand_over(from, to);
        self.queue.extend([Queued::Effect(Effect::Save), Queued::Action(Action::Close)]);
    }

    /// Tries the last save again, if that failed.
    pub fn retry_save(&mut self) {
        self.queue.extend((!self.is_saved).then_some(Queued::Effect(Effect::Save)));
    }

    /// Takes the result of an [`Action::Save`]. A table that cannot be stored goes on, and says so.
    pub fn saved(&mut self, saved: Saved) {
        self.is_saved = saved.result.is_ok();
        if let Some(room) = saved.room {
            self.no_room = room.err();
        }
        if self.table.slot.is_superseded() {
            self.queue = [Queued::Action(Action::Close)].into();
        }
    }

    fn report(&mut self, report: Report, now: Timestamp) {
        self.queue.extend(self.table.session.report(report, now).into_iter().map(Queued::Effect));
    }

    /// The next thing for the host to do.
    pub fn next_action(&mut self, now: Timestamp) -> Option<Action> {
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

    /// The actions that an effect comes to.
    fn expand(&mut self, effect: Effect, now: Timestamp) -> Vec<Action> {
        match effect {
            Effect::Save => {
                let checks_quota = self.session().table().turn().outcome().is_some();
                vec![Action::Save(Box::new(TableSave { save: self.table.to_save(), checks_quota }))]
            }
            Effect::NewGame { last, turned } => {
                let save = self.table.save_of_last(&last, turned);
                self.queue.push_front(Queued::NewSlot);
                vec![Action::Save(Box::new(TableSave { save, checks_quota: true }))]
            }
            Effect::Run(id, job) => {
                let job = TableJob::new(
                    id,
                    job,
                    self.session(),
                    self.last_requester.and_then(|it| it.connection.visitor()),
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
                self.last_requester.map(|requester| refuse(requester, &why.into()))
            }
            Event::NoHelp(job, why) => {
                requester_of(job).map(|requester| refuse(requester, &Refusal::busy(why)))
            }
            Event::Hint(job, hint) => requester_of(job).map(|Requester { connection, .. }| {
                send(
                    connection,
                    &ServerMessage::Hint {
                        seq,
                        hint: hint.with_steps(self.table.session.table(), connection.language),
                    },
                )
            }),
            Event::Overlay(job, remark) => {
                requester_of(job).map(|Requester { connection, .. }| {
                    let remark = Remark::new(&remark, connection.language);
                    send(connection, &ServerMessage::Overlay { seq, remark })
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

fn send(connection: Connection, message: &ServerMessage) -> Action {
    Action::Send(connection.id, to_json(message))
}

fn refuse(Requester { connection, n }: Requester, refusal: &Refusal) -> Action {
    send(connection, &ServerMessage::Refused { n, error: refusal.to_protocol(connection.language) })
}
