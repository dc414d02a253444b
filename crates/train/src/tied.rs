//! Weight tying: each weight is a sum of shared parameters, so a rare feature learns from similar
//! ones. The model computes its own gradient, because that is sparse. The optimizer is Adam, in
//! place: tensors would be allocated anew at each step, which takes longer than the step.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use indicatif::ProgressBar;
use ludoteca_core::{Rng, Seed};
use ludoteca_search::vectorized;

use crate::matrix::add_slice;
use crate::work::{parallel_map, progress};

/// A batch is split into this many micro-batches whatever the number of threads, so that threads do
/// not change the result.
pub const MICRO_BATCHES: u64 = 2;
/// The learning rate rises for this many steps, and then decays linearly to zero.
const WARMUP_STEPS: f64 = 20.0;

/// Adam's decay rates, for the mean of the gradients and for that of their squares.
const DECAY_RATES: [f32; 2] = [0.9, 0.999];
const EPSILON: f32 = 1e-6;
/// Smaller numbers are taken for zero. They would become subnormal, and arithmetic on them slow.
const TINY: f32 = 1e-15;

/// Which parameters each weight is made of.
pub struct WeightTying<K> {
    indices: HashMap<K, u32>,
    initial_values: Vec<f32>,
    terms: Vec<Term>,
}

/// A row of parameters that is added to a row of weights.
struct Term {
    weight: u32,
    parameter: u32,
    len: u32,
    /// A smaller factor learns more slowly, and is regularized more strongly.
    factor: f32,
}

impl Term {
    fn weights(&self) -> Range<usize> {
        self.weight as usize..(self.weight + self.len) as usize
    }

    fn parameters(&self) -> Range<usize> {
        self.parameter as usize..(self.parameter + self.len) as usize
    }
}

/// The fraction of the full learning rate at one step.
pub fn schedule(step: u64, steps: u64) -> f64 {
    f64::min((step + 1) as f64 / WARMUP_STEPS, 1.0 - step as f64 / steps as f64)
}

impl<K: Hash + Eq> WeightTying<K> {
    pub fn new() -> Self {
        WeightTying { indices: HashMap::new(), initial_values: Vec::new(), terms: Vec::new() }
    }

    /// Adds the parameter `name`, times `factor`, to a weight. A new parameter starts at
    /// `initial_value`.
    pub fn tie(&mut self, weight: usize, name: K, factor: f32, initial_value: f32) {
        self.tie_row(weight..weight + 1, name, factor, || initial_value);
    }

    /// The same for a row of weights, where `name` is that of a row of parameters.
    pub fn tie_row(
        &mut self,
        weights: Range<usize>,
        name: K,
        factor: f32,
        initial_value: impl FnMut() -> f32,
    ) {
        let parameter = *self.indices.entry(name).or_insert_with(|| {
            let start = self.initial_values.len();
            self.initial_values.resize_with(start + weights.len(), initial_value);
            start as u32
        });
        self.terms.push(Term {
            weight: weights.start as u32,
            parameter,
            len: weights.len() as u32,
            factor,
        });
    }

    /// An optimizer for a model with `weights` weights. `l2_penalty` pulls each parameter towards
    /// zero, like a normal prior.
    pub fn into_optimizer(self, weights: usize, l2_penalty: f32) -> TiedOptimizer {
        let zeros = vec![0.0; self.initial_values.len()];
        TiedOptimizer {
            terms: self.terms,
            weights,
            l2_penalty,
            parameters: self.initial_values,
            moments: [zeros.clone(), zeros.clone()],
            gradients: zeros,
            steps: 0,
        }
    }
}

pub struct TiedOptimizer {
    terms: Vec<Term>,
    weights: usize,
    l2_penalty: f32,
    parameters: Vec<f32>,
    /// For each parameter, the running mean of its gradient and of that gradient's square.
    moments: [Vec<f32>; 2],
    gradients: Vec<f32>,
    steps: i32,
}

