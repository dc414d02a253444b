//! Playing units on several threads, and handing them on in order.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use ludoteca_core::Notation;

use crate::referee::{Referee, RunContext};
use crate::results::Unit;
use crate::{Error, Shard};

/// The time that a batch should take: long enough that threads seldom meet, short enough that
/// little is lost to a stop.
const BATCH_TIME: Duration = Duration::from_millis(10);
/// The batches that each thread may be ahead of the counting. It bounds the memory.
const BATCHES_AHEAD: usize = 8;

type Batch = Result<Vec<Unit>, Error>;

/// The units not yet claimed, and the queue in which each claim leaves the place for its result.
struct Dispatch {
    unclaimed: Range<u64>,
    queue: SyncSender<Receiver<Batch>>,
}

impl Dispatch {
    fn claim(&mut self, wanted: u64, threads: usize) -> Option<(Range<u64>, SyncSender<Batch>)> {
        let Range { start, end } = self.unclaimed;
        // The last batches are smaller, so that the threads end together.
        self.unclaimed.start += wanted.min((end - start).div_ceil(2 * threads as u64));
        let (sender, receiver) = sync_channel(1);
        (start < end && self.queue.send(receiver).is_ok())
            .then_some((start..self.unclaimed.start, sender))
    }
}

/// Plays the `ordinals` of `shard`, and gives them to `take` in order until it breaks, the stop
/// flag is raised or they run out. It leaves the flag raised.
pub(crate) fn play<G: Notation>(
    context: &RunContext<G>,
    shard: Shard,
    ordinals: Range<u64>,
    threads: usize,
    mut take: impl FnMut(Vec<Unit>) -> Result<ControlFlow<()>, Error>,
) -> Result<(), Error> {
    let (queue, batches) = sync_channel(BATCHES_AHEAD * threads);
    let mut left = ordinals.end - ordinals.start;
    let dispatch = Mutex::new(Dispatch { unclaimed: ordinals, queue });
    let work = || {
        let (mut referee, mut size) = (Referee::new(context), 1);
        let claim = |size| dispatch.lock().ok()?.claim(size, threads);
        while let Some((ordinals, result)) = claim(size) {
            let began = Instant::now();
            let units = ordinals.map(|ordinal| referee.play_unit(shard.unit(ordinal)));
            let batch: Batch = units.take_while(|_| !context.stop.is_raised()).collect();
            size =
                if began.elapsed() < BATCH_TIME { 2 * size } else { size.div_ceil(2) }.min(1 << 16);
            let has_failed = batch.is_err();
            if context.stop.is_raised() || result.send(batch).is_err() || has_failed {
                return;
            }
        }
    };
    std::thread::scope(|scope| {
        (0..threads.min(left as usize)).for_each(|_| drop(scope.spawn(work)));
        // A thread that gives up drops the sender of the batch that it claimed, which ends this loop.
        let mut count = || {
            while left > 0
                && let Ok(Ok(batch)) = batches.recv().map(|place| place.recv())
            {
                let units = batch?;
                left -= units.len() as u64;
                if take(units)?.is_break() {
                    break;
                }
            }
            Ok(())
        };
        let counted = count();
        context.stop.raise();
        drop(batches);
        counted
    })
}
