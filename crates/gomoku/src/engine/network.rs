//! An incrementally updated network, in the manner of NNUE.
//!
//! Each line key has an embedding for each side. A vacant point's activations are the sum of the
//! embeddings of its four lines, clipped. The activations of all points are summed into a pool, and
//! a move changes only those on its own lines. A hidden layer maps the pool to a value and to
//! policy weights. A point's policy logit is the dot product of its activations with those weights.
//!
//! A line without stones has a zero embedding, so the size of the board does not affect the result.

use ludoteca_core::Message;
use ludoteca_search::Weights;

use super::board::PointInfo;
use super::evaluator::{POLICY_SCALE, THREAT_FLAGS};
use super::shapes::{KEYS, PAGE, swap_colours};

/// The number of a point's activations for one side.
pub const CHANNELS: usize = 16;
/// The number of its activations for both sides.
pub const WIDTH: usize = 2 * CHANNELS;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;
/// Activations are clipped to the range from 0 to this.
pub const MAX_ACTIVATION: f32 = 2.0;
/// The factor on each activation in the pool.
pub const POOL_SCALE: f32 = 0.125;
/// The quantized value of an activation of 1. A move changes at most 41 points, and the sum of
/// their changes must fit in an `i16`.
const ACTIVATION_SCALE: f32 = 256.0;
/// The limit on a quantized embedding, so that the sum of four fits in an `i16`. Policy weights
/// have the same limit.
const MAX_QUANTIZED: f32 = 8_000.0;

/// A value for each of Black's channels, and then for each of White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Channels([i16; WIDTH]);

impl Channels {
    pub const ZERO: Channels = Channels([0; WIDTH]);

    #[inline(always)]
    fn zip_with(mut self, other: &Channels, op: impl Fn(i16, i16) -> i16) -> Channels {
        for unit in 0..WIDTH {
            self.0[unit] = op(self.0[unit], other.0[unit]);
        }
        self
    }

    #[inline(always)]
    fn clipped(self) -> Channels {
        self.zip_with(&self, |unit, _| unit.clamp(0, (MAX_ACTIVATION * ACTIVATION_SCALE) as i16))
    }
}

/// The activations summed over all vacant points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pool([i32; WIDTH]);

impl Pool {
    #[inline(always)]
    pub fn add(&mut self, delta: &Channels) {
        for unit in 0..WIDTH {
            self.0[unit] += i32::from(delta.0[unit]);
        }
    }
}

pub struct Network {
    lines: Box<[Channels; PAGE as usize]>,
    /// For each side to move, the weights from the pool to the hidden layer.
    pooled: [[[f32; HIDDEN]; WIDTH]; 2],
    /// The weights from each threat flag to the hidden layer, and then the biases.
    threat_rows: [[f32; HIDDEN]; THREAT_FLAGS + 1],
    value: [f32; HIDDEN],
    /// For each side to move, the weights from the hidden layer to the policy weights, and then the
    /// biases.
    policy_head: [[[f32; WIDTH]; HIDDEN + 1]; 2],
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    for at in 0..N {
        sums[at] += factor * row[at];
    }
}

impl Network {
    /// In `weights`, the channels of the side to move come first, line keys are from Black's point
    /// of view, and the policy head is named `tastes`.
    pub fn new(weights: &Weights) -> Result<Network, Message> {
        use std::array::from_fn;
        let rows = weights.rows::<CHANNELS>("lines", KEYS)?;
        let hidden = weights.rows::<HIDDEN>("hidden", WIDTH + THREAT_FLAGS + 1)?;
        let policy_head = weights.rows::<WIDTH>("tastes", HIDDEN + 1)?;
        let mut lines = vec![Channels::ZERO; PAGE as usize];
        for (key, units) in lines[..KEYS].iter_mut().enumerate() {
            for (unit, weight) in
                units.0.iter_mut().zip(rows[key].iter().chain(&rows[swap_colours(key)]))
            {
                *unit =
                    (weight * ACTIVATION_SCALE).round().clamp(-MAX_QUANTIZED, MAX_QUANTIZED) as i16;
            }
        }
        let own = |unit: usize, side: usize| (unit + side * CHANNELS) % WIDTH;
        Ok(Network {
            lines: lines.try_into().ok().expect("a row for each key"),
            pooled: from_fn(|side| {
                from_fn(|unit| hidden[own(unit, side)].map(|it| it * POOL_SCALE / ACTIVATION_SCALE))
            }),
            threat_rows: from_fn(|flag| hidden[WIDTH + flag]),
            value: weights.rows::<HIDDEN>("value", 1)?[0],
            policy_head: from_fn(|side| {
                from_fn(|row| from_fn(|unit| policy_head[row][own(unit, side)] * POLICY_SCALE))
            }),
        })
    }

