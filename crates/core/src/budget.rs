//! How long a bot may think.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::Score;

/// Limits on one search. The first to be reached ends it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Time for the move.
    pub time: Option<Duration>,
    /// Positions searched, or simulations.
    pub nodes: Option<u64>,
    /// Plies ahead.
    pub depth: Option<u32>,
}

impl Limits {
    /// The longest time for a move: an hour.
    pub const MAX_MS: u64 = 3_600_000;
    /// The most nodes for a move.
    pub const MAX_NODES: u64 = 4_000_000_000;
    /// The deepest search.
    pub const MAX_DEPTH: u32 = 200;

    /// Limits in milliseconds, nodes and plies.
    pub fn new(ms: Option<u64>, nodes: Option<u64>, depth: Option<u32>) -> Limits {
        Limits { time: ms.map(Duration::from_millis), nodes, depth }
    }

    /// A limit on time alone.
    pub fn ms(ms: u64) -> Limits {
        Limits::new(Some(ms), None, None)
    }

    /// A limit on nodes alone.
    pub fn nodes(nodes: u64) -> Limits {
        Limits::new(None, Some(nodes), None)
    }

    /// Whether nothing is limited.
    pub fn is_empty(self) -> bool {
        self == Limits::default()
    }

    /// These limits, or `fallback` if there are none.
    pub fn or(self, fallback: Limits) -> Limits {
        if self.is_empty() { fallback } else { self }
    }
}

/// A seat's time for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What is left.
    pub remaining: Duration,
    /// What is added after each move.
    pub increment: Duration,
}

/// A flag by which another thread ends a search. Its clones share it.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    flag: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Stop {
    /// A stop that raises itself after `time`, for a program that has no other thread to raise it.
    #[doc(hidden)]
    pub fn after(time: Duration) -> Stop {
        Stop { deadline: Some(Instant::now() + time), ..Stop::default() }
    }

    /// Asks the search to answer with its best move so far.
    pub fn raise(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether the search should end.
    #[inline]
    pub fn is_raised(&self) -> bool {
        self.flag.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// Plies searched.
    pub depth: u32,
    /// Positions searched.
    pub nodes: u64,
    /// The best moves, the best first: for each its score, and the play expected from it on, as text.
    pub lines: Vec<(Score, Vec<String>)>,
}

impl Progress {
    /// The news of a search.
    pub fn new(depth: u32, nodes: u64, lines: Vec<(Score, Vec<String>)>) -> Progress {
        Progress { depth, nodes, lines }
    }
}

/// Receives a search's progress after each depth.
#[derive(Clone)]
pub struct Watcher {
    lines: usize,
    hear: Arc<dyn Fn(&Progress) + Send + Sync>,
}

impl Watcher {
    /// A watcher that asks for this number of best moves.
    pub fn new(lines: usize, hear: impl Fn(&Progress) + Send + Sync + 'static) -> Watcher {
        Watcher { lines: lines.max(1), hear: Arc::new(hear) }
    }

    /// How many of the best moves are wanted.
    pub fn lines(&self) -> usize {
        self.lines
    }

    /// Passes on what has been found.
    pub fn tell(&self, progress: &Progress) {
        (self.hear)(progress);
    }
}

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watcher").field("lines", &self.lines).finish_non_exhaustive()
    }
}

/// What a bot is given for one move.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Budget {
    /// The limits for a bot whose spec names none.
    pub limits: Limits,
    /// The seat's clock, in a game that has clocks. It binds every bot.
    pub clock: Option<Clock>,
    /// Raised when the answer is wanted at once.
    pub stop: Stop,
    /// Whether the verdict on the position is wanted, so that even a forced move is searched.
    pub analysing: bool,
    /// The most bytes that the whole program may use, if that is limited.
    pub memory: Option<u64>,
    /// Receives the result of each finished depth. A bot may ignore it.
    #[doc(hidden)]
    pub watcher: Option<Watcher>,
}

impl From<Limits> for Budget {
    fn from(limits: Limits) -> Budget {
        Budget { limits, ..Budget::default() }
    }
}

impl Budget {
    /// The budget for analysing a position, in a search that `stop` can end.
    #[doc(hidden)]
    pub fn analysing(limits: Limits, stop: &Stop) -> Budget {
        Budget { limits, stop: stop.clone(), analysing: true, ..Budget::default() }
    }

    /// How many moves are to be rated besides the best.
    #[doc(hidden)]
    pub fn other_lines(&self) -> usize {
        self.watcher.as_ref().map_or(0, |watcher| watcher.lines - 1)
    }
}
