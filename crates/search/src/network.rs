//! A small dense neural network, run without any training library.

use ludoteca_core::{Message, msg};

use crate::{Matrix, Weights, vectorized};

const LANES: usize = 16;

/// Sixteen floats, aligned to a cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct CacheLine([f32; LANES]);

/// A row of weights for each input, and then a row of biases. Each row is padded with zeros to
/// `width` cache lines.
#[derive(Clone, Debug)]
struct Layer {
    width: usize,
    outputs: usize,
    rows: Vec<CacheLine>,
}

/// Fully connected layers with a ReLU between them. Inputs and units that are zero are skipped.
#[derive(Clone, Debug)]
pub struct Network {
    layers: Vec<Layer>,
}

/// The working buffers of a [`Network`].
#[derive(Clone, Debug, Default)]
pub struct Activations {
    active: Vec<(u32, f32)>,
    values: Vec<f32>,
}

impl Network {
    /// Loads the matrices `NAME.0`, `NAME.1` and so on, which must map `inputs` values to `outputs`
    /// values. Each has a row for each input, and then a row of biases.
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

    /// The outputs, given the value of every input.
    pub fn run<'a>(&self, inputs: &[f32], activations: &'a mut Activations) -> &'a [f32] {
        self.run_sparse((0..).zip(inputs.iter().copied()), activations)
    }

    /// The outputs, given inputs as pairs of index and value. The other inputs are zero.
    #[inline]
    pub fn run_sparse<'a>(
        &self,
        inputs: impl Iterator<Item = (u32, f32)>,
        Activations { active, values }: &'a mut Activations,
    ) -> &'a [f32] {
        active.clear();
        active.extend(inputs);
        self.forward(active, values);
        values
    }

    fn forward(&self, active: &mut Vec<(u32, f32)>, values: &mut Vec<f32>) {
        vectorized(
            #[inline(always)]
            || {
                let mut count = active.len();
                for (depth, layer) in self.layers.iter().enumerate() {
                    if depth > 0 {
                        count = relu(values, active);
                    }
                    layer.apply(&active[..count], values);
                }
            },
        );
    }
}

/// Writes the index and value of each positive unit to the start of `active`, without branching.
/// Returns how many there are.
#[inline(always)]
fn relu(values: &[f32], active: &mut Vec<(u32, f32)>) -> usize {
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
            CacheLine(std::array::from_fn(|lane| part.get(lane).copied().unwrap_or_default()))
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

    /// Computes the next `N` cache lines of outputs, keeping their sums in registers.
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
