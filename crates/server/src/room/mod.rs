//! The open tables. Each is a task, which exists while someone is at it and a little longer.

mod coaching;
mod command;
mod life;
mod rehearsal;
mod sitting;
mod thought;
mod view;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use ludoteca_core::msg;
use ludoteca_table::Language;
use tokio::sync::{mpsc, oneshot};

use self::command::Request;
pub use self::rehearsal::rehearse;
pub use self::sitting::{Sender, Sitting};
pub use self::view::{seats, step};
use crate::Hall;
use crate::errand::Errand;
use crate::limits::{MESSAGES, OPEN_TABLES};
use crate::refusal::Refusal;

/// The messages that a connection may fall behind by: the answers to a whole burst, and more.
const BACKLOG: usize = 2 * MESSAGES.burst as usize;

/// One connection to a table.
struct Guest {
    id: u64,
    /// None for one who came without a token, and can only watch.
    sender: Option<Sender>,
    language: Language,
    outbox: mpsc::Sender<String>,
    /// The coach's work for them in this position: the last of each kind of [`coaching::Help`].
    errands: [Option<Errand<()>>; 2],
}

enum Event {
    Join(Guest, oneshot::Sender<Result<(), Refusal>>),
    Request(u64, Box<Request>),
    Leave(u64),
    /// The table has been deleted with its game.
    Deleted,
}

type Inbox = mpsc::UnboundedReceiver<Event>;
/// Unbounded, since each socket's rate is limited, and one that falls behind is closed.
type Door = mpsc::UnboundedSender<Event>;

#[derive(Default)]
pub struct Rooms {
    doors: Mutex<HashMap<String, Door>>,
    visits: AtomicU64,
}

impl Rooms {
    fn doors(&self) -> MutexGuard<'_, HashMap<String, Door>> {
        self.doors.lock().expect("nothing panics while holding the list of tables")
    }

    /// Sends everyone away from a table that has been deleted, if it is open.
    pub fn delete(&self, code: &str) {
        self.doors().remove(code).into_iter().for_each(|door| _ = door.send(Event::Deleted));
    }

    /// Closes a table's door, unless someone is on their way in. Returns whether it did.
    fn close(&self, code: &str, inbox: &Inbox) -> bool {
        let mut doors = self.doors();
        let is_empty = inbox.sender_strong_count() == 1 && inbox.is_empty();
        is_empty && doors.remove(code).is_some()
    }
}

/// A connection's stay at a table, which ends when this is dropped.
pub struct Visit {
    id: u64,
    door: Door,
    messages: mpsc::Receiver<String>,
}

impl Visit {
    pub async fn begin(
        hall: &Arc<Hall>,
        code: &str,
        sender: Option<Sender>,
    ) -> Result<Visit, Refusal> {
        let door = {
            let (mut doors, code) = (hall.rooms.doors(), code.to_lowercase());
            match doors.get(&code).filter(|door| !door.is_closed()) {
                Some(door) => door.clone(),
                None if doors.len() >= OPEN_TABLES => {
                    return Err(Refusal::busy(msg!("web-tables-full", max = OPEN_TABLES)));
                }
                None => {
                    let (door, inbox) = mpsc::unbounded_channel();
                    doors.insert(code.clone(), door.clone());
                    tokio::spawn(life::live(hall.clone(), code, inbox));
                    door
                }
            }
        };
        let id = hall.rooms.visits.fetch_add(1, Ordering::Relaxed);
        let ((outbox, messages), (reply, answer)) = (mpsc::channel(BACKLOG), oneshot::channel());
        let visit = Visit { id, door, messages };
        let _ = visit.door.send(Event::Join(
            Guest { id, sender, language: Language::spoken(), outbox, errands: [None, None] },
            reply,
        ));
        answer.await.map_err(|_| Refusal::busy(msg!("web-failed")))?.map(|()| visit)
    }

    /// Hands the table a message from the connection.
    pub fn say(&self, text: &str) {
        let _ = self.door.send(Event::Request(self.id, Box::new(Request::read(text))));
    }

    /// The next message for the connection, unless the table has dropped it.
    pub async fn hear(&mut self) -> Option<String> {
        self.messages.recv().await
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.door.send(Event::Leave(self.id));
    }
}
