//! A small dense neural network, run without any training library.

use ludoteca_core::{Message, msg};

use crate::{Matrix, Weights, vectorized};

/// Outputs are summed so many at a time, which keeps them in registers.
const BLOCK: usize = 32;

/// Layers with a rectifier between each two. A layer has a row for each input, and then its biases.
#[derive(Clone, Debug)]
pub struct Network {
    layers: Vec<Matrix>,
}

impl Network {
    /// The matrices `NAME.0`, `NAME.1` and so on, which must lead from so many inputs to so many outputs.
    pub fn new(
        weights: &Weights,
        name: &str,
        [inputs, outputs]: [usize; 2],
    ) -> Result<Network, Message> {
        let layers = (0..).map_while(|layer| weights.matrices.get(&format!("{name}.{layer}")));
        let layers: Vec<Matrix> = layers.cloned().collect();
        let step = |width: usize, layer: &Matrix| {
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
        Ok(Network { layers })
    }

    /// The outputs for `inputs`. They lie in one of `buffers`.
    pub fn run<'a>(&self, inputs: &[f32], [now, next]: &'a mut [Vec<f32>; 2]) -> &'a [f32] {
        now.clear();
        now.extend_from_slice(inputs);
        for (depth, layer) in self.layers.iter().enumerate() {
            if depth > 0 {
                now.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            vectorized(
                #[inline(always)]
                || apply(layer, now, next),
            );
            std::mem::swap(now, next);
        }
        now
    }
}

#[inline(always)]
fn apply(Matrix { columns, values }: &Matrix, inputs: &[f32], outputs: &mut Vec<f32>) {
    let (rows, biases) = values.split_at(values.len() - columns);
    let (blocks, rest) = biases.as_chunks::<BLOCK>();
    outputs.clear();
    for mut sums in blocks.iter().copied() {
        for (input, row) in inputs.iter().zip(rows.chunks_exact(*columns)) {
            let weights = &row[outputs.len()..][..BLOCK];
            for lane in 0..BLOCK {
                sums[lane] += input * weights[lane];
            }
        }
        outputs.extend_from_slice(&sums);
    }
    for &bias in rest {
        let weights = rows[outputs.len()..].iter().step_by(*columns);
        outputs.push(
            inputs.iter().zip(weights).fold(bias, |sum, (input, weight)| sum + input * weight),
        );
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
