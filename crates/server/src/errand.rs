//! The coach's work, in the bots' pool.

use ludoteca_core::{Stop, msg};
use tokio::runtime::Handle;
use tokio::sync::oneshot;

use crate::Hall;
use crate::limits::{BOT_MS, COACH_QUEUE};
use crate::pool::within;
use crate::refusal::Refusal;

/// Work that waits or runs. Dropping it calls it off, as when the one who asked hangs up.
pub struct Errand<T> {
    stop: Stop,
    answer: oneshot::Receiver<T>,
}

impl<T: Send + 'static> Errand<T> {
    /// Queues `work`, unless too much waits already. It has as long as a bot may.
    pub fn begin(
        hall: &Hall,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<Errand<T>, Refusal> {
        if hall.bots.backlog() >= COACH_QUEUE {
            return Err(Refusal::busy(msg!("web-coach-busy")));
        }
        let stop = Stop::default();
        let (own, runtime) = (stop.clone(), Handle::current());
        Ok(Errand {
            stop,
            answer: hall.bots.run(move |()| within(BOT_MS, (&runtime, &own), || work(&own))),
        })
    }

    pub async fn finish(mut self) -> Result<T, Refusal> {
        (&mut self.answer).await.map_err(|_| Refusal::busy(msg!("web-failed")))
    }
}

impl<T> Drop for Errand<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
