//! Iterative deepening with aspiration windows: the root of an alpha-beta search.
//!
//! Extra threads run the same search, and share only the transposition table (Lazy SMP).

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use ludoteca_core::{Analysis, Budget, Limits, Progress, Score, Watcher};

use super::node_counter::{NodeCounter, SharedState};
use super::{INFINITE, WIN_THRESHOLD};
use crate::{Timer, in_parallel};

/// The search ends early once it has seen a forced win or loss at this many depths in a row.
const DECISIVE_DEPTHS: u32 = 4;
/// The first depth that uses an aspiration window.
const MIN_ASPIRATION_DEPTH: u32 = 5;
/// No new depth starts after this fraction of the time allotted to the move.
const SOFT_LIMIT_BASE: f32 = 0.5;
/// Added to that fraction for each unit of instability. Instability rises when the best move
/// changes or the score drops, and halves at each depth.
const SOFT_LIMIT_PER_INSTABILITY: f32 = 0.6;

/// One thread's search below the root.
pub trait Searcher {
    /// A move at the root.
    type Move: Copy + Send + Sync;

    /// Half the width of the first aspiration window: about how far a score moves between depths.
    const ASPIRATION_WINDOW: i32;

    /// The score of `mv`, or a bound on it if it lies outside `window` (alpha and beta).
    /// `depth_and_number` holds the depth and the number of moves searched before this one, which
    /// decides its late move reduction.
    fn search(
        &mut self,
        counter: &mut NodeCounter,
        mv: Self::Move,
        depth_and_number: [u32; 2],
        window: [i32; 2],
    ) -> i32;

    /// The principal variation that starts with `first`, which has just been searched.
    fn principal_variation(&mut self, first: Self::Move) -> Vec<Self::Move>;
}

/// A move at the root.
#[derive(Clone, Debug)]
pub struct RootMove<M> {
    /// The principal variation: the move, and the play expected after it.
    pub pv: Vec<M>,
    /// Its score, `bonus` included, at the last depth at which it was among the best.
    pub score: i32,
    bonus: i32,
    is_lost: bool,
}

/// The result of a search.
#[derive(Clone, Debug)]
pub struct SearchResult<M> {
    /// The last depth that was completed.
    pub depth: u32,
    /// The nodes searched, summed over all threads.
    pub nodes: u64,
    /// The best `multi_pv` moves, best first.
    pub root_moves: Vec<RootMove<M>>,
}

impl<M: Copy> SearchResult<M> {
    /// Sends this result to the budget's watcher, if there is one. `to_score` converts scores, and
    /// `text` writes moves.
    pub fn report(&self, budget: &Budget, to_score: fn(i32) -> Score, text: impl Fn(M) -> String) {
        let line =
            |it: &RootMove<M>| (to_score(it.score), it.pv.iter().map(|&mv| text(mv)).collect());
        if let Some(watcher) = &budget.watcher {
            watcher.tell(&Progress::new(
                self.depth,
                self.nodes,
                self.root_moves.iter().map(line).collect(),
            ));
        }
    }

    /// Whether the best move's score is a forced win or loss. The search prunes, so this is not a
    /// proof.
    pub fn is_decisive(&self) -> bool {
        self.root_moves[0].score.abs() >= WIN_THRESHOLD
    }

    /// The best line, without a proof or reasons.
    pub fn analysis(&self, to_score: fn(i32) -> Score) -> Analysis<M> {
        let mut analysis = Analysis::default();
        (analysis.depth, analysis.nodes) = (self.depth, self.nodes);
        analysis.score = (self.depth > 0).then(|| to_score(self.root_moves[0].score));
        analysis.line.clone_from(&self.root_moves[0].pv);
        analysis
    }
}

/// The settings of one search.
pub struct IterativeDeepening<'a> {
    /// Limits its time, nodes and depth.
    pub timer: &'a Timer,
    /// The number of threads.
    pub threads: usize,
    /// How many of the best moves need an exact score.
    pub multi_pv: usize,
    /// Whether to keep searching when every move but one is known to lose.
    pub is_analysis: bool,
}

impl<'a> IterativeDeepening<'a> {
    /// The settings for choosing a bot's move under `budget`.
    pub fn new(timer: &'a Timer, threads: usize, budget: &Budget) -> IterativeDeepening<'a> {
        let multi_pv = budget.watcher.as_ref().map_or(1, Watcher::lines);
        IterativeDeepening { timer, threads, multi_pv, is_analysis: budget.analysing }
    }

    /// Searches `moves`, which should be ordered with the most promising first. Each has a bonus
    /// that is added to its score, so that a bot can vary its play. `report` is called after each
    /// completed depth.
    pub fn run<S: Searcher>(
        &self,
        moves: &[(S::Move, i32)],
        searcher: impl Fn() -> S + Sync,
        report: impl Fn(&SearchResult<S::Move>) + Sync,
    ) -> SearchResult<S::Move> {
        let shared = SharedState::default();
        let mut all = in_parallel((0..self.threads as u32).collect(), |thread| {
            let line = |&(mv, bonus)| RootMove { pv: vec![mv], score: 0, bonus, is_lost: false };
            let mut root = RootSearch {
                deepening: self,
                counter: NodeCounter::new(self.timer, &shared),
                searcher: searcher(),
                root_moves: moves.iter().map(line).collect(),
            };
            let result = root.run(thread, |result| (thread == 0).then(|| report(result)));
            shared.is_done.fetch_or(thread == 0, Relaxed);
            result
        });
        SearchResult { nodes: shared.nodes.into_inner(), ..all.swap_remove(0) }
    }
}

struct RootSearch<'a, S: Searcher> {
    deepening: &'a IterativeDeepening<'a>,
    counter: NodeCounter<'a>,
    searcher: S,
    root_moves: Vec<RootMove<S::Move>>,
}

