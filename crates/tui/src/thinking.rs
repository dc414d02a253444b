//! Slow work on threads of its own, so that the screen still answers: a bot, the coach, or the laying of a board.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use ludoteca_core::Stop;
use ludoteca_table::{Advice, Fault, Player, Seating, Sight};

use crate::{Event, usual_budget};

type Job = Box<dyn FnOnce(&mut dyn Player) + Send>;

/// A program at the table. It does what it is asked in order, and ends when this is dropped.
pub struct Thinker {
    jobs: Sender<Job>,
    /// The game that it has yet to be told of.
    seating: Option<Seating>,
}

/// A search in progress. Dropping it calls the search off.
pub struct Thought<T = Result<Advice, Fault>> {
    stop: Stop,
    answer: Receiver<T>,
}

/// Work that ends within this time needs no word on the screen.
pub const BLINK: Duration = Duration::from_millis(50);

/// Takes the answers of `next` until it has none. `events` is woken by each.
pub fn stream<T: Send + 'static>(
    events: &Sender<Event>,
    mut next: impl FnMut(&Stop) -> Option<T> + Send + 'static,
) -> Thought<T> {
    let (stop, events, (reply, answer)) = (Stop::default(), events.clone(), channel());
    let own = stop.clone();
    thread::spawn(move || {
        while next(&own).is_some_and(|answer| reply.send(answer).is_ok()) {
            let _ = events.send(Event::Wake);
        }
    });
    Thought { stop, answer }
}

/// Does `work`. `events` is woken when that has ended.
pub fn spawn<T: Send + 'static>(
    events: &Sender<Event>,
    work: impl FnOnce(&Stop) -> T + Send + 'static,
) -> Thought<T> {
    let mut work = Some(work);
    stream(events, move |stop| Some(work.take()?(stop)))
}

impl Thinker {
    pub fn new(mut player: Box<dyn Player>) -> Thinker {
        let (jobs, queue) = channel::<Job>();
        thread::spawn(move || queue.iter().for_each(|job| job(&mut *player)));
        Thinker { jobs, seating: None }
    }

    pub fn seat(&mut self, seating: Seating) {
        self.seating = Some(seating);
    }

    /// Asks for a move. `events` is woken when it has come.
    pub fn think(&mut self, sight: Sight, events: Sender<Event>) -> Thought {
        let (budget, seating, (reply, answer)) = (usual_budget(), self.seating.take(), channel());
        let stop = budget.stop.clone();
        self.tell(move |player| {
            let seated = seating.map_or(Ok(()), |seating| player.begin(&seating));
            let _ = reply.send(seated.and_then(|()| player.choose(&sight, &budget)));
            let _ = events.send(Event::Wake);
        });
        Thought { stop, answer }
    }

    pub fn tell(&self, job: impl FnOnce(&mut dyn Player) + Send + 'static) {
        self.jobs.send(Box::new(job)).expect("the thread lasts as long as its queue");
    }
}

impl<T> Thought<T> {
    /// Asks for the best move so far.
    pub fn hurry(&self) {
        self.stop.raise();
    }

    pub fn is_hurried(&self) -> bool {
        self.stop.is_raised()
    }

    /// The answer, if it comes within `patience`.
    pub fn answer(&self, patience: Duration) -> Option<T> {
        self.answer.recv_timeout(patience).ok()
    }
}

impl<T> Drop for Thought<T> {
    fn drop(&mut self) {
        self.hurry();
    }
}
