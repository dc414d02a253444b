//! Lasca's network as one list of floats: which of them are alike, and the gradient of a lesson's loss.

use ludoteca_core::Rng;
use ludoteca_lasca::practice::{
    CHANNELS, GUARDS, HIDDEN, KINDS, Lesson, Network, PRISONERS, ROWS, SIGN_VALUES, SIGNS, WIDTH,
};
use ludoteca_search::Weights;

use crate::rows::{self, add, dot, row, row_mut, surprise};
use crate::tied::Ties;

/// Where each matrix begins. That of the columns is first, and ends with the biases.
const HIDDEN_AT: usize = (ROWS + 1) * CHANNELS;
const SIGNS_AT: usize = HIDDEN_AT + HIDDEN * WIDTH;
const VALUE_AT: usize = SIGNS_AT + SIGNS * SIGN_VALUES * HIDDEN;
pub const SIZE: usize = VALUE_AT + HIDDEN;

pub fn file(weights: &[f32]) -> Weights {
    let all = [
        ("columns", 0..HIDDEN_AT, CHANNELS),
        ("hidden", HIDDEN_AT..SIGNS_AT, WIDTH),
        ("signs", SIGNS_AT..VALUE_AT, HIDDEN),
        ("value", VALUE_AT..SIZE, HIDDEN),
    ];
    rows::file(Network::KIND, weights, &all)
}

/// A trait of a row of weights. A place is a square and an owner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Trait {
    /// An owner's guard or prisoners, wherever they stand.
    Kind(bool, usize),
    /// A place, and the little that is most plain of what is on it.
    Top(usize, usize),
    Single(usize),
}

pub fn ties(rng: &mut Rng) -> Ties<(Trait, usize)> {
    let (mut ties, mut random) =
        (Ties::new(), |reach: f32| (2.0 * rng.fraction() as f32 - 1.0) * reach);
    for weight in 0..ROWS * CHANNELS {
        let (row, channel) = (weight / CHANNELS, weight % CHANNELS);
        let (place, kind) = (row / KINDS, row % KINDS);
        // A kind is odd if its first piece is an officer.
        let (top, reach) = match kind.checked_sub(GUARDS) {
            None => (kind % 2, 0.8),
            Some(prisoners) => (2 + usize::from(prisoners / PRISONERS > 1) * 2 + kind % 2, 0.0),
        };
        ties.tie(weight, (Trait::Kind(row < ROWS / 2, kind), channel), 0.1, random(0.2));
        ties.tie(weight, (Trait::Top(place, top), channel), 0.1, random(reach));
        ties.tie(weight, (Trait::Single(row), channel), 0.06, 0.0);
    }
    for (weights, factor, mean, reach) in [
        (ROWS * CHANNELS..HIDDEN_AT, 0.1, 3.0, 0.0),
        (HIDDEN_AT..SIGNS_AT, 0.15, 0.0, 1.0),
        (SIGNS_AT..VALUE_AT, 0.2, 0.4, 0.2),
        (VALUE_AT..SIZE, 0.2, 0.0, 2.0),
    ] {
        weights.for_each(|it| {
            ties.tie(it, (Trait::Single(it), CHANNELS), factor, mean + random(reach))
        });
    }
    ties
}

/// The loss of some lessons, and its gradient.
pub struct Pass<'a> {
    weights: &'a [f32],
    pub slopes: Vec<f32>,
    pub loss: f64,
    pub count: u64,
}

impl<'a> Pass<'a> {
    pub fn new(weights: &'a [f32]) -> Pass<'a> {
        Pass { weights, slopes: vec![0.0; SIZE], loss: 0.0, count: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, lesson: &Lesson) {
        let (weights, slopes, mut sums) = (self.weights, &mut self.slopes[..], [0.0; WIDTH]);
        for (side, half) in sums.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
            let mut total = *row(weights, 0, ROWS);
            for rows in &lesson.rows {
                add(&mut total, row(weights, 0, rows[side]), 1.0);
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
        for sign in lesson.signs {
            add(&mut hidden, row(weights, SIGNS_AT, sign), 1.0);
        }
        let hidden = hidden.map(|unit| unit.max(0.0));
        let (loss, slope) = surprise(dot(&hidden, row(weights, VALUE_AT, 0)), lesson.chance);
        (self.loss, self.count) = (self.loss + loss, self.count + 1);

        add(row_mut(slopes, VALUE_AT, 0), &hidden, slope);
        let (mut by_hidden, mut by_sums) = ([0.0; HIDDEN], [0.0; WIDTH]);
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            by_hidden[unit] = slope * weights[VALUE_AT + unit];
            add(row_mut(slopes, HIDDEN_AT, unit), &sums, by_hidden[unit]);
            add(&mut by_sums, row(weights, HIDDEN_AT, unit), by_hidden[unit]);
        }
        for sign in lesson.signs {
            add(row_mut(slopes, SIGNS_AT, sign), &by_hidden, 1.0);
        }
        for (by_sum, sum) in by_sums.iter_mut().zip(sums) {
            *by_sum = if (sum <= 0.0) | (sum >= 1.0) { 0.0 } else { *by_sum };
        }
        for (side, half) in by_sums.as_chunks::<CHANNELS>().0.iter().enumerate() {
            add(row_mut(slopes, 0, ROWS), half, 1.0);
            for rows in &lesson.rows {
                add(row_mut(slopes, 0, rows[side]), half, 1.0);
            }
        }
    }
}
