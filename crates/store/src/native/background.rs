//! The thread that forces saves to the disk, and tries failed saves again.

use std::fs::File;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::{Error, History, Shared, lock, schema};

/// The longest that a save waits to be forced to the disk. A move never waits for the disk itself.
const SYNC_DELAY: Duration = Duration::from_millis(200);
/// The time between tries, while saves fail.
const RETRY_DELAY: Duration = Duration::from_secs(1);
/// How long a try waits for another program's write. The game's own saves wait for this one.
const RETRY_PATIENCE: Duration = Duration::from_millis(50);

pub struct Background(Option<(SyncSender<()>, JoinHandle<()>)>);

impl Background {
    fn start(shared: Arc<Shared>) -> Background {
        let (waker, wakes) = sync_channel(1);
        Background(Some((waker, thread::spawn(move || run(History::sharing(shared), &wakes)))))
    }
}

impl Drop for Background {
    /// Waits for the thread to close its connection. The last one to close empties the log.
    fn drop(&mut self) {
        if let Some((waker, thread)) = self.0.take() {
            drop(waker);
            let _ = thread.join();
        }
    }
}

fn run(mut history: History, wakes: &Receiver<()>) {
    while wakes.recv().is_ok() {
        let mut delay = SYNC_DELAY;
        loop {
            if !sleep(delay, wakes) {
                return;
            }
            let retried = history.retry_saves();
            history.sync();
            // Damage, or a newer release's file, does not pass.
            if !matches!(retried, Err(Error::Failed { .. } | Error::ReadOnly { .. })) {
                break;
            }
            delay = RETRY_DELAY;
        }
    }
}

/// Waits for `delay`, unless the history is closed first. Returns whether it is still open.
fn sleep(delay: Duration, wakes: &Receiver<()>) -> bool {
    let end = Instant::now() + delay;
    while let Some(left) = end.checked_duration_since(Instant::now()) {
        if wakes.recv_timeout(left) == Err(RecvTimeoutError::Disconnected) {
            return false;
        }
    }
    true
}

impl History {
    /// Has what was just written forced to the disk soon, and what could not be written tried again.
    pub(crate) fn wake_background(&self) {
        let background = self.background.get_or_init(|| Background::start(self.shared.clone()));
        background.0.iter().for_each(|(waker, _)| _ = waker.try_send(()));
    }

    fn retry_saves(&mut self) -> Result<(), Error> {
        self.with(|db| db.busy_timeout(RETRY_PATIENCE))?;
        let shared = self.shared.clone();
        let mut unsaved = lock(&shared.unsaved);
        if unsaved.is_empty() { Ok(()) } else { self.write_saves(&mut unsaved) }
    }

    /// Puts what has been written on the disk, without holding up any other connection.
    fn sync(&mut self) {
        let is_complete = self.with(|db| {
            db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| {
                let (is_busy, frames, copied): (bool, i64, i64) = row.try_into()?;
                Ok(!is_busy && copied == frames)
            })
        });
        // A checkpoint that a reader holds back may not have synced the write-ahead log.
        if let (false, Ok(path)) = (is_complete == Ok(true), self.path()) {
            let log = File::options().write(true).open(schema::beside(path, "-wal"));
            let _ = log.and_then(|log| log.sync_data());
        }
    }
}
