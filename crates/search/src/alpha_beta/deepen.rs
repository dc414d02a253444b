//! The root of a search: one depth after another, each in a window about the last one's score.
//! Further threads do the same on their own, and help only through the transposition table.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use ludoteca_core::{Analysis, Budget, Limits, Progress, Score, Watcher};

use super::pace::{Crew, Pace};
use super::{INFINITE, WON};
use crate::{Timer, in_parallel};

/// The depths at which a win or a loss must have been seen, for the search to end early.
const CONFIRMATIONS: u32 = 4;
/// The first depth that is searched in a narrow window.
const NARROW_FROM: u32 = 5;
/// The part of its share of a clock after which no depth is begun: at least, and more by the doubt.
const LEAST_SHARE: f32 = 0.5;
const DOUBT_SHARE: f32 = 0.6;

/// One thread's search below the root.
pub trait Searcher {
    /// A move at the root.
    type Move: Copy + Send + Sync;

    /// How far a score usually moves from one depth to the next.
    const WINDOW: i32;

    /// The score of `mv`, or a bound if that lies outside the window. `at` is the depth, and the number
    /// of moves tried before this one, by which it may be searched less deeply.
    fn search(&mut self, pace: &mut Pace, mv: Self::Move, at: [u32; 2], window: [i32; 2]) -> i32;

    /// The play expected from `first` on, which has just been searched.
    fn line(&mut self, first: Self::Move) -> Vec<Self::Move>;
}

/// A move at the root.
#[derive(Clone, Debug)]
pub struct Line<M> {
    /// The move, and the play expected after it.
    pub moves: Vec<M>,
    /// Its score, `bonus` included, at the last depth at which it was among the best.
    pub score: i32,
    bonus: i32,
    is_lost: bool,
}

/// The result of a search.
#[derive(Clone, Debug)]
pub struct Found<M> {
    /// The last depth that was finished.
    pub depth: u32,
    /// The nodes of all threads.
    pub nodes: u64,
    /// The best moves, as many as were asked for.
    pub lines: Vec<Line<M>>,
}

impl<M: Copy> Found<M> {
    /// Tells whoever watches, with each score as `told` gives it and each move as `text` does.
    pub fn report(&self, budget: &Budget, told: fn(i32) -> Score, text: impl Fn(M) -> String) {
        let line = |it: &Line<M>| (told(it.score), it.moves.iter().map(|&mv| text(mv)).collect());
        if let Some(watcher) = &budget.watcher {
            watcher.tell(&Progress::new(
                self.depth,
                self.nodes,
                self.lines.iter().map(line).collect(),
            ));
        }
    }

    /// Whether the best move is thought to win or to lose by force.
    pub fn is_decided(&self) -> bool {
        self.lines[0].score.abs() >= WON
    }

    /// The best line, without a proof or reasons.
    pub fn analysis(&self, told: fn(i32) -> Score) -> Analysis<M> {
        let mut analysis = Analysis::default();
        (analysis.depth, analysis.nodes) = (self.depth, self.nodes);
        analysis.score = (self.depth > 0).then(|| told(self.lines[0].score));
        analysis.line.clone_from(&self.lines[0].moves);
        analysis
    }
}

/// How to search.
pub struct Deepening<'a> {
    /// Its limits.
    pub timer: &'a Timer,
    /// The threads to search on.
    pub threads: usize,
    /// How many of the best moves need a true score.
    pub lines: usize,
    /// Whether to go on although only one move does not lose.
    pub is_analysis: bool,
}

impl<'a> Deepening<'a> {
    /// The search for a bot's move.
    pub fn new(timer: &'a Timer, threads: usize, budget: &Budget) -> Deepening<'a> {
        let lines = budget.watcher.as_ref().map_or(1, Watcher::lines);
        Deepening { timer, threads, lines, is_analysis: budget.analysing }
    }

    /// Searches `moves`, the likeliest first. Each has a bonus, which is added to its score and by which
    /// play may vary. `report` hears of each depth.
    pub fn run<S: Searcher>(
        &self,
        moves: &[(S::Move, i32)],
        searcher: impl Fn() -> S + Sync,
        report: impl Fn(&Found<S::Move>) + Sync,
    ) -> Found<S::Move> {
        let crew = Crew::default();
        let mut all = in_parallel((0..self.threads as u32).collect(), |thread| {
            let line = |&(mv, bonus)| Line { moves: vec![mv], score: 0, bonus, is_lost: false };
            let mut root = Root {
                how: self,
                pace: Pace::new(self.timer, &crew),
                searcher: searcher(),
                lines: moves.iter().map(line).collect(),
            };
            let found = root.deepen(thread, |found| (thread == 0).then(|| report(found)));
            crew.is_done.fetch_or(thread == 0, Relaxed);
            found
        });
        Found { nodes: crew.nodes.into_inner(), ..all.swap_remove(0) }
    }
}

struct Root<'a, S: Searcher> {
    how: &'a Deepening<'a>,
    pace: Pace<'a>,
    searcher: S,
    lines: Vec<Line<S::Move>>,
}

