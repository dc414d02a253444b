//! An exact search of a position with few layouts. It finds the square that wins in the most of
//! them.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use ludoteca_core::Seed;
use ludoteca_search::Timer;

use crate::solver::{Knowledge, bits};

/// The most unknown squares in a search.
pub const MAX_SQUARES: usize = 64;
/// The most sets of layouts to cache, which take about 50 MB.
const MAX_CACHED: usize = 1_500_000;

/// Squares are processed this many at a time, so that the compiler can use SIMD.
const LANES: usize = 16;
/// The outcome of opening a mine. The outcome of a safe square is 1 plus the number of unknown
/// mines around it.
const MINE: u8 = 0;
/// The number of outcomes that opening a square can have.
const OUTCOMES: usize = 10;

/// Passes through a key that is already a hash.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are numbers")
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// The most layouts of a set that can be won. If it is not exact, `wins` is an upper bound.
#[derive(Clone, Copy)]
struct CacheEntry {
    wins: u32,
    is_exact: bool,
}

/// The search ran out of work or time.
pub struct OverBudget;

#[derive(Default)]
pub struct Endgame {
    /// The outcome of each square in each layout, at `rows[layout * width + block][lane]`.
    rows: Vec<[u8; LANES]>,
    width: usize,
    /// A random key for each layout. The key of a set is the sum of those of its layouts.
    keys: Vec<u64>,
    /// The layouts of the sets being searched, one set after another.
    stack: Vec<u32>,
    cache: HashMap<u64, CacheEntry, BuildHasherDefault<IdentityHasher>>,
    /// The number of layouts examined so far.
    pub work: u64,
    max_work: u64,
}

/// The `len` layouts from `start` on the stack.
#[derive(Clone, Copy)]
struct LayoutSet {
    start: usize,
    len: usize,
    key: u64,
    /// The squares whose numbers may still tell these layouts apart.
    informative: u64,
}

impl Endgame {
    /// The best of `squares` to open, and in how many of `layouts` it wins. A layout has a bit for
    /// each of `squares`.
    pub fn solve(
        &mut self,
        known: &Knowledge,
        squares: &[usize],
        layouts: &[u64],
        (max_work, timer): (u64, &Timer),
    ) -> Result<(usize, u32), OverBudget> {
        let around = |&square: &usize| {
            let neighbours = known.field.around(square);
            let own = squares.iter().enumerate().filter(|(_, other)| neighbours.contains(other));
            own.map(|(bit, _)| 1 << bit).sum()
        };
        // A mine adds one to each neighbour, so a layout's row is the sum of one row for each mine.
        let increments = squares.iter().map(around).map(|mask: u64| {
            let mut row = [0; MAX_SQUARES];
            bits(mask).for_each(|bit| row[bit] = 1);
            row
        });
        let increments: Vec<[u8; MAX_SQUARES]> = increments.collect();
        self.width = squares.len().div_ceil(LANES);
        self.rows.clear();
        for &layout in layouts {
            let mut row = [1; MAX_SQUARES];
            for bit in bits(layout) {
                row = std::array::from_fn(|at| row[at] + increments[bit][at]);
            }
            bits(layout).for_each(|bit| row[bit] = MINE);
            self.rows.extend_from_slice(&row.as_chunks().0[..self.width]);
        }
        if self.keys.len() < layouts.len() {
            let mut rng = Seed(0).rng();
            self.keys = layouts.iter().map(|_| rng.seed().0).collect();
        }
        self.cache = HashMap::default();
        self.stack.clear();
        self.stack.extend(0..layouts.len() as u32);
        (self.work, self.max_work) = (0, max_work);
        let all = LayoutSet {
            start: 0,
            len: layouts.len(),
            key: 0,
            informative: !0 >> (64 - squares.len()),
        };
        let (wins, best) = self.search(all, 0, timer)?;
        // If no square is informative, only one layout can be won, so open any square that is safe
        // in the first.
        Ok((squares[best.unwrap_or(layouts[0].trailing_ones() as usize)], wins))
    }

