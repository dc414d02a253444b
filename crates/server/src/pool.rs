//! A fixed set of threads for work that must not run on those that answer requests.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use ludoteca_core::Stop;
use ludoteca_table::Language;
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::time::sleep;

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

/// A thread for each tool of type `T`. Jobs are taken in order, and the threads end with the pool.
pub struct Pool<T> {
    jobs: Sender<Job<T>>,
    waiting: Arc<AtomicUsize>,
    threads: usize,
}

impl<T: Send + 'static> Pool<T> {
    pub fn new(tools: impl IntoIterator<Item = T>) -> Pool<T> {
        let (jobs, queue) = channel::<Job<T>>();
        let queue = Arc::new(Mutex::new(queue));
        let start = |mut tool: T| {
            let queue = queue.clone();
            let next = move || queue.lock().ok()?.recv().ok();
            // A job that panics fails alone: whoever waits for it finds no answer.
            let run = move |job: Job<T>| drop(catch_unwind(AssertUnwindSafe(|| job(&mut tool))));
            thread::spawn(move || std::iter::from_fn(next).for_each(run));
        };
        Pool { jobs, waiting: Arc::default(), threads: tools.into_iter().map(start).count() }
    }

    /// The jobs that wait, for each thread.
    pub fn backlog(&self) -> usize {
        self.waiting.load(Ordering::Relaxed).div_ceil(self.threads)
    }

    /// Queues `work`, which is done in the caller's language. It is skipped if the answer has been dropped by the time its turn comes.
    pub fn run<R: Send + 'static>(
        &self,
        work: impl FnOnce(&mut T) -> R + Send + 'static,
    ) -> oneshot::Receiver<R> {
        let ((reply, answer), waiting) = (oneshot::channel(), self.waiting.clone());
        waiting.fetch_add(1, Ordering::Relaxed);
        let language = Language::spoken();
        let job = move |tool: &mut T| {
            waiting.fetch_sub(1, Ordering::Relaxed);
            if !reply.is_closed() {
                let _ = reply.send(language.speak(|| work(tool)));
            }
        };
        self.jobs.send(Box::new(job)).expect("the threads last as long as the pool");
        answer
    }
}

/// Does `work`, and raises its `stop` if that takes more than so many milliseconds.
pub fn within<R>(ms: u64, (runtime, stop): (&Handle, &Stop), work: impl FnOnce() -> R) -> R {
    let stop = stop.clone();
    let alarm = runtime.spawn(async move {
        sleep(Duration::from_millis(ms)).await;
        stop.raise();
    });
    let result = work();
    alarm.abort();
    result
}
