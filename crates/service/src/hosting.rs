//! What a host needs of a table that has connections, whether a game or a race is played at it.

use jiff::Timestamp;
use ludoteca_core::Seed;
use ludoteca_protocol::{ClientMessage, ServerMessage};
use ludoteca_session::{Answer, JobId};
use ludoteca_store::{History, Visitor};
use ludoteca_table::Language;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::limits::{CONNECTIONS_PER_TABLE, PLAYERS_CONNECTIONS};
use crate::race::{OpenRace, StoredRace};
use crate::task::to_json;
use crate::{CustomBots, Handover, OpenTable, Refusal, Saved, TableJob, TableSave, load_table};

/// The senders whose last command is remembered: enough for every player to have a few tabs open.
const RECEIPTS: usize = 36;

/// A table that is in use. After each call, take [`Hosted::next_action`] until there is none.
pub trait Hosted: Send {
    /// Adds a connection, unless the table has too many.
    fn connect(&mut self, connection: Connection, now: Timestamp) -> Result<(), Refusal>;

    /// Removes a connection.
    fn disconnect(&mut self, id: ConnectionId, now: Timestamp);

    /// Takes a message from a connection.
    fn receive(&mut self, id: ConnectionId, text: String);

    /// Takes the answer of a job.
    fn finish_job(&mut self, job: JobId, answer: Answer, now: Timestamp);

    /// When to call [`Hosted::wake`], if nothing else happens before.
    fn wake_at(&self) -> Option<Timestamp>;

    /// Takes in the passing of time.
    fn wake(&mut self, now: Timestamp);

    /// Gives one visitor's place to another. The table then closes, so that every page connects again
    /// and is seated by its present token.
    fn hand_over(&mut self, handover: Handover);

    /// Tries the last save again, if that failed.
    fn retry_save(&mut self);

    /// Takes the result of an [`Action::Save`]. A table that cannot be stored goes on, and says so.
    fn saved(&mut self, saved: Saved);

    /// The next thing for the host to do.
    fn next_action(&mut self, now: Timestamp) -> Option<Action>;

    /// Whether nothing would be lost or held up by closing it.
    fn is_idle(&self) -> bool;
}

/// Opens the table with this code.
pub fn open_table(
    history: &mut History,
    code: &str,
    custom_bots: CustomBots,
    now: Timestamp,
) -> Result<Box<dyn Hosted>, Refusal> {
    Ok(match StoredRace::load(history, code)? {
        Some(race) => Box::new(OpenRace::new(race, now)),
        None => Box::new(OpenTable::new(load_table(history, code, now)?, custom_bots, now)),
    })
}

/// Something for the host to do.
pub enum Action {
    /// Store this, and call [`Hosted::saved`] before anything else.
    Save(Box<TableSave>),
    /// Send this text.
    Send(ConnectionId, String),
    /// Run this job, and give its answer to [`Hosted::finish_job`].
    Run(TableJob),
    /// Raise this job's stop. Its answer is not wanted.
    Cancel(JobId),
    /// Drop this table and its connections. Its game has been taken over or deleted, or its seats handed over.
    Close,
}

/// Identifies a connection to a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectionId(pub u64);

/// One page, or one program, of a visitor. It numbers its own commands.
#[derive(Clone, Copy)]
pub struct Sender {
    pub(crate) visitor: Visitor,
    key: u64,
}

impl Sender {
    /// `client` tells this sender from the visitor's others.
    pub fn new(visitor: Visitor, client: &str) -> Sender {
        Sender { visitor, key: Seed(visitor.0 as u64).derive(client, 0).0 }
    }
}

/// A page or a program at a table.
#[derive(Clone, Copy)]
pub struct Connection {
    /// What the host knows it by.
    pub id: ConnectionId,
    /// None for one that came without a token, and can only watch.
    pub sender: Option<Sender>,
    /// The language to tell it things in.
    pub language: Language,
}

impl Connection {
    pub(crate) fn visitor(self) -> Option<Visitor> {
        self.sender.map(|sender| sender.visitor)
    }

    pub(crate) fn send(self, message: &ServerMessage) -> Action {
        Action::Send(self.id, to_json(message))
    }
}

/// Refuses one more connection where there are so many. A crowd of watchers must not keep a player out.
pub(crate) fn check_room(connections: usize, is_player: bool) -> Result<(), Refusal> {
    let most = CONNECTIONS_PER_TABLE - if is_player { 0 } else { PLAYERS_CONNECTIONS };
    if connections < most {
        Ok(())
    } else {
        Err(Refusal::busy(ludoteca_core::msg!("web-table-crowded", max = most)))
    }
}

/// A command that has yet to be answered: where it came from, and its number.
#[derive(Clone, Copy)]
pub(crate) struct Requester {
    pub connection: Connection,
    pub n: Option<u64>,
}

impl Requester {
    /// Reads a message of a connection.
    pub fn read(connection: Connection, text: &str) -> (Requester, Result<ClientMessage, Refusal>) {
        let json = serde_json::from_str::<Value>(text);
        let n = json.as_ref().ok().and_then(|json| json["n"].as_u64());
        let message =
            json.and_then(serde_json::from_value).map_err(|cause| Refusal::malformed(&cause));
        (Requester { connection, n }, message)
    }

    pub fn refuse(self, refusal: &Refusal) -> Action {
        let error = refusal.to_protocol(self.connection.language);
        self.connection.send(&ServerMessage::Refused { n: self.n, error })
    }
}

/// Each sender's key and the number of its last command that was dealt with, the most recent sender last.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Receipts(Vec<(u64, u64)>);

impl Receipts {
    pub fn of(&self, connection: Connection) -> Option<u64> {
        let sender = connection.sender?;
        self.0.iter().find(|(key, _)| *key == sender.key).map(|&(_, n)| n)
    }

    /// Whether this command has been dealt with already.
    pub fn has(&self, requester: Requester) -> bool {
        requester.n.is_some() && requester.n <= self.of(requester.connection)
    }

    pub fn give(&mut self, Requester { connection, n }: Requester) {
        let Some((sender, n)) = connection.sender.zip(n) else { return };
        self.0.retain(|(key, _)| *key != sender.key);
        self.0.push((sender.key, n));
        self.0.drain(..self.0.len().saturating_sub(RECEIPTS));
    }
}
