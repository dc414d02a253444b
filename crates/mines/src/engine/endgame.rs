//! The exact search of a position with few layouts: the square that wins in the most of them.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use ludoteca_core::Seed;
use ludoteca_search::Timer;

use crate::solver::{Knowledge, bits};

/// The most unknown squares in a search.
pub const MOST_SQUARES: usize = 64;
/// The most sets of layouts to remember, in about 50 MB.
const MOST_KEPT: usize = 1_500_000;

/// Squares are examined so many at a time, which the compiler does with vector instructions.
const LANES: usize = 16;
/// What a square shows in one layout: this for a mine, or else one more than its unknown mines around.
const MINE: u8 = 0;
/// The things that a square can show.
const SIGHTS: usize = 10;

/// Hashes a key that is already random.
#[derive(Default)]
struct AsItIs(u64);

impl Hasher for AsItIs {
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

/// What is known of a set of layouts: the most that can be won is `wins` or, if not exact, at most that.
#[derive(Clone, Copy)]
struct Bound {
    wins: u32,
    is_exact: bool,
}

/// The search was past its budget.
pub struct Unfinished;

#[derive(Default)]
pub struct Endgame {
    /// What each square shows: `rows[layout * width + block][lane]`.
    rows: Vec<[u8; LANES]>,
    width: usize,
    /// A random number for each layout. A set is known by their sum.
    keys: Vec<u64>,
    /// The sets being searched, one after another.
    stack: Vec<u32>,
    kept: HashMap<u64, Bound, BuildHasherDefault<AsItIs>>,
    /// The layouts that have been looked at, and the most that may be.
    pub work: u64,
    most_work: u64,
}

/// The layouts from `start` on the stack.
#[derive(Clone, Copy)]
struct Set {
    start: usize,
    len: usize,
    key: u64,
    /// The squares that may still tell them apart.
    telling: u64,
}

impl Endgame {
    /// The best of `squares`, and in how many of `layouts` it wins. Each of those has a bit a square.
    pub fn solve(
        &mut self,
        known: &Knowledge,
        squares: &[usize],
        layouts: &[u64],
        (most_work, timer): (u64, &Timer),
    ) -> Result<(usize, u32), Unfinished> {
        let around = |&square: &usize| {
            let neighbours = known.field.around(square);
            let own = squares.iter().enumerate().filter(|(_, other)| neighbours.contains(other));
            own.map(|(bit, _)| 1 << bit).sum()
        };
        // A mine adds one to each neighbour, so a row is the sum of a row for each of its mines.
        let adds = squares.iter().map(around).map(|mask: u64| {
            let mut row = [0; MOST_SQUARES];
            bits(mask).for_each(|bit| row[bit] = 1);
            row
        });
        let adds: Vec<[u8; MOST_SQUARES]> = adds.collect();
        self.width = squares.len().div_ceil(LANES);
        self.rows.clear();
        for &layout in layouts {
            let mut row = [1; MOST_SQUARES];
            for bit in bits(layout) {
                row = std::array::from_fn(|at| row[at] + adds[bit][at]);
            }
            bits(layout).for_each(|bit| row[bit] = MINE);
            self.rows.extend_from_slice(&row.as_chunks().0[..self.width]);
        }
        if self.keys.len() < layouts.len() {
            let mut rng = Seed(0).rng();
            self.keys = layouts.iter().map(|_| rng.seed().0).collect();
        }
        self.kept = HashMap::default();
        self.stack.clear();
        self.stack.extend(0..layouts.len() as u32);
        (self.work, self.most_work) = (0, most_work);
        let all = Set { start: 0, len: layouts.len(), key: 0, telling: !0 >> (64 - squares.len()) };
        let (wins, best) = self.search(all, 0, timer)?;
        // If no square tells anything, only one layout can be won: any that is safe in the first will do.
        Ok((squares[best.unwrap_or(layouts[0].trailing_ones() as usize)], wins))
    }

    /// The most layouts of `set` that can be won, if that is over `floor`; otherwise a bound on it that
    /// is at most `floor`.
    #[inline]
    fn wins(&mut self, set: Set, floor: u32, timer: &Timer) -> Result<u32, Unfinished> {
        if set.len == 1 || set.len as u32 <= floor {
            return Ok(set.len as u32);
        }
        if set.len == 2 {
            let [first, second] = [0, 1].map(|at| self.row(self.stack[set.start + at]));
            let tells = |(a, b): (&[u8; LANES], &[u8; LANES])| {
                (0..LANES)
                    .fold(false, |any, at| any | (a[at] != b[at]) & (a[at].min(b[at]) != MINE))
            };
            return Ok(1 + u32::from(first.iter().zip(second).any(tells)));
        }
        if let Some(bound) = self.kept.get(&set.key).filter(|it| it.is_exact || it.wins <= floor) {
            return Ok(bound.wins);
        }
        let (wins, _) = self.search(set, floor, timer)?;
        if self.kept.len() < MOST_KEPT {
            self.kept.insert(set.key, Bound { wins, is_exact: wins > floor });
        }
        Ok(wins)
    }

