//! The threads for work that must not run on those that answer requests.

use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use ludoteca_core::{Stop, msg};
use ludoteca_protocol::Visitor;
use ludoteca_service::Refusal;
use ludoteca_service::limits::BOT_MS;
use ludoteca_store::History;
use tokio::runtime::Handle;
use tokio::sync::oneshot;

use crate::limits::{BOT_THREADS, COACH_QUEUE, READER_QUEUE};
use crate::pool::{Backlog, Pool};

/// The time that a bot still gets, however many wait.
const LEAST_MS: u64 = 10;

/// A pool for each kind of work, so that a move never waits behind a puzzle or an export.
pub struct Pools {
    moves: Pool<()>,
    coach: Pool<()>,
    reader: Pool<History>,
}

/// Work that waits or runs. It gives `None` if it panics. Dropping it cancels it.
pub struct JobHandle<T> {
    stop: Stop,
    answer: oneshot::Receiver<T>,
}

impl<T> Future for JobHandle<T> {
    type Output = Option<T>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<T>> {
        Pin::new(&mut self.answer).poll(context).map(Result::ok)
    }
}

impl<T> Drop for JobHandle<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl Pools {
    /// The bots leave one core for answering requests.
    pub fn new(cores: usize, history: &History) -> Pools {
        let threads = (cores - 1).clamp(1, BOT_THREADS);
        Pools {
            moves: Pool::new(threads, || ()),
            coach: Pool::new(threads.div_ceil(2), || ()),
            reader: Pool::new(1, || history.another()),
        }
    }

    /// Queues work that a game waits for. Waiting visitors share the longest think, and so do the
    /// waiting jobs of one visitor. So a crowd makes bots weaker, and not slower.
    pub fn for_move<T: Send + 'static>(
        &self,
        visitor: Visitor,
        work: impl FnOnce(u64, &Stop) -> T + Send + 'static,
    ) -> JobHandle<T> {
        let share = |Backlog { own_jobs, other_visitors }| {
            (BOT_MS / ((1 + own_jobs) * (1 + other_visitors)) as u64).max(LEAST_MS)
        };
        timed(&self.moves, visitor, share, work)
    }

    /// Queues work of the coach, or other long work, unless too much waits already.
    pub fn coach<T: Send + 'static>(
        &self,
        visitor: Visitor,
        work: impl FnOnce(u64, &Stop) -> T + Send + 'static,
    ) -> Result<JobHandle<T>, Refusal> {
        if is_full(self.coach.backlog(visitor), COACH_QUEUE) {
            return Err(Refusal::busy(msg!("web-coach-busy")));
        }
        Ok(timed(&self.coach, visitor, |_| BOT_MS, work))
    }

    /// Queues work on the history, unless too much waits already.
    pub fn query<T: Send + 'static>(
        &self,
        visitor: Visitor,
        work: impl FnOnce(&mut History) -> T + Send + 'static,
    ) -> Result<JobHandle<T>, Refusal> {
        if is_full(self.reader.backlog(visitor), READER_QUEUE) {
            return Err(Refusal::busy(msg!("web-busy")));
        }
        Ok(submit(&self.reader, visitor, |history, _, _| work(history)))
    }
}

fn is_full(backlog: Backlog, most: usize) -> bool {
    backlog.own_jobs.max(backlog.other_visitors) >= most
}

/// Queues `work`. It is skipped if its handle has been dropped by the time its turn comes.
fn submit<R: Send + 'static, T: Send + 'static>(
    pool: &Pool<R>,
    visitor: Visitor,
    work: impl FnOnce(&mut R, Backlog, &Stop) -> T + Send + 'static,
) -> JobHandle<T> {
    let ((reply, answer), stop) = (oneshot::channel(), Stop::default());
    let own = stop.clone();
    pool.submit(visitor, move |resource, backlog| {
        if !reply.is_closed() {
            let _ = reply.send(work(resource, backlog, &own));
        }
    });
    JobHandle { stop, answer }
}

/// Queues `work`, and raises its stop after the milliseconds that `limit` gives when it begins.
fn timed<T: Send + 'static>(
    pool: &Pool<()>,
    visitor: Visitor,
    limit: fn(Backlog) -> u64,
    work: impl FnOnce(u64, &Stop) -> T + Send + 'static,
) -> JobHandle<T> {
    let runtime = Handle::current();
    submit(pool, visitor, move |(), backlog, stop| {
        let (ms, own) = (limit(backlog), stop.clone());
        let timer = runtime.spawn(async move {
            tokio::time::sleep(Duration::from_millis(ms)).await;
            own.raise();
        });
        let answer = work(ms, stop);
        timer.abort();
        answer
    })
}
