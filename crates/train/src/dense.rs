//! A fully connected network for training, and its conversion to and from a weights file.

use candle_core::{Device, Result, Tensor, Var};
use ludoteca_core::Rng;
use ludoteca_search::{Matrix, Weights};

/// Fully connected layers with a ReLU between them.
pub struct Dense {
    layers: Vec<[Var; 2]>,
}

impl Dense {
    /// A network whose inputs, hidden layers and outputs have these widths. It starts with outputs
    /// near zero. Its weights come from `rng`, since candle cannot seed its own generator.
    pub fn new(widths: &[usize], rng: &mut Rng) -> Result<Dense> {
        let layer = |(depth, pair): (usize, &[usize])| {
            let gain = if depth + 2 == widths.len() { 0.01 } else { 1.0 };
            let amplitude = gain * (6.0 / pair[0] as f64).sqrt();
            let values =
                (0..pair[0] * pair[1]).map(|_| ((2.0 * rng.fraction() - 1.0) * amplitude) as f32);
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
        // Adding the biases as a matrix product is far faster than broadcasting, above all for the
        // gradient.
        let ones = Tensor::ones((inputs.dim(0)?, 1), inputs.dtype(), &Device::Cpu)?;
        let mut values = inputs.clone();
        for (depth, [rows, biases]) in self.layers.iter().enumerate() {
            let inputs = if depth == 0 { values } else { values.relu()? };
            values = (inputs.matmul(rows)? + ones.matmul(biases)?)?;
        }
        Ok(values)
    }

    /// Adds the network to `weights` under `name`. If it was trained on standardized inputs, the
    /// standardization is folded into its first layer.
    pub fn export(
        &self,
        name: &str,
        standardizations: &[Standardization],
        weights: &mut Weights,
    ) -> Result<()> {
        for (depth, [rows, biases]) in self.layers.iter().enumerate() {
            let (mut rows, mut biases) =
                (rows.to_vec2::<f32>()?, biases.flatten_all()?.to_vec1::<f32>()?);
            for (row, standardization) in
                rows.iter_mut().zip(standardizations).filter(|_| depth == 0)
            {
                for (weight, bias) in row.iter_mut().zip(&mut biases) {
                    *weight *= standardization.factor;
                    *bias -= *weight * standardization.mean;
                }
            }
            let matrix = Matrix { columns: biases.len(), values: [rows.concat(), biases].concat() };
            weights.matrices.insert(format!("{name}.{depth}"), matrix);
        }
        Ok(())
    }
}

/// The shift and scale that give an input a mean of 0 and a standard deviation of 1.
#[derive(Clone, Copy)]
pub struct Standardization {
    mean: f32,
    factor: f32,
}

impl Standardization {
    pub fn of(values: impl Iterator<Item = f32>) -> Standardization {
        let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for value in values.map(f64::from) {
            (count, sum, squares) = (count + 1.0, sum + value, squares + value * value);
        }
        let variance = squares / count - (sum / count).powi(2);
        Standardization {
            mean: (sum / count) as f32,
            factor: (variance + 1e-4).sqrt().recip() as f32,
        }
    }

    pub fn apply(self, value: f32) -> f32 {
        (value - self.mean) * self.factor
    }
}
