//! The loss of Gomoku's samples, and its gradient.

use ludoteca_gomoku::self_play::layout::CODE_WEIGHTS;
use ludoteca_gomoku::self_play::{PointFeatures, Sample};

use super::model::Model;
use super::network::Network;
use crate::matrix::{add_slice, cross_entropy};

/// The weight of the policy loss, relative to the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.25;
/// A move whose logit trails the best by more than this is taken to have no chance, so that it
/// needs no gradient.
const MAX_GAP: f32 = 9.0;

/// Sums over some samples.
pub struct Totals {
    /// The pooled activations.
    pub pools: Vec<f32>,
    /// The cross-entropy of the value, and of the policy.
    pub losses: [f64; 2],
    /// The number of samples in each of those two.
    pub counts: [u64; 2],
}

/// Runs the model on samples, for a network of `C` channels or for tables alone.
pub struct Backprop<'a, const C: usize> {
    weights: &'a [f32],
    threat_biases: usize,
    network: Option<Network<'a, C>>,
    /// Each point's policy logit, which `add_loss` replaces with its gradient.
    pub policy_logits: Vec<f32>,
    pub totals: Totals,
}

/// The indices of a point's two table weights: in `column` for the mover's code, and in the next
/// column for the other side's.
#[inline(always)]
fn table_indices(point: &PointFeatures, column: usize) -> [usize; 2] {
    let [own, other] = point.codes;
    [usize::from(own) * CODE_WEIGHTS + column, usize::from(other) * CODE_WEIGHTS + column + 1]
}

