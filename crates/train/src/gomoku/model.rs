//! Gomoku's tables and network as one flat list of floats, with the gradient of a sample's loss.

use ludoteca_gomoku::self_play::{
    CHANNELS, CODE_WEIGHTS, CODES, Evaluator, HIDDEN, KEYS, MAX_ACTIVATION, POOL_SCALE,
    PointFeatures, Sample, THREAT_FLAGS, WIDTH,
};
use ludoteca_search::Weights;

use crate::matrix::{self, add, cross_entropy, dot, row, row_mut};

/// The offset of each matrix in the list. The pattern codes come first, at 0.
pub const THREAT_BIASES_AT: usize = CODES * CODE_WEIGHTS;
pub const LINES_AT: usize = THREAT_BIASES_AT + (1 << THREAT_FLAGS);
pub const HIDDEN_AT: usize = LINES_AT + KEYS * CHANNELS;
pub const VALUE_AT: usize = HIDDEN_AT + (WIDTH + THREAT_FLAGS + 1) * HIDDEN;
pub const POLICY_AT: usize = VALUE_AT + HIDDEN;
pub const END: usize = POLICY_AT + (HIDDEN + 1) * WIDTH;

/// The weight of the policy loss, relative to the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.25;

/// The number of weights.
pub fn size(has_network: bool) -> usize {
    if has_network { END } else { LINES_AT }
}

/// Splits the list into the matrices of a weights file, under the names that the file format gives
/// them.
pub fn to_weights(weights: &[f32]) -> Weights {
    let all = [
        ("codes", 0..THREAT_BIASES_AT, CODE_WEIGHTS),
        ("situations", THREAT_BIASES_AT..LINES_AT, 1),
        ("lines", LINES_AT..HIDDEN_AT, CHANNELS),
        ("hidden", HIDDEN_AT..VALUE_AT, HIDDEN),
        ("value", VALUE_AT..POLICY_AT, HIDDEN),
        ("tastes", POLICY_AT..END, WIDTH),
    ];
    matrix::to_weights(Evaluator::KIND, weights, &all)
}

/// Accumulates the loss of some samples, and its gradient.
pub struct Backprop<'a> {
    weights: &'a [f32],
    /// The gradient with respect to each weight, summed over the samples.
    pub gradients: Vec<f32>,
    /// The summed cross-entropy of the value, and of the policy.
    pub losses: [f64; 2],
    /// The number of samples in each of those sums.
    pub counts: [u64; 2],
    /// The activations of each point in the current sample.
    units: Vec<[f32; WIDTH]>,
    /// Each point's policy logit, which `output_gradients` replaces with its gradient.
    policy_logits: Vec<f32>,
    inputs: [f32; WIDTH + THREAT_FLAGS + 1],
    hidden: [f32; HIDDEN + 1],
    policy_weights: [f32; WIDTH],
}

/// The indices of a point's two table weights: in `column` for the mover's code, and in the next
/// column for the other side's.
#[inline(always)]
fn table_indices(point: &PointFeatures, column: usize) -> [usize; 2] {
    let [own, other] = point.codes;
    [usize::from(own) * CODE_WEIGHTS + column, usize::from(other) * CODE_WEIGHTS + column + 1]
}

