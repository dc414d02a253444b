//! The NNUE evaluation. For each side's point of view, an accumulator sums the weights of all
//! column features. A hidden layer takes the clipped accumulators and the mobility features, and
//! gives the logit of winning.

use std::array::from_fn;
use std::sync::LazyLock;

use ludoteca_core::Message;
use ludoteca_search::alpha_beta::SCORE_PER_LOGIT;
use ludoteca_search::{Weights, dot_products, vectorized};

use super::WEIGHTS;
use super::features::{self, COLUMN_FEATURES, MOBILITY_FEATURES, MOBILITY_VALUES};
use crate::Column;
use crate::board::Board;
use crate::geometry::{SQUARES, indices};

/// The size of the accumulator for one side.
pub const CHANNELS: usize = 64;
/// The size of the accumulators of both sides.
pub const WIDTH: usize = 2 * CHANNELS;
/// The units of the hidden layer.
pub const HIDDEN: usize = 16;
/// The quantized value of an activation of 1, at which the accumulator is clipped.
const ACTIVATION_SCALE: i16 = 255;
/// The quantized value of a hidden weight of 1.
const WEIGHT_SCALE: f32 = 1024.0;
const MAX_EVAL: f32 = 6_000.0;

/// The sums from White's point of view, and then those from Black's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Accumulator([i16; WIDTH]);

#[repr(align(64))]
struct HiddenWeights([[i16; WIDTH]; HIDDEN]);

/// The weights of Lasca's evaluation.
pub struct Network {
    /// A row for each column feature, and then the biases.
    feature_weights: Vec<Accumulator>,
    /// For each side to move, the weights of each hidden unit.
    hidden: Box<[HiddenWeights; 2]>,
    mobility: [[f32; HIDDEN]; MOBILITY_FEATURES * MOBILITY_VALUES],
    value: [f32; HIDDEN],
}

impl Network {
    /// The kind that its weights file must have.
    pub const KIND: &str = "lasca-1";

    /// Reads a weights file. Its hidden layer takes the accumulator of the side to move first. Its
    /// matrix `signs` holds the weights of the mobility features.
    pub fn read(bytes: &[u8]) -> Result<Network, Message> {
        let weights = Weights::read(bytes, Network::KIND)?;
        let feature_weights = weights.rows::<CHANNELS>("columns", COLUMN_FEATURES + 1)?;
        let hidden = weights.rows::<WIDTH>("hidden", HIDDEN)?;
        let mobility = weights.rows::<HIDDEN>("signs", MOBILITY_FEATURES * MOBILITY_VALUES)?;
        let quantize = |weight: f32, scale: f32| (weight * scale + 0.5f32.copysign(weight)) as i16;
        let feature_weights: Vec<_> = feature_weights
            .iter()
            .map(|row| row.map(|it| quantize(it, ACTIVATION_SCALE.into())))
            .collect();
        let both_perspectives = |row: usize| {
            let sides = [
                feature_weights[row],
                feature_weights[if row < COLUMN_FEATURES { features::flipped(row) } else { row }],
            ];
            Accumulator(sides.as_flattened().try_into().expect("two halves"))
        };
        let unit = |side: usize, unit: usize| {
            from_fn(|at| quantize(hidden[unit][(at + side * CHANNELS) % WIDTH], WEIGHT_SCALE))
        };
        Ok(Network {
            feature_weights: (0..=COLUMN_FEATURES).map(both_perspectives).collect(),
            hidden: Box::new(from_fn(|side| HiddenWeights(from_fn(|at| unit(side, at))))),
            mobility: from_fn(|row| mobility[row]),
            value: weights.rows::<HIDDEN>("value", 1)?[0],
        })
    }

    /// The built-in weights.
    pub fn built_in() -> &'static Network {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::read(WEIGHTS[0].bytes()).expect("the built-in weights fit"));
        &NETWORK
    }
}

