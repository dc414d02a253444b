//! Lasca's network as one flat list of floats: which weights share parameters, and the gradient of
//! a sample's loss.

use ludoteca_core::Rng;
use ludoteca_lasca::self_play::{
    CHANNELS, COLUMN_FEATURES, GUARD_KINDS, HIDDEN, KINDS, MOBILITY_FEATURES, MOBILITY_VALUES,
    Network, PRISONER_KINDS, Sample, WIDTH,
};
use ludoteca_search::Weights;

use crate::matrix::{self, add, cross_entropy, dot, row, row_mut};
use crate::tied::WeightTying;

/// The offset of each matrix in the list. The column features come first, at 0, and end with the
/// biases.
const HIDDEN_AT: usize = (COLUMN_FEATURES + 1) * CHANNELS;
const MOBILITY_AT: usize = HIDDEN_AT + HIDDEN * WIDTH;
const VALUE_AT: usize = MOBILITY_AT + MOBILITY_FEATURES * MOBILITY_VALUES * HIDDEN;
pub const SIZE: usize = VALUE_AT + HIDDEN;

/// Splits the list into the matrices of a weights file, under the names that the file format gives
/// them.
pub fn to_weights(weights: &[f32]) -> Weights {
    let all = [
        ("columns", 0..HIDDEN_AT, CHANNELS),
        ("hidden", HIDDEN_AT..MOBILITY_AT, WIDTH),
        ("signs", MOBILITY_AT..VALUE_AT, HIDDEN),
        ("value", VALUE_AT..SIZE, HIDDEN),
    ];
    matrix::to_weights(Network::KIND, weights, &all)
}

/// A property of a row of weights. Rows with the same attribute share a parameter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Attribute {
    /// An owner, and a kind of guard or prisoners, on any square.
    Kind(bool, usize),
    /// An owner and a square, and a coarse class of the guard or prisoners there.
    Square(usize, usize),
    /// One row or weight alone, which shares this parameter with no other.
    Single(usize),
}

pub fn ties(rng: &mut Rng) -> WeightTying<(Attribute, usize)> {
    let (mut ties, mut random) =
        (WeightTying::new(), |amplitude: f32| (2.0 * rng.fraction() as f32 - 1.0) * amplitude);
    for weight in 0..COLUMN_FEATURES * CHANNELS {
        let (row, channel) = (weight / CHANNELS, weight % CHANNELS);
        let (owner_and_square, kind) = (row / KINDS, row % KINDS);
        // A kind is odd if its first piece is an officer.
        let (class, amplitude) = match kind.checked_sub(GUARD_KINDS) {
            None => (kind % 2, 0.8),
            Some(prisoners) => {
                (2 + usize::from(prisoners / PRISONER_KINDS > 1) * 2 + kind % 2, 0.0)
            }
        };
        ties.tie(
            weight,
            (Attribute::Kind(row < COLUMN_FEATURES / 2, kind), channel),
            0.1,
            random(0.2),
        );
        ties.tie(
            weight,
            (Attribute::Square(owner_and_square, class), channel),
            0.1,
            random(amplitude),
        );
        ties.tie(weight, (Attribute::Single(row), channel), 0.06, 0.0);
    }
    for (weights, factor, mean, amplitude) in [
        (COLUMN_FEATURES * CHANNELS..HIDDEN_AT, 0.1, 3.0, 0.0),
        (HIDDEN_AT..MOBILITY_AT, 0.15, 0.0, 1.0),
        (MOBILITY_AT..VALUE_AT, 0.2, 0.4, 0.2),
        (VALUE_AT..SIZE, 0.2, 0.0, 2.0),
    ] {
        weights.for_each(|it| {
            ties.tie(it, (Attribute::Single(it), CHANNELS), factor, mean + random(amplitude))
        });
    }
    ties
}

/// Accumulates the loss of some samples, and its gradient.
pub struct Backprop<'a> {
    weights: &'a [f32],
    pub gradients: Vec<f32>,
    pub loss: f64,
    pub count: u64,
}

impl<'a> Backprop<'a> {
    pub fn new(weights: &'a [f32]) -> Backprop<'a> {
        Backprop { weights, gradients: vec![0.0; SIZE], loss: 0.0, count: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, sample: &Sample) {
        let (weights, gradients, mut sums) = (self.weights, &mut self.gradients[..], [0.0; WIDTH]);
        for (side, half) in sums.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
            let mut total = *row(weights, 0, COLUMN_FEATURES);
            for pair in &sample.features {
                add(&mut total, row(weights, 0, pair[side]), 1.0);
            }
            *half = total;
        }
        for sum in &mut sums {
            *sum = sum.clamp(0.0, 1.0);
        }
        let mut hidden = [0.0; HIDDEN];
        for (unit, value) in hidden.iter_mut().enumerate() {
            *value = dot(&sums, row(weights, HIDDEN_AT, unit));
        }
        for feature in sample.mobility {
            add(&mut hidden, row(weights, MOBILITY_AT, feature), 1.0);
        }
        let hidden = hidden.map(|unit| unit.max(0.0));
        let (loss, gradient) =
            cross_entropy(dot(&hidden, row(weights, VALUE_AT, 0)), sample.chance);
        (self.loss, self.count) = (self.loss + loss, self.count + 1);

        add(row_mut(gradients, VALUE_AT, 0), &hidden, gradient);
        let (mut d_hidden, mut d_sums) = ([0.0; HIDDEN], [0.0; WIDTH]);
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            d_hidden[unit] = gradient * weights[VALUE_AT + unit];
            add(row_mut(gradients, HIDDEN_AT, unit), &sums, d_hidden[unit]);
            add(&mut d_sums, row(weights, HIDDEN_AT, unit), d_hidden[unit]);
        }
        for feature in sample.mobility {
            add(row_mut(gradients, MOBILITY_AT, feature), &d_hidden, 1.0);
        }
        for (d_sum, sum) in d_sums.iter_mut().zip(sums) {
            *d_sum = if (sum <= 0.0) | (sum >= 1.0) { 0.0 } else { *d_sum };
        }
        for (side, half) in d_sums.as_chunks::<CHANNELS>().0.iter().enumerate() {
            add(row_mut(gradients, 0, COLUMN_FEATURES), half, 1.0);
            for pair in &sample.features {
                add(row_mut(gradients, 0, pair[side]), half, 1.0);
            }
        }
    }
}
