//! Gomoku's network in floats, forwards and backwards. The engine's `network` module describes it.

use ludoteca_gomoku::self_play::layout::{MAX_ACTIVATION, POOL_SCALES, SHAPE_PAIRS, THREAT_FLAGS};
use ludoteca_gomoku::self_play::{PointFeatures, Sample};

use super::model::Model;
use super::ties::has_embedding;
use crate::matrix::{add, dot, row, row_mut};

/// The hidden layers are processed in blocks of this many units.
const BLOCK: usize = 32;

/// A number for each channel of each side.
type Channels<const C: usize> = [[f32; C]; 2];

/// A matrix whose rows are whole blocks.
#[derive(Clone, Copy)]
struct Layer {
    start: usize,
    columns: usize,
}

impl Layer {
    /// Adds a row, times `input`, to `outputs`.
    #[inline(always)]
    fn add_row(self, weights: &[f32], index: usize, input: f32, outputs: &mut [f32]) {
        for (block, sums) in outputs.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            add(sums, row(weights, self.start + index * self.columns, block), input);
        }
    }

    /// The reverse: adds the row's gradient, and returns that of `input`.
    #[inline(always)]
    fn back_row(
        self,
        (weights, gradients): (&[f32], &mut [f32]),
        (index, input): (usize, f32),
        d_outputs: &[f32],
    ) -> f32 {
        let (start, mut d_input) = (self.start + index * self.columns, 0.0);
        for (block, d_outputs) in d_outputs.as_chunks::<BLOCK>().0.iter().enumerate() {
            add(row_mut(gradients, start, block), d_outputs, input);
            d_input += dot(d_outputs, row(weights, start, block));
        }
        d_input
    }
}

pub struct Network<'a, const C: usize> {
    weights: &'a [f32],
    /// Where these matrices start.
    lines: usize,
    points: usize,
    role_points: usize,
    follow_ups: usize,
    forcing_biases: usize,
    first: Layer,
    second: Layer,
    value: Layer,
    policy: Layer,
    /// The activations of the last sample: of each point, of each forcing point, and so on.
    activations: Vec<Channels<C>>,
    forcing: Vec<[f32; C]>,
    pools: [Channels<C>; 2],
    hidden: [Vec<f32>; 2],
    policy_weights: [Channels<C>; 2],
    d_activations: Vec<Channels<C>>,
}

#[inline(always)]
fn clip<const C: usize>(units: &mut [f32; C]) {
    for unit in units {
        *unit = unit.clamp(0.0, MAX_ACTIVATION);
    }
}

/// Zeroes the gradients of the units that were clipped.
#[inline(always)]
fn back_clip<const C: usize>(gradients: &mut [f32; C], units: &[f32; C]) {
    for at in 0..C {
        let is_clipped = (units[at] <= 0.0) | (units[at] >= MAX_ACTIVATION);
        gradients[at] *= if is_clipped { 0.0 } else { 1.0 };
    }
}

#[inline(always)]
fn add_product<const C: usize>(sums: &mut [f32; C], left: &[f32; C], right: &[f32; C]) {
    let (mut new, left, right) = (*sums, *left, *right);
    for at in 0..C {
        new[at] += left[at] * right[at];
    }
    *sums = new;
}

/// The rows of the first hidden layer whose input is 1: the threat flags that are set, and the role.
#[inline(always)]
fn flag_rows<const C: usize>(sample: &Sample) -> impl Iterator<Item = usize> {
    let flags = (0..THREAT_FLAGS).filter(|flag| sample.threat_flags >> flag & 1 == 1);
    flags.chain([THREAT_FLAGS + sample.role]).map(|row| 4 * C + row)
}

