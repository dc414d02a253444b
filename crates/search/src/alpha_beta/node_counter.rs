//! Counts a thread's nodes, and notices when the search must stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::Timer;

/// The number of nodes between two checks of the limits.
const POLL_INTERVAL: u64 = 128;

/// What the threads of one search share.
#[derive(Default)]
pub(super) struct SharedState {
    pub nodes: AtomicU64,
    pub is_done: AtomicBool,
}

/// One thread's node count and stop condition.
pub struct NodeCounter<'a> {
    timer: &'a Timer,
    shared: &'a SharedState,
    /// Nodes that have not yet been added to the shared count.
    unflushed: u64,
    is_stopped: bool,
}

impl<'a> NodeCounter<'a> {
    pub(super) fn new(timer: &'a Timer, shared: &'a SharedState) -> NodeCounter<'a> {
        NodeCounter { timer, shared, unflushed: 0, is_stopped: false }
    }

    /// A counter for another thread of the same search.
    pub fn for_helper(&self) -> NodeCounter<'a> {
        NodeCounter::new(self.timer, self.shared)
    }

    /// Runs `work` on this thread. Returns its result and the number of nodes that it counted.
    pub fn single_threaded<R>(timer: &Timer, work: impl FnOnce(&mut NodeCounter) -> R) -> (R, u64) {
        let shared = SharedState::default();
        let mut counter = NodeCounter::new(timer, &shared);
        (work(&mut counter), counter.poll())
    }

    /// Counts `nodes` more nodes, and checks the limits if that is due.
    #[inline]
    pub fn add(&mut self, nodes: u64) {
        self.unflushed += nodes;
        if self.unflushed >= POLL_INTERVAL {
            self.poll();
        }
    }

    /// Whether the search must stop. Scores found after that are meaningless.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Updates the shared count and checks the limits. Returns the nodes of all threads.
    #[cold]
    pub(super) fn poll(&mut self) -> u64 {
        let unflushed = std::mem::take(&mut self.unflushed);
        let nodes = self.shared.nodes.fetch_add(unflushed, Relaxed) + unflushed;
        self.is_stopped = self.timer.nodes.is_some_and(|limit| nodes >= limit)
            || self.shared.is_done.load(Relaxed)
            || self.timer.is_up();
        nodes
    }
}
