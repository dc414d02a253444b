//! The thread that stores the tables. Whatever arrives during one commit shares the next.

use std::io::Write;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use ludoteca_store::{Error, History, Save, Slot};
use ludoteca_table::Table;
use tokio::sync::oneshot;

const SWEEP: Duration = Duration::from_secs(3_600);

/// A table's state, and its game if that is in the history.
pub type Stored = (String, Option<(Table, Slot)>);
type Reply<T> = oneshot::Sender<Result<T, Error>>;

enum Errand {
    Save(Box<Save>, Reply<()>),
    Load(String, Reply<Option<Stored>>),
}

pub struct Keeper(Sender<Errand>);

/// Tells the terminal of a failure of the history, unless it is the last one again.
pub fn report(error: &Error) {
    static LAST: Mutex<Option<Error>> = Mutex::new(None);
    if LAST.lock().is_ok_and(|mut last| last.replace(error.clone()).as_ref() != Some(error)) {
        let _ = writeln!(std::io::stderr(), "error: {error}");
    }
}

impl Keeper {
    pub fn new(history: History) -> Keeper {
        let (errands, queue) = channel();
        thread::spawn(move || keep(history, &queue));
        Keeper(errands)
    }

    async fn ask<T>(&self, errand: impl FnOnce(Reply<T>) -> Errand) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        self.0.send(errand(reply)).expect("the thread lasts as long as the keeper");
        answer.await.expect("every errand is answered")
    }

    /// Returns once the table and its game would survive the program's death.
    pub async fn save(&self, save: Save) -> Result<(), Error> {
        self.ask(|reply| Errand::Save(Box::new(save), reply)).await
    }

    pub async fn load(&self, code: &str) -> Result<Option<Stored>, Error> {
        self.ask(|reply| Errand::Load(code.to_owned(), reply)).await
    }
}

fn load(history: &mut History, code: &str) -> Result<Option<Stored>, Error> {
    let Some((state, game)) = history.table(code)? else { return Ok(None) };
    Ok(Some((state, game.map(|id| history.load(id)).transpose()?)))
}

fn keep(mut history: History, queue: &Receiver<Errand>) {
    let mut swept = Instant::now();
    while let Ok(first) = queue.recv() {
        let (mut saves, mut replies) = (Vec::new(), Vec::new());
        for errand in [first].into_iter().chain(queue.try_iter()).collect::<Vec<_>>() {
            match errand {
                Errand::Load(code, reply) => drop(reply.send(load(&mut history, &code))),
                Errand::Save(save, reply) => {
                    saves.push(*save);
                    replies.push(reply);
                }
            }
        }
        if !saves.is_empty() {
            let saved = history.save_all(saves);
            replies.into_iter().for_each(|reply| _ = reply.send(saved.clone()));
        }
        if swept.elapsed() > SWEEP {
            history.forget_empty_tables().unwrap_or_else(|error| report(&error));
            swept = Instant::now();
        }
    }
}