    #[inline]
    fn row(&self, layout: u32) -> &[[u8; LANES]] {
        &self.rows[layout as usize * self.width..][..self.width]
    }

    /// The squares that can show more than one number, and the layouts in which each square is a mine.
    #[inline]
    fn survey(&self, set: Set) -> (u64, [u32; MOST_SQUARES]) {
        let (mut telling, mut mines) = (0, [0; MOST_SQUARES]);
        for block in (0..self.width).filter(|block| (set.telling >> (LANES * block)) as u16 != 0) {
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
            let tells = |lane: usize| u64::from(high[lane].saturating_sub(low[lane]) > 1) << lane;
            telling |= (0..LANES).map(tells).sum::<u64>() << (LANES * block);
        }
        (telling & set.telling, mines)
    }

    /// Like `wins`, with the square to open.
    fn search(
        &mut self,
        set: Set,
        floor: u32,
        timer: &Timer,
    ) -> Result<(u32, Option<usize>), Unfinished> {
        self.charge(set.len, timer)?;
        let (telling, mines) = self.survey(set);
        let (mut best, mut bound, mut untried) = ((1, None), 1, telling);
        while let Some(square) = bits(untried).min_by_key(|&square| mines[square]) {
            untried ^= 1 << square;
            let (floor, safe) = (floor.max(best.0), set.len as u32 - mines[square]);
            let rest = Set { telling: telling ^ 1 << square, ..set };
            let wins = if safe > floor { self.open(rest, square, floor, timer)? } else { safe };
            bound = bound.max(wins);
            if wins > floor {
                best = (wins, Some(square));
            }
            // To open a square that is certainly safe never does harm.
            if safe <= floor || mines[square] == 0 {
                break;
            }
        }
        Ok((bound, best.1))
    }

    /// Like `wins`, for opening `square`.
    fn open(
        &mut self,
        set: Set,
        square: usize,
        floor: u32,
        timer: &Timer,
    ) -> Result<u32, Unfinished> {
        self.charge(set.len, timer)?;
        let top = self.stack.len();
        self.stack.resize(top + set.len, 0);
        let (below, sorted) = self.stack.split_at_mut(top);
        let (layouts, column) =
            (&below[set.start..][..set.len], &self.rows.as_flattened()[square..]);
        let sight = |layout: u32| usize::from(column[layout as usize * self.width * LANES]);
        let (mut counts, mut keys) = ([0; SIGHTS], [0u64; SIGHTS]);
        for &layout in layouts {
            counts[sight(layout)] += 1;
            keys[sight(layout)] = keys[sight(layout)].wrapping_add(self.keys[layout as usize]);
        }
        let mut ends = [0; SIGHTS];
        (1..SIGHTS).for_each(|sight| ends[sight] = ends[sight - 1] + counts[sight - 1]);
        for &layout in layouts {
            sorted[ends[sight(layout)]] = layout;
            ends[sight(layout)] += 1;
        }
        // Every layout counts as won until it is shown to be lost.
        let mut wins = (set.len - counts[usize::from(MINE)]) as u32;
        for sight in (1..SIGHTS).filter(|&sight| counts[sight] > 1) {
            let len = counts[sight];
            let part = Set { start: top + ends[sight] - len, len, key: keys[sight], ..set };
            wins -= len as u32;
            wins += self.wins(part, floor.saturating_sub(wins), timer)?;
            if wins <= floor {
                break;
            }
        }
        self.stack.truncate(top);
        Ok(wins)
    }

    #[inline]
    fn charge(&mut self, layouts: usize, timer: &Timer) -> Result<(), Unfinished> {
        let before = self.work;
        self.work += layouts as u64;
        let is_late = before >> 14 != self.work >> 14 && timer.is_up();
        if is_late || self.work > self.most_work { Err(Unfinished) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Budget, Limits, Size};

    use super::*;
    use crate::field::Field;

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
        let (field, mut rng) = (Field { size: Size::new(4, 3) }, Seed(1).rng());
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