impl TiedOptimizer {
    /// Trains for `steps` steps, and returns the weights. `micro_batch` returns the summed gradient
    /// of some samples, and their number.
    pub fn minimize(
        mut self,
        (name, seed): (&str, Seed),
        (steps, rate, threads): (u64, f64, usize),
        micro_batch: impl Fn(&[f32], Rng) -> (Vec<f32>, u64) + Sync,
    ) -> Vec<f32> {
        let (bar, mut weights) = (progress(name, steps), vec![0.0; self.weights]);
        for step in 0..steps {
            self.write_weights(&mut weights);
            let micro_batch = |(): &mut (), number| {
                micro_batch(&weights, seed.derive("part", step * MICRO_BATCHES + number).rng())
            };
            let micro_batches =
                parallel_map((&ProgressBar::hidden(), MICRO_BATCHES, threads), || (), micro_batch);
            let mean_factor = 1.0
                / micro_batches.iter().map(|micro_batch| micro_batch.1).sum::<u64>().max(1) as f32;
            let mut gradients = vec![0.0; weights.len()];
            for (micro_batch, _) in micro_batches {
                gradients
                    .iter_mut()
                    .zip(micro_batch)
                    .for_each(|(sum, gradient)| *sum += mean_factor * gradient);
            }
            self.step(&gradients, rate * schedule(step, steps));
            bar.inc(1);
        }
        self.write_weights(&mut weights);
        weights
    }

    /// Sets `weights` to the sums of their parameters.
    pub fn write_weights(&self, weights: &mut [f32]) {
        weights.fill(0.0);
        vectorized(
            #[inline(always)]
            || {
                for term in &self.terms {
                    let parameters = &self.parameters[term.parameters()];
                    add_slice(&mut weights[term.weights()], parameters, term.factor);
                }
            },
        );
    }

    /// One step of the optimizer, given the gradient of the loss with respect to each weight.
    pub fn step(&mut self, weight_gradients: &[f32], rate: f64) {
        self.steps += 1;
        let [first, second] = DECAY_RATES;
        let corrections = DECAY_RATES.map(|decay| 1.0 / (1.0 - decay.powi(self.steps)));
        let TiedOptimizer { terms, parameters, moments: [means, squares], gradients, .. } = self;
        let (l2_penalty, flush) =
            (self.l2_penalty, |it: f32| if it.abs() < TINY { 0.0 } else { it });
        vectorized(
            #[inline(always)]
            || {
                gradients.iter_mut().zip(&*parameters).for_each(|(to, it)| *to = it * l2_penalty);
                for term in terms {
                    let sums = &mut gradients[term.parameters()];
                    add_slice(sums, &weight_gradients[term.weights()], term.factor);
                }
                let all = parameters.iter_mut().zip(gradients).zip(means).zip(squares);
                for (((parameter, gradient), mean), square) in all {
                    let gradient = flush(*gradient);
                    *mean = flush(first * *mean + (1.0 - first) * gradient);
                    *square = (second * *square + (1.0 - second) * gradient * gradient).max(TINY);
                    let change =
                        *mean * corrections[0] / ((*square * corrections[1]).sqrt() + EPSILON);
                    *parameter = flush(*parameter - rate as f32 * change);
                }
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use candle_core::{Device, Tensor, Var};
    use candle_nn::{AdamW, Optimizer, ParamsAdamW};

    use super::*;

    #[test]
    fn the_steps_are_those_of_candles_adam() {
        let (start, mut rng, mut tying) = ([0.5_f32, -1.0, 0.0], Seed(1).rng(), WeightTying::new());
        (0..3).for_each(|at| tying.tie(at, at, 1.0, start[at]));
        let (mut ours, mut weights) = (tying.into_optimizer(3, 0.0), [0.0; 3]);
        let theirs = Var::new(&start, &Device::Cpu).unwrap();
        let settings = ParamsAdamW { lr: 0.1, weight_decay: 0.0, eps: 1e-6, ..Default::default() };
        let mut adam = AdamW::new(vec![theirs.clone()], settings).unwrap();
        for _ in 0..50 {
            let gradients = [(); 3].map(|()| rng.fraction() as f32 - 0.3);
            ours.step(&gradients, 0.1);
            let mut store = theirs.backward().unwrap();
            store.insert(&theirs, Tensor::new(&gradients, &Device::Cpu).unwrap());
            adam.step(&store).unwrap();
        }
        ours.write_weights(&mut weights);
        for (ours, theirs) in weights.into_iter().zip(theirs.to_vec1::<f32>().unwrap()) {
            assert!((ours - theirs).abs() < 1e-3, "{ours} and {theirs}");
        }
    }
}
