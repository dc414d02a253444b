//! Weights that are sums of shared parameters, so that a rare feature borrows from its likes. The model
//! works out its own gradient, since it is sparse; candle takes the steps.

use std::collections::HashMap;
use std::hash::Hash;

use candle_core::{Device, Result, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use indicatif::ProgressBar;
use ludoteca_core::{Rng, Seed};

use crate::work::{in_parallel, progress};

/// A batch is in so many parts, however many threads there are.
pub const PARTS: u64 = 2;
/// The rate rises for so many steps, and then falls to nothing.
const WARM_UP: f64 = 20.0;

/// Which parameters each weight is made of.
pub struct Ties<K> {
    numbers: HashMap<K, u32>,
    starts: Vec<f32>,
    /// A weight, a parameter, and its factor there. A smaller factor learns more slowly and less far.
    terms: Vec<(u32, u32, f32)>,
}

impl<K: Hash + Eq> Ties<K> {
    pub fn new() -> Self {
        Ties { numbers: HashMap::new(), starts: Vec::new(), terms: Vec::new() }
    }

    /// Adds the parameter `name`, which begins at `start` if it is new, to a weight.
    pub fn tie(&mut self, weight: usize, name: K, factor: f32, start: f32) {
        let number = *self.numbers.entry(name).or_insert_with(|| {
            self.starts.push(start);
            self.starts.len() as u32 - 1
        });
        self.terms.push((weight as u32, number, factor));
    }

    /// `pull` draws each parameter towards zero, as a normal prior does.
    pub fn learner(self, weights: usize, pull: f32) -> Result<Learner> {
        let parameters = Var::new(self.starts, &Device::Cpu)?;
        let settings = ParamsAdamW { weight_decay: 0.0, eps: 1e-6, ..ParamsAdamW::default() };
        let optimizer = AdamW::new(vec![parameters.clone()], settings)?;
        Ok(Learner { terms: self.terms, weights, pull, parameters, optimizer })
    }
}

pub struct Learner {
    terms: Vec<(u32, u32, f32)>,
    weights: usize,
    pull: f32,
    parameters: Var,
    optimizer: AdamW,
}

impl Learner {
    /// The weights after so many steps. `part` gives the summed gradient of some lessons, and their number.
    pub fn descend(
        mut self,
        (name, seed): (&str, Seed),
        (steps, rate, threads): (u64, f64, usize),
        part: impl Fn(&[f32], Rng) -> (Vec<f32>, u64) + Sync,
    ) -> Result<Vec<f32>> {
        let bar = progress(name, steps);
        for step in 0..steps {
            let weights = self.weights()?;
            let part = |(): &mut (), number| {
                part(&weights, seed.derive("part", step * PARTS + number).rng())
            };
            let parts = in_parallel((&ProgressBar::hidden(), PARTS, threads), || (), part);
            let share = 1.0 / parts.iter().map(|part| part.1).sum::<u64>().max(1) as f32;
            let mut slopes = vec![0.0; weights.len()];
            for (part, _) in parts {
                slopes.iter_mut().zip(part).for_each(|(sum, slope)| *sum += share * slope);
            }
            self.step(
                &slopes,
                rate * f64::min((step + 1) as f64 / WARM_UP, 1.0 - step as f64 / steps as f64),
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

    /// A step against the gradient of the loss by each weight.
    fn step(&mut self, slopes: &[f32], rate: f64) -> Result<()> {
        let mut gradient = self.parameters.to_vec1::<f32>()?;
        // A parameter that is pulled for long enough becomes subnormal, and then slow.
        gradient
            .iter_mut()
            .for_each(|it| *it = if it.abs() < 1e-6 { 0.0 } else { *it * self.pull });
        for &(weight, parameter, factor) in &self.terms {
            gradient[parameter as usize] += factor * slopes[weight as usize];
        }
        let mut store = self.parameters.backward()?;
        store.insert(&self.parameters, Tensor::new(gradient, &Device::Cpu)?);
        self.optimizer.set_learning_rate(rate);
        self.optimizer.step(&store)
    }
}
