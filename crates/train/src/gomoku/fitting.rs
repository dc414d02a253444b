//! Fits Gomoku's weights to games of self-play.

use std::sync::Mutex;

use anyhow::ensure;
use indicatif::ProgressBar;
use ludoteca_core::Seed;
use ludoteca_gomoku::self_play::layout::{ROLES, THREAT_FLAGS};
use ludoteca_gomoku::self_play::{Evaluator, Replay};
use ludoteca_search::{Weights, vectorized};
use ludoteca_table::Error;

use super::backprop::{Backprop, Totals};
use super::dataset::{Dataset, GamePart, PARTS};
use super::model::Model;
use super::ties;
use crate::matrix::{AlignedList, add_slice};
use crate::tied::{TiedOptimizer, schedule};
use crate::work::{parallel_map, progress};

/// A batch is split into this many micro-batches whatever the number of threads, so that threads do
/// not change the result.
const MICRO_BATCHES: usize = 4;
/// The parts of games in a batch. A small fit has smaller batches, so that it has more steps.
const BATCH_SIZES: [usize; 2] = [64, 320];
const WANTED_STEPS: usize = 2_000;
const MIN_STEPS: usize = 100;
/// The weight of each batch in the running mean of the pools, at the full learning rate.
const MEAN_RATE: f32 = 0.1;
/// The most by which the engine's logits may differ from the trainer's, on average.
const MAX_QUANTIZATION_ERROR: f64 = 0.05;

/// The settings of a fit.
pub struct Fitting<'a> {
    pub model: Model,
    /// The weights to go on from.
    pub start: Option<&'a Weights>,
    pub epochs: f64,
    pub learning_rate: f64,
    pub seed: Seed,
    pub threads: usize,
}

/// How some weights do on the held-out games.
pub struct Validation {
    /// The mean cross-entropy of the value, and of the policy.
    losses: [f64; 2],
    /// The mean difference between the engine's logits and the trainer's, for the same two.
    errors: [f64; 2],
}

impl std::fmt::Display for Validation {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let ([value, moves], error) = (self.losses, self.errors[0].max(self.errors[1]));
        write!(out, "a loss of {value:.4} for the value and {moves:.4} for the move")?;
        write!(out, "; the engine's logits are within {error:.3} on average")
    }
}

impl Fitting<'_> {
    /// The fitted weights, and how they do.
    pub fn run(&self, dataset: &Dataset) -> anyhow::Result<(Weights, Validation)> {
        let weights = self.model.to_weights(&self.minimize(dataset)?);
        let validation = self.validate(&weights, dataset)?;
        ensure!(
            validation.errors.iter().all(|&error| error < MAX_QUANTIZATION_ERROR),
            "the weights grew too large for the engine's integers ({validation}): lower --rate"
        );
        Ok((weights, validation))
    }

    fn minimize(&self, dataset: &Dataset) -> anyhow::Result<AlignedList> {
        let model = &self.model;
        let start = self.start.map_or_else(|| ties::first_weights(model), |it| model.flatten(it));
        let ties = ties::ties(model, &start, &mut self.seed.derive("weights", 0).rng());
        let mut optimizer = ties.into_optimizer(model.size(), 1.0 / dataset.positions as f32);
        let parts = (self.epochs * (PARTS * dataset.games) as f64) as usize;
        let size = (parts / WANTED_STEPS).clamp(BATCH_SIZES[0], BATCH_SIZES[1]);
        let steps = (parts / size).max(MIN_STEPS) as u64;
        let (bar, mut centring) = (progress("Fitting", steps), Centring::new(model));
        let zeros = || AlignedList::zeros(model.size());
        let (mut weights, mut gradients) = (zeros(), zeros());
        let buffers = std::array::from_fn(|_| Mutex::new(zeros()));
        dataset.stream(
            (steps, size),
            &mut self.seed.derive("batches", 0).rng(),
            |step, batch| {
                centring.write_weights(&start, &optimizer, &mut weights);
                let pools = self.backpropagate((batch, &weights), &buffers, &mut gradients);
                centring.correct(&mut gradients);
                let rate = schedule(step, steps);
                centring.follow(&pools, if step == 0 { 1.0 } else { MEAN_RATE * rate as f32 });
                optimizer.step(&gradients, self.learning_rate * rate);
                bar.inc(1);
            },
        )?;
        centring.write_weights(&start, &optimizer, &mut weights);
        Ok(weights)
    }

    /// Sets `gradients` to the mean of a batch, and returns its mean pools. Each micro-batch sums its
    /// gradients in one of `buffers`.
    fn backpropagate(
        &self,
        (batch, weights): (&[GamePart], &[f32]),
        buffers: &[Mutex<AlignedList>; MICRO_BATCHES],
        gradients: &mut [f32],
    ) -> Vec<f32> {
        let chunks: Vec<_> = batch.chunks(batch.len().div_ceil(MICRO_BATCHES)).collect();
        let buffer = |at: usize| buffers[at].lock().expect("no thread has failed");
        let work = |(): &mut (), at: u64| {
            let (chunk, mut sums) = (chunks[at as usize], buffer(at as usize));
            match self.model.widths.map_or(0, |it| it.channels) {
                ..=16 => self.totals::<16>(chunk, weights, &mut sums),
                32 => self.totals::<32>(chunk, weights, &mut sums),
                _ => self.totals::<64>(chunk, weights, &mut sums),
            }
        };
        let all =
            parallel_map((&ProgressBar::hidden(), chunks.len() as u64, self.threads), || (), work);
        let factor = 1.0 / all.iter().map(|totals| totals.counts[0]).sum::<u64>().max(1) as f32;
        let mut pools = vec![0.0; all[0].pools.len()];
        gradients.fill(0.0);
        for (at, totals) in all.iter().enumerate() {
            add_slice(gradients, &buffer(at), factor);
            add_slice(&mut pools, &totals.pools, factor);
        }
        pools
    }

    fn totals<const C: usize>(
        &self,
        batch: &[GamePart],
        weights: &[f32],
        gradients: &mut [f32],
    ) -> Totals {
        gradients.fill(0.0);
        let mut backprop = Backprop::<C>::new(&self.model, weights);
        for &GamePart { stored, part } in batch {
            let game = (&stored.game, Evaluator::built_in(false));
            stored.board.replay(
                game,
                |ply| ply % PARTS == part,
                |Replay { sample, .. }| {
                    vectorized(
                        #[inline(always)]
                        || {
                            let logit = backprop.forward(sample);
                            let gradient = backprop.add_loss(sample, logit);
                            backprop.backward(sample, gradient, gradients);
                        },
                    );
                },
            );
        }
        backprop.totals
    }

    /// Runs the trainer's floats and the engine's integers on the held-out games.
    pub fn validate(&self, weights: &Weights, dataset: &Dataset) -> anyhow::Result<Validation> {
        let evaluator = Evaluator::read(&weights.write()).map_err(Error)?;
        let weights = self.model.flatten(weights);
        Ok(match self.model.widths.map_or(0, |it| it.channels) {
            ..=16 => validate(Backprop::<16>::new(&self.model, &weights), &evaluator, dataset),
            32 => validate(Backprop::<32>::new(&self.model, &weights), &evaluator, dataset),
            _ => validate(Backprop::<64>::new(&self.model, &weights), &evaluator, dataset),
        })
    }
}

