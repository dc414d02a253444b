//! Work in the pool: a bot's turn, and the laying of a board.

use std::sync::Arc;
use std::time::Instant;

use ludoteca_core::{Budget, Limits, Message, Seat, Stop, msg};
use ludoteca_table::{Advice, Laying, Seating};
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::time::sleep_until;

use super::Sitting;
use crate::Hall;
use crate::limits::{self, BOT_MS};
use crate::pool::within;

/// The time for a bot that names no limit.
const USUAL_MS: u64 = 1_000;
/// The time that a bot still gets, however many wait.
const LEAST_MS: u64 = 10;

/// The most time for laying a board. A page that hears nothing for four seconds connects again.
const LAYING_MS: u64 = 2_000;

/// Those that wait share the longest think, so a crowd makes bots weaker and not slower.
fn share_of_time(hall: &Hall) -> u64 {
    (BOT_MS / (1 + hall.bots.backlog() as u64)).max(LEAST_MS)
}

/// The layout that a move waits for.
pub async fn lay(hall: &Arc<Hall>, laying: Laying) -> Result<String, Message> {
    let pool = hall.clone();
    let laid =
        hall.bots.run(move |()| laying(&Limits::ms(share_of_time(&pool).min(LAYING_MS)).into()));
    laid.await.unwrap_or_else(|_| Err(msg!("web-not-now")))
}

/// A search that waits or runs. Dropping it calls it off.
pub struct Thought {
    pub seat: Seat,
    stop: Stop,
    not_before: Instant,
    answer: oneshot::Receiver<Option<Advice>>,
}

impl Thought {
    /// Asks the bot in `seat` for its move. A bot is made for each move, so that a table that waits
    /// holds no memory for it.
    pub fn begin(hall: &Arc<Hall>, sitting: &Sitting, seat: Seat, not_before: Instant) -> Thought {
        let Sitting { table, kept, .. } = sitting;
        let spec = sitting.bot_in(seat).expect("a bot is to move");
        let bot = limits::check_bot(table, spec).ok().and_then(|()| table.bot(spec).ok());
        let (sight, seating) = (table.sight(Some(seat)), table.seating(seat));
        let seating = Seating { seed: seating.seed.derive("event", kept.seq), ..seating };
        let mut budget = Budget::from(Limits::ms(USUAL_MS));
        budget.clock = kept.clocks.as_ref().map(|clocks| clocks.of(seat));

        let (stop, runtime, pool) = (budget.stop.clone(), Handle::current(), hall.clone());
        let answer = hall.bots.run(move |()| {
            let mut bot = bot?;
            let think = || bot.begin(&seating).and_then(|()| bot.choose(&sight, &budget));
            within(share_of_time(&pool), (&runtime, &budget.stop), think).ok()
        });
        Thought { seat, stop, not_before, answer }
    }

    /// The bot's answer, or `None` if it failed. It is safe to cancel.
    pub async fn finish(&mut self) -> Option<Advice> {
        sleep_until(self.not_before.into()).await;
        (&mut self.answer).await.ok().flatten()
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