impl<S: Searcher> RootSearch<'_, S> {
    fn result(&mut self, depth: u32) -> SearchResult<S::Move> {
        let root_moves = self.root_moves.iter().take(self.deepening.multi_pv).cloned().collect();
        SearchResult { depth, nodes: self.counter.poll(), root_moves }
    }

    fn run(
        &mut self,
        thread: u32,
        report: impl Fn(&SearchResult<S::Move>) -> Option<()>,
    ) -> SearchResult<S::Move> {
        let (multi_pv, timer) =
            (self.deepening.multi_pv.min(self.root_moves.len()), self.deepening.timer);
        let (mut completed_depth, mut decisive_depths, mut instability) = (0, 0, 0.0);
        for depth in 1..=timer.depth.unwrap_or(Limits::MAX_DEPTH) {
            // Each helper thread skips a different set of depths, so it runs ahead of the main
            // thread.
            if thread > 0 && (depth + thread / 2).is_multiple_of(2 + thread % 2) {
                continue;
            }
            let before = self.root_moves[0].score;
            let changes: u32 =
                (0..multi_pv).map(|first| self.aspiration_search(first, depth)).sum();
            if self.counter.is_stopped() {
                break;
            }
            self.root_moves[..multi_pv].sort_by_key(|root_move| Reverse(root_move.score));
            completed_depth = depth;
            report(&self.result(depth));

            let score = self.root_moves[0].score;
            let is_undecided = |root_move: &RootMove<_>| root_move.score.abs() < WIN_THRESHOLD;
            decisive_depths = if self.root_moves[..multi_pv].iter().any(is_undecided) {
                0
            } else {
                decisive_depths + 1
            };
            let is_forced = score > -WIN_THRESHOLD
                && self.root_moves[1..].iter().all(|root_move| root_move.is_lost);
            instability = instability / 2.0
                + f32::from(changes > 0)
                + f32::from(score < before - S::ASPIRATION_WINDOW);
            if decisive_depths >= DECISIVE_DEPTHS
                || is_forced && !self.deepening.is_analysis
                || timer.has_used(SOFT_LIMIT_BASE + SOFT_LIMIT_PER_INSTABILITY * instability)
            {
                break;
            }
        }
        self.result(completed_depth)
    }

    /// Finds the best of the moves from index `first` on and moves it to that index, widening the
    /// window until the score lies inside it. Returns how often the best move changed.
    fn aspiration_search(&mut self, first: usize, depth: u32) -> u32 {
        let (previous_score, mut delta, mut changes) =
            (self.root_moves[first].score, S::ASPIRATION_WINDOW, 0);
        let use_aspiration = depth >= MIN_ASPIRATION_DEPTH && previous_score.abs() < WIN_THRESHOLD;
        let mut window = if use_aspiration {
            [previous_score - delta, previous_score + delta]
        } else {
            [-INFINITE, INFINITE]
        };
        loop {
            let best = self.search_moves(first, depth, window, &mut changes);
            delta *= 2;
            match best {
                _ if self.counter.is_stopped() => return changes,
                _ if best <= window[0] => window[0] = (best - delta).max(-INFINITE),
                _ if best >= window[1] => window[1] = (best + delta).min(INFINITE),
                _ => return changes,
            }
        }
    }

    /// Principal variation search over the moves from index `first` on. Returns the best score.
    fn search_moves(
        &mut self,
        first: usize,
        depth: u32,
        window: [i32; 2],
        changes: &mut u32,
    ) -> i32 {
        let ([mut alpha, beta], mut best) = (window, -INFINITE);
        for index in first..self.root_moves.len() {
            if self.root_moves[index].is_lost && best > -WIN_THRESHOLD {
                continue;
            }
            let move_number = (index - first) as u32;
            let mut score = if move_number > 0 {
                self.search_move(index, [depth, move_number], [alpha, alpha + 1])
            } else {
                beta
            };
            if score > alpha {
                score = self.search_move(index, [depth, 0], [alpha, beta]);
            }
            if self.counter.is_stopped() {
                break;
            }
            let root_move = &mut self.root_moves[index];
            (root_move.is_lost, best) = (score <= -WIN_THRESHOLD, best.max(score));
            if score > alpha {
                root_move.pv = self.searcher.principal_variation(root_move.pv[0]);
                (root_move.score, alpha) = (score, score);
                self.root_moves[first..=index].rotate_right(1);
                *changes += u32::from(move_number > 0);
            }
            if score >= beta {
                break;
            }
        }
        best
    }

    /// The score of one root move, with its bonus. Scores near a win or a loss get no bonus.
    fn search_move(&mut self, index: usize, depth_and_number: [u32; 2], window: [i32; 2]) -> i32 {
        let RootMove { ref pv, bonus, .. } = self.root_moves[index];
        let shifted =
            |score: i32, by| if score.abs() < WIN_THRESHOLD / 2 { score + by } else { score };
        let window = window.map(|bound| shifted(bound, -bonus));
        shifted(self.searcher.search(&mut self.counter, pv[0], depth_and_number, window), bonus)
    }
}
