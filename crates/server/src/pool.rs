//! A set of threads that visitors share fairly.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use ludoteca_protocol::Visitor;

/// How long every thread may be held by one job before the spare thread serves the other visitors.
const SPARE_AFTER: Duration = Duration::from_millis(250);

type Job<T> = Box<dyn FnOnce(&mut T, Backlog) + Send>;

/// What waits, for each thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backlog {
    /// The jobs of the visitor in question.
    pub own_jobs: usize,
    /// The other visitors who have jobs waiting.
    pub other_visitors: usize,
}

/// Each thread has a resource of type `T`. Visitors take turns, and each one's jobs are run in order.
///
/// A job that has begun is not interrupted. So there is a spare thread, for a visitor who has nothing
/// running while long jobs hold all the others.
pub struct Pool<T>(Arc<Shared<T>>);

struct Shared<T> {
    queue: Mutex<Queue<T>>,
    changed: Condvar,
    /// The threads, without the spare.
    threads: usize,
}

struct Queue<T> {
    /// Each visitor who has jobs waiting, the next to be served first.
    waiting: VecDeque<(Visitor, VecDeque<Job<T>>)>,
    /// Whose job each thread but the spare is running, and since when.
    running: Vec<Option<(Visitor, Instant)>>,
    is_closed: bool,
}

impl<T: Send + 'static> Pool<T> {
    pub fn new(threads: usize, mut resource: impl FnMut() -> T) -> Pool<T> {
        let queue =
            Queue { waiting: VecDeque::new(), running: vec![None; threads], is_closed: false };
        let shared =
            Arc::new(Shared { queue: Mutex::new(queue), changed: Condvar::new(), threads });
        for index in 0..=threads {
            let (shared, mut resource) = (shared.clone(), resource());
            thread::spawn(move || {
                while let Some((job, backlog)) = shared.next_job(index) {
                    // A job that panics fails alone: whoever waits for it finds no answer.
                    let _ = catch_unwind(AssertUnwindSafe(|| job(&mut resource, backlog)));
                }
            });
        }
        Pool(shared)
    }

    pub fn backlog(&self, visitor: Visitor) -> Backlog {
        self.0.backlog(&self.0.lock(), visitor)
    }

    /// Queues `job`, which is told what still waits when it begins.
    pub fn submit(&self, visitor: Visitor, job: impl FnOnce(&mut T, Backlog) + Send + 'static) {
        let mut queue = self.0.lock();
        match queue.waiting.iter_mut().find(|(waiting, _)| *waiting == visitor) {
            Some((_, jobs)) => jobs.push_back(Box::new(job)),
            None => queue.waiting.push_back((visitor, [Box::new(job) as Job<T>].into())),
        }
        self.0.changed.notify_all();
    }
}

impl<T> Drop for Pool<T> {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.changed.notify_all();
    }
}

impl<T> Shared<T> {
    fn lock(&self) -> MutexGuard<'_, Queue<T>> {
        self.queue.lock().expect("no job runs under the lock")
    }

    fn backlog(&self, queue: &Queue<T>, visitor: Visitor) -> Backlog {
        let own = queue.waiting.iter().find(|(waiting, _)| *waiting == visitor);
        Backlog {
            own_jobs: own.map_or(0, |(_, jobs)| jobs.len()).div_ceil(self.threads),
            other_visitors: (queue.waiting.len() - usize::from(own.is_some()))
                .div_ceil(self.threads),
        }
    }

    /// Waits for the next job of the thread at `index`, unless the pool is closed.
    fn next_job(&self, index: usize) -> Option<(Job<T>, Backlog)> {
        let (mut queue, is_spare) = (self.lock(), index == self.threads);
        if !is_spare {
            queue.running[index] = None;
        }
        while !queue.is_closed {
            let turn = if is_spare { queue.turn_for_spare() } else { Some(0) };
            if let Some((visitor, mut jobs)) = turn.and_then(|at| queue.waiting.remove(at)) {
                let job = jobs.pop_front().expect("only a visitor with jobs waits");
                queue.waiting.extend((!jobs.is_empty()).then_some((visitor, jobs)));
                if !is_spare {
                    queue.running[index] = Some((visitor, Instant::now()));
                }
                return Some((job, self.backlog(&queue, visitor)));
            }
            queue = match queue.waiting.is_empty() {
                true => self.changed.wait(queue).ok()?,
                false => self.changed.wait_timeout(queue, SPARE_AFTER / 5).ok()?.0,
            };
        }
        None
    }
}

impl<T> Queue<T> {
    /// The place in `waiting` of the visitor whom the spare thread should serve now, if any.
    fn turn_for_spare(&self) -> Option<usize> {
        let is_held =
            |job: &Option<(_, Instant)>| job.is_some_and(|it| it.1.elapsed() >= SPARE_AFTER);
        let is_running = |visitor| self.running.iter().flatten().any(|it| it.0 == visitor);
        self.running.iter().all(is_held).then_some(())?;
        self.waiting.iter().position(|&(visitor, _)| !is_running(visitor))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_job_that_never_ends_holds_up_only_its_own_visitor() {
        let (pool, (done, order), (release, held)) =
            (Pool::new(1, || ()), channel(), channel::<()>());
        let report = |name: &'static str| {
            let done = done.clone();
            move |_: &mut (), _| done.send(name).unwrap()
        };
        pool.submit(Visitor(1), move |(), _| _ = held.recv());
        pool.submit(Visitor(1), report("the same visitor's"));
        pool.submit(Visitor(2), report("another's"));
        assert_eq!(order.recv(), Ok("another's"));
        assert!(order.try_recv().is_err());
        drop(release);
        assert_eq!(order.recv(), Ok("the same visitor's"));
    }

    #[test]
    fn visitors_take_turns() {
        let queue = Queue::<()> { waiting: VecDeque::new(), running: vec![None], is_closed: false };
        let pool = Pool(Arc::new(Shared {
            queue: Mutex::new(queue),
            changed: Condvar::new(),
            threads: 1,
        }));
        let (done, order) = channel();
        for visitor in [1, 1, 1, 2, 3, 2] {
            let done = done.clone();
            pool.submit(Visitor(visitor), move |(), _| done.send(visitor).unwrap());
        }
        assert_eq!(pool.backlog(Visitor(1)), Backlog { own_jobs: 3, other_visitors: 2 });
        for _ in 0..6 {
            let (job, backlog) = pool.0.next_job(0).unwrap();
            job(&mut (), backlog);
        }
        assert_eq!(order.try_iter().collect::<Vec<_>>(), [1, 2, 3, 1, 2, 1]);
    }
}
