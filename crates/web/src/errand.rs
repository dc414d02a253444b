//! The coach's work, in the bots' pool.

use ludoteca_core::{Stop, msg};
use tokio::sync::oneshot;

use crate::Hall;
use crate::limits::COACH_QUEUE;
use crate::refusal::Refusal;

/// Work that waits or runs. Dropping it calls it off, as when the one who asked hangs up.
pub struct Errand<T> {
    stop: Stop,
    answer: oneshot::Receiver<T>,
}

impl<T: Send + 'static> Errand<T> {
    /// Queues `work`, unless too much waits already.
    pub fn begin(
        hall: &Hall,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<Errand<T>, Refusal> {
        if hall.bots.backlog() >= COACH_QUEUE {
            return Err(Refusal::busy(msg!("web-coach-busy")));
        }
        let stop = Stop::default();
        Ok(Errand { stop: stop.clone(), answer: hall.bots.run(move |()| work(&stop)) })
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