    /// The most layouts of `set` that can be won, if that is above `alpha`. Otherwise, an upper
    /// bound that is at most `alpha`.
    #[inline]
    fn wins(&mut self, set: LayoutSet, alpha: u32, timer: &Timer) -> Result<u32, OverBudget> {
        if set.len == 1 || set.len as u32 <= alpha {
            return Ok(set.len as u32);
        }
        if set.len == 2 {
            let [first, second] = [0, 1].map(|at| self.row(self.stack[set.start + at]));
            let is_informative = |(a, b): (&[u8; LANES], &[u8; LANES])| {
                (0..LANES)
                    .fold(false, |any, at| any | (a[at] != b[at]) & (a[at].min(b[at]) != MINE))
            };
            return Ok(1 + u32::from(first.iter().zip(second).any(is_informative)));
        }
        if let Some(bound) = self.cache.get(&set.key).filter(|it| it.is_exact || it.wins <= alpha) {
            return Ok(bound.wins);
        }
        let (wins, _) = self.search(set, alpha, timer)?;
        if self.cache.len() < MAX_CACHED {
            self.cache.insert(set.key, CacheEntry { wins, is_exact: wins > alpha });
        }
        Ok(wins)
    }

    #[inline]
    fn row(&self, layout: u32) -> &[[u8; LANES]] {
        &self.rows[layout as usize * self.width..][..self.width]
    }

    /// The squares that can show more than one number, and for each square the number of layouts in
    /// which it is a mine.
    #[inline]
    fn scan(&self, set: LayoutSet) -> (u64, [u32; MAX_SQUARES]) {
        let (mut informative, mut mines) = (0, [0; MAX_SQUARES]);
        for block in
            (0..self.width).filter(|block| (set.informative >> (LANES * block)) as u16 != 0)
        {
            let (mut high, mut low) = ([0; LANES], [u8::MAX; LANES]);
            for batch in self.stack[set.start..][..set.len].chunks(u8::MAX.into()) {
                let mut counts = [0u8; LANES];
                for &layout in batch {
                    let row = self.rows[layout as usize * self.width + block];
                    for lane in 0..LANES {
                        high[lane] = high[lane].max(row[lane]);
                        low[lane] = low[lane].min(row[lane].wrapping_sub(1));
                        counts[lane] += u8::from(row[lane] == MINE);
                    }
                }
                (0..LANES).for_each(|lane| mines[LANES * block + lane] += u32::from(counts[lane]));
            }
            let is_informative =
                |lane: usize| u64::from(high[lane].saturating_sub(low[lane]) > 1) << lane;
            informative |= (0..LANES).map(is_informative).sum::<u64>() << (LANES * block);
        }
        (informative & set.informative, mines)
    }

    /// Like `wins`, but also returns the square to open.
    fn search(
        &mut self,
        set: LayoutSet,
        alpha: u32,
        timer: &Timer,
    ) -> Result<(u32, Option<usize>), OverBudget> {
        self.count_work(set.len, timer)?;
        let (informative, mines) = self.scan(set);
        let (mut best, mut bound, mut untried) = ((1, None), 1, informative);
        while let Some(square) = bits(untried).min_by_key(|&square| mines[square]) {
            untried ^= 1 << square;
            let (alpha, safe) = (alpha.max(best.0), set.len as u32 - mines[square]);
            let rest = LayoutSet { informative: informative ^ 1 << square, ..set };
            let wins = if safe > alpha { self.open(rest, square, alpha, timer)? } else { safe };
            bound = bound.max(wins);
            if wins > alpha {
                best = (wins, Some(square));
            }
            // Opening a square that is certainly safe is never worse than another move.
            if safe <= alpha || mines[square] == 0 {
                break;
            }
        }
        Ok((bound, best.1))
    }

