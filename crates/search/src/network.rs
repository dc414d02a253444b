//! A small dense neural network, run without any training library.

use ludoteca_core::{Message, msg};

use crate::{Matrix, Weights, vectorized};

const LANES: usize = 16;

/// A cache line of numbers.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Lanes([f32; LANES]);

/// A row for each input, and then the biases, each padded with zeros to `width` cache lines.
#[derive(Clone, Debug)]
struct Layer {
    width: usize,
    outputs: usize,
    rows: Vec<Lanes>,
}

/// Layers with a rectifier between each two. Inputs and units that are zero cost nothing.
#[derive(Clone, Debug)]
pub struct Network {
    layers: Vec<Layer>,
}

/// The memory that a [`Network`] works in.
#[derive(Clone, Debug, Default)]
pub struct Activations {
    active: Vec<(u32, f32)>,
    values: Vec<f32>,
}

impl Network {
    /// The matrices `NAME.0`, `NAME.1` and so on, which must lead from so many inputs to so many
    /// outputs. Each has a row for each input, and then its biases.
    pub fn new(
        weights: &Weights,
        name: &str,
        [inputs, outputs]: [usize; 2],
    ) -> Result<Network, Message> {
        let layers = (0..).map_while(|layer| weights.matrices.get(&format!("{name}.{layer}")));
        let layers: Vec<&Matrix> = layers.collect();
        let step = |width: usize, layer: &&Matrix| {
            (layer.values.len() == (width + 1) * layer.columns).then_some(layer.columns)
        };
        if layers.is_empty() || layers.iter().try_fold(inputs, step) != Some(outputs) {
            return Err(msg!(
                "weights-other-shape",
                name = name,
                inputs = inputs,
                outputs = outputs
            ));
        }
        Ok(Network { layers: layers.into_iter().map(Layer::new).collect() })
    }

    /// The outputs for a value of each input.
    pub fn run<'a>(&self, inputs: &[f32], memory: &'a mut Activations) -> &'a [f32] {
        self.run_from((0..).zip(inputs.iter().copied()), memory)
    }

    /// The outputs for these inputs, each with its number. The others are zero.
    #[inline]
    pub fn run_from<'a>(
        &self,
        inputs: impl Iterator<Item = (u32, f32)>,
        Activations { active, values }: &'a mut Activations,
    ) -> &'a [f32] {
        active.clear();
        active.extend(inputs);
        self.propagate(active, values);
        values
    }

    fn propagate(&self, active: &mut Vec<(u32, f32)>, values: &mut Vec<f32>) {
        vectorized(
            #[inline(always)]
            || {
                let mut count = active.len();
                for (depth, layer) in self.layers.iter().enumerate() {
                    if depth > 0 {
                        count = rectify(values, active);
                    }
                    layer.apply(&active[..count], values);
                }
            },
        );
    }
}

/// Lists the positive values at the start of `active`, without a branch, and counts them.
#[inline(always)]
fn rectify(values: &[f32], active: &mut Vec<(u32, f32)>) -> usize {
    active.resize(active.len().max(values.len()), (0, 0.0));
    let (active, mut count) = (&mut active[..], 0);
    for (unit, &value) in (0..).zip(values) {
        active[count] = (unit, value);
        count += usize::from(value > 0.0);
    }
    count
}

impl Layer {
    fn new(Matrix { columns, values }: &Matrix) -> Layer {
        let padded = |part: &[f32]| {
            Lanes(std::array::from_fn(|lane| part.get(lane).copied().unwrap_or_default()))
        };
        let rows = values.chunks(*columns).flat_map(|row| row.chunks(LANES)).map(padded).collect();
        Layer { width: columns.div_ceil(LANES), outputs: *columns, rows }
    }

    #[inline(always)]
    fn apply(&self, inputs: &[(u32, f32)], outputs: &mut Vec<f32>) {
        outputs.clear();
        loop {
            match self.width - outputs.len() / LANES {
                0 => return outputs.truncate(self.outputs),
                1 => self.sum::<1>(inputs, outputs),
                2 => self.sum::<2>(inputs, outputs),
                3 => self.sum::<3>(inputs, outputs),
                _ => self.sum::<4>(inputs, outputs),
            }
        }
    }

    /// Adds the next `N` lines of outputs, whose sums stay in registers.
    #[inline(always)]
    fn sum<const N: usize>(&self, inputs: &[(u32, f32)], outputs: &mut Vec<f32>) {
        let from = outputs.len() / LANES;
        let lines = |row: usize| self.rows[row + from..].first_chunk::<N>().expect("a whole row");
        let mut sums = *lines(self.rows.len() - self.width);
        for &(input, value) in inputs {
            for (sums, weights) in sums.iter_mut().zip(lines(input as usize * self.width)) {
                for lane in 0..LANES {
                    sums.0[lane] += value * weights.0[lane];
                }
            }
        }
        sums.iter().for_each(|sums| outputs.extend_from_slice(&sums.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_hidden_units_are_rectified_and_a_wrong_shape_is_refused() {
        let matrices = [
            ("abs.0".to_owned(), Matrix { columns: 2, values: vec![1.0, -1.0, 0.0, 0.0] }),
            ("abs.1".to_owned(), Matrix { columns: 1, values: vec![1.0, 1.0, -5.0] }),
        ];
        let weights =
            Weights { kind: String::new(), recipe: String::new(), matrices: matrices.into() };
        let network = Network::new(&weights, "abs", [1, 1]).unwrap();
        assert_eq!(network.run(&[-3.0], &mut Default::default()), [-2.0]);
        assert_eq!(network.run(&[7.0], &mut Default::default()), [2.0]);
        assert!(Network::new(&weights, "abs", [2, 1]).is_err());
        assert!(Network::new(&weights, "other", [1, 1]).is_err());
    }
}
