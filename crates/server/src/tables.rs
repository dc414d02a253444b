//! The open tables. Each is a task, which exists while someone is at it and a little longer.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use jiff::Timestamp;
use ludoteca_core::msg;
use ludoteca_service::{Connection, ConnectionId, Handover, Refusal, Sender, due_tables};
use ludoteca_store::History;
use ludoteca_table::Language;
use tokio::sync::{mpsc, oneshot};

use crate::limits::{MESSAGES, OPEN_TABLES};
use crate::table_task::{self, Event, Joining};
use crate::{AppState, log};

/// The messages that a connection may fall behind by: the answers to a whole burst, and more.
const BACKLOG: usize = 2 * MESSAGES.burst as usize;
/// How many seconds pass between two sweeps of the tables that were never used.
const SWEEP_SECONDS: u64 = 3_600;

/// Unbounded, since each socket's rate is limited, and one that falls behind is closed.
pub type Mailbox = mpsc::UnboundedSender<Event>;

#[derive(Default)]
pub struct Tables {
    mailboxes: Mutex<HashMap<String, Mailbox>>,
    connections: AtomicU64,
}

impl Tables {
    fn mailboxes(&self) -> MutexGuard<'_, HashMap<String, Mailbox>> {
        self.mailboxes.lock().expect("nothing panics while holding the list of tables")
    }

    /// Sends everyone away from a table, if it is open.
    pub fn close(&self, code: &str) {
        self.mailboxes().remove(code).into_iter().for_each(|it| _ = it.send(Event::Close));
    }

    /// Forgets a table's mailbox, unless someone is on their way in. Returns whether it did.
    pub fn release(&self, code: &str, inbox: &mpsc::UnboundedReceiver<Event>) -> bool {
        let mut mailboxes = self.mailboxes();
        let is_unused = inbox.sender_strong_count() == 1 && inbox.is_empty();
        is_unused && mailboxes.remove(code).is_some()
    }
}

/// The mailbox of a table, whose task is started if it has none.
fn open(state: &Arc<AppState>, code: &str) -> Result<Mailbox, Refusal> {
    let mut mailboxes = state.tables.mailboxes();
    match mailboxes.get(code).filter(|mailbox| !mailbox.is_closed()) {
        Some(mailbox) => Ok(mailbox.clone()),
        None if mailboxes.len() >= OPEN_TABLES => {
            Err(Refusal::busy(msg!("web-tables-full", max = OPEN_TABLES)))
        }
        None => {
            let (mailbox, inbox) = mpsc::unbounded_channel();
            mailboxes.insert(code.to_owned(), mailbox.clone());
            tokio::spawn(table_task::run(state.clone(), code.to_owned(), inbox));
            Ok(mailbox)
        }
    }
}

/// Has a table's own task pass its seats on, so that no move of the game can undo that.
pub fn hand_over(state: &Arc<AppState>, handover: Handover) -> Result<(), Refusal> {
    let _ = open(state, &handover.code)?.send(Event::HandOver(handover));
    Ok(())
}

/// Looks after the closed tables: opens each whose time has run out, and forgets those never used.
pub async fn watch(state: Arc<AppState>) {
    for second in 1_u64.. {
        let due = state.writer.run(|history| due_tables(history, Timestamp::now())).await;
        // A table that cannot be opened now is due again in a second.
        due.inspect_err(log::history_failure)
            .iter()
            .flatten()
            .for_each(|code| _ = open(&state, code));
        if second % SWEEP_SECONDS == 0 {
            let swept = state.writer.run(History::forget_empty_tables).await;
            swept.unwrap_or_else(|error| log::history_failure(&error));
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

/// A connection's place at a table, which it leaves when this is dropped.
pub struct Subscription {
    id: ConnectionId,
    mailbox: Mailbox,
    messages: mpsc::Receiver<String>,
}

impl Subscription {
    pub async fn join(
        state: &Arc<AppState>,
        code: &str,
        sender: Option<Sender>,
        language: Language,
    ) -> Result<Subscription, Refusal> {
        let mailbox = open(state, &code.to_lowercase())?;
        let id = ConnectionId(state.tables.connections.fetch_add(1, Ordering::Relaxed));
        let ((outbox, messages), (reply, answer)) = (mpsc::channel(BACKLOG), oneshot::channel());
        let joined = Subscription { id, mailbox, messages };
        let _ = joined.mailbox.send(Event::Join(Box::new(Joining {
            connection: Connection { id, sender, language },
            outbox,
            reply,
        })));
        answer.await.map_err(|_| Refusal::busy(msg!("web-failed")))?.map(|()| joined)
    }

    /// Hands the table a message from the connection.
    pub fn send(&self, text: &str) {
        let _ = self.mailbox.send(Event::Message(self.id, text.to_owned()));
    }

    /// The next message for the connection, unless the table has dropped it.
    pub async fn receive(&mut self) -> Option<String> {
        self.messages.recv().await
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let _ = self.mailbox.send(Event::Leave(self.id));
    }
}
