//! Splits a territory into regions, and simplifies it by the values of the small ones, without any
//! search.

use arrayvec::ArrayVec;

use crate::bitboard::Bitboard;
use crate::board::Board;
use crate::territory::{Territory, mix};
use crate::values::{ONE, Values};

/// The slots of a cache of small regions, keyed by their exact squares.
const CACHE_SIZE: usize = 1 << 16;

/// What is known about a small region.
#[derive(Clone, Copy, Default)]
struct RegionInfo {
    key: u64,
    fingerprint: u64,
    /// The id of its canonical form, which for a number is 0, and that of its negative.
    forms: [u32; 2],
    mean: i32,
    temperature: i32,
    /// The stop when the first side starts, and when the second does.
    stops: [i32; 2],
}

/// A territory after its small regions have been valued.
pub struct Decomposition<B> {
    /// The territory without regions whose value is an integer, and without pairs of regions whose
    /// sum is one.
    pub territory: Territory<B>,
    /// The value of the removed regions for the first side, in moves.
    pub spare_moves: i32,
    /// A key for `territory` minus `mean_floor` moves. Territories whose regions have equal values
    /// share it.
    pub key: u64,
    /// The sum of the means of the remaining small regions, rounded down to whole moves.
    pub mean_floor: i32,
    /// If all regions are small: a lower and an upper bound on the stop when the first side starts.
    pub stop_bounds: Option<[i32; 2]>,
}

pub struct Decomposer {
    board: Board,
    /// The value of a region is computed if it has at most this many squares.
    pub max_small_region: i32,
    /// The most bytes for those values.
    memory: usize,
    values: Values,
    cache: Vec<RegionInfo>,
}

impl Decomposer {
    pub fn new(board: &Board, max_small_region: i32, memory: usize) -> Decomposer {
        let (values, cache) = (Values::new(memory), vec![RegionInfo::default(); CACHE_SIZE]);
        Decomposer { board: board.clone(), max_small_region, memory, values, cache }
    }

    #[inline(always)]
    fn region_info<B: Bitboard>(
        &mut self,
        board: &Board<B>,
        region: Territory<B>,
    ) -> Option<RegionInfo> {
        // Moved down to the first row, a region shares its slot with those above it.
        let first = region.live().first();
        let below = first - board.coordinates(first)[0];
        let key = Territory([region.0[0] >> below, region.0[1] >> below]).key(board);
        let info = self.cache[key as usize % CACHE_SIZE];
        if info.key == key { Some(info) } else { self.compute_info(key, region.widened()) }
    }

    #[inline(never)]
    fn compute_info(&mut self, key: u64, region: Territory) -> Option<RegionInfo> {
        let value = self.values.of_region(&self.board, region, None)?;
        let forms = &mut self.values.forms;
        let info = RegionInfo {
            key,
            fingerprint: forms.fingerprint(value),
            forms: [value.form(), forms.negative(value).form()],
            mean: value.mean,
            temperature: forms.temperature(value).max(0),
            stops: forms.stops(value),
        };
        self.cache[key as usize % CACHE_SIZE] = info;
        Some(info)
    }

    #[cold]
    fn forget_values(&mut self) {
        self.values = Values::new(self.memory);
        self.cache.fill(RegionInfo::default());
    }

    /// Decomposes a territory that has no saved squares. With `use_symmetry`, large regions also
    /// share a key with their mirror images, which is slower.
    #[inline(always)]
    pub fn decompose<B: Bitboard>(
        &mut self,
        board: &Board<B>,
        territory: Territory<B>,
        use_symmetry: bool,
    ) -> Decomposition<B> {
        if self.values.forms.is_full() {
            self.forget_values();
        }
        let (mut rest, mut large, mut kept, mut spare_moves) = (territory, B::EMPTY, B::EMPTY, 0);
        let mut small = ArrayVec::<(RegionInfo, B), 64>::new();
        while !rest.live().is_empty() {
            let region = rest.first_region(board);
            let squares = region.live();
            rest = rest.within(!squares);
            let is_small = squares.count() <= self.max_small_region;
            let Some(info) = (if is_small { self.region_info(board, region) } else { None }) else {
                large = large | squares;
                continue;
            };
            let cancels = |(other, _): &(RegionInfo, _)| {
                other.forms[0] == info.forms[1] && (other.mean + info.mean) % ONE == 0
            };
            if info.forms[0] == 0 && info.mean % ONE == 0 {
                spare_moves += info.mean / ONE;
            } else if let Some(at) = small.iter().position(cancels) {
                spare_moves += (small.swap_remove(at).0.mean + info.mean) / ONE;
            } else {
                small.push((info, squares));
            }
        }

        let mut key = if use_symmetry && !large.is_empty() {
            territory.within(large).widened().canonical_keys(&self.board)[0]
        } else {
            territory.within(large).key(board)
        };
        let (mut mean, mut hottest, mut stops, mut best_swing) = (0, 0, [0; 2], 0);
        for &(info @ RegionInfo { stops: [own, other], .. }, squares) in &small {
            key = key.wrapping_add(mix(info.fingerprint ^ board.key_seed));
            (kept, mean, hottest) =
                (kept | squares, mean + info.mean, hottest.max(info.temperature));
            (stops, best_swing) = ([stops[0] + other, stops[1] + own], best_swing.max(own - other));
        }
        // There are two lower bounds: the mean, and what the first side gets by starting in one
        // region and only replying in the others.
        let stop_bounds = [mean.max(stops[0] + best_swing), (mean + hottest).min(stops[1])];
        Decomposition {
            territory: territory.within(large | kept),
            spare_moves,
            key: mix(key ^ mean.rem_euclid(ONE) as u64),
            mean_floor: mean.div_euclid(ONE),
            stop_bounds: large.is_empty().then_some(stop_bounds),
        }
    }
}
