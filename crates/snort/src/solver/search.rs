//! One thread's exact search for the winner.
//!
//! Saved squares are only counted, because any other move is at least as good as playing on one. So
//! a position is a territory and the mover's lead in spare moves.
//!
//! A stone saves its own square, so a move is just this: it closes some squares to the enemy, and costs
//! one spare move. To close more is never worse. So when a side looks lost, several of its moves are
//! merged into one that closes all their squares at the cost of one. If even that loses, so does each.
//!
//! Threads share the work as in ABDADA: a thread puts off a move that another is searching.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ludoteca_search::alpha_beta::NodeCounter;
use ludoteca_search::vectorized;

use super::copying::Symmetries;
use super::decomposition::Decomposer;
use super::heuristics::{Weights, by_squares_closed};
use super::table::Table;
use crate::bitboard::Bitboard;
use crate::board::{Board, indices};
use crate::engine::eval::MOVE_VALUE;
use crate::territory::Territory;
use crate::values::ONE;

/// Mirror images of large regions share table entries up to this ply.
const SYMMETRY_PLIES: usize = 4;
/// Moves are merged in a territory of at least so many squares.
const MIN_MERGING_SQUARES: i32 = 14;
/// A territory with fewer squares goes into the thread's own table, which fits the processor's cache.
const MIN_SHARED_SQUARES: i32 = 26;
/// Threads divide the moves of a territory with at least so many.
pub const MIN_SPLIT_SQUARES: i32 = 32;
const BUSY_SLOTS: usize = 1 << 10;

/// What all threads use.
pub struct Shared {
    pub symmetries: Symmetries,
    pub weights: Weights,
    pub table: Table,
    /// The keys of the large territories that some thread is searching.
    busy: Vec<AtomicU64>,
}

impl Shared {
    pub fn new(symmetries: Symmetries) -> Shared {
        let busy = std::iter::repeat_with(AtomicU64::default).take(BUSY_SLOTS).collect();
        Shared { symmetries, weights: Weights::TUNED, table: Table::default(), busy }
    }
}

/// What a thread keeps from one search to the next.
pub struct ThreadData {
    pub decomposer: Decomposer,
    pub table: Table,
}

pub struct Search<'a, 'c, B> {
    pub board: &'a Board<B>,
    pub shared: &'a Shared,
    pub own: &'a mut ThreadData,
    pub counter: &'a mut NodeCounter<'c>,
    /// The answer of whichever thread is first.
    pub answer: &'a OnceLock<bool>,
    pub is_alone: bool,
}

/// A position that has to be searched.
struct Node<B> {
    territory: Territory<B>,
    lead: i32,
    key: u64,
    /// The lead as the table counts it.
    stored_lead: i32,
    ply: usize,
}

impl<B: Bitboard> Search<'_, '_, B> {
    /// Finds whether the first side, which is to move, wins with a lead of `lead` spare moves. It gives no
    /// answer if it is stopped first.
    pub fn run(mut self, territory: Territory, lead: i32) {
        let wins = self.wins(Territory(territory.0.map(B::truncated)), lead, 0, false);
        if !self.is_stopped() {
            self.answer.get_or_init(|| wins == Some(true));
        }
    }

    #[inline(always)]
    fn is_stopped(&self) -> bool {
        self.counter.is_stopped() || self.answer.get().is_some()
    }

    #[inline(always)]
    fn table(&self, territory: Territory<B>) -> &Table {
        match territory.live().count() {
            ..MIN_SHARED_SQUARES => &self.own.table,
            _ => &self.shared.table,
        }
    }

    /// Whether the first side wins, if that follows without a search: from the counts of squares,
    /// the copying strategy, the bounds on the stop, or the table. Otherwise, the simplified
    /// position to search.
    #[inline(always)]
    fn try_resolve(&mut self, whole: Territory<B>, lead: i32, ply: usize) -> Result<bool, Node<B>> {
        let (contested, saved) = whole.contested(self.board);
        let [own, other] = [contested.0[0].count(), contested.0[1].count()];
        if lead + saved > other || lead + saved + own <= 0 {
            return Ok(lead + saved > 0);
        }
        if lead <= 0 && own + saved <= other && self.shared.symmetries.can_copy(whole.widened()) {
            return Ok(false);
        }
        let parts = self.own.decomposer.decompose(self.board, contested, ply < SYMMETRY_PLIES);
        let (territory, lead) = (parts.territory, lead + saved + parts.spare_moves);
        match parts.stop_bounds {
            _ if territory.live().is_empty() => return Ok(lead > 0),
            Some([lower, _]) if lead * ONE + lower > 0 => return Ok(true),
            Some([_, upper]) if lead * ONE + upper < 0 => return Ok(false),
            _ => {}
        }
        let (stored_lead, [losing, winning]) =
            (lead + parts.mean_floor, self.table(territory).probe(parts.key));
        match losing < stored_lead && stored_lead < winning {
            true => Err(Node { territory, lead, key: parts.key, stored_lead, ply }),
            false => Ok(stored_lead >= winning),
        }
    }