impl<'a> Backprop<'a> {
    pub fn new(weights: &'a [f32]) -> Backprop<'a> {
        Backprop {
            weights,
            gradients: vec![0.0; weights.len()],
            losses: [0.0; 2],
            counts: [0; 2],
            units: Vec::new(),
            policy_logits: Vec::new(),
            inputs: [0.0; _],
            hidden: [0.0; _],
            policy_weights: [0.0; _],
        }
    }

    #[inline(always)]
    pub fn add(&mut self, sample: &Sample) {
        let (weights, has_network) = (self.weights, self.weights.len() == END);
        let column = 2 + 2 * sample.threat_level;
        let pair = |[own, other]: [usize; 2]| weights[own] + weights[other];
        let mut logit = weights[THREAT_BIASES_AT + sample.threat_flags];
        self.policy_logits.clear();
        for point in &sample.points {
            logit += pair(table_indices(point, 0));
            self.policy_logits.push(if point.is_candidate {
                pair(table_indices(point, column))
            } else {
                -1e9
            });
        }
        if has_network {
            logit += self.forward(sample);
        }

        let gradient = self.output_gradients(sample, logit);
        self.gradients[THREAT_BIASES_AT + sample.threat_flags] += gradient;
        for (point, &d_logit) in sample.points.iter().zip(&self.policy_logits) {
            table_indices(point, 0).into_iter().for_each(|index| self.gradients[index] += gradient);
            table_indices(point, column)
                .into_iter()
                .for_each(|index| self.gradients[index] += d_logit);
        }
        if has_network {
            self.backward(sample, gradient);
        }
    }

    /// Adds the sample's losses, replaces the policy logits with their gradients, and returns the
    /// gradient of the value logit.
    #[inline(always)]
    fn output_gradients(&mut self, sample: &Sample, logit: f32) -> f32 {
        let (loss, gradient) = cross_entropy(logit, sample.chance);
        self.losses[0] += loss;
        self.counts[0] += 1;
        if let Some(best) = sample.best {
            let max_logit = self.policy_logits.iter().copied().fold(f32::MIN, f32::max);
            let gap = max_logit - self.policy_logits[best];
            for policy_logit in &mut self.policy_logits {
                *policy_logit = if *policy_logit > max_logit - 12.0 {
                    (*policy_logit - max_logit).exp()
                } else {
                    0.0
                };
            }
            let total: f32 = self.policy_logits.iter().sum();
            self.policy_logits
                .iter_mut()
                .for_each(|policy_logit| *policy_logit *= POLICY_LOSS_WEIGHT / total);
            self.policy_logits[best] -= POLICY_LOSS_WEIGHT;
            self.losses[1] += f64::from(gap + total.ln());
            self.counts[1] += 1;
        } else {
            self.policy_logits.fill(0.0);
        }
        gradient
    }

    /// Adds the network's terms to the policy logits, and returns its term of the value logit.
    #[inline(always)]
    fn forward(&mut self, sample: &Sample) -> f32 {
        let (weights, mut pool) = (self.weights, [0.0; WIDTH]);
        self.units.clear();
        for point in &sample.points {
            let mut units = [0.0; WIDTH];
            for (sums, keys) in units.as_chunks_mut::<CHANNELS>().0.iter_mut().zip(point.keys) {
                for key in keys {
                    add(sums, row(weights, LINES_AT, key.into()), 1.0);
                }
            }
            for unit in &mut units {
                *unit = unit.clamp(0.0, MAX_ACTIVATION);
            }
            add(&mut pool, &units, POOL_SCALE);
            self.units.push(units);
        }
        let flags = (0..=THREAT_FLAGS)
            .map(|flag| ((sample.threat_flags | 1 << THREAT_FLAGS) >> flag & 1) as f32);
        self.inputs.iter_mut().zip(pool.into_iter().chain(flags)).for_each(|(to, it)| *to = it);
        let mut hidden = [0.0; HIDDEN];
        for (input, &value) in self.inputs.iter().enumerate() {
            add(&mut hidden, row(weights, HIDDEN_AT, input), value);
        }
        let hidden = hidden.map(|unit| unit.max(0.0));
        (self.hidden, self.policy_weights) = ([1.0; _], [0.0; _]);
        self.hidden[..HIDDEN].copy_from_slice(&hidden);
        for (unit, &value) in self.hidden.iter().enumerate() {
            add(&mut self.policy_weights, row(weights, POLICY_AT, unit), value);
        }
        for (policy_logit, units) in self.policy_logits.iter_mut().zip(&self.units) {
            *policy_logit += dot(units, &self.policy_weights);
        }
        dot(&hidden, row(weights, VALUE_AT, 0))
    }

    #[inline(always)]
    fn backward(&mut self, sample: &Sample, gradient: f32) {
        let (weights, gradients, mut d_policy_weights) =
            (self.weights, &mut self.gradients[..], [0.0; WIDTH]);
        for (units, &d_logit) in self.units.iter().zip(&self.policy_logits) {
            add(&mut d_policy_weights, units, d_logit);
        }
        let mut d_hidden = [0.0; HIDDEN];
        for (unit, &value) in self.hidden.iter().enumerate().filter(|it| *it.1 > 0.0) {
            add(row_mut(gradients, POLICY_AT, unit), &d_policy_weights, value);
            if unit < HIDDEN {
                gradients[VALUE_AT + unit] += gradient * value;
                d_hidden[unit] = gradient * weights[VALUE_AT + unit]
                    + dot(&d_policy_weights, row(weights, POLICY_AT, unit));
            }
        }
        let mut d_pool = [0.0; WIDTH];
        for (input, &value) in self.inputs.iter().enumerate() {
            add(row_mut(gradients, HIDDEN_AT, input), &d_hidden, value);
            if input < WIDTH {
                d_pool[input] = POOL_SCALE * dot(&d_hidden, row(weights, HIDDEN_AT, input));
            }
        }
        for ((point, units), &d_logit) in
            sample.points.iter().zip(&self.units).zip(&self.policy_logits)
        {
            let mut d_units = d_pool;
            add(&mut d_units, &self.policy_weights, d_logit);
            for unit in 0..WIDTH {
                let is_clipped = (units[unit] <= 0.0) | (units[unit] >= MAX_ACTIVATION);
                d_units[unit] = if is_clipped { 0.0 } else { d_units[unit] };
            }
            for (d_sum, keys) in d_units.as_chunks::<CHANNELS>().0.iter().zip(point.keys) {
                for key in keys {
                    add(row_mut(gradients, LINES_AT, key.into()), d_sum, 1.0);
                }
            }
        }
    }
}