impl<'a, const C: usize> Network<'a, C> {
    pub fn new(model: &Model, hidden: usize, weights: &'a [f32]) -> Network<'a, C> {
        let start = |name| model.range(name).start;
        let layer = |name| Layer { start: start(name), columns: model.row(name, 0).len() };
        Network {
            weights,
            lines: start("lines"),
            points: start("points"),
            role_points: start("role_points"),
            follow_ups: start("follow_ups"),
            forcing_biases: start("forcing_biases"),
            first: layer("hidden"),
            second: layer("second"),
            value: layer("value"),
            policy: layer("policy"),
            activations: Vec::new(),
            forcing: Vec::new(),
            pools: [[[0.0; C]; 2]; 2],
            hidden: [vec![0.0; hidden], vec![0.0; hidden]],
            policy_weights: [[[0.0; C]; 2]; 2],
            d_activations: Vec::new(),
        }
    }

    /// The pooled activations of the last sample.
    #[inline(always)]
    pub fn pools(&self) -> &[f32] {
        self.pools.as_flattened().as_flattened()
    }

    /// Calls `visit` with the start of each row of weights that is added to one side's channels.
    #[inline(always)]
    fn embeddings(&self, point: &PointFeatures, side: usize, mut visit: impl FnMut(usize)) {
        for key in point.keys[side] {
            visit(self.lines + usize::from(key) * C);
        }
        for maker in 0..2 {
            let (code, role_row) = (point.codes[maker].into(), point.role_rows[maker].into());
            let start = |matrix: usize, row: usize| matrix + (2 * row + (side ^ maker)) * C;
            // The rows that are skipped are zero.
            if has_embedding(role_row % SHAPE_PAIRS) {
                visit(start(self.points, code));
                if role_row >= SHAPE_PAIRS {
                    visit(start(self.role_points, role_row));
                }
            }
        }
    }

    /// Adds the network's terms to the policy logits, and returns its term of the value's logit.
    #[inline(always)]
    pub fn forward(&mut self, sample: &Sample, policy_logits: &mut [f32]) -> f32 {
        let (weights, mut pools) = (self.weights, [[[0.0; C]; 2]; 2]);
        self.activations.clear();
        for point in &sample.points {
            let mut units = [[0.0; C]; 2];
            for (side, units) in units.iter_mut().enumerate() {
                self.embeddings(
                    point,
                    side,
                    #[inline(always)]
                    |start| add(units, row(weights, start, 0), 1.0),
                );
                clip(units);
                add(&mut pools[0][side], units, POOL_SCALES[0]);
            }
            self.activations.push(units);
        }
        self.forcing.clear();
        for forcing in &sample.forcing {
            let mut units = *row(weights, self.forcing_biases, forcing.threat);
            for &[point, index] in &sample.follow_ups[forcing.follow_ups.clone()] {
                for half in 0..2 {
                    let activations = &self.activations[point][half ^ forcing.side];
                    add_product(
                        &mut units,
                        activations,
                        row(weights, self.follow_ups, 2 * index + half),
                    );
                }
            }
            clip(&mut units);
            add(&mut pools[1][forcing.side], &units, POOL_SCALES[1]);
            self.forcing.push(units);
        }
        self.pools = pools;
        let logit = self.forward_hidden(sample);

        let [plain, as_forcing] = &self.policy_weights;
        if sample.best.is_some() {
            for (logit, units) in policy_logits.iter_mut().zip(&self.activations) {
                *logit += dot(&units[0], &plain[0]) + dot(&units[1], &plain[1]);
            }
            for (forcing, units) in sample.forcing.iter().zip(&self.forcing) {
                policy_logits[forcing.point] += dot(units, &as_forcing[forcing.side]);
            }
        }
        logit
    }

    /// Runs the layers from the pools to the policy weights and the value.
    #[inline(always)]
    fn forward_hidden(&mut self, sample: &Sample) -> f32 {
        let (weights, [first, second]) = (self.weights, &mut self.hidden);
        let policy_weights = self.policy_weights.as_flattened_mut().as_flattened_mut();
        for outputs in [&mut first[..], second, policy_weights] {
            outputs.fill(0.0);
        }
        for (index, &unit) in self.pools.as_flattened().as_flattened().iter().enumerate() {
            self.first.add_row(weights, index, unit, first);
        }
        for index in flag_rows::<C>(sample) {
            self.first.add_row(weights, index, 1.0, first);
        }
        first.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        for (index, &unit) in first.iter().chain(&[1.0]).enumerate().filter(|it| *it.1 > 0.0) {
            self.second.add_row(weights, index, unit, second);
            self.policy.add_row(weights, index, unit, policy_weights);
        }
        second.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        let units = first.iter().chain(second.iter());
        units.zip(&weights[self.value.start..]).map(|(unit, weight)| unit * weight).sum()
    }

    /// Adds the gradients for the last sample, given those of the value's and the policy's logits.
    #[inline(always)]
    pub fn backward(
        &mut self,
        sample: &Sample,
        (d_value, d_logits): (f32, &[f32]),
        gradients: &mut [f32],
    ) {
        let (weights, mut d_policy) = (self.weights, [[[0.0; C]; 2]; 2]);
        for (units, &d_logit) in self.activations.iter().zip(d_logits).filter(|it| *it.1 != 0.0) {
            add(&mut d_policy[0][0], &units[0], d_logit);
            add(&mut d_policy[0][1], &units[1], d_logit);
        }
        for (forcing, units) in sample.forcing.iter().zip(&self.forcing) {
            add(&mut d_policy[1][forcing.side], units, d_logits[forcing.point]);
        }
        let d_pools = self.backward_hidden(sample, (d_value, &d_policy), gradients);

        self.d_activations.clear();
        for &d_logit in d_logits {
            let mut d_units = d_pools[0];
            add(&mut d_units[0], &self.policy_weights[0][0], d_logit);
            add(&mut d_units[1], &self.policy_weights[0][1], d_logit);
            self.d_activations.push(d_units);
        }
        for (forcing, units) in sample.forcing.iter().zip(&self.forcing) {
            let mut d_units = d_pools[1][forcing.side];
            add(&mut d_units, &self.policy_weights[1][forcing.side], d_logits[forcing.point]);
            back_clip(&mut d_units, units);
            add(row_mut(gradients, self.forcing_biases, forcing.threat), &d_units, 1.0);
            for &[point, index] in &sample.follow_ups[forcing.follow_ups.clone()] {
                for half in 0..2 {
                    let (side, index) = (half ^ forcing.side, 2 * index + half);
                    let activations = &self.activations[point][side];
                    add_product(row_mut(gradients, self.follow_ups, index), &d_units, activations);
                    let weights = row(weights, self.follow_ups, index);
                    add_product(&mut self.d_activations[point][side], &d_units, weights);
                }
            }
        }
        for (index, point) in sample.points.iter().enumerate() {
            for side in 0..2 {
                let mut d_units = self.d_activations[index][side];
                back_clip(&mut d_units, &self.activations[index][side]);
                self.embeddings(
                    point,
                    side,
                    #[inline(always)]
                    |start| add(row_mut(gradients, start, 0), &d_units, 1.0),
                );
            }
        }
    }

    /// The reverse of [`Network::forward_hidden`]. Returns the gradient of an activation in each pool.
    #[inline(always)]
    fn backward_hidden(
        &self,
        sample: &Sample,
        (d_value, d_policy): (f32, &[Channels<C>; 2]),
        gradients: &mut [f32],
    ) -> [Channels<C>; 2] {
        let (weights, [first, second]) = (self.weights, &self.hidden);
        let mut d_hidden = Vec::with_capacity(2 * first.len());
        for (at, &unit) in (self.value.start..).zip(first.iter().chain(second)) {
            gradients[at] += d_value * unit;
            d_hidden.push(if unit > 0.0 { d_value * weights[at] } else { 0.0 });
        }
        let (d_first, d_second) = d_hidden.split_at_mut(first.len());
        let d_policy = d_policy.as_flattened().as_flattened();
        for (index, &unit) in first.iter().chain(&[1.0]).enumerate().filter(|it| *it.1 > 0.0) {
            let d_unit = self.second.back_row((weights, gradients), (index, unit), d_second)
                + self.policy.back_row((weights, gradients), (index, unit), d_policy);
            if let Some(sum) = d_first.get_mut(index) {
                *sum += d_unit;
            }
        }
        for index in flag_rows::<C>(sample) {
            self.first.back_row((weights, gradients), (index, 1.0), d_first);
        }
        let mut d_pools = [[[0.0; C]; 2]; 2];
        let units = d_pools.as_flattened_mut().as_flattened_mut().iter_mut().zip(self.pools());
        for (index, (d_unit, &unit)) in units.enumerate() {
            let d_pooled = self.first.back_row((weights, gradients), (index, unit), d_first);
            *d_unit = d_pooled * POOL_SCALES[index / (2 * C)];
        }
        d_pools
    }
}