    /// Whether the first side wins. If it `may_defer`, there is no result while another thread searches
    /// the same. The result is meaningless once the search is stopped.
    fn wins(
        &mut self,
        territory: Territory<B>,
        lead: i32,
        ply: usize,
        may_defer: bool,
    ) -> Option<bool> {
        self.counter.add(1);
        vectorized(
            #[inline(always)]
            || {
                let node = match self.try_resolve(territory, lead, ply) {
                    Ok(wins) => return Some(wins),
                    Err(node) => node,
                };
                let squares = node.territory.live().count();
                let mut is_split = !self.is_alone && squares >= MIN_SPLIT_SQUARES;
                let busy = is_split.then(|| &self.shared.busy[node.key as usize % BUSY_SLOTS]);
                if busy.is_some_and(|it| it.swap(node.key, Relaxed) == node.key) && may_defer {
                    return None;
                }
                // The second pass finds in the table all that the first one proved.
                let wins = loop {
                    match self.search_moves(&node, is_split) {
                        Some(wins) => break wins,
                        None => is_split = false,
                    }
                };
                if !self.is_stopped() {
                    self.table(node.territory).store(node.key, squares, node.stored_lead, wins);
                }
                busy.inspect(|it| it.store(0, Relaxed));
                Some(wins)
            },
        )
    }

    /// Whether any move wins, or nothing if that depends on moves that were deferred.
    #[inline(always)]
    fn search_moves(&mut self, node: &Node<B>, may_defer: bool) -> Option<bool> {
        let (board, weights) = (self.board, &self.shared.weights);
        let &Node { territory: territory @ Territory([own, other]), lead, ply, .. } = node;
        let by_heat = by_squares_closed(board, other);
        let mut has_hope =
            MOVE_VALUE * lead + weights.estimate(board, territory) > weights.hopeless;
        let (mut open, mut has_deferred) = (own, false);
        while !open.is_empty() && !self.is_stopped() {
            let square = self.next_move(territory, open, &by_heat, has_hope);
            let single = other & !board.closed_neighbourhood(square);
            // What the enemy keeps: first after the merged moves, and if they win, after this one alone.
            let mut kept = if has_hope { single } else { self.merge_moves(node, open, single) };
            loop {
                let (next, next_lead) = match kept == single {
                    true => (Territory([kept, own & !B::square(square)]), -lead),
                    false => (Territory([kept, own]), 1 - lead),
                };
                match self.wins(next, next_lead, ply + 1, may_defer && !has_hope) {
                    Some(false) if kept == single => return Some(true),
                    Some(false) => kept = single,
                    refuted => {
                        has_deferred |= refuted.is_none();
                        break;
                    }
                }
            }
            // Any move that closes none of `kept` is no better than what has just lost.
            (open, has_hope) = (open & (kept | board.neighbours(kept)), false);
        }
        (!has_deferred).then_some(false)
    }

    /// The most promising of the `open` moves. Only those that close the most are weighed, and if it
    /// `has_hope`, those that close one square fewer.
    #[inline(always)]
    fn next_move(&self, territory: Territory<B>, open: B, by_heat: &[B; 4], has_hope: bool) -> u8 {
        let hottest = by_heat.iter().position(|&it| !(it & open).is_empty());
        let class = hottest.and_then(|it| by_heat.get(it + usize::from(has_hope)));
        let candidates = class.map_or(open, |&it| it & open);
        if candidates.without_first().is_empty() {
            return candidates.first();
        }
        let mut best = i32::MIN;
        for square in indices(candidates) {
            let priority = self.shared.weights.move_priority(self.board, territory, square);
            best = best.max(priority << 7 | i32::from(square));
        }
        (best & 127) as u8
    }

    /// What is left of the enemy's squares `kept` after as many more of the `open` moves as it can
    /// be expected to survive. The moves that close the fewest come first.
    #[inline(always)]
    fn merge_moves(&self, node: &Node<B>, mut open: B, mut kept: B) -> B {
        let (board, weights, [own, other]) = (self.board, &self.shared.weights, node.territory.0);
        let squares = node.territory.live().count();
        let needed = weights.margin + weights.margin_growth * (squares - 20) / 10;
        loop {
            open = open & (kept | board.neighbours(kept));
            if open.is_empty() || squares < MIN_MERGING_SQUARES {
                return kept;
            }
            let mut cheapest = i32::MAX;
            for square in indices(open) {
                let closed = board.closed_neighbourhood(square);
                let cost = 6 * (kept & closed).count() - (other & closed).count();
                cheapest = cheapest.min(cost << 7 | i32::from(square));
            }
            let fewer = kept & !board.closed_neighbourhood((cheapest & 127) as u8);
            let estimate = weights.estimate(board, Territory([fewer, own]));
            if estimate + MOVE_VALUE * (1 - node.lead) <= needed {
                return kept;
            }
            kept = fewer;
        }
    }
}