    /// Like `wins`, when `square` is opened first.
    fn open(
        &mut self,
        set: LayoutSet,
        square: usize,
        alpha: u32,
        timer: &Timer,
    ) -> Result<u32, OverBudget> {
        self.count_work(set.len, timer)?;
        let top = self.stack.len();
        self.stack.resize(top + set.len, 0);
        let (below, sorted) = self.stack.split_at_mut(top);
        let (layouts, column) =
            (&below[set.start..][..set.len], &self.rows.as_flattened()[square..]);
        let outcome = |layout: u32| usize::from(column[layout as usize * self.width * LANES]);
        let (mut counts, mut keys) = ([0; OUTCOMES], [0u64; OUTCOMES]);
        for &layout in layouts {
            counts[outcome(layout)] += 1;
            keys[outcome(layout)] = keys[outcome(layout)].wrapping_add(self.keys[layout as usize]);
        }
        let mut ends = [0; OUTCOMES];
        (1..OUTCOMES).for_each(|outcome| ends[outcome] = ends[outcome - 1] + counts[outcome - 1]);
        for &layout in layouts {
            sorted[ends[outcome(layout)]] = layout;
            ends[outcome(layout)] += 1;
        }
        // Start by counting every layout without a mine here as won, and subtract those that are
        // lost.
        let mut wins = (set.len - counts[usize::from(MINE)]) as u32;
        for outcome in (1..OUTCOMES).filter(|&outcome| counts[outcome] > 1) {
            let len = counts[outcome];
            let subset =
                LayoutSet { start: top + ends[outcome] - len, len, key: keys[outcome], ..set };
            wins -= len as u32;
            wins += self.wins(subset, alpha.saturating_sub(wins), timer)?;
            if wins <= alpha {
                break;
            }
        }
        self.stack.truncate(top);
        Ok(wins)
    }

    #[inline]
    fn count_work(&mut self, layouts: usize, timer: &Timer) -> Result<(), OverBudget> {
        let before = self.work;
        self.work += layouts as u64;
        let is_out_of_time = before >> 14 != self.work >> 14 && timer.is_up();
        if is_out_of_time || self.work > self.max_work { Err(OverBudget) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Budget, Limits, Size};

    use super::*;
    use crate::field::Minefield;

    /// The most layouts that can be won, by trying every square that is not yet open.
    fn plain(around: &[u64], layouts: &[u64], open: u64) -> u32 {
        let wins = (0..around.len()).filter(|square| open >> square & 1 == 0);
        if layouts.len() < 2 {
            return layouts.len() as u32;
        }
        wins.map(|square| opening(around, layouts, open, square)).max().unwrap_or(0)
    }

    fn opening(around: &[u64], layouts: &[u64], open: u64, square: usize) -> u32 {
        let showing = |number| {
            let shows = |laid: &&u64| {
                *laid >> square & 1 == 0 && (*laid & around[square]).count_ones() == number
            };
            plain(
                around,
                &Vec::from_iter(layouts.iter().filter(shows).copied()),
                open | 1 << square,
            )
        };
        (0..9).map(showing).sum()
    }

    #[test]
    fn the_search_wins_as_often_as_trying_everything() {
        let (field, mut rng) = (Minefield { size: Size::new(4, 3) }, Seed(1).rng());
        let (known, timer) =
            (Knowledge::new(field, 0), Timer::start(Limits::default(), &Budget::default()));
        for _ in 0..200 {
            let mut squares: Vec<usize> = field.indices().collect();
            rng.shuffle(&mut squares);
            squares.truncate(7);
            let mines = 2 + rng.below(2) as u32;
            let layouts = (0..128u64).filter(|laid| laid.count_ones() == mines);
            let layouts: Vec<u64> = layouts
                .enumerate()
                .filter(|&(at, _)| at == 0 || rng.below(3) > 0)
                .map(|it| it.1)
                .collect();
            let mask = |&at: &usize| {
                (0..7)
                    .filter(|&bit| field.around(at).contains(&squares[bit]))
                    .map(|bit| 1 << bit)
                    .sum()
            };
            let around: Vec<u64> = squares.iter().map(mask).collect();
            let (best, wins) = Endgame::default()
                .solve(&known, &squares, &layouts, (u64::MAX, &timer))
                .ok()
                .unwrap();
            assert_eq!(wins, plain(&around, &layouts, 0));
            assert_eq!(
                wins,
                opening(&around, &layouts, 0, squares.iter().position(|&at| at == best).unwrap())
            );
        }
    }
}
