//! Counting a thread's nodes, and noticing that the search must end.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::Timer;

/// The clock is read once in so many nodes.
const STRIDE: u64 = 128;

/// What the threads of one search share.
#[derive(Default)]
pub(super) struct Crew {
    pub nodes: AtomicU64,
    pub is_done: AtomicBool,
}

/// One thread's count of nodes.
pub struct Pace<'a> {
    timer: &'a Timer,
    crew: &'a Crew,
    /// The nodes that the crew has not been told of.
    untold: u64,
    is_over: bool,
}

impl<'a> Pace<'a> {
    pub(super) fn new(timer: &'a Timer, crew: &'a Crew) -> Pace<'a> {
        Pace { timer, crew, untold: 0, is_over: false }
    }

    /// Does `work` on this thread alone. Returns its nodes too.
    pub fn alone<R>(timer: &Timer, work: impl FnOnce(&mut Pace) -> R) -> (R, u64) {
        let crew = Crew::default();
        let mut pace = Pace::new(timer, &crew);
        (work(&mut pace), pace.check())
    }

    /// Counts so many nodes.
    #[inline]
    pub fn count(&mut self, nodes: u64) {
        self.untold += nodes;
        if self.untold >= STRIDE {
            self.check();
        }
    }

    /// Whether the search must end. Every score from then on is meaningless.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Returns the nodes of all threads.
    #[cold]
    pub(super) fn check(&mut self) -> u64 {
        let untold = std::mem::take(&mut self.untold);
        let nodes = self.crew.nodes.fetch_add(untold, Relaxed) + untold;
        self.is_over = self.timer.nodes.is_some_and(|most| nodes >= most)
            || self.crew.is_done.load(Relaxed)
            || self.timer.is_up();
        nodes
    }
}