impl<S: Searcher> Root<'_, S> {
    fn found(&mut self, depth: u32) -> Found<S::Move> {
        let lines = self.lines.iter().take(self.how.lines).cloned().collect();
        Found { depth, nodes: self.pace.check(), lines }
    }

    fn deepen(
        &mut self,
        thread: u32,
        report: impl Fn(&Found<S::Move>) -> Option<()>,
    ) -> Found<S::Move> {
        let (wanted, timer) = (self.how.lines.min(self.lines.len()), self.how.timer);
        let (mut finished, mut decided, mut doubt) = (0, 0, 0.0);
        for depth in 1..=timer.depth.unwrap_or(Limits::MAX_DEPTH) {
            // Helpers skip depths, each in its own rhythm, so as to be ahead.
            if thread > 0 && (depth + thread / 2).is_multiple_of(2 + thread % 2) {
                continue;
            }
            let before = self.lines[0].score;
            let changes: u32 = (0..wanted).map(|first| self.settle(first, depth)).sum();
            if self.pace.is_over() {
                break;
            }
            self.lines[..wanted].sort_by_key(|line| Reverse(line.score));
            finished = depth;
            report(&self.found(depth));

            let score = self.lines[0].score;
            let is_open = |line: &Line<_>| line.score.abs() < WON;
            decided = if self.lines[..wanted].iter().any(is_open) { 0 } else { decided + 1 };
            let is_forced = score > -WON && self.lines[1..].iter().all(|line| line.is_lost);
            doubt = doubt / 2.0 + f32::from(changes > 0) + f32::from(score < before - S::WINDOW);
            if decided >= CONFIRMATIONS
                || is_forced && !self.how.is_analysis
                || timer.has_had(LEAST_SHARE + DOUBT_SHARE * doubt)
            {
                break;
            }
        }
        self.found(finished)
    }

    /// Puts the best of the moves from `first` on in that place. Returns how often that changed.
    fn settle(&mut self, first: usize, depth: u32) -> u32 {
        let (guess, mut reach, mut changes) = (self.lines[first].score, S::WINDOW, 0);
        let is_narrow = depth >= NARROW_FROM && guess.abs() < WON;
        let mut window =
            if is_narrow { [guess - reach, guess + reach] } else { [-INFINITE, INFINITE] };
        loop {
            let best = self.try_moves(first, depth, window, &mut changes);
            reach *= 2;
            match best {
                _ if self.pace.is_over() => return changes,
                _ if best <= window[0] => window[0] = (best - reach).max(-INFINITE),
                _ if best >= window[1] => window[1] = (best + reach).min(INFINITE),
                _ => return changes,
            }
        }
    }

    fn try_moves(&mut self, first: usize, depth: u32, window: [i32; 2], changes: &mut u32) -> i32 {
        let ([mut alpha, beta], mut best) = (window, -INFINITE);
        for at in first..self.lines.len() {
            if self.lines[at].is_lost && best > -WON {
                continue;
            }
            let rank = (at - first) as u32;
            let mut score =
                if rank > 0 { self.score(at, [depth, rank], [alpha, alpha + 1]) } else { beta };
            if score > alpha {
                score = self.score(at, [depth, 0], [alpha, beta]);
            }
            if self.pace.is_over() {
                break;
            }
            let line = &mut self.lines[at];
            (line.is_lost, best) = (score <= -WON, best.max(score));
            if score > alpha {
                line.moves = self.searcher.line(line.moves[0]);
                (line.score, alpha) = (score, score);
                self.lines[first..=at].rotate_right(1);
                *changes += u32::from(rank > 0);
            }
            if score >= beta {
                break;
            }
        }
        best
    }

    fn score(&mut self, at: usize, depth_and_rank: [u32; 2], window: [i32; 2]) -> i32 {
        let Line { ref moves, bonus, .. } = self.lines[at];
        let shifted = |score: i32, by| if score.abs() < WON / 2 { score + by } else { score };
        let window = window.map(|bound| shifted(bound, -bonus));
        shifted(self.searcher.search(&mut self.pace, moves[0], depth_and_rank, window), bonus)
    }
}
