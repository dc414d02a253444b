//! An exact search for the winner.
//!
//! Saved squares are only counted, because any other move is at least as good as playing on one. So
//! a position is a territory and the mover's lead in spare moves. For each territory, the
//! transposition table stores which leads win and which lose.

use arrayvec::ArrayVec;
use ludoteca_search::alpha_beta::NodeCounter;
use ludoteca_search::vectorized;

use super::copying::Symmetries;
use super::decomposition::Decomposer;
use crate::board::{Board, MAX_SQUARES, indices};
use crate::engine::eval::move_score;
use crate::territory::Territory;
use crate::values::ONE;

/// The smallest and the largest size of the table, in entries.
const SIZE_RANGE: [u64; 2] = [1 << 12, 1 << 24];
/// Mirror images of large regions share table entries up to this ply.
const SYMMETRY_PLIES: usize = 4;
/// The most that the history heuristic adds to a move's score, in 256ths of a point.
const MAX_HISTORY: i32 = 30 * 256;
const BUCKET_SIZE: usize = 4;

/// From its lowest bit, an entry has 8 bits for the greatest lead known to lose, 8 for the smallest
/// lead known to win, 7 for the number of live squares, and the top 41 bits of the key. The key's
/// lowest bits select the bucket.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u64; BUCKET_SIZE]);

const KEY_SHIFT: u32 = 23;

pub struct Solver {
    board: Board,
    pub symmetries: Symmetries,
    decomposer: Decomposer,
    tt: Vec<Bucket>,
    /// The history heuristic: for each side and square, how often a move there has won recently.
    history: [[i32; 128]; 2],
}

/// A position that has to be searched.
struct Unresolved {
    territory: Territory,
    lead: i32,
    key: u64,
    mean_floor: i32,
}

impl Solver {
    pub fn new(board: &Board, use_copying: bool) -> Solver {
        let symmetries = if use_copying { Symmetries::new(board) } else { Symmetries::default() };
        Solver {
            board: board.clone(),
            symmetries,
            decomposer: Decomposer::new(),
            tt: Vec::new(),
            history: [[0; 128]; 2],
        }
    }

    /// Grows the table to suit a search of `nodes` nodes, within `memory` bytes.
    pub fn prepare(&mut self, nodes: u64, memory: Option<u64>) {
        let entries = nodes
            .min(memory.map_or(u64::MAX, |bytes| bytes / 32))
            .clamp(SIZE_RANGE[0], SIZE_RANGE[1]);
        let buckets = (1 << entries.ilog2()) / BUCKET_SIZE;
        if buckets > self.tt.len() {
            self.tt = Vec::new();
            self.tt = vec![Bucket::default(); buckets];
        }
    }

    pub fn can_copy(&self, territory: Territory) -> bool {
        self.symmetries.can_copy(territory)
    }

    /// The greatest lead that is known to lose, and the smallest that is known to win.
    #[inline(always)]
    fn probe(&self, key: u64) -> Option<[i32; 2]> {
        let bucket = &self.tt[key as usize & (self.tt.len() - 1)];
        let word = *bucket.0.iter().find(|&word| (word ^ key) >> KEY_SHIFT == 0)?;
        Some([(word as i8).into(), ((word >> 8) as i8).into()])
    }

    fn store(&mut self, node: &Unresolved, wins: bool) {
        let mut leads = self.probe(node.key).unwrap_or([-127, 127]);
        leads[usize::from(wins)] = node.lead + node.mean_floor;
        let index = node.key as usize & (self.tt.len() - 1);
        let priority = |word: u64| {
            if (word ^ node.key) >> KEY_SHIFT == 0 { -1 } else { (word >> 16 & 127) as i32 }
        };
        *self.tt[index]
            .0
            .iter_mut()
            .min_by_key(|word| priority(**word))
            .expect("a bucket has slots") = node.key >> KEY_SHIFT << KEY_SHIFT
            | u64::from(node.territory.live().count_ones()) << 16
            | u64::from(leads[1] as u8) << 8
            | u64::from(leads[0] as u8);
    }

    /// Whether the first side wins, if that follows without a search: from the counts of squares,
    /// the copying strategy, the bounds on the stop, or the table. Otherwise, the simplified
    /// position to search.
    #[inline(always)]
    fn try_resolve(&mut self, whole: Territory, lead: i32, ply: usize) -> Result<bool, Unresolved> {
        let (territory, saved) = whole.contested(&self.board);
        let [own, other] = territory.0.map(|set| set.count_ones() as i32);
        if lead + saved > other || lead + saved + own <= 0 {
            return Ok(lead + saved > 0);
        }
        if lead <= 0 && self.can_copy(whole) {
            return Ok(false);
        }
        let parts = self.decomposer.decompose(&self.board, territory, ply < SYMMETRY_PLIES);
        let lead = lead + saved + parts.spare_moves;
        match (parts.stop_bounds, self.probe(parts.key)) {
            _ if parts.territory.live() == 0 => Ok(lead > 0),
            (Some([lower, _]), _) if lead * ONE + lower > 0 => Ok(true),
            (Some([_, upper]), _) if lead * ONE + upper < 0 => Ok(false),
            (_, Some([losing, _])) if lead + parts.mean_floor <= losing => Ok(false),
            (_, Some([_, winning])) if lead + parts.mean_floor >= winning => Ok(true),
            _ => Err(Unresolved {
                territory: parts.territory,
                lead,
                key: parts.key,
                mean_floor: parts.mean_floor,
            }),
        }
    }

    /// Whether the first side, which is to move, wins with a lead of `lead` spare moves. The result
    /// is meaningless once `counter` is stopped.
    pub fn wins(
        &mut self,
        counter: &mut NodeCounter,
        territory: Territory,
        lead: i32,
        ply: usize,
    ) -> bool {
        counter.add(1);
        let mut order = ArrayVec::<i32, MAX_SQUARES>::new();
        let resolved = vectorized(
            #[inline(always)]
            || {
                let resolved = self.try_resolve(territory, lead, ply);
                if let Err(Unresolved { territory, .. }) = resolved {
                    for square in indices(territory.undominated_moves(&self.board)) {
                        let priority = move_score(&self.board, territory, square)
                            + self.history[ply % 2][usize::from(square & 127)] / 256;
                        order.push(priority << 7 | i32::from(square));
                    }
                }
                resolved
            },
        );
        let node = match resolved {
            Ok(wins) => return wins,
            Err(node) => node,
        };
        order.sort_unstable();
        let mut wins = false;
        for (tried, square) in order.iter().rev().map(|entry| (entry & 127) as u8).enumerate() {
            wins = !self.wins(
                counter,
                node.territory.after(&self.board, square).negated(),
                -node.lead,
                ply + 1,
            );
            if counter.is_stopped() {
                return false;
            }
            if wins {
                for (at, entry) in order.iter().rev().take(tried + 1).enumerate() {
                    let history = &mut self.history[ply % 2][(entry & 127) as usize];
                    *history +=
                        (if at == tried { MAX_HISTORY } else { -MAX_HISTORY } - *history) / 8;
                }
                break;
            }
        }
        self.store(&node, wins);
        wins
    }
}
