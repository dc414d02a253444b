//! A dense network while it learns, and its weights for playing.

use candle_core::{Device, Result, Tensor, Var};
use ludoteca_core::Rng;
use ludoteca_search::{Matrix, Weights};

/// Layers with a rectifier between each two.
pub struct Dense {
    layers: Vec<[Var; 2]>,
}

impl Dense {
    /// A network whose inputs, hidden layers and outputs have these widths. It starts with outputs
    /// near zero. Its weights come from `rng`, since candle cannot seed its own generator.
    pub fn new(widths: &[usize], rng: &mut Rng) -> Result<Dense> {
        let layer = |(depth, pair): (usize, &[usize])| {
            let gain = if depth + 2 == widths.len() { 0.01 } else { 1.0 };
            let reach = gain * (6.0 / pair[0] as f64).sqrt();
            let values =
                (0..pair[0] * pair[1]).map(|_| ((2.0 * rng.fraction() - 1.0) * reach) as f32);
            let rows = Var::from_vec(values.collect(), (pair[0], pair[1]), &Device::Cpu)?;
            Ok([rows, Var::from_vec(vec![0f32; pair[1]], (1, pair[1]), &Device::Cpu)?])
        };
        Ok(Dense { layers: widths.windows(2).enumerate().map(layer).collect::<Result<_>>()? })
    }

    /// The network that [`Dense::export`] put in `weights` under `name`.
    pub fn import(weights: &Weights, name: &str) -> Result<Dense> {
        let layers = (0..).map_while(|depth| weights.matrices.get(&format!("{name}.{depth}")));
        let layer = |Matrix { columns, values }: &Matrix| {
            let (rows, biases) = values.split_at(values.len() - columns);
            let variable = |part: &[f32]| {
                Var::from_slice(part, (part.len() / columns, *columns), &Device::Cpu)
            };
            Ok([variable(rows)?, variable(biases)?])
        };
        Ok(Dense { layers: layers.map(layer).collect::<Result<_>>()? })
    }

    pub fn variables(&self) -> Vec<Var> {
        self.layers.iter().flatten().cloned().collect()
    }

    /// A row of outputs for each row of `inputs`.
    pub fn forward(&self, inputs: &Tensor) -> Result<Tensor> {
        // As a product, the biases are added and their gradient summed far faster than by broadcasting.
        let ones = Tensor::ones((inputs.dim(0)?, 1), inputs.dtype(), &Device::Cpu)?;
        let mut values = inputs.clone();
        for (depth, [rows, biases]) in self.layers.iter().enumerate() {
            let inputs = if depth == 0 { values } else { values.relu()? };
            values = (inputs.matmul(rows)? + ones.matmul(biases)?)?;
        }
        Ok(values)
    }

    /// Adds it to `weights` under `name`. If it learned from inputs that were shifted and scaled, those
    /// steps become part of its first layer.
    pub fn export(&self, name: &str, scales: &[Scale], weights: &mut Weights) -> Result<()> {
        for (depth, [rows, biases]) in self.layers.iter().enumerate() {
            let (mut rows, mut biases) =
                (rows.to_vec2::<f32>()?, biases.flatten_all()?.to_vec1::<f32>()?);
            for (row, scale) in rows.iter_mut().zip(scales).filter(|_| depth == 0) {
                for (weight, bias) in row.iter_mut().zip(&mut biases) {
                    *weight *= scale.factor;
                    *bias -= *weight * scale.mean;
                }
            }
            let matrix = Matrix { columns: biases.len(), values: [rows.concat(), biases].concat() };
            weights.matrices.insert(format!("{name}.{depth}"), matrix);
        }
        Ok(())
    }
}

/// What gives an input a mean of 0 and a deviation of 1.
#[derive(Clone, Copy)]
pub struct Scale {
    mean: f32,
    factor: f32,
}

impl Scale {
    pub fn of(values: impl Iterator<Item = f32>) -> Scale {
        let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for value in values.map(f64::from) {
            (count, sum, squares) = (count + 1.0, sum + value, squares + value * value);
        }
        let variance = squares / count - (sum / count).powi(2);
        Scale { mean: (sum / count) as f32, factor: (variance + 1e-4).sqrt().recip() as f32 }
    }

    pub fn apply(self, value: f32) -> f32 {
        (value - self.mean) * self.factor
    }
}