impl<'a, const C: usize> Backprop<'a, C> {
    pub fn new(model: &Model, weights: &'a [f32]) -> Backprop<'a, C> {
        let pools = vec![0.0; model.widths.map_or(0, |widths| widths.pooled())];
        Backprop {
            weights,
            threat_biases: model.range("threat_biases").start,
            network: model.widths.map(|widths| Network::new(model, widths.hidden, weights)),
            policy_logits: Vec::new(),
            totals: Totals { pools, losses: [0.0; 2], counts: [0; 2] },
        }
    }

    /// Sets the policy logits, and returns the logit of winning.
    #[inline(always)]
    pub fn forward(&mut self, sample: &Sample) -> f32 {
        let pair = |[own, other]: [usize; 2]| self.weights[own] + self.weights[other];
        let mut logit = self.weights[self.threat_biases + sample.threat_flags];
        self.policy_logits.clear();
        for point in &sample.points {
            logit += pair(table_indices(point, 0));
            self.policy_logits.push(pair(table_indices(point, 2 + 2 * sample.threat_level)));
        }
        match &mut self.network {
            Some(network) => logit + network.forward(sample, &mut self.policy_logits),
            None => logit,
        }
    }

    /// Adds a sample's losses, replaces the policy logits with their gradients, and returns the
    /// gradient of the value's `logit`.
    #[inline(always)]
    pub fn add_loss(&mut self, sample: &Sample, logit: f32) -> f32 {
        let (loss, gradient) = cross_entropy(logit, sample.chance);
        let (Totals { losses, counts, .. }, logits) = (&mut self.totals, &mut self.policy_logits);
        losses[0] += loss;
        counts[0] += 1;
        let Some(best) = sample.best else {
            logits.fill(0.0);
            return gradient;
        };
        let mut max = f32::MIN;
        for (logit, point) in logits.iter_mut().zip(&sample.points) {
            *logit = if point.is_candidate { *logit } else { f32::MIN };
            max = max.max(*logit);
        }
        let (gap, mut total) = (max - logits[best], 0.0);
        for logit in logits.iter_mut() {
            *logit = if *logit > max - MAX_GAP { (*logit - max).exp() } else { 0.0 };
            total += *logit;
        }
        logits.iter_mut().for_each(|logit| *logit *= POLICY_LOSS_WEIGHT / total);
        logits[best] -= POLICY_LOSS_WEIGHT;
        losses[1] += f64::from(gap + total.ln());
        counts[1] += 1;
        gradient
    }

    /// Adds the gradients of the sample that [`Backprop::add_loss`] last saw.
    #[inline(always)]
    pub fn backward(&mut self, sample: &Sample, d_value: f32, gradients: &mut [f32]) {
        gradients[self.threat_biases + sample.threat_flags] += d_value;
        for (point, &d_logit) in sample.points.iter().zip(&self.policy_logits) {
            for (column, gradient) in [(0, d_value), (2 + 2 * sample.threat_level, d_logit)] {
                table_indices(point, column).into_iter().for_each(|at| gradients[at] += gradient);
            }
        }
        if let Some(network) = &mut self.network {
            add_slice(&mut self.totals.pools, network.pools(), 1.0);
            network.backward(sample, (d_value, &self.policy_logits), gradients);
        }
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::Seed;
    use ludoteca_gomoku::self_play::layout::{self, Widths};
    use ludoteca_gomoku::self_play::{Evaluator, Replay};

    use super::super::{shards, ties};
    use super::*;

    /// Random weights, in every row that training can change.
    fn random_weights(model: &Model) -> Vec<f32> {
        let (mut rng, mut weights) = (Seed(1).rng(), ties::first_weights(model));
        let mut optimizer = ties::ties(model, &weights, &mut rng).into_optimizer(model.size(), 0.0);
        let mut changes: Vec<f32> = weights.iter().map(|_| rng.fraction() as f32 - 0.5).collect();
        optimizer.step(&changes, 0.3);
        optimizer.write_weights(&mut changes);
        add_slice(&mut weights, &changes, 1.0);
        weights
    }

    /// Visits some positions of a game under each rule.
    fn positions(evaluator: &Evaluator, mut visit: impl FnMut(Replay)) {
        for rules in ["size=20", "rule=exact", "rule=renju", "rule=caro", "wrap=true"] {
            let board = shards::board(&format!("gomoku:{rules}")).unwrap();
            let game = board.play(Evaluator::built_in(false), 300, Seed(3));
            board.replay((&game, evaluator), |ply| ply % 3 == 0 && ply < 40, &mut visit);
        }
    }

    fn compare_with_engine<const C: usize>(hidden: usize) {
        let model = Model::new(Some(Widths { channels: C, hidden }));
        let weights = random_weights(&model);
        let evaluator = Evaluator::read(&model.to_weights(&weights).write()).unwrap();
        let mut backprop = Backprop::<C>::new(&model, &weights);
        let (mut errors, mut sizes) = ([0.0; 2], [0.0; 2]);
        positions(&evaluator, |mut replay| {
            let ((value, policy), logit) =
                (replay.engine_logits(), backprop.forward(replay.sample));
            let policies =
                policy.into_iter().zip(&backprop.policy_logits).map(|(it, &ours)| (1, it, ours));
            for (at, engine, trainer) in
                policies.filter(|_| replay.sample.best.is_some()).chain([(0, value, logit)])
            {
                errors[at] += (engine - trainer).abs();
                sizes[at] += trainer.abs();
            }
        });
        assert!((0..2).all(|at| errors[at] < 0.01 * sizes[at]), "{C}: {errors:?} of {sizes:?}");
    }

    #[test]
    fn the_engines_integers_give_the_trainers_logits_at_every_width() {
        compare_with_engine::<16>(128);
        compare_with_engine::<32>(32);
        compare_with_engine::<64>(64);
    }

    #[test]
    fn the_gradient_of_each_matrix_is_the_slope_of_the_loss() {
        let model = Model::new(Some(Widths { channels: 16, hidden: 64 }));
        let weights = random_weights(&model);
        let run = |weights: &[f32]| {
            let (mut backprop, mut gradients) =
                (Backprop::<16>::new(&model, weights), vec![0.0; weights.len()]);
            positions(Evaluator::built_in(false), |Replay { sample, .. }| {
                let logit = backprop.forward(sample);
                let gradient = backprop.add_loss(sample, logit);
                backprop.backward(sample, gradient, &mut gradients);
            });
            let [value, policy] = backprop.totals.losses;
            (value + f64::from(POLICY_LOSS_WEIGHT) * policy, gradients)
        };
        let (gradients, mut rng) = (run(&weights).1, Seed(2).rng());
        for matrix in layout::matrices(model.widths) {
            // Half of the matrix's weights take a small step uphill, and then downhill.
            let part: Vec<usize> = model.range(matrix.name).filter(|_| rng.below(2) == 0).collect();
            let slope = part.iter().map(|&at| gradients[at].powi(2)).sum::<f32>().sqrt();
            let loss = |step: f32| {
                let mut moved = weights.clone();
                part.iter().for_each(|&at| moved[at] += step * gradients[at] / slope);
                run(&moved).0
            };
            let measured = (loss(0.002) - loss(-0.002)) as f32 / 0.004;
            assert!(
                (measured / slope - 1.0).abs() < 0.02,
                "{}: {measured} and {slope}",
                matrix.name
            );
        }
    }
}
