//! Weight tying: each weight is a sum of shared parameters, so a rare feature learns from similar
//! ones. The model computes its own gradient, because that is sparse, and candle runs the
//! optimizer.

use std::collections::HashMap;
use std::hash::Hash;

use candle_core::{Device, Result, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use indicatif::ProgressBar;
use ludoteca_core::{Rng, Seed};

use crate::work::{parallel_map, progress};

/// A batch is split into this many micro-batches whatever the number of threads, so that threads do
/// not change the result.
pub const MICRO_BATCHES: u64 = 2;
/// The learning rate rises for this many steps, and then decays linearly to zero.
const WARMUP_STEPS: f64 = 20.0;

/// Which parameters each weight is made of.
pub struct WeightTying<K> {
    indices: HashMap<K, u32>,
    initial_values: Vec<f32>,
    /// The index of a weight, the index of a parameter, and its factor in that weight. A smaller
    /// factor learns more slowly, and is regularized more strongly.
    terms: Vec<(u32, u32, f32)>,
}

impl<K: Hash + Eq> WeightTying<K> {
    pub fn new() -> Self {
        WeightTying { indices: HashMap::new(), initial_values: Vec::new(), terms: Vec::new() }
    }

    /// Adds the parameter `name`, times `factor`, to a weight. A new parameter starts at
    /// `initial_value`.
    pub fn tie(&mut self, weight: usize, name: K, factor: f32, initial_value: f32) {
        let index = *self.indices.entry(name).or_insert_with(|| {
            self.initial_values.push(initial_value);
            self.initial_values.len() as u32 - 1
        });
        self.terms.push((weight as u32, index, factor));
    }

    /// An optimizer for a model with `weights` weights. `l2_penalty` pulls each parameter towards
    /// zero, like a normal prior.
    pub fn into_optimizer(self, weights: usize, l2_penalty: f32) -> Result<TiedOptimizer> {
        let parameters = Var::new(self.initial_values, &Device::Cpu)?;
        let settings = ParamsAdamW { weight_decay: 0.0, eps: 1e-6, ..ParamsAdamW::default() };
        let optimizer = AdamW::new(vec![parameters.clone()], settings)?;
        Ok(TiedOptimizer { terms: self.terms, weights, l2_penalty, parameters, optimizer })
    }
}

pub struct TiedOptimizer {
    terms: Vec<(u32, u32, f32)>,
    weights: usize,
    l2_penalty: f32,
    parameters: Var,
    optimizer: AdamW,
}

impl TiedOptimizer {
    /// Trains for `steps` steps, and returns the weights. `micro_batch` returns the summed gradient
    /// of some samples, and their number.
    pub fn minimize(
        mut self,
        (name, seed): (&str, Seed),
        (steps, rate, threads): (u64, f64, usize),
        micro_batch: impl Fn(&[f32], Rng) -> (Vec<f32>, u64) + Sync,
    ) -> Result<Vec<f32>> {
        let bar = progress(name, steps);
        for step in 0..steps {
            let weights = self.weights()?;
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
            self.step(
                &gradients,
                rate * f64::min((step + 1) as f64 / WARMUP_STEPS, 1.0 - step as f64 / steps as f64),
            )?;
            bar.inc(1);
        }
        self.weights()
    }

    fn weights(&self) -> Result<Vec<f32>> {
        let (parameters, mut weights) =
            (self.parameters.to_vec1::<f32>()?, vec![0.0; self.weights]);
        for &(weight, parameter, factor) in &self.terms {
            weights[weight as usize] += factor * parameters[parameter as usize];
        }
        Ok(weights)
    }

    /// One step of the optimizer, given the gradient of the loss with respect to each weight.
    fn step(&mut self, gradients: &[f32], rate: f64) -> Result<()> {
        let mut parameter_gradients = self.parameters.to_vec1::<f32>()?;
        // Do not penalize a tiny parameter: it would become subnormal, and arithmetic on it slow.
        parameter_gradients
            .iter_mut()
            .for_each(|it| *it = if it.abs() < 1e-6 { 0.0 } else { *it * self.l2_penalty });
        for &(weight, parameter, factor) in &self.terms {
            parameter_gradients[parameter as usize] += factor * gradients[weight as usize];
        }
        let mut store = self.parameters.backward()?;
        store.insert(&self.parameters, Tensor::new(parameter_gradients, &Device::Cpu)?);
        self.optimizer.set_learning_rate(rate);
        self.optimizer.step(&store)
    }
}