fn validate<const C: usize>(
    mut backprop: Backprop<C>,
    evaluator: &Evaluator,
    dataset: &Dataset,
) -> Validation {
    let mut errors = [0.0; 2];
    for stored in &dataset.validation {
        stored.board.replay(
            (&stored.game, evaluator),
            |_| true,
            |mut replay| {
                let (sample, (value, policy)) = (replay.sample, replay.engine_logits());
                let logit = backprop.forward(sample);
                errors[0] += f64::from((value - logit).abs());
                errors[1] += sample
                    .best
                    .map_or(0.0, |at| (policy[at] - backprop.policy_logits[at]).abs().into());
                backprop.add_loss(sample, logit);
            },
        );
    }
    let Totals { losses, counts, .. } = backprop.totals;
    let mean = |sums: [f64; 2]| [0, 1].map(|at| sums[at] / counts[at].max(1) as f64);
    Validation { losses: mean(losses), errors: mean(errors) }
}

/// Trains the first hidden layer as if its inputs had their mean subtracted. The pools are large and
/// always positive, so without this a step on the weights moves all positions alike, and soon leaves
/// most units dead. The mean is folded into the biases, and the engine knows nothing of it.
struct Centring<'a> {
    model: &'a Model,
    /// The running mean of each pooled activation.
    means: Vec<f32>,
}

impl<'a> Centring<'a> {
    fn new(model: &'a Model) -> Centring<'a> {
        Centring { model, means: vec![0.0; model.widths.map_or(0, |it| it.pooled())] }
    }

    /// Calls `visit` with the index of each weight from a pool, that of each bias of the same unit,
    /// and the mean of the input.
    fn pairs(&self, mut visit: impl FnMut(usize, usize, f32)) {
        for (input, &mean) in self.means.iter().enumerate() {
            for role in 0..ROLES {
                let biases = self.model.row("hidden", self.means.len() + THREAT_FLAGS + role);
                self.model.row("hidden", input).zip(biases).for_each(|it| visit(it.0, it.1, mean));
            }
        }
    }

    /// Sets the model's `weights`, from the changes to `start` that the optimizer holds.
    fn write_weights(&self, start: &[f32], optimizer: &TiedOptimizer, weights: &mut [f32]) {
        optimizer.write_weights(weights);
        self.pairs(|weight, bias, mean| weights[bias] -= mean * weights[weight]);
        add_slice(weights, start, 1.0);
    }

    /// Turns the gradients of the weights into those of the changes.
    fn correct(&self, gradients: &mut [f32]) {
        self.pairs(|weight, bias, mean| gradients[weight] -= mean * gradients[bias]);
    }

    fn follow(&mut self, pools: &[f32], rate: f32) {
        self.means.iter_mut().zip(pools).for_each(|(mean, unit)| *mean += rate * (unit - *mean));
    }
}
