//! Turns the floats of a weights file into the integers that the network plays with.
//!
//! The file is laid out by side to move, and the engine by colour. So most layers are made twice,
//! once for each side.

use std::array::from_fn;
use std::sync::OnceLock;

use ludoteca_core::Seat;
use ludoteca_search::{Matrix, Weights};

use super::super::layout::{
    FOLLOW_UP_ROWS, FORCING_THREATS, SHAPE_PAIRS, THREAT_FLAGS, Widths, role, shape_pair,
};
use super::super::shapes::{KEYS, swapped_keys};
use super::super::threats::all_codes;
use super::integers::{Dense, LANES, Vector, WEIGHT_BITS};
use super::{ACTIVATION_BITS, Network, OWN_FLAGS, POOL_BITS, RuleLayers};
use crate::rules::Rule;

/// The limit on a quantized embedding, so that the sum of six fits in an `i16`.
const MAX_EMBEDDING: i16 = i16::MAX / 6;

fn scale(bits: u32) -> f32 {
    (1 << bits) as f32
}

/// The vectors of some rows. `value` gets a row, a channel and a colour.
fn vectors(
    (rows, channels): (usize, usize),
    (bits, limit): (u32, i16),
    value: impl Fn(usize, usize, usize) -> f32,
) -> Vec<Vector> {
    let mut vectors = Vec::with_capacity(rows * channels / LANES);
    for row in 0..rows {
        vectors.extend((0..channels).step_by(LANES).map(|first| {
            Vector::quantize(scale(bits), limit, |lane, colour| value(row, first + lane, colour))
        }));
    }
    vectors
}

/// Biases in blocks of `N`, in the scale of a layer whose inputs have `input_bits`.
fn biases<const N: usize>(
    count: usize,
    input_bits: u32,
    bias: impl Fn(usize) -> f32,
) -> Vec<[i32; N]> {
    let quantize = |at| (bias(at) * scale(input_bits + WEIGHT_BITS)) as i32;
    (0..count).step_by(N).map(|first| from_fn(|at| quantize(first + at))).collect()
}

impl Network {
    /// The network in `weights`, which `layout::read` has checked.
    pub fn new(mut weights: Weights, widths: Widths) -> Network {
        let Widths { channels, hidden } = widths;
        let mut take = |name| weights.matrices.remove(name).expect("the file has every matrix");
        let [lines, follow_ups, forcing_biases, first, second, policy, value] =
            ["lines", "follow_ups", "forcing_biases", "hidden", "second", "policy", "value"]
                .map(&mut take);
        // Where the file has the pooled activation that the engine has at `index`.
        let in_file = |index: usize, side: usize| {
            let (pool, channel) = (index / (2 * channels), index % (2 * channels) / 2);
            (2 * pool + ((index % 2) ^ side)) * channels + channel
        };
        let swapped_keys = swapped_keys();
        Network {
            widths,
            lines: vectors(
                (KEYS, channels),
                (ACTIVATION_BITS, MAX_EMBEDDING),
                |key, at, colour| lines.row([key, swapped_keys[key].into()][colour])[at],
            ),
            follow_ups: from_fn(|side| {
                vectors((FOLLOW_UP_ROWS, channels), (WEIGHT_BITS, i16::MAX), |row, at, colour| {
                    follow_ups.row(row)[(colour ^ side) * channels + at]
                })
            }),
            forcing_biases: biases(FORCING_THREATS * channels, ACTIVATION_BITS, |at| {
                forcing_biases.values[at]
            }),
            first: from_fn(|side| {
                Dense::new(widths.pooled(), hidden, |from, to| first.row(in_file(from, side))[to])
            }),
            second: Dense::new(hidden, hidden, |from, to| second.row(from)[to]),
            second_biases: biases(hidden, ACTIVATION_BITS, |at| second.row(hidden)[at]),
            value: vectors((2, hidden / 2), (WEIGHT_BITS, i16::MAX), |row, pair, place| {
                value.row(row)[2 * pair + place]
            }),
            policy: from_fn(|side| {
                Dense::new(hidden, widths.pooled(), |from, to| policy.row(from)[in_file(to, side)])
            }),
            policy_biases: from_fn(|side| {
                biases(widths.pooled(), ACTIVATION_BITS, |at| policy.row(hidden)[in_file(at, side)])
            }),
            by_rule: from_fn(|_| OnceLock::new()),
            rule_matrices: [take("points"), take("role_points"), first],
        }
    }

    /// The layers that depend on the rule. They are made when the rule is first played.
    #[inline(always)]
    pub(super) fn rule_layers(&self, rule: Rule) -> &RuleLayers {
        self.by_rule[rule as usize]
            .get_or_init(|| RuleLayers::new(self.widths, &self.rule_matrices, rule))
    }
}

impl RuleLayers {
    fn new(widths: Widths, [points, role_points, first]: &[Matrix; 3], rule: Rule) -> RuleLayers {
        let Widths { channels, hidden } = widths;
        let pairs: Vec<usize> = all_codes().map(shape_pair).collect();
        let roles = [Seat::FIRST, Seat::SECOND].map(|seat| role(rule, seat));
        // The sum of the rows of the flags that are set, for each value of some of the flags.
        let flag_sums = |flags: std::ops::Range<usize>, base: &[f32]| {
            biases(hidden << flags.len(), POOL_BITS, |at| {
                let (bits, unit) = (at / hidden, at % hidden);
                let set = flags.clone().filter(|flag| bits >> (flag - flags.start) & 1 == 1);
                base[unit] + set.map(|flag| first.row(widths.pooled() + flag)[unit]).sum::<f32>()
            })
        };
        RuleLayers {
            points: from_fn(|side| {
                let limits = (ACTIVATION_BITS, MAX_EMBEDDING);
                vectors((pairs.len(), channels), limits, |code, channel, colour| {
                    let at = (colour ^ side) * channels + channel;
                    points.row(code)[at]
                        + role_points.row(roles[side] * SHAPE_PAIRS + pairs[code])[at]
                })
            }),
            own_flag_biases: roles.map(|role| {
                flag_sums(0..OWN_FLAGS, first.row(widths.pooled() + THREAT_FLAGS + role))
            }),
            other_flag_biases: flag_sums(OWN_FLAGS..THREAT_FLAGS, &vec![0.0; hidden]),
        }
    }
}
