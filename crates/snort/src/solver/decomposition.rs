//! Splits a territory into regions, and simplifies it by the values of the small ones, without any
//! search.

use arrayvec::ArrayVec;

use crate::board::Board;
use crate::territory::{Territory, mix};
use crate::values::{ONE, Value, Values};

/// The value of a region is computed if it has at most this many squares.
const MAX_SMALL_REGION: u32 = 8;
const MEMORY: usize = 48 << 20;
/// The slots of a cache of small regions, keyed by their exact squares.
const CACHE_SIZE: usize = 1 << 16;

/// What is known about a small region.
#[derive(Clone, Copy)]
struct RegionInfo {
    key: u64,
    value: Value,
    /// The id of the canonical form of its negative.
    negative: u32,
    temperature: i32,
    /// The stop when the first side starts, and when the second does.
    stops: [i32; 2],
}

/// A territory after its small regions have been valued.
pub struct Decomposition {
    /// The territory without regions whose value is an integer, and without pairs of regions whose
    /// sum is one.
    pub territory: Territory,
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
    values: Values,
    cache: Vec<Option<RegionInfo>>,
}

impl Decomposer {
    pub fn new() -> Decomposer {
        Decomposer { values: Values::new(MEMORY), cache: vec![None; CACHE_SIZE] }
    }

    #[inline(always)]
    fn region_info(&mut self, board: &Board, region: Territory) -> Option<RegionInfo> {
        let key = region.key();
        self.cache[key as usize % CACHE_SIZE]
            .filter(|info| info.key == key)
            .or_else(|| self.compute_info(board, region))
    }

    #[inline(never)]
    fn compute_info(&mut self, board: &Board, region: Territory) -> Option<RegionInfo> {
        let (key, value) = (region.key(), self.values.of_region(board, region, None)?);
        let forms = &mut self.values.forms;
        let (negative, temperature) =
            (forms.negative(value).form(), forms.temperature(value).max(0));
        Some(*self.cache[key as usize % CACHE_SIZE].insert(RegionInfo {
            key,
            value,
            negative,
            temperature,
            stops: forms.stops(value),
        }))
    }

    /// Decomposes a territory that has no saved squares. With `use_symmetry`, large regions also
    /// share a key with their mirror images, which is slower.
    #[inline(always)]
    pub fn decompose(
        &mut self,
        board: &Board,
        territory: Territory,
        use_symmetry: bool,
    ) -> Decomposition {
        let (mut rest, mut large, mut kept, mut spare_moves) = (territory, 0, 0, 0);
        let mut small = ArrayVec::<(RegionInfo, u128), 64>::new();
        while rest.live() != 0 {
            let region = rest.first_region(board);
            let squares = region.live();
            rest = rest.within(!squares);
            let Some(info) = (squares.count_ones() <= MAX_SMALL_REGION)
                .then(|| self.region_info(board, region))
                .flatten()
            else {
                large |= squares;
                continue;
            };
            let cancels = |other: &(RegionInfo, _)| {
                other.0.value.form() == info.negative
                    && (other.0.value.mean + info.value.mean) % ONE == 0
            };
            if info.value.is_number() && info.value.mean % ONE == 0 {
                spare_moves += info.value.mean / ONE;
            } else if let Some(at) = small.iter().position(cancels) {
                spare_moves += (small.swap_remove(at).0.value.mean + info.value.mean) / ONE;
            } else {
                small.push((info, squares));
            }
        }

        let mut key = if use_symmetry && large != 0 {
            territory.within(large).canonical_keys(board)[0]
        } else {
            territory.within(large).key()
        };
        let (mut mean, mut hottest, mut stops, mut best_swing) = (0, 0, [0; 2], 0);
        for &(RegionInfo { value, temperature, stops: [own, other], .. }, squares) in &small {
            key = key.wrapping_add(mix(value.form().into()));
            (kept, mean, hottest) = (kept | squares, mean + value.mean, hottest.max(temperature));
            (stops, best_swing) = ([stops[0] + other, stops[1] + own], best_swing.max(own - other));
        }
        // There are two lower bounds: the mean, and what the first side gets by starting in one
        // region and only replying in the others.
        let stop_bounds =
            (large == 0).then(|| [mean.max(stops[0] + best_swing), (mean + hottest).min(stops[1])]);
        let key = mix(key ^ mean.rem_euclid(ONE) as u64);
        Decomposition {
            territory: territory.within(large | kept),
            spare_moves,
            key,
            mean_floor: mean.div_euclid(ONE),
            stop_bounds,
        }
    }
}