/// A network, with the accumulator of the last board that it evaluated. The next board is usually
/// similar, and most nodes of a search are never evaluated. So updating by the difference is
/// cheaper than updating at every move.
pub struct Evaluator<'a> {
    network: &'a Network,
    columns: [Column; SQUARES],
    accumulator: Accumulator,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        Evaluator {
            network,
            columns: [Column::NONE; SQUARES],
            accumulator: network.feature_weights[COLUMN_FEATURES],
        }
    }

    /// The score for the side to move, which must have no capture.
    pub fn evaluate(&mut self, board: &Board) -> i32 {
        vectorized(
            #[inline(always)]
            || self.score(board),
        )
    }

    #[inline(always)]
    fn update(
        &self,
        accumulator: &mut [i16; WIDTH],
        (column, square): (Column, u8),
        op: impl Fn(i16, i16) -> i16,
    ) {
        if column != Column::NONE {
            let (guard, prisoners) = features::column_features(column, square);
            apply_row(accumulator, &self.network.feature_weights[guard], &op);
            if let Some(prisoners) = prisoners {
                apply_row(accumulator, &self.network.feature_weights[prisoners], &op);
            }
        }
    }

    #[inline(always)]
    fn score(&mut self, board: &Board) -> i32 {
        let (mut accumulator, mut changed) = (self.accumulator.0, 0);
        for square in 0..SQUARES {
            changed |= u32::from(self.columns[square] != board.column(square as u8)) << square;
        }
        for square in indices(changed) {
            let old =
                std::mem::replace(&mut self.columns[usize::from(square)], board.column(square));
            self.update(&mut accumulator, (old, square), i16::wrapping_sub);
            self.update(&mut accumulator, (board.column(square), square), i16::wrapping_add);
        }
        self.accumulator.0 = accumulator;
        for sum in &mut accumulator {
            *sum = (*sum).clamp(0, ACTIVATION_SCALE);
        }

        let (mut hidden, units) = ([0.0; HIDDEN], &self.network.hidden[board.to_move.index() & 1]);
        for (unit, total) in hidden.iter_mut().zip(dot_products(&accumulator, &units.0)) {
            *unit = total as f32 * (1.0 / (f32::from(ACTIVATION_SCALE) * WEIGHT_SCALE));
        }
        for feature in features::mobility_features(board) {
            hidden
                .iter_mut()
                .zip(&self.network.mobility[feature])
                .for_each(|(unit, weight)| *unit += weight);
        }
        let mut parts = [0.0; 4];
        for unit in 0..HIDDEN {
            parts[unit % 4] +=
                self.network.value[unit] * if hidden[unit] > 0.0 { hidden[unit] } else { 0.0 };
        }
        (parts.iter().sum::<f32>() * SCORE_PER_LOGIT).clamp(-MAX_EVAL, MAX_EVAL) as i32
    }
}

#[inline(always)]
fn apply_row(accumulator: &mut [i16; WIDTH], row: &Accumulator, op: impl Fn(i16, i16) -> i16) {
    for (sum, &weight) in accumulator.iter_mut().zip(&row.0) {
        *sum = op(*sum, weight);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{after, random_game};

    #[test]
    fn incremental_updates_match_a_fresh_evaluation_without_simd() {
        let mut evaluator = Evaluator::new(Network::built_in());
        for position in (0..10).flat_map(|seed| random_game(seed).1) {
            assert_eq!(
                evaluator.evaluate(&position.board),
                Evaluator::new(Network::built_in()).score(&position.board)
            );
        }
    }

    #[test]
    fn it_knows_what_the_count_of_columns_misses() {
        let score = |white: &str, black: &str| {
            let text = format!("-,b,b,-/-,{black},-/-,-,-,-/-,-,-/-,-,-,-/-,{white},-/-,w,w,- w");
            Evaluator::new(Network::built_in()).evaluate(&after(&text, "").board)
        };
        assert!(score("WWW", "B") > score("W", "B") + 100, "a deep guard");
        assert!(score("W", "BWWW") > score("W", "B"), "officers that one capture frees");
    }
}
