//! A small network that is kept up move by move.
//!
//! Each line's key has a row of numbers for each side. A vacant point's units are the rows of its four
//! lines, added and clipped. The units of all points are added into a pool, which a move changes only
//! along its own lines. A hidden layer turns the pool into a value, and into a taste, by which a point's
//! units give its appeal. A line without stones has a row of zeros, so the size of the board is no input.

use ludoteca_core::Message;
use ludoteca_search::Weights;

use super::board::Cell;
use super::judge::{NAT, SIGNS};
use super::shapes::{KEYS, PLANE, exchanged};

/// A point's units for one side.
pub const CHANNELS: usize = 16;
/// Its units for both.
pub const WIDTH: usize = 2 * CHANNELS;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;
/// The most that a unit can be.
pub const CEILING: f32 = 2.0;
/// What a unit counts for in the pool.
pub const POOLING: f32 = 0.125;
/// A unit of 1 as a whole number. A move changes at most 41 points, whose units must fit sixteen bits.
const ONE: f32 = 256.0;
/// The largest number of a row, so that four of them fit too; and of a taste.
const LARGEST: f32 = 8_000.0;

/// Black's numbers, and then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Units([i16; WIDTH]);

impl Units {
    pub const ZERO: Units = Units([0; WIDTH]);

    #[inline(always)]
    fn with(mut self, other: &Units, join: impl Fn(i16, i16) -> i16) -> Units {
        for unit in 0..WIDTH {
            self.0[unit] = join(self.0[unit], other.0[unit]);
        }
        self
    }

    #[inline(always)]
    fn clipped(self) -> Units {
        self.with(&self, |unit, _| unit.clamp(0, (CEILING * ONE) as i16))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pool([i32; WIDTH]);

impl Pool {
    #[inline(always)]
    pub fn add(&mut self, change: &Units) {
        for unit in 0..WIDTH {
            self.0[unit] += i32::from(change.0[unit]);
        }
    }
}

pub struct Network {
    lines: Box<[Units; PLANE as usize]>,
    /// By the side to move, what each unit of the pool adds to the hidden layer.
    pooled: [[[f32; HIDDEN]; WIDTH]; 2],
    /// What each sign of the situation adds, and then the biases.
    signs: [[f32; HIDDEN]; SIGNS + 1],
    value: [f32; HIDDEN],
    /// By the side to move, what each hidden unit adds to the taste, and then the biases.
    tastes: [[[f32; WIDTH]; HIDDEN + 1]; 2],
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    for at in 0..N {
        sums[at] += factor * row[at];
    }
}

impl Network {
    /// In `weights` the units of the side to move come first, and a line is as Black sees it.
    pub fn new(weights: &Weights) -> Result<Network, Message> {
        use std::array::from_fn;
        let rows = weights.rows::<CHANNELS>("lines", KEYS)?;
        let hidden = weights.rows::<HIDDEN>("hidden", WIDTH + SIGNS + 1)?;
        let tastes = weights.rows::<WIDTH>("tastes", HIDDEN + 1)?;
        let mut lines = vec![Units::ZERO; PLANE as usize];
        for (key, units) in lines[..KEYS].iter_mut().enumerate() {
            for (unit, weight) in
                units.0.iter_mut().zip(rows[key].iter().chain(&rows[exchanged(key)]))
            {
                *unit = (weight * ONE).round().clamp(-LARGEST, LARGEST) as i16;
            }
        }
        let own = |unit: usize, side: usize| (unit + side * CHANNELS) % WIDTH;
        Ok(Network {
            lines: lines.try_into().ok().expect("a row for each key"),
            pooled: from_fn(|side| {
                from_fn(|unit| hidden[own(unit, side)].map(|it| it * POOLING / ONE))
            }),
            signs: from_fn(|sign| hidden[WIDTH + sign]),
            value: weights.rows::<HIDDEN>("value", 1)?[0],
            tastes: from_fn(|side| {
                from_fn(|row| from_fn(|unit| tastes[row][own(unit, side)] * NAT))
            }),
        })
    }

    #[inline(always)]
    fn line(&self, key: u32) -> &Units {
        &self.lines[(key % PLANE) as usize]
    }

    #[inline(always)]
    fn sum(&self, cell: &Cell) -> Units {
        let [a, b, c, d] = cell.keys;
        let sum = self.line(a).with(self.line(b), i16::wrapping_add);
        sum.with(self.line(c), i16::wrapping_add).with(self.line(d), i16::wrapping_add)
    }

    #[inline(always)]
    pub fn without(&self, cell: &Cell) -> Units {
        Units::ZERO.with(&self.sum(cell).clipped(), i16::wrapping_sub)
    }

    #[inline(always)]
    pub fn note(&self, change: &mut Units, old: &Cell, new: &Cell, way: usize) {
        let before = self.sum(old);
        let after = before.with(self.line(old.keys[way]), i16::wrapping_sub);
        let after = after.with(self.line(new.keys[way]), i16::wrapping_add);
        let rise = after.clipped().with(&before.clipped(), i16::wrapping_sub);
        *change = change.with(&rise, i16::wrapping_add);
    }

    #[inline(always)]
    fn hidden(&self, pool: &Pool, side: usize, mut situation: usize) -> [f32; HIDDEN] {
        let mut hidden = self.signs[SIGNS];
        for (row, &unit) in self.pooled[side].iter().zip(&pool.0) {
            add_scaled(&mut hidden, row, unit as f32);
        }
        while situation != 0 {
            add_scaled(&mut hidden, &self.signs[situation.trailing_zeros() as usize], 1.0);
            situation &= situation - 1;
        }
        for unit in &mut hidden {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        hidden
    }

    /// What it adds to the logit of winning, for the `side` to move.
    #[inline(always)]
    pub fn value(&self, pool: &Pool, side: usize, situation: usize) -> f32 {
        let (hidden, mut sums) = (self.hidden(pool, side, situation), [0.0; 8]);
        for unit in 0..HIDDEN {
            sums[unit % 8] += hidden[unit] * self.value[unit];
        }
        sums.iter().sum()
    }

    #[inline(always)]
    pub fn taste(&self, pool: &Pool, side: usize, situation: usize) -> [i16; WIDTH] {
        let mut taste = self.tastes[side][HIDDEN];
        for (row, unit) in self.tastes[side].iter().zip(self.hidden(pool, side, situation)) {
            add_scaled(&mut taste, row, unit);
        }
        // Adding one and a half times 2^23 leaves the nearest whole number in a float's low bits.
        let mut whole = [0; WIDTH];
        for unit in 0..WIDTH {
            whole[unit] = (taste[unit].clamp(-LARGEST, LARGEST) + 12_582_912.0).to_bits() as i16;
        }
        whole
    }

    #[inline(always)]
    pub fn appeal(&self, taste: &[i16; WIDTH], cell: &Cell) -> i32 {
        let (units, mut sum) = (self.sum(cell).clipped(), 0);
        for (&unit, &taste) in units.0.iter().zip(taste) {
            sum += i32::from(unit) * i32::from(taste);
        }
        sum / ONE as i32
    }
}