    #[inline(always)]
    fn line(&self, key: u32) -> &Channels {
        &self.lines[(key % PAGE) as usize]
    }

    #[inline(always)]
    fn sum(&self, info: &PointInfo) -> Channels {
        let [a, b, c, d] = info.keys;
        let sum = self.line(a).zip_with(self.line(b), i16::wrapping_add);
        sum.zip_with(self.line(c), i16::wrapping_add).zip_with(self.line(d), i16::wrapping_add)
    }

    #[inline(always)]
    pub fn delta_of_removing(&self, info: &PointInfo) -> Channels {
        Channels::ZERO.zip_with(&self.sum(info).clipped(), i16::wrapping_sub)
    }

    #[inline(always)]
    pub fn add_delta(
        &self,
        delta: &mut Channels,
        old: &PointInfo,
        new: &PointInfo,
        direction: usize,
    ) {
        let before = self.sum(old);
        let after = before.zip_with(self.line(old.keys[direction]), i16::wrapping_sub);
        let after = after.zip_with(self.line(new.keys[direction]), i16::wrapping_add);
        let difference = after.clipped().zip_with(&before.clipped(), i16::wrapping_sub);
        *delta = delta.zip_with(&difference, i16::wrapping_add);
    }

    #[inline(always)]
    fn hidden(&self, pool: &Pool, side: usize, mut threat_flags: usize) -> [f32; HIDDEN] {
        let mut hidden = self.threat_rows[THREAT_FLAGS];
        for (row, &unit) in self.pooled[side].iter().zip(&pool.0) {
            add_scaled(&mut hidden, row, unit as f32);
        }
        while threat_flags != 0 {
            add_scaled(&mut hidden, &self.threat_rows[threat_flags.trailing_zeros() as usize], 1.0);
            threat_flags &= threat_flags - 1;
        }
        for unit in &mut hidden {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        hidden
    }

    /// The network's term in the logit of winning, with `side` to move.
    #[inline(always)]
    pub fn value(&self, pool: &Pool, side: usize, threat_flags: usize) -> f32 {
        let (hidden, mut sums) = (self.hidden(pool, side, threat_flags), [0.0; 8]);
        for unit in 0..HIDDEN {
            sums[unit % 8] += hidden[unit] * self.value[unit];
        }
        sums.iter().sum()
    }

    #[inline(always)]
    pub fn policy_weights(&self, pool: &Pool, side: usize, threat_flags: usize) -> [i16; WIDTH] {
        let mut policy_weights = self.policy_head[side][HIDDEN];
        for (row, unit) in self.policy_head[side].iter().zip(self.hidden(pool, side, threat_flags))
        {
            add_scaled(&mut policy_weights, row, unit);
        }
        // Adding 1.5 * 2^23 rounds a float to an integer, and leaves that in its low bits.
        let mut quantized = [0; WIDTH];
        for unit in 0..WIDTH {
            quantized[unit] = (policy_weights[unit].clamp(-MAX_QUANTIZED, MAX_QUANTIZED)
                + 12_582_912.0)
                .to_bits() as i16;
        }
        quantized
    }

    #[inline(always)]
    pub fn policy_logit(&self, policy_weights: &[i16; WIDTH], info: &PointInfo) -> i32 {
        let (units, mut sum) = (self.sum(info).clipped(), 0);
        for (&unit, &weight) in units.0.iter().zip(policy_weights) {
            sum += i32::from(unit) * i32::from(weight);
        }
        sum / ACTIVATION_SCALE as i32
    }
}
