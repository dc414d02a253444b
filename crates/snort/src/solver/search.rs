//! Who wins a field.
//!
//! Saved squares are only counted, since any other move is at least as good as using one. So a position is
//! a field and the mover's lead in spare moves; and the table keeps, for a field, the leads that win and lose.

use arrayvec::ArrayVec;
use ludoteca_search::alpha_beta::Pace;
use ludoteca_search::vectorized;

use super::copying::Mirrors;
use super::outline::Outliner;
use crate::board::{Board, MAX_SQUARES, indices};
use crate::engine::estimate::gain;
use crate::field::Field;
use crate::values::ONE;

/// The entries of the smallest and of the largest table.
const SIZES: [u64; 2] = [1 << 12, 1 << 24];
/// For so many plies, mirror images are looked for.
const EARLY: usize = 4;
/// The most that a move's record adds to its gain, in 256ths.
const MOST_HISTORY: i32 = 30 * 256;
const BUCKET: usize = 4;

/// From its lowest bit, an entry has 8 bits for the greatest lead known to lose, 8 for the least known
/// to win, 7 for the live squares and 41 of the key, whose lowest bits find its bucket.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u64; BUCKET]);

const CHECK: u32 = 23;

pub struct Solver {
    board: Board,
    mirrors: Mirrors,
    outliner: Outliner,
    table: Vec<Bucket>,
    /// For each side and square, how often a move there has won of late.
    history: [[i32; 128]; 2],
}

/// A position that has to be searched.
struct Open {
    field: Field,
    lead: i32,
    key: u64,
    level: i32,
}

impl Solver {
    pub fn new(board: &Board, copies: bool) -> Solver {
        let mirrors = if copies { Mirrors::new(board) } else { Mirrors::default() };
        Solver {
            board: board.clone(),
            mirrors,
            outliner: Outliner::new(),
            table: Vec::new(),
            history: [[0; 128]; 2],
        }
    }

    /// Makes the table large enough for so many nodes, within so many bytes.
    pub fn prepare(&mut self, nodes: u64, memory: Option<u64>) {
        let entries =
            nodes.min(memory.map_or(u64::MAX, |bytes| bytes / 32)).clamp(SIZES[0], SIZES[1]);
        let buckets = (1 << entries.ilog2()) / BUCKET;
        if buckets > self.table.len() {
            self.table = Vec::new();
            self.table = vec![Bucket::default(); buckets];
        }
    }

    pub fn can_copy(&self, field: Field) -> bool {
        self.mirrors.can_copy(field)
    }

    #[inline(always)]
    fn leads(&self, key: u64) -> Option<[i32; 2]> {
        let bucket = &self.table[key as usize & (self.table.len() - 1)];
        let word = *bucket.0.iter().find(|&word| (word ^ key) >> CHECK == 0)?;
        Some([(word as i8).into(), ((word >> 8) as i8).into()])
    }

    fn store(&mut self, open: &Open, wins: bool) {
        let mut leads = self.leads(open.key).unwrap_or([-127, 127]);
        leads[usize::from(wins)] = open.lead + open.level;
        let place = open.key as usize & (self.table.len() - 1);
        let worth = |word: u64| {
            if (word ^ open.key) >> CHECK == 0 { -1 } else { (word >> 16 & 127) as i32 }
        };
        *self.table[place]
            .0
            .iter_mut()
            .min_by_key(|word| worth(**word))
            .expect("a bucket has places") = open.key >> CHECK << CHECK
            | u64::from(open.field.live().count_ones()) << 16
            | u64::from(leads[1] as u8) << 8
            | u64::from(leads[0] as u8);
    }

    /// Whether the first side wins, if that is plain or known.
    #[inline(always)]
    fn glance(&mut self, whole: Field, lead: i32, ply: usize) -> Result<bool, Open> {
        let (field, saved) = whole.contested(&self.board);
        let [own, other] = field.0.map(|set| set.count_ones() as i32);
        if lead + saved > other || lead + saved + own <= 0 {
            return Ok(lead + saved > 0);
        }
        if lead <= 0 && self.can_copy(whole) {
            return Ok(false);
        }
        let outline = self.outliner.outline(&self.board, field, ply < EARLY);
        let lead = lead + saved + outline.spare;
        match (outline.stop, self.leads(outline.key)) {
            _ if outline.field.live() == 0 => Ok(lead > 0),
            (Some([least, _]), _) if lead * ONE + least > 0 => Ok(true),
            (Some([_, most]), _) if lead * ONE + most < 0 => Ok(false),
            (_, Some([losing, _])) if lead + outline.level <= losing => Ok(false),
            (_, Some([_, winning])) if lead + outline.level >= winning => Ok(true),
            _ => Err(Open { field: outline.field, lead, key: outline.key, level: outline.level }),
        }
    }

    /// Whether the first side, to move, wins with a lead of so many spare moves. Once `pace` is over,
    /// the answer means nothing.
    pub fn wins(&mut self, pace: &mut Pace, field: Field, lead: i32, ply: usize) -> bool {
        pace.count(1);
        let mut order = ArrayVec::<i32, MAX_SQUARES>::new();
        let glance = vectorized(
            #[inline(always)]
            || {
                let glance = self.glance(field, lead, ply);
                if let Err(Open { field, .. }) = glance {
                    for square in indices(field.best_squares(&self.board)) {
                        let appeal = gain(&self.board, field, square)
                            + self.history[ply % 2][usize::from(square & 127)] / 256;
                        order.push(appeal << 7 | i32::from(square));
                    }
                }
                glance
            },
        );
        let open = match glance {
            Ok(wins) => return wins,
            Err(open) => open,
        };
        order.sort_unstable();
        let mut wins = false;
        for (tried, square) in order.iter().rev().map(|entry| (entry & 127) as u8).enumerate() {
            wins = !self.wins(
                pace,
                open.field.after(&self.board, square).turned(),
                -open.lead,
                ply + 1,
            );
            if pace.is_over() {
                return false;
            }
            if wins {
                for (at, entry) in order.iter().rev().take(tried + 1).enumerate() {
                    let record = &mut self.history[ply % 2][(entry & 127) as usize];
                    *record +=
                        (if at == tried { MOST_HISTORY } else { -MOST_HISTORY } - *record) / 8;
                }
                break;
            }
        }
        self.store(&open, wins);
        wins
    }
}
