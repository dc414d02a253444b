//! Slow work on other threads, so that the terminal stays responsive.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ludoteca_core::Stop;

use crate::Event;

/// How long to wait for work that is usually quick, so that no "please wait" flashes on the screen.
pub const BRIEF_WAIT: Duration = Duration::from_millis(50);

/// Work in progress. Dropping it raises the work's stop.
pub struct Task<T> {
    stop: Stop,
    results: Receiver<thread::Result<T>>,
}

/// A task, and the function that a thread must run for it. That calls `next` until it gives `None`,
/// and sends [`Event::Wake`] after each result.
fn prepare<S, T, F: FnMut(&mut S, &Stop) -> Option<T>>(
    events: &Sender<Event>,
    mut next: F,
) -> (Task<T>, impl FnOnce(&mut S) + use<S, T, F>) {
    let (stop, events, (sender, results)) = (Stop::default(), events.clone(), channel());
    let task = Task { stop: stop.clone(), results };
    let run = move |state: &mut S| {
        while let Some(result) = catch_unwind(AssertUnwindSafe(|| next(state, &stop))).transpose() {
            let has_panicked = result.is_err();
            let is_cancelled = sender.send(result).is_err();
            let _ = events.send(Event::Wake);
            if has_panicked || is_cancelled {
                return;
            }
        }
    };
    (task, run)
}

/// Calls `next` on a new thread until it gives `None`.
pub fn stream<T: Send + 'static>(
    events: &Sender<Event>,
    mut next: impl FnMut(&Stop) -> Option<T> + Send + 'static,
) -> Task<T> {
    let (task, run) = prepare(events, move |_: &mut (), stop| next(stop));
    thread::spawn(move || run(&mut ()));
    task
}

/// Does `work` on a new thread.
pub fn spawn<T: Send + 'static>(
    events: &Sender<Event>,
    work: impl FnOnce(&Stop) -> T + Send + 'static,
) -> Task<T> {
    let mut work = Some(work);
    stream(events, move |stop| Some(work.take()?(stop)))
}

impl<T> Task<T> {
    /// Asks a search to end now, with its best answer so far.
    pub fn hurry(&self) {
        self.stop.raise();
    }

    /// The next result, if it comes within `timeout`. If the work has panicked, so does this.
    pub fn poll(&self, timeout: Duration) -> Option<T> {
        Some(self.results.recv_timeout(timeout).ok()?.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

type Call<S> = Box<dyn FnOnce(&mut S) + Send>;

/// A thread that owns a value, such as a bot, and runs calls on it in order. It ends after this is dropped.
pub struct Worker<S> {
    calls: Sender<Call<S>>,
    thread: JoinHandle<()>,
}

impl<S: Send + 'static> Worker<S> {
    pub fn new(mut state: S) -> Worker<S> {
        let (calls, queue) = channel::<Call<S>>();
        let thread = thread::spawn(move || queue.iter().for_each(|call| call(&mut state)));
        Worker { calls, thread }
    }

    /// Queues a call that has no result.
    pub fn send(&self, call: impl FnOnce(&mut S) + Send + 'static) {
        self.calls.send(Box::new(call)).expect("the thread lasts as long as its queue");
    }

    /// Queues `work`.
    pub fn run<T: Send + 'static>(
        &self,
        events: &Sender<Event>,
        work: impl FnOnce(&mut S, &Stop) -> T + Send + 'static,
    ) -> Task<T> {
        let mut work = Some(work);
        let (task, run) = prepare(events, move |state, stop| Some(work.take()?(state, stop)));
        self.send(run);
        task
    }

    /// Waits until the queued calls have run and the value has been dropped.
    pub fn join(self) {
        drop(self.calls);
        let _ = self.thread.join();
    }
}
